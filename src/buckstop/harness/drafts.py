"""A model's draft with its references filled in, and the ways to cite in it and to cut from it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from buckstop.evidence.facts import Fact
from buckstop.harness.claims import Kind
from buckstop.harness.prose import Prose, Span, overlap, tidied
from buckstop.harness.vocabulary import Mention, listed

if TYPE_CHECKING:
    from buckstop.harness.turn import Turn

Gate = Literal["tool_first", "source", "consistency"]
# A reference, or a citation that the model typed itself, or what is left of a broken reference.
_MARK = re.compile(
    r"\{\{\s*(?P<id>[A-Za-z]\d{1,9})\s*\}\}|(?<![\w}])\{(?P<single>[A-Z]\d{1,9})\}"
    r"| ?[\[【](?P<typed>[ACDKSTU]\d{1,9})(?:[:：][^\]】\n]{0,300})?[\]】]|\{\{[^{}\n]{0,80}\}?\}?"
)
_PASSAGE = "“…”"
_PASSAGE_LENGTH = 60
_ITEM = re.compile(r"\s*(?:[-*•|]|\d+[.)、])")
_TABLE_RULE = re.compile(r"\|[-:| ]+\s*")


@dataclass(frozen=True, slots=True)
class Fault:
    start: int
    end: int
    gate: Gate
    reason: str
    kind: Kind = "no_source"


def is_passage(fact: Fact) -> bool:
    """A passage is quoted as its source's words, so its content is not the model's claim."""
    return isinstance(fact.value, str) and (fact.quantity == "passage" or len(fact.value) > _PASSAGE_LENGTH)


class Draft:
    def __init__(self, written: str, turn: Turn) -> None:
        self._turn = turn
        self.references: list[Mention[Fact]] = []
        self.faults: list[Fault] = []
        self.text, written, position = "", tidied(written), 0
        for mark in _MARK.finditer(written):
            self.text += written[position : mark.start()]
            position = self._fill(mark, written)
        self.text += written[position:]
        self.prose = Prose(self.text)

    def _fill(self, mark: re.Match[str], written: str) -> int:
        """Adds what the mark stands for, and returns where the written text goes on."""
        turn, name = self._turn, (mark["id"] or mark["single"] or mark["typed"] or "").upper()
        standing = turn.conversation.standing(name, turn.now)
        if standing != "current":
            reason = "there is no such fact" if standing == "unknown" else f"it is {standing}; call its tool again"
            gate: Gate = "source" if standing == "unknown" else "consistency"
            self.faults.append(Fault(len(self.text), len(self.text) + len(mark[0]), gate, reason))
            self.text += mark[0]
            return mark.end()
        if mark["typed"]:
            return mark.end()
        fact, end = turn.conversation.ledger[name], mark.end()
        value = _PASSAGE if is_passage(fact) else turn.pack.value(fact, turn.language)
        # Models type the value beside its reference, or the unit after it.
        floor = max([0, *(each.end for each in self.references[-1:]), *(each.end for each in self.faults[-1:])])
        loose = " ?".join(map(re.escape, value.split(" ")))
        twice = re.compile(rf"(?<![A-Za-z\d.,])({loose}) ?([(（]?)\Z").search(
            self.text, max(floor, len(self.text) - 99)
        )
        if twice and (not twice[2] or written.startswith((")", "）"), end)):
            self.text, end = self.text[: twice.start()], end + len(twice[2])
        unit = re.escape(value.rpartition(" ")[2]) if fact.unit else "(?!)"
        if again := re.compile(rf" ?(?:\({loose}\)|(?:(?:= ?)?{loose}|{unit})(?![A-Za-z\d/]))").match(written, end):
            end = again.end()
        self.references.append(Mention(len(self.text), len(self.text) + len(value), fact))
        self.text += value
        return end

    def rendered(self, notes: Iterable[tuple[int, str]]) -> str:
        """With each note put in at its place, and the passages in full."""
        pack, language = self._turn.pack, self._turn.language
        edits = [(place, place, f" [{note}]") for place, note in dict.fromkeys(notes)]
        passages = (each for each in self.references if is_passage(each.meaning))
        edits += [(start, end, f"“{pack.value(fact, language)}”") for start, end, fact in passages]
        return _edited(self.text, edits)

    def without(self, faults: Sequence[Fault]) -> str:
        """The draft as the model would write it, less the faulty sentences and those that lean on them."""
        dropped = list(self._falling(faults))
        edits = [(start, end, "\n" * self.text[start:end].endswith("\n")) for start, end in dropped]
        kept = (each for each in self.references if not any(overlap(each[:2], span) for span in dropped))
        text = _edited(self.text, edits + [(start, end, f"{{{{{fact.id}}}}}") for start, end, fact in kept])
        return re.sub(r"\n{3,}", "\n\n", text).strip()

    def _falling(self, faults: Sequence[Fault]) -> Iterator[Span]:
        spans, falls = self.prose.sentences, [False]
        texts = [self.text[start:end] for start, end in spans]
        for span, text in zip(spans, texts, strict=True):
            leans = any(word.start == 0 for word in listed("leaning").find(text.lstrip("-*• ")[:30]))
            falls.append(any(overlap(span, (each.start, each.end)) for each in faults) or (leans and falls[-1]))
        falls = falls[1:]
        for place, text in enumerate(texts):
            if text.rstrip("*\n ").endswith((":", "：")):
                end = next((at for at in range(place + 1, len(texts)) if not _ITEM.match(texts[at])), len(texts))
                items = range(place + 1, end)
                # A heading and its list stand or fall together.
                if falls[place] or (items and all(falls[at] for at in items)):
                    falls[place:end] = [True] * (end - place)
            if place and _TABLE_RULE.fullmatch(text):
                end = next((at for at in range(place, len(texts)) if "|" not in texts[at]), len(texts))
                if falls[place - 1] or all(falls[place + 1 : end]):
                    falls[place - 1 : end] = [True] * (end - place + 1)
        return (span for span, is_dropped in zip(spans, falls, strict=True) if is_dropped)


def _edited(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    pieces, position = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[position:start], new]
        position = max(position, end)
    return "".join(pieces) + text[position:]
