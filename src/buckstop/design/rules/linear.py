"""A linear regulator's own limits."""

from __future__ import annotations

from buckstop.design.inputs import CONVERTER, Missing, constraint_fact
from buckstop.design.linear import Linear, divider_current
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, weight_of, within
from buckstop.evidence.terms import given

_OF_A_SWITCHER = ("fsw", "fsw_min", "fsw_max", "synchronous")


@rule(screen=True)
def linear_input_max(converter: Linear) -> Finding:
    """A maker that gives no operating limit still vouches for the range over which it tests the output."""
    inputs, vin = converter.inputs, converter.inputs.required("vin_max")
    if limit := inputs.find(REGULATOR, "input_voltage", "max"):
        return at_most(vin, limit)
    if limit := inputs.find(REGULATOR, "differential_voltage", "max"):
        return at_most(converter.widest_drop, limit)
    destructive = at_most(vin, inputs.need(REGULATOR, "input_voltage", "abs_max"))
    if not destructive.holds:
        return destructive
    if limit := inputs.find(REGULATOR, "regulated_input_voltage", "max"):
        return at_most(vin, limit, "evidence")
    tested = at_most(converter.widest_drop, inputs.need(REGULATOR, "regulated_differential_voltage", "max"), "evidence")
    return tightest(tested, destructive) or tested


@rule(screen=True)
def linear_input_min(converter: Linear) -> Finding | None:
    inputs, vin = converter.inputs, converter.inputs.required("vin_min")
    if limit := inputs.find(REGULATOR, "input_voltage", "min"):
        return at_least(vin, limit)
    tested = inputs.find(REGULATOR, "regulated_input_voltage", "min")
    return tested and at_least(vin, tested, "advice")


@rule()
def linear_dropout(converter: Linear) -> Finding:
    load = converter.stage.full_load.high
    return at_least(
        converter.headroom, converter.regulator.at_least_as_hard("dropout_voltage", "max", "output_current", load)
    )


@rule(screen=True)
def linear_current_limit(converter: Linear) -> Finding | None:
    """The limit folds back as the drop across the regulator grows."""
    if not converter.regulator.part.fact("current_limit", "min"):
        return None
    limit = converter.regulator.at_least_as_hard(
        "current_limit", "min", "differential_voltage", converter.widest_drop.high
    )
    return at_most(converter.stage.full_load, limit)


@rule()
def minimum_load(converter: Linear) -> Finding | None:
    inputs = converter.inputs
    least = inputs.find(REGULATOR, "minimum_load_current", "max", "typ")
    if least is None or converter.regulator.part.fact("fixed_output_voltage"):
        return None
    return at_least(divider_current(converter.regulator, inputs, "min"), least, "advice")


@rule()
def linear_output_esr(converter: Linear) -> Finding | None:
    """The maker's ESR window, or else the kinds of capacitor that it names."""
    inputs, regulator = converter.inputs, converter.regulator.part
    if regulator.text("output_capacitor_need") == "optional":
        return None
    bank = converter.stage.output_bank
    low, high = (inputs.find(REGULATOR, "output_capacitor_esr", end) for end in ("min", "max"))
    if low or high:
        return tightest(low and at_least(bank.esr_low, low), high and at_most(bank.esr_high, high))
    kinds = [str(entry.fact.value) for entry in regulator.entries_of("output_capacitor_kind")]
    kind = inputs.part("output_capacitor").fact("kind")
    if not (kinds and kind):
        raise Missing("output_capacitor", "kind") if kinds else Missing(REGULATOR, "output_capacitor_esr")
    return Finding(kind.value in kinds, "evidence", kind)


@rule("output_capacitor")
def linear_output_capacitance(converter: Linear, role: str) -> Finding | None:
    """Below a stated minimum fails. Below the least value that the maker uses, nothing vouches for the loop."""
    regulator, bank = converter.regulator.part, converter.stage.output_bank
    if regulator.text("output_capacitor_need") == "optional":
        return None
    if least := converter.inputs.find(REGULATOR, "recommended_output_capacitance", "min"):
        return within(bank.biased, least, converter.inputs.find(REGULATOR, "recommended_output_capacitance", "max"))
    used = [entry.fact for entry in regulator.entries_of("recommended_output_capacitance")]
    if not used:
        raise Missing(REGULATOR, "recommended_output_capacitance")
    return at_least(bank.biased, given(min(used, key=lambda fact: fact.number)), "evidence")


@rule()
def linear_input_capacitor(converter: Linear) -> Finding:
    return Finding(converter.inputs.has("input_capacitor"), "advice")


@rule(screen=True)
def needs_a_switcher(converter: Linear) -> list[Finding]:
    asked = [each for key in _OF_A_SWITCHER if (each := converter.inputs.spec.get(key)) and each.value]
    return [
        Finding(False, weight_of(converter, each.key), constraint_fact(each), words={"words": each.words})
        for each in asked
    ]


@rule()
def linear_ripple(converter: Linear) -> Finding | None:
    if converter.inputs.stated("ripple_max") is None:
        return None
    return _undecided(converter, "ripple_max", "source_ripple")


@rule()
def linear_input_ripple(converter: Linear) -> Finding | None:
    """It draws a steady current."""
    return converter.inputs.stated("input_ripple_max") and Finding(True)


@rule()
def linear_load_step(converter: Linear) -> Finding | None:
    key = next((key for key in ("load_step_deviation", "load_step") if converter.inputs.stated(key)), None)
    return _undecided(converter, key, "linear_response") if key else None


def _undecided(converter: Linear, key: str, lacking: str) -> Finding:
    if weight_of(converter, key) == "stated":
        raise Missing(CONVERTER, lacking)
    return Finding(False, "note", missing=Missing(CONVERTER, lacking))
