"""A buck's part values by the conventions of makers' design procedures: mostly the ideal duty cycle Vout/Vin."""

from math import pi

from buckstop.circuits.calculators.registry import (
    Amps,
    Farads,
    Henries,
    Hertz,
    Ohms,
    Plain,
    Ratio,
    Seconds,
    Volts,
    VoltSeconds,
    Watts,
    calculator,
    sqrt,
)


@calculator
def inductance_min(vin_max: Volts, vout: Volts, iout: Amps, fsw: Hertz, ripple_ratio: Ratio) -> Henries:
    """The inductance that gives a ripple current of `ripple_ratio` times the load. Ideal duty."""
    return vout * (vin_max - vout) / (vin_max * ripple_ratio * iout * fsw)


@calculator
def inductor_ripple(vin_max: Volts, vout: Volts, fsw: Hertz, inductance: Henries, derating: Ratio = 1) -> Amps:
    """Peak-to-peak inductor current. Ideal duty; `derating` scales the inductance."""
    return vout * (vin_max - vout) / (vin_max * inductance * derating * fsw)


@calculator
def inductor_peak(
    vin_max: Volts, vout: Volts, iout: Amps, fsw: Hertz, inductance: Henries, derating: Ratio = 1
) -> Amps:
    """Peak inductor current. Ideal duty; `derating` scales the inductance."""
    return iout + vout * (vin_max - vout) / (2 * vin_max * inductance * derating * fsw)


@calculator
def inductor_rms(vin_max: Volts, vout: Volts, iout: Amps, fsw: Hertz, inductance: Henries, derating: Ratio = 1) -> Amps:
    """RMS inductor current. Ideal duty; `derating` scales the inductance."""
    return sqrt(iout**2 + (vout * (vin_max - vout) / (vin_max * inductance * derating * fsw)) ** 2 / 12)


@calculator
def volt_seconds(vin_max: Volts, vout: Volts, fsw: Hertz, v_sat: Volts = 0, vf: Volts = 0) -> VoltSeconds:
    """The inductor's volt-second product, with switch and diode drops."""
    return (vin_max - v_sat - vout) * (vout + vf) / ((vin_max - v_sat + vf) * fsw)


@calculator
def cout_rms(vin_max: Volts, vout: Volts, fsw: Hertz, inductance: Henries) -> Amps:
    """RMS current in all output capacitors together. Ideal duty."""
    return vout * (vin_max - vout) / (vin_max * inductance * fsw * sqrt(12))


@calculator
def cin_rms(vin_min: Volts, vout: Volts, iout: Amps) -> Amps:
    """RMS current in the input capacitors at one input voltage. Ideal duty, no ripple."""
    return iout * sqrt(vout * (vin_min - vout)) / vin_min


@calculator
def output_ripple_sum(ripple_current: Amps, fsw: Hertz, cout: Farads, esr: Ohms = 0) -> Volts:
    """Output ripple as the sum of the ESR and capacitive terms: an upper bound in CCM, without ESL."""
    return ripple_current * (esr + 1 / (8 * fsw * cout))


@calculator
def output_ripple_rss(ripple_current: Amps, fsw: Hertz, cout: Farads, esr: Ohms = 0) -> Volts:
    """Output ripple as the root sum of squares of the ESR and capacitive terms."""
    return ripple_current * sqrt(esr**2 + (8 * fsw * cout) ** -2)


@calculator
def cout_load_step(fsw: Hertz, load_step: Amps, vout_deviation: Volts) -> Farads:
    """The capacitance that carries a load step for two switching periods."""
    return 2 * load_step / (fsw * vout_deviation)


@calculator
def cout_unload(vout: Volts, inductance: Henries, i_high: Amps, i_low: Amps, v_peak: Volts) -> Farads:
    """The capacitance that takes the inductor's energy when the load drops."""
    return inductance * (i_high**2 - i_low**2) / (v_peak**2 - vout**2)


@calculator
def cout_for_crossover(vout: Volts, inductance: Henries, crossover: Hertz, constant: Plain) -> Farads:
    """Output capacitance for a crossover under fixed voltage-mode compensation. `constant` is the part's own."""
    return 1 / (constant * inductance * crossover * vout)


@calculator
def esr_max(cout: Farads, crossover: Hertz) -> Ohms:
    """The ESR whose zero falls on the crossover."""
    return 1 / (2 * pi * cout * crossover)


@calculator
def fsw_max_on_time(
    vin_max: Volts, vout: Volts, iout: Amps, ton_min: Seconds, vf: Volts = 0, dcr: Ohms = 0, rds_on: Ohms = 0
) -> Hertz:
    """The highest frequency at which no pulse is skipped."""
    return (vout + vf + iout * dcr) / ((vin_max - iout * rds_on + vf) * ton_min)


@calculator
def fsw_max_foldback(
    vin_max: Volts,
    ton_min: Seconds,
    divider: Plain,
    current_limit: Amps,
    vout_short: Volts = 0,
    vf: Volts = 0,
    dcr: Ohms = 0,
    rds_on: Ohms = 0,
) -> Hertz:
    """The highest frequency at which foldback still holds the current into a short."""
    return divider * (vout_short + vf + current_limit * dcr) / ((vin_max - current_limit * rds_on + vf) * ton_min)


@calculator
def diode_loss(vin_max: Volts, vout: Volts, iout: Amps, fsw: Hertz, vf: Volts, cj: Farads = 0) -> Watts:
    """Catch diode conduction and capacitive loss. Ideal duty."""
    return iout * vf * (1 - vout / vin_max) + cj * fsw * (vin_max + vf) ** 2 / 2
