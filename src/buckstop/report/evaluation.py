"""The scores of `buckstop eval`: in the terminal, and as a page with a chart and each task that was missed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rich.console import Group, RenderableType

from buckstop.evidence.ledger import Ledger
from buckstop.language import Language
from buckstop.report.document import Document, Line, Paragraph, Picture, Section, Span, Styled, Subheading, Table
from buckstop.report.html import html_page
from buckstop.report.phrases import say
from buckstop.report.pictures.charts import BLUE, ORANGE, as_svg, new_figure
from buckstop.report.terminal_parts import COLOURS, grid, plain

# By arm, then by measure.
Scores = Mapping[str, Mapping[str, Any]]
_COLOURS = {"bare": ORANGE, "harness": BLUE}
_CHARTED = ("completed", "false_statements")
_FAULTS = {"false": "false", "side_effects": "side_effects", "unknown_parts": "unknown", "lacking": "lacking"}
_QUOTED = 1500


def evaluation_view(found: Mapping[str, Any], language: Language) -> RenderableType:
    total, files = found["total"], list(map(Path, found["files"]))
    by_suite = (
        [f"  {name}", *(_count(each, "completed", language) for each in scores.values())]
        for name, scores in found["suites"].items()
    )
    completed, *others = _rows(total, language)
    heads = [plain(head, "bold") for head in ("", *(say(f"eval_{arm}", language) for arm in total))]
    names = ", ".join(path.name for path in files)
    return Group(
        plain(say("eval_headline", language, model=found["model"]), "bold"),
        grid([heads, *([plain(cell) for cell in row] for row in (completed, *by_suite, *others))]),
        plain(say(f"eval_{found['status']}", language), COLOURS[found["status"]]),
        plain(say("terminal_written", language, folder=files[0].parent, names=names)),
    )


def write_evaluation(found: Mapping[str, Any], folder: Path, language: Language) -> list[Path]:
    groups = {say("eval_all", language): found["total"], **found["suites"]}
    chart = _chart(groups, language)
    tables = (
        block for name, scores in groups.items() for block in (Subheading(name), _table(scores, language)) if scores
    )
    title = say("eval_scores", language)
    sections = [Section("scores", title, [Picture("chart", "", chart, []), *tables]), *_misses(found, language)]
    temperature = say("eval_default", language) if found["temperature"] is None else found["temperature"]
    summary = [
        Paragraph([say(f"eval_{found['status']}", language)], "strong"),
        Paragraph([say("eval_method", language, max_tokens=found["max_tokens"], temperature=temperature)], "quiet"),
    ]
    headline = [say("eval_headline", language, model=found["model"])]
    document = Document(language, say("eval_title", language), headline, found["status"], summary, sections, Ledger())
    files = {folder / "report.html": html_page(document, "evaluation.html"), folder / "chart.svg": chart}
    for path, text in files.items():
        path.write_bytes(text.encode(errors="replace"))
    return list(files)


def _rows(scores: Scores, language: Language) -> Iterator[list[str]]:
    measures = {name: value for each in scores.values() for name, value in each.items() if name != "tasks"}
    for name, value in measures.items():
        cell = _count if "count" in value else _cost
        yield [say(f"eval_{name}", language), *(cell(each, name, language) for each in scores.values())]


def _count(scores: Mapping[str, Any], name: str, language: Language) -> str:
    low, high = scores[name]["interval"]
    count = say("eval_count", language, count=scores[name]["count"], tasks=scores["tasks"])
    return f"{count} ({low * 100:.0f}–{high * 100:.0f} %)"


def _cost(scores: Mapping[str, Any], name: str, language: Language) -> str:
    mean, (low, high) = scores[name]["mean"], scores[name]["interval"]
    digits = int(mean < 10)
    return f"{mean:,.{digits}f} ({low:,.{digits}f}–{high:,.{digits}f})"


def _table(scores: Scores, language: Language) -> Table:
    heads = [say(f"eval_{name}", language) for name in ("measure", *scores)]
    return Table(heads, [[[cell] for cell in row] for row in _rows(scores, language)])


def _misses(found: Mapping[str, Any], language: Language) -> Iterator[Section]:
    heads = [say(f"eval_{name}", language) for name in ("case", "why", "answer")]
    for arm in reversed(found["total"]):
        rows: list[list[Line]] = [
            [
                [Styled(f"{each['suite']} · {each['case']} · {each['turn']}", "quiet", own_line=True), each["message"]],
                list(_faults(each, language)),
                [Styled(line, "", own_line=True) for line in each["text"][:_QUOTED].splitlines()],
            ]
            for each in found["answers"]
            if each["arm"] == arm and not each["completed"]
        ]
        if rows:
            yield Section(f"misses-{arm}", say(f"eval_misses_{arm}", language), [Table(heads, rows)])


def _faults(answer: Mapping[str, Any], language: Language) -> Iterator[Span]:
    for name, key in _FAULTS.items():
        if answer[name]:
            style = "quiet" if name == "lacking" else "strong"
            yield Styled(say(f"eval_{key}", language) + "; ".join(answer[name]), style, own_line=True)


def _chart(groups: Mapping[str, Scores], language: Language) -> str:
    with new_figure() as figure:
        figure.set_size_inches(9, 1.1 + 0.45 * len(groups))
        panels = figure.subplots(1, len(_CHARTED), sharey=True)
        for panel, name in zip(panels, _CHARTED, strict=True):
            for shift, (arm, colour) in zip((-0.19, 0.19), _COLOURS.items(), strict=True):
                scored = [(place + shift, each[arm]) for place, each in enumerate(groups.values()) if arm in each]
                for row, (place, scores) in enumerate(scored):
                    label = "" if row or name != _CHARTED[0] else say(f"eval_{arm}", language)
                    share = 100 * scores[name]["count"] / scores["tasks"]
                    panel.barh(place, share, 0.34, color=colour, label=label)
                    low, high = (100 * end for end in scores[name]["interval"])
                    panel.hlines(place, low, high, color="#1c2430", linewidth=1)
                    panel.text(high + 1.5, place, f"{scores[name]['count']}/{scores['tasks']}", va="center", size=8)
            panel.set(title=say(f"eval_{name}", language), xlabel=say("eval_share", language), xlim=(0, 115))
            panel.grid(axis="y", visible=False)
            panel.set_axisbelow(True)
        panels[0].set_yticks(range(len(groups)), list(groups), parse_math=False)
        panels[0].invert_yaxis()
        figure.legend(frameon=False, loc="outside upper center", ncols=2)
        return as_svg(figure, "chart")
