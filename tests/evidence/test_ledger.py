import math

import numpy as np
import pytest

from buckstop.evidence.facts import Assumption, Calculation, Fact, UserWords
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder, given, highest, product, swept

GUESS = Fact("crate", "mass", 2.0, "kg", Assumption("mass", "a guess"))


def said(value):
    return Fact("order", "count", value, "", UserWords(f"{value:g} crates"))


def doubled(fact):
    return Fact("order", "double", fact.number * 2, "", Calculation("2 * x", (fact.id,), ("x",)))


def test_a_guess_is_never_laundered():
    ledger = Ledger()
    guess = ledger.add(GUESS)
    assert ledger.add(doubled(ledger.add(doubled(guess)))).rests_on == (guess.id,)
    assert ledger.add(doubled(ledger.add(said(3)))).rests_on == ()


def test_a_result_can_only_name_inputs_that_exist():
    with pytest.raises(KeyError):
        Ledger().add(Fact("order", "double", 1.0, "", Calculation("x", ("U1",), ("x",))))


@pytest.mark.parametrize("value", [math.nan, math.inf])
def test_a_value_must_be_finite(value):
    with pytest.raises(ValueError, match="finite"):
        Ledger().add(said(value))


def test_a_superseded_fact_stays_but_is_not_current():
    ledger = Ledger()
    old = ledger.add(said(3))
    assert ledger.add(said(3)) == old
    ledger.supersede()
    new = ledger.add(said(3))
    assert (ledger.is_current(old.id), ledger.is_current(new.id), len(ledger)) == (False, True, 2)


def test_a_saved_ledger_goes_on_where_it_stopped():
    ledger = Ledger()
    ledger.add(doubled(ledger.add(GUESS)))
    loaded = Ledger(Fact.from_json(fact.to_json()) for fact in ledger)
    assert list(loaded) == list(ledger)
    assert loaded.add(doubled(loaded["C1"])).id == "C2"


def test_only_the_deciding_corner_is_recorded():
    counts = swept(0, "count", [given(said(3)), given(said(5))])
    load = product("order", "load", counts, swept(1, "mass", [given(GUESS), given(said(1))]))
    assert np.array_equal(load.value, [[6, 10], [3, 5]])
    ledger = Ledger()
    worst = Recorder(ledger).fact(highest(load))
    assert [fact.value for fact in ledger] == [5, 2, 10]
    assert worst.rests_on == ("A1",)
