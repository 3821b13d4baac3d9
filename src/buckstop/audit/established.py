"""Judges a figure against facts that were established before the text was written, such as a design's results."""

from __future__ import annotations

from collections import defaultdict

from buckstop.audit.claims import Ruling
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.reasons import Reasons
from buckstop.audit.rounding import nearness
from buckstop.audit.workings import TEXT
from buckstop.evidence.facts import Assumption, Fact


class Established:
    """Only the ledger's current facts count. An assumption vouches for nothing, nor does an earlier audited text."""

    def __init__(self, reasons: Reasons) -> None:
        self._reasons = reasons
        self._facts: dict[str, list[Fact]] = defaultdict(list)
        ledger = reasons.ledger
        for fact in ledger:
            is_of_text = fact.subject == TEXT or any(ledger[name].subject == TEXT for name in fact.rests_on)
            # A subject with a scope before it belongs to a design that was not chosen.
            is_own = ledger.is_current(fact.id) and ": " not in fact.subject and fact.subject != "request"
            if is_own and not is_of_text and isinstance(fact.value, float) and not isinstance(fact.source, Assumption):
                self._facts[fact.quantity].append(fact)

    def judge(self, mention: Mention) -> Ruling | None:
        words, reasons = lexicon(), self._reasons
        names = words.in_ledger.get(mention.quantity, [mention.quantity])
        facts = [fact for name in names for fact in self._facts.get(name, ()) if fact.unit == mention.unit]
        # A part's limits are judged from the catalogue; here only results and the values of chosen parts count.
        facts = [fact for fact in facts if fact.inputs or fact.bound == "typ"]
        if not facts or mention.gap > 2 or mention.has("assume", "target"):
            return None
        near = [
            {nearness(each, fact.number, mention.has("approx")): fact for fact in facts} for each in mention.figures
        ]
        if all("same" in each for each in near):
            fact = near[-1]["same"]
            return reasons.rule("supported", "established", [each["same"] for each in near], **self._blanks(fact))
        if mention.quantity in words.chosen or mention.quantity in words.specified:
            return None
        fact = min(facts, key=lambda each: abs(each.number - mention.value))
        is_loose = mention.bound in ("below", "above") or mention.is_range or mention.is_condition
        is_loose = is_loose or any(each.is_condition for each in mention.neighbours)
        is_near = nearness(mention.figures[-1], fact.number, mention.has("approx"), True) != "far"
        return reasons.rule(
            "unverified" if is_loose or is_near else "contradicted",
            "established_otherwise",
            [fact],
            **self._blanks(fact),
        )

    def _blanks(self, fact: Fact) -> dict[str, str]:
        return {"quantity": self._reasons.name(fact.quantity), "value": self._reasons.value(fact), "id": fact.id}
