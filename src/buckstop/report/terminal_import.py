"""The outcome of an import in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.design.wording import value_text
from buckstop.language import Language
from buckstop.parts.imports.outcome import Disagreement, Outcome, Remark
from buckstop.report.phrases import say
from buckstop.report.sources import fact_name, source_text
from buckstop.report.terminal_parts import grid, plain

_LEFT_OUT_SHOWN = 10


def import_view(outcome: Outcome, dry_run: bool, language: Language = "en") -> RenderableType:
    counts = {"new": outcome.new, "updated": outcome.updated, "unchanged": outcome.unchanged}
    head = say("import_head", language, count=outcome.imported, skipped=len(outcome.skipped), **counts)
    blocks: list[RenderableType] = [Text(head, "bold green" if outcome.imported else "bold red")]
    blocks += _section(say("import_skipped", language), _remarks(outcome.skipped, language))
    blocks += _section(
        say("import_disagreements", language), [_disagreement(each, language) for each in outcome.disagreements]
    )
    blocks += _section(say("import_namesakes", language), _remarks(outcome.namesakes, language))
    left_out = say("import_left_out", language, count=len(outcome.left_out))
    blocks += _section(left_out, _remarks(outcome.left_out[:_LEFT_OUT_SHOWN], language))
    notes = {
        "import_unused_columns": ", ".join(outcome.unused_columns),
        "import_unused_sheets": ", ".join(outcome.unused_sheets),
        "import_no_currency": outcome.prices_without_currency,
        "import_listed": outcome.imported and not dry_run,
        "import_dry_run": dry_run,
    }
    return Group(*blocks, *(plain(say(key, language, which=which), "dim") for key, which in notes.items() if which))


def _section(title: str, rows: Sequence[Sequence[Text]]) -> Iterator[RenderableType]:
    if rows:
        yield Text(title, "bold")
        yield Padding(grid(rows, ("dim", "cyan")), (0, 0, 0, 2))


def _remarks(remarks: Sequence[Remark], language: Language) -> list[list[Text]]:
    names_file = len({each.file for each in remarks}) > 1
    places = (
        " ".join(filter(None, (each.file * names_file, each.sheet, say("import_row", language, row=each.row))))
        for each in remarks
    )
    return [[plain(place), plain(each.mpn), plain(each.reason)] for place, each in zip(places, remarks, strict=True)]


def _disagreement(found: Disagreement, language: Language) -> list[Text]:
    listed, verified = (value_text(fact, language) for fact in (found.listed, found.verified))
    text = say(
        "import_against", language, listed=listed, verified=verified, source=source_text(found.verified, language)
    )
    return [plain(say("import_row", language, row=found.row)), plain(fact_name(found.listed, language)), plain(text)]
