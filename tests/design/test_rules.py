import json

import pytest
from boards import SOUND, changed

from buckstop.design.design_file import read_design
from buckstop.design.designer import check_design
from buckstop.design.policy import Policy
from buckstop.files import parse_yaml

WORST_FIRST = ("fail", "unknown", "warn", "pass")


@pytest.fixture(scope="module")
def check(catalogue):
    def run(board):
        return check_design(read_design(parse_yaml(json.dumps(board), "board"), "board", catalogue), Policy())

    return run


def outcome(answer, rule):
    return min((each.outcome for each in answer.review.checks if each.rule == rule), key=WORST_FIRST.index)


def test_a_sound_board_passes(check):
    assert check(SOUND).status == "pass"


FAULTS = [
    ("input_range", "fail", {"spec": {"vin_max": "38 V"}}),
    ("input_range", "fail", {"spec": {"vin_surge": "45 V"}}),
    ("output_range", "fail", {"spec": {"vout": "1 V"}}),
    ("dropout", "fail", {"spec": {"vin_min": "5.8 V"}}),
    ("min_on_time", "warn", {"spec": {"vin_max": "36 V", "vout": "1.3 V"}}),
    ("current_limit", "fail", {"spec": {"iout_max": "3.5 A"}}),
    ("current_limit", "fail", {"inductor": {"value": "2.2 uH"}}),
    ("inductor_saturation", "fail", {"inductor": {"isat": "2.6 A"}}),
    ("inductor_saturation", "warn", {"inductor": {"isat": "4.2 A"}}),
    ("inductor_saturation", "unknown", {"inductor": {"isat": None}}),
    ("inductor_rms", "fail", {"inductor": {"irms": "2 A"}}),
    ("output_ripple", "fail", {"spec": {"ripple_max": "10 mV"}}),
    ("output_ripple", "warn", {"output_capacitor": {"esr": "120 mΩ"}}),
    ("setpoint", "fail", {"feedback_bottom": {"value": "2.49k"}}),
    ("setpoint", "fail", {"spec": {"vout_tolerance": "1%"}}),
    ("series_value", "fail", {"feedback_bottom": {"value": "3.231k"}}),
    ("capacitor_voltage", "fail", {"input_capacitor": {"voltage": "16 V"}}),
    ("capacitor_voltage", "fail", {"output_capacitor": {"kind": "tantalum", "voltage": "6.3 V"}}),
    ("capacitor_rms", "fail", {"input_capacitor": {"kind": "electrolytic", "esr": "0.3", "irms": "0.3 A"}}),
    ("diode_type", "fail", {"diode": {"kind": "rectifier"}}),
    ("diode_voltage", "fail", {"diode": {"voltage": "15 V"}}),
    ("diode_current", "fail", {"diode": {"current": "1 A"}}),
    ("gate_drive", "warn", {"bootstrap_capacitor": {"value": "100 nF"}}),
    ("gate_drive", "fail", {"bootstrap_capacitor": {"value": "100 pF"}}),
    ("input_capacitance", "fail", {"input_capacitor": {"value": "100 nF"}}),
    ("junction_temperature", "fail", {"spec": {"ambient_max": "115 °C"}}),
    ("loop_stability", "fail", {"output_capacitor": {"value": "22 uF", "kind": "ceramic", "esr": "3 mΩ"}}),
    ("height", "fail", {"spec": {"height_max": "4 mm"}}),
    ("height", "unknown", {"spec": {"height_max": "8 mm"}}),
    ("efficiency", "fail", {"spec": {"efficiency_min": "96%"}}),
    ("required_parts", "fail", {"diode": None}),
    ("required_parts", "fail", {"bootstrap_capacitor": None}),
    ("consistency", "fail", {"inductor": {"mpn": "SRP1265A-150M"}}),
    ("verified_part", "unknown", {"inductor": {"mpn": "FAKE-COIL-180M"}}),
    ("rectification", "fail", {"spec": {"synchronous": True}}),
    ("part_choice", "fail", {"spec": {"avoid_parts": ["TPS5430"]}}),
    ("frequency", "fail", {"spec": {"fsw": "1 MHz"}}),
    ("temperature_rise", "fail", {"spec": {"temperature_rise_max": "5 °C"}}),
    ("load_step", "fail", {"spec": {"load_step": "2 A", "load_step_deviation": "20 mV"}}),
]


@pytest.mark.parametrize(("rule", "expected", "changes"), FAULTS, ids=[f"{rule}-{want}" for rule, want, _ in FAULTS])
def test_a_fault_is_found_by_its_rule(check, rule, expected, changes):
    answer = check(changed(**changes))
    assert outcome(answer, rule) == expected
    assert answer.status != "pass" or expected == "warn"


def test_the_input_capacitor_is_checked_at_half_duty_inside_the_range(check):
    answer = check(changed(spec={"vin_min": "8 V", "vin_max": "24 V"}))
    worst = answer.review.results["input_capacitor_rms"]
    assert 10 < worst.corner["vin"].number < 12
    assert worst.fact.number == pytest.approx(2.5 / 2, rel=0.01)


def test_a_limit_missed_only_through_an_estimate_warns(check):
    answer = check(changed(input_capacitor={"count": 1}))
    found = next(
        each for each in answer.review.checks if (each.rule, each.role) == ("capacitor_rms", "input_capacitor")
    )
    assert (found.outcome, found.by_estimate) == ("warn", True)


def test_the_thermal_resistance_of_the_users_board_replaces_the_test_boards(check):
    hot = {"ambient_max": "95 °C"}
    assert outcome(check(changed(spec=hot)), "junction_temperature") == "fail"
    cooled = check(changed(spec=hot, regulator={"thermal_resistance_ja": "15 °C/W"}))
    assert cooled.review.results["junction_temperature"].fact.value < 125
    assert outcome(cooled, "consistency") == "pass"


def test_an_unknown_regulator_is_never_a_pass(check):
    answer = check(changed(regulator={"mpn": "FAKE5430"}))
    assert answer.status == "incomplete"
    assert "not in the catalogue" in " ".join(reason.text for reason in answer.reasons)
