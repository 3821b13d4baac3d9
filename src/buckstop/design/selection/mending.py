"""A search chooses parts by the rules that it knows. For a plugin's or a team's rule it can only try others."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from buckstop.design.circuit import BANKS, ROLES, Design, Fitted
from buckstop.design.rules.finding import Finding
from buckstop.design.selection.shelves import Shelves
from buckstop.design.selection.trial import Trial
from buckstop.design.substitutes import like, resistors_for

_TRIED = 200
_REVIEWED = 12


def mended(trial: Trial, shelves: Shelves) -> Trial:
    """With a like part in each role that misses a plugin's rule, where that leaves the design better."""
    if any(not each.wording for each in trial.rejections):
        return trial
    for role in dict.fromkeys(each.role for each in trial.concerns if each.wording and each.role):
        missed = [each for each in trial.concerns if each.wording and each.role == role]
        if not missed:
            continue
        passing = (each for each in _variants(trial.design, role, shelves) if _clears(each, missed, shelves))
        for design in islice(passing, _REVIEWED):
            other = Trial.of(design, shelves.policy)
            if other.demerits < trial.demerits and all(each.wording for each in other.rejections):
                trial = other
                break
        else:
            if any(each.outcome == "fail" for each in missed):
                break
    return trial


def _variants(design: Design, role: str, shelves: Shelves) -> Iterator[Design]:
    others: Iterator[Fitted] = iter(())
    if ROLES[role][0] == "resistor":
        others = resistors_for(role, design, shelves.catalogue)
    elif role != "regulator":
        others = like(design.parts[role], {}, shelves.catalogue, shelves.spec, role in BANKS, thinned=False)
    return (replace(design, parts={**design.parts, role: each}) for each in islice(others, _TRIED))


def _clears(design: Design, missed: list[Finding], shelves: Shelves) -> bool:
    findings = Trial.of(design, shelves.policy, {each.key for each in missed}).findings
    return all(each.holds for each in findings if each.role == missed[0].role)
