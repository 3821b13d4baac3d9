"""Closed-form calculators. Each takes floats or arrays in SI units."""

from buckstop.circuits.calculators import buck, buck_sizing, compensation, derating, losses, networks
from buckstop.circuits.calculators.registry import CALCULATORS, Calculator

__all__ = ["CALCULATORS", "Calculator", "buck", "buck_sizing", "compensation", "derating", "losses", "networks"]
