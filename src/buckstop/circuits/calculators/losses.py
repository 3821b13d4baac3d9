"""Losses, efficiency and temperatures. Left out: heat that one part passes to another, and the real board."""

from buckstop.circuits.calculators.registry import (
    Amps,
    Celsius,
    CelsiusPerWatt,
    Coulombs,
    Farads,
    Hertz,
    Ohms,
    Plain,
    Ratio,
    Seconds,
    SecondsPerVolt,
    Volts,
    Watts,
    calculator,
    sqrt,
)


@calculator
def high_side_loss(inductor_rms: Amps, iout: Amps, duty: Ratio, rds_on: Ohms = 0, v_sat: Volts = 0) -> Watts:
    """Conduction loss of the high-side switch. `duty` is the CCM duty cycle."""
    return duty * (inductor_rms**2 * rds_on + iout * v_sat)


@calculator
def low_side_loss(inductor_rms: Amps, duty: Ratio, rds_low: Ohms) -> Watts:
    """Conduction loss of the low-side switch."""
    return (1 - duty) * inductor_rms**2 * rds_low


@calculator
def edge_time(vin: Volts, rise_time: Seconds = 0, slope: SecondsPerVolt = 0) -> Seconds:
    """The switch node's transition time, where it grows with the input."""
    return rise_time + slope * vin


@calculator
def switching_loss(vin: Volts, iout: Amps, fsw: Hertz, edge_time: Seconds) -> Watts:
    """Overlap loss of both edges, each `edge_time` long."""
    return vin * iout * fsw * edge_time


@calculator
def supply_loss(vin: Volts, fsw: Hertz, gate_charge: Coulombs, quiescent: Amps = 0) -> Watts:
    """Gate drive and quiescent loss, both drawn from the input."""
    return vin * (gate_charge * fsw + quiescent)


@calculator
def catch_diode_loss(
    vin: Volts, iout: Amps, duty: Ratio, fsw: Hertz, vf: Volts, cj: Farads = 0, leakage: Amps = 0
) -> Watts:
    """Conduction, capacitive and leakage loss of the catch diode."""
    return iout * (1 - duty) * vf + cj * fsw * (vin + vf) ** 2 / 2 + leakage * vin * duty


@calculator
def switched_junction_capacitance(cj: Farads, test_voltage: Volts, voltage: Volts) -> Farads:
    """The fixed capacitance that stores as much at `voltage` as a junction, whose own falls with its root."""
    return cj * 4 / 3 * sqrt(test_voltage / voltage)


@calculator
def leakage_at(leakage: Amps, rated_voltage: Volts, voltage: Volts) -> Amps:
    """Reverse current below the rated voltage, in proportion. A Schottky's falls faster."""
    return leakage * voltage / rated_voltage


@calculator
def inductor_loss(inductor_rms: Amps, dcr: Ohms, core_factor: Plain = 1) -> Watts:
    """Copper loss, times a factor for core and AC loss."""
    return inductor_rms**2 * dcr * core_factor


@calculator
def esr_loss(rms: Amps, esr: Ohms) -> Watts:
    """Loss in a capacitor's ESR."""
    return rms**2 * esr


@calculator
def resistor_loss(voltage: Volts, resistance: Ohms) -> Watts:
    """Loss in a resistor."""
    return voltage**2 / resistance


@calculator
def efficiency(vout: Volts, iout: Amps, loss: Watts) -> Ratio:
    """Output power over input power."""
    return vout * iout / (vout * iout + loss)


@calculator
def junction_temperature(ambient: Celsius, loss: Watts, theta_ja: CelsiusPerWatt) -> Celsius:
    """Junction temperature on the board for which `theta_ja` is stated."""
    return ambient + loss * theta_ja


@calculator
def inductor_temperature(ambient: Celsius, inductor_rms: Amps, rated_current: Amps, rated_rise: Celsius) -> Celsius:
    """Winding temperature, from the rise at the rated current."""
    return ambient + rated_rise * (inductor_rms / rated_current) ** 2
