"""A controller's gate drive, MOSFETs, current limit and own pins."""

from __future__ import annotations

from buckstop.circuits.calculators import buck as stage_formulas
from buckstop.circuits.calculators import networks
from buckstop.design.controller import Controller
from buckstop.design.controller.mosfet import HIGH_SIDE, MOSFETS
from buckstop.design.controller.regulator import BOOTSTRAP_DIODE, LIMIT_RESISTOR, SENSE_RESISTOR
from buckstop.design.controller.sensing import MosfetSensing
from buckstop.design.converter import Converter
from buckstop.design.inputs import CONVERTER, FULL_LOAD, calculate
from buckstop.design.regulator import ENABLE_DIVIDER, REGULATOR
from buckstop.design.rules.finding import Finding, at_least, at_most, rule, tightest, weight_of, within
from buckstop.design.rules.passives import highest_input, needed_on_input
from buckstop.design.rules.regulator import enable_divider
from buckstop.evidence.terms import Term, given, greatest, highest, pinned, product, quotient


@rule(screen=True)
def external_mosfets(converter: Converter) -> Finding | None:
    asked = converter.inputs.spec.get("external_mosfets")
    if asked is None:
        return None
    holds = isinstance(converter, Controller) == asked.value
    return Finding(holds, weight_of(converter, "external_mosfets"), words={"words": asked.words})


@rule(*MOSFETS)
def mosfet_channel(converter: Controller, role: str) -> Finding | None:
    channel = converter.inputs.part(role).fact("channel")
    return Finding(False, "rating", channel) if channel and channel.value != "n" else None


@rule(*MOSFETS)
def mosfet_drive(converter: Controller, role: str) -> Finding:
    mosfet = converter.regulator.mosfet(role)
    return at_least(mosfet.drive, mosfet.specified_drive)


@rule(*MOSFETS)
def mosfet_gate_rating(converter: Controller, role: str) -> Finding | None:
    rating = converter.inputs.find(role, "gate_source_voltage", "max", "abs_max")
    return rating and at_most(converter.regulator.most_drive, rating)


@rule()
def gate_supply(converter: Controller) -> Finding:
    """Against the supply's least current limit, or else the load up to which its voltage is specified."""
    inputs = converter.inputs
    limit = inputs.find(REGULATOR, "vcc_load_current", "max")
    limit = limit or inputs.limit(REGULATOR, "vcc_current_limit", "min", "typical_limit_share")
    return at_most(converter.regulator.gate_current, limit)


@rule("bootstrap_capacitor")
def bootstrap_droop(converter: Controller, role: str) -> Finding:
    charge, fitted = converter.regulator.high_side.gate_charge, converter.inputs.need(role, "capacitance", "typ")
    return at_most(quotient(role, "bootstrap_ripple", charge, fitted, unit="V"), allowed_droop(converter), "advice")


def allowed_droop(converter: Controller) -> Term:
    inputs = converter.inputs
    return inputs.find(REGULATOR, "bootstrap_ripple", "max") or product(
        REGULATOR, "bootstrap_ripple", inputs.need(REGULATOR, "vcc_voltage", "typ"), inputs.policy("bootstrap_droop")
    )


@rule(BOOTSTRAP_DIODE)
def bootstrap_diode_rating(converter: Controller, role: str) -> Finding:
    needed = needed_on_input(converter, role, "diode_voltage_margin")
    return at_least(converter.inputs.need(role, "reverse_voltage", "max"), needed)


@rule(BOOTSTRAP_DIODE)
def bootstrap_diode_speed(converter: Controller, role: str) -> Finding | None:
    kind = converter.inputs.part(role).fact("kind")
    return kind and Finding(kind.value != "rectifier", "rating", kind)


@rule("vcc_capacitor", "vdd_capacitor")
def supply_capacitor_voltage(converter: Controller, role: str) -> Finding | None:
    inputs = converter.inputs
    supply = inputs.find(REGULATOR, role.replace("capacitor", "voltage"), "max", "typ")
    needed = supply and product(role, "needed_voltage", supply, inputs.policy("capacitor_voltage_margin"))
    return needed and at_least(inputs.need(role, "rated_voltage", "max"), needed)


@rule("vdd_capacitor", "ramp_capacitor")
def pin_capacitance(converter: Controller, role: str) -> Finding | None:
    inputs, quantity = converter.inputs, role.replace("capacitor", "capacitance")
    low, high = (inputs.find(REGULATOR, quantity, end) for end in ("min", "max"))
    return within(inputs.need(role, "capacitance", "typ"), low, high)


@rule(*MOSFETS)
def mosfet_voltage(converter: Controller, role: str) -> Finding:
    needed = needed_on_input(converter, role, "mosfet_voltage_margin")
    return at_least(converter.inputs.need(role, "drain_source_voltage", "max"), needed)


@rule(*MOSFETS)
def mosfet_current(converter: Controller, role: str) -> Finding | None:
    """The least of its continuous ratings. The junction temperature is the stricter test, so none need be given."""
    ratings = [each.fact for each in converter.inputs.part(role).entries_of("drain_current")]
    return at_most(converter.stage.rms, given(min(ratings, key=lambda fact: fact.number))) if ratings else None


@rule(*MOSFETS)
def mosfet_temperature(converter: Controller, role: str) -> Finding:
    return at_most(converter.heat.temperature(role), converter.regulator.mosfet(role).junction_limit)


@rule()
def sensed_limit(converter: Controller) -> Finding:
    return at_most(pinned(converter.stage.peak, FULL_LOAD), pinned(converter.sensing.lowest_limit, FULL_LOAD))


@rule(HIGH_SIDE)
def high_side_trip(converter: Controller, role: str) -> Finding | None:
    sensing = converter.sensing
    if not (isinstance(sensing, MosfetSensing) and converter.regulator.part.fact("short_circuit_multiplier")):
        return None
    return at_most(converter.stage.peak, sensing.high_side_trip)


@rule(LIMIT_RESISTOR)
def limit_pin(converter: Controller, role: str) -> Finding | None:
    inputs = converter.inputs
    resistance = inputs.need(role, "resistance", "typ")
    currents = (inputs.need(REGULATOR, "limit_pin_current", end, "typ") for end in ("min", "max"))
    least, most = (product(role, "limit_pin_voltage", resistance, current, unit="V") for current in currents)
    low, high = (inputs.find(REGULATOR, "limit_pin_voltage", end) for end in ("min", "max"))
    return tightest(low and at_least(least, low), high and at_most(most, high))


@rule()
def sensed_start_up(converter: Controller) -> Finding:
    stage = converter.stage
    charging = {"cout": stage.output_bank.most, "vout": stage.vout, "soft_start": converter.regulator.soft_start}
    current = calculate(stage_formulas.start_up_current, peak=pinned(stage.peak, FULL_LOAD), **charging)
    return at_most(current, pinned(converter.sensing.lowest_limit, FULL_LOAD), "advice")


@rule("inductor")
def inductor_at_sensed_limit(converter: Controller, role: str) -> Finding:
    rating = converter.inputs.limit(role, "saturation_current", "max", "typical_rating_share")
    return at_least(rating, converter.sensing.highest_limit, "note")


@rule("inductor")
def ripple_against_load(converter: Controller, role: str) -> Finding:
    """A controller has no window of inductance, so nothing else would speak of too little."""
    most = product(role, "inductor_ripple", converter.stage.full_load, converter.inputs.policy("ripple_ratio_max"))
    return at_most(converter.stage.ripple, most, "note")


@rule(SENSE_RESISTOR)
def sense_resistor_power(converter: Controller, role: str) -> Finding | None:
    rating = converter.inputs.find(role, "power_rating", "max")
    return rating and at_least(rating, needed_sense_power(converter))


@rule(SENSE_RESISTOR)
def sense_resistor_to_choose(converter: Controller, role: str) -> Finding | None:
    if converter.inputs.find(role, "power_rating", "max"):
        return None
    return Finding(False, "evidence", needed_sense_power(converter))


def needed_sense_power(converter: Controller) -> Term:
    margin = converter.inputs.policy("sense_power_margin")
    return product(SENSE_RESISTOR, "needed_power", highest(converter.heat.sense_loss), margin)


@rule()
def emulated_ramp(converter: Controller) -> Finding | None:
    if not converter.regulator.emulates_ramp:
        return None
    return at_least(converter.control.damping, converter.inputs.policy("current_loop_damping_min"))


@rule("compensation_resistor")
def compensation_range(converter: Controller, role: str) -> Finding | None:
    low, high = (converter.inputs.find(REGULATOR, "compensation_resistance", end) for end in ("min", "max"))
    return within(converter.inputs.need(role, "resistance", "typ"), low, high, "advice")


@rule("enable_bottom")
def uvlo_start(converter: Controller, role: str) -> Finding:
    tolerance = greatest(role, "tolerance", *map(converter.regulator.resistor_tolerance, ENABLE_DIVIDER))
    threshold = _of_uvlo_pin(converter, "threshold")
    start = calculate(networks.start_voltage, v_enable=threshold, tolerance=tolerance, **enable_divider(converter))
    return at_most(start, converter.inputs.required("vin_min"))


@rule("enable_bottom")
def uvlo_pin(converter: Controller, role: str) -> Finding:
    current = _of_uvlo_pin(converter, "hysteresis_current")
    point = {"vin": highest_input(converter), "i_hysteresis": current, **enable_divider(converter)}
    voltage = calculate(networks.enable_voltage, CONVERTER, "uvlo_pin_voltage", **point)
    return at_most(voltage, _of_uvlo_pin(converter, "voltage"))


def _of_uvlo_pin(converter: Controller, name: str) -> Term:
    return converter.inputs.need(REGULATOR, converter.regulator.of_lockout_pin(name), "max", "abs_max", "typ")


@rule("enable_pullup")
def enable_pullup_current(converter: Controller, role: str) -> Finding:
    """As if the pin's clamp stood at 0 V."""
    inputs = converter.inputs
    resistance = inputs.need(role, "resistance", "typ")
    current = quotient(role, "clamp_current", inputs.required("vin_max"), resistance, unit="A")
    return at_most(current, inputs.need(REGULATOR, "enable_clamp_current", "max"))
