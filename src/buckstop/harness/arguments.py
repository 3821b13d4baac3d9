"""Checks a call's arguments before anything runs: their form, and where each came from."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from jsonschema import Draft202012Validator

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Fact, UserWords
from buckstop.evidence.figures import find_figures
from buckstop.evidence.units import parse_quantity
from buckstop.harness.conversation import Conversation
from buckstop.harness.dates import find_moments
from buckstop.harness.mending import Mending
from buckstop.harness.origins import Origins
from buckstop.harness.prose import one_line
from buckstop.harness.results import NO_DATA, ToolError
from buckstop.harness.tools import Tool
from buckstop.harness.vocabulary import say
from buckstop.language import Language

# model: each value is traced. host: another agent, whose user's words are not known, so its values are assumptions.
# user and policy: a person's or code's own values.
Caller = Literal["model", "host", "user", "policy"]
REFERENCE = re.compile(r"\{\{\s*([A-Za-z]\d{1,9})\s*\}\}")
MAX_CHARACTERS = 300_000


def parsed(written: str | Mapping[str, Any]) -> dict[str, Any]:
    try:
        text = written if isinstance(written, str) else json.dumps(dict(written), default=str, ensure_ascii=False)
        arguments = (
            json.loads(text, object_pairs_hook=_once_each, parse_int=_whole) if len(text) <= MAX_CHARACTERS else None
        )
        json.dumps(arguments, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise ToolError(
            "bad_arguments", f"the arguments are not one JSON object of at most {MAX_CHARACTERS} characters"
        )
    return arguments


def _whole(digits: str) -> float:
    return int(digits) if len(digits) < 100 else float(digits)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key stands twice")
    return found


@dataclass
class Tracer:
    """One call's arguments. `sources` gets the facts behind them, and `assumed` the names of those with none."""

    tool: Tool
    conversation: Conversation
    now: datetime
    language: Language
    by: Caller
    subjects: Mapping[str, Sequence[str]] = field(default_factory=dict)
    sources: dict[str, Fact] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)

    def checked(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments as the schema wants them: references, units and dates are worked out."""
        schemas = self.tool.schema["properties"]
        if unknown := sorted(given.keys() - schemas.keys()):
            advice = f"{one_line(unknown[0], 40)!r} is no parameter. Legal keys: {', '.join(schemas) or 'none'}."
            raise ToolError("bad_arguments", "an argument is unknown", advice, *self._form())
        present = {name: value for name, value in given.items() if value is not None and str(value).strip()}
        present |= dict(self._mended(present)) if self.by == "model" else {}
        for name in self.tool.schema.get("required", ()):
            if name not in present:
                raise self._question("missing_argument", name, f"{name} is missing")
        arguments = {name: self._converted(name, value) for name, value in present.items()}
        for fault in Draft202012Validator(self.tool.schema).iter_errors(arguments):
            name = str(fault.absolute_path[0]) if fault.absolute_path else ""
            raise self._bad(name, f"{one_line(fault.message, 200)}.")
        for name, value in arguments.items():
            if name not in self.sources:
                self._trace(name, value, self.by)
        return arguments

    def approved(self, arguments: Mapping[str, Any], assumed: Sequence[str]) -> dict[str, Fact]:
        """The sources of arguments that were checked when their approval was asked for."""
        for name, value in arguments.items():
            self._trace(name, value, "host" if name in assumed else "user")
        return self.sources

    def _mended(self, present: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        mending = Mending(self.conversation, self.now)
        schemas, risk = self.tool.schema["properties"], self.tool.risk
        dates = [name for name, schema in schemas.items() if schema.get("format") == "date"]
        if risk == "L0" and len(dates) == 1 and (day := mending.the_one_day()):
            given = self._converted(dates[0], present.get(dates[0]))
            is_default = given == self.now.date().isoformat() and not mending.is_comparing
            is_meant = isinstance(given, str) and not is_default and self._origins.was_meant(given, False)
            yield from () if is_meant or dates[0] in self.sources else [(dates[0], day.isoformat())]
        for name, value in present.items() if risk == "L1" else ():
            if isinstance(value, str) and self.tool.arguments[name].origin == "stated" and "enum" not in schemas[name]:
                is_time = schemas[name].get("format") == "date-time"
                yield name, mending.whole_time(value) if is_time else mending.own_words(value)

    @property
    def _origins(self) -> Origins:
        return Origins(self.tool, self.conversation, self.now, self.subjects)

    def _form(self, name: str = "") -> Iterator[str]:
        if name:
            yield f"Legal form of {name}: {json.dumps(self.tool.schema['properties'][name], ensure_ascii=False)}."
        examples = {name: argument.example for name, argument in self.tool.arguments.items()}
        yield f"Example: {json.dumps(examples, ensure_ascii=False)}. Today is {self.now:%A %Y-%m-%d}."

    def _bad(self, name: str, advice: str) -> ToolError:
        return ToolError("bad_arguments", f"{name or 'an argument'} is not valid", advice, *self._form(name))

    def _question(self, code: str, name: str, cause: str) -> ToolError:
        argument = self.tool.arguments[name]
        blanks = {"tool": self.tool.name, "description": argument.description, "example": argument.example}
        own = argument.ask[-1 if self.language == "zh" else 0] if argument.ask else ""
        advice = "Copy the user's own words for it. If the user did not give it, ask; do not guess."
        question = own or say("question", self.language, **blanks)
        return ToolError(code, cause, advice, *self._form(name), question=question)

    def _converted(self, name: str, value: Any) -> Any:
        schema, unit = self.tool.schema["properties"][name], self.tool.arguments[name].unit
        if isinstance(value, str) and (reference := REFERENCE.fullmatch(value.strip())):
            value = self._referred(name, reference[1].upper())
        if schema.get("format") in ("date", "date-time") and isinstance(value, str):
            return self._moment(name, value, schema["format"] == "date-time")
        if unit and isinstance(value, str) and schema.get("type") in ("number", "integer"):
            try:
                return parse_quantity(value, unit)
            except BuckstopError as error:
                figures = find_figures(value)
                if len(figures) != 1 or figures[0].unit != unit:
                    raise self._bad(name, f"{error}.") from error
                return figures[0].value
        return value

    def _referred(self, name: str, fact_id: str) -> Any:
        if (standing := self.conversation.standing(fact_id, self.now)) != "current":
            raise self._bad(name, f"{fact_id} is {standing}; call the tool that gives it.")
        fact = self.conversation.ledger[fact_id]
        if fact.value == NO_DATA or fact.unit != self.tool.arguments[name].unit:
            raise self._bad(name, f"{fact_id} has no value in the unit that {name} needs.")
        self.sources[name] = fact
        is_whole = isinstance(fact.value, float) and fact.value.is_integer()
        return (
            int(fact.value)
            if is_whole and self.tool.schema["properties"][name].get("type") == "integer"
            else fact.value
        )

    def _moment(self, name: str, words: str, needs_time: bool) -> str:
        found = find_moments(words, self.now)
        if (
            len(found) != 1
            or found[0].day == date.min
            or re.search(r"\d", words[: found[0].start] + words[found[0].end :])
        ):
            return self._exact_moment(name, words, needs_time)
        moment, day = found[0], found[0].day or self.now.date()
        if not needs_time:
            return day.isoformat()
        if len(moment.times) != 1:
            raise self._question("unclear_time", name, f"{name} does not give one time of day")
        if words.endswith("Z"):
            return self._exact_moment(name, words, needs_time)
        return datetime.combine(day, moment.times[0], self.now.tzinfo).isoformat()

    def _exact_moment(self, name: str, words: str, needs_time: bool) -> str:
        try:
            exact = datetime.fromisoformat(words)
            local = exact.astimezone(self.now.tzinfo) if exact.tzinfo else exact.replace(tzinfo=self.now.tzinfo)
        except (ValueError, OverflowError):
            raise self._question("unclear_time", name, f"{name} is not one date") from None
        return (local if needs_time else local.date()).isoformat()

    def _trace(self, name: str, value: Any, by: Caller) -> None:
        argument = self.tool.arguments[name]
        if argument.origin == "free":
            return
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        held = float(value) if is_number else json.dumps(value, ensure_ascii=False).strip('"')
        stated = Fact(self.tool.name, name, held, argument.unit * is_number, UserWords(str(held), name))
        if by in ("user", "policy"):
            origins: list[Fact | None] = [stated]
        elif by == "host":
            origins = [None]
        else:
            origins = [self._origins.of(name, leaf, stated) for leaf in _leaves(value)]
        if None not in origins:
            found = [each for each in origins if each and (is_number or self.conversation.is_assumed(each))]
            self.sources |= {name: found[0]} if found else {}
        elif argument.origin == "assumable" or by == "host":
            self.assumed.append(name)
            guess = Assumption(name, "chosen by the model")
            self.sources[name] = Fact(stated.subject, name, held, stated.unit, guess)
        else:
            raise self._question("untraced_argument", name, f"{name} is not in the user's words or in a fact")


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _leaves(each)
    else:
        yield value
