"""Cautious estimates of the capacitance that a class-II ceramic keeps under DC bias, for parts with no curve.

Both give a fraction of the nominal capacitance. They are lower envelopes of 21 Murata SimSurfing curves (20 X5R and one
X7R; 0402 to 1206, 1 to 100 µF, 6.3 to 50 V; 25 °C). Those were measured with 10 mV of AC, like the ripple on a supply,
and so start below nominal even with no bias. Other makers and sizes are an extrapolation, and parts well under 1 µF
usually keep far more than this. Tolerance, temperature and ageing are left out. Class I (C0G) loses nothing.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

BY_SIZE_FORMULA = (
    "0.68 / (1 + (bias * sqrt(capacitance / volume) / 250) ** 2 + (bias / rated_voltage / 0.3) ** 2) ** 0.6"
)
BY_RATING_FORMULA = "0.72 / (1 + (bias / rated_voltage / 0.17) ** 2) ** 0.6"


def retained_by_size(
    bias: ArrayLike, capacitance: ArrayLike, rated_voltage: ArrayLike, volume: ArrayLike
) -> NDArray[np.float64]:
    """At or below 95 % of the curves' points up to 80 % of rating. `volume` is maximum length x width x height, in m³.

    The loss follows the field. In a body full of layers, capacitance per volume goes as 1 / thickness², so the field
    goes as bias x sqrt(capacitance / volume). The rating term covers thin layers in a body that they do not fill.
    It is no guarantee: one part of the 21 keeps up to 13 % less than this.
    """
    field = np.multiply(bias, np.sqrt(np.divide(capacitance, volume)))
    stress = np.divide(bias, rated_voltage)
    return np.asarray(0.68 / (1 + (field / 250) ** 2 + (stress / 0.3) ** 2) ** 0.6, dtype=np.float64)


def retained_by_rating(bias: ArrayLike, rated_voltage: ArrayLike) -> NDArray[np.float64]:
    """For a part of unknown size: at or below the curves' lower quartile at every fraction of the rating.

    It is no worst case: the densest parts keep less.
    """
    stress = np.divide(bias, rated_voltage)
    return np.asarray(0.72 / (1 + (stress / 0.17) ** 2) ** 0.6, dtype=np.float64)
