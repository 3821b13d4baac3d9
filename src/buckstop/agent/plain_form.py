"""Results in words that code writes, with each figure's id beside it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from buckstop.agent.summary import Finding, Line, Remark, Summary
from buckstop.agent.words import say
from buckstop.design.circuit import ROLES
from buckstop.design.wording import label, value_text
from buckstop.evidence.facts import Fact
from buckstop.language import Language
from buckstop.report import phrases

# Words, and the facts whose ids stand between them.
Pieces = list[str | Fact]
KEY_RESULTS = (
    *("output_voltage", "output_ripple", "efficiency", "junction_temperature", "switching_frequency"),
    *("total_loss", "inductor_peak", "phase_margin", "height"),
)
_COMPARED = ("board_area", "height", "efficiency", "output_ripple")
_BOM_UNITS = {"regulator": (), "inductor": ("H", "A"), "capacitor": ("F", "V"), "resistor": ("Ω",), "diode": ("V", "A")}


def figure(fact: Fact, language: Language) -> Pieces:
    is_assumed = fact.rests_on or fact.source.kind == "assumption"
    doubt = f" ({say('unverified', language)})" if fact.is_unverified else ""
    return [f"{value_text(fact, language)}{'†' if is_assumed else ''}{doubt} ", fact]


def joined(groups: Iterable[Sequence[str | Fact]], between: str = "\n") -> Pieces:
    return [piece for group in groups if group for piece in (between, *group)][1:]


def named(facts: Iterable[tuple[str, Fact]], language: Language) -> Pieces:
    figures = ([f"{label(name, language)} ", *figure(fact, language)] for name, fact in facts)
    return joined(figures, say("comma", language))


def with_legend(pieces: Pieces, language: Language) -> Pieces:
    is_marked = any(isinstance(each, str) and "†" in each for each in pieces)
    return [*pieces, "\n" + say("assumed", language)] if is_marked else pieces


def verdict(summary: Summary, language: Language, key: str = "design", **blanks: str) -> Pieces:
    status = summary["status"]
    sentence = phrases.say(f"verdict_{status}" if summary["bom"] else "verdict_none", language)
    return [say(key, language, status=phrases.say(f"status_{status}", language), verdict=sentence, **blanks)]


def whole_design(summary: Summary, language: Language) -> Pieces:
    lines = [verdict(summary, language), *map(remark, summary["reasons"])]
    lines += [bom_line(line, language) for line in summary["bom"]]
    lines += [results(summary["results"], KEY_RESULTS, language), *open_findings(summary, language)]
    if summary["bom"]:
        lines.append([phrases.say("terminal_not_checked", language)])
    return with_legend(joined(lines), language)


def results(found: Mapping[str, Fact], names: Collection[str], language: Language) -> Pieces:
    figures = named(((name, found[name]) for name in names if name in found), language)
    return [say("results", language) + say("colon", language), *figures] if figures else []


def bom_line(line: Line, language: Language, in_full: bool = False) -> Pieces:
    count = f"{line['count']} × " if line["count"] > 1 else ""
    number = line["mpn"] or phrases.say("by_values", language)
    head: Pieces = [f"- {label(line['role'], language)}{say('colon', language)}{count}{number}"]
    if in_full:
        figures = [named(((fact.quantity, fact) for fact in line["facts"]), language)]
    else:
        units = _BOM_UNITS[ROLES[line["role"]][0]]
        figures = [
            figure(fact, language) for fact in line["facts"] if fact.unit in units and fact.quantity != "rms_current"
        ]
    return joined([head, *figures], say("comma", language))


def open_findings(summary: Summary, language: Language) -> list[Pieces]:
    return [finding(each, language) for each in summary["checks"] if each["outcome"] != "pass"]


def finding(check: Finding, language: Language) -> Pieces:
    head = f"- {phrases.say('outcome_' + check['outcome'], language)} {check['id']} {check['title']}"
    sides = joined((figure(fact, language) for fact in check["sides"]), f" {check['relation']} ")
    note = f" — {check['note']}" if check["note"] and check["note"] not in head else ""
    return [head + (say("colon", language) if sides else ""), *sides, note]


def remark(reason: Remark) -> Pieces:
    return [reason["text"], *(piece for fact in reason["facts"] for piece in (" ", fact))]


def rivals(summary: Summary, language: Language) -> Iterator[Pieces]:
    colon = say("colon", language)
    yield [say("alternatives", language) + colon] if summary["alternatives"] else []
    for each in summary["alternatives"]:
        figures = ((name, each["results"][name]) for name in _COMPARED if name in each["results"])
        yield [f"- {each['mpn']}{colon}", *named(figures, language)]
    yield [say("lost", language) + colon] if summary["losers"] else []
    yield from (["- ", *remark(each)] for each in summary["losers"])
