import ast
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.circuits import steady_state
from buckstop.circuits.stage import BuckStage
from buckstop.circuits.steady_state import solve, waveforms
from buckstop.errors import BuckstopError

DIODE = BuckStage(24, 5, 3, 500e3, 15e-6, 0.028, 220e-6, 0.04, 0.1, 0, 0, 0.39, blocks_reverse=True)
LOSSLESS = BuckStage(24, 6, 3, 500e3, 15e-6, 0, 220e-6, 0, 0, 0, 0, 0, blocks_reverse=False)
NUMBERS = [name for name in vars(DIODE) if name != "blocks_reverse"]
LOSSES = ["dcr", "esr", "high_side_resistance", "switch_drop", "low_side_resistance", "diode_drop"]


def decades(low, high):
    return st.floats(np.log10(low), np.log10(high)).map(lambda exponent: 10**exponent)


def zero_or(low, high):
    return st.just(0.0) | decades(low, high)


stages = st.builds(
    BuckStage,
    vin=decades(12, 100),
    vout=decades(0.8, 7),
    iout=decades(1e-4, 5),
    fsw=decades(1e5, 2e6),
    inductance=decades(3e-6, 3e-4),
    dcr=zero_or(1e-3, 0.2),
    capacitance=decades(1e-5, 3e-3),
    esr=zero_or(1e-3, 0.3),
    high_side_resistance=zero_or(0.01, 0.3),
    switch_drop=zero_or(0.1, 1.5),
    low_side_resistance=zero_or(0.01, 0.2),
    diode_drop=zero_or(0.2, 0.7),
    blocks_reverse=st.booleans(),
)


def mean(values, time):
    return np.trapezoid(values, time) / time[-1]


@pytest.mark.parametrize("capacitance", [220e-6, 1, 1e6])
def test_lossless_stage_matches_the_textbook_however_slow_its_filter(capacitance):
    state = solve(replace(LOSSLESS, capacitance=capacitance))
    ripple = 18 * 0.25 / (15e-6 * 500e3)
    assert state.regulates
    assert state.duty == pytest.approx(0.25, rel=1e-8)
    assert state.current_ripple == pytest.approx(ripple, rel=1e-4)
    assert state.current_rms == pytest.approx(np.sqrt(9 + ripple**2 / 12), rel=1e-5)
    assert state.capacitor_rms == pytest.approx(ripple / np.sqrt(12), rel=1e-4)
    assert state.output_ripple == pytest.approx(ripple / (8 * 500e3 * capacitance), rel=1e-4, abs=1e-14)


@pytest.mark.parametrize("iout", [0.1, 1e-3, 1e-7])
def test_lossless_discontinuous_stage_matches_the_textbook(iout):
    state = solve(replace(LOSSLESS, iout=iout, blocks_reverse=True))
    duty = np.sqrt(2 * 15e-6 * 500e3 * iout * 6 / (24 * 18))
    assert state.regulates and state.discontinuous
    assert (state.duty, state.freewheel) == pytest.approx((duty, 3 * duty), rel=1e-4)
    assert state.current_valley == state.start_current == 0


def test_forced_pwm_reverses_the_current_instead_of_stopping():
    state = solve(replace(LOSSLESS, iout=0.1))
    assert not state.discontinuous
    assert state.current_valley == pytest.approx(-0.2, rel=1e-3)


def test_results_are_smooth_through_critical_damping():
    # Powers of two make the middle corner exactly critical: L = 4 R² C.
    inductance = 2.0**-14 * np.array([1 - 1e-9, 1, 1 + 1e-9])
    state = solve(replace(LOSSLESS, inductance=inductance, capacitance=2.0**-18))
    assert state.regulates.all()
    for values in (state.output_ripple, state.current_ripple, state.capacitor_rms):
        assert values == pytest.approx(values[0], rel=1e-7)


def test_results_are_smooth_across_the_conduction_boundary():
    low, high = 0.1, 1.0
    for _ in range(3):
        loads = np.linspace(low, high, 1000)
        state = solve(replace(DIODE, iout=loads))
        assert state.regulates.all()
        first = np.argmin(state.discontinuous)
        assert first > 0 and not state.discontinuous[first:].any()
        low, high = loads[first - 1], loads[first]
    assert state.output_ripple == pytest.approx(state.output_ripple[0], rel=1e-4)


def test_regulation_ends_where_the_drops_use_up_the_input():
    needed = 5 + 3 * (0.1 + 0.028)
    state = solve(replace(DIODE, vin=np.array([1, 5, needed - 1e-3, needed + 1e-3, 24])))
    assert state.regulates.tolist() == [False, False, False, True, True]


def test_fields_broadcast_and_each_corner_is_solved_as_if_alone():
    vin, iout = np.array([4.0, 12, 24])[:, None, None], np.array([0.01, 3])[:, None]
    batch = solve(replace(DIODE, vin=vin, iout=iout, esr=np.array([0.04])))
    for row, column in np.ndindex(3, 2):
        alone = solve(replace(DIODE, vin=vin[row].item(), iout=iout[column].item()))
        for name, values in vars(batch).items():
            assert values.shape == (3, 2, 1) and getattr(alone, name).shape == ()
            assert values[row, column, 0] == pytest.approx(getattr(alone, name).item(), rel=1e-9)


def test_an_empty_batch_gives_empty_results():
    assert solve(replace(DIODE, vin=np.zeros((0, 3)))).duty.shape == (0, 3)


@given(stages)
def test_waveforms_repeat_and_balance_charge_and_energy(stage):
    wave = waveforms(stage, points=3000)
    time, current, output = wave.time, wave.inductor_current, wave.output_voltage
    assert time[-1] == pytest.approx(1 / stage.fsw)
    assert current[-1] == pytest.approx(current[0], abs=1e-6 * np.ptp(current))
    assert output[-1] == pytest.approx(output[0], abs=1e-4 * np.ptp(output))
    assert mean(output, time) == pytest.approx(stage.vout, rel=1e-6)
    assert mean(current, time) == pytest.approx(stage.iout, abs=1e-5 * current.max())
    state = solve(stage)
    spent = mean(output**2, time) * stage.iout / stage.vout
    spent += stage.dcr * state.current_rms**2 + stage.esr * state.capacitor_rms**2
    power = wave.switch_node * current
    assert mean(power, time) == pytest.approx(spent, abs=1e-5 * mean(np.abs(power), time))


@given(stages)
def test_extremes_and_rms_match_finely_sampled_waveforms(stage):
    state, wave = solve(stage), waveforms(stage, points=6000)
    current, output = wave.inductor_current, wave.output_voltage
    assert state.output_ripple == pytest.approx(np.ptp(output), rel=1e-3)
    assert state.output_ripple >= np.ptp(output) - 1e-13
    assert (state.current_valley, state.current_peak) == pytest.approx((current.min(), current.max()), abs=1e-5)
    assert state.current_rms**2 == pytest.approx(mean(current**2, wave.time), rel=1e-4)
    into_capacitor = current - output * stage.iout / stage.vout
    assert state.capacitor_rms**2 == pytest.approx(mean(into_capacitor**2, wave.time), rel=1e-4)


@pytest.mark.parametrize("blocks_reverse", [False, True])
@pytest.mark.parametrize("reach", [3, 12, 300])
def test_silly_values_give_finite_repeatable_results_and_no_warning(reach, blocks_reverse):
    random = np.random.default_rng(reach)
    values = {name: (getattr(DIODE, name) or 0.1) * 10 ** random.uniform(-reach, reach, 1000) for name in NUMBERS}
    for name in LOSSES:
        values[name] *= random.random(1000) < 0.7
    stage = BuckStage(**values, blocks_reverse=blocks_reverse)
    state, again = solve(stage), solve(stage)
    for name, result in vars(state).items():
        assert np.isfinite(result).all()
        assert np.array_equal(result, getattr(again, name))
    assert ((state.duty >= 0) & (state.duty <= 1)).all()


@pytest.mark.parametrize(("iout", "edges"), [(3, 1), (0.1, 2)])
def test_waveforms_hold_both_sides_of_each_switching_instant(iout, edges):
    stage = replace(DIODE, iout=iout)
    state, wave = solve(stage), waveforms(stage)
    assert {len(values) for values in vars(wave).values()} == {200}
    assert (np.diff(wave.time) >= 0).all()
    at = np.flatnonzero(np.diff(wave.time) == 0)
    assert wave.time[at] * stage.fsw == pytest.approx(np.cumsum([state.duty, state.freewheel])[:edges])
    assert wave.switch_node[at[0] : at[0] + 2] == pytest.approx([24 - 0.1 * state.current_peak, -0.39])


@pytest.mark.parametrize(
    ("change", "points", "cause"),
    [({"vin": 4}, 200, "No duty"), ({"vin": np.array([12.0, 24])}, 200, "one operating point"), ({}, 3, "at least 4")],
)
def test_waveforms_refuse_what_they_cannot_draw(change, points, cause):
    with pytest.raises(BuckstopError, match=cause):
        waveforms(replace(DIODE, **change), points)


def test_the_solver_borrows_nothing_from_the_calculators():
    tree = ast.parse(Path(steady_state.__file__).read_text(encoding="utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    ours = {line.split()[1] for line in imports if "buckstop" in line or line.startswith("from .")}
    assert ours == {"buckstop.circuits.stage", "buckstop.errors"}
