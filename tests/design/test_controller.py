"""Buck controllers: the makers' worked examples, one fault at a time, and the search."""

import copy
import math
import random
import re
import subprocess

import numpy as np
import pytest
import yaml
from boards import saved

from buckstop import check_file
from buckstop.circuits import loop
from buckstop.design.design_file import design_yaml, read_design
from buckstop.design.designer import check_design, design_for
from buckstop.design.policy import Policy
from buckstop.design.readiness import lacks
from buckstop.design.request import read_request
from buckstop.evidence.facts import Calculation
from buckstop.report.folder import write_folder


def ceramic(value, voltage="50 V", count="1"):
    return {"value": value, "kind": "ceramic", "voltage": voltage, "count": count}


# SNVS698E pages 27 to 33. It gives no ratings of inductor, shunt and MOSFETs, and 470 µF stands for the mixed bank.
LM5117 = {
    "spec": {"vin_min": "15 V", "vin_max": "55 V", "vout": "12 V", "iout_max": "9 A", "ambient_max": "25 °C"},
    "parts": {
        "regulator": {"mpn": "LM5117PMH"},
        "inductor": {"value": "10 uH", "isat": "25 A", "irms": "15 A", "dcr": "7 mΩ"},
        "high_side_mosfet": {"voltage": "80 V", "rds_on": "8 mΩ", "rds_on_vgs": "4.5 V", "qg": "18 nC", "qrr": "15 nC"},
        "low_side_mosfet": {"voltage": "80 V", "rds_on": "8 mΩ", "rds_on_vgs": "4.5 V", "qg": "18 nC", "qrr": "15 nC"},
        "sense_resistor": {"value": "7.41 mΩ", "power": "1 W"},
        "input_capacitor": ceramic("3.3 uF", "100 V", "7"),
        "output_capacitor": {"value": "470 uF", "kind": "polymer", "voltage": "25 V", "esr": "20 mΩ", "irms": "3 A"},
        "bootstrap_capacitor": ceramic("470 nF"),
        "bootstrap_diode": {"kind": "schottky", "voltage": "100 V"},
        "vcc_capacitor": ceramic("1 uF"),
        "soft_start_capacitor": ceramic("100 nF"),
        "restart_capacitor": ceramic("470 nF"),
        "feedback_top": "4.99k",
        "feedback_bottom": "357",
        "timing_resistor": "22.1k",
        "compensation_resistor": "27.4k",
        "compensation_capacitor": ceramic("22 nF"),
        "compensation_parallel_capacitor": ceramic("180 pF"),
        "enable_top": "100k",
        "enable_bottom": "9.76k",
        "ramp_resistor": "165k",
        "ramp_capacitor": ceramic("820 pF"),
    },
}
# SLUS970B pages 30 to 35. It gives no saturation current, gate voltage or low-side charge; 4 x 16 µF is its bank.
TPS40170 = {
    "spec": {"vin_min": "10 V", "vin_max": "60 V", "vout": "5 V", "iout_max": "6 A", "ambient_max": "25 °C"},
    "parts": {
        "regulator": {"mpn": "TPS40170"},
        "inductor": {"value": "8.2 uH", "isat": "15 A", "irms": "10 A", "dcr": "16 mΩ"},
        "high_side_mosfet": {"voltage": "60 V", "rds_on": "11 mΩ", "rds_on_vgs": "6 V", "qg": "25 nC"},
        "low_side_mosfet": {"voltage": "60 V", "rds_on": "7.6 mΩ", "rds_on_vgs": "6 V", "qg": "25 nC"},
        "input_capacitor": ceramic("2.2 uF", "100 V", "4"),
        "output_capacitor": ceramic("16 uF", "16 V", "4") | {"esr": "16 mΩ"},
        "bootstrap_capacitor": ceramic("100 nF"),
        "vcc_capacitor": ceramic("4.7 uF", "16 V"),
        "vdd_capacitor": ceramic("1 uF", "16 V"),
        "soft_start_capacitor": ceramic("47 nF"),
        "feedback_top": "20k",
        "feedback_bottom": "2.74k",
        "feedforward_capacitor": ceramic("1500 pF"),
        "feedforward_resistor": "511",
        "timing_resistor": "31.6k",
        "limit_resistor": "12.1k",
        "short_circuit_resistor": "10k",
        "compensation_resistor": "3.83k",
        "compensation_capacitor": ceramic("8200 pF"),
        "compensation_parallel_capacitor": ceramic("220 pF"),
        "enable_top": "200k",
        "enable_bottom": "22.1k",
    },
}


def changed(board, **changes):
    """Each keyword is `spec` or a role, with the fields to set, a whole value, or None to take the part away."""
    board = copy.deepcopy(board)
    for name, fields in changes.items():
        holder = board if name == "spec" else board["parts"]
        holder[name] = holder.get(name, {}) | fields if isinstance(fields, dict) else fields
    return board


SOUND = {
    "LM5117": changed(LM5117, spec={"iout_max": "7 A"}),
    "TPS40170": changed(
        TPS40170, spec={"vin_max": "36 V"}, compensation_resistor="2.2k", compensation_capacitor=ceramic("15 nF")
    ),
}


@pytest.fixture(scope="module")
def review(catalogue):
    return lambda board: check_design(read_design(board, "board", catalogue), Policy()).review


@pytest.fixture(scope="module")
def design(catalogue):
    return lambda text: design_for(read_request(text), catalogue, Policy())


def having(reviewed, *outcomes):
    return {check.key for check in reviewed.checks if check.outcome in outcomes}


def result(reviewed, name):
    return reviewed.results[name].fact.number


def test_the_lm5117_example_misses_only_its_limit_at_the_worst_corner(review):
    """Its procedure uses the typical 120 mV; the least is 106 mV."""
    reviewed = review(LM5117)
    assert having(reviewed, "fail", "unknown") == {"sensed_limit"}
    assert result(reviewed, "switching_frequency") == pytest.approx(230e3, rel=0.03)
    assert result(reviewed, "sense_resistor_loss") == pytest.approx(0.47, rel=0.05)
    assert reviewed.worked.stage.ramp_factor.value.mean() == pytest.approx(1, rel=0.01)


def test_the_tps40170_example_has_no_margin_on_its_mosfets(review):
    reviewed = review(TPS40170)
    assert having(reviewed, "fail", "unknown") == {"mosfet_voltage"}
    assert result(reviewed, "current_limit_min") > 8


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_board_passes(review, name):
    reviewed = review(SOUND[name])
    assert (reviewed.status, having(reviewed, "fail", "unknown")) == ("pass", set())


def by_number(mpn):
    return {"mpn": mpn} | dict.fromkeys(("voltage", "rds_on", "rds_on_vgs", "qg", "qrr"))


@pytest.mark.parametrize(
    ("name", "changes", "key", "outcome"),
    [
        ("LM5117", {"high_side_mosfet": {"rds_on_vgs": "10 V"}}, "mosfet_drive", "fail"),
        ("LM5117", {"high_side_mosfet": {"rds_on_vgs": None}}, "mosfet_drive", "unknown"),
        ("LM5117", {"low_side_mosfet": {"vgs_max": "8 V"}}, "mosfet_gate_rating", "fail"),
        ("LM5117", {"high_side_mosfet": {"channel": "p"}}, "mosfet_channel", "fail"),
        ("LM5117", {"low_side_mosfet": by_number("BSC010N04LS")}, "mosfet_voltage", "fail"),
        ("LM5117", {"low_side_mosfet": {"qg": "120 nC"}}, "gate_supply", "fail"),
        ("LM5117", {"low_side_mosfet": {"qg": None}}, "gate_supply", "unknown"),
        ("LM5117", {"low_side_mosfet": {"current": "5 A"}}, "mosfet_current", "fail"),
        (
            "LM5117",
            {"low_side_mosfet": {"rds_on": "90 mΩ", "thermal_resistance_ja": "60"}},
            "mosfet_temperature",
            "fail",
        ),
        ("LM5117", {"low_side_mosfet": None}, "required_parts", "fail"),
        ("LM5117", {"sense_resistor": None}, "required_parts", "fail"),
        ("LM5117", {"bootstrap_diode": None}, "required_parts", "fail"),
        ("LM5117", {"enable_top": None, "enable_bottom": None}, "required_parts", "fail"),
        ("LM5117", {"sense_resistor": {"value": "15 mΩ"}}, "sensed_limit", "fail"),
        ("LM5117", {"sense_resistor": {"power": "0.25 W"}}, "sense_resistor_power", "fail"),
        ("LM5117", {"sense_resistor": {"power": None}}, "sense_resistor_to_choose", "unknown"),
        ("LM5117", {"inductor": {"value": "4.7 uH"}}, "ripple_against_load", "warn"),
        ("LM5117", {"ramp_resistor": "402k"}, "emulated_ramp", "fail"),
        ("LM5117", {"ramp_capacitor": {"value": "4.7 nF"}}, "pin_capacitance", "fail"),
        ("LM5117", {"bootstrap_diode": {"voltage": "40 V"}}, "bootstrap_diode_rating", "fail"),
        ("LM5117", {"bootstrap_diode": {"kind": "rectifier"}}, "bootstrap_diode_speed", "fail"),
        ("LM5117", {"vcc_capacitor": {"voltage": "6.3 V"}}, "supply_capacitor_voltage", "fail"),
        ("LM5117", {"enable_bottom": "8.06k"}, "uvlo_start", "fail"),
        ("LM5117", {"enable_bottom": "49.9k"}, "uvlo_pin", "fail"),
        ("LM5117", {"soft_start_capacitor": {"value": "10 nF"}}, "sensed_start_up", "warn"),
        ("LM5117", {"compensation_resistor": "1k"}, "compensation_range", "warn"),
        ("LM5117", {"output_capacitor": {"value": "47 uF"}}, "phase_margin", "fail"),
        ("TPS40170", {"limit_resistor": "5.62k"}, "sensed_limit", "fail"),
        ("TPS40170", {"limit_resistor": "40.2k"}, "limit_pin", "fail"),
        ("TPS40170", {"high_side_mosfet": {"rds_on": "45 mΩ"}}, "high_side_trip", "fail"),
        ("TPS40170", {"short_circuit_resistor": "47k"}, "high_side_trip", "unknown"),
        ("TPS40170", {"high_side_mosfet": {"qg": "30 nC"}}, "bootstrap_droop", "warn"),
        ("TPS40170", {"enable_pullup": "100k"}, "enable_pullup_current", "fail"),
        ("TPS40170", {"feedforward_capacitor": None, "feedforward_resistor": None}, "phase_margin", "fail"),
        ("TPS40170", {"spec": {"vin_min": "5.5 V"}}, "dropout", "fail"),
        (
            "TPS40170",
            {"spec": {"vin_min": "6.5 V"}, "high_side_mosfet": by_number("CSD19532Q5B")},
            "mosfet_drive",
            "fail",
        ),
    ],
)
def test_each_fault_is_found(review, name, changes, key, outcome):
    assert key in having(review(changed(SOUND[name], **changes)), outcome)


def test_the_on_resistance_is_that_at_the_real_drive(review):
    """The drive is under 10 V, so the 4.5 V row holds: 3.3 mΩ, rising as 1.8 to 2.9 mΩ does over 100 °C, to 175 °C."""
    worked = review(changed(SOUND["TPS40170"], low_side_mosfet=by_number("CSD18540Q5B"))).worked
    mosfet = worked.regulator.low_side
    assert mosfet.resistance.high == pytest.approx(3.3e-3 * (1 + 1.5 * (2.9 / 1.8 - 1)))
    assert (mosfet.resistance.low, mosfet.gate_charge.high) == pytest.approx((1.8e-3, 53e-9 * 0.83))


def test_the_type_three_loop_agrees_with_ngspice(ngspice, tmp_path):
    deck = """loop
        V1 test 0 AC 1
        R11 test fb 20k
        R13 test lead 511
        C21 lead fb 1.5n
        R10 fb 0 2.74k
        R4 comp zero 3.83k
        C13 zero fb 8.2n
        C14 comp fb 220p
        G1 pole 0 fb 0 1
        Rp pole 0 31623
        Cp pole 0 15.915n
        E1 comp 0 pole 0 1
        E2 sw 0 0 comp 15
        L1 sw dcr 8.2u
        Rl dcr out 16m
        Rc out esr 4m
        C9 esr 0 59u
        Ro out 0 0.8333
        .control
        ac dec 200 100 1meg
        meas ac crossover when vdb(out)=0
        meas ac phase find vp(out) when vdb(out)=0
        quit
        .endc
        .end
    """
    (tmp_path / "loop.cir").write_text(re.sub(r"(?m)^ +", "", deck))
    printed = subprocess.run([ngspice, "-b", tmp_path / "loop.cir"], capture_output=True, text=True, check=True).stdout
    crossover, phase = (float(re.search(rf"^{name}\s*=\s*(\S+)", printed, re.M)[1]) for name in ("crossover", "phase"))
    plant = loop.Plant(8.2e-6, 59e-6, 4e-3, 0.8333, 20e3, 2.74e3)
    amplifier = loop.OpAmp(90, 10e6, 3.83e3, 8.2e-9, 220e-12, 511, 1.5e-9)
    margins = loop.margins(
        loop.op_amp_voltage_mode(loop.frequencies(300e3), plant, amplifier, dcr=16e-3, modulator_gain=15)
    )
    assert (margins.crossover, margins.phase_margin) == pytest.approx((crossover, 180 + np.degrees(phase)), rel=0.005)


def test_the_type_two_loop_crosses_where_the_maker_says():
    """Equation 47 of SNVS698E aims at 23 kHz."""
    plant, amplifier = loop.Plant(10e-6, 514e-6, 10e-3, 12 / 9, 4990, 357), loop.OpAmp(80, 3e6, 27.4e3, 22e-9, 180e-12)
    response = loop.emulated_current_mode(
        loop.frequencies(230e3), plant, amplifier, fsw=230e3, damping=0.5, gm_power=1 / 74.1e-3
    )
    assert loop.margins(response).crossover == pytest.approx(23e3, rel=0.25)


@pytest.mark.parametrize("text", ["18-30 V in, 12 V at 6 A", "19 V to 5 V 5 A", "48 V to 12 V 10 A"])
def test_a_controller_is_taken_where_no_other_regulator_fits(design, text):
    answer = design(text)
    assert (answer.status, answer.review.design.parts["regulator"].part.mpn) == ("pass", "TPS40170")
    assert "external MOSFETs" in answer.notes[-1]
    names = {"sqrt": math.sqrt, "pi": math.pi, "min": min, "max": max, "abs": abs}
    for fact in (fact for fact in answer.ledger if isinstance(fact.source, Calculation)):
        inputs = {name: answer.ledger[each].value for name, each in zip(fact.source.symbols, fact.inputs, strict=True)}
        assert eval(fact.source.formula, {"__builtins__": {}}, names | inputs) == pytest.approx(fact.value), fact


@pytest.mark.parametrize(
    ("wish", "is_external"),
    [
        ("", False),
        (", with external MOSFETs", True),
        (", synchronous buck controller", True),
        ("，外置MOS管", True),
        (", no external FETs", False),
        (", use CSD18540Q5B", True),
        (", for a motor controller", False),
    ],
)
def test_otherwise_only_when_it_is_asked_for(design, wish, is_external):
    answer = design(f"24 V to 5 V at 2 A{wish}")
    assert (answer.status, "high_side_mosfet" in answer.review.design.parts) == ("pass", is_external)


def test_integrated_switches_that_are_demanded_bind(design):
    answer = design("24 V to 12 V at 8 A, integrated FETs")
    assert answer.status == "fail"
    assert "integrated FETs" in answer.reasons[1].text


@pytest.mark.parametrize(("mpn", "status"), [("TPS40170", "pass"), ("LM5117", "incomplete")])
def test_the_files_read_back_to_the_same_verdict(design, own_home, tmp_path, mpn, status):
    answer = design(f"18-36 V in, 12 V at 5 A, use {mpn}")
    write_folder(answer, tmp_path)
    roles = [line.role for line in answer.review.bom]
    for name in ("design.yaml", "design.net"):
        again = check_file(tmp_path / name)
        assert (answer.status, again["status"], [line["role"] for line in again["bom"]]) == (status, status, roles)
    drawn = (tmp_path / "pictures" / "schematic.svg").read_text(encoding="utf-8")
    assert [line.role for line in answer.review.bom if line.designators[0] not in drawn] == []


def test_a_rating_for_the_sense_resistor_completes_the_design(design, own_home, tmp_path):
    answer = design("18-36 V in, 12 V at 5 A, use LM5117")
    assert having(answer.review, "unknown", "fail") == {"sense_resistor_to_choose"}
    board = yaml.safe_load(design_yaml(answer.review.design))
    assert check_file(saved(changed(board, sense_resistor={"power": "1 W"}), tmp_path))["status"] == "pass"


def test_so_does_a_catalogued_shunt(cli, tmp_path):
    rows = "".join(
        f"FAKESHUNT-{ohms}M{watts}W,resistor,{ohms},{watts},0.7\n" for ohms, watts in ((30, 2), (10, 2), (11, 0.1))
    )
    (tmp_path / "shunts.csv").write_text(
        "MPN,Category,Resistance (mΩ),Power (W),Height (mm)\n" + rows, encoding="utf-8"
    )
    cli("parts", "import", tmp_path / "shunts.csv")
    assert [cli("parts", "verify", row.split(",")[0]).code for row in rows.splitlines()] == [0, 0, 0]
    answer = cli("design", "18-36 V in, 12 V at 5 A, use LM5117", "--json").json
    assert answer["status"] == "pass"
    assert [line["mpn"] for line in answer["bom"] if line["role"] == "sense_resistor"] == ["FAKESHUNT-10M2W"]


def test_a_request_that_fails_shows_what_stopped_the_controller(design):
    answer = design("24 V to 5 V 8 A at 500 kHz")
    assert answer.status == "fail"
    assert "gate drive supply" in {loser.mpn: loser.reason.text for loser in answer.losers}["TPS40170"]


def test_the_starter_controllers_and_mosfets_lack_nothing(catalogue):
    assert [lacks(catalogue.only(mpn)) for mpn in ("LM5117PMH", "TPS40170", "CSD18540Q5B")] == [[], [], []]


def random_request(seed):
    draw = random.Random(seed)
    vout = draw.choice([1.2, 3.3, 5, 12, 24])
    low = round(max(vout * draw.uniform(1.4, 2), 9), 1)
    wishes = [
        f"ripple under {draw.choice([20, 50, 100])} mV",
        f"at most {draw.choice([5, 7, 12])} mm high",
        f"efficiency at least {draw.choice([80, 88, 93])}%",
        f"ambient up to {draw.choice([60, 85])} °C",
        f"switching at {draw.choice([150, 200])} kHz",
        f"temperature rise under {draw.choice([40, 70])} °C",
        "avoid CSD18540Q5B",
    ]
    rails = f"{low}-{round(low * draw.uniform(1.1, 1.6), 1)} V in, {vout} V {draw.choice([3, 6, 9])} A out"
    return ", ".join([rails, "external MOSFETs", *draw.sample(wishes, 2)])


def broken_constraints(answer):
    """Judged from the parts and the results, not from the checks."""
    spec, reviewed = answer.spec.values(), answer.review
    parts = {role: fitted.part for role, fitted in reviewed.design.parts.items()}
    mosfets, ambient = [parts["high_side_mosfet"], parts["low_side_mosfet"]], spec.get("ambient_max", 40)
    hottest = max(result(reviewed, f"{each}_temperature") for each in ("junction", "high_side", "low_side"))
    holds = {
        "vin_min": lambda asked: parts["regulator"].number("input_voltage", "min") <= asked,
        "vin_max": lambda asked: all(each.number("drain_source_voltage", "max") >= 1.25 * asked for each in mosfets),
        "vout": lambda asked: result(reviewed, "output_voltage") == pytest.approx(asked, rel=0.01),
        "iout_max": lambda asked: result(reviewed, "current_limit_min") > asked,
        "external_mosfets": lambda _: all(each.category == "mosfet" for each in mosfets),
        "ripple_max": lambda asked: result(reviewed, "output_ripple") <= asked,
        "height_max": lambda asked: all(each.number("height", "max") <= asked for each in parts.values()),
        "efficiency_min": lambda asked: result(reviewed, "efficiency") >= asked,
        "ambient_max": lambda asked: asked < hottest <= 175,
        "fsw": lambda asked: result(reviewed, "switching_frequency") == pytest.approx(asked, rel=0.05),
        "temperature_rise_max": lambda asked: hottest - ambient <= asked,
        "avoid_parts": lambda asked: not any(each.mpn in asked for each in mosfets),
    }
    return [key for key, asked in spec.items() if not holds[key](asked)]


def test_no_passing_design_breaks_a_hard_constraint(design):
    answers = {text: design(text) for text in map(random_request, range(12))}
    passed = {text: broken_constraints(answer) for text, answer in answers.items() if answer.status == "pass"}
    assert {text: broken for text, broken in passed.items() if broken} == {}
    assert len(passed) >= 6
    assert not any(answer.review for answer in answers.values() if answer.status in ("fail", "ask"))
