"""The user's requirements: state that code holds, and that only the user's words change."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from buckstop.agent.utterances import COMPONENT_UNITS, is_question, is_search, is_whole_request
from buckstop.agent.words import cues, meanings, say
from buckstop.design.inputs import constraint_fact
from buckstop.design.request import read_request
from buckstop.design.request.draft import Draft
from buckstop.design.spec import LISTS, NUMBERS, Constraint, Operand, Question, Spec
from buckstop.design.wording import label, value_text
from buckstop.evidence.figures import find_figures
from buckstop.evidence.units import format_quantity
from buckstop.harness.prose import Prose
from buckstop.language import Language
from buckstop.parts.part_numbers import find_part_numbers

_GROUPS = (("vin_min", "vin_max"), ("vout",), ("iout_max",))
_PART_LISTS = ("use_parts", "avoid_parts")


@dataclass
class Requirements:
    """`doubts` are the reader's questions on `doubted`, the latest words that stated a requirement."""

    constraints: list[Constraint] = field(default_factory=list)
    doubts: list[Question] = field(default_factory=list)
    doubted: str = ""

    @classmethod
    def of(cls, state: Mapping[str, Any]) -> Requirements:
        saved = state.get("requirements", {})
        constraints = [
            Constraint(**each | {"operands": tuple(Operand(**operand) for operand in each["operands"])})
            for each in saved.get("constraints", ())
        ]
        doubts = [Question(tuple(each["keys"]), each["text"]) for each in saved.get("doubts", ())]
        return cls(constraints, doubts, saved.get("doubted", ""))

    def to_state(self) -> dict[str, Any]:
        return {"requirements": asdict(self)}

    def spec(self, language: Language) -> Spec:
        """With a question for each doubt, and for what is missing or at odds."""
        stated = {each.key: each for each in self.constraints}
        asking = Draft("")
        asking.language = language
        for group in _GROUPS:
            missing = tuple(key for key in group if key not in stated)
            if missing and not any(key in doubt.keys for key in missing for doubt in self.doubts):
                asking.ask("missing", missing)
        ends = [stated[key] for key in _GROUPS[0] if key in stated]
        if len(ends) == 2 and float(ends[0].value) > float(ends[1].value):
            asking.ask("conflict", _GROUPS[0], [each.words for each in ends])
        return Spec(tuple(self.constraints), (*self.doubts, *asking.questions.values()), language)

    def lines(self, language: Language) -> dict[str, str]:
        """Each requirement in words, under a name that stays when its value changes."""
        return {
            _name(each): f"{label(each.key, language)} {value_text(constraint_fact(each), language)}"
            + ("" if each.hard else say("soft", language))
            for each in self.constraints
        }

    def hear(self, message: str) -> bool:
        """Takes in what the message requires, and says whether it required anything."""
        before = list(self.constraints)
        if cues("restarting", message):
            self.constraints = []
        stated = " ".join(self._without_dropping(list(self._statements(message))))
        read = self.read(stated) if stated else Spec()
        is_under_way = bool(self.constraints or cues("requesting", message))
        new = [each for each in read.constraints if not _is_a_part_value(each, bool(self.constraints))]
        doubts = [each for each in read.questions if not each.lacking]
        is_stated = any(each.key in (*NUMBERS, *_PART_LISTS) for each in new) or (is_under_way and (new or doubts))
        if is_stated or (doubts and len(find_figures(stated)) > 1):
            self.update(new)
            self.doubts, self.doubted = doubts, stated
            self._settle_the_obvious(message)
            return True
        if self.constraints != before:
            self.doubts = []
        return self.constraints != before

    def read(self, text: str) -> Spec:
        """A share or a load in watts needs the output voltage, which may have come in an earlier message."""
        read = read_request(text)
        vout = next((each for each in self.constraints if each.key == "vout"), None)
        if read.get("vout") or vout is None or not any(each.unit in ("ratio", "W", "Ω") for each in find_figures(text)):
            return read
        again = read_request(f"{format_quantity(vout.value, 'V', 9)} output. {text}")
        return replace(again, constraints=tuple(each for each in again.constraints if each.key != "vout"))

    def update(self, new: Sequence[Constraint]) -> None:
        """A part that is named takes the place of those named before, and leaves the other list."""
        names, parts = set(map(_name, new)), {each.value for each in new if each.key in _PART_LISTS}
        replaces_parts = any(each.key == "use_parts" for each in new)
        kept = (each for each in self.constraints if _name(each) not in names and each.value not in parts)
        self.constraints = [*(each for each in kept if not (replaces_parts and each.key == "use_parts")), *new]

    def point(self, key: str, words: str) -> bool:
        """Settles a doubt with the user's own figure. False unless the reader had asked about just that."""
        meant = find_figures(words)
        for doubt in self.doubts:
            quoted = [each for each in find_figures(doubt.text) if each.unit == NUMBERS[key][0]]
            said = {(each.value, each.unit) for each in find_figures(self.doubted)}
            figures = {(each.value, each.unit) for each in meant} & said
            is_placeable = len({each.value for each in quoted}) == 1 or len(doubt.keys) > 2
            if key in doubt.keys and is_placeable and len(meant) == 1 and figures & {each[3:5] for each in quoted}:
                is_only_input = key in _GROUPS[0] and not any(each.key in _GROUPS[0] for each in self.constraints)
                keys = _GROUPS[0] if is_only_input else (key,)
                self.update([Constraint(each, meant[0].value, meant[0].text) for each in keys])
                self.doubts.remove(doubt)
                return True
        return False

    def _settle_the_obvious(self, message: str) -> None:
        """A bare voltage answers the one question that is open, and a length beside "lower" is a height."""
        figures = find_figures(self.doubted)
        lacking = [group for group in _GROUPS[:2] if not any(each.key in group for each in self.constraints)]
        is_bare = len(re.sub(r"[\d\W]", "", self.doubted)) <= 6
        if len(self.doubts) != 1 or not figures:
            return
        if is_bare and len(lacking) == 1 and figures[-1].unit == "V" and len(self.constraints) > 1:
            side = "output" if lacking[0] == ("vout",) else "input"
            if answer := [
                each for each in read_request(f"{side} {self.doubted}").constraints if each.key in lacking[0]
            ]:
                self.update([replace(each, words=self.doubted) for each in answer])
                self.doubts = []
        elif figures[0].unit == "m" and cues("lowering", message):
            self.point("height_max", figures[0].text)

    def _statements(self, message: str) -> Iterator[str]:
        """The sentences that require something, rather than ask or speak of a part."""
        is_whole = is_whole_request(message)
        is_whole = is_whole and not cues("auditing", message) and not _is_hypothetical(message, bool(self.constraints))
        if is_whole and not cues("calculating", message) and len(sentences(message)) == 1:
            yield message
        elif not cues("auditing", message):
            is_a_search = is_search(message)
            for sentence in sentences(message):
                is_request = bool(cues("requesting", sentence))
                # "I need a controller for 60 V. What do you suggest?" is one search, but a limit beside it stands.
                is_a_limit = self.constraints and not cues("categories", sentence) and _sets_a_limit(sentence)
                is_for_search = is_a_search and not is_a_limit
                if not is_whole and (is_search(sentence) or is_for_search):
                    continue
                if is_question(sentence) and not is_request:
                    if is_whole and is_whole_request(sentence):
                        yield from () if cues("calculating", sentence) else (sentence,)
                elif is_whole or is_request or not _speaks_of_a_part(sentence):
                    yield sentence

    def _without_dropping(self, statements: list[str]) -> Iterator[str]:
        for sentence in statements:
            keys = " ".join(meanings("limits", sentence)).split()
            if keys and cues("dropping", sentence) and not (cues("keeping", sentence) or find_figures(sentence)):
                self.constraints = [each for each in self.constraints if each.key not in keys]
            elif wishes := meanings("preferences", sentence) if self.constraints else []:
                self.update([Constraint("prefer", wishes[0], sentence.strip())])
                yield from [sentence] * bool(find_figures(sentence))
            else:
                yield sentence


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in Prose(text).sentences]


def _is_hypothetical(message: str, is_under_way: bool) -> bool:
    return is_under_way and is_question(message) and bool(cues("trying", message)) and not cues("requesting", message)


def _sets_a_limit(sentence: str) -> bool:
    """Any other figure beside a search is the part's."""
    is_an_order = any(cues(name, sentence) for name in ("requesting", "dropping", "adopting"))
    return is_an_order or any(each.unit == "m" for each in find_figures(sentence))


def _speaks_of_a_part(sentence: str) -> bool:
    """As in "the TPS5430 takes 60 V", which is no requirement."""
    return bool(find_part_numbers(sentence)) and not any(map(read_request(sentence).get, _PART_LISTS))


def _is_a_part_value(constraint: Constraint, is_follow_up: bool) -> bool:
    """Later in a conversation, "use 47 µH" is a part to try, and a soft remark is only a remark."""
    is_value = any(each.unit in COMPONENT_UNITS for each in find_figures(constraint.words))
    return constraint.key == "other" and is_follow_up and (is_value or not constraint.hard)


def _name(constraint: Constraint) -> str:
    return f"{constraint.key} {constraint.value}" if constraint.key in LISTS else constraint.key
