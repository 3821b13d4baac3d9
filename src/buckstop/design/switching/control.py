"""A control loop's margins, where its maker gives enough to model it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

from buckstop.circuits import loop
from buckstop.design.inputs import CONVERTER
from buckstop.evidence.terms import Array, Term, simulated


class Control(ABC):
    @property
    @abstractmethod
    def method(self) -> str:
        """The evidence of stability that the regulator offers."""

    @property
    @abstractmethod
    def is_modelled(self) -> bool: ...

    @property
    @abstractmethod
    def response(self) -> loop.Response:
        """Raises Missing where the loop is not modelled."""

    @property
    @abstractmethod
    def _terms(self) -> dict[str, Term]:
        """All that the response was worked out from."""

    @cached_property
    def crossover(self) -> Term:
        return self._result("crossover", "Hz", self._margins.crossover)

    @cached_property
    def phase_margin(self) -> Term:
        return self._result("phase_margin", "°", self._margins.phase_margin)

    @cached_property
    def gain_margin(self) -> Term:
        return self._result("gain_margin", "dB", self._margins.gain_margin)

    @cached_property
    def _margins(self) -> loop.Margins:
        return loop.margins(self.response)

    def _result(self, quantity: str, unit: str, value: Array) -> Term:
        method = f"small-signal loop gain, {self.method.replace('_', ' ')}, continuous conduction"
        return simulated(CONVERTER, quantity, unit, value, method, self._terms)
