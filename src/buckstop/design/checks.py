"""A rule's finding as the user sees it: in words, with its value, limit and corner in the ledger."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from buckstop.design.circuit import Fitted
from buckstop.design.inputs import CONVERTER, Missing
from buckstop.design.rules.finding import Finding, Outcome
from buckstop.design.wording import check_wording, label, phrase, value_text
from buckstop.evidence.facts import Calculation, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder
from buckstop.language import Language

_WORST_FIRST = ("fail", "unknown", "warn", "pass")
_BROKEN = {"≤": ">", "≥": "<", "=": "≠"}


@dataclass(frozen=True, slots=True)
class Replacement:
    """The part to fit in each role, or None to take one out. `after` is the check once that is done."""

    parts: Mapping[str, Fitted | None]
    facts: Mapping[str, Sequence[Fact]]
    after: Check | None
    text: str


@dataclass(frozen=True, slots=True)
class Check:
    """`title` and `note` hold no figure. `margin` is the room left, as a share of the limit.

    An `unconfirmed` check would fail, but rests on a guess at a part's role.
    """

    id: str
    rule: str
    key: str
    role: str
    outcome: Outcome
    title: str
    note: str
    value: Fact | None
    relation: str
    limit: Fact | None
    margin: Fact | None
    corner: Mapping[str, Fact]
    by_estimate: bool
    headline: str
    message: str
    designators: Sequence[str] = ()
    unconfirmed: bool = False
    replacement: Replacement | None = None

    @property
    def is_suspect(self) -> bool:
        """A warning that is likely a real fault."""
        return self.unconfirmed or (self.rule == "consistency" and self.outcome == "warn" and self.relation == "=")

    @property
    def shown_relation(self) -> str:
        """The relation as it stands between value and limit, where `relation` is the one that is asked for."""
        return self.relation if self.outcome == "pass" else _BROKEN[self.relation]

    def order(self) -> tuple[int, str]:
        return -1 if self.is_suspect else _WORST_FIRST.index(self.outcome), self.id


def with_note(check: Check, note: str, language: Language) -> Check:
    note = phrase("two_sentences", language, first=check.note, second=note) if check.note else note
    return replace(check, note=note, message=phrase("two_sentences", language, first=check.headline, second=note))


def recorded_check(finding: Finding, recorder: Recorder, ledger: Ledger, language: Language) -> Check:
    wording = finding.wording or check_wording(finding.key, language)
    corner: dict[str, Fact] = {}
    sides: list[Fact | None] = []
    for side in (finding.value, finding.limit):
        if side is None or isinstance(side, Fact):
            sides.append(side and ledger.add(side))
        else:
            sides.append(recorder.fact(side, finding.corner))
            corner |= recorder.conditions(side, finding.corner)
    value, limit = sides
    title = wording.title
    if wording.names_role:
        title = phrase("of_role", language, title=title, role=label(finding.role, language))
    note = _note(finding, wording.on_miss, language)
    margin = _margin(finding, value, limit, ledger) if value and limit else None
    headline = _headline(finding, title, value, limit, language)
    message = phrase("two_sentences", language, first=headline, second=note) if note else headline
    identity = (wording.id, wording.rule, finding.key, finding.role, finding.outcome)
    return Check(
        *identity, title, note, value, finding.relation, limit, margin, corner, finding.by_estimate, headline, message
    )


def _margin(finding: Finding, value: Fact, limit: Fact, ledger: Ledger) -> Fact | None:
    if finding.margin is None or limit.value == 0:
        return None
    room = "limit - value" if finding.relation == "≤" else "value - limit"
    source = Calculation(f"({room}) / abs(limit)", (value.id, limit.id), ("value", "limit"))
    return ledger.add(Fact(finding.role or CONVERTER, "margin", finding.margin, "ratio", source))


def _note(finding: Finding, on_miss: str, language: Language) -> str:
    if finding.missing:
        return _lack(finding.missing, language)
    if finding.holds:
        return ""
    words = dict(finding.words)
    if "roles" in words:
        words["roles"] = ", ".join(label(role, language) for role in words["roles"].split())
    if "quantity" in words:
        words["quantity"] = label(words["quantity"], language)
    advice = on_miss.format(**words)
    return phrase("by_estimate", language, advice=advice) if finding.by_estimate else advice


def _lack(missing: Missing, language: Language) -> str:
    if missing.role == CONVERTER:
        return phrase(f"no_{missing.quantity}", language)
    role = label(missing.role, language)
    if not missing.quantity:
        return phrase("no_role", language, role=role)
    key = "only_listed" if missing.is_listed else "no_value"
    return phrase(key, language, role=role, quantity=label(missing.quantity, language))


def _headline(finding: Finding, title: str, value: Fact | None, limit: Fact | None, language: Language) -> str:
    figures = value_text(value, language) if value and finding.key != "undecided" else ""
    if value and limit:
        relation = finding.relation if finding.holds else _BROKEN[finding.relation]
        figures = f"{figures} {relation} {value_text(limit, language)}"
    return phrase("titled", language, title=title, text=figures) if figures else title
