"""The exact periodic steady state of a switched stage, as a cross-check that shares no formula with the calculators.

Between switching instants the circuit is linear in x = (inductor current, capacitor voltage), so a matrix exponential
carries x across each interval. One linear solve finds the x that repeats, and Newton's method finds the timing.
Left out: the control loop, ESL, switching edges, and the ringing of the switch node in DCM.

Arrays end in the axes (interval, sample, corner). A vector has one axis of 2 before those, and a matrix has two.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.stage import Array, BoostStage, PowerStage
from buckstop.errors import BuckstopError

Mask = NDArray[np.bool_]

_IDENTITY = np.eye(2).reshape(2, 2, 1, 1, 1)
_CURRENT = _IDENTITY[0]
_TINY = 1e-100  # stands in for a zero rate, so that critical damping needs no formula of its own
_PROBE = 1e-6  # relative step of the finite differences
_TOLERANCE = 1e-6  # relative; Newton still takes its last step, so the error left is far smaller
_MAX_ITERATIONS = 30
_LEAST_RESISTANCE = 1e-9  # of the load's; a lossless inductor across the input has no state of rest
_LEAST_DUTY = 1e-3


@dataclass(frozen=True)
class SteadyState:
    """Arrays of the stage's broadcast shape. Where `regulates` is False the others are finite but meaningless."""

    duty: Array
    freewheel: Array  # the share of the period in which the rectifier conducts
    discontinuous: Mask
    regulates: Mask
    current_peak: Array
    current_valley: Array
    current_ripple: Array
    current_rms: Array
    output_ripple: Array  # peak to peak, at the load
    capacitor_rms: Array
    start_current: Array  # in the inductor at switch-on
    start_voltage: Array  # on the capacitance, behind its ESR, at switch-on


@dataclass(frozen=True)
class Waveforms:
    """One period from switch-on. A switching instant appears twice, so that the switch node's edges are upright."""

    time: Array
    switch_node: Array
    inductor_current: Array
    output_voltage: Array


def _dot(row: Array, vector: Array) -> Array:
    product: Array = row[0] * vector[0] + row[1] * vector[1]
    return product


def _apply(matrix: Array, vector: Array) -> Array:
    product: Array = matrix[:, 0] * vector[0] + matrix[:, 1] * vector[1]
    return product


def _inverse(matrix: Array) -> Array:
    """Unlike np.linalg, lets one singular corner become NaN without failing the batch."""
    (a, b), (c, d) = matrix
    inverse: Array = np.array([[d, -b], [-c, a]]) / (a * d - b * c)
    return inverse


class _Intervals:
    """The circuits of one period, in order, for any topology: dx/dt = matrix x + drive, and vout = output . x."""

    def __init__(self, matrix: Array, drive: Array, output: Array) -> None:
        self.matrix, self.output = matrix, output
        inverse = _inverse(matrix)
        self.rest = -_apply(inverse, drive)  # where x would settle if the interval never ended
        self.rest_output = _dot(output, self.rest)
        self.area_per_change = _dot(output, inverse)

        (a, b), (c, d) = matrix
        centre, discriminant = (a + d) / 2, ((a - d) / 2) ** 2 + b * c
        self.rings = discriminant < 0
        self.frequency = np.maximum(np.sqrt(np.maximum(-discriminant, 0)), _TINY)
        self.gap = np.maximum(2 * np.sqrt(np.maximum(discriminant, 0)), _TINY)  # between real eigenvalues
        # The slow eigenvalue comes from the product of the two, as their difference would cancel.
        self.decay = np.where(self.rings, centre, (a * d - b * c) / (centre - self.gap / 2))
        self.shifted = matrix - self.decay * _IDENTITY

    def exponential_terms(self, time: Array) -> tuple[Array, Array]:
        """p and q in exp(matrix t) - I = p I + q shifted. Leaving out I keeps the digits of slow circuits."""
        fall, angle = np.expm1(self.decay * time), self.frequency * time
        spread = np.where(self.rings, np.sin(angle) / self.frequency, -np.expm1(-self.gap * time) / self.gap)
        return fall - 2 * (1 + fall) * np.sin(angle / 2) ** 2, (1 + fall) * spread

    def states(self, starts: Array, time: Array) -> Array:
        """x at `time` into each interval."""
        p, q = self.exponential_terms(time)
        offset = starts - self.rest
        return starts + p * offset + q * _apply(self.shifted, offset)

    def periodic(self, durations: Array, from_zero: Mask | bool) -> tuple[Array, Array]:
        """x at the start of each interval, and the mean output. `from_zero` pins the first current at zero."""
        p, q = self.exponential_terms(durations)
        steps = p * _IDENTITY + q * self.shifted
        # Compose the intervals: over a period x changes by gain x + shift, which must be nothing.
        gain, shift = steps[:, :, 0], -_apply(steps[:, :, 0], self.rest[:, 0])
        for k in range(1, len(durations)):
            step = steps[:, :, k]
            shift = shift + _apply(step, shift - self.rest[:, k])
            gain = gain + step + step[:, :1] * gain[0] + step[:, 1:] * gain[1]
        pinned = np.array([np.zeros_like(shift[1]), -shift[1] / gain[1, 1]])
        state = pinned if from_zero is True else np.where(from_zero, pinned, -_apply(_inverse(gain), shift))

        starts, changes = np.empty((2, 2, *durations.shape))
        for k in range(len(durations)):
            starts[:, k] = state
            changes[:, k] = _apply(steps[:, :, k], state - self.rest[:, k])
            state = state + changes[:, k]
        areas = self.rest_output * durations + _dot(self.area_per_change, changes)
        return starts, areas.sum(axis=0) / durations.sum(axis=0)

    def extremes(self, row: Array, starts: Array, durations: Array) -> tuple[Array, Array]:
        """The least and greatest of row . x in each interval, from its ends and the zeros of its slope."""
        velocity = _apply(self.matrix, starts - self.rest)
        slope, bend = _dot(row, velocity), _dot(row, _apply(self.shifted, velocity))
        angle = np.arctan(-self.frequency * slope / bend) % np.pi
        first = np.where(self.rings, angle / self.frequency, -np.log1p(self.gap * slope / bend) / self.gap)
        # Ringing decays, so only its first two turns can be extremes. fmax discards a turn that does not exist.
        turns = np.concatenate([np.zeros_like(first), first, first + np.pi / self.frequency, durations], axis=1)
        values = _dot(row, self.states(starts, np.minimum(np.fmax(turns, 0), durations)))
        return values.min(axis=1), values.max(axis=1)


def _newton(residuals: Callable[[Array], Array], guess: Array) -> Array:
    """Finds one or two shares of the period, shaped (unknown, corner), that bring as many residuals to zero."""
    shares, count = guess, len(guess)
    probes = 1 - _PROBE * np.eye(count, count + 1, 1)[:, :, None]
    moving = np.ones(guess.shape[1], dtype=bool)
    for _ in range(_MAX_ITERATIONS):
        values = residuals(shares[:, None] * probes)
        error, jacobian = values[:, 0], (values[:, :1] - values[:, 1:]) / _PROBE
        step = error / jacobian[0] if count == 1 else _apply(_inverse(jacobian), error)
        # Steps are relative and bounded, which keeps every share positive.
        stepped = np.minimum(shares * np.minimum(np.maximum(1 - step, 0.25), 4), 1)
        moved = (np.abs(stepped - shares) > _TOLERANCE * shares).any(axis=0)
        # A settled corner is left alone, so that its result does not depend on the rest of the batch.
        shares = np.where(moving, stepped, shares)
        moving &= moved
        if not moving.any():
            break
    return shares


@cache
def _quadrature() -> tuple[Array, Array]:
    """Gauss points on [0, 1] for RMS values: good to 1e-6 while an interval spans under ten time constants."""
    nodes, weights = np.polynomial.legendre.leggauss(10)
    return (nodes[:, None] + 1) / 2, weights[:, None] / 2


def _flatten(stage: PowerStage) -> tuple[PowerStage, tuple[int, ...]]:
    """The stage with one value a corner in every field, and the shape that it had."""
    values = {field.name: getattr(stage, field.name) for field in fields(stage) if field.name != "blocks_reverse"}
    shape = np.broadcast(*values.values()).shape
    flat = {name: np.full(shape, value, dtype=np.float64).ravel() for name, value in values.items()}
    return type(stage)(**flat, blocks_reverse=stage.blocks_reverse), shape


def _paths(stage: PowerStage) -> list[tuple[Array | float, Array | float]]:
    """The source and the switch's resistance in the inductor's loop, when on and when freewheeling."""
    on = stage.vin - stage.switch_drop
    if isinstance(stage, BoostStage):
        return [(on, stage.low_side_resistance), (stage.vin - stage.diode_drop, stage.high_side_resistance)]
    return [(on, stage.high_side_resistance), (-stage.diode_drop, stage.low_side_resistance)]


def _circuits(stage: PowerStage) -> Array:
    """Rows of (matrix, drive, output) for the intervals on, freewheeling and idle."""
    load = stage.iout / stage.vout
    divider = 1 / (1 + stage.esr * load)
    circuits = np.zeros((4, 2, 3, 1, np.size(load)))
    matrix, drive, output = circuits[:2], circuits[2], circuits[3]
    for k, (source, resistance) in enumerate(_paths(stage)):
        matrix[0, 0, k] = -(resistance + stage.dcr + divider * stage.esr) / stage.inductance
        drive[0, k] = source / stage.inductance
    matrix[0, 1, :2] = -divider / stage.inductance
    matrix[1, 0, :2] = divider / stage.capacitance
    matrix[1, 1] = -divider * load / stage.capacitance
    # The idle current is zero and stays so at any decay rate; this one keeps the matrix invertible.
    matrix[0, 0, 2] = matrix[1, 1, 2]
    output[0], output[1] = divider * stage.esr, divider
    if isinstance(stage, BoostStage):
        # While the switch is on, the inductor and the output do not meet.
        matrix[0, 0, 0] = (
            -np.maximum(stage.low_side_resistance + stage.dcr, _LEAST_RESISTANCE / load) / stage.inductance
        )
        matrix[0, 1, 0] = matrix[1, 0, 0] = output[0, 0] = 0
    return circuits


def _intervals(circuits: Array) -> _Intervals:
    return _Intervals(circuits[:2], circuits[2], circuits[3])


def _with_idle(shares: Array) -> Array:
    return np.array([shares[0], shares[1], np.maximum(1 - shares[0] - shares[1], 0)])


def _timing(stage: PowerStage, circuits: Array) -> tuple[Array, Mask]:
    """The shares of the period spent on, freewheeling and idle, and which corners are discontinuous."""
    period, vout, iout = np.asarray(1 / stage.fsw), np.asarray(stage.vout), np.asarray(stage.iout)
    continuous, steps_up = _intervals(circuits[:, :, :2]), isinstance(stage, BoostStage)

    def continuous_error(duty: Array) -> Array:
        _, mean = continuous.periodic(np.array([duty[0], 1 - duty[0]]) * period, from_zero=False)
        # A lossy boost has a second, collapsed solution. Its inverse gain is convex, so Newton stops at the first.
        return np.array([1 - vout / mean if steps_up else mean - vout])

    lossless = np.maximum(1 - stage.vin / (vout + stage.diode_drop), _LEAST_DUTY) if steps_up else vout / stage.vin
    duty = _newton(continuous_error, np.minimum(lossless, 1)[None])[0]
    shares = np.array([duty, 1 - duty, np.zeros_like(duty)])
    if not stage.blocks_reverse:
        return shares, np.zeros(duty.shape, dtype=bool)

    durations = shares[:2, None] * period
    starts, _ = continuous.periodic(durations, from_zero=False)
    lowest = continuous.extremes(_CURRENT, starts, durations)[0][1]
    stops = (lowest < 0) & (duty < 1)
    if stops.any():
        stopping = _intervals(circuits[..., stops])

        def discontinuous_error(conducting: Array) -> Array:
            starts, mean = stopping.periodic(_with_idle(conducting) * period[stops], from_zero=True)
            return np.array([mean - vout[stops], starts[0, 2]])

        # A starting guess: shrink the continuous pulse until it carries about the load's charge.
        carried = iout / (1 - duty) if steps_up else iout
        guess = shares[:2] * np.sqrt(carried / (carried - lowest))
        shares[:, stops] = _with_idle(_newton(discontinuous_error, guess[:, stops]))
    return shares, stops


def _cycle(stage: PowerStage) -> tuple[_Intervals, Array, Mask]:
    circuits = _circuits(stage)
    shares, discontinuous = _timing(stage, circuits)
    return _intervals(circuits), shares[:, None], discontinuous


def solve(stage: PowerStage) -> SteadyState:
    """The steady state of every corner, at the duty that makes the mean output `stage.vout`."""
    stage, shape = _flatten(stage)
    # A hopeless corner may overflow; it then fails the checks below, which NaN cannot pass.
    with np.errstate(all="ignore"):
        intervals, shares, discontinuous = _cycle(stage)
        durations = shares / stage.fsw
        starts, mean = intervals.periodic(durations, discontinuous)
        lows, highs = intervals.extremes(_CURRENT, starts, durations)
        troughs, crests = intervals.extremes(intervals.output, starts, durations)
        peak, valley = highs.max(axis=0), lows.min(axis=0)
        noise = _TOLERANCE * peak
        valley = np.where(discontinuous & (valley > -noise), 0, valley)

        nodes, weights = _quadrature()
        samples, weights = intervals.states(starts, nodes * durations), weights * shares
        capacitor_current = stage.capacitance * _dot(intervals.matrix[1], samples)
        values = {
            "duty": shares[0, 0],
            "freewheel": shares[1, 0],
            "current_peak": peak,
            "current_valley": valley,
            "current_ripple": peak - valley,
            "current_rms": np.sqrt((weights * samples[0] ** 2).sum(axis=(0, 1))),
            "output_ripple": crests.max(axis=0) - troughs.min(axis=0),
            "capacitor_rms": np.sqrt((weights * capacitor_current**2).sum(axis=(0, 1))),
            "start_current": starts[0, 0, 0],
            "start_voltage": starts[1, 0, 0],
        }
        table = np.array(list(values.values()))
        finite = np.isfinite(table)
        regulates = (
            finite.all(axis=0)
            & (np.abs(mean[0] / stage.vout - 1) < _TOLERANCE)
            & (shares.sum(axis=(0, 1)) < 1 + _TOLERANCE)
            & (~discontinuous | ((np.abs(starts[0, 2, 0]) < noise) & (lows[1] > -noise)))
        )
    return SteadyState(
        discontinuous=discontinuous.reshape(shape),
        regulates=regulates.reshape(shape),
        **{name: row.reshape(shape) for name, row in zip(values, np.where(finite, table, 0), strict=True)},
    )


def solve_single(stage: PowerStage) -> SteadyState:
    """As `solve`, for callers that need exactly one corner, and need it to regulate."""
    state = solve(stage)
    if state.duty.size != 1:
        raise BuckstopError(f"Expected one operating point, not {state.duty.size} corners.")
    if not state.regulates.item():
        raise BuckstopError("No duty cycle was found at which this stage holds its output voltage.")
    return state


def _switch_node(stage: PowerStage, current: Array, output: Array) -> tuple[Array, Array, Array]:
    """When on, freewheeling and idle."""
    high, low = stage.high_side_resistance * current, stage.low_side_resistance * current
    if isinstance(stage, BoostStage):
        return stage.switch_drop + low, output + stage.diode_drop + high, np.full_like(current, stage.vin)
    return stage.vin - stage.switch_drop - high, -stage.diode_drop - low, output


def waveforms(stage: PowerStage, points: int = 200) -> Waveforms:
    """One period of a scalar stage in `points` samples. Each interval gets an equal number, however brief."""
    solve_single(stage)
    stage, _ = _flatten(stage)
    with np.errstate(all="ignore"):
        intervals, shares, discontinuous = _cycle(stage)
        durations, count = shares / stage.fsw, 3 if discontinuous.item() else 2
        if points < 2 * count:
            raise BuckstopError(f"These waveforms need at least {2 * count} points, not {points}.")
        starts, _ = intervals.periodic(durations, discontinuous)
        pieces, began = [], 0.0
        for k in range(count):
            time = np.linspace(0, durations[k].item(), (points + k) // count)[:, None]
            states = intervals.states(starts, time)
            current, output = states[0, k], _dot(intervals.output, states)[k]
            switch_node = _switch_node(stage, current, output)[k]
            pieces.append(np.hstack([began + time, switch_node, current * (k < 2), output]))
            began += durations[k].item()
    return Waveforms(*np.vstack(pieces).T)
