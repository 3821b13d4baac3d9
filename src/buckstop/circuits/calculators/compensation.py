"""Values for a current-mode Type II network, and the conditions for current-mode and constant on-time control."""

from math import pi

from buckstop.circuits.calculators.registry import (
    Amps,
    AmpsPerSecond,
    Farads,
    Henries,
    Hertz,
    Ohms,
    Plain,
    Ratio,
    Seconds,
    Siemens,
    Volts,
    calculator,
    sqrt,
)


@calculator
def modulator_pole(vout: Volts, iout: Amps, cout: Farads) -> Hertz:
    """The output pole of a current-mode buck."""
    return iout / (2 * pi * vout * cout)


@calculator
def esr_zero(cout: Farads, esr: Ohms) -> Hertz:
    """The zero of the output capacitor and its ESR."""
    return 1 / (2 * pi * esr * cout)


@calculator
def lc_resonance(inductance: Henries, cout: Farads) -> Hertz:
    """The output filter's double pole."""
    return 1 / (2 * pi * sqrt(inductance * cout))


@calculator
def comp_resistor(vout: Volts, cout: Farads, crossover: Hertz, gm_power: Siemens, vref: Volts, gm_ea: Siemens) -> Ohms:
    """The compensation resistor for a crossover."""
    return 2 * pi * crossover * cout * vout / (gm_power * gm_ea * vref)


@calculator
def comp_capacitor(r_comp: Ohms, modulator_pole: Hertz) -> Farads:
    """The capacitor that, with the compensation resistor, puts a zero or a pole at this frequency."""
    return 1 / (2 * pi * r_comp * modulator_pole)


@calculator
def internal_crossover(constant: Plain, vout: Volts, cout: Farads) -> Hertz:
    """The crossover of an internally compensated current-mode regulator, by its maker's constant."""
    return constant / (vout * cout)


@calculator
def middle_crossover(lowest: Hertz, highest: Hertz) -> Hertz:
    """The geometric mean of the corners' lowest and highest crossover."""
    return sqrt(lowest * highest)


@calculator
def current_loop_damping(duty: Ratio, ccm_ripple: Amps, fsw: Hertz, ramp: AmpsPerSecond) -> Plain:
    """Ridley's mc(1 - D) - 0.5. The current loop's Q is 1/(pi x this); at or below 0 it oscillates at fsw/2."""
    return (1 + ramp * duty / (ccm_ripple * fsw)) * (1 - duty) - 0.5


@calculator
def least_inductance(factor: Plain, vout: Volts, fsw: Hertz) -> Henries:
    """The inductance below which a maker's slope compensation no longer suffices."""
    return factor * vout / fsw


@calculator
def injected_ripple(vin: Volts, vout: Volts, fsw: Hertz, resistance: Ohms, capacitance: Farads) -> Volts:
    """The ramp that an R-C across the inductor gives a constant on-time regulator."""
    return (vin - vout) * vout / (vin * fsw * resistance * capacitance)


@calculator
def injection_capacitance_min(fsw: Hertz, r_top: Ohms, r_bottom: Ohms) -> Farads:
    """The least ramp capacitor that the feedback divider does not load: a time constant of ten periods."""
    return 10 * (1 / r_top + 1 / r_bottom) / fsw


@calculator
def esr_min_on_time(on_time: Seconds, cout: Farads) -> Ohms:
    """The least ESR at which a constant on-time regulator is stable without injected ripple."""
    return on_time / (2 * cout)


@calculator
def rhp_zero(load: Ohms, duty: Ratio, inductance: Henries) -> Hertz:
    """A boost's right-half-plane zero, from its load resistance and real duty cycle."""
    return load * (1 - duty) ** 2 / (2 * pi * inductance)


@calculator
def boost_ramp_conductance(duty: Ratio, damping: Plain, inductance: Henries, fsw: Hertz) -> Siemens:
    """What slope compensation adds to the load that a current-mode boost's output pole sees."""
    return (1 - duty) ** 2 * (damping + duty / 2) / (inductance * fsw)


@calculator
def timed_ramp(
    voltage: Volts, resistance: Ohms, divider: Plain, current: Amps, capacitance: Farads, duty: Ratio, gm_power: Siemens
) -> AmpsPerSecond:
    """Slope compensation that follows the timing resistor and the duty cycle, by a maker's law."""
    return gm_power * (voltage / (resistance * divider * (1 - duty)) + current) / capacitance
