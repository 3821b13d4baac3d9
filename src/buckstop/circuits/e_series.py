"""Standard resistor values, and the best feedback divider among them."""

from __future__ import annotations

from functools import cache

import eseries
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@cache
def standard_values(*series: str) -> Array:
    """The values of these E-series (by default E24 and E96) from 1 Ω to 10 MΩ, in order."""
    figures = {figure for name in series or ("E24", "E96") for figure in eseries.series(eseries.ESeries[name])}
    mantissas = {figure * 10 if figure < 100 else figure for figure in figures}
    return np.array([*sorted(mantissa * 10**decade / 100 for mantissa in mantissas for decade in range(7)), 1e7])


def nearest_standard(ohms: Array | float, *series: str) -> Array:
    values = standard_values(*series)
    above = np.clip(np.searchsorted(values, ohms), 1, len(values) - 1)
    return np.where(np.square(ohms) < values[above - 1] * values[above], values[above - 1], values[above])


def is_standard(ohms: float, *series: str) -> bool:
    decade = 10.0 ** np.floor(np.log10(ohms))
    return bool(np.isclose(nearest_standard(ohms / decade, *series), ohms / decade, rtol=1e-4))


def best_divider(vout: float, vref: float, top_from: float, top_to: float, *series: str) -> tuple[float, float]:
    """The standard pair, upper resistor in the given span, whose output is nearest to `vout`.

    Among pairs within 0.05 % of the best, the upper resistor nearest the middle of the span wins.
    """
    values = standard_values(*series)
    middle = np.sqrt(top_from * top_to)
    tops = values[((values >= top_from) & (values <= top_to)) | (values == nearest_standard(middle, *series))]
    bottoms = nearest_standard(tops / max(vout / vref - 1, 1e-9), *series)
    errors = np.abs(vref * (1 + tops / bottoms) / vout - 1)
    best = np.argmin(np.where(errors <= errors.min() + 5e-4, np.abs(np.log(tops / middle)), np.inf))
    return float(tops[best]), float(bottoms[best])
