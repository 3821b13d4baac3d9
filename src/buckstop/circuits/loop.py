"""Small-signal loop gain of a buck or a boost in continuous conduction, and its margins, for many corners at once.

Left out: discontinuous conduction, the modulator's delay, and the spread of a regulator's own gains, which makers
give only as typical values.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.calculators.compensation import boost_ramp_conductance

Array = NDArray[np.float64]
Number = Array | float
Complex = NDArray[np.inexact[Any]]

_LOWEST_FREQUENCY = 10.0
_POINTS = 120
# A current loop with no damping is its own finding; this floor only keeps the response finite.
_LEAST_DAMPING = 0.005


@dataclass(frozen=True, slots=True)
class Response:
    """The last dimension of `gain` (dB) and `phase` (degrees) runs over `frequency`."""

    frequency: Array
    gain: Array
    phase: Array


@dataclass(frozen=True, slots=True)
class Margins:
    crossover: Array
    phase_margin: Array
    gain_margin: Array


@dataclass(frozen=True, slots=True)
class Plant:
    """The output filter and the feedback divider."""

    inductance: Number
    capacitance: Number
    esr: Number
    load: Number
    r_top: Number
    r_bottom: Number
    feedforward: Number = 0.0


@dataclass(frozen=True, slots=True)
class OpAmp:
    """An inverting amplifier: Type II, or Type III with a branch across the divider's upper resistor."""

    gain_db: Number
    bandwidth: Number
    r_comp: Number
    c_comp: Number
    c_parallel: Number = 0.0
    r_feedforward: Number = 0.0
    c_feedforward: Number = 0.0


def frequencies(highest: float) -> Array:
    return np.geomspace(_LOWEST_FREQUENCY, highest, _POINTS)


def voltage_mode(
    frequency: Array,
    plant: Plant,
    *,
    dcr: Number,
    modulator_gain: float,
    integrator: float,
    zeros: Sequence[float],
    poles: Sequence[float],
) -> Response:
    """Voltage mode with input feed-forward, and fixed compensation given by its corner frequencies."""
    s = 2j * np.pi * frequency
    return _cascade(
        frequency,
        modulator_gain * integrator / (1j * frequency),
        *(1 + 1j * frequency / zero for zero in zeros),
        *(1 / (1 + 1j * frequency / pole) for pole in poles),
        _divider(s, plant),
        _filter(s, plant, dcr),
    )


def op_amp_voltage_mode(
    frequency: Array, plant: Plant, amplifier: OpAmp, *, dcr: Number, modulator_gain: Number
) -> Response:
    """Voltage mode with input feed-forward, and a network around an operational amplifier."""
    s = 2j * np.pi * frequency
    return _cascade(frequency, *_inverting(s, plant, amplifier), _each(modulator_gain) * _filter(s, plant, dcr))


def emulated_current_mode(
    frequency: Array, plant: Plant, amplifier: OpAmp, *, fsw: Number, damping: Number, gm_power: Number
) -> Response:
    """A sampled valley plus an emulated ramp. It acts as peak current mode with a damping that no input changes."""
    s = 2j * np.pi * frequency
    return _cascade(frequency, *_inverting(s, plant, amplifier), *_current_loop(s, plant, fsw, damping, gm_power))


def current_mode(
    frequency: Array,
    plant: Plant,
    *,
    fsw: Number,
    damping: Number,
    gm_power: Number,
    gm_ea: Number,
    r_comp: Number,
    c_comp: Number,
    c_parallel: Number = 0.0,
    amplifier_gain: Number = np.inf,
    amplifier_bandwidth: Number = np.inf,
) -> Response:
    """Peak current mode (Ridley's model) with a transconductance amplifier and a Type II network."""
    s = 2j * np.pi * frequency
    return _cascade(
        frequency,
        _type_two(s, gm_ea, r_comp, c_comp, c_parallel, amplifier_gain, amplifier_bandwidth),
        _divider(s, plant),
        *_current_loop(s, plant, fsw, damping, gm_power),
    )


def boost_current_mode(
    frequency: Array,
    plant: Plant,
    *,
    duty: Number,
    fsw: Number,
    damping: Number,
    gm_power: Number,
    gm_ea: Number,
    r_comp: Number,
    c_comp: Number,
    c_parallel: Number = 0.0,
    amplifier_gain: Number = np.inf,
    amplifier_bandwidth: Number = np.inf,
    sampled_share: Number = 1.0,
) -> Response:
    """The same for a boost, with its right-half-plane zero.

    The current loop and the output pole are not taken apart, since a steep ramp couples them as in voltage mode.
    `sampled_share` is the part of the period that the current loop waits: all of it, or only a constant off-time.
    """
    s = 2j * np.pi * frequency
    off, damped = 1 - _each(duty), np.maximum(_each(damping), _LEAST_DAMPING)
    load, inductance, period = _each(plant.load), _each(plant.inductance), 1 / _each(fsw)
    zero = 1 - s * inductance / (load * off**2)
    current_loop = 1 / (1 + s * period * damped + (s * period * _each(sampled_share) / np.pi) ** 2)
    ramp = boost_ramp_conductance(1 - off, damped, inductance, 1 / period)
    return _cascade(
        frequency,
        _type_two(s, gm_ea, r_comp, c_comp, c_parallel, amplifier_gain, amplifier_bandwidth),
        _divider(s, plant),
        zero,
        current_loop,
        _each(gm_power) * off / (_output_admittance(s, plant) + (1 / load + ramp * zero * current_loop)),
    )


def margins(response: Response) -> Margins:
    """The highest crossover, the least phase margin of any crossing, and the gain nearest 0 dB at -180°.

    A curve that never crosses is read at its last point, which understates the margin.
    """
    shape = response.gain.shape[:-1]
    gain = response.gain.reshape(-1, len(response.frequency))
    lead = response.phase.reshape(gain.shape) + 180
    log_frequency = np.broadcast_to(np.log(response.frequency), gain.shape)
    phase_margin = _least_at_zero(gain, lead)
    crossover = np.exp(-_least_at_zero(gain, -log_frequency))
    gain_margin = _least_at_zero(lead, gain, absolute=True) * np.where(phase_margin > 0, 1, -1)
    return Margins(crossover.reshape(shape), phase_margin.reshape(shape), gain_margin.reshape(shape))


def _least_at_zero(curve: Array, other: Array, absolute: bool = False) -> Array:
    """For each row, the least value of `other` at the points where `curve` crosses zero."""
    positive = curve > 0
    rows, before = np.nonzero(positive[:, :-1] != positive[:, 1:])
    step = curve[rows, before] / (curve[rows, before] - curve[rows, before + 1])
    crossings = other[rows, before] * (1 - step) + other[rows, before + 1] * step
    least = np.full(len(curve), np.inf)
    np.minimum.at(least, rows, np.abs(crossings) if absolute else crossings)
    return np.where(np.isinf(least), np.abs(other[:, -1]) if absolute else other[:, -1], least)


def _cascade(frequency: Array, *factors: Complex) -> Response:
    # No factor turns by more than 180°, so summing their angles needs no unwrapping.
    gain = sum(10 * np.log10(factor.real**2 + factor.imag**2) for factor in factors)
    phase = sum(np.angle(factor, deg=True) for factor in factors)
    return Response(frequency, np.asarray(gain), np.asarray(phase))


def _type_two(
    s: Complex, gm_ea: Number, r_comp: Number, c_comp: Number, c_parallel: Number, gain: Number, bandwidth: Number
) -> Complex:
    gm = _each(gm_ea)
    shunt = _each(c_parallel) + gm / (2 * np.pi * _each(bandwidth))
    return np.asarray(gm / (gm / _each(gain) + s * shunt + 1 / (_each(r_comp) + 1 / (s * _each(c_comp)))))


def _inverting(s: Complex, plant: Plant, amplifier: OpAmp) -> tuple[Complex, Complex, Complex]:
    """The impedance from COMP to FB, the admittance from the output to FB, and what finite gain takes away."""
    series = _each(amplifier.r_comp) + 1 / (s * _each(amplifier.c_comp))
    feedback = 1 / (1 / series + s * _each(amplifier.c_parallel))
    lead = s * _each(amplifier.c_feedforward)
    upper = 1 / _each(plant.r_top) + lead / (1 + lead * _each(amplifier.r_feedforward))
    inverse_gain = 10 ** (-_each(amplifier.gain_db) / 20) + s / (2 * np.pi * _each(amplifier.bandwidth))
    return feedback, upper, 1 / (1 + inverse_gain * (1 + feedback * (upper + 1 / _each(plant.r_bottom))))


def _current_loop(s: Complex, plant: Plant, fsw: Number, damping: Number, gm_power: Number) -> tuple[Complex, Complex]:
    damped, sampled = np.maximum(_each(damping), _LEAST_DAMPING), s / (np.pi * _each(fsw))
    return (
        1 / (1 + sampled * np.pi * damped + sampled**2),
        _each(gm_power) / (_output_admittance(s, plant) + damped / _each(plant.inductance * fsw)),
    )


def _filter(s: Complex, plant: Plant, dcr: Number) -> Complex:
    output = 1 / _output_admittance(s, plant)
    return np.asarray(output / (output + _each(dcr) + s * _each(plant.inductance)))


def _output_admittance(s: Complex, plant: Plant) -> Complex:
    return np.asarray(1 / _each(plant.load) + 1 / (_each(plant.esr) + 1 / (s * _each(plant.capacitance))))


def _divider(s: Complex, plant: Plant) -> Complex:
    top = 1 / (1 / _each(plant.r_top) + s * _each(plant.feedforward))
    return np.asarray(_each(plant.r_bottom) / (_each(plant.r_bottom) + top))


def _each(value: Number) -> Array:
    """A corner's value, with room for the frequency dimension."""
    return np.asarray(value, dtype=np.float64)[..., np.newaxis]
