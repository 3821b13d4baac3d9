"""A buck controller's MOSFETs, current sensing and Type III network.

Left out: the inductance of gate and source leads, gate resistors, and ringing.
"""

from math import pi

from buckstop.circuits.calculators.registry import (
    Amps,
    Celsius,
    Coulombs,
    Farads,
    Henries,
    Hertz,
    Ohms,
    PerCelsius,
    Plain,
    Ratio,
    Seconds,
    Siemens,
    Volts,
    Watts,
    calculator,
    maximum,
    minimum,
    sqrt,
)


@calculator
def gate_drive_voltage(vcc: Volts, vin: Volts, dropout: Volts = 0, diode_drop: Volts = 0) -> Volts:
    """What a driver puts on a gate: its supply, which cannot exceed the input, less any bootstrap diode's drop."""
    return minimum(vcc, vin - dropout) - diode_drop


@calculator
def gate_charge_at(charge: Coulombs, test_voltage: Volts, drive: Volts) -> Coulombs:
    """Total gate charge at another drive voltage, in proportion."""
    return charge * drive / test_voltage


@calculator
def gate_supply_current(high_side: Coulombs, low_side: Coulombs, fsw: Hertz, own: Amps = 0) -> Amps:
    """What both gates, and the controller's own circuits, draw from the gate drive supply."""
    return (high_side + low_side) * fsw + own


@calculator
def resistance_rise(hot: Ohms, cold: Ohms, temperature: Celsius) -> PerCelsius:
    """How fast an on-resistance rises, from its values at 25 °C and at `temperature`."""
    return (hot / cold - 1) / (temperature - 25)


@calculator
def hot_on_resistance(resistance: Ohms, rise: PerCelsius, temperature: Celsius) -> Ohms:
    """On-resistance at a junction temperature, and never less than at 25 °C."""
    return resistance * (1 + rise * maximum(0, temperature - 25))


@calculator
def switched_gate_charge(gate_drain: Coulombs, gate_source: Coulombs, threshold: Coulombs = 0) -> Coulombs:
    """The gate charge that moves while current and voltage overlap."""
    return gate_drain + gate_source - threshold


@calculator
def turn_on_time(charge: Coulombs, drive: Volts, plateau: Volts, driver: Ohms, gate: Ohms) -> Seconds:
    """How long current and voltage overlap at turn-on. A drive below the plateau counts as 0.1 V above it."""
    return charge * (driver + gate) / maximum(0.1, drive - plateau)


@calculator
def turn_off_time(charge: Coulombs, plateau: Volts, driver: Ohms, gate: Ohms) -> Seconds:
    """How long current and voltage overlap at turn-off."""
    return charge * (driver + gate) / plateau


@calculator
def overlap_loss(vin: Volts, fsw: Hertz, valley: Amps, peak: Amps, turn_on: Seconds, turn_off: Seconds) -> Watts:
    """Switching loss of the high-side MOSFET, which turns on at the valley and off at the peak."""
    return vin * fsw * (maximum(0, valley) * turn_on + peak * turn_off) / 2


@calculator
def output_charge_at(charge: Coulombs, test_voltage: Volts, vin: Volts) -> Coulombs:
    """A MOSFET's output charge, which grows with the root of the voltage."""
    return charge * sqrt(vin / test_voltage)


@calculator
def junction_charge(capacitance: Farads, test_voltage: Volts, vin: Volts) -> Coulombs:
    """The charge of a junction whose capacitance falls with the root of the voltage."""
    return 2 * capacitance * sqrt(test_voltage * vin)


@calculator
def recovered_charge(charge: Coulombs, valley: Amps, test_current: Amps) -> Coulombs:
    """The body diode's stored charge, in proportion to the current that it carried."""
    return charge * maximum(0, valley) / test_current


@calculator
def charge_loss(vin: Volts, fsw: Hertz, high_side: Coulombs, low_side: Coulombs, recovered: Coulombs) -> Watts:
    """Loss in the high-side MOSFET from both output charges and the body diode's recovery."""
    return vin * fsw * ((high_side + low_side) / 2 + recovered)


@calculator
def dead_time_loss(vf: Volts, iout: Amps, fsw: Hertz, dead_time: Seconds) -> Watts:
    """Loss in the body diode over both dead times."""
    return 2 * vf * iout * fsw * dead_time


@calculator
def sense_resistor(
    vout: Volts,
    iout: Amps,
    fsw: Hertz,
    inductance: Henries,
    v_sense: Volts,
    ripple_at_vin_min: Amps,
    overload: Plain = 1,
    k_slope: Plain = 1,
) -> Ohms:
    """The sense resistor with which emulated current mode limits at `overload` times the load."""
    return v_sense / (iout * overload + vout * k_slope / (fsw * inductance) - ripple_at_vin_min / 2)


@calculator
def short_circuit_peak(vin_max: Volts, inductance: Henries, v_sense: Volts, r_sense: Ohms, ton_min: Seconds) -> Amps:
    """Peak inductor current into a short: the sensed limit, and one shortest pulse on top."""
    return v_sense / r_sense + vin_max * ton_min / inductance


@calculator
def ramp_factor(inductance: Henries, r_ramp: Ohms, c_ramp: Farads, r_sense: Ohms, gain: Plain) -> Plain:
    """K, the emulated ramp over the real one. At 1 an error dies in one cycle; at or below 0.5 it grows."""
    return inductance / (r_ramp * c_ramp * r_sense * gain)


@calculator
def emulated_peak_limit(
    v_sense: Volts, r_sense: Ohms, ripple: Amps, vin: Volts, on_time: Seconds, inductance: Henries, k_slope: Plain
) -> Amps:
    """The peak current at which the sampled valley and the emulated ramp together reach the threshold."""
    return v_sense / r_sense + ripple - k_slope * vin * on_time / inductance


@calculator
def set_threshold(threshold: Volts, test_resistance: Ohms, resistance: Ohms, tolerance: Ratio = 0) -> Volts:
    """The lowest sense threshold that a resistor sets, from the one tabulated for a test resistor."""
    return threshold * resistance * (1 - tolerance) / test_resistance


@calculator
def type_two_resistor(crossover: Hertz, cout: Farads, r_top: Ohms, gm_power: Siemens) -> Ohms:
    """The resistor from COMP to FB for a crossover, in current mode with an operational amplifier."""
    return 2 * pi * crossover * cout * r_top / gm_power


@calculator
def type_three_resistor(crossover: Hertz, resonance: Hertz, modulator_gain: Plain, feedforward: Farads) -> Ohms:
    """The resistor from COMP to FB for a crossover above the filter's resonance, in voltage mode."""
    return crossover / (2 * pi * modulator_gain * resonance**2 * feedforward)
