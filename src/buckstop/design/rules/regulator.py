"""The regulator's own limits."""

from __future__ import annotations

from buckstop.circuits.calculators import buck as stage_formulas
from buckstop.circuits.calculators import buck_sizing, networks
from buckstop.design.boost import Boost
from buckstop.design.buck import Buck
from buckstop.design.converter import Converter
from buckstop.design.inputs import CONVERTER, calculate
from buckstop.design.linear import Linear
from buckstop.design.regulator import ENABLE_DIVIDER, REGULATOR, SUPPORT_CAPACITORS
from buckstop.design.rules.finding import Finding, Weight, at_least, at_most, rule, weight_of, within
from buckstop.design.switching import Switcher
from buckstop.evidence.facts import Bound
from buckstop.evidence.terms import Term, difference, given, greatest, product, quotient


@rule(screen=True)
def input_max(converter: Switcher) -> Finding:
    return at_most(converter.inputs.required("vin_max"), converter.inputs.need(REGULATOR, "input_voltage", "max"))


@rule(screen=True)
def input_min(converter: Switcher) -> Finding:
    lowest_input = converter.inputs.need(REGULATOR, "input_voltage", "min")
    lockout = converter.inputs.find(REGULATOR, "uvlo_rising", "max")
    limit = lockout if lockout and lockout.high > lowest_input.high else lowest_input
    return at_least(converter.inputs.required("vin_min"), limit)


@rule(screen=True)
def input_surge(converter: Converter) -> Finding | None:
    surge = converter.inputs.stated("vin_surge")
    if surge is None:
        return None
    # A floating regulator is rated by its drop, which is the whole input while the output is still low.
    floating = converter.inputs.find(REGULATOR, "differential_voltage", "abs_max")
    rating = floating or converter.inputs.need(REGULATOR, "input_voltage", "abs_max")
    return at_most(surge, rating, weight_of(converter, "vin_surge"))


@rule("input_capacitor")
def hot_plug(converter: Converter, role: str) -> Finding | None:
    inputs = converter.inputs
    rating = inputs.find(REGULATOR, "input_voltage", "abs_max")
    if rating is None or inputs.part(role).text("kind") != "ceramic":
        return None
    peak = product(CONVERTER, "hot_plug_peak", inputs.required("vin_max"), inputs.policy("hot_plug_factor"))
    return at_most(peak, rating, "note")


@rule(screen=True)
def output_range(converter: Converter) -> Finding | None:
    inputs = converter.inputs
    if converter.regulator.part.fact("fixed_output_voltage"):
        lowest_output, highest_output = converter.regulator.setpoint_ends
        return within(converter.stage.vout, lowest_output, highest_output)
    low = inputs.find(REGULATOR, "output_voltage", "min") or inputs.need(REGULATOR, "reference_voltage", "typ")
    return within(converter.stage.vout, low, inputs.find(REGULATOR, "output_voltage", "max"))


@rule(screen=True)
def output_current(converter: Buck | Linear) -> Finding:
    rating = converter.inputs.need(REGULATOR, "output_current", "max")
    return at_most(converter.stage.full_load, _safe_current(converter) or rating)


def _safe_current(converter: Converter) -> Term | None:
    """Where a maker derates by input and output: the least of the points that span this input range."""
    points = converter.regulator.part.entries_of("recommended_output_current")
    if not points:
        return None
    outputs = sorted({point.when["output_voltage"] for point in points})
    output = next((each for each in outputs if each >= converter.stage.vout.high), outputs[-1])
    curve = {point.when["input_voltage"]: point.fact for point in points if point.when["output_voltage"] == output}
    first = max((vin for vin in curve if vin <= converter.inputs.required("vin_min").low), default=min(curve))
    last = min((vin for vin in curve if vin >= converter.inputs.required("vin_max").high), default=max(curve))
    return given(min((fact for vin, fact in curve.items() if first <= vin <= last), key=lambda fact: fact.number))


@rule()
def frequency_range(converter: Switcher) -> Finding | None:
    low, high = (converter.inputs.find(REGULATOR, "frequency_range", end) for end in ("min", "max"))
    return within(converter.regulator.nominal_frequency, low, high) if low or high else None


@rule()
def dropout(buck: Buck) -> Finding:
    stage = buck.stage
    point = {"vout": stage.highest_output, "iout": stage.full_load, **stage.drops}
    vin = buck.inputs.required("vin_min")
    # With drops as large as the input, the duty formula changes sign; the least input for any duty still holds.
    least_input = calculate(stage_formulas.vin_min_regulating, duty_max=buck.regulator.duty_limit, **point)
    if least_input.high > 2 * vin.low:
        return at_least(vin, least_input)
    return at_most(calculate(stage_formulas.duty, vin=vin, **point), buck.regulator.duty_limit)


@rule()
def light_load_headroom(buck: Buck) -> Finding | None:
    needed = buck.inputs.find(REGULATOR, "light_load_headroom", "min", "typ")
    headroom = difference(CONVERTER, "headroom", buck.inputs.required("vin_min"), buck.stage.vout)
    return needed and at_least(headroom, needed, "advice")


@rule()
def min_on_time(converter: Switcher) -> Finding:
    return at_least(converter.stage.ccm_on_time, converter.regulator.shortest_on_time, "advice")


@rule()
def peak_current_limit(converter: Switcher) -> Finding | None:
    if converter.regulator.part.fact("valley_current_limit") and not converter.regulator.part.fact("current_limit"):
        return None
    return at_most(converter.stage.peak, converter.regulator.lowest_current_limit)


@rule()
def valley_current_limit(converter: Switcher) -> Finding | None:
    if not converter.regulator.part.fact("valley_current_limit"):
        return None
    limit = converter.inputs.limit(REGULATOR, "valley_current_limit", "min", "typical_limit_share")
    peak_limit = converter.inputs.find(REGULATOR, "current_limit", "min")
    # Between its two limits a regulator only stretches its period, and still gives up to their mean.
    stretches = peak_limit and converter.stage.full_load.high <= (limit.low + peak_limit.low) / 2
    return at_most(converter.stage.valley, limit, "advice" if stretches else "rating")


@rule()
def start_up(buck: Buck) -> Finding | None:
    stage, ramp = buck.stage, buck.regulator.soft_start
    if ramp is None or not buck.regulator.part.fact("current_limit"):
        return None
    charging = {"cout": stage.output_bank.most, "vout": stage.vout, "soft_start": ramp}
    current = calculate(stage_formulas.start_up_current, peak=stage.peak, **charging)
    return at_most(current, buck.regulator.lowest_current_limit, "advice")


@rule()
def short_circuit_foldback(buck: Buck) -> Finding | None:
    inputs, stage = buck.inputs, buck.stage
    divider = inputs.find(REGULATOR, "foldback_divider", "typ")
    if divider is None:
        return None
    fastest = calculate(
        buck_sizing.fsw_max_foldback,
        vin_max=inputs.required("vin_max"),
        ton_min=inputs.need(REGULATOR, "min_on_time", "max", "typ"),
        divider=divider,
        current_limit=inputs.need(REGULATOR, "current_limit", "min", "typ"),
        vf=stage.forward_voltage,
        dcr=stage.dcr,
        rds_on=stage.on_drops["rds_on"],
    )
    return at_most(buck.regulator.frequency, fastest, "advice")


@rule(REGULATOR, "diode")
def junction_temperature(converter: Converter, role: str) -> Finding | None:
    inputs = converter.inputs
    if not converter.heat.carries_load(role):
        return None
    if role != "diode":
        return at_most(converter.heat.temperature(role), inputs.need(role, "junction_temperature", "max"))
    limit = inputs.find(role, "junction_temperature", "max") or inputs.policy("diode_junction_max")
    return at_most(converter.heat.temperature(role), limit)


@rule("enable_bottom")
def enable_start(converter: Switcher, role: str) -> Finding:
    inputs = converter.inputs
    divider, regulator = enable_divider(converter), converter.regulator.part
    if isinstance(converter, Boost) and (
        pulldown := inputs.find(REGULATOR, "enable_pulldown_resistance", "min", "typ")
    ):
        pair = {"first": divider["r_bottom"], "second": pulldown}
        divider["r_bottom"] = calculate(networks.parallel_resistance, role, "resistance", **pair)
    # Makers put the level that is sure to start a logic pin in either column.
    columns: tuple[Bound, ...] = ("min",) if regulator.fact("enable_threshold") else ("min", "max")
    start = calculate(
        networks.start_voltage,
        v_enable=inputs.find(REGULATOR, "enable_high", *columns)
        or inputs.limit(REGULATOR, "enable_threshold", "max", "typical_spread"),
        i_pullup=inputs.find(REGULATOR, "enable_pullup_current", "min"),
        tolerance=greatest(
            role, "tolerance", *(converter.regulator.resistor_tolerance(each) for each in ENABLE_DIVIDER)
        ),
        **divider,
    )
    return at_most(start, inputs.required("vin_min"))


@rule("enable_bottom")
def enable_pin(converter: Switcher, role: str) -> Finding | None:
    inputs, divider = converter.inputs, enable_divider(converter)
    currents = {
        "i_pullup": inputs.find(REGULATOR, "enable_pullup_current", "max", "typ"),
        "i_hysteresis": inputs.find(REGULATOR, "enable_hysteresis_current", "max", "typ"),
    }
    voltage = calculate(networks.enable_voltage, vin=inputs.required("vin_max"), **divider, **currents)
    clamp, most = (
        inputs.find(REGULATOR, "enable_clamp_voltage", "typ"),
        inputs.find(REGULATOR, "enable_clamp_current", "max"),
    )
    if clamp and most and voltage.high > clamp.high:
        return at_most(calculate(networks.clamp_current, open_voltage=voltage, clamp=clamp, **divider), most)
    rating = inputs.find(REGULATOR, "enable_pin_voltage", "max", "abs_max")
    # A pin that may be tied to the input cannot be overdriven by a divider from it.
    if rating is None and converter.regulator.part.text("enable_connection") == "input":
        return None
    return at_most(voltage, inputs.need(REGULATOR, "enable_pin_voltage", "max", "abs_max"))


def enable_divider(converter: Switcher) -> dict[str, Term]:
    return {f"r_{end}": converter.inputs.need(f"enable_{end}", "resistance", "typ") for end in ("top", "bottom")}


@rule(*SUPPORT_CAPACITORS, "soft_start_capacitor")
def support_capacitance(converter: Switcher, role: str) -> Finding | None:
    inputs, quantity = converter.inputs, SUPPORT_CAPACITORS.get(role, "soft_start_capacitance")
    fitted = inputs.need(role, "capacitance", "typ")
    low, high = inputs.find(REGULATOR, quantity, "min", "abs_min"), inputs.find(REGULATOR, quantity, "max", "abs_max")
    advised = inputs.find(REGULATOR, quantity, "typ")
    if low or high or advised is None or role not in SUPPORT_CAPACITORS:
        return within(fitted, low, high)

    def around(name: str, weight: Weight) -> Finding | None:
        span = inputs.policy(name)
        return within(fitted, quotient(role, quantity, advised, span), product(role, quantity, advised, span), weight)

    gross = around("gross_value_span", "rating")
    return gross if gross and not gross.holds else around("support_value_span", "advice")
