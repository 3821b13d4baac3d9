import json

import pytest

from buckstop.design.design_file import read_design
from buckstop.design.designer import check_design, design_for
from buckstop.design.policy import Policy
from buckstop.design.request import read_request
from buckstop.files import parse_yaml

TANTALUM = {"value": "22 uF", "kind": "tantalum", "voltage": "25 V", "esr": "0.6 Ω"}
CERAMIC = {"value": "22 uF", "kind": "ceramic", "voltage": "50 V"}


@pytest.fixture(scope="module")
def check(catalogue):
    def run(mpn, vin, vout, iout, output=TANTALUM, divider=(), **spec):
        parts = {"regulator": {"mpn": mpn}, "input_capacitor": CERAMIC, "output_capacitor": output}
        parts |= {f"feedback_{end}": {"value": ohms} for end, ohms in zip(("top", "bottom"), divider, strict=False)}
        board = {"spec": {"vin": vin, "vout": vout, "iout": iout, "ambient_max": 25, **spec}, "parts": parts}
        return check_design(read_design(parse_yaml(json.dumps(board), "board"), "board", catalogue), Policy())

    return run


def missed(answer):
    return {(each.rule, each.outcome) for each in answer.review.checks if each.outcome != "pass"}


def test_loss_and_temperature_by_hand(check):
    answer = check("AMS1117-3.3", 5, 3.3, 0.2)
    loss = (5 - 3.201) * 0.2 + 5 * 0.011
    assert answer.status == "pass"
    assert answer.review.results["total_loss"].fact.value == pytest.approx(loss)
    assert answer.review.results["junction_temperature"].fact.value == pytest.approx(25 + 90 * loss)


def test_the_reference_stands_across_the_upper_resistor(check):
    answer = check("LM317", 12, 5, 0.05, divider=(240, 715))
    assert answer.review.results["output_voltage"].fact.value == pytest.approx(1.25 * (1 + 715 / 240) + 50e-6 * 715)
    assert ("minimum_load", "warn") in missed(answer)


@pytest.mark.parametrize(
    ("finding", "board"),
    [
        (("dropout", "fail"), ("AMS1117-3.3", 4.2, 3.3, 0.2)),
        (("input_range", "fail"), ("AMS1117-5.0", 24, 5, 0.01)),
        (("input_range", "unknown"), ("AMS1117-5.0", 14, 5, 0.01)),
        (("output_range", "fail"), ("AMS1117-5.0", 9, 3.3, 0.05)),
        (("current_limit", "fail"), ("LM1117-3.3", 5, 3.3, 1)),
        (("current_limit", "fail"), ("LM317", 36, 5, 0.5, TANTALUM, (120, 360))),
        (("junction_temperature", "fail"), ("LM1117-3.3", 12, 3.3, 0.5)),
        (("loop_stability", "fail"), ("LM1117-3.3", 5, 3.3, 0.1, CERAMIC)),
        (("loop_stability", "fail"), ("LM1117-3.3", 5, 3.3, 0.1, TANTALUM | {"value": "1 uF"})),
        (("loop_stability", "unknown"), ("AMS1117-3.3", 5, 3.3, 0.1, CERAMIC)),
        (("required_parts", "fail"), ("LM1117-3.3", 5, 3.3, 0.1, None)),
        (("required_parts", "fail"), ("LM317", 12, 5, 0.1)),
    ],
)
def test_a_classic_fault_is_found(check, finding, board):
    assert finding in missed(check(*board))


@pytest.mark.parametrize(
    ("stated", "finding"),
    [
        ({"ripple_max": "5 mV"}, ("output_ripple", "unknown")),
        ({"load_step": "0.1 A"}, ("load_step", "unknown")),
        ({"fsw": "500 kHz"}, ("rectification", "fail")),
        ({"efficiency_min": "80%"}, ("efficiency", "fail")),
    ],
)
def test_no_stated_constraint_goes_unchecked(check, stated, finding):
    assert missed(check("AMS1117-3.3", 5, 3.3, 0.2, **stated)) == {finding}


@pytest.mark.parametrize(
    ("text", "topology", "words"),
    [
        ("12 V to 5 V at 1 A", "buck", "Topology: buck"),
        ("use the LM1117: 5 V to 3.3 V at 100 mA", "ldo", "named regulator"),
        ("3.3 V to 1.8 V at 100 mA", "ldo", "no buck"),
    ],
)
def test_a_topology_is_chosen_with_its_reason(catalogue, text, topology, words):
    answer = design_for(read_request(text), catalogue, Policy())
    assert (answer.review.design.topology, words in answer.notes[-1]) == (topology, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("9-15 V in, 12 V 1 A out", "buck-boost"),
        ("LDO, use the TPS5430, 12 V to 5 V at 1 A", "made for the buck"),
        ("LDO, 24 V to 3.3 V at 1 A", "No verified part"),
    ],
)
def test_what_no_topology_serves_is_refused(catalogue, text, words):
    answer = design_for(read_request(text), catalogue, Policy())
    assert (answer.status, words in answer.reasons[0].text) == ("fail", True)
