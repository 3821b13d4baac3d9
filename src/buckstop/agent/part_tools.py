"""The tools that read the catalogue and the datasheet library."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from buckstop.agent import plain_form
from buckstop.agent.plain_form import Pieces
from buckstop.agent.requirements import Requirements
from buckstop.agent.words import cues, say
from buckstop.audit.names import Names
from buckstop.design.wording import label
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet, Fact
from buckstop.evidence.units import format_quantity
from buckstop.harness import Argument, Context, Result, Tool, ToolError, tool
from buckstop.harness.prose import one_line
from buckstop.harness.results import Status
from buckstop.harness.vocabulary import Words
from buckstop.language import Language
from buckstop.parts.library import Library
from buckstop.parts.library.search import MAX_QUERY
from buckstop.parts.part_numbers import is_part_number
from buckstop.parts.records import Part
from buckstop.parts.search import search_parts
from buckstop.parts.search.finder import Hit
from buckstop.parts.vocabulary import quantities
from buckstop.report import phrases
from buckstop.report.terminal_search import asked_text

_MAIN = (
    *("topology", "rectification", "input_voltage", "output_current", "switching_frequency", "frequency_range"),
    *("reference_voltage", "inductance", "capacitance", "resistance", "rated_voltage", "saturation_current"),
    *("rms_current", "dc_resistance", "esr", "reverse_voltage", "forward_current", "forward_voltage"),
    *("drain_source_voltage", "on_resistance", "package"),
)
_MOST_FOUND = 4
_MOST_PASSAGES = 3
_PASSAGE_LENGTH = 600
_PASSIVES = ("inductor", "capacitor", "diode")


class PartTools:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def declared(self) -> list[Tool]:
        described = (
            (self.look_up, "Gives one part's datasheet values.", "its number.", "choosing a part."),
            (self.search_parts, "Finds verified parts by kind and ratings.", "a kind of part.", "a whole converter."),
            (self.search_datasheets, "Quotes passages of the library.", "a question.", "values that look_up gives."),
        )
        return [tool(purpose=what, preconditions=needs, avoid=avoid)(run) for run, what, needs, avoid in described]

    def look_up(
        self,
        context: Context,
        mpn: Annotated[str, Argument("The part number", "TPS5430", origin="free")],
        about: Annotated[str, Argument("Which values", "quiescent current", origin="free")] = "",
    ) -> Result:
        catalogue, language, mpn = self._bench.catalogue, context.language, mpn.strip().upper()
        if not is_part_number(mpn):
            raise ToolError("bad_arguments", "that is not a part number", "Give one part number and nothing else.")
        parts = catalogue.named(mpn) or Names(catalogue).named(mpn).parts
        if not parts:
            similar = ", ".join(catalogue.similar_names(mpn))
            text = f"{say('not_catalogued', language, mpn=mpn)} {similar and say('similar', language, names=similar)}"
            return Result(status="incomplete", note=text, text=text.strip())
        part, asked = parts[0], list(dict.fromkeys(each.meaning for each in _quantity_words().find(about)))
        held = [name for name in asked if part.entries_of(name)]
        shown = {name: _values(part, name) for name in dict.fromkeys((*held, *_MAIN)) if part.entries_of(name)}
        lines: list[Pieces] = [[f"{part.mpn} ({part.maker})"], *(_line(*each, language) for each in shown.items())]
        lacks = [say("no_value", language, quantity=label(name, language)) for name in asked[:1] if not held]
        lacks += [say("retired", language, mpn=part.mpn, why=part.retired)] if part.retired else []
        facts = [fact for values in shown.values() for fact in values]
        status: Status = "incomplete" if any(fact.is_unverified for fact in facts) else "pass"
        pieces = plain_form.joined([*lines, ["".join(f"- {each}\n" for each in lacks).strip()] * bool(lacks)])
        return Result(facts, status, "\n".join(lacks), cited=pieces)

    def search_parts(
        self,
        context: Context,
        query: Annotated[str, Argument("Kind and ratings", "inductor 47 µH, Isat over 4 A", origin="free")],
    ) -> Result:
        """The user's height limit holds for whatever is searched for."""
        language, height = context.language, Requirements.of(context.state).spec("en").number("height_max")
        for word in reversed(cues("searching", query)):
            query = f"{query[: word.start]} {query[word.end :]}"
        query += f", height at most {format_quantity(height, 'm')}" if height else ""
        try:
            found = search_parts(self._bench.catalogue, query, limit=10 * _MOST_FOUND)
        except BuckstopError as error:
            raise ToolError("bad_arguments", str(error)) from error
        families: dict[str, Hit] = {}
        for hit in found.verified:
            families.setdefault(
                hit.part.mpn if hit.part.category in _PASSIVES else hit.part.family or hit.part.mpn, hit
            )
        hits = list(families.values())[:_MOST_FOUND]
        understood = say("understood", language, conditions=asked_text(found, language))
        lines: list[Pieces] = [[understood]] if found.query.conditions else []
        lines.append([say("found" if hits else "none_found", language)])
        lines += [_hit(hit, language) for hit in hits]
        facts = [fact for hit in hits for fact in hit.figures]
        note = "" if hits else say("none_found", "en")
        return Result(facts, "pass" if hits else "fail", note, cited=plain_form.joined(lines), show=True)

    def search_datasheets(
        self,
        context: Context,
        query: Annotated[str, Argument("Words, and a part number", "TPS5430 layout", origin="free")],
    ) -> Result:
        try:
            hits = Library(self._bench.database).search(query[:MAX_QUERY], limit=_MOST_PASSAGES).hits
        except BuckstopError as error:
            raise ToolError("bad_arguments", "the search was not understood", str(error)) from error
        if not hits:
            return Result(status="incomplete", note=say("no_passage", "en"), text=say("no_passage", context.language))
        facts, lines = [], []
        for hit in hits:
            document, words = hit.document, one_line(hit.excerpt, _PASSAGE_LENGTH)
            place = Datasheet(
                document.name, document.revision, document.sha256, hit.page, hit.section, standing="proposed"
            )
            facts.append(Fact(document.name, "passage", words, "", place))
            page = say("page", context.language, document=document.name, page=hit.page)
            lines.append([f"- {page}{say('colon', context.language)}“{words}” ", facts[-1]])
        return Result(facts, note="Quote a passage only by its id.", cited=plain_form.joined(lines))  # type: ignore[arg-type]


@cache
def _quantity_words() -> Words[str]:
    return Words.grouped({key: (*names.en, *names.zh) for key, names in quantities().items()})


def _values(part: Part, quantity: str) -> list[Fact]:
    """The first value in each column."""
    first = {entry.fact.bound: part.fact(quantity, entry.fact.bound) for entry in part.entries_of(quantity)}
    return [fact for bound, fact in first.items() if fact and bound != "abs_min"]


def _line(quantity: str, facts: list[Fact], language: Language) -> Pieces:
    values = plain_form.joined(_bounded(facts, language), say("comma", language))
    return [f"- {label(quantity, language)}{say('colon', language)}", *values]


def _bounded(facts: list[Fact], language: Language) -> Iterator[Pieces]:
    for fact in facts:
        bound = f"{phrases.say(f'bound_{fact.bound}', language)} " if fact.bound else ""
        yield [bound, *plain_form.figure(fact, language)]


def _hit(hit: Hit, language: Language) -> Pieces:
    names = ([f"{label(fact.quantity, language)} ", *next(_bounded([fact], language))] for fact in hit.figures)
    return [f"- {hit.part.mpn}{say('colon', language)}", *plain_form.joined(names, say("comma", language))]
