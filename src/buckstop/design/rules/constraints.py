"""What the user asked for. Every stated hard constraint that no rating covers has its rule here."""

from __future__ import annotations

from buckstop.circuits.calculators import buck as stage_formulas
from buckstop.circuits.calculators import derating, networks
from buckstop.design.circuit import ROLES, roles_of
from buckstop.design.converter import Converter
from buckstop.design.inputs import CONVERTER, FULL_LOAD, calculate, constraint_fact
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, weight_of, within
from buckstop.design.switching import Switcher
from buckstop.design.totals import board_area, parts_cost
from buckstop.evidence.terms import Term, difference, pinned, product


@rule()
def output_ripple(converter: Switcher) -> Finding:
    return at_most(converter.exact.output_ripple, ripple_target(converter), weight_of(converter, "ripple_max"))


def ripple_target(converter: Converter) -> Term:
    share = converter.inputs.policy("ripple_share")
    return converter.inputs.stated("ripple_max") or product(CONVERTER, "ripple_max", converter.stage.vout, share)


@rule()
def input_ripple(converter: Switcher) -> Finding | None:
    limit = converter.inputs.stated("input_ripple_max")
    return limit and at_most(converter.stage.input_ripple, limit, weight_of(converter, "input_ripple_max"))


@rule()
def setpoint(converter: Converter) -> Finding:
    low, high = converter.regulator.setpoint_ends
    vout, tolerance = converter.stage.vout, converter.inputs.target("vout_tolerance")
    error = calculate(networks.setpoint_error, vout=vout, low=low, high=high)
    # The tolerance may be assumed, but the output is stated: a divider for another voltage fails either way.
    wrong_voltage = abs(converter.regulator.setpoint.high / vout.high - 1) > tolerance.high
    assumed = converter.inputs.stated("vout_tolerance") is None
    return at_most(error, tolerance, "stated" if wrong_voltage and assumed else weight_of(converter, "vout_tolerance"))


@rule()
def efficiency(converter: Converter) -> Finding | None:
    limit = converter.inputs.stated("efficiency_min")
    return limit and at_least(
        pinned(converter.heat.efficiency, FULL_LOAD), limit, weight_of(converter, "efficiency_min")
    )


@rule(*ROLES, screen=True)
def height(converter: Converter, role: str) -> Finding | None:
    limit = converter.inputs.stated("height_max")
    return limit and at_most(converter.inputs.need(role, "height", "max"), limit, weight_of(converter, "height_max"))


@rule()
def area(converter: Converter) -> Finding | None:
    limit = converter.inputs.stated("area_max")
    return limit and at_most(board_area(converter.inputs), limit, weight_of(converter, "area_max"))


@rule()
def cost(converter: Converter) -> Finding | None:
    limit = converter.inputs.stated("cost_max")
    return limit and at_most(parts_cost(converter.inputs), limit, weight_of(converter, "cost_max"))


@rule(REGULATOR, "inductor", "diode", *roles_of("mosfet"))
def temperature_rise(converter: Converter, role: str) -> Finding | None:
    limit = converter.inputs.stated("temperature_rise_max")
    if limit is None or not converter.heat.carries_load(role):
        return None
    rise = difference(role, "temperature_rise", converter.heat.temperature(role), converter.heat.ambient)
    return at_most(rise, limit, weight_of(converter, "temperature_rise_max"))


@rule()
def load_step(converter: Switcher) -> Finding | None:
    inputs, stage = converter.inputs, converter.stage
    step, limit = inputs.stated("load_step"), inputs.stated("load_step_deviation")
    if not (step or limit):
        return None
    step = step or product(CONVERTER, "load_step", stage.full_load, inputs.policy("load_step_share"))
    limit = limit or product(CONVERTER, "load_step_deviation", stage.vout, inputs.policy("deviation_share"))
    # A maker's crossover constant is for the biased capacitance, and a modelled crossover for each corner's.
    cout = stage.cout if converter.control.is_modelled else stage.output_bank.biased
    dip = calculate(
        stage_formulas.load_step_deviation,
        load_step=step,
        crossover=converter.control.crossover,
        cout=cout,
        esr=stage.esr,
    )
    weight = weight_of(converter, "load_step_deviation")
    return tightest(at_most(dip, limit, weight), at_most(stage.unload_overshoot(step), limit, weight))


@rule()
def frequency(converter: Switcher) -> Finding | None:
    asked = converter.inputs.stated("fsw")
    if asked is None:
        return None
    match = converter.inputs.policy("frequency_match")
    low, high = (
        calculate(end, CONVERTER, "fsw", nominal=asked, tolerance=match)
        for end in (derating.low_end, derating.high_end)
    )
    return within(converter.regulator.nominal_frequency, low, high, weight_of(converter, "fsw"))


@rule()
def frequency_floor(converter: Switcher) -> Finding | None:
    limit = converter.inputs.stated("fsw_min")
    return limit and at_least(converter.regulator.nominal_frequency, limit, weight_of(converter, "fsw_min"))


@rule()
def frequency_ceiling(converter: Switcher) -> Finding | None:
    limit = converter.inputs.stated("fsw_max")
    return limit and at_most(converter.regulator.nominal_frequency, limit, weight_of(converter, "fsw_max"))


@rule(screen=True)
def rectification(converter: Switcher) -> Finding | None:
    asked = converter.inputs.spec.get("synchronous")
    if asked is None:
        return None
    holds = converter.regulator.synchronous == asked.value
    return Finding(
        holds,
        weight_of(converter, "synchronous"),
        converter.regulator.part.fact("rectification"),
        words={"words": asked.words},
    )


@rule()
def parts_to_use(converter: Converter) -> list[Finding]:
    return _part_choices(converter, "use_parts", wanted=True)


@rule(screen=True)
def parts_to_avoid(converter: Converter) -> list[Finding]:
    return _part_choices(converter, "avoid_parts", wanted=False)


def _part_choices(converter: Converter, key: str, wanted: bool) -> list[Finding]:
    fitted = {name for each in converter.inputs.design.parts.values() for name in each.part.names}
    return [
        Finding(
            (str(asked.value).upper() in fitted) == wanted,
            "stated" if asked.hard else "advice",
            constraint_fact(asked),
            words={"mpn": str(asked.value)},
        )
        for asked in converter.inputs.spec.all(key)
    ]


@rule()
def undecided(converter: Converter) -> list[Finding]:
    spec = converter.inputs.spec
    return [
        Finding(False, "evidence" if asked.hard else "note", constraint_fact(asked), words={"words": asked.words})
        for asked in spec.all("other")
    ]
