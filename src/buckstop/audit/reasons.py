"""Words a ruling, in English or Chinese, and records the facts that it cites. The words are in reasons.yaml."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from buckstop.audit.claims import Ruling, Verdict
from buckstop.design.wording import label, value_text
from buckstop.evidence.facts import Datasheet, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.files import packaged_yaml
from buckstop.language import Language


@cache
def _words() -> Any:
    return packaged_yaml(Path(__file__).with_name("reasons.yaml"))


@lru_cache(maxsize=4096)
def _value(fact: Fact, language: Language) -> str:
    return value_text(fact, language)


class Reasons:
    def __init__(self, language: Language, ledger: Ledger) -> None:
        self.language = language
        self.ledger = ledger
        self._column = int(language == "zh")

    def say(self, key: str, /, **blanks: object) -> str:
        return str(_words()["reasons"][key][self._column].format(**blanks))

    def rule(self, verdict: Verdict, key: str, facts: Iterable[Fact] = (), /, **blanks: object) -> Ruling:
        return Ruling(verdict, self.say(key, **blanks), tuple(dict.fromkeys(map(self.ledger.add, facts))), key)

    def name(self, quantity: str) -> str:
        own = _words()["quantities"].get(quantity)
        return str(own[self._column]) if own else label(quantity.lstrip("="), self.language)

    def value(self, fact: Fact) -> str:
        return _value(fact, self.language)

    def cite(self, facts: list[Fact]) -> str:
        """One part's values of one quantity, and their pages."""
        values = [self.say(f"bound_{fact.bound}", value=self.value(fact)) for fact in facts]
        pages = dict.fromkeys(str(fact.source.page) for fact in facts if isinstance(fact.source, Datasheet))
        place = self.say("pages", pages=", ".join(pages)) if pages else self.say("record")
        listed = self.say("comma").join(dict.fromkeys(values))
        conditions = {fact.conditions for fact in facts}
        if len(conditions) == 1 and facts[0].conditions:
            place = f"{facts[0].conditions}; {place}"
        return self.say(
            "cited", part=facts[0].subject, quantity=self.name(facts[0].quantity), values=listed, place=place
        )
