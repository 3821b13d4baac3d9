"""A power stage as plain numbers: one operating point, or an array of corners."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@dataclass(frozen=True)
class PowerStage:
    """Values are in SI units and broadcast against each other. Resistances and drops may be exactly 0."""

    vin: Array | float
    vout: Array | float  # the mean output to regulate to
    iout: Array | float  # the load is a resistor of vout / iout
    fsw: Array | float
    inductance: Array | float
    dcr: Array | float
    capacitance: Array | float
    esr: Array | float
    high_side_resistance: Array | float  # a buck's switch, or a boost's synchronous FET
    switch_drop: Array | float  # a bipolar switch's fixed saturation drop; 0 for a MOSFET
    low_side_resistance: Array | float  # a buck's synchronous FET, or a boost's switch
    diode_drop: Array | float  # fixed; 0 if synchronous
    blocks_reverse: bool  # a diode or diode emulation, so DCM can occur; False is forced PWM


class BuckStage(PowerStage):
    """The switch feeds the inductor, which feeds the output all the time."""


class BoostStage(PowerStage):
    """The inductor hangs on the input, and feeds the output only while the switch is off."""
