"""A boost's own limits."""

from __future__ import annotations

from buckstop.circuits.calculators import boost as formulas
from buckstop.circuits.calculators import boost_sizing
from buckstop.design.boost import Boost
from buckstop.design.boost.control import EFFECTIVE_CAPACITANCE, has_window
from buckstop.design.inputs import CONVERTER, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, within
from buckstop.design.rules.passives import highest_input
from buckstop.evidence.terms import Term, greatest, product, total


@rule(screen=True)
def boost_input_current(boost: Boost) -> Finding | None:
    """Even with no loss and no ripple the switch carries this much, whatever the other parts are."""
    inputs, regulator = boost.inputs, boost.regulator
    rails = {"vin_min": inputs.required("vin_min"), "vout": boost.stage.vout, "iout": boost.stage.full_load}
    drawn = calculate(boost_sizing.boost_input_current, CONVERTER, "lossless_input_current", **rails)
    rating = inputs.find(REGULATOR, "switch_current_rating", "max")
    limit = regulator.part.fact("current_limit") and regulator.lowest_current_limit
    return tightest(rating and at_most(drawn, rating), limit and at_most(drawn, limit))


@rule()
def boost_dropout(boost: Boost) -> Finding:
    stage, vin = boost.stage, boost.inputs.required("vin_min")
    delivers = at_least(vin, stage.least_input(stage.highest_output))
    # With a constant off-time, no clock cuts the on-time short.
    if not delivers.holds or boost.regulator.has_constant_off_time:
        return delivers
    return at_most(stage.duty_at(vin, stage.highest_output, stage.full_load), boost.regulator.duty_limit)


@rule()
def boost_headroom(boost: Boost) -> Finding:
    """A diode's drop gives a little more room, but only under load."""
    stage, vin = boost.stage, boost.inputs.required("vin_max")
    passing = _above_rectifier(boost, stage.vout)
    if vin.high >= passing.high:
        return at_most(vin, stage.vout if vin.high > stage.vout.high else boost.regulator.setpoint_ends[0])
    return at_most(vin, boost.regulator.setpoint_ends[0], "advice")


def _above_rectifier(boost: Boost, output: Term) -> Term:
    drop = boost.stage.forward_voltage if boost.inputs.has("diode") else None
    return total(CONVERTER, "switch_voltage", output, drop) if drop else output


@rule(screen=True)
def switch_voltage(boost: Boost) -> Finding | None:
    """A surge on the input passes through to the output, and so to the switch."""
    inputs = boost.inputs
    output = greatest(CONVERTER, "highest_output", boost.stage.highest_output, highest_input(boost))
    steady = _above_rectifier(boost, output)
    ringing = total(CONVERTER, "switch_peak_voltage", steady, inputs.policy("switch_ringing"))
    advised, destructive = (inputs.find(REGULATOR, "switch_node_voltage", bound) for bound in ("max", "abs_max"))
    if advised or destructive:
        return tightest(advised and at_most(steady, advised), destructive and at_most(ringing, destructive))
    # With no rating of its own, the switch is not trusted beyond the one pin that has one.
    beyond = at_most(ringing, inputs.need(REGULATOR, "input_voltage", "abs_max"))
    if beyond.holds:
        raise Missing(REGULATOR, "switch_node_voltage")
    return beyond


@rule()
def overvoltage_trip(boost: Boost) -> Finding | None:
    trip = boost.inputs.find(REGULATOR, "output_overvoltage", "min", "typ")
    return trip and at_most(boost.stage.highest_output, trip, "advice")


@rule()
def boost_start_up(boost: Boost) -> Finding | None:
    stage, regulator = boost.stage, boost.regulator
    # A soft start that ramps the current itself sets no time in which the output must rise.
    if regulator.part.fact("soft_start_voltage") or not regulator.part.fact("current_limit"):
        return None
    if regulator.soft_start is None:
        return None
    charging = {"cout": stage.output_bank.most, "vout": stage.vout, "soft_start": regulator.soft_start}
    current = calculate(
        formulas.boost_start_up_current, CONVERTER, "start_up_current", peak=stage.peak, duty=stage.duty, **charging
    )
    return at_most(current, regulator.lowest_current_limit, "advice")


@rule()
def output_disconnect(boost: Boost) -> Finding:
    disconnects = boost.regulator.part.fact("output_disconnect")
    return Finding(bool(disconnects and disconnects.value == "disconnected"), "note", disconnects)


@rule()
def foldback_recovery(boost: Boost) -> Finding | None:
    least = boost.inputs.find(REGULATOR, "foldback_recovery_frequency", "min")
    return least and at_least(boost.regulator.nominal_frequency, least, "advice")


@rule()
def small_package_heat(boost: Boost) -> Finding | None:
    """With no thermal resistance the temperature is unknown, unless even the best package of its kind is too hot."""
    inputs, part = boost.inputs, boost.regulator.part
    limit = inputs.find(REGULATOR, "junction_temperature", "max", "abs_max")
    if limit is None or part.fact("thermal_resistance_ja") or not part.text("package").startswith("SOT-23"):
        return None
    rise = product(
        REGULATOR, "temperature_rise", boost.heat.regulator_loss, inputs.policy("best_sot23_theta"), unit="°C"
    )
    finding = at_most(total(REGULATOR, "junction_temperature", boost.heat.ambient, rise), limit)
    return None if finding.holds else finding


@rule("diode")
def boost_diode_voltage(boost: Boost, role: str) -> Finding:
    needed = product(role, "needed_voltage", boost.stage.highest_output, boost.inputs.policy("diode_voltage_margin"))
    needed = greatest(role, "needed_voltage", needed, highest_input(boost))
    return at_least(boost.inputs.need(role, "reverse_voltage", "max"), needed)


@rule("diode")
def boost_diode_current(boost: Boost, role: str) -> Finding | None:
    if boost.regulator.synchronous:
        return None
    return at_most(boost.stage.full_load, boost.inputs.need(role, "forward_current", "max"))


@rule()
def boost_phase_margin(boost: Boost) -> Finding | None:
    if boost.control.is_modelled:
        return at_least(boost.control.phase_margin, boost.inputs.policy("phase_margin_min"))
    if not has_window(boost.regulator.part):
        raise Missing(REGULATOR, "small_signal_data")
    return None


@rule()
def rhp_zero(boost: Boost) -> Finding | None:
    if not boost.control.is_modelled:
        return None
    limit = product(CONVERTER, "crossover_limit", boost.stage.rhp_zero, boost.inputs.policy("rhp_zero_share"))
    return at_most(boost.control.crossover, limit, "advice")


@rule()
def boost_subharmonic(boost: Boost) -> Finding | None:
    if boost.regulator.has_constant_off_time or not boost.control.is_modelled:
        return None
    return at_least(boost.control.damping, boost.inputs.policy("current_loop_damping_min"))


@rule()
def boost_inductance(boost: Boost) -> Finding | None:
    """A window is of effective values, and binds. A range of nominal values is advice."""
    low, high = (boost.inputs.find(REGULATOR, "recommended_inductance", end) for end in ("min", "max"))
    if has_window(boost.regulator.part):
        return within(boost.stage.inductance, low, high)
    return within(boost.inputs.need("inductor", "inductance", "typ"), low, high, "advice") if low or high else None


@rule("output_capacitor")
def boost_capacitance(boost: Boost, role: str) -> Finding | None:
    inputs, bank = boost.inputs, boost.stage.output_bank
    low, high = (inputs.find(REGULATOR, EFFECTIVE_CAPACITANCE, end) for end in ("min", "max"))
    if low or high:
        return tightest(low and at_least(bank.least, low), high and at_most(bank.most, high))
    nominal = inputs.find(REGULATOR, "recommended_output_capacitance", "min")
    return nominal and at_least(bank.nominal, nominal, "advice")


@rule("output_capacitor")
def boost_feedforward(boost: Boost, role: str) -> Finding | None:
    most = boost.inputs.find(REGULATOR, "feedforward_output_capacitance", "typ")
    if most is None or boost.inputs.has("feedforward_capacitor"):
        return None
    return at_most(boost.stage.output_bank.biased, most, "advice")
