"""Closed-form calculators. Each takes floats or arrays in SI units."""

from buckstop.circuits.calculators import (
    boost,
    boost_sizing,
    buck,
    buck_sizing,
    compensation,
    controller,
    derating,
    linear,
    losses,
    networks,
)
from buckstop.circuits.calculators.registry import CALCULATORS, Calculator

__all__ = [
    "CALCULATORS",
    "Calculator",
    "boost",
    "boost_sizing",
    "buck",
    "buck_sizing",
    "compensation",
    "controller",
    "derating",
    "linear",
    "losses",
    "networks",
]
