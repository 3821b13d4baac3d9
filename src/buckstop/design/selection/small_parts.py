"""The small parts around a regulator: feedback, timing, compensation, enable and its own capacitors."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

import numpy as np

from buckstop.circuits.calculators import compensation, networks
from buckstop.circuits.e_series import best_divider
from buckstop.design.buck import Buck
from buckstop.design.buck.window import table_value
from buckstop.design.capacitors import STABLE_DIELECTRICS
from buckstop.design.circuit import Fitted
from buckstop.design.regulator import SUPPORT_CAPACITORS
from buckstop.design.selection.magnetics import hard_surge
from buckstop.design.selection.shelves import NoPart, Shelves, ranked
from buckstop.design.switching import Switcher
from buckstop.errors import BuckstopError
from buckstop.parts.records import Part
from buckstop.parts.resistors import resistor_of

Parts = dict[str, Fitted]

# 0603 can be reworked by hand; a larger size is taken only for its voltage rating.
_RESISTOR_SIZES = ("0603", "0805", "1206")
_TOLERANCES = (0.01, 0.005, 0.001)
_DIVIDER_SPAN = 1.25
_USUAL_UPPER_RESISTOR = (20e3, 100e3)
SIGNAL_VOLTAGE = 16.0
_SMALLEST_CAPACITOR = 10e-12
_USUAL_BYPASS = 100e-9
_USUAL_RAMP_CAPACITOR = 3.3e-9
_SETTLING_TIME = 75e-6
_ENABLE_HYSTERESIS = 0.1

_resistor_of = lru_cache(maxsize=1024)(resistor_of)


def resistor(shelves: Shelves, role: str, ohms: float, voltage: float = 0, tolerance: float = 0.01) -> Fitted:
    by_size = {series.text("package"): series for series in shelves.catalogue.resistor_series}
    for series in (by_size[size] for size in _RESISTOR_SIZES if size in by_size):
        try:
            part = shelves.stocked(_resistor_of(series, shelves.standard(ohms), tolerance))
        except BuckstopError:
            continue
        rated, power = (part.number(each, "max") or 0 for each in ("rated_voltage", "power_rating"))
        if rated >= voltage and power >= voltage**2 / ohms and not part.retired:
            return Fitted(part)
    raise NoPart(role)


def ceramic(
    shelves: Shelves, role: str, farads: float, voltage: float, side: Literal["near", "above", "below"] = "near"
) -> Fitted:
    shelf = shelves.capacitors
    distance = np.round(np.log(shelf.column("capacitance.typ") / farads), 6)
    wrong_side = {"near": np.zeros(1, dtype=bool), "above": distance < -0.05, "below": distance > 0.1}[side]
    allowed = shelf.has("kind", ("ceramic",)) & (shelf.column("rated_voltage.max") >= voltage)
    drifts = ~shelf.has("dielectric", STABLE_DIELECTRICS)
    grade, rating = shelf.column("operating_temperature.max", default=0), shelf.column("rated_voltage.max")
    order = ranked(allowed, shelf.unwanted, wrong_side, np.abs(distance), shelf.burden(), drifts, -grade, -rating)
    if not len(order):
        raise NoPart(role)
    return shelf.fitted(order[0])


def timing(regulator: Part, shelves: Shelves, frequency: float) -> Parts:
    offset = regulator.number("timing_offset", "typ") or 0
    # The on-time law is its own inverse: frequency times resistance is constant.
    if coefficient := regulator.number("on_time_coefficient", "typ"):
        ohms = float(networks.on_time_frequency(frequency, coefficient, shelves.spec.required("vout")))
    elif coefficient := regulator.number("timing_mhz_coefficient", "typ"):
        ohms = float(networks.mhz_timing_resistance(frequency, coefficient, offset))
    else:
        law = {name: regulator.number(f"timing_{name}", "typ") or 1 for name in ("coefficient", "exponent")}
        ohms = float(networks.timing_resistance(frequency, offset=offset, **law))
    return {"timing_resistor": resistor(shelves, "timing_resistor", ohms)}


def feedback(regulator: Part, shelves: Shelves) -> Parts:
    low, vref, high = (regulator.number("reference_voltage", bound, "typ") for bound in ("min", "typ", "max"))
    if not (low and vref and high) or regulator.fact("fixed_output_voltage"):
        return {}
    vout = shelves.spec.required("vout")
    top, bottom = best_divider(vout, vref, *_upper_span(regulator, vout, vref), *shelves.policy.resistor_series)
    bias = regulator.number("feedback_current", "max", "typ") or 0
    allowed = shelves.spec.number("vout_tolerance") or shelves.policy["vout_tolerance"]

    def error(tolerance: float) -> float:
        stack = (top, bottom, tolerance, tolerance, bias)
        return float(networks.setpoint_error(vout, networks.vout_low(low, *stack), networks.vout_high(high, *stack)))

    # Finer resistors only where they bring the set point inside its band.
    tolerance = next((each for each in _TOLERANCES if error(each) <= allowed), _TOLERANCES[0])
    parts = {
        "feedback_top": resistor(shelves, "feedback_top", top, vout * (1 + allowed), tolerance),
        "feedback_bottom": resistor(shelves, "feedback_bottom", bottom, 0, tolerance),
    }
    if advised := table_value(regulator, "feedforward_capacitance", vout, "typ"):
        voltage = vout * (1 + allowed) * shelves.policy["capacitor_voltage_margin"]
        parts["feedforward_capacitor"] = ceramic(shelves, "feedforward_capacitor", advised.number, voltage, "below")
    return parts


def _upper_span(regulator: Part, vout: float, vref: float) -> tuple[float, float]:
    advised = regulator.number("feedback_top_resistance", "typ")
    if advised is None and (bottom := table_value(regulator, "feedback_bottom_resistance", vout, "typ")):
        advised = max(float(networks.r_top(vout, bottom.number, vref)), 10.0)
    if advised:
        # Near the reference, the lower resistor would run past the values that are made.
        advised = min(advised, max(500e3 * (vout / vref - 1), 10.0))
        return advised / _DIVIDER_SPAN, advised * _DIVIDER_SPAN
    low, high = (regulator.number("feedback_top_resistance", end) for end in ("min", "max"))
    return (2 * low, high / 2) if low and high else _USUAL_UPPER_RESISTOR


def own_capacitors(regulator: Part, shelves: Shelves) -> Parts:
    parts = {}
    for role, quantity in SUPPORT_CAPACITORS.items():
        if farads := regulator.number(quantity, "typ", "min"):
            voltage = max(regulator.number(f"{role}_voltage", "min") or 0, SIGNAL_VOLTAGE)
            parts[role] = ceramic(shelves, role, farads, voltage)
    if current := regulator.number("soft_start_current", "typ"):
        farads = shelves.policy["soft_start_aim"] * current / (regulator.number("reference_voltage", "typ") or 1)
        parts["soft_start_capacitor"] = ceramic(shelves, "soft_start_capacitor", farads, SIGNAL_VOLTAGE)
    return parts


def input_bypass(regulator: Part, shelves: Shelves, bank: Fitted) -> Parts:
    """Where the maker asks for one, or the bank is not ceramic. The review warns if none is rated high enough."""
    farads = regulator.number("input_bypass_capacitance", "typ", "min")
    if farads is None and bank.part.text("kind") == "ceramic":
        return {}
    voltage = max(shelves.spec.required("vin_max") * shelves.policy["capacitor_voltage_margin"], hard_surge(shelves))
    try:
        return {
            "input_bypass_capacitor": ceramic(shelves, "input_bypass_capacitor", farads or 10 * _USUAL_BYPASS, voltage)
        }
    except NoPart:
        return {}


def enable_divider(regulator: Part, shelves: Shelves) -> Parts:
    """An undervoltage lockout a little below the lowest input, where the pin has a precise threshold."""
    threshold, spec = regulator.number("enable_threshold", "typ"), shelves.spec
    start = spec.required("vin_min") * shelves.policy["start_share"]
    own_start = regulator.number("uvlo_rising", "max", "typ") or regulator.number("input_voltage", "min") or 0
    if threshold is None or start <= own_start or regulator.text("enable_connection") == "ground":
        return {}
    pullup, hysteresis = (regulator.number(f"enable_{name}_current", "typ") or 0 for name in ("pullup", "hysteresis"))
    top = (
        float(networks.uvlo_r_top(start, start * (1 - _ENABLE_HYSTERESIS), hysteresis)) if hysteresis else start * 25e3
    )
    top = shelves.standard(min(top, 1e6))
    bottom = float(networks.uvlo_r_bottom(threshold, start, top, pullup))
    highest = max(spec.required("vin_max"), hard_surge(shelves))
    return {
        "enable_top": resistor(shelves, "enable_top", top, highest),
        "enable_bottom": resistor(shelves, "enable_bottom", bottom),
    }


def type_two_network(
    converter: Switcher, shelves: Shelves, crossover: float, delivered: float = 1, output_pole: float = 0
) -> Parts:
    """The crossover is set at the least capacitance, and the zero well below where it falls at the most.

    `delivered` is the share of the inductor's current that reaches the output. The zero is kept up at
    `output_pole`, since one far below it leaves a shelf of low gain and a slow recovery.
    """
    regulator, bank = converter.regulator.part, converter.stage.output_bank
    gm_ea, vref = (
        regulator.number(name, "typ") or 1 for name in ("error_amplifier_transconductance", "reference_voltage")
    )
    gains = {"gm_power": converter.control.gm_power.high * delivered, "vref": vref, "gm_ea": gm_ea}
    ohms = float(compensation.comp_resistor(converter.stage.vout.high, bank.least.low, crossover, **gains))
    zero = max(crossover * bank.least.low / bank.most.high / 3, min(output_pole, crossover / 3))
    pole = min(
        converter.regulator.nominal_frequency.high / 2,
        float(compensation.esr_zero(bank.most.high, bank.esr_high.high)) * 2,
    )
    series, parallel = (float(compensation.comp_capacitor(ohms, at)) for at in (zero, pole))
    parts = {
        "compensation_resistor": resistor(shelves, "compensation_resistor", ohms),
        "compensation_capacitor": ceramic(shelves, "compensation_capacitor", series, SIGNAL_VOLTAGE, "above"),
    }
    if parallel >= _SMALLEST_CAPACITOR:
        role = "compensation_parallel_capacitor"
        parts[role] = ceramic(shelves, role, parallel, SIGNAL_VOLTAGE, "below")
    return parts


def injection_network(buck: Buck, shelves: Shelves) -> Parts:
    """Enough ramp at the lowest input and the highest frequency, with a fifth to spare."""
    spec, frequency = shelves.spec, buck.regulator.frequency
    top, bottom = (term.high for term in buck.regulator.divider.values())
    voltage = buck.stage.highest_output.high * shelves.policy["capacitor_voltage_margin"] * 1.05
    least = max(_USUAL_RAMP_CAPACITOR, 1.1 * float(compensation.injection_capacitance_min(frequency.low, top, bottom)))
    capacitor = ceramic(shelves, "injection_capacitor", least, SIGNAL_VOLTAGE, "above")
    farads, needed = (
        capacitor.part.number("capacitance", "typ") or least,
        buck.regulator.part.number("feedback_ripple", "min", "typ") or 0.02,
    )
    volt_ohms = compensation.injected_ripple(spec.required("vin_min"), spec.required("vout"), frequency.high, 1, farads)
    coupling = _SETTLING_TIME / (3 * top)
    return {
        "injection_resistor": resistor(
            shelves, "injection_resistor", float(volt_ohms) / (1.2 * needed), spec.required("vin_max")
        ),
        "injection_capacitor": capacitor,
        "injection_coupling_capacitor": ceramic(shelves, "injection_coupling_capacitor", coupling, voltage, "above"),
    }
