"""Turns a one-expression function into a calculator whose printed formula is the code that ran."""

from __future__ import annotations

import ast
import inspect
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, ParamSpec, get_type_hints

import numpy as np
from numpy.typing import NDArray

Number = NDArray[np.float64] | float
Volts = Annotated[Number, "V"]
Amps = Annotated[Number, "A"]
Ohms = Annotated[Number, "Ω"]
Henries = Annotated[Number, "H"]
Farads = Annotated[Number, "F"]
Hertz = Annotated[Number, "Hz"]
Seconds = Annotated[Number, "s"]
Watts = Annotated[Number, "W"]
Coulombs = Annotated[Number, "C"]
Celsius = Annotated[Number, "°C"]
CelsiusPerWatt = Annotated[Number, "°C/W"]
PerCelsius = Annotated[Number, "1/°C"]
Siemens = Annotated[Number, "A/V"]
VoltSeconds = Annotated[Number, "V·s"]
AmpsPerSecond = Annotated[Number, "A/s"]
SecondsPerVolt = Annotated[Number, "s/V"]
Ratio = Annotated[Number, "ratio"]
Plain = Annotated[Number, ""]

sqrt: Callable[[Number], Number] = np.sqrt
minimum: Callable[[Number, Number], Number] = np.minimum
maximum: Callable[[Number, Number], Number] = np.maximum

_P = ParamSpec("_P")


@dataclass(frozen=True)
class Calculator:
    function: Callable[..., Number]

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def summary(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def unit(self) -> str:
        return self._units["return"]

    @cached_property
    def inputs(self) -> dict[str, str]:
        """The unit of each input, by name."""
        return {name: unit for name, unit in self._units.items() if name != "return"}

    @cached_property
    def defaults(self) -> dict[str, float]:
        parameters = inspect.signature(self.function).parameters.values()
        return {each.name: each.default for each in parameters if each.default is not each.empty}

    @cached_property
    def formula(self) -> str:
        return _expressions(self.function.__module__)[self.name].replace("minimum(", "min(").replace("maximum(", "max(")

    def formula_over(self, symbols: tuple[str, ...]) -> str:
        """The formula, with each input that was left at its default written as that figure."""
        left_out = {name: f"{value:g}" for name, value in self.defaults.items() if name not in symbols}
        return re.sub(r"[a-z_]\w*", lambda word: left_out.get(word[0], word[0]), self.formula)

    @cached_property
    def _units(self) -> dict[str, str]:
        return {name: hint.__metadata__[0] for name, hint in get_type_hints(self.function, include_extras=True).items()}


CALCULATORS: dict[str, Calculator] = {}


def calculator(function: Callable[_P, Number]) -> Callable[_P, Number]:
    """Register a function whose body is a docstring and one return statement."""
    if function.__name__ in CALCULATORS:
        raise ValueError(f"two calculators are named {function.__name__}")
    CALCULATORS[function.__name__] = Calculator(function)
    return function


@cache
def _expressions(module: str) -> dict[str, str]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {
        node.name: ast.unparse(last.value)
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and isinstance(last := node.body[-1], ast.Return) and last.value
    }
