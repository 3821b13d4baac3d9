"""A part's value at the ends of its tolerance, bias and temperature."""

from buckstop.circuits.calculators.registry import (
    Celsius,
    Farads,
    Ohms,
    Plain,
    Ratio,
    Volts,
    calculator,
    maximum,
    minimum,
)


@calculator
def low_end(nominal: Plain, tolerance: Ratio) -> Plain:
    """A value at the bottom of its tolerance."""
    return nominal * (1 - tolerance)


@calculator
def high_end(nominal: Plain, tolerance: Ratio) -> Plain:
    """A value at the top of its tolerance."""
    return nominal * (1 + tolerance)


@calculator
def effective_capacitance(
    capacitance: Farads,
    count: Plain = 1,
    retained: Ratio = 1,
    tolerance: Ratio = 0,
    temperature_change: Ratio = 0,
    ageing: Ratio = 0,
) -> Farads:
    """The least capacitance of a bank. `retained` is the share left under DC bias."""
    return count * capacitance * retained * (1 - tolerance) * (1 - temperature_change) * (1 - ageing)


@calculator
def capacitance_at_bias(bias: Volts, v_below: Volts, c_below: Farads, v_above: Volts, c_above: Farads) -> Farads:
    """Capacitance between two points of a DC-bias curve."""
    return c_below + (c_above - c_below) * (minimum(bias, v_above) - v_below) / (v_above - v_below)


@calculator
def cold_esr(esr: Ohms, ambient: Celsius, doubling: Celsius) -> Ohms:
    """A wet electrolytic's ESR below the 20 °C at which it is rated."""
    return esr * 2 ** (maximum(0, 20 - ambient) / doubling)


@calculator
def hot_copper(resistance: Ohms, ambient: Celsius, rise: Celsius = 0) -> Ohms:
    """A winding's resistance when hot, from its value at 25 °C."""
    return resistance * (234.5 + ambient + rise) / (234.5 + 25)


@calculator
def disagreement(calculated: Plain, solved: Plain) -> Ratio:
    """How far one method's result lies from another's."""
    return maximum(calculated / solved - 1, 1 - calculated / solved)
