"""SPICE decks of a switching stage inside its control loop: a load step, and the loop gain at one frequency."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil, pi

import numpy as np
from numpy.typing import NDArray

from buckstop.circuits.control_models import Amplifier, Cycle, Modulator
from buckstop.circuits.spice_deck import plain_values, power_path, title_line
from buckstop.circuits.stage import Array, PowerStage
from buckstop.circuits.steady_state import solve_single

_STEPS_A_PERIOD = 40
# How long a load is held, in periods of the crossover frequency. With 10° of phase margin, ringing falls a
# hundredfold within the long hold. The usual one is cut towards the short where the loop is slow.
_SHORT_HOLD, _HOLD, _LONG_HOLD = 2, 6, 14
_WELL_DAMPED = 30.0
_FEWEST_CYCLES = 12  # of switching, counted as one period of the crossover
_MOST_CYCLES = 2500  # in a hold; ngspice takes about a millisecond for each
# The injected sine moves the inductor's current by this share of its ripple, or of its valley if that is less.
_INJECTED_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class Loop:
    """`crossover` and `phase_margin` are as expected. They set only the length of a run and the injected frequency."""

    amplifier: Amplifier
    modulator: Modulator
    crossover: float
    phase_margin: float


def is_brief(fsw: Array, crossover: Array, phase_margin: Array) -> NDArray[np.bool_]:
    """Whether a loop shows how it settles within the cycles that a run may take."""
    return fsw / crossover * np.where(np.abs(phase_margin) < _WELL_DAMPED, _LONG_HOLD, _SHORT_HOLD) <= _MOST_CYCLES


def step_deck(stage: PowerStage, low_load: float, loop: Loop, title: str) -> str:
    """From `low_load` up to the stage's own load, and back.

    It prints `vmin` and `vmax`, and for the end of each hold `vpp_high`, `ipp_high`, `vpp_low`, `ipp_low`.
    """
    value = plain_values(stage)
    unit = max(ceil(value["fsw"] / loop.crossover), _FEWEST_CYCLES)
    hold = min(unit * (_HOLD if loop.phase_margin >= _WELL_DAMPED else _LONG_HOLD), _MOST_CYCLES)
    window = min(2 * unit, hold // 4)
    low, high = (f"{load / value['vout']:.12g}" for load in (low_load, value["iout"]))
    lines = [
        title_line(stage, "load step", title),
        f"* {value['vin']:.4g} V to {value['vout']:.4g} V; the load goes from {low_load:.4g} A"
        f" to {value['iout']:.4g} A and back, each within one period.",
        *_closed_loop(replace(stage, iout=low_load), loop),
        "Einject sense 0 out 0 1",
        "",
        "* The load is a conductance: 1 V on `demand` is 1 S.",
        f".param rise={{{window}*period}} hold={{{hold}*period}} window={{{window}*period}}",
        f"Vdemand demand 0 PULSE({low} {high} {{rise}} {{period}} {{period}} {{hold-period}} {{3*hold}})",
        "Bload out 0 I=V(out)*V(demand)",
        "",
        ".tran {maxstep} {rise+2*hold+period/2} 0 {maxstep} UIC",
        ".meas tran vmin MIN v(out) FROM={rise} TO={rise+hold}",
        ".meas tran vmax MAX v(out) FROM={rise+hold} TO={rise+2*hold}",
        *(
            f".meas tran {name}_{level} PP {trace} FROM={{{end}-window}} TO={{{end}}}"
            for level, end in (("high", "rise+hold"), ("low", "rise+2*hold"))
            for name, trace in (("vpp", "v(out)"), ("ipp", "i(L1)"))
        ),
        ".end",
    ]
    return "\n".join(lines) + "\n"


def injection_deck(stage: PowerStage, loop: Loop, title: str) -> str:
    """A sine at the expected crossover in series with the feedback, as a network analyser applies it.

    It prints the sine and cosine parts of both sides, from which `injected_gain` gives the loop gain.
    """
    value, state = plain_values(stage), solve_single(stage)
    swing = min(state.current_ripple.item(), state.current_valley.item() if stage.blocks_reverse else np.inf)
    impedance = abs(value["esr"] + 1 / (2j * pi * loop.crossover * value["capacitance"]))
    amplitude = _INJECTED_SHARE * swing * min(impedance, value["vout"] / value["iout"]) * state.freewheel.item()
    periods = 3 if 6 * value["fsw"] / loop.crossover < _MOST_CYCLES else 2
    turn = f"{2 * pi * loop.crossover:.12g}*time"
    parts = [(node, wave) for node in ("out", "sense") for wave in ("sin", "cos")]
    lines = [
        title_line(stage, "loop gain", title),
        f"* {value['vin']:.4g} V to {value['vout']:.4g} V at {value['iout']:.4g} A, at {loop.crossover:.4g} Hz.",
        *_closed_loop(stage, loop),
        f"Binject sense 0 V=V(out)+{amplitude:.6g}*sin({turn})",
        f"Rload out 0 {value['vout'] / value['iout']:.12g}",
        "",
        "* Each side is multiplied by the sine and the cosine, under a Hann window that keeps ripple and drift out.",
        f".param window={periods / loop.crossover:.12g}",
        f"Bhann hann 0 V=1-cos({turn}/{periods})",
        *(
            f"B{node}{wave} {node}{wave} 0 V=(V({node})-{value['vout']:.12g})*V(hann)*{wave}({turn})"
            for node, wave in parts
        ),
        ".tran {maxstep} {2*window+period} 0 {maxstep} UIC",
        *(f".meas tran {node}_{wave} INTEG v({node}{wave}) FROM={{window}} TO={{2*window}}" for node, wave in parts),
        ".end",
    ]
    return "\n".join(lines) + "\n"


def injected_gain(measured: Mapping[str, float]) -> complex:
    """The output over the amplifier's input. Its angle at crossover is the phase margin."""
    out, sense = (complex(measured[f"{node}_sin"], measured[f"{node}_cos"]) for node in ("out", "sense"))
    return out / sense


def _closed_loop(stage: PowerStage, loop: Loop) -> list[str]:
    value, state = plain_values(stage), solve_single(stage)
    period = 1 / value["fsw"]
    currents = (state.start_current.item(), state.current_peak.item())
    cycle = Cycle(value["vin"], value["vout"], period, state.duty.item(), *currents, value["inductance"])
    return [
        "* A behavioural model from the datasheet's gains, with no clamps, delays, current limit or light-load mode.",
        "",
        f".param period={period:.12g} edge={period * 1e-4:.6g} maxstep={period / _STEPS_A_PERIOD:.6g}",
        "* Gear integration, as the trapezoidal rule rings when the inductor's current is cut off.",
        ".options method=gear",
        f"Vin in 0 {value['vin']:.12g}",
        "",
        *power_path(stage, state),
        "",
        *loop.amplifier.lines(cycle, loop.modulator.level(cycle)),
        "",
        *loop.modulator.lines(cycle),
        "* The latch is a switch with hysteresis. Its high gain makes the simulator find each edge exactly.",
        "Bdrive drive 0 V=min(1e4*V(room)-1e4,0)+2e4*V(start)",
        "Vone one 0 1",
        "Slatch one gate drive 0 latch",
        "Rgate gate 0 1000",
        ".model latch SW(RON=0.001 ROFF=1e9 VT=0 VH=1e4)",
        "",
    ]
