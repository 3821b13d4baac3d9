"""All that the catalogue holds under one name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.naming import plain_name, same_maker
from buckstop.parts.records import Part
from buckstop.parts.summaries import is_verified


@dataclass(frozen=True)
class Lookup:
    """`others` answer to the same name: a family's other variants, or another maker's part."""

    name: str
    part: Part | None
    others: Sequence[Part] = ()
    suggestions: Sequence[str] = ()

    def to_json(self) -> dict[str, Any]:
        part = self.part
        if part is None:
            message = f"{self.name} is not in the catalogue"
            return {"status": "fail", "mpn": self.name, "facts": [], "message": message} | {
                "suggestions": list(self.suggestions)
            }
        ledger = Ledger()

        def recorded(facts: Sequence[Fact]) -> list[dict[str, Any]]:
            return [fact.to_json() for fact in dict.fromkeys(map(ledger.add, facts))]

        return {
            "status": "pass",
            "mpn": part.mpn,
            "maker": part.maker,
            "category": part.category,
            "family": part.family,
            "verified": is_verified(part),
            "verified_on": part.verified_on,
            "verified_by": part.verified_by,
            "retired": part.retired,
            "order_codes": [asdict(code) for code in part.order_codes],
            "others": [{"mpn": other.mpn, "maker": other.maker} for other in self.others],
            "facts": recorded([entry.fact for entry in part.entries]),
            "set_aside": recorded([entry.fact for entry in part.set_aside]),
        }


def look_up(catalogue: Catalogue, name: str, maker: str = "") -> Lookup:
    name = name.strip()[:200]
    found = [part for part in catalogue.named(name) if same_maker(part.maker, maker)]
    if not found:
        return Lookup(name, None, suggestions=catalogue.similar_names(name))
    found.sort(key=lambda part: plain_name(part.mpn) != plain_name(name))
    return Lookup(name, found[0], found[1:])
