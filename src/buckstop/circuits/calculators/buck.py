"""A buck's operating point with real drops, in continuous (CCM) and discontinuous (DCM) conduction.

Currents are taken as straight ramps. Left out: switching edges, ESL, and the output ripple's effect on the ramps.
"""

from math import pi

from buckstop.circuits.calculators.registry import (
    Amps,
    Farads,
    Henries,
    Hertz,
    Ohms,
    Ratio,
    Seconds,
    Volts,
    calculator,
    maximum,
    minimum,
    sqrt,
)


@calculator
def duty(
    vin: Volts,
    vout: Volts,
    iout: Amps,
    rds_on: Ohms = 0,
    dcr: Ohms = 0,
    vf: Volts = 0,
    rds_low: Ohms = 0,
    v_sat: Volts = 0,
) -> Ratio:
    """Duty cycle in CCM, with the drops in switch, inductor and diode or low-side switch."""
    return (vout + vf + iout * (dcr + rds_low)) / (vin - v_sat - iout * (rds_on - rds_low) + vf)


@calculator
def vin_min_regulating(
    vout: Volts,
    iout: Amps,
    duty_max: Ratio,
    rds_on: Ohms = 0,
    dcr: Ohms = 0,
    vf: Volts = 0,
    rds_low: Ohms = 0,
    v_sat: Volts = 0,
) -> Volts:
    """The lowest input at which the output is still held."""
    return (vout + vf + iout * (dcr + rds_low)) / duty_max + iout * (rds_on - rds_low) + v_sat - vf


@calculator
def vin_at_half_duty(
    vout: Volts, iout: Amps, rds_on: Ohms = 0, dcr: Ohms = 0, vf: Volts = 0, rds_low: Ohms = 0, v_sat: Volts = 0
) -> Volts:
    """The input at which the input capacitor works hardest."""
    return 2 * (vout + iout * dcr) + iout * (rds_on + rds_low) + v_sat + vf


@calculator
def ccm_ripple_current(
    vout: Volts,
    iout: Amps,
    duty: Ratio,
    inductance: Henries,
    fsw: Hertz,
    dcr: Ohms = 0,
    vf: Volts = 0,
    rds_low: Ohms = 0,
) -> Amps:
    """Peak-to-peak inductor current in CCM."""
    return (vout + vf + iout * (dcr + rds_low)) * (1 - duty) / (inductance * fsw)


@calculator
def conduction(iout: Amps, ccm_ripple: Amps) -> Ratio:
    """The share of each period in which the inductor conducts: below 100 % is DCM."""
    return minimum(1, sqrt(2 * iout / ccm_ripple))


@calculator
def ripple_current(ccm_ripple: Amps, conduction: Ratio = 1) -> Amps:
    """Peak-to-peak inductor current, in CCM or DCM."""
    return ccm_ripple * conduction


@calculator
def peak_current(iout: Amps, ripple: Amps, conduction: Ratio = 1) -> Amps:
    """Peak inductor current, in CCM or DCM."""
    return iout / conduction + ripple / 2


@calculator
def valley_current(iout: Amps, ripple: Amps, conduction: Ratio = 1) -> Amps:
    """Lowest inductor current of a period."""
    return iout / conduction - ripple / 2


@calculator
def inductor_rms_current(iout: Amps, ripple: Amps, conduction: Ratio = 1) -> Amps:
    """RMS inductor current, in CCM or DCM."""
    return sqrt(iout**2 / conduction + conduction * ripple**2 / 12)


@calculator
def on_time(duty: Ratio, fsw: Hertz, conduction: Ratio = 1) -> Seconds:
    """How long the switch is on. `duty` is the CCM duty cycle."""
    return duty * conduction / fsw


@calculator
def fall_time(duty: Ratio, fsw: Hertz, conduction: Ratio = 1) -> Seconds:
    """How long the inductor current falls. `duty` is the CCM duty cycle."""
    return (1 - duty) * conduction / fsw


@calculator
def duty_from_off_time(toff_min: Seconds, fsw: Hertz) -> Ratio:
    """The highest duty cycle that a minimum off-time allows."""
    return 1 - toff_min * fsw


@calculator
def capacitor_share(vout: Volts, iout: Amps, esr: Ohms) -> Ratio:
    """The share of the ripple current that takes the capacitor rather than a resistive load."""
    return vout / (vout + iout * esr)


@calculator
def trough_time(on_time: Seconds, cout: Farads, esr: Ohms, conduction: Ratio = 1, share: Ratio = 1) -> Seconds:
    """Time from switch-on to the output's lowest point."""
    return maximum(0, conduction / 2 * on_time - esr * cout / share)


@calculator
def crest_time(fall_time: Seconds, cout: Farads, esr: Ohms, conduction: Ratio = 1, share: Ratio = 1) -> Seconds:
    """Time from switch-off to the output's highest point."""
    return maximum(0, (1 - conduction / 2) * fall_time - esr * cout / share)


@calculator
def output_ripple(
    ripple: Amps,
    on_time: Seconds,
    fall_time: Seconds,
    trough_time: Seconds,
    crest_time: Seconds,
    cout: Farads,
    esr: Ohms,
    conduction: Ratio = 1,
    share: Ratio = 1,
) -> Volts:
    """Peak-to-peak output ripple of a triangular current through ESR and C, in CCM or DCM."""
    return (ripple * share) * (
        esr + share / (2 * cout) * (on_time * (1 - conduction) + trough_time**2 / on_time + crest_time**2 / fall_time)
    )


@calculator
def output_capacitor_rms(inductor_rms: Amps, iout: Amps, share: Ratio = 1) -> Amps:
    """RMS current in the output capacitors, in CCM or DCM."""
    return share * sqrt(inductor_rms**2 - iout**2)


@calculator
def input_capacitor_rms(inductor_rms: Amps, iout: Amps, duty: Ratio) -> Amps:
    """RMS current in the input capacitors, ripple included. `duty` is the CCM duty cycle."""
    return sqrt(duty * inductor_rms**2 - (duty * iout) ** 2)


@calculator
def input_ripple(iout: Amps, fsw: Hertz, cin: Farads, esr: Ohms = 0, duty: Ratio = 0.5) -> Volts:
    """Peak-to-peak input ripple. It is greatest at half duty."""
    return iout * duty * (1 - duty) / (cin * fsw) + iout * esr


@calculator
def diode_current(iout: Amps, duty: Ratio) -> Amps:
    """Average current in the catch diode."""
    return iout * (1 - duty)


@calculator
def start_up_current(peak: Amps, cout: Farads, vout: Volts, soft_start: Seconds) -> Amps:
    """Peak inductor current while the output capacitor charges under full load."""
    return peak + cout * vout / soft_start


@calculator
def load_step_deviation(load_step: Amps, crossover: Hertz, cout: Farads, esr: Ohms = 0) -> Volts:
    """How far the output moves on a load step before the loop answers."""
    return load_step / (2 * pi * crossover * cout) + load_step * esr


@calculator
def unload_overshoot(vout: Volts, iout: Amps, load_step: Amps, inductance: Henries, cout: Farads) -> Volts:
    """How far the inductor's energy lifts the output when the load drops from `iout` by `load_step`."""
    return sqrt(vout**2 + inductance * (iout**2 - maximum(0, iout - load_step) ** 2) / cout) - vout
