import re
from dataclasses import replace

import numpy as np
import pytest
from decks import ABSENT, CAPACITORS, expected, from_cold, simulated
from hypothesis import example, given
from hypothesis import strategies as st
from solver_speed import BASELINE, measure

from buckstop.circuits.spice_deck import stage_deck
from buckstop.circuits.stage import BuckStage
from buckstop.circuits.steady_state import solve
from buckstop.errors import BuckstopError

SWITCHES = [
    {"high_side_resistance": (0.03, 0.3), "diode_drop": (0.3, 0.6)},
    {"high_side_resistance": (0.02, 0.2), "low_side_resistance": (0.01, 0.1)},
    {"switch_drop": (0.8, 1.5), "diode_drop": (0.3, 0.6)},
]
COMMON = {"vin": (9, 60), "iout": (0.3, 5), "fsw": (1e5, 2e6), "dcr": (0.005, 0.1)}
CERAMIC = BuckStage(12, 3.3, 1, 1e6, 10e-6, 0, 200e-6, 0, 0, 0, 0, 0, blocks_reverse=False)
SMALL = replace(BASELINE, capacitance=4.7e-6, esr=0.005)


def random_stage(seed):
    """Cycles through the switches and capacitors. Odd seeds are at light load, and a few of those in forced PWM."""
    random = np.random.default_rng(seed)
    ranges = COMMON | SWITCHES[seed % 3] | CAPACITORS[seed // 3 % 3]
    values = ABSENT | {name: float(np.exp(random.uniform(*np.log(span)))) for name, span in ranges.items()}
    vout = values["vin"] * random.uniform(0.08, 0.65)
    ripple = values["iout"] * random.uniform(0.15, 0.8)
    inductance = vout * (1 - vout / values["vin"]) / (ripple * values["fsw"])
    if seed % 2:
        values["iout"] = ripple * 10 ** random.uniform(-2.5, -0.4)
    return BuckStage(**values, vout=vout, inductance=inductance, blocks_reverse=seed % 12 not in (1, 4))


RANDOM = [random_stage(seed) for seed in range(40)]


@pytest.fixture
def simulate(ngspice, tmp_path):
    return lambda deck: simulated(ngspice, tmp_path, deck)


def test_the_random_stages_cover_both_modes_and_reverse_current():
    states = [solve(stage) for stage in RANDOM]
    assert 12 <= sum(state.discontinuous for state in states) <= len(RANDOM) - 12
    assert any(state.current_valley < 0 for state in states)


@pytest.mark.parametrize("stage", RANDOM)
def test_solver_is_within_one_percent_of_ngspice(simulate, stage):
    assert simulate(stage_deck(stage, "random stage")) == expected(stage)


@pytest.mark.parametrize(
    "stage",
    [
        CERAMIC,
        replace(CERAMIC, iout=0.01, capacitance=2e-3),
        replace(CERAMIC, esr=2e-4, dcr=0.002),
        replace(CERAMIC, iout=0.02, blocks_reverse=True),
        replace(CERAMIC, iout=1e-5, blocks_reverse=True, diode_drop=0.4),
        replace(CERAMIC, vin=3.303),
    ],
    ids=["lossless", "microvolts", "low-loss", "discontinuous", "standby", "near dropout"],
)
def test_high_q_stages_agree_below_a_millivolt(simulate, stage):
    assert solve(stage).output_ripple < 1e-3
    assert simulate(stage_deck(stage, "high Q")) == expected(stage)


@pytest.mark.parametrize(
    "stage",
    [
        SMALL,
        replace(SMALL, iout=0.15),
        replace(SMALL, iout=0.2, diode_drop=0, low_side_resistance=0.2, dcr=0.2, blocks_reverse=False),
        replace(SMALL, high_side_resistance=0, switch_drop=1.2, capacitance=47e-6, esr=0.4),
        replace(SMALL, high_side_resistance=0, switch_drop=1.2, iout=0.2, esr=0.4),
        replace(SMALL, capacitance=47e-9),
    ],
    ids=["diode", "diode DCM", "forced PWM", "saturating", "saturating DCM", "overdamped"],
)
def test_a_cold_start_settles_to_the_same_state(simulate, stage):
    assert simulate(from_cold(stage_deck(stage, "cold"), cycles=600)) == expected(stage)


def test_the_deck_simulates_its_parts_rather_than_echoing_the_solver(simulate):
    deck = stage_deck(SMALL, "edited").replace("4.7e-06", "9.4e-06")
    assert simulate(deck) == expected(replace(SMALL, capacitance=9.4e-6))


@given(st.text())
@example("x\n.control\nshell echo\n.endc")
@example("*ng_script")
@example(".include other.cir\r.end\u2028{a} $b `c` ; \x00\ud800 \\\\")
@example("long " * 1000)
def test_any_title_stays_one_harmless_line(title):
    first, *rest = stage_deck(BASELINE, title).splitlines()
    assert rest == stage_deck(BASELINE, "").splitlines()[1:]
    assert first.startswith("* Buck stage:") and first.isprintable() and len(first) < 140
    assert not re.search(r"[*\\{}$`;]|\.[a-zA-Z]", first[1:])


def test_ngspice_runs_a_deck_whose_title_is_chinese_and_holds_commands(simulate):
    deck = stage_deck(BASELINE, "*ng_script 输出3.3 V\n.end\n\\\\")
    assert "输出3.3 V" in deck
    assert simulate(deck) == expected(BASELINE)


@pytest.mark.parametrize(("vin", "cause"), [(4, "No duty"), (np.array([12.0, 24]), "one operating point")])
def test_no_deck_without_one_steady_state(vin, cause):
    with pytest.raises(BuckstopError, match=cause):
        stage_deck(replace(BASELINE, vin=vin), "")


def test_the_benchmark_times_the_same_circuit_in_both(ngspice, shared):
    result = measure(shared / "cases" / "baseline.cir", runs=1)
    assert result.solver_ripple == pytest.approx(result.ngspice_ripple, rel=0.01)


def test_the_benchmark_refuses_a_run_that_measured_nothing(ngspice, tmp_path):
    deck = tmp_path / "silent.cir"
    deck.write_text(stage_deck(BASELINE, "").replace("tran vpp", "tran other"), encoding="utf-8")
    with pytest.raises(RuntimeError, match="vpp"):
        measure(deck, runs=1)
