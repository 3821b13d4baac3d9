"""`buckstop simulate`, and `check` with SPICE files."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest
from boards import SOUND, changed, saved

from buckstop.circuits import loop
from buckstop.design.switching.exact import Exact

CERAMIC = changed(output_capacitor={"value": "22 uF", "kind": "ceramic", "esr": None, "irms": None})
NO_MODEL = changed(regulator={"mpn": "XL4015"})
LOOP_GAIN = """* An integrator and two poles at 10 kHz, with the sign of the feedback: 36.87 degrees at 5 kHz
Vinject fb out AC 1
G1 a 0 fb 0 0.0392699
C1 a 0 1u
R1 a 0 1e9
E1 b 0 a 0 1
R2 b c 1k
C2 c 0 15.9155n
E2 d 0 c 0 1
R3 d e 1k
C3 e 0 15.9155n
E3 out 0 e 0 1
.ac dec 50 10 1e6
.end
"""
# What both ngspice's manual and LTspice's help describe.
SHARED_SYNTAX = re.compile(
    r"[RC]\w+ \w+ \w+ \S+( IC=\S+)?|L1 \w+ \w+ \S+ IC=\S+|[VI]\w+ \w+ \w+ ([-\d.e+]+|PULSE\((\S+ ){6}\S+\))"
    r"|[EG]\w+( \w+){4} [\d.e+-]+|S\w+( \w+){5}|B\w+ \w+ \w+ [VI]=(min|sin|cos|time|[VI]\([\w,]+\)|[-+*/(),.\de])+"
    r"|\.model \w+ SW\(RON=\S+ ROFF=\S+ VT=\S+ VH=\S+\)|\.param( \w+=\S+)+|\.options method=gear|\.tran( \S+){4} UIC"
    r"|\.meas tran \w+ (PP|AVG|MAX|MIN|RMS|INTEG) [vi]\(\w+\) FROM=\S+ TO=\S+|\.end|\*.*|"
)


def outcomes(answer, prefix=""):
    return {each["check"]: each["outcome"] for each in answer["checks"] if each["check"].startswith(prefix)}


def value(answer, name):
    return answer["results"][name]["value"]


@pytest.fixture
def simulate(cli, ngspice, tmp_path):
    return lambda board, *options: cli("simulate", saved(board, tmp_path), "--json", *options).json


@pytest.fixture
def spice(shared):
    return shared / "data/spice"


def test_a_polymer_output_settles_and_agrees(simulate, cli, ngspice, tmp_path):
    answer = simulate(SOUND, "--out", tmp_path / "out")
    assert (answer["status"], answer["oscillates"]) == ("pass", False)
    assert len(outcomes(answer, "spice_")) == 6
    for name in ("output_ripple", "inductor_ripple", "inductor_peak", "inductor_rms"):
        assert value(answer, f"spice_{name}") == pytest.approx(value(answer, name), rel=0.005)
    assert value(answer, "spice_settled_ripple") < 0.03 < value(answer, "spice_undershoot") < 0.1
    top, *under = cli("why", "last", "spice_phase_margin", "--json").json["facts"]
    assert top["source"]["method"].startswith("ngspice")
    assert "compensation_zero" in {each["quantity"] for each in under if each["source"]["kind"] == "datasheet"}
    assert (tmp_path / "out/simulation.html").read_text(encoding="utf-8").count("<svg") >= 2
    for deck in (tmp_path / "out").rglob("*.cir"):
        assert [line for line in deck.read_text().splitlines() if not SHARED_SYNTAX.fullmatch(line)] == []
    alone = subprocess.run([ngspice, "-b", tmp_path / "out/decks/spice-loop_gain.cir"], capture_output=True, check=True)
    assert b"sense_cos" in alone.stdout


def test_a_ceramic_output_oscillates_as_predicted(cli, ngspice, tmp_path, monkeypatch):
    monkeypatch.delenv("HOME", raising=False)
    shown = cli("simulate", saved(CERAMIC, tmp_path))
    assert shown.code == 1
    assert re.search(r"fail +R-108 +Swing left.*oscillates", shown.out)
    assert re.search(r"pass +R-004 +Stability against ngspice", shown.out)
    assert cli("why", "last", "spice_settled_ripple", "--json").json["facts"][0]["value"] > 0.5


@pytest.mark.parametrize(
    "text",
    [
        "12-24 V in, 5 V 3 A out, use TPS54360",
        "3-4.2 V in, 9 V 2 A out, use TPS61088",
        "18-36 V in, 5 V 8 A out, use TPS40170",
        "24-48 V in, 12 V 8 A out, use LM5117",
    ],
)
def test_each_kind_of_loop_has_the_margin_calculated(text, cli, ngspice, tmp_path, monkeypatch):
    # The slow corners take most of the time, and prove no more.
    monkeypatch.setattr("buckstop.circuits.loop_deck._MOST_CYCLES", 400)
    cli("design", text, "--out", tmp_path)
    answer = cli("simulate", tmp_path / "design.yaml", "--json", "--out", tmp_path).json
    assert set(outcomes(answer, "spice_").values()) == {"pass"}
    gaps = {each["result"]: each["gap"] for each in answer["comparisons"]}
    assert gaps["phase_margin"] < 4
    assert gaps["gain_at_crossover"] < 1
    for deck in tmp_path.rglob("*.cir"):
        assert [line for line in deck.read_text().splitlines() if not SHARED_SYNTAX.fullmatch(line)] == []


def test_a_wrong_loop_model_fails_consistency(simulate, monkeypatch):
    right = loop.margins
    monkeypatch.setattr(loop, "margins", lambda response: right(replace(response, phase=response.phase + 120)))
    found = outcomes(simulate(CERAMIC))
    assert (found["phase_margin"], found["spice_predicted"], found["spice_loop_phase"]) == ("pass", "fail", "fail")


@pytest.mark.parametrize(
    ("old", "new", "check"),
    [("L1 dcr out 1", "L1 dcr out 2", "spice_agrees"), ("vpp PP v(out)", "vpp PP v(nowhere)", "spice_measured")],
)
def test_another_result_or_none_fails_consistency(old, new, check, simulate, monkeypatch):
    right = Exact.deck_at
    monkeypatch.setattr(Exact, "deck_at", lambda *given: right(*given).replace(old, new))
    answer = simulate(NO_MODEL)
    assert [(each["rule"], each["outcome"]) for each in answer["checks"] if each["check"] == check] == [
        ("consistency", "fail")
    ]
    assert answer["oscillates"] is None
    assert any("No load step" in note for note in answer["notes"])


def test_the_time_limit_fails_the_run(simulate):
    answer = simulate(SOUND, "--time-limit", "0.001")
    assert (answer["status"], outcomes(answer, "spice_")) == ("fail", {"spice_in_time": "fail"})
    assert simulate(SOUND, "--time-limit", "nan")["status"] == "error"


def test_what_is_not_installed_is_named(cli, spice, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "spicelib", None)
    assert "apt install ngspice" in cli("simulate", saved(SOUND, tmp_path), "--json").json["message"]
    assert "buckstop[spice]" in cli("simulate", "--read", spice / "Buck.raw", "--json").json["message"]
    assert cli("simulate", "--read", spice / "Buck.log").code == 0


def test_every_sample_is_read_and_refused_when_cut(cli, spice, tmp_path):
    paths = list(spice.iterdir())
    assert len(paths) >= 10
    for path in paths:
        answer = cli("simulate", "--read", path, "--json").json
        assert (answer["status"], answer["notes"]) == ("pass", [])
        assert {each["source"]["kind"] for each in answer["facts"]} == {"simulation"}
        (tmp_path / path.name).write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 5])
        refused = cli("simulate", "--read", tmp_path / path.name)
        assert (refused.code, "cut short" in refused.err) == (2, True), path.name


def test_means_agree_with_ltspices_own_measurement(cli, spice, tmp_path):
    options = ("--trace", "i(vin)", "--trace", "in", "--from", "400.003us", "--to", "550.003us", "--out", tmp_path)
    (read,) = cli("simulate", spice / "Buck.raw", "--json", *options).json["read"]
    current, voltage = (each["mean"] for each in read["traces"])
    assert -current * voltage == pytest.approx(read["measurements"][0]["value"], rel=1e-3)
    assert "I(Vin)" in (tmp_path / "pictures/spice-traces-1.svg").read_text(encoding="utf-8")
    assert "V(out)" in cli("simulate", spice / "Buck.raw", "--trace", "V(outt)").err


def test_steps_are_named_by_the_log_beside(cli, spice):
    (read,) = cli("simulate", spice / "TRAN_STEP.raw", "--trace", "out", "--json").json["read"]
    at_end = {each["step"]: each["value"] for each in read["measurements"] if each["name"] == "t5"}
    assert {each["step"]: each["peak"] for each in read["traces"]} == pytest.approx(at_end, rel=1e-4)
    assert len(at_end) == 4


@pytest.mark.parametrize(
    ("name", "asked", "status", "expected"),
    [
        ("Buck.raw", "24 V to 12 V 1 A, ripple under 50 mV, efficiency over 95%", "pass", {"file_efficiency": "pass"}),
        ("Buck.raw", "ripple under 20 mV", "fail", {"file_ripple": "fail"}),
        ("Buck.raw", "24 V 转 5 V 1 A", "fail", {"file_setpoint": "fail"}),
        ("Buck.log", "efficiency over 98%", "fail", {"file_efficiency": "fail"}),
        ("Buck.log", "efficiency over 90%, ripple under 50 mV", "incomplete", {"file_uncovered": "unknown"}),
        ("TRAN_STEP.raw", "ripple under 50 mV", "incomplete", {"file_settled": "unknown"}),
        ("AC_STEP.raw", "24 V to 5 V 1 A", "incomplete", {"file_usable": "unknown"}),
    ],
)
def test_a_file_is_held_against_a_request(name, asked, status, expected, cli, spice):
    answer = cli("check", spice / name, "--request", asked, "--json").json
    assert answer["status"] == status
    assert outcomes(answer).items() >= expected.items()


def test_a_loop_gain_is_held_against_a_design(cli, ngspice, tmp_path):
    (tmp_path / "loop.cir").write_text(LOOP_GAIN)
    subprocess.run([ngspice, "-b", "-r", "loop.raw", "loop.cir"], cwd=tmp_path, capture_output=True, check=True)
    options = ("--spice", tmp_path / "loop.raw", "--trace", "V(out)/V(fb)", "--json")
    answer = cli("check", saved(SOUND, tmp_path), *options).json
    found = {each["check"]: (each["outcome"], each["value"]) for each in answer["checks"]}
    assert answer["status"] == "fail"
    assert found["file_phase_margin"] == ("fail", pytest.approx(36.87, abs=0.1))
    assert found["file_gain_margin"] == ("pass", pytest.approx(10.1, abs=0.1))


def test_a_failed_measurement_in_a_log_fails(cli, ngspice, tmp_path):
    meas = ".tran 1u 1m\n.meas tran never WHEN v(out)=7\n.meas tran vmax MAX v(out)\n.end\n"
    (tmp_path / "x.cir").write_text("* x\nV1 out 0 5\nR1 out 0 1\n" + meas)
    subprocess.run([ngspice, "-b", "-o", "x.log", "x.cir"], cwd=tmp_path, capture_output=True, check=True)
    answer = cli("simulate", "--read", tmp_path / "x.log", "--json").json
    assert answer["status"] == "fail"
    assert {each["name"]: each["value"] for each in answer["read"][0]["measurements"]} == {"never": None, "vmax": 5}
