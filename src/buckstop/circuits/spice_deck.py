"""A SPICE deck of one operating point, so that an engineer can check the ripple in a simulator of their own."""

import re
from dataclasses import fields

import numpy as np

from buckstop.circuits.stage import BoostStage, PowerStage
from buckstop.circuits.steady_state import SteadyState, solve_single

_STEP_BUDGET = 40_000  # a few tenths of a second in ngspice
_FEWEST_CYCLES = 4
_STEPS_A_PERIOD = 200
_STEPS_AN_INTERVAL = 25
_TITLE_LENGTH = 120


def stage_deck(stage: PowerStage, title: str) -> str:
    """A deck that `ngspice -b` runs unchanged, printing `vpp`, `vavg` and the inductor's `ipp`, `ipeak` and `irms`.

    Numbers carry no suffixes, as SPICE reads `1M` as a thousandth.
    """
    state = solve_single(stage)
    value = plain_values(stage)
    period, load, duty = 1 / value["fsw"], value["vout"] / value["iout"], state.duty.item()
    briefest = min(duty, state.freewheel.item())
    steps = min(max(_STEPS_A_PERIOD, _STEPS_AN_INTERVAL / max(briefest, 1e-9)), _STEP_BUDGET / _FEWEST_CYCLES)
    step, cycles = period / steps, round(_STEP_BUDGET / steps)
    # A switch acts at some time point within an edge, and a high-Q filter rings at the least error in on-time.
    # The floor keeps the two ends of an edge far enough apart for ngspice to tell them from each other.
    edge = period * min(1e-5, max(1e-4 * min(duty, 1 - duty), 3e-7 * duty))
    mode = "discontinuous" if state.discontinuous.item() else "continuous"
    window = "FROM={(cycles-1)*period} TO={cycles*period}"
    lines = [
        title_line(stage, "stage", title),
        f"* {value['vin']:.4g} V to {value['vout']:.4g} V at {value['iout']:.4g} A, in {mode} conduction.",
        "* Open loop, with ideal edges and no ESL: it shows ripple, not stability or switching spikes.",
        f"* Buckstop's solver expects vpp = {state.output_ripple.item():.4g} V"
        f" and ipp = {state.current_ripple.item():.4g} A.",
        "",
        "* The duty is solved for the mean output, drops included. It holds for these values only.",
        f".param period={period:.12g} duty={duty:.12g} cycles={cycles}",
        f".param edge={edge:.3g} maxstep={step:.3g}",
        f"Vin in 0 {value['vin']:.12g}",
        "* The switches act halfway along each edge, so one edge is taken off the pulse width.",
        "Vgate gate 0 PULSE(0 1 0 {edge} {edge} {duty*period-edge} {period})",
        "",
        *power_path(stage, state),
        f"Rload out 0 {load:.12g}",
        "",
        "* Gear integration, as the trapezoidal rule rings when the inductor's current is cut off.",
        ".options method=gear",
        ".tran {maxstep} {(cycles+0.5)*period} {(cycles-2)*period} {maxstep} UIC",
        "* Measured over the last whole period. A failed measurement does not change ngspice's exit code.",
        f".meas tran vpp PP v(out) {window}",
        f".meas tran vavg AVG v(out) {window}",
        f".meas tran ipp PP i(L1) {window}",
        f".meas tran ipeak MAX i(L1) {window}",
        f".meas tran irms RMS i(L1) {window}",
        ".end",
    ]
    return "\n".join(lines) + "\n"


def plain_values(stage: PowerStage) -> dict[str, float]:
    return {field.name: float(np.asarray(getattr(stage, field.name)).item()) for field in fields(stage)}


def title_line(stage: PowerStage, kind: str, title: str) -> str:
    return f"* {'Boost' if isinstance(stage, BoostStage) else 'Buck'} {kind}: {_harmless(title)}".rstrip()


def power_path(stage: PowerStage, state: SteadyState) -> list[str]:
    """The switches and the filter between the nodes `in` and `out`, driven by 0 or 1 V on `gate`."""
    value = plain_values(stage)
    load = value["vout"] / value["iout"]
    # SPICE switches need a finite resistance both ways. These are too small, and too large, to move the result.
    closed, opened = 1e-8 * value["vout"] / state.current_peak.item(), 1e8 * load
    high_side, low_side = (
        f"RON={max(value[f'{side}_side_resistance'], closed):.12g} ROFF={opened:.3g}" for side in ("high", "low")
    )
    inductor = f"{value['inductance']:.12g} IC={state.start_current.item():.12g}"
    capacitor = f"{value['capacitance']:.12g} IC={state.start_voltage.item():.12g}"
    steps_up = isinstance(stage, BoostStage)
    switches = _boost_switches if steps_up else _buck_switches
    return [
        *switches(stage.blocks_reverse, value, high_side, low_side),
        "",
        "* Filter and load. IC is the steady state at switch-on, which UIC below puts into effect.",
        "* To start from cold, set both to 0 and raise cycles until the results stop changing.",
        *with_resistance("L1", *(("in", "sw") if steps_up else ("sw", "out")), inductor, "dcr", value["dcr"]),
        *with_resistance("C1", "out", "0", capacitor, "esr", value["esr"]),
    ]


def _buck_switches(blocks_reverse: bool, value: dict[str, float], high_side: str, low_side: str) -> list[str]:
    return [
        "* High side: on-resistance and a fixed saturation drop.",
        f"Vsat in high {value['switch_drop']:.12g}",
        "Shigh high sw gate 0 highside",
        f".model highside SW({high_side} VT=0.5 VH=0)",
        "",
        *_rectifier("low", "0", "sw", blocks_reverse, value["diode_drop"], low_side),
    ]


def _boost_switches(blocks_reverse: bool, value: dict[str, float], high_side: str, low_side: str) -> list[str]:
    return [
        "* Low side: on-resistance and a fixed saturation drop.",
        f"Vsat low 0 {value['switch_drop']:.12g}",
        "Slow sw low gate 0 lowside",
        f".model lowside SW({low_side} VT=0.5 VH=0)",
        "",
        *_rectifier("high", "sw", "out", blocks_reverse, value["diode_drop"], high_side),
    ]


def _rectifier(side: str, anode: str, cathode: str, blocks_reverse: bool, drop: float, resistances: str) -> list[str]:
    if blocks_reverse:
        remark = "a diode, made of a fixed drop and a switch closed by forward voltage"
        control, threshold = f"{side} {cathode}", 0.0
    else:
        remark, control, threshold = "a synchronous switch, closed whenever the gate is low", "0 gate", -0.5
    return [
        f"* {side.capitalize()} side: {remark}.",
        f"Vdrop {anode} {side} {drop:.12g}",
        f"S{side} {side} {cathode} {control} {side}side",
        f".model {side}side SW({resistances} VT={threshold:g} VH=0)",
    ]


def with_resistance(part: str, start: str, end: str, setting: str, name: str, ohms: float) -> list[str]:
    """A part and its series resistance. One of 0 is left out, as ngspice would make it 1 mΩ."""
    if ohms == 0:
        return [f"{part} {start} {end} {setting}"]
    return [f"R{name} {start} {name} {ohms:.12g}", f"{part} {name} {end} {setting}"]


def _harmless(title: str) -> str:
    """Keeps words, decimal points and plain punctuation: nothing that a simulator reads as a command or a new line."""
    plain = re.sub(r"[^\w,.:%/()+-]|\.(?!\d)", " ", title)
    return " ".join(plain.split())[:_TITLE_LENGTH]
