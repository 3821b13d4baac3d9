"""What the user asked for. Every stated hard constraint that no rating covers has its rule here."""

from __future__ import annotations

from buckstop.circuits.calculators import buck as stage_formulas
from buckstop.circuits.calculators import derating, networks
from buckstop.design.buck import Buck
from buckstop.design.circuit import ROLES
from buckstop.design.inputs import CONVERTER, FULL_LOAD, calculate, constraint_fact
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, weight_of, within
from buckstop.design.totals import board_area, parts_cost
from buckstop.evidence.terms import Term, difference, pinned, product


@rule()
def output_ripple(buck: Buck) -> Finding:
    return at_most(buck.exact.output_ripple, ripple_target(buck), weight_of(buck, "ripple_max"))


def ripple_target(buck: Buck) -> Term:
    share = buck.inputs.policy("ripple_share")
    return buck.inputs.stated("ripple_max") or product(CONVERTER, "ripple_max", buck.stage.vout, share)


@rule()
def input_ripple(buck: Buck) -> Finding | None:
    limit = buck.inputs.stated("input_ripple_max")
    return limit and at_most(buck.stage.input_ripple, limit, weight_of(buck, "input_ripple_max"))


@rule()
def setpoint(buck: Buck) -> Finding:
    low, high = buck.regulator.setpoint_ends
    vout, tolerance = buck.stage.vout, buck.inputs.target("vout_tolerance")
    error = calculate(networks.setpoint_error, vout=vout, low=low, high=high)
    # The tolerance may be assumed, but the output is stated: a divider for another voltage fails either way.
    wrong_voltage = abs(buck.regulator.setpoint.high / vout.high - 1) > tolerance.high
    assumed = buck.inputs.stated("vout_tolerance") is None
    return at_most(error, tolerance, "stated" if wrong_voltage and assumed else weight_of(buck, "vout_tolerance"))


@rule()
def efficiency(buck: Buck) -> Finding | None:
    limit = buck.inputs.stated("efficiency_min")
    return limit and at_least(pinned(buck.heat.efficiency, FULL_LOAD), limit, weight_of(buck, "efficiency_min"))


@rule(*ROLES, screen=True)
def height(buck: Buck, role: str) -> Finding | None:
    limit = buck.inputs.stated("height_max")
    return limit and at_most(buck.inputs.need(role, "height", "max"), limit, weight_of(buck, "height_max"))


@rule()
def area(buck: Buck) -> Finding | None:
    limit = buck.inputs.stated("area_max")
    return limit and at_most(board_area(buck.inputs), limit, weight_of(buck, "area_max"))


@rule()
def cost(buck: Buck) -> Finding | None:
    limit = buck.inputs.stated("cost_max")
    return limit and at_most(parts_cost(buck.inputs), limit, weight_of(buck, "cost_max"))


@rule(REGULATOR, "inductor", "diode")
def temperature_rise(buck: Buck, role: str) -> Finding | None:
    limit = buck.inputs.stated("temperature_rise_max")
    if limit is None or (role == "diode" and buck.regulator.synchronous):
        return None
    rise = difference(role, "temperature_rise", buck.heat.temperature(role), buck.heat.ambient)
    return at_most(rise, limit, weight_of(buck, "temperature_rise_max"))


@rule()
def load_step(buck: Buck) -> Finding | None:
    inputs, stage = buck.inputs, buck.stage
    step, limit = inputs.stated("load_step"), inputs.stated("load_step_deviation")
    if not (step or limit):
        return None
    step = step or product(CONVERTER, "load_step", stage.full_load, inputs.policy("load_step_share"))
    limit = limit or product(CONVERTER, "load_step_deviation", stage.vout, inputs.policy("deviation_share"))
    # A maker's crossover constant is for the biased capacitance, and a modelled crossover for each corner's.
    cout = stage.cout if buck.control.is_modelled else stage.output_bank.biased
    dip = calculate(
        stage_formulas.load_step_deviation, load_step=step, crossover=buck.control.crossover, cout=cout, esr=stage.esr
    )
    release = {"vout": stage.vout, "iout": stage.full_load, "inductance": stage.inductance, "cout": stage.cout}
    overshoot = calculate(stage_formulas.unload_overshoot, load_step=step, **release)
    weight = weight_of(buck, "load_step_deviation")
    return tightest(at_most(dip, limit, weight), at_most(overshoot, limit, weight))


@rule()
def frequency(buck: Buck) -> Finding | None:
    asked = buck.inputs.stated("fsw")
    if asked is None:
        return None
    match = buck.inputs.policy("frequency_match")
    low, high = (
        calculate(end, CONVERTER, "fsw", nominal=asked, tolerance=match)
        for end in (derating.low_end, derating.high_end)
    )
    return within(buck.regulator.nominal_frequency, low, high, weight_of(buck, "fsw"))


@rule()
def frequency_floor(buck: Buck) -> Finding | None:
    limit = buck.inputs.stated("fsw_min")
    return limit and at_least(buck.regulator.nominal_frequency, limit, weight_of(buck, "fsw_min"))


@rule()
def frequency_ceiling(buck: Buck) -> Finding | None:
    limit = buck.inputs.stated("fsw_max")
    return limit and at_most(buck.regulator.nominal_frequency, limit, weight_of(buck, "fsw_max"))


@rule(screen=True)
def rectification(buck: Buck) -> Finding | None:
    asked = buck.inputs.spec.get("synchronous")
    if asked is None:
        return None
    holds = buck.regulator.synchronous == asked.value
    return Finding(
        holds, weight_of(buck, "synchronous"), buck.regulator.part.fact("rectification"), words={"words": asked.words}
    )


@rule()
def parts_to_use(buck: Buck) -> list[Finding]:
    return _part_choices(buck, "use_parts", wanted=True)


@rule(screen=True)
def parts_to_avoid(buck: Buck) -> list[Finding]:
    return _part_choices(buck, "avoid_parts", wanted=False)


def _part_choices(buck: Buck, key: str, wanted: bool) -> list[Finding]:
    fitted = {name for each in buck.inputs.design.parts.values() for name in each.part.names}
    return [
        Finding(
            (str(asked.value).upper() in fitted) == wanted,
            "stated" if asked.hard else "advice",
            constraint_fact(asked),
            words={"mpn": str(asked.value)},
        )
        for asked in buck.inputs.spec.all(key)
    ]


@rule()
def undecided(buck: Buck) -> list[Finding]:
    spec = buck.inputs.spec
    return [
        Finding(False, "evidence" if asked.hard else "note", constraint_fact(asked), words={"words": asked.words})
        for asked in spec.all("other")
    ]
