"""What an engineer reads off a simulated trace: level, ripple and overshoot in time; margins in frequency."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.loop import Response, margins
from buckstop.circuits.stage import Array

_TAIL_SHARES = (0.1, 0.25, 0.5, 1.0)
# A ramp's two halves differ by half its span. Drift below the share of the mean is no matter, whatever the ripple.
_DRIFT_OF_RIPPLE, _DRIFT_OF_MEAN = 0.25, 5e-4
_LEVEL_RIPPLE = 0.2  # of the mean; a trace with more is a pulse train, and has no overshoot
_FLAT = 0.05  # dB
_HALF_POWER = 10 * np.log10(2)


@dataclass(frozen=True, slots=True)
class Transient:
    """`mean` and `ripple` are over `window`; the others over all the trace. `overshoot` is a share of the mean."""

    window: tuple[float, float]
    mean: float
    ripple: float
    peak: float
    trough: float
    overshoot: float | None
    is_settled: bool


@dataclass(frozen=True, slots=True)
class Sweep:
    """A figure that the sweep does not reach is None. `is_inverted`: the trace held the feedback's minus sign."""

    response: Response
    is_inverted: bool
    bandwidth: float | None
    crossover: float | None
    phase_margin: float | None
    gain_margin: float | None


def measure_transient(time: Array, values: Array, is_windowed: bool = False) -> Transient:
    """With `is_windowed`, the caller has chosen the span, and all of it counts."""
    periods = _last_periods(time, values, (1.0,) if is_windowed else _TAIL_SHARES)
    share = 1.0 if is_windowed else _TAIL_SHARES[0]
    marks = periods if len(periods) else np.linspace(time[-1] - share * (time[-1] - time[0]), time[-1], 3)
    start, end = (float(at) for at in (time if is_windowed else marks)[[0, -1]])
    inside, middle = between(time, values, start, end), marks[len(marks) // 2]
    mean, ripple = _mean(*inside), float(np.ptp(inside[1]))
    earlier, later = (_mean(*between(*inside, *half)) for half in ((marks[0], middle), (middle, marks[-1])))
    # A single period has no halves to compare.
    is_settled = len(marks) == 2 or abs(earlier - later) <= max(_DRIFT_OF_RIPPLE * ripple, _DRIFT_OF_MEAN * abs(mean))
    peak, trough = float(values.max()), float(values.min())
    is_level = is_settled and ripple < _LEVEL_RIPPLE * abs(mean)
    overshoot = max((peak if mean > 0 else trough) / mean - 1, 0) if is_level else None
    return Transient((start, end), mean, ripple, peak, trough, overshoot, is_settled)


def between(time: Array, values: Array, start: float, end: float) -> tuple[Array, Array]:
    inside = (time > start) & (time < end)
    first, last = np.interp([start, end], time, values)
    return np.r_[start, time[inside], end], np.r_[first, values[inside], last]


def _mean(time: Array, values: Array) -> float:
    """Weighted by time, since a simulator crowds its points at the edges."""
    span = time[-1] - time[0]
    return float(np.trapezoid(values, time) / span if span else values[0])


def _last_periods(time: Array, values: Array, shares: Sequence[float]) -> Array:
    """Where periods begin, in the first of these shares of the run's end to hold two. Empty if nothing repeats."""
    end, span = float(time[-1]), float(time[-1] - time[0])
    for share in shares:
        rises = _rises(*between(time, values, end - share * span, end))
        gaps = np.diff(rises)
        if len(gaps) >= (1 if share == 1 else 2) and end - rises[-1] < 1.1 * gaps.max():
            return rises
    return np.empty(0)


def _rises(time: Array, values: Array) -> Array:
    """When the trace reaches the top third of its span, coming from the bottom third."""
    low, high = values.min() + np.ptp(values) * np.array([1 / 3, 2 / 3])
    outside = np.flatnonzero((values < low) | (values > high))
    is_high = values[outside] > high
    after = outside[1:][is_high[1:] & ~is_high[:-1]]
    share = (high - values[after - 1]) / (values[after] - values[after - 1])
    rises: Array = time[after - 1] + share * (time[after] - time[after - 1])
    return rises


def measure_sweep(frequency: Array, values: NDArray[np.inexact[Any]]) -> Sweep:
    """A loop gain starts near 0° if flat and -90° if it integrates. One that starts 180° from there is inverted."""
    gain = 20 * np.log10(np.maximum(np.abs(values), 1e-30))
    phase = np.degrees(np.unwrap(np.angle(values)))
    slope = (gain[1] - gain[0]) / np.log10(frequency[1] / frequency[0])
    half_turns = round((phase[0] - np.clip(4.5 * slope, -180, 90)) / 180)
    response = Response(frequency, gain, phase - 180 * half_turns)
    fallen = np.flatnonzero(gain < gain[0] - _HALF_POWER)
    bandwidth = None
    if len(fallen) and abs(slope) < 2:
        ends = [fallen[0], fallen[0] - 1]
        bandwidth = float(np.exp(np.interp(gain[0] - _HALF_POWER, gain[ends], np.log(frequency[ends]))))
    if gain.max() < _FLAT or gain[-1] > 0:
        return Sweep(response, half_turns % 2 == 1, bandwidth, None, None, None)
    found = margins(response)
    turns = response.phase.min() < -180 < response.phase.max()
    crossing = (float(found.crossover), float(found.phase_margin), float(found.gain_margin) if turns else None)
    return Sweep(response, half_turns % 2 == 1, bandwidth, *crossing)
