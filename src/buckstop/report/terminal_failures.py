"""Failure cases and a team's rules in the terminal."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from buckstop.report.terminal_parts import clipped, grid, plain

Json = Mapping[str, Any]
_LONGEST = 90
_OUTCOMES = {
    "caught": "caught: a reviewer had reported a fault",
    "blocked_wrongly": "blocked wrongly: a reviewer had signed off",
    "blocked": "blocked, and nobody has judged them",
    "failed_anyway": "had failed another check already",
}


def cases_view(cases: Sequence[Json]) -> RenderableType:
    rows = (
        (
            each["number"],
            each["created"][:10],
            "" if each["concluded"] else "open",
            _kind(each),
            clipped(each["message"], _LONGEST),
        )
        for each in cases
    )
    return _table(rows, ["bold", "dim", "yellow"]) if cases else Text("There is no such failure case.")


def case_view(case: Json) -> RenderableType:
    details = {"run": case["run"], **case["situation"], **case["figures"]}
    rows = [(key, _text(value)) for key, value in details.items() if value not in ("", None, {}, case["message"])]
    rows += [(f"concluded by {each['author']}", each["text"]) for each in case["conclusions"]]
    rows += [("promoted to", each) for each in case["promoted_to"]]
    title = plain(f"Case {case['number']}, {case['created'][:10]}: {_kind(case)}", "bold")
    return Group(title, plain(case["message"]), _table((row for row in rows if row[0] != "design"), ["dim"]))


def digest_view(digest: Json) -> RenderableType:
    title = f"Failure cases since {digest['since'][:10]}: {digest['count']}; in the period before: {digest['before']}"
    lines: list[RenderableType] = [Text(title, "bold")]
    for group in digest["groups"]:
        lines.append(plain(f"{group['count']} × {_kind(group)} ({group['open']} open, {group['before']} before)"))
        cases = ", ".join(map(str, group["cases"]))
        lines.append(Padding.indent(plain(f"{clipped(group['example'], _LONGEST)} (cases: {cases})", "dim"), 4))
    return Group(*lines)


def promotion_view(answer: Json) -> RenderableType:
    replay, rule = answer["replay"], answer["rule"]
    lines: list[RenderableType] = [Text(f"Saved designs replayed: {replay['replayed']}", "bold")]
    for name, meaning in _OUTCOMES.items() if replay["replayed"] else ():
        lines.append(Text(f"{replay[name]['count']:>4} {meaning}"))
        if runs := replay[name]["runs"]:
            lines.append(Padding.indent(_table(((each["run"], each["request"]) for each in runs), ["dim"]), 5))
    ending = f"{rule['id']}, {rule['name']} v{rule['version']}, is in force." if rule else "Add --on to switch it on."
    return Group(*lines, plain(f"Case {answer['case']} is stopped. {ending}"))


def rules_view(book: Json) -> RenderableType:
    if not book["history"]:
        return Text("The team has no rule; `buckstop failures promote` makes one from a case.")
    in_force = ((each["id"], f"{each['name']} v{each['version']}", _terms(each)) for each in book["rules"])
    history = (
        (each["created"][:10], each["author"], f"{each['name']} v{each['version']}", _change(each), each["note"])
        for each in book["history"]
    )
    return Group(
        Text("In force", "bold"), _table(in_force, ["bold"]), Text("History", "bold"), _table(history, ["dim"])
    )


def regression_view(cases: Sequence[Json]) -> RenderableType:
    rows = ((each["rule"], f"case {each['case']}", each["fault"] or "stopped") for each in cases)
    return _table(rows, ["bold"]) if cases else Text("No case has been promoted to a rule in force.")


def _kind(case: Json) -> str:
    return " · ".join(dict.fromkeys(filter(None, (case["origin"], case["rule"], case["cause"]))))


def _terms(change: Json) -> str:
    return "; ".join(f"{key}: {value}" for key, value in change["definition"].items() if key != "name")


def _change(change: Json) -> str:
    return f"from case {change['failure']}; {_terms(change)}" if change["definition"] else "withdrawn"


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _table(rows: Iterable[Iterable[object]], styles: Sequence[str]) -> RenderableType:
    return grid(((plain(str(cell)) for cell in row) for row in rows), styles)
