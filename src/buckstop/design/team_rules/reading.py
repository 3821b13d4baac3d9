"""Reads a team's rule as a person writes it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from buckstop.design.rules import RULES
from buckstop.design.spec_file import keyed
from buckstop.design.team_rules.kinds import Ban, Bound, Margin, Series
from buckstop.design.wording import check_wording
from buckstop.errors import BuckstopError
from buckstop.evidence.units import parse_quantity
from buckstop.files import suggestion

KINDS = ("ban", "result", "margin", "series", "prompt")
_LIMITS = {"result": ("at_least", "at_most"), "margin": ("at_least",)}
_SERIES = ("E3", "E6", "E12", "E24", "E48", "E96", "E192")
_LONGEST = 300


@dataclass(frozen=True, slots=True)
class TeamRule:
    """`written` reads back to the same rule. One with a `prompt` asks nothing of a design."""

    name: str
    reason: str
    severity: str
    asks: Ban | Bound | Margin | Series | None
    prompt: str
    written: Mapping[str, str]


def read_rule(written: object, place: str) -> TeamRule:
    given = keyed(written, place, ("name", "reason", "severity", *KINDS, *_LIMITS["result"]))
    fields = {key: text for key, value in given.items() if (text := _line(key, value, place))}
    if not re.fullmatch(r"\w[\w-]{0,39}", fields.get("name", "")):
        raise BuckstopError(f"{place} needs a `name` of at most 40 letters, digits and hyphens")
    if "reason" not in fields:
        raise BuckstopError(f"{place} needs a `reason`, which a design that breaks the rule will show")
    if len(kinds := [each for each in KINDS if each in fields]) != 1:
        raise BuckstopError(f"{place} needs exactly one of {', '.join(KINDS)}")
    (kind,), limits = kinds, [each for each in _LIMITS["result"] if each in fields]
    allowed = _LIMITS.get(kind, ())
    if not set(limits) <= set(allowed) or (allowed and not limits):
        raise BuckstopError(f"{place}: `{kind}` takes {' or '.join(allowed) or 'neither at_least nor at_most'}")
    if (severity := fields.get("severity", "fail").lower()) not in ("fail", "warn"):
        raise BuckstopError(f"{place}: `severity` is fail or warn")
    try:
        asks = _asked(kind, fields)
    except BuckstopError as error:
        raise BuckstopError(f"{place}: {error}") from error
    return TeamRule(fields["name"].lower(), fields["reason"], severity, asks, fields.get("prompt", ""), fields)


def _line(key: str, value: object, place: str) -> str:
    words = value if key == "series" and isinstance(value, list) else [value or ""]
    if not all(isinstance(each, str) for each in words):
        raise BuckstopError(f"{place}: `{key}` takes one line of text")
    if len(line := " ".join(" ".join(map(str, words)).split())) > _LONGEST:
        raise BuckstopError(f"{place}: `{key}` has at most {_LONGEST} characters")
    return line


def _asked(kind: str, fields: Mapping[str, str]) -> Ban | Bound | Margin | Series | None:
    text = fields[kind]
    match kind:
        case "ban":
            if re.search(r"[\s,，、;]", text):
                raise BuckstopError("`ban` takes one part number or family; write a rule for each")
            return Ban(text.upper())
        case "result":
            return Bound(re.sub("[ -]", "_", text.lower()), fields.get("at_least", ""), fields.get("at_most", ""))
        case "margin":
            return _margin(text, fields["at_least"])
        case "series":
            names = tuple(re.findall(r"[^\s,，、/+]+", text.upper()))
            if not names or not set(names) <= set(_SERIES):
                raise BuckstopError(f"`series` takes some of {', '.join(_SERIES)}")
            return Series(names)
    return None


def _margin(name: str, least: str) -> Margin:
    wordings = [check_wording(key, "en") for key in RULES]
    rules = {each.rule: each.rule for each in wordings} | {each.id.lower(): each.rule for each in wordings}
    if (rule := rules.get(name.lower().replace(" ", "_"))) is None:
        raise BuckstopError(f"there is no rule '{name[:40]}'{suggestion(name.lower(), rules)}")
    if not 0 < (share := parse_quantity(least, "ratio")) < 1:
        raise BuckstopError("a margin lies between 0 and 100 %; write it with its sign, as in `30 %`")
    return Margin(rule, share)
