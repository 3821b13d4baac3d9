"""A design or a review in the terminal, on about one screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.design.answer import Alternative, Answer, Reason
from buckstop.design.checks import Check
from buckstop.design.review import BomLine, Review, record_constraints
from buckstop.design.spec import Spec
from buckstop.design.wording import label, value_text
from buckstop.evidence.ledger import Ledger
from buckstop.language import Language
from buckstop.report.board_views import board_view, replacements_view, verdict_text
from buckstop.report.phrases import say
from buckstop.report.terminal_parts import COLOURS, figure, grid, plain

_KEY_RESULTS = (
    *("output_voltage", "output_ripple", "efficiency", "junction_temperature", "switching_frequency"),
    *("high_side_temperature", "low_side_temperature"),
    *("headroom", "total_loss", "inductor_peak", "phase_margin", "crossover", "height", "board_area", "cost"),
)
_COMPARED = ("board_area", "efficiency", "output_ripple", "cost")
_ASSUMED_TARGETS = ("ambient_max", "ambient_min", "vout_tolerance", "ripple_share", "deviation_share")
_TIGHTEST = 3
_LOSERS_BESIDE_A_DESIGN = 2


def answer_view(answer: Answer, written: Sequence[Path] = ()) -> RenderableType:
    language, review = answer.spec.language, answer.review
    if answer.status == "ask":
        return spec_view(answer.spec)
    lines = [verdict(answer), *(plain(note, "yellow") for note in answer.notes)]
    if review is None:
        said = {check.message for check in answer.checks}
        lines += (_reason(reason) for reason in answer.reasons if reason.text not in said)
    sections = [("request", _constraints(answer))] if answer.constraints else []
    sections += _review_sections(review, language) if review else ()
    if answer.board:
        # A board's own list takes the place of the bill of materials, and its findings come first.
        sections = [each for each in sections if each[0] not in ("bom", "checks")]
        sections = [("checks", _checks(answer.checks, language))] * bool(answer.checks) + sections
        sections.append(("board", board_view(answer.board, language)))
    if any(check.replacement for check in answer.checks):
        sections.insert(1 if answer.board else len(sections), ("replacements", replacements_view(answer.checks)))
    if answer.alternatives:
        sections.append(("alternatives", grid(_alternative(each, language) for each in answer.alternatives)))
    if losers := answer.losers[:_LOSERS_BESIDE_A_DESIGN] if review else answer.losers:
        sections.append(("losers", grid((plain(each.mpn), _reason(each.reason)) for each in losers)))
    body = [part for key, view in sections for part in (Text(say(key, language), "bold"), indented(view))]
    return Group(*lines, *body, *footer(answer, written))


def spec_view(spec: Spec) -> RenderableType:
    language = spec.language
    rows = [
        (
            label(constraint.key, language),
            plain(value_text(fact, language), "bold"),
            say("hard" if constraint.hard else "soft", language),
            plain(say("quoted", language, text=constraint.words), "dim"),
        )
        for constraint, fact in record_constraints(spec, Ledger())
    ]
    questions = [plain(" ".join(each.text for each in spec.questions), COLOURS["ask"])] if spec.questions else []
    return Group(*([grid(rows)] if rows else []), *questions)


def indented(view: RenderableType) -> RenderableType:
    return Padding(view, (0, 0, 0, 2), expand=False)


def _reason(reason: Reason) -> Text:
    ids = f" [{', '.join(fact.id for fact in reason.facts)}]" if reason.facts else ""
    return plain(reason.text).append(ids, "dim")


def _side_by_side(cells: Sequence[Sequence[RenderableType]]) -> RenderableType:
    return grid((*left, *right) for left, right in zip_longest(cells[::2], cells[1::2], fillvalue=()))


def verdict(answer: Answer) -> Text:
    language, status = answer.spec.language, answer.status
    sentence = verdict_text(answer)
    badge = f" {say(f'status_{status}', language).upper()} "
    return Text.assemble((badge, f"bold reverse {COLOURS[status]}"), f" {sentence}")


def _constraints(answer: Answer) -> RenderableType:
    language = answer.spec.language
    soft = f" ({say('soft', language)})"
    return _side_by_side(
        [
            (label(constraint.key, language), figure(fact, language).append("" if constraint.hard else soft))
            for constraint, fact in answer.constraints
        ]
    )


def _review_sections(review: Review, language: Language) -> Iterator[tuple[str, RenderableType]]:
    yield "assumptions", _assumptions(review, language)
    yield "bom", grid(_bom_line(line, language) for line in review.bom)
    cells = [
        (label(name, language), figure(review.results[name].fact, language))
        for name in _KEY_RESULTS
        if name in review.results
    ]
    if cells:
        yield "terminal_results", _side_by_side(cells)
    yield "checks", _checks(review.checks, language)


def _assumptions(review: Review, language: Language) -> Text:
    defaults = [
        Text.assemble(f"{label(fact.quantity, language)} ", figure(fact, language))
        for fact in review.assumptions
        if fact.quantity in _ASSUMED_TARGETS
    ]
    rest = Text(say("terminal_more_assumptions", language, count=len(review.assumptions) - len(defaults)), "dim")
    return Text(" · ").join([*defaults, rest])


def _bom_line(line: BomLine, language: Language) -> list[Text]:
    first, *others = line.designators
    number = plain(line.mpn, "bold") if line.mpn else Text(say("by_values", language), "dim")
    shown = [fact for fact in (line.value, *line.ratings) if fact and fact.unit in ("H", "F", "Ω", "V", "A")]
    return [
        plain(" ".join(line.fitted.designators) or (f"{first}-{others[-1]}" if others else first)),
        Text(label(line.role, language)),
        Text.assemble(f"{line.fitted.count} × " if line.fitted.count > 1 else "", number),
        Text(", ").join(figure(fact, language) for fact in shown),
    ]


def _checks(checks: Sequence[Check], language: Language) -> RenderableType:
    counts = Counter(check.outcome for check in checks)
    tally = Text(", ").join(
        Text(f"{count} {say(f'outcome_{outcome}', language)}", COLOURS[outcome]) for outcome, count in counts.items()
    )
    passed = [(check.margin.number, check) for check in checks if check.outcome == "pass" and check.margin]
    tightest = [check for _, check in sorted(passed, key=lambda pair: pair[0])[:_TIGHTEST]]
    if tightest:
        tally.append(say("terminal_tightest", language), "dim")
    # One missing value may leave many checks unknown, and is said once.
    alike: dict[object, list[Check]] = {}
    for place, check in enumerate(each for each in checks if each.outcome != "pass"):
        alike.setdefault(check.note if check.outcome == "unknown" and not check.value else place, []).append(check)
    firsts = [
        replace(first, title=first.title + say("more_unknown", language, count=len(rest)) * bool(rest))
        for first, *rest in alike.values()
    ]
    shown = [*firsts, *tightest]
    return Group(tally, grid(check_row(check, language) for check in shown))


def check_row(check: Check, language: Language) -> list[Text]:
    text = plain(check.title)
    if check.value and check.limit:
        sides = (figure(check.value, language), f" {check.shown_relation} ", figure(check.limit, language))
        text = Text.assemble(say("named", language, name=text.plain, text=""), *sides)
    elif check.value:
        text = plain(check.headline)
    if check.outcome == "pass" and check.margin:
        text.append(f"  {say('margin', language).lower()} {check.margin.number:.0%}")
    if check.note:
        text.append_text(plain(f" — {check.note}", "" if check.outcome != "warn" else "dim"))
    return [Text(say(f"outcome_{check.outcome}", language), COLOURS[check.outcome]), Text(check.id, "dim"), text]


def _alternative(alternative: Alternative, language: Language) -> list[Text]:
    results = [figure(alternative.results[name].fact, language) for name in _COMPARED if name in alternative.results]
    concerns = plain("; ".join(dict.fromkeys(check.title for check in alternative.concerns)), "yellow")
    return [plain(alternative.design.parts["regulator"].part.order_number), Text(", ").join(results), concerns]


def footer(answer: Answer, written: Sequence[Path]) -> Iterator[Text]:
    language = answer.spec.language
    if answer.board and not written:
        yield Text(say("draft_hint", language), "dim")
    if answer.review:
        yield Text(say("terminal_not_checked", language), "dim")
    yield Text(say("terminal_why", language, run=answer.run_id), "dim")
    if written:
        names = ", ".join(path.name for path in written)
        yield plain(say("terminal_written", language, folder=written[0].parent, names=names))
