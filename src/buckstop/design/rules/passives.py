"""The ratings of inductor, diode, capacitors and resistors."""

from __future__ import annotations

from buckstop.circuits.calculators import buck as stage_formulas
from buckstop.circuits.calculators import losses
from buckstop.circuits.e_series import is_standard
from buckstop.design.boost import Boost
from buckstop.design.buck import Buck
from buckstop.design.circuit import ROLES, roles_of
from buckstop.design.converter import Converter
from buckstop.design.inputs import CONVERTER, Missing, calculate
from buckstop.design.linear import Linear
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, weight_of
from buckstop.design.switching import Switcher
from buckstop.evidence.terms import Term, greatest, product, quotient

_POWER_PARTS = (REGULATOR, "inductor", "diode", "input_capacitor", "output_capacitor")
_ON_THE_INPUT = ("input_capacitor", "input_bypass_capacitor")
_ON_THE_OUTPUT = ("output_capacitor", "feedforward_capacitor", "injection_coupling_capacitor")


@rule("inductor")
def inductor_saturation(converter: Switcher, role: str) -> Finding:
    needed = product(
        role, "needed_saturation_current", converter.stage.peak, converter.inputs.policy("saturation_margin")
    )
    return at_least(_saturation_current(converter), needed)


@rule("inductor")
def inductor_in_short(converter: Switcher, role: str) -> Finding | None:
    if not (converter.regulator.part.fact("current_limit") or converter.regulator.part.fact("valley_current_limit")):
        return None
    return at_least(_saturation_current(converter), converter.regulator.highest_current_limit, "note")


def _saturation_current(converter: Switcher) -> Term:
    return converter.inputs.limit("inductor", "saturation_current", "max", "typical_rating_share")


@rule("inductor")
def inductor_rms(converter: Switcher, role: str) -> Finding:
    return at_most(converter.stage.rms, converter.inputs.limit(role, "rms_current", "max", "typical_rating_share"))


@rule("inductor")
def inductor_temperature(converter: Switcher, role: str) -> Finding | None:
    limit = converter.inputs.find(role, "operating_temperature", "max")
    return limit and at_most(converter.heat.temperature(role), limit)


@rule("inductor")
def inductor_voltage(converter: Switcher, role: str) -> Finding | None:
    rating = converter.inputs.find(role, "rated_voltage", "max")
    across = highest_input(converter)
    if isinstance(converter, Boost):
        across = greatest(role, "highest_voltage", across, converter.stage.vout)
    return rating and at_least(rating, across)


@rule("diode")
def diode_type(converter: Switcher, role: str) -> Finding:
    kind = converter.inputs.part(role).fact("kind")
    if kind is None:
        raise Missing(role, "kind")
    return Finding(kind.value == "schottky", "advice" if kind.value == "ultrafast" else "rating", kind)


@rule("diode")
def diode_voltage(buck: Buck, role: str) -> Finding:
    return at_least(
        buck.inputs.need(role, "reverse_voltage", "max"), needed_on_input(buck, role, "diode_voltage_margin")
    )


@rule("diode")
def diode_current(buck: Buck, role: str) -> Finding | None:
    if buck.regulator.synchronous:
        return None
    average = calculate(stage_formulas.diode_current, role, iout=buck.stage.load, duty=buck.stage.duty)
    return at_most(average, buck.inputs.need(role, "forward_current", "max"))


@rule("diode")
def diode_in_short(buck: Buck, role: str) -> Finding | None:
    limit, rating = (
        buck.inputs.find(REGULATOR, "current_limit", "typ", "min"),
        buck.inputs.find(role, "forward_current", "max"),
    )
    return at_least(rating, limit, "note") if limit and rating and not buck.regulator.synchronous else None


@rule(*roles_of("capacitor"))
def capacitor_voltage(converter: Converter, role: str) -> Finding | None:
    inputs = converter.inputs
    margin = "tantalum_voltage_margin" if inputs.part(role).text("kind") == "tantalum" else "capacitor_voltage_margin"
    if role in _ON_THE_INPUT:
        needed: Term | None = needed_on_input(converter, role, margin)
    elif role in _ON_THE_OUTPUT:
        needed = product(role, "needed_voltage", converter.stage.highest_output, inputs.policy(margin))
        # A boost passes a surge on.
        if isinstance(converter, Boost) and (surge := _hard_surge(converter)):
            needed = greatest(role, "needed_voltage", needed, surge)
    else:
        needed = inputs.find(REGULATOR, f"{role}_voltage", "min")
        if needed is None and role == "bootstrap_capacitor":
            needed = inputs.find(REGULATOR, "bootstrap_voltage", "abs_max", "max")
    return needed and at_least(inputs.need(role, "rated_voltage", "max"), needed)


def highest_input(converter: Converter) -> Term:
    steady, surge = converter.inputs.required("vin_max"), _hard_surge(converter)
    return greatest(CONVERTER, "highest_input", steady, surge) if surge else steady


def needed_on_input(converter: Converter, role: str, margin: str) -> Term:
    """The margin is for the steady input; a surge need only stay within the rating."""
    needed = product(role, "needed_voltage", converter.inputs.required("vin_max"), converter.inputs.policy(margin))
    surge = _hard_surge(converter)
    return greatest(role, "needed_voltage", needed, surge) if surge else needed


def _hard_surge(converter: Converter) -> Term | None:
    return converter.inputs.stated("vin_surge") if weight_of(converter, "vin_surge") == "stated" else None


@rule("input_capacitor", "output_capacitor")
def capacitor_rms(converter: Switcher, role: str) -> Finding:
    stage = converter.stage
    if role == "input_capacitor":
        return at_most(stage.input_capacitor_rms, stage.input_bank.ripple_rating)
    return at_most(stage.output_capacitor_rms, stage.output_bank.ripple_rating)


@rule("input_capacitor")
def input_capacitance(converter: Converter, role: str) -> Finding | None:
    inputs, bank = converter.inputs, converter.stage.input_bank
    effective = inputs.find(REGULATOR, "input_effective_capacitance", "min", "typ")
    asked = effective or inputs.find(REGULATOR, "input_capacitance", "min", "typ")
    if asked is None:
        return None
    fitted = bank.biased if effective else bank.nominal
    gross = at_least(fitted, quotient(role, "input_capacitance", asked, inputs.policy("gross_value_span")))
    return gross if isinstance(converter, Switcher) and not gross.holds else at_least(fitted, asked, "advice")


@rule("input_capacitor")
def input_decoupling(converter: Switcher, role: str) -> Finding | None:
    """A regulator with fast edges needs a ceramic at its pins, whatever the bulk."""
    inputs, regulator = converter.inputs, converter.regulator.part
    if not (regulator.fact("bootstrap_capacitance") or regulator.fact("input_bypass_capacitance")):
        return None
    kinds = [inputs.part(each).text("kind") for each in _ON_THE_INPUT if inputs.has(each)]
    return Finding("ceramic" in kinds, "advice")


# Shunts are made in values of their own.
@rule(*(role for role in roles_of("resistor") if role != "sense_resistor"))
def series_value(converter: Converter, role: str) -> Finding:
    resistance = converter.inputs.need(role, "resistance", "typ")
    standard = is_standard(resistance.high)
    return Finding(standard, "advice" if is_standard(resistance.high, "E192") else "rating", resistance)


@rule("feedback_top", "feedback_bottom", "enable_top", "enable_pullup", "injection_resistor", "ramp_resistor")
def resistor_rating(converter: Converter, role: str) -> Finding | None:
    """As if the whole rail stood across it. A floating regulator's rail stands across the lower resistor."""
    inputs = converter.inputs
    if role == "feedback_top" and isinstance(converter, Linear):
        rail = inputs.need(REGULATOR, "reference_voltage", "max", "typ")
    elif role == "feedback_bottom" and not isinstance(converter, Linear):
        return None
    else:
        rail = converter.stage.highest_output if role.startswith("feedback") else inputs.required("vin_max")
    voltage, power = inputs.find(role, "rated_voltage", "max"), inputs.find(role, "power_rating", "max")
    loss = calculate(losses.resistor_loss, role, voltage=rail, resistance=inputs.need(role, "resistance", "typ"))
    return tightest(voltage and at_most(rail, voltage), power and at_most(loss, power))


@rule(*ROLES, screen=True)
def temperature_grade(converter: Converter, role: str) -> Finding | None:
    inputs, cold = converter.inputs, converter.inputs.stated("ambient_min")
    low = inputs.find(role, "operating_temperature", "min") or inputs.find(role, "junction_temperature", "min")
    high = inputs.find(role, "operating_temperature", "max") or inputs.find(role, "junction_temperature", "max")
    if cold and not low and inputs.fitted(role).catalogued and cold.low < inputs.policy("ambient_min").low:
        raise Missing(role, "operating_temperature")
    finding = tightest(cold and low and at_least(cold, low), high and at_most(converter.heat.ambient, high))
    # The small parts would only repeat one line a dozen times.
    return finding if finding and (role in _POWER_PARTS or not finding.holds) else None
