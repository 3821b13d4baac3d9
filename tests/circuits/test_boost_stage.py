from dataclasses import replace

import numpy as np
import pytest
from decks import ABSENT, CAPACITORS, expected, from_cold, simulated

from buckstop.circuits.spice_deck import stage_deck
from buckstop.circuits.stage import BoostStage
from buckstop.circuits.steady_state import solve, waveforms

SWITCHES = [
    {"low_side_resistance": (0.03, 0.2), "diode_drop": (0.3, 0.6)},
    {"low_side_resistance": (0.01, 0.08), "high_side_resistance": (0.01, 0.1)},
    {"switch_drop": (0.2, 0.6), "diode_drop": (0.3, 0.6)},
]
COMMON = {"vin": (3, 24), "fsw": (1e5, 2e6), "dcr": (0.005, 0.08)}
LOSSLESS = BoostStage(5, 12, 1, 1e6, 10e-6, 0, 100e-6, 0, 0, 0, 0, 0, blocks_reverse=False)
SMALL = BoostStage(5, 12, 1, 5e5, 6.8e-6, 0.05, 4.7e-6, 0.005, 0, 0, 0.1, 0.45, blocks_reverse=True)


def random_stage(seed):
    """Cycles through the switches and capacitors. Odd seeds are at light load, and a few of those in forced PWM."""
    random = np.random.default_rng(seed)
    ranges = COMMON | SWITCHES[seed % 3] | CAPACITORS[seed // 3 % 3]
    values = ABSENT | {name: float(np.exp(random.uniform(*np.log(span)))) for name, span in ranges.items()}
    duty, drawn = random.uniform(0.1, 0.85), random.uniform(0.3, 3)
    ripple = drawn * random.uniform(0.15, 0.8)
    if seed % 2:
        drawn = ripple * 10 ** random.uniform(-2.5, -0.4)
    sized = {"vout": values["vin"] / (1 - duty), "iout": drawn * (1 - duty)}
    inductance = values["vin"] * duty / (ripple * values["fsw"])
    return BoostStage(**values, **sized, inductance=inductance, blocks_reverse=seed % 12 not in (1, 4))


RANDOM = [random_stage(seed) for seed in range(40)]


@pytest.fixture
def simulate(ngspice, tmp_path):
    return lambda deck: simulated(ngspice, tmp_path, deck)


def test_the_random_stages_cover_both_modes_and_reverse_current():
    states = [solve(stage) for stage in RANDOM]
    assert 12 <= sum(state.discontinuous for state in states) <= len(RANDOM) - 12
    assert any(state.current_valley < 0 for state in states)


@pytest.mark.parametrize("stage", [*RANDOM, LOSSLESS])
def test_solver_is_within_one_percent_of_ngspice(simulate, stage):
    assert simulate(stage_deck(stage, "random stage")) == expected(stage)


@pytest.mark.parametrize("stage", [SMALL, replace(SMALL, iout=0.1, capacitance=1e-6)], ids=["CCM", "DCM"])
def test_a_cold_start_settles_to_the_same_state(simulate, stage):
    assert simulate(from_cold(stage_deck(stage, "cold"), cycles=600)) == expected(stage)


def test_a_lossless_stage_has_the_textbook_figures():
    state, duty = solve(LOSSLESS), 1 - 5 / 12
    figures = (state.duty, state.current_ripple, state.output_ripple)
    assert figures == pytest.approx((duty, 5 * duty / 10, duty / 100), rel=1e-3)


def test_a_lossy_stage_takes_the_lower_of_its_two_duties_until_it_collapses():
    # With a resistance r in the inductor, vin = vout x + iout r / x, where x = 1 - duty.
    vin = np.array([6, 5, 4.91, 4.88, 13])
    state = solve(replace(LOSSLESS, vin=vin, dcr=0.5))
    assert state.regulates.tolist() == [True, True, True, False, False]
    assert 1 - state.duty[:3] == pytest.approx((vin[:3] + np.sqrt(vin[:3] ** 2 - 24)) / 24, rel=5e-3)


def test_the_switch_node_is_low_then_above_the_output_then_at_the_input():
    node = waveforms(replace(SMALL, iout=0.05), points=30).switch_node
    assert (node[5], node[15], node[25]) == pytest.approx((0, 12.45, 5), abs=0.06)
