"""What the builders of all topologies share. A builder makes the best circuit that it can around one regulator."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from buckstop.design.circuit import Fitted
from buckstop.design.selection import banks
from buckstop.design.selection.magnetics import hard_surge
from buckstop.design.selection.mending import mended
from buckstop.design.selection.shelves import Shelves
from buckstop.design.selection.trial import Trial
from buckstop.parts.records import Part

# Stands for any plugin's rule. What mends it is not known, so a builder tries all that it can vary.
PLUGIN_TROUBLE = "plugin"
# After so many such tries, each further regulator gets one. A rule that nothing meets would else cost a minute.
_PLUGIN_TRIES = 200


@dataclass(frozen=True)
class Stock:
    """What the builders of one search share."""

    shelves: Shelves
    # The builders that have run, by all that their regulators have in common with their variants.
    built: dict[object, Builder] = field(default_factory=dict)
    plugin_tries: Iterator[int] = field(default_factory=count)

    @cached_property
    def input_banks(self) -> banks.Banks:
        return banks.input_banks(self.shelves)

    @cached_property
    def output_banks(self) -> banks.Banks:
        return banks.Banks(self.shelves, self.shelves.spec.required("vout"))

    @cached_property
    def surged_output_banks(self) -> banks.Banks:
        """For an output that a surge on the input reaches."""
        return banks.Banks(self.shelves, self.shelves.spec.required("vout"), hard_surge(self.shelves))


class Builder(ABC):
    def __init__(self, regulator: Part, stock: Stock) -> None:
        self._regulator = regulator
        self._stock = stock
        self._shelves = stock.shelves
        # A design that this one must be able to equal, or it is not worth finishing.
        self.rival: Trial | None = None
        self.best: Trial | None = None
        self.nearest_miss: Trial | None = None
        self.lacking_role = ""
        # The checks that the last trial missed.
        self._troubles: set[str] = set()

    @abstractmethod
    def build(self) -> Trial | None: ...

    @abstractmethod
    def leaves_unknown(self) -> bool:
        """Whether a required check will be unknown whatever is built."""

    @property
    def _fitted_regulator(self) -> Fitted:
        codes = (code.mpn for code in self._regulator.order_codes if code.mpn.upper() in self._shelves.named_parts)
        return Fitted(self._regulator, ordered_as=next(codes, ""))

    def _note(self, trial: Trial, whole: bool) -> None:
        if whole and self._shelves.policy.added_rules:
            trial = mended(trial, self._shelves)
        # An unknown is the regulator's own, and no other choice of parts mends it.
        missed = (each for each in trial.concerns if each.holds is False)
        self._troubles = {PLUGIN_TROUBLE if each.wording else each.key for each in missed}
        if PLUGIN_TROUBLE in self._troubles and next(self._stock.plugin_tries) >= _PLUGIN_TRIES:
            self._troubles.remove(PLUGIN_TROUBLE)
        if trial.rejections or not whole:
            if self.nearest_miss is None or _distance(trial) < _distance(self.nearest_miss):
                self.nearest_miss = trial
        elif self.best is None or trial.demerits < self.best.demerits:
            self.best = trial


def _distance(trial: Trial) -> float:
    return sum(abs(each.margin or 1) for each in trial.rejections)
