"""What becomes of a check that rests on a guess at a part's role, or on only a part of a bank."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from buckstop.design.checks import Check, with_note
from buckstop.design.circuit import Design
from buckstop.design.wording import label, phrase
from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger

# These hold or fail for the part itself, wherever it stands.
_OF_THE_PART = ("value_matches_number", "catalogued", "variant", "lifecycle", "height")
# And these for any part on that rail, whatever stands beside it.
_OF_THE_RAIL = ("capacitor_voltage", "diode_voltage", "diode_type", "temperature_grade")


def leaves(check: Check, ledger: Ledger) -> Iterator[Fact]:
    """Every fact under a check's two figures that is not itself worked out."""
    queue = [fact.id for fact in (check.value, check.limit) if fact]
    seen = set(queue)
    for name in queue:
        fresh = [each for each in dict.fromkeys(ledger[name].inputs) if each not in seen]
        seen.update(fresh)
        queue += fresh
        if not ledger[name].inputs:
            yield ledger[name]


def qualified(checks: Iterable[Check], design: Design, ledger: Ledger, is_unsure: bool = False) -> Iterator[Check]:
    """With `is_unsure`, a part that seems absent may only have gone unrecognised."""
    language = design.spec.language
    is_unsure |= any(fitted.assumed == "role" for fitted in design.parts.values())
    for check in checks:
        own = design.parts.get(check.role)
        if check.key == "series_value" and own and len(own.designators) > 1:
            continue
        if check.key == "required_parts" and check.outcome == "fail" and is_unsure:
            note = phrase("not_identified", language, roles=check.note.replace("：", ":").partition(":")[2].strip())
            yield with_note(replace(check, outcome="unknown", note=""), note, language)
        elif check.outcome == "fail" and (guesses := _guesses_under(check, design, ledger)):
            note = "; ".join(
                phrase(
                    f"if_{design.parts[role].assumed}",
                    language,
                    part=", ".join(design.designators()[role]),
                    role=label(role, language),
                )
                for role in guesses
            )
            softened = replace(check, outcome="warn", unconfirmed=True)
            yield with_note(softened, phrase("rests_on", language, guesses=note), language)
        else:
            yield check


def _guesses_under(check: Check, design: Design, ledger: Ledger) -> list[str]:
    guessed = {role: fitted for role, fitted in design.parts.items() if fitted.assumed}
    if not guessed or check.key in _OF_THE_PART:
        return []
    if check.key in _OF_THE_RAIL:
        return [role for role, fitted in guessed.items() if role == check.role and fitted.assumed == "role"]
    subjects = {fact.subject for fact in leaves(check, ledger)}
    return [
        role
        for role, fitted in guessed.items()
        if role == check.role or any(entry.fact.subject in subjects for entry in fitted.part.entries)
    ]
