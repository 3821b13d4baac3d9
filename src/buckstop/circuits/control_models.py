"""Error amplifiers and modulators as SPICE lines, built from the same figures as the small-signal loop gain.

An amplifier reads the nodes `sense` (the output) and `ref`, and drives `comp`. A modulator reads `comp`, and drives
`start` (1 V begins a pulse) and `room` (below 0 ends it; it falls by about 1 in a period).
Left out: clamps, slew rates, delays, blanking, the current limit and light-load modes.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import inf, isfinite, pi
from typing import Protocol

from buckstop.circuits.spice_deck import with_resistance


@dataclass(frozen=True, slots=True)
class Cycle:
    """One period of the steady state from which a run starts."""

    vin: float
    vout: float
    period: float
    duty: float
    valley: float
    peak: float
    inductance: float


class Amplifier(Protocol):
    def lines(self, cycle: Cycle, level: float) -> list[str]:
        """With `comp` at rest at `level`."""


class Modulator(Protocol):
    def level(self, cycle: Cycle) -> float:
        """The voltage on `comp` that gives this cycle."""

    def lines(self, cycle: Cycle) -> list[str]: ...


@dataclass(frozen=True, slots=True)
class Divider:
    r_top: float
    r_bottom: float
    feedforward: float = 0.0

    def reference(self, cycle: Cycle) -> float:
        return cycle.vout * self.r_bottom / (self.r_top + self.r_bottom)

    def lines(self, cycle: Cycle) -> list[str]:
        across = cycle.vout - self.reference(cycle)
        return [
            "* Feedback. The reference is the one that gives the output asked for with this divider.",
            f"Vref ref 0 {self.reference(cycle):.12g}",
            f"Rtop sense fb {self.r_top:.12g}",
            f"Rbottom fb 0 {self.r_bottom:.12g}",
            *([f"Cff sense fb {self.feedforward:.12g} IC={across:.12g}"] if self.feedforward else []),
        ]


@dataclass(frozen=True, slots=True)
class FixedCompensation:
    """An integrator with zeros and at least as many poles, all in Hz."""

    divider: Divider
    integrator: float
    zeros: Sequence[float]
    poles: Sequence[float]

    def lines(self, cycle: Cycle, level: float) -> list[str]:
        lines = [*self.divider.lines(cycle), "* Compensation: each pole with its zero, then the integrator."]
        lines.append("Eerror e0 0 ref fb 1")
        for place, (pole, zero) in enumerate(zip_longest(self.poles, self.zeros, fillvalue=inf), 1):
            before, lagged = f"e{place - 1}", f"p{place}"
            lines += [
                f"Rp{place} {before} {lagged} 1000",
                f"Cp{place} {lagged} 0 {1 / (2000 * pi * pole):.12g} IC=0",
                f"Bz{place} e{place} 0 V=V({lagged})+{pole / zero:.12g}*V({before},{lagged})",
            ]
        return [
            *lines,
            f"Gint 0 comp e{len(self.poles)} 0 0.001",
            f"Cint comp 0 {1 / (2000 * pi * self.integrator):.12g} IC={level:.12g}",
            "Rint comp 0 1e12",
        ]


@dataclass(frozen=True, slots=True)
class Transconductance:
    """A transconductance amplifier with a Type II network to ground."""

    divider: Divider
    gm_ea: float
    r_comp: float
    c_comp: float
    c_parallel: float = 0.0
    amplifier_gain: float = inf
    amplifier_bandwidth: float = inf

    def lines(self, cycle: Cycle, level: float) -> list[str]:
        shunt = self.c_parallel + self.gm_ea / (2 * pi * self.amplifier_bandwidth)
        resistance = self.amplifier_gain / self.gm_ea if isfinite(self.amplifier_gain) else 1e12
        return [
            *self.divider.lines(cycle),
            "* Error amplifier. Its output resistance returns to the starting level, so that it adds no offset.",
            f"Gea 0 comp ref fb {self.gm_ea:.12g}",
            f"Rea comp rest {resistance:.6g}",
            f"Vrest rest 0 {level:.12g}",
            f"Rcomp comp zero {self.r_comp:.12g}",
            f"Ccomp zero 0 {self.c_comp:.12g} IC={level:.12g}",
            *([f"Cshunt comp 0 {shunt:.12g} IC={level:.12g}"] if shunt else []),
        ]


@dataclass(frozen=True, slots=True)
class Inverting:
    """An operational amplifier with a Type II network from its output, and for Type III a branch across the divider."""

    divider: Divider
    gain_db: float
    bandwidth: float
    r_comp: float
    c_comp: float
    c_parallel: float = 0.0
    r_feedforward: float = 0.0
    c_feedforward: float = 0.0

    def lines(self, cycle: Cycle, level: float) -> list[str]:
        reference = self.divider.reference(cycle)
        lines = [
            *self.divider.lines(cycle),
            "* Error amplifier with one pole. Its output is raised to the starting level, so that it adds no offset.",
            "Gea 0 pole ref fb 0.001",
            f"Rea pole 0 {1000 * 10 ** (self.gain_db / 20):.6g}",
            f"Cea pole 0 {0.001 / (2 * pi * self.bandwidth):.6g} IC=0",
            f"Bea comp 0 V=V(pole)+({level:.12g})",
            f"Rcomp comp zero {self.r_comp:.12g}",
            f"Ccomp zero fb {self.c_comp:.12g} IC={level - reference:.12g}",
        ]
        if self.c_parallel:
            lines.append(f"Cshunt comp fb {self.c_parallel:.12g} IC={level - reference:.12g}")
        if self.c_feedforward:
            capacitor = f"{self.c_feedforward:.12g} IC={cycle.vout - reference:.12g}"
            lines += with_resistance("Clead", "sense", "fb", capacitor, "lead", self.r_feedforward)
        return lines


_CLOCK = [
    "Vstart start 0 PULSE(0 1 0 {edge} {edge} {edge} {period})",
    "* The share of the period that has passed. It falls back just before the next one starts.",
    "Vphase phase 0 PULSE(0 {1-4*edge/period} 0 {period-4*edge} {edge} {edge} {period})",
]
# What the gate switches within a modulator acts a moment later, so that the latch has closed by then.
_LATE_GATE = ["Rlate gate late 1e6", "Clate late 0 {edge/1e6} IC=0", ".model logic SW(RON=0.1 ROFF=1e12 VT=0.5 VH=0)"]


@dataclass(frozen=True, slots=True)
class VoltageRamp:
    """Voltage mode with input feed-forward: the ramp's height is the input over `modulator_gain`."""

    modulator_gain: float
    duty_max: float

    def level(self, cycle: Cycle) -> float:
        return cycle.duty * cycle.vin / self.modulator_gain

    def lines(self, cycle: Cycle) -> list[str]:
        duty = f"V(comp)*{self.modulator_gain / cycle.vin:.12g}"
        return [
            "* Voltage-mode modulator with input feed-forward.",
            *_CLOCK,
            f"Broom room 0 V=min({duty},{self.duty_max:.6g})-V(phase)",
        ]


@dataclass(frozen=True, slots=True)
class PeakCurrent:
    """`ramp` is the slope compensation, in A/s of inductor current."""

    gm_power: float
    ramp: float
    duty_max: float

    def level(self, cycle: Cycle) -> float:
        return (cycle.peak + self.ramp * cycle.duty * cycle.period) / self.gm_power

    def lines(self, cycle: Cycle) -> list[str]:
        added = self.ramp * cycle.period
        scale = added + (cycle.peak - cycle.valley) / cycle.duty
        below = f"(V(comp)*{self.gm_power:.12g}-I(L1)-{added:.12g}*V(phase))/{scale:.6g}"
        return [
            "* Peak current mode with slope compensation.",
            *_CLOCK,
            f"Broom room 0 V=min({below},{self.duty_max:.6g}-V(phase))",
        ]


@dataclass(frozen=True, slots=True)
class ConstantOffTime:
    """Peak current mode in which a timer, not a clock, starts the next pulse. `duty` sets the off-time."""

    gm_power: float
    duty: float

    def level(self, cycle: Cycle) -> float:
        return cycle.peak / self.gm_power

    def lines(self, cycle: Cycle) -> list[str]:
        below = f"(V(comp)*{self.gm_power:.12g}-I(L1))/{(cycle.peak - cycle.valley) / cycle.duty:.6g}"
        return [
            "* Peak current mode with a constant off-time. The timer runs from 0 to 1 V while the switch is off.",
            "Itimer 0 timer 0.001",
            f"Ctimer timer 0 {0.001 * (1 - self.duty) * cycle.period:.12g} IC=1.01",
            *_LATE_GATE,
            "Sreset timer 0 late 0 logic",
            "Bstart start 0 V=V(timer)/2",
            f"Broom room 0 V={below}+10*V(timer)",
        ]


@dataclass(frozen=True, slots=True)
class EmulatedCurrent:
    """The valley current, held, plus a ramp of `ramp_factor` times the input over the inductance."""

    gm_power: float
    ramp_factor: float
    duty_max: float

    def level(self, cycle: Cycle) -> float:
        return (cycle.valley + self._added(cycle) * cycle.duty) / self.gm_power

    def lines(self, cycle: Cycle) -> list[str]:
        below = f"(V(comp)*{self.gm_power:.12g}-V(valley))/{self._added(cycle):.12g}"
        return [
            "* Emulated current mode. `valley` follows the inductor's current while the switch is off, at 1 V for 1 A.",
            *_CLOCK,
            *_LATE_GATE,
            "Bcurrent current 0 V=I(L1)",
            "Strack current valley one late logic",
            f"Cvalley valley 0 {{edge}} IC={cycle.valley:.12g}",
            f"Broom room 0 V=min({below},{self.duty_max:.6g})-V(phase)",
        ]

    def _added(self, cycle: Cycle) -> float:
        return self.ramp_factor * cycle.vin / cycle.inductance * cycle.period
