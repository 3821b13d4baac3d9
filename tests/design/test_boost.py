import json
import random
import re

import numpy as np
import pytest

from buckstop import check_file
from buckstop.circuits import loop
from buckstop.circuits.calculators import compensation
from buckstop.design.design_file import read_design
from buckstop.design.designer import check_design, design_for
from buckstop.design.policy import Policy
from buckstop.design.request import read_request
from buckstop.design.wording import label
from buckstop.design.worksheets import worksheet
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Calculation
from buckstop.evidence.ledger import Ledger
from buckstop.files import parse_yaml
from buckstop.report.folder import write_folder
from buckstop.report.netlist import netlist_text


def ceramic(value, voltage, count=1):
    return {"value": value, "kind": "ceramic", "voltage": voltage, "count": count}


def resistors(**ohms):
    return {role: {"value": value, "tolerance": "1%"} for role, value in ohms.items()}


SPEC = {"vin_min": 9, "vin_max": 18, "vout": 24, "iout_max": 0.6, "ambient_max": 25}
INDUCTOR = {"value": 10e-6, "isat": 16, "irms": 12, "dcr": 0.027}
DIODE = {"kind": "schottky", "voltage": 40, "current": 5, "vf": 0.5}
SOUND = {
    "regulator": {"mpn": "TPS55340RTE"},
    "inductor": INDUCTOR,
    "diode": DIODE,
    "input_capacitor": ceramic(10e-6, 50),
    "output_capacitor": ceramic(22e-6, 50, 4),
    "soft_start_capacitor": ceramic(47e-9, 16),
    "compensation_capacitor": ceramic(470e-9, 16),
    **resistors(feedback_top=187e3, feedback_bottom=10e3, timing_resistor=78.7e3, compensation_resistor=1e3),
}
MT3608 = {"regulator": {"mpn": "MT3608"}, **resistors(feedback_top=191e3)}
XL6009 = {"regulator": {"mpn": "XL6009"}, **resistors(feedback_top=182e3)}
TPS61088 = {
    "regulator": {"mpn": "TPS61088"},
    "inductor": INDUCTOR | {"value": 2.2e-6},
    "diode": None,
    "bootstrap_capacitor": ceramic(100e-9, 16),
    "vcc_capacitor": ceramic(1e-6, 16),
    **resistors(feedback_top=88.7e3, timing_resistor=301e3, limit_resistor=100e3),
}
CELL_TO_12 = {"vin_min": 3.6, "vin_max": 3.6, "vout": 12, "iout_max": 1}


@pytest.fixture(scope="module")
def check(catalogue):
    def run(spec=(), parts=()):
        fitted = {role: part for role, part in (SOUND | dict(parts)).items() if part}
        board = json.dumps({"spec": SPEC | dict(spec), "parts": fitted})
        return check_design(read_design(parse_yaml(board, "board"), "board", catalogue), Policy())

    return run


@pytest.fixture(scope="module")
def design(catalogue):
    return lambda text: design_for(read_request(text), catalogue, Policy())


def missed(answer):
    return {(each.rule, each.outcome) for each in answer.review.checks if each.outcome != "pass"}


def named(answer, key):
    return next(each for each in answer.review.checks if each.key == key)


def test_a_sound_board_is_only_told_that_nothing_limits_a_short(check):
    assert missed(check()) == {("short_circuit", "warn"), ("hot_plug", "warn")}


@pytest.mark.parametrize(
    ("spec", "parts", "rule", "outcome"),
    [
        ({"iout_max": 2.2}, {}, "current_limit", "fail"),
        ({"iout_max": 1.7}, {"inductor": INDUCTOR | {"value": 2.2e-6}}, "current_limit", "fail"),
        ({"vin_min": 2.9, "vout": 36, "iout_max": 0.05}, resistors(feedback_top=280e3), "dropout", "fail"),
        ({}, {"inductor": INDUCTOR | {"dcr": 2}}, "dropout", "fail"),
        ({"vin_max": 26}, {}, "output_range", "fail"),
        ({"vin_max": 24.2}, {}, "output_range", "warn"),
        ({"vin_surge": 33}, {"output_capacitor": ceramic(22e-6, 32, 4)}, "capacitor_voltage", "fail"),
        ({}, {"diode": DIODE | {"voltage": 25}}, "diode_voltage", "fail"),
        ({}, {"diode": DIODE | {"current": 0.5}}, "diode_current", "fail"),
        ({}, {"diode": None}, "required_parts", "fail"),
        ({}, {"inductor": INDUCTOR | {"isat": 1.5}}, "inductor_saturation", "fail"),
        ({}, {"inductor": INDUCTOR | {"irms": 1}}, "inductor_rms", "fail"),
        ({}, {"inductor": INDUCTOR | {"voltage": 20}}, "inductor_voltage", "fail"),
        ({}, {"inductor": INDUCTOR | {"value": 1e-3}}, "loop_stability", "fail"),
        ({}, resistors(timing_resistor=249e3), "short_circuit", "warn"),
        ({}, resistors(enable_top=1e6, enable_bottom=200e3), "enable", "fail"),
        ({"ripple_max": 0.005}, {}, "output_ripple", "fail"),
        ({"input_ripple_max": 0.005}, {}, "input_ripple", "fail"),
        ({"load_step": 0.5, "load_step_deviation": 0.02}, {}, "load_step", "fail"),
        ({"efficiency_min": 0.99}, {}, "efficiency", "fail"),
        ({"vout": 28}, MT3608 | resistors(feedback_top=453e3), "switch_voltage", "fail"),
        (CELL_TO_12 | {"iout_max": 0.2}, MT3608, "junction_temperature", "unknown"),
        (CELL_TO_12 | {"iout_max": 0.2}, MT3608, "loop_stability", "unknown"),
        (CELL_TO_12 | {"iout_max": 0.2, "load_step_deviation": 0.1}, MT3608, "load_step", "unknown"),
        (CELL_TO_12 | {"ambient_max": 85}, MT3608, "junction_temperature", "fail"),
        ({}, XL6009, "switch_voltage", "unknown"),
        ({"vout": 48}, XL6009 | resistors(feedback_top=374e3), "switch_voltage", "fail"),
        (CELL_TO_12, TPS61088 | resistors(limit_resistor=249e3), "current_limit", "fail"),
        (CELL_TO_12, TPS61088 | {"limit_resistor": None}, "required_parts", "fail"),
        (CELL_TO_12, TPS61088 | {"inductor": INDUCTOR | {"value": 22e-6}}, "loop_stability", "fail"),
    ],
)
def test_one_fault_is_found_by_its_rule(check, spec, parts, rule, outcome):
    assert (rule, outcome) in missed(check(spec, parts))


def test_the_maxima_inside_the_input_range_are_found(check):
    results = check().review.results
    assert results["inductor_ripple"].corner["vin"].value == pytest.approx(24.5 / 2)
    assert results["boundary_load"].corner["vin"].value == pytest.approx(24.5 * 2 / 3)
    assert results["rhp_zero"].fact.value == pytest.approx(40 * (9 / 24.5) ** 2 / (2 * np.pi * 12e-6), rel=0.06)


def test_the_resistors_of_a_tps61088_set_what_its_table_says(check):
    answer = check(CELL_TO_12, TPS61088)
    assert answer.review.results["switching_frequency"].fact.value == pytest.approx(500e3, rel=0.02)
    assert named(answer, "peak_current_limit").limit.value == pytest.approx(10.6, rel=0.015)


def test_the_model_lies_as_far_from_the_makers_measurement_as_policy_says():
    """TPS55340 datasheet, page 20: 24.84 dB and -110.3° at 6 kHz, from 5 V to 24 V at 0.8 A."""
    duty = 0.81
    ramp = compensation.timed_ramp(0.32, 78.7e3, 16, 0.5e-6, 6e-12, duty, 1 / 0.015)
    stage = {"duty": duty, "fsw": 600e3, "damping": (1 + ramp / 0.5e6) * (1 - duty) - 0.5}
    plant, unity = loop.Plant(10e-6, 10.2e-6, 0.002, 30, 1e-9, 1), {"gm_ea": 1, "r_comp": 1, "c_comp": 1e3}
    at = loop.boost_current_mode(np.array([6e3]), plant, gm_power=Policy()["stage_gain_low"] / 0.015, **stage, **unity)
    assert (at.gain.item(), at.phase.item()) == (pytest.approx(24.84, abs=0.3), pytest.approx(-110.3, abs=10))


def test_the_makers_own_example_does_not_fail(check):
    parts = {"output_capacitor": ceramic(4.7e-6, 50, 3), "compensation_capacitor": ceramic(100e-9, 16)}
    answer = check({"vin_min": 5, "vin_max": 12, "iout_max": 0.8}, parts | resistors(compensation_resistor=2550))
    assert answer.status == "pass"


@pytest.mark.parametrize("seed", range(20))
def test_the_calculators_agree_with_the_solver(check, seed):
    draw = random.Random(seed)
    low, ratio = draw.uniform(3, 8), draw.choice([1.45, 2, 4])
    spec = {"vin_min": low, "vin_max": low * 1.4, "vout": low * ratio, "iout_max": draw.choice([0.03, 0.3, 2]) / ratio}
    electrolytic = {"value": 220e-6, "kind": "electrolytic", "voltage": 50, "esr": draw.uniform(0.03, 0.5), "irms": 1}
    parts = draw.choice([{}, TPS61088, MT3608, XL6009]) | {
        "inductor": INDUCTOR | {"value": draw.choice([1e-6, 4.7e-6, 33e-6]), "dcr": draw.uniform(0.01, 0.1)},
        "output_capacitor": draw.choice([ceramic(47e-6, 50), electrolytic]),
    }
    assert named(check(spec, parts), "solver_agrees").outcome == "pass"


@pytest.mark.parametrize(
    ("text", "regulator", "status"),
    [
        ("3.0-4.2 V in, 5 V 1.5 A out", "TPS61088", "pass"),
        ("3.3 V to 5 V at 200 mA", "TPS61023", "pass"),
        ("12 V to 24 V 0.5 A", "TPS55340", "pass"),
        ("5 V to 12 V 1 A, load step 0.3 A within 300 mV, non-synchronous", "TPS55340", "pass"),
        ("8-11 V to 12 V 2 A, synchronous", "TPS61088", "pass"),
        ("用 MT3608，5V升12V，0.3A", "MT3608", "incomplete"),
        ("用 XL6009，12V升24V，0.5A", "XL6009", "incomplete"),
    ],
)
def test_an_ordinary_request_gets_a_whole_design(design, tmp_path, text, regulator, status):
    answer = design(text)
    assert (answer.status, answer.review.design.topology) == (status, "boost")
    assert answer.review.bom[0].mpn.startswith(regulator)
    assert answer.review.results["efficiency"].fact.value > 0.8
    write_folder(answer, tmp_path)
    assert (tmp_path / "stage.cir").read_text(encoding="utf-8").startswith("* Boost stage")
    drawn = next(tmp_path.rglob("schematic.svg")).read_text(encoding="utf-8")
    assert all(re.search(rf">{line.designators[0]}\b", drawn) for line in answer.review.bom)
    assert check_file(tmp_path / "design.net")["status"] == status


def test_the_netlist_wires_a_tps61088_as_its_datasheet_does(design):
    circuit = design("3.0-4.2 V in, 5 V 1.5 A out").review.design
    nets = {text.split('"')[3]: text for text in netlist_text(circuit).split("(net ")[1:]}
    assert f'(ref "{circuit.designators()["timing_resistor"][0]}")' in nets["SW"]
    assert '(pinfunction "EN")' in nets["VIN"]
    assert '(pinfunction "ILIM")' in nets["LIMIT"]


def test_the_netlist_grounds_the_spare_pins_of_a_tps55340(design):
    assert "unconnected" not in netlist_text(design("12 V to 24 V 0.5 A").review.design)


@pytest.mark.parametrize("text", ["3.0-4.2V升压到9V，2A", "9-18V升压到24V，0.5A，负载阶跃0.2A"])
def test_every_step_has_a_chinese_name(design, text):
    steps = {fact.quantity for fact in design(text).ledger if isinstance(fact.source, Calculation)}
    assert [step for step in steps if label(step, "zh").isascii()] == []


@pytest.mark.parametrize(("text", "words"), [("12 V to 48 V 0.5 A", "reach 38 V"), ("12 V to 24 V 10 A", "full load")])
def test_a_request_beyond_every_boost_names_what_binds(design, text, words):
    answer = design(text)
    assert (answer.status, words in answer.reasons[1].text) == ("fail", True)


def test_a_boost_calculator_refuses_a_step_down():
    sheet = worksheet("boost_rhp_zero")
    written = {"vin_min": "24 V", "vout": "5 V", "iout": "1 A", "inductance": "10 uH"}
    with pytest.raises(BuckstopError, match="for a boost"):
        sheet.run({name: sheet.stated(name, text) for name, text in written.items()}, Ledger())
