"""The small networks around a regulator: feedback, enable, timing and soft start."""

from buckstop.circuits.calculators.registry import (
    Amps,
    Farads,
    Hertz,
    Ohms,
    Plain,
    Ratio,
    Seconds,
    Volts,
    calculator,
    maximum,
)


@calculator
def vout(vref: Volts, r_top: Ohms, r_bottom: Ohms) -> Volts:
    """The output that a feedback divider sets."""
    return vref * (1 + r_top / r_bottom)


@calculator
def vout_high(
    vref: Volts, r_top: Ohms, r_bottom: Ohms, top_tolerance: Ratio, bottom_tolerance: Ratio, bias: Amps = 0
) -> Volts:
    """The highest set point. Give the highest reference."""
    return vref * (1 + r_top * (1 + top_tolerance) / (r_bottom * (1 - bottom_tolerance))) + bias * r_top


@calculator
def vout_low(
    vref: Volts, r_top: Ohms, r_bottom: Ohms, top_tolerance: Ratio, bottom_tolerance: Ratio, bias: Amps = 0
) -> Volts:
    """The lowest set point. Give the lowest reference."""
    return vref * (1 + r_top * (1 - top_tolerance) / (r_bottom * (1 + bottom_tolerance))) - bias * r_top


@calculator
def reference_with_ramp(vref: Volts, ramp: Volts) -> Volts:
    """The mean feedback voltage of a regulator that holds the valley of a ramp at its reference."""
    return vref + ramp / 2


@calculator
def setpoint_error(vout: Volts, low: Volts, high: Volts) -> Ratio:
    """The larger distance of the set point's two ends from the wanted output."""
    return maximum(high - vout, vout - low) / vout


@calculator
def r_bottom(vout: Volts, r_top: Ohms, vref: Volts) -> Ohms:
    """The lower feedback resistor, before rounding to a standard value."""
    return r_top * vref / (vout - vref)


@calculator
def r_top(vout: Volts, r_bottom: Ohms, vref: Volts) -> Ohms:
    """The upper feedback resistor, before rounding to a standard value."""
    return r_bottom * (vout / vref - 1)


@calculator
def uvlo_r_top(v_start: Volts, v_stop: Volts, i_hysteresis: Amps) -> Ohms:
    """The upper enable resistor, where a current sets the hysteresis."""
    return (v_start - v_stop) / i_hysteresis


@calculator
def uvlo_r_bottom(v_enable: Volts, v_start: Volts, r_top: Ohms, i_pullup: Amps = 0) -> Ohms:
    """The lower enable resistor for a start voltage."""
    return v_enable / ((v_start - v_enable) / r_top + i_pullup)


@calculator
def start_voltage(v_enable: Volts, r_top: Ohms, r_bottom: Ohms, i_pullup: Amps = 0, tolerance: Ratio = 0) -> Volts:
    """The input at which an enable divider starts the regulator, with the resistors at the ends that raise it."""
    return v_enable * (1 + r_top * (1 + tolerance) / (r_bottom * (1 - tolerance))) - i_pullup * r_top


@calculator
def parallel_resistance(first: Ohms, second: Ohms) -> Ohms:
    """Two resistors in parallel."""
    return first * second / (first + second)


@calculator
def enable_voltage(vin: Volts, r_top: Ohms, r_bottom: Ohms, i_pullup: Amps = 0, i_hysteresis: Amps = 0) -> Volts:
    """The enable pin's voltage while running, if nothing clamps it."""
    return (vin / r_top + i_pullup + i_hysteresis) * r_top * r_bottom / (r_top + r_bottom)


@calculator
def clamp_current(open_voltage: Volts, clamp: Volts, r_top: Ohms, r_bottom: Ohms) -> Amps:
    """The current that a divider drives into a pin's clamp."""
    return maximum(0, open_voltage - clamp) * (1 / r_top + 1 / r_bottom)


@calculator
def timing_resistance(fsw: Hertz, coefficient: Plain, exponent: Plain, offset: Ohms = 0) -> Ohms:
    """The timing resistor by a maker's law, which is stated in kΩ and kHz."""
    return 1000 * coefficient / (fsw / 1000) ** exponent - offset


@calculator
def timed_frequency(resistance: Ohms, coefficient: Plain, exponent: Plain, offset: Ohms = 0) -> Hertz:
    """The frequency that a timing resistor sets, by a maker's law in kΩ and kHz."""
    return 1000 * (1000 * coefficient / (resistance + offset)) ** (1 / exponent)


@calculator
def mhz_timing_resistance(fsw: Hertz, coefficient: Plain, offset: Ohms = 0) -> Ohms:
    """The timing resistor by a maker's law, which is stated in kΩ and MHz."""
    return 1000 * coefficient / (fsw / 1000000) - offset


@calculator
def mhz_timed_frequency(resistance: Ohms, coefficient: Plain, offset: Ohms = 0) -> Hertz:
    """The frequency that a timing resistor sets, by a maker's law in kΩ and MHz."""
    return 1000000 * 1000 * coefficient / (resistance + offset)


@calculator
def on_time_frequency(resistance: Ohms, coefficient: Plain, vout: Volts) -> Hertz:
    """The frequency that an on-time resistor sets, by a maker's law in kΩ and kHz."""
    return 1000000 * coefficient * vout / resistance


@calculator
def off_time_frequency(
    resistance: Ohms, capacitance: Farads, delay: Seconds, multiplier: Plain, vin: Volts, vout: Volts
) -> Hertz:
    """The frequency that an off-time resistor sets in a boost, by a maker's law."""
    return 1 / (resistance * capacitance / multiplier + delay * vout / vin)


@calculator
def off_time_resistance(
    fsw: Hertz, capacitance: Farads, delay: Seconds, multiplier: Plain, vin: Volts, vout: Volts
) -> Ohms:
    """A boost's off-time resistor for a frequency, by a maker's law."""
    return multiplier * (1 / fsw - delay * vout / vin) / capacitance


@calculator
def soft_start_time(capacitance: Farads, vref: Volts, current: Amps) -> Seconds:
    """How long a current takes to charge the soft-start capacitor to the reference."""
    return capacitance * vref / current
