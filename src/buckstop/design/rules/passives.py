"""The ratings of inductor, diode, capacitors and resistors."""

from __future__ import annotations

from buckstop.circuits.calculators import buck as stage_formulas
from buckstop.circuits.calculators import losses
from buckstop.circuits.e_series import is_standard
from buckstop.design.buck import Buck
from buckstop.design.circuit import ROLES, roles_of
from buckstop.design.inputs import CONVERTER, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, weight_of
from buckstop.evidence.terms import Term, greatest, product

_POWER_PARTS = (REGULATOR, "inductor", "diode", "input_capacitor", "output_capacitor")
_ON_THE_INPUT = ("input_capacitor", "input_bypass_capacitor")
_ON_THE_OUTPUT = ("output_capacitor", "feedforward_capacitor", "injection_coupling_capacitor")


@rule("inductor")
def inductor_saturation(buck: Buck, role: str) -> Finding:
    needed = product(role, "needed_saturation_current", buck.stage.peak, buck.inputs.policy("saturation_margin"))
    return at_least(_saturation_current(buck), needed)


@rule("inductor")
def inductor_in_short(buck: Buck, role: str) -> Finding | None:
    if not (buck.regulator.part.fact("current_limit") or buck.regulator.part.fact("valley_current_limit")):
        return None
    return at_least(_saturation_current(buck), buck.regulator.highest_current_limit, "note")


def _saturation_current(buck: Buck) -> Term:
    return buck.inputs.limit("inductor", "saturation_current", "max", "typical_rating_share")


@rule("inductor")
def inductor_rms(buck: Buck, role: str) -> Finding:
    return at_most(buck.stage.rms, buck.inputs.limit(role, "rms_current", "max", "typical_rating_share"))


@rule("inductor")
def inductor_temperature(buck: Buck, role: str) -> Finding | None:
    limit = buck.inputs.find(role, "operating_temperature", "max")
    return limit and at_most(buck.heat.temperature(role), limit)


@rule("inductor")
def inductor_voltage(buck: Buck, role: str) -> Finding | None:
    rating = buck.inputs.find(role, "rated_voltage", "max")
    return rating and at_least(rating, _highest_input(buck))


@rule("diode")
def diode_type(buck: Buck, role: str) -> Finding:
    kind = buck.inputs.part(role).fact("kind")
    if kind is None:
        raise Missing(role, "kind")
    return Finding(kind.value == "schottky", "advice" if kind.value == "ultrafast" else "rating", kind)


@rule("diode")
def diode_voltage(buck: Buck, role: str) -> Finding:
    return at_least(
        buck.inputs.need(role, "reverse_voltage", "max"), _needed_on_input(buck, role, "diode_voltage_margin")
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
def capacitor_voltage(buck: Buck, role: str) -> Finding | None:
    inputs = buck.inputs
    margin = "tantalum_voltage_margin" if inputs.part(role).text("kind") == "tantalum" else "capacitor_voltage_margin"
    if role in _ON_THE_INPUT:
        needed: Term | None = _needed_on_input(buck, role, margin)
    elif role in _ON_THE_OUTPUT:
        needed = product(role, "needed_voltage", buck.stage.highest_output, inputs.policy(margin))
    else:
        needed = inputs.find(REGULATOR, f"{role}_voltage", "min")
        if needed is None and role == "bootstrap_capacitor":
            needed = inputs.find(REGULATOR, "bootstrap_voltage", "abs_max", "max")
    return needed and at_least(inputs.need(role, "rated_voltage", "max"), needed)


def _highest_input(buck: Buck) -> Term:
    steady, surge = buck.inputs.required("vin_max"), _hard_surge(buck)
    return greatest(CONVERTER, "highest_input", steady, surge) if surge else steady


def _needed_on_input(buck: Buck, role: str, margin: str) -> Term:
    """The margin is for the steady input; a surge need only stay within the rating."""
    needed = product(role, "needed_voltage", buck.inputs.required("vin_max"), buck.inputs.policy(margin))
    surge = _hard_surge(buck)
    return greatest(role, "needed_voltage", needed, surge) if surge else needed


def _hard_surge(buck: Buck) -> Term | None:
    return buck.inputs.stated("vin_surge") if weight_of(buck, "vin_surge") == "stated" else None


@rule("input_capacitor", "output_capacitor")
def capacitor_rms(buck: Buck, role: str) -> Finding:
    stage = buck.stage
    if role == "input_capacitor":
        return at_most(stage.input_capacitor_rms, stage.input_bank.ripple_rating)
    return at_most(stage.output_capacitor_rms, stage.output_bank.ripple_rating)


@rule("input_capacitor")
def input_capacitance(buck: Buck, role: str) -> Finding | None:
    inputs, bank = buck.inputs, buck.stage.input_bank
    if effective := inputs.find(REGULATOR, "input_effective_capacitance", "min", "typ"):
        return at_least(bank.biased, effective, "advice")
    nominal = inputs.find(REGULATOR, "input_capacitance", "min", "typ")
    return nominal and at_least(bank.nominal, nominal, "advice")


@rule("input_capacitor")
def input_decoupling(buck: Buck, role: str) -> Finding | None:
    """A regulator with fast edges needs a ceramic at its pins, whatever the bulk."""
    inputs, regulator = buck.inputs, buck.regulator.part
    if not (regulator.fact("bootstrap_capacitance") or regulator.fact("input_bypass_capacitance")):
        return None
    kinds = [inputs.part(each).text("kind") for each in _ON_THE_INPUT if inputs.has(each)]
    return Finding("ceramic" in kinds, "advice")


@rule(*roles_of("resistor"))
def series_value(buck: Buck, role: str) -> Finding:
    resistance = buck.inputs.need(role, "resistance", "typ")
    standard = is_standard(resistance.high)
    return Finding(standard, "advice" if is_standard(resistance.high, "E192") else "rating", resistance)


@rule("feedback_top", "enable_top", "injection_resistor")
def resistor_rating(buck: Buck, role: str) -> Finding | None:
    """As if the whole rail stood across it."""
    inputs = buck.inputs
    rail = buck.stage.highest_output if role == "feedback_top" else inputs.required("vin_max")
    voltage, power = inputs.find(role, "rated_voltage", "max"), inputs.find(role, "power_rating", "max")
    loss = calculate(losses.resistor_loss, role, voltage=rail, resistance=inputs.need(role, "resistance", "typ"))
    return tightest(voltage and at_most(rail, voltage), power and at_most(loss, power))


@rule(*ROLES, screen=True)
def temperature_grade(buck: Buck, role: str) -> Finding | None:
    inputs, cold = buck.inputs, buck.inputs.stated("ambient_min")
    low = inputs.find(role, "operating_temperature", "min") or inputs.find(role, "junction_temperature", "min")
    high = inputs.find(role, "operating_temperature", "max") or inputs.find(role, "junction_temperature", "max")
    if cold and not low and inputs.fitted(role).catalogued and cold.low < inputs.policy("ambient_min").low:
        raise Missing(role, "operating_temperature")
    finding = tightest(cold and low and at_least(cold, low), high and at_most(buck.heat.ambient, high))
    # The small parts would only repeat one line a dozen times.
    return finding if finding and (role in _POWER_PARTS or not finding.holds) else None
