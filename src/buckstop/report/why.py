"""A saved number and the tree of facts under it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from rich.console import Group, RenderableType
from rich.text import Text
from rich.tree import Tree

from buckstop.design.wording import value_text
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Calculation, Fact, Simulation
from buckstop.evidence.ledger import Ledger
from buckstop.files import suggestion
from buckstop.language import Language
from buckstop.parts.library import Library
from buckstop.parts.library.citations import CitedSheet, cited_sheets
from buckstop.report.phrases import one_line, say
from buckstop.report.sources import document_text, fact_name, revision_remark, source_text
from buckstop.store.database import Database
from buckstop.store.runs import load_results, load_run

if TYPE_CHECKING:
    from buckstop.parts.library.pictures import Picture


@dataclass(frozen=True)
class Trace:
    """`pictures` are the cited pages that the library holds, by hash and page, once `with_pages` has written them."""

    run_id: str
    language: Language
    fact: Fact
    ledger: Ledger
    sheets: Sequence[CitedSheet] = ()
    pictures: Mapping[tuple[str, int], Picture] = field(default_factory=dict)

    def facts(self, depth: int | None = None) -> list[Fact]:
        """The fact and all that lie under it, each once, nearest first."""
        found, levels = [self.fact], {self.fact.id: 0}
        for fact in found:
            new = [name for name in dict.fromkeys(fact.inputs) if name not in levels and levels[fact.id] != depth]
            levels |= dict.fromkeys(new, levels[fact.id] + 1)
            found += [self.ledger[name] for name in new]
        return found

    def to_json(self) -> dict[str, Any]:
        facts = [fact.to_json() for fact in self.facts()]
        pages = [
            {"sha256": sha256, "page": page, "image": str(each.path), "marked": [fact.id for fact in each.marks]}
            for (sha256, page), each in self.pictures.items()
        ]
        cited = {"documents": [sheet.to_json() for sheet in self.sheets], "pages": pages}
        return {"status": "pass", "run": self.run_id, "fact": self.fact.id, "facts": facts} | cited

    def with_pages(self, library: Library, depth: int | None = None) -> Trace:
        """Writes each page that is cited within `depth` steps as a picture, with the values marked."""
        sheets = cited_sheets(library, self.facts(depth))
        pictures = {
            (sheet.source.sha256, page): library.write_picture(sheet.source.sha256, page, facts)
            for sheet in sheets
            if sheet.held
            for page, facts in sheet.pages.items()
        }
        return replace(self, sheets=sheets, pictures=pictures)


def trace(database: Database, run_id: str, name: str) -> Trace:
    run, records = load_run(database, run_id)
    ledger = Ledger(map(Fact.from_json, records))
    results = load_results(database, run.run_id)
    fact_id = results.get(name.strip().lower(), name.strip().upper())
    if fact_id not in ledger:
        raise BuckstopError(f"run {run.run_id} has no fact '{name[:40]}'{suggestion(name.lower(), results)}")
    return Trace(run.run_id, "zh" if run.language == "zh" else "en", ledger[fact_id], ledger)


def why_view(traced: Trace, depth: int | None = None) -> RenderableType:
    """A fact that is used several times is opened once, where it lies nearest to the top."""
    language = traced.language
    tree = Tree(_opened(traced.fact, "", language), guide_style="dim")
    opened, waiting = {traced.fact.id}, deque([(traced.fact, tree, 0)])
    while waiting:
        fact, branch, level = waiting.popleft()
        if not isinstance(fact.source, Calculation | Simulation):
            continue
        if level == depth:
            branch.add(Text(say("why_deeper", language, run=traced.run_id, fact=fact.id), "dim"))
            continue
        for symbol, name in zip(fact.source.symbols, fact.inputs, strict=True):
            each = traced.ledger[name]
            if name in opened:
                branch.add(_head(each, symbol, language).append(f"  {say('why_elsewhere', language)}", "dim"))
            else:
                opened.add(name)
                waiting.append((each, branch.add(_opened(each, symbol, language)), level + 1))
    return Group(tree, *_sheets(traced))


def _sheets(traced: Trace) -> Iterator[Text]:
    language = traced.language
    for sheet in traced.sheets:
        yield Text(f"\n{one_line(document_text(sheet.source))}", "bold")
        for page, facts in sheet.pages.items() if sheet.held else ():
            picture = traced.pictures[sheet.source.sha256, page]
            written = say("page_written", language, page=page, path=picture.path)
            yield Text(
                f"  {one_line(written)}  {' '.join(fact.id for fact in picture.marks)}".rstrip(), overflow="fold"
            )
            if unmarked := " ".join(fact.id for fact in facts if fact not in picture.marks):
                yield Text(f"    {say('page_not_marked', language, facts=unmarked)}", "dim")
        if sheet.others:
            yield Text(f"  {revision_remark(sheet, language)}", "yellow")
        elif not sheet.held:
            yield Text(f"  {say('sheet_missing', language)}", "dim")


def _head(fact: Fact, symbol: str, language: Language) -> Text:
    is_assumed = bool(fact.rests_on) or isinstance(fact.source, Assumption)
    value = one_line(value_text(fact, language)) + "†" * is_assumed
    return Text.assemble((f"{fact.id} ", "cyan"), f"{symbol} = " if symbol else "", (value, "bold"))


def _opened(fact: Fact, symbol: str, language: Language) -> Text:
    conditions = f"; {one_line(fact.conditions)}" if fact.conditions else ""
    style = "yellow" if isinstance(fact.source, Assumption) else "dim"
    name = "" if fact.subject == "policy" else f"  {one_line(fact_name(fact, language))}"
    return _head(fact, symbol, language).append(name).append(f"\n{source_text(fact, language)}{conditions}", style)
