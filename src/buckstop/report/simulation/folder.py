"""The files that `simulate --out` writes: a page, its plots and the decks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from buckstop.design.simulation.jobs import Readout
from buckstop.design.simulation.simulator import Simulated
from buckstop.errors import BuckstopError
from buckstop.parts.library import Library
from buckstop.report.document import Block, Document, Paragraph, Picture, Section, Table
from buckstop.report.folder import write_folder
from buckstop.report.html import html_page
from buckstop.report.phrases import say
from buckstop.report.review_document import checks_table, corner_line, headline
from buckstop.report.simulation.plots import rows_plot, run_plot
from buckstop.report.simulation.tables import comparison_table, reading_blocks

PAGE = "simulation.html"


def write_simulated(simulated: Simulated, folder: Path, checked: Path, library: Library) -> list[Path]:
    """Beside all that `check` writes, whose report holds the simulated results too."""
    answer, language = simulated.answer, simulated.answer.spec.language
    written = write_folder(answer, folder, checked, library)
    if not simulated.runs:
        return written
    table = comparison_table(simulated.comparisons, language)
    rows = [
        [*row, corner_line(each.simulated.corner, language), [_deck_path(each.deck)]]
        for row, each in zip(table.rows, simulated.comparisons, strict=True)
    ]
    heads = [*table.heads, say("corner", language), say("spice_deck", language)]
    blocks: dict[str, Sequence[Block]] = {
        "spice_compared": [Table(heads, rows), Paragraph([say("spice_remark", language)], "quiet")],
        "plots": list(_run_pictures(simulated)),
        "spice_checks": [checks_table(simulated.checks, language)],
    }
    texts = [say("spice_oscillates" if simulated.oscillates else "spice_settles", language)]
    texts = [*texts * (simulated.oscillates is not None), *(each.text for each in answer.reasons), *answer.notes]
    summary = [*(Paragraph([text]) for text in texts), Paragraph([say("spice_model", language)], "quiet")]
    sections = [Section(key, say(key, language), found) for key, found in blocks.items() if found]
    title = say("spice_title", language)
    document = Document(language, title, headline(answer), answer.status, summary, sections, answer.ledger)
    decks = {_deck_path(name): run.deck for name, run in simulated.runs.items()}
    return written + _write(document, decks, folder)


def write_readout(readout: Readout, folder: Path) -> list[Path]:
    language, pictures, sections = readout.language, list[Block](), []
    for place, reading in enumerate(readout.readings, 1):
        title = say("spice_file", language, file=reading.name, simulator=reading.simulator)
        sections.append(Section(f"file-{place}", title, list(reading_blocks(reading, language))))
        for kind, rows in groupby((row for row in reading.rows if len(row.axis) > 1), lambda row: row.kind):
            name, caption = f"traces-{len(pictures) + 1}", say("spice_window_caption", language) * (kind == "transient")
            pictures.append(Picture(name, title, rows_plot(name, list(rows), language), [caption]))
    first: dict[str, list[Block]] = {
        "checks": [checks_table(readout.checks, language)] if readout.checks else [],
        "plots": pictures,
    }
    sections = [*(Section(key, say(key, language), found) for key, found in first.items() if found), *sections]
    names, summary = ", ".join(each.name for each in readout.readings), [Paragraph([note]) for note in readout.notes]
    title = say("spice_title", language)
    return _write(Document(language, title, [names], readout.status, summary, sections, readout.ledger), {}, folder)


def _deck_path(name: str) -> str:
    return f"decks/spice-{name}.cir"


def _run_pictures(simulated: Simulated) -> Iterator[Picture]:
    language = simulated.answer.spec.language
    for name, run in simulated.runs.items():
        if run.traces is not None and (name == "output_ripple" or name.startswith("step_")):
            key = "spice_step_caption" if name.startswith("step_") else "spice_stage_caption"
            caption = [say(key, language, deck=_deck_path(name))]
            yield Picture(name, say(f"spice_{name}", language), run_plot(name, run.traces, language), caption)


def _write(document: Document, decks: Mapping[str, str], folder: Path) -> list[Path]:
    """Returns the page, then the plots and the decks."""
    pictures = {f"pictures/spice-{each.name}.svg": each.svg for each in document.blocks if isinstance(each, Picture)}
    texts = {folder / name: text for name, text in {PAGE: html_page(document), **pictures, **decks}.items()}
    # One of these left by an earlier run would pose as part of this one.
    earlier = [*folder.glob("pictures/spice-*.svg"), *(folder.glob(_deck_path("*")) if decks else ())]
    try:
        for path in earlier:
            path.unlink()
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(errors="replace"))
    except OSError as error:
        raise BuckstopError(f"cannot write to {error.filename or folder}: {error.strerror}") from error
    return list(texts)
