"""A boost's part values and corner frequencies by the conventions of makers' design procedures.

The duty cycle is that of a lossless stage, 1 - Vin/(Vout + Vf), and an efficiency stands for the other losses.
"""

from math import pi

from buckstop.circuits.calculators.registry import Amps, Farads, Henries, Hertz, Ratio, Volts, calculator, sqrt


@calculator
def boost_input_current(vin_min: Volts, vout: Volts, iout: Amps, efficiency: Ratio = 1) -> Amps:
    """A boost's mean input and inductor current."""
    return vout * iout / (efficiency * vin_min)


@calculator
def boost_inductance_min(
    vin_min: Volts, vout: Volts, iout: Amps, fsw: Hertz, ripple_ratio: Ratio, vf: Volts = 0, efficiency: Ratio = 1
) -> Henries:
    """The inductance that gives a boost a ripple current of `ripple_ratio` times its input current."""
    return vin_min**2 * efficiency * (1 - vin_min / (vout + vf)) / (vout * iout * ripple_ratio * fsw)


@calculator
def boost_inductor_ripple(vin_min: Volts, vout: Volts, fsw: Hertz, inductance: Henries, vf: Volts = 0) -> Amps:
    """A boost's peak-to-peak inductor current at one input voltage."""
    return vin_min * (1 - vin_min / (vout + vf)) / (inductance * fsw)


@calculator
def boost_inductor_peak(
    vin_min: Volts, vout: Volts, iout: Amps, fsw: Hertz, inductance: Henries, vf: Volts = 0, efficiency: Ratio = 1
) -> Amps:
    """A boost's peak inductor and switch current."""
    return vout * iout / (efficiency * vin_min) + vin_min * (1 - vin_min / (vout + vf)) / (2 * inductance * fsw)


@calculator
def boost_iout_max(
    vin_min: Volts,
    vout: Volts,
    fsw: Hertz,
    inductance: Henries,
    current_limit: Amps,
    vf: Volts = 0,
    efficiency: Ratio = 1,
) -> Amps:
    """The load at which a boost's switch reaches its peak current limit, in CCM."""
    return (
        (current_limit - vin_min * (1 - vin_min / (vout + vf)) / (2 * inductance * fsw)) * efficiency * vin_min / vout
    )


@calculator
def boost_cout_for_ripple(
    vin_min: Volts, vout: Volts, iout: Amps, fsw: Hertz, vout_ripple: Volts, vf: Volts = 0
) -> Farads:
    """The capacitance that carries a boost's load while the switch is on. No ESR."""
    return (1 - vin_min / (vout + vf)) * iout / (fsw * vout_ripple)


@calculator
def boost_cout_rms(vin_min: Volts, vout: Volts, iout: Amps, vf: Volts = 0) -> Amps:
    """RMS current in a boost's output capacitors. No ripple."""
    return iout * sqrt((vout + vf) / vin_min - 1)


@calculator
def boost_output_pole(vout: Volts, iout: Amps, cout: Farads) -> Hertz:
    """The output pole of a current-mode boost."""
    return iout / (pi * vout * cout)


@calculator
def boost_rhp_zero(vin_min: Volts, vout: Volts, iout: Amps, inductance: Henries) -> Hertz:
    """A boost's right-half-plane zero, with the ideal duty cycle."""
    return vin_min**2 / (2 * pi * inductance * vout * iout)
