"""The labelled designs, boards and worked examples."""

import pytest
import score_designs


@pytest.mark.parametrize("name", score_designs.SCORERS)
def test_every_labelled_case_holds(name, shared, ngspice, own_home):
    marks = score_designs.measure(name, shared / "cases")
    assert len(marks) >= 8
    assert {case: faults for case, faults in marks.items() if faults} == {}
