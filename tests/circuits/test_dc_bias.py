import math
import re
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.circuits.dc_bias import BY_RATING_FORMULA, BY_SIZE_FORMULA, retained_by_rating, retained_by_size

# Murata's size and thickness codes, in mm. Callers pass the largest body, so each size has its usual tolerance too.
LENGTH_WIDTH_TOLERANCE = {"15": (1.0, 0.5, 0.05), "18": (1.6, 0.8, 0.1), "21": (2.0, 1.25, 0.2), "31": (3.2, 1.6, 0.2)}
THICKNESS = {"2": 0.2, "5": 0.5, "6": 0.6, "8": 0.8, "9": 0.85, "B": 1.25, "C": 1.6}

biases = st.floats(0, 100)
capacitances = st.floats(1e-9, 1e-3)
ratings = st.floats(2.5, 100)
volumes = st.floats(1e-10, 1e-7)


class Curve(NamedTuple):
    capacitance: float
    rating: float
    volume: float
    bias: np.ndarray
    retained: np.ndarray


def read_curve(path):
    mpn = path.read_text(encoding="utf-8").removeprefix("#").partition(",")[0]
    microfarads, rating = map(float, re.search(r"_([\d.]+)uF_([\d.]+)V", path.name).groups())
    length, width, tolerance = LENGTH_WIDTH_TOLERANCE[mpn[3:5]]
    volume = math.prod((side + tolerance) * 1e-3 for side in (length, width, THICKNESS[mpn[5]]))
    bias, farads = np.loadtxt(path, delimiter=",", skiprows=6, usecols=(0, 1), unpack=True)
    return Curve(microfarads * 1e-6, rating, volume, bias, farads / (microfarads * 1e-6))


@pytest.fixture(scope="module")
def curves(shared):
    found = [read_curve(path) for path in sorted((shared / "data/exports/murata_simsurfing").glob("*.csv"))]
    assert len(found) >= 21
    return found


def test_size_estimate_lies_just_under_the_measured_curves(curves):
    ratios = np.concatenate(
        [
            (retained_by_size(c.bias, c.capacitance, c.rating, c.volume) / c.retained)[c.bias <= 0.8001 * c.rating]
            for c in curves
        ]
    )
    assert np.mean(ratios <= 1) >= 0.95
    assert np.median(ratios) >= 0.72
    assert ratios.max() <= 1.16


def test_rating_estimate_lies_just_under_the_lower_quartile(curves):
    stress = np.linspace(0, 1, 201)
    quartile = np.quantile([np.interp(stress * c.rating, c.bias, c.retained) for c in curves], 0.25, axis=0)
    ratios = retained_by_rating(stress * 25, 25) / quartile
    assert ratios.max() <= 1
    assert ratios.min() >= 0.9


@given(biases, capacitances, ratings, volumes)
def test_printed_formulas_are_the_ones_computed(bias, capacitance, rating, volume):
    names = {"bias": bias, "capacitance": capacitance, "rated_voltage": rating, "volume": volume, "sqrt": math.sqrt}
    assert retained_by_size(bias, capacitance, rating, volume) == pytest.approx(eval(BY_SIZE_FORMULA, names))
    assert retained_by_rating(bias, rating) == pytest.approx(eval(BY_RATING_FORMULA, names))


@given(biases, capacitances, ratings, volumes)
def test_more_bias_or_a_smaller_body_never_helps(bias, capacitance, rating, volume):
    kept = retained_by_size(bias, capacitance, rating, volume)
    assert 0 < retained_by_size(bias + 1, capacitance, rating, volume) < kept < 1
    assert retained_by_size(bias, capacitance, rating, volume / 2) <= kept
    assert 0 < retained_by_rating(bias + 1, rating) < retained_by_rating(bias, rating) < 1


def test_corners_broadcast_against_parts():
    bias, rating = np.array([[3.3], [5.0], [12.0]]), np.array([16.0, 25.0])
    by_size, by_rating = retained_by_size(bias, 10e-6, rating, 1e-8), retained_by_rating(bias, rating)
    assert by_size.shape == by_rating.shape == (3, 2)
    assert by_size[2, 0] == pytest.approx(retained_by_size(12, 10e-6, 16, 1e-8))
    assert by_rating[1, 1] == pytest.approx(retained_by_rating(5, 25))
