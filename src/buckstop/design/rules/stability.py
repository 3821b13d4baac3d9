"""Loop stability: margins from small-signal data, else the maker's conditions, else unknown."""

from __future__ import annotations

from buckstop.circuits.calculators import buck_sizing, compensation
from buckstop.design.buck import Buck
from buckstop.design.buck.window import CAPACITANCE, INDUCTANCE, allowed_output_kinds, has_window, table_value
from buckstop.design.inputs import CONVERTER, FULL_LOAD, Missing, calculate
from buckstop.design.regulator import REGULATOR
from buckstop.design.rules.finding import Finding, Weight, at_least, at_most, rule, tightest, within
from buckstop.design.switching import Switcher
from buckstop.evidence.facts import Bound
from buckstop.evidence.terms import Term, given, highest, lowest, pinned, product, quotient


@rule()
def phase_margin(buck: Buck) -> Finding | None:
    control = buck.control
    if control.is_modelled:
        return at_least(control.phase_margin, buck.inputs.policy("phase_margin_min"))
    if control.method == "window" and not _has_window(buck):
        raise Missing(REGULATOR, "small_signal_data")
    return None


@rule()
def gain_margin(converter: Switcher) -> Finding | None:
    if not converter.control.is_modelled:
        return None
    return at_least(converter.control.gain_margin, converter.inputs.policy("gain_margin_min"))


@rule()
def crossover(converter: Switcher) -> Finding | None:
    if not converter.control.is_modelled:
        return None
    limit = product(
        CONVERTER, "crossover_limit", converter.regulator.frequency, converter.inputs.policy("crossover_share_max")
    )
    return at_most(converter.control.crossover, limit)


@rule()
def advised_crossover(buck: Buck) -> Finding | None:
    """Makers state this limit for typical values, so it is held against the middle of the corners' span."""
    limit = buck.inputs.find(REGULATOR, "crossover_frequency", "max")
    if limit is None or not (buck.control.is_modelled or buck.regulator.part.fact("crossover_constant")):
        return None
    ends = {"lowest": lowest(buck.control.crossover), "highest": highest(buck.control.crossover)}
    return at_most(calculate(compensation.middle_crossover, **ends), limit, "advice")


@rule()
def subharmonic(buck: Buck) -> Finding | None:
    inputs = buck.inputs
    if buck.control.method == "current_mode":
        return at_least(buck.control.damping, inputs.policy("current_loop_damping_min"))
    factor = inputs.find(REGULATOR, "minimum_inductance_factor", "typ", "min")
    if factor is None:
        return None
    point = {"factor": factor, "vout": buck.stage.vout, "fsw": buck.regulator.nominal_frequency}
    return at_least(buck.stage.inductance, calculate(compensation.least_inductance, **point))


@rule()
def ramp_signal(buck: Buck) -> Finding | None:
    """Too much inductance leaves a current-mode comparator too small a ramp."""
    inputs = buck.inputs
    least = inputs.find(REGULATOR, "minimum_ripple_current", "min")
    if share := inputs.find(REGULATOR, "minimum_ripple_ratio", "min"):
        least = product(REGULATOR, "minimum_ripple_current", inputs.need(REGULATOR, "output_current", "max"), share)
    if least is None:
        return None
    point = {"vin_max": inputs.required("vin_max"), "vout": buck.stage.vout, "fsw": buck.regulator.nominal_frequency}
    inductance = inputs.need("inductor", "inductance", "typ")
    return at_least(calculate(buck_sizing.inductor_ripple, inductance=inductance, **point), least, "advice")


@rule()
def window_inductance(buck: Buck) -> Finding | None:
    if not _has_window(buck):
        return None
    fitted = buck.inputs.need("inductor", "inductance", "typ")
    low, typical, high = _window(buck, INDUCTANCE)
    if low and high:
        return within(fitted, low, high)
    span = buck.inputs.policy("table_inductance_span")
    low = typical and quotient(REGULATOR, INDUCTANCE, typical, span)
    return within(fitted, low, typical and product(REGULATOR, INDUCTANCE, typical, span), "evidence")


@rule()
def window_capacitance(buck: Buck) -> Finding | None:
    if not _has_window(buck):
        return None
    bank, policy = buck.stage.output_bank, buck.inputs.policy
    low, typical, high = _window(buck, CAPACITANCE)
    if (low and high) or typical is None:
        return within(bank.nominal, low, high)
    return tightest(
        at_least(bank.nominal, product(REGULATOR, CAPACITANCE, typical, policy("table_capacitance_low")), "evidence"),
        at_most(bank.biased, product(REGULATOR, CAPACITANCE, typical, policy("table_capacitance_high")), "evidence"),
    )


@rule()
def window_under_bias(buck: Buck) -> Finding | None:
    """A maker's nominal figure assumes a ceramic of ordinary size; a far smaller one keeps too little of it."""
    low, typical, _ = _window(buck, CAPACITANCE)
    figure = low or typical
    if not (_has_window(buck) and figure and buck.stage.output_bank.kind == "ceramic"):
        return None
    least = product(REGULATOR, CAPACITANCE, figure, buck.inputs.policy("table_capacitance_biased"))
    return at_least(buck.stage.output_bank.biased, least, "evidence")


@rule("output_capacitor")
def window_capacitor_kind(buck: Buck, role: str) -> Finding | None:
    if buck.control.method != "window":
        return None
    regulator, kind = buck.regulator.part, buck.inputs.part(role).fact("kind")
    if kind is None:
        raise Missing(role, "kind")
    allowed = allowed_output_kinds(regulator)
    # Fixed voltage-mode compensation counts on the ESR zero, and a ceramic has none in reach.
    oscillates = kind.value == "ceramic" and regulator.text("control") == "voltage_mode"
    weight: Weight = "rating" if oscillates and _has_window(buck) else "evidence"
    return Finding(kind.value in allowed, weight, kind, words={"kinds": ", ".join(allowed)}) if allowed else None


def _has_window(buck: Buck) -> bool:
    return buck.control.method == "window" and has_window(buck.regulator.part, buck.stage.vout.high)


def _window(buck: Buck, quantity: str) -> list[Term | None]:
    bounds: tuple[Bound, ...] = ("min", "typ", "max")
    facts = (table_value(buck.regulator.part, quantity, buck.stage.vout.high, bound) for bound in bounds)
    return [fact and given(fact) for fact in facts]


@rule()
def feedback_ripple(buck: Buck) -> Finding | None:
    if buck.control.method != "ripple":
        return None
    inputs, stage = buck.inputs, buck.stage
    if inputs.has("injection_resistor"):
        ramp = buck.regulator.injected_ripple
    else:
        ramp = product(CONVERTER, "feedback_ripple", stage.esr, pinned(stage.ripple, FULL_LOAD), unit="V")
        if not inputs.has("feedforward_capacitor"):
            share = quotient(
                CONVERTER, "divider_ratio", inputs.need(REGULATOR, "reference_voltage", "typ"), stage.vout, ""
            )
            ramp = product(CONVERTER, "feedback_ripple", ramp, share)
    return at_least(ramp, inputs.need(REGULATOR, "feedback_ripple", "min", "typ"))


@rule()
def ripple_in_phase(buck: Buck) -> Finding | None:
    if buck.control.method != "ripple":
        return None
    inputs, stage = buck.inputs, buck.stage
    if not inputs.has("injection_resistor"):
        return at_least(stage.esr, calculate(compensation.esr_min_on_time, on_time=stage.ccm_on_time, cout=stage.cout))
    least = calculate(compensation.injection_capacitance_min, fsw=buck.regulator.frequency, **buck.regulator.divider)
    return at_least(inputs.need("injection_capacitor", "capacitance", "typ"), least)
