"""A boost's operating point with real drops, in continuous (CCM) and discontinuous (DCM) conduction.

Currents are taken as straight ramps. Left out: switching edges, ESL, and the output ripple's effect on the ramps.
`rds_on` is the low-side switch, `rds_high` a synchronous rectifier, and `duty` the switch's share of the time in which
the inductor conducts.
"""

from buckstop.circuits.calculators.registry import (
    Amps,
    Farads,
    Henries,
    Hertz,
    Ohms,
    Ratio,
    Seconds,
    Volts,
    Watts,
    calculator,
    maximum,
    minimum,
    sqrt,
)


@calculator
def boost_duty(
    vin: Volts,
    vout: Volts,
    iout: Amps,
    rds_on: Ohms = 0,
    dcr: Ohms = 0,
    vf: Volts = 0,
    rds_high: Ohms = 0,
    esr: Ohms = 0,
) -> Ratio:
    """A boost's duty cycle in CCM, with the drops in switch, inductor, rectifier and output capacitor."""
    return 1 - (
        vin
        + iout * (rds_on - rds_high - esr)
        + sqrt((vin + iout * (rds_on - rds_high - esr)) ** 2 - 4 * (vout + vf - iout * esr) * iout * (dcr + rds_on))
    ) / (2 * (vout + vf - iout * esr))


@calculator
def boost_collapse_input(
    vout: Volts, iout: Amps, rds_on: Ohms = 0, dcr: Ohms = 0, vf: Volts = 0, rds_high: Ohms = 0, esr: Ohms = 0
) -> Volts:
    """The input below which no duty cycle holds a boost's output, since more current only loses more."""
    return 2 * sqrt(maximum(0, vout + vf - iout * esr) * iout * (dcr + rds_on)) - iout * (rds_on - rds_high - esr)


@calculator
def boost_input_at_duty(vout: Volts, duty: Ratio, vf: Volts = 0) -> Volts:
    """The input at which a lossless boost runs at this duty cycle."""
    return (vout + vf) * (1 - duty)


@calculator
def boost_inductor_current(iout: Amps, duty: Ratio) -> Amps:
    """A boost's mean inductor current, which is its input current."""
    return iout / (1 - duty)


@calculator
def boost_ccm_ripple_current(
    vin: Volts, iout: Amps, duty: Ratio, inductance: Henries, fsw: Hertz, rds_on: Ohms = 0, dcr: Ohms = 0
) -> Amps:
    """A boost's peak-to-peak inductor current in CCM. It is greatest at half duty."""
    return (vin - iout / (1 - duty) * (rds_on + dcr)) * duty / (inductance * fsw)


@calculator
def boost_boundary_load(duty: Ratio, ccm_ripple: Amps) -> Amps:
    """The load below which a boost is in DCM. It is greatest at a duty cycle of one third."""
    return (1 - duty) * ccm_ripple / 2


@calculator
def boost_conduction(iout: Amps, duty: Ratio, ccm_ripple: Amps) -> Ratio:
    """The share of each period in which a boost's inductor conducts: below 100 % is DCM."""
    return minimum(1, sqrt(2 * iout / ((1 - duty) * ccm_ripple)))


@calculator
def boost_pulse_output(vout: Volts, iout: Amps, pulse_load: Amps, esr: Ohms) -> Volts:
    """A boost's mean output while its inductor conducts in DCM, when it delivers `pulse_load`."""
    return vout + esr * (pulse_load - iout)


@calculator
def boost_peak_current(iout: Amps, duty: Ratio, ripple: Amps, conduction: Ratio = 1) -> Amps:
    """A boost's peak inductor and switch current, in CCM or DCM."""
    return iout / ((1 - duty) * conduction) + ripple / 2


@calculator
def boost_valley_current(iout: Amps, duty: Ratio, ripple: Amps, conduction: Ratio = 1) -> Amps:
    """A boost's lowest inductor current of a period."""
    return iout / ((1 - duty) * conduction) - ripple / 2


@calculator
def boost_inductor_rms_current(iout: Amps, duty: Ratio, ripple: Amps, conduction: Ratio = 1) -> Amps:
    """A boost's RMS inductor current, in CCM or DCM."""
    return sqrt((iout / (1 - duty)) ** 2 / conduction + conduction * ripple**2 / 12)


@calculator
def boost_crest_time(
    iout: Amps, peak: Amps, ripple: Amps, fall_time: Seconds, cout: Farads, esr: Ohms = 0, share: Ratio = 1
) -> Seconds:
    """Time from switch-off to the highest point of a boost's output."""
    return minimum(fall_time, maximum(0, (peak - iout) / ripple * fall_time - esr * cout / share))


@calculator
def boost_output_ripple(
    iout: Amps,
    peak: Amps,
    ripple: Amps,
    fsw: Hertz,
    fall_time: Seconds,
    crest_time: Seconds,
    cout: Farads,
    esr: Ohms = 0,
    share: Ratio = 1,
) -> Volts:
    """A boost's peak-to-peak output ripple, from the rectifier's pulse through ESR and C, in CCM or DCM."""
    return share * (
        esr * (peak - ripple * crest_time / fall_time)
        + share * crest_time * (peak - iout - ripple * crest_time / (2 * fall_time)) / cout
        - minimum(0, esr * (peak - ripple) + share * iout * (1 / fsw - fall_time) / cout)
    )


@calculator
def boost_output_capacitor_rms(inductor_rms: Amps, iout: Amps, duty: Ratio) -> Amps:
    """RMS current in a boost's output capacitors, ripple included."""
    return sqrt((1 - duty) * inductor_rms**2 - iout**2)


@calculator
def boost_input_capacitor_rms(inductor_rms: Amps, iout: Amps, duty: Ratio) -> Amps:
    """RMS current in a boost's input capacitors: all but the mean of the inductor's."""
    return sqrt(inductor_rms**2 - (iout / (1 - duty)) ** 2)


@calculator
def boost_input_ripple(ripple: Amps, fsw: Hertz, cin: Farads, esr: Ohms = 0, conduction: Ratio = 1) -> Volts:
    """A boost's peak-to-peak input ripple, as the sum of the ESR and capacitive terms."""
    return ripple * (esr + conduction * (1 - conduction / 2) ** 2 / (2 * fsw * cin))


@calculator
def boost_start_up_current(peak: Amps, duty: Ratio, cout: Farads, vout: Volts, soft_start: Seconds) -> Amps:
    """A boost's peak inductor current while the output capacitor charges under full load."""
    return peak + cout * vout / (soft_start * (1 - duty))


@calculator
def boost_unload_overshoot(vout: Volts, duty: Ratio, load_step: Amps, inductance: Henries, cout: Farads) -> Volts:
    """How far the inductor's spare current lifts a boost's output when the load drops by `load_step`."""
    return sqrt((vout * duty) ** 2 + inductance * (load_step / (1 - duty)) ** 2 / cout) - vout * duty


@calculator
def boost_conduction_loss(inductor_rms: Amps, duty: Ratio, rds_on: Ohms, rds_high: Ohms = 0) -> Watts:
    """Conduction loss of a boost's switch and synchronous rectifier."""
    return inductor_rms**2 * (duty * rds_on + (1 - duty) * rds_high)


@calculator
def boost_switching_loss(vout: Volts, iout: Amps, duty: Ratio, fsw: Hertz, edge_time: Seconds, vf: Volts = 0) -> Watts:
    """Overlap loss of both edges of a boost's switch, each `edge_time` long."""
    return (vout + vf) * iout / (1 - duty) * fsw * edge_time


@calculator
def boost_diode_loss(
    vout: Volts, iout: Amps, duty: Ratio, fsw: Hertz, vf: Volts, cj: Farads = 0, leakage: Amps = 0
) -> Watts:
    """Conduction, capacitive and leakage loss of a boost's diode."""
    return iout * vf + cj * fsw * (vout + vf) ** 2 / 2 + leakage * vout * duty
