"""Plugins' rules as rules of the review. One that goes wrong in any way is unknown."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from traceback import extract_tb
from typing import TYPE_CHECKING

from buckstop.design.circuit import ROLES
from buckstop.design.converter import Converter
from buckstop.design.inputs import Missing
from buckstop.design.policy import policy_entries
from buckstop.design.rules.finding import Finding, Rule, Weight, at_least, at_most
from buckstop.design.spec import NUMBERS
from buckstop.design.wording import CheckWording, phrase
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Bound
from buckstop.files import suggestion
from buckstop.language import Language
from buckstop.parts.vocabulary import quantities
from buckstop.plugins import declarations
from buckstop.plugins.figures import Comparison, Figure

if TYPE_CHECKING:
    from buckstop.plugins.installed import Installed, Plugins

_WEIGHTS: dict[declarations.Severity, Weight] = {"fail": "rating", "warn": "advice"}


def rules_of(plugins: Plugins) -> Iterator[Rule]:
    for entry in plugins:
        for each in entry.plugin.rules:
            judge = partial(_finding, entry, each)
            yield Rule(entry.key(each.judge.__name__), judge, tuple(each.roles), False, Converter)


def _finding(entry: Installed, rule: declarations.Rule, converter: Converter, *role: str) -> Finding | None:
    language, key = converter.inputs.spec.language, entry.key(rule.judge.__name__)
    title, origin = _in(rule.title, language), f"{entry.name} {entry.version}"
    circuit = _Circuit(converter, Assumption(key, phrase("set_by_plugin", language, id=rule.id, plugin=origin)))
    note = _in(rule.advice, language)
    try:
        finding = _decided(rule.judge(circuit, *role), _WEIGHTS[rule.severity])
    except Missing as missing:
        finding = Finding(None, missing=missing.with_traceback(None))
    except (Exception, SystemExit) as error:
        finding, note = Finding(None), phrase("plugin_rule_broke", language, plugin=origin, cause=_cause(error))
    wording = CheckWording(rule.id, key, title, "{note}", bool(role))
    return finding and replace(finding, wording=wording, words={"note": note})


def _decided(returned: object, weight: Weight) -> Finding | None:
    if returned is None:
        return None
    if isinstance(returned, bool):
        return Finding(returned, weight)
    if not isinstance(returned, Comparison):
        raise BuckstopError(f"it returned {type(returned).__name__}, not a comparison, True, False or None")
    if not all(math.isfinite(side.high) for side in (returned.value, returned.limit)):
        raise BuckstopError("a figure is not finite")
    return (at_most if returned.relation == "≤" else at_least)(returned.value, returned.limit, weight)


def _cause(error: BaseException) -> str:
    """A foreign exception's text may hold paths or secrets, and this goes into reports."""
    if isinstance(error, BuckstopError):
        return str(error)
    frames = extract_tb(error.__traceback__)
    own = frames[min(1, len(frames) - 1)]
    return f"{type(error).__name__}, {Path(own.filename).name}:{own.lineno}"


def _in(text: declarations.Text, language: Language) -> str:
    return " ".join((text if isinstance(text, str) else text[language == "zh"]).split())


class _Circuit:
    def __init__(self, converter: Converter, rule: Assumption) -> None:
        self._converter, self._inputs, self._rule = converter, converter.inputs, rule

    @property
    def topology(self) -> str:
        return self._inputs.design.topology

    def result(self, name: str) -> Figure:
        results = self._converter.results()
        if name not in results:
            raise BuckstopError(f"a {self.topology} has no result '{name}'{suggestion(name, results)}")
        return Figure(results[name](), self._rule)

    def requirement(self, key: str) -> Figure:
        if key not in NUMBERS:
            raise BuckstopError(f"there is no requirement '{key}'{suggestion(key, NUMBERS)}")
        if not (self._inputs.stated(key) or key in policy_entries()):
            raise BuckstopError(f"the request states no {key}")
        return Figure(self._inputs.target(key), self._rule)

    def value(self, role: str, quantity: str, bound: Bound) -> Figure:
        _refuse_unknown(role, quantity)
        if (
            bound not in (bounds := [each.fact.bound for each in self._inputs.part(role).entries_of(quantity)])
            and bounds
        ):
            raise BuckstopError(f"the {role} gives {quantity} only as {', '.join(dict.fromkeys(map(str, bounds)))}")
        return Figure(self._inputs.need(role, quantity, bound), self._rule)

    def text(self, role: str, quantity: str) -> str:
        _refuse_unknown(role, quantity, "mpn", "maker")
        part = self._inputs.part(role)
        if not (text := {"mpn": part.mpn, "maker": part.maker}.get(quantity) or part.text(quantity)):
            raise Missing(role, quantity)
        return text


def _refuse_unknown(role: str, quantity: str, *others: str) -> None:
    if role not in ROLES:
        raise BuckstopError(f"there is no role '{role}'{suggestion(role, ROLES)}")
    if quantity not in quantities() and quantity not in others:
        raise BuckstopError(f"there is no quantity '{quantity}'{suggestion(quantity, quantities())}")
