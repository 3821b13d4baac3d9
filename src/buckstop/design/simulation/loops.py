"""Which amplifier and modulator stand for a regulator's loop in SPICE."""

from __future__ import annotations

from collections.abc import Mapping

from buckstop.circuits import control_models as models
from buckstop.design.boost import Boost
from buckstop.design.boost.control import BoostControl
from buckstop.design.buck.control import BuckControl
from buckstop.design.controller import Controller
from buckstop.design.inputs import Missing
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import Term


def loop_figures(converter: Switcher) -> dict[str, Term]:
    """All that goes into a closed-loop deck. The stage's own load takes the place of the small-signal model's."""
    control = converter.control
    figures = {name: term for name, term in control.figures.items() if name not in ("load", "damping")}
    has_clock = not (isinstance(converter, Boost) and converter.regulator.has_constant_off_time)
    if isinstance(control, BuckControl | BoostControl) and control.method == "current_mode" and has_clock:
        figures["ramp"] = control.ramp
    if isinstance(converter, Controller) and control.method == "emulated_current_mode":
        figures["ramp_factor"] = converter.stage.ramp_factor
    try:
        figures["duty_max"] = converter.regulator.duty_limit
    except Missing:
        figures["duty_max"] = converter.inputs.policy("regulating_duty")
    return converter.exact.figures | figures


def loop_models(method: str, at: Mapping[str, float]) -> tuple[models.Amplifier, models.Modulator]:
    """`at` holds the values of `loop_figures` at one corner."""

    def some(*names: str) -> dict[str, float]:
        return {name: at[name] for name in names if name in at}

    if "gain_db" in at:
        network = some("gain_db", "bandwidth", "r_comp", "c_comp", "c_parallel", "r_feedforward", "c_feedforward")
        inverting = models.Inverting(models.Divider(at["r_top"], at["r_bottom"]), **network)
        if method == "emulated_current_mode":
            return inverting, models.EmulatedCurrent(**some("gm_power", "ramp_factor", "duty_max"))
        return inverting, models.VoltageRamp(at["modulator_gain"], at["duty_max"])
    divider = models.Divider(**some("r_top", "r_bottom", "feedforward"))
    if method == "voltage_mode":
        zeros, poles = ([value for name, value in at.items() if name.startswith(kind)] for kind in ("zero", "pole"))
        amplifier = models.FixedCompensation(divider, at["integrator"], zeros, poles)
        return amplifier, models.VoltageRamp(at["modulator_gain"], at["duty_max"])
    network = some("gm_ea", "r_comp", "c_comp", "c_parallel", "amplifier_gain", "amplifier_bandwidth")
    if "ramp" in at:
        return models.Transconductance(divider, **network), models.PeakCurrent(**some("gm_power", "ramp", "duty_max"))
    return models.Transconductance(divider, **network), models.ConstantOffTime(**some("gm_power", "duty"))
