"""The append-only list of a run's facts."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from buckstop.evidence.facts import Assumption, Fact

_PREFIXES = {
    "datasheet": "D",
    "catalogue": "K",
    "user": "U",
    "calculation": "C",
    "simulation": "S",
    "tool": "T",
    "assumption": "A",
}


class Ledger:
    """Gives each fact an id. A result can only name inputs that are already here, so the graph has no cycle."""

    def __init__(self, saved: Iterable[Fact] = ()) -> None:
        self._facts = {fact.id: fact for fact in saved}
        self._ids = {replace(fact, id="", rests_on=()): fact.id for fact in self._facts.values()}
        # The highest number under each prefix: `saved` may be only some of a ledger.
        self._counts: Counter[str] = Counter()
        for name in self._facts:
            self._counts[name[0]] = max(self._counts[name[0]], int(name[1:]))
        self._revision = max((fact.revision for fact in self._facts.values()), default=1)

    def add(self, fact: Fact) -> Fact:
        """Record a fact and return it with its id. The same fact, added twice in a revision, keeps one id."""
        if isinstance(fact.value, float) and not math.isfinite(fact.value):
            raise ValueError(f"{fact.subject} {fact.quantity} is not a finite number")
        bare = replace(fact, id="", revision=self._revision, rests_on=())
        if bare in self._ids:
            return self._facts[self._ids[bare]]
        rests_on = dict.fromkeys(name for given in fact.inputs for name in self._assumptions_in(self._facts[given]))
        prefix = _PREFIXES[fact.source.kind]
        self._counts[prefix] += 1
        fact_id = f"{prefix}{self._counts[prefix]}"
        self._ids[bare] = fact_id
        self._facts[fact_id] = replace(bare, id=fact_id, rests_on=tuple(rests_on))
        return self._facts[fact_id]

    def supersede(self) -> None:
        """Start the next revision of the design. Earlier facts stay, but are no longer current."""
        self._revision += 1

    def is_current(self, fact_id: str) -> bool:
        return self._facts[fact_id].revision == self._revision

    def __getitem__(self, fact_id: str) -> Fact:
        return self._facts[fact_id]

    def __contains__(self, fact_id: object) -> bool:
        return fact_id in self._facts

    def __iter__(self) -> Iterator[Fact]:
        return iter(self._facts.values())

    def __len__(self) -> int:
        return len(self._facts)

    @staticmethod
    def _assumptions_in(fact: Fact) -> tuple[str, ...]:
        return (fact.id,) if isinstance(fact.source, Assumption) else fact.rests_on
