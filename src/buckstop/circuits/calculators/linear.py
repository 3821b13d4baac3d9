"""Linear regulators. An adjustable one holds its reference across r_top, from the output to the adjust pin."""

from __future__ import annotations

from buckstop.circuits.calculators.registry import Amps, Ohms, Ratio, Volts, Watts, calculator, maximum


@calculator
def linear_loss(vin: Volts, vout: Volts, iout: Amps, idle: Amps = 0) -> Watts:
    """Loss in a linear regulator. `idle` is what it and its divider draw to ground."""
    return maximum(vin - vout, 0) * iout + vin * idle


@calculator
def floating_vout(vref: Volts, r_top: Ohms, r_bottom: Ohms, i_adjust: Amps = 0) -> Volts:
    """The output of a three-terminal adjustable regulator, such as a 317 or a 1117."""
    return vref * (1 + r_bottom / r_top) + i_adjust * r_bottom


@calculator
def floating_vout_low(vref: Volts, r_top: Ohms, r_bottom: Ohms, top_tolerance: Ratio, bottom_tolerance: Ratio) -> Volts:
    """Its lowest set point, with no adjust current. Give the lowest reference."""
    return vref * (1 + r_bottom * (1 - bottom_tolerance) / (r_top * (1 + top_tolerance)))


@calculator
def floating_vout_high(
    vref: Volts, r_top: Ohms, r_bottom: Ohms, top_tolerance: Ratio, bottom_tolerance: Ratio, i_adjust: Amps = 0
) -> Volts:
    """Its highest set point. Give the highest reference and adjust current."""
    return vref + (vref / (r_top * (1 - top_tolerance)) + i_adjust) * r_bottom * (1 + bottom_tolerance)
