"""For a check that fails, catalogue parts with which a second review passes it and fails nothing new."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from buckstop.design.checks import Check, Replacement, recorded_check, with_note
from buckstop.design.circuit import BANKS, ROLES, Design, Fitted
from buckstop.design.designer import design_for
from buckstop.design.policy import Policy
from buckstop.design.rules.finding import Finding
from buckstop.design.selection.trial import Trial
from buckstop.design.spec import Constraint, Spec
from buckstop.design.substitutes import DIVIDER, like, resistors_for
from buckstop.design.topologies import topology_served
from buckstop.design.wording import label, phrase, value_text
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder
from buckstop.language import Language
from buckstop.parts.catalogue import Catalogue

Changes = Mapping[str, Fitted | None]
Outcomes = dict[tuple[str, str], Finding]

_COMPENSATION = tuple(role for role in ROLES if role.startswith(("compensation_", "injection_", "feedforward_")))
_FILTER = ("output_capacitor", "inductor")
# rule: the roles to try, one at a time, where the check names none. Then whole groups are tried.
_SUSPECTS = {
    **dict.fromkeys(("output_ripple", "loop_stability", "load_step"), _FILTER),
    **dict.fromkeys(("current_limit", "dropout", "efficiency", "junction_temperature"), ("inductor", "diode")),
    **dict.fromkeys(("input_ripple", "input_capacitance"), ("input_capacitor",)),
    "setpoint": DIVIDER,
    "gate_drive": ("low_side_mosfet", "high_side_mosfet"),
}
_SENSING = ("limit_resistor", "sense_resistor", "ramp_resistor", "ramp_capacitor")
_GROUPS = (
    DIVIDER,
    _SENSING,
    ("enable_top", "enable_bottom"),
    ("timing_resistor",),
    _COMPENSATION,
    (*_FILTER, *_COMPENSATION),
)
# Only another regulator meets these.
_OF_THE_REGULATOR = ("input_range", "output_range", "rectification")
# check: the figure of a listing that must reach the side of the check that the part does not give.
_SCREENS = {
    "capacitor_voltage": ("rated_voltage", "limit"),
    "diode_voltage": ("reverse_voltage", "limit"),
    "mosfet_voltage": ("drain_source_voltage", "limit"),
    "bootstrap_diode_rating": ("reverse_voltage", "limit"),
    "supply_capacitor_voltage": ("rated_voltage", "limit"),
    "diode_current": ("forward_current", "value"),
    "inductor_saturation": ("saturation_current", "limit"),
    "inductor_rms": ("rms_current", "value"),
}
_TRIES = 48
_WORST_FIRST = ("fail", "unknown", "warn", "pass")
_SHOWN = ("rated_voltage", "drain_source_voltage", "reverse_voltage", "forward_current", "saturation_current")


class Replacer:
    """With `keys`, only those rules run, and only the checks that are handed in count."""

    def __init__(
        self, design: Design, catalogue: Catalogue, policy: Policy, ledger: Ledger, keys: Sequence[str] | None = None
    ) -> None:
        self._design = design
        self._catalogue = catalogue
        self._policy = policy
        self._ledger = ledger
        self._keys = keys
        self._checks: Sequence[Check] = ()
        self._donors: dict[tuple[str, str], Design | None] = {}
        self._proven: list[tuple[Changes, Outcomes]] = []

    def offered(self, checks: Sequence[Check]) -> list[Check]:
        self._checks = checks
        return [self._offer(each) if each.outcome == "fail" or each.unconfirmed else each for each in checks]

    def _offer(self, check: Check) -> Check:
        language = self._design.spec.language
        found = next((each for each in self._proven if _passes(check, *each) and _is_near(check, each[0])), None)
        if not (found := found or self._search(check)):
            return with_note(check, phrase("no_replacement", language), language)
        self._proven.append(found)
        changes, after = found
        names = self._design.designators()
        places = {role: " ".join([label(role, language), *self._own_names(role, names)]) for role in changes}
        return _with_offer(check, changes, places, after.get((check.key, check.role)), self._ledger, language)

    def _own_names(self, role: str, names: Mapping[str, Sequence[str]]) -> Sequence[str]:
        return names[role] if role in names and self._design.parts[role].designators else ()

    def _search(self, check: Check) -> tuple[Changes, Outcomes] | None:
        """The first change that also clears the part's other failures, or else the first that clears this one."""
        siblings = [
            each
            for each in self._checks
            if check.role and each.role == check.role and (each.outcome == "fail" or each.unconfirmed)
        ]
        partial = None
        for changes in self._proposals(check):
            if partial and len(changes) > 1:
                break
            wanted = [check, *siblings] if partial else [check]
            quick = self._outcomes(changes, {each.key for each in wanted})
            if all(_passes(each, changes, quick) for each in wanted) and self._harms_nothing(
                after := self._outcomes(changes)
            ):
                if all(_passes(each, changes, after) for each in siblings):
                    return changes, after
                partial = partial or (changes, after)
        return partial

    def _outcomes(self, changes: Changes, keys: Iterable[str] | None = None) -> Outcomes:
        parts = {role: fitted for role, fitted in {**self._design.parts, **changes}.items() if fitted}
        new = changes.get("regulator")
        topology = topology_served(new.part.text("topology")) if new else self._design.topology
        findings = Trial.of(Design(self._design.spec, parts, topology), self._policy, keys or self._keys).findings
        # Of several findings under one name, the worst stands.
        return {
            (each.key, each.role): each for each in sorted(findings, key=lambda each: -_WORST_FIRST.index(each.outcome))
        }

    @cached_property
    def _before(self) -> Outcomes:
        return self._outcomes({})

    def _harms_nothing(self, after: Outcomes) -> bool:
        counted = {(each.key, each.role) for each in self._checks}
        for name, finding in after.items():
            before = self._before[name].outcome if name in self._before else ""
            if self._keys is not None and before and name not in counted:
                continue
            if (finding.outcome == "fail" and before != "fail") or (finding.outcome == "unknown" and before == "pass"):
                return False
        return True

    def _proposals(self, check: Check) -> Iterator[Changes]:
        """From the smallest change to the largest."""
        parts = self._design.parts
        own = [check.role] if check.role in parts and check.role != "regulator" else []
        roles = own or [role for role in _SUSPECTS.get(check.rule, ()) if role in parts]
        for role in roles:
            yield from ({role: each} for each in islice(self._candidates(role), _TRIES))
        if self._keys is not None:
            return
        may_stay = check.rule not in _OF_THE_REGULATOR and "regulator" in parts and parts["regulator"].catalogued
        if may_stay and (donor := self._designed(parts["regulator"].part.mpn, self._design.topology)):
            absent = [role for role in donor.parts if role not in parts]
            groups = [*([role] for role in (*roles, *absent)), absent, *_GROUPS, donor.parts.keys() | parts.keys()]
            yield from filter(None, (_taken_from(donor, self._design, group) for group in groups))
        # Another regulator brings its own circuit. Another topology is the last resort.
        for topology in (self._design.topology, ""):
            if (donor := self._designed("", topology)) and (changes := _taken_from(donor, self._design, ROLES)):
                yield changes

    def _candidates(self, role: str) -> Iterator[Fitted]:
        old = self._design.parts[role]
        if ROLES[role][0] == "resistor":
            yield from resistors_for(role, self._design, self._catalogue)
            return
        floors = {
            figure: fact.number
            for each in self._checks
            if each.role == role and each.key in _SCREENS
            for figure, side in [_SCREENS[each.key]]
            if (fact := getattr(each, side))
        }
        yield from like(old, floors, self._catalogue, self._design.spec, role in BANKS)

    def _designed(self, mpn: str, topology: str) -> Design | None:
        if (mpn, topology) not in self._donors:
            spec = self._design.spec
            kept = [each for each in spec.constraints if each.key != "topology"]
            kept += [Constraint(key, word, word) for key, word in (("use_parts", mpn), ("topology", topology)) if word]
            wanted = replace(spec, constraints=tuple(kept))
            review = design_for(wanted, self._catalogue, self._policy, explains=False).review
            self._donors[mpn, topology] = review.design if review else None
        return self._donors[mpn, topology]


def capacitor_offer(
    check: Check, old: Fitted, judge: Callable[[Fitted], Finding], catalogue: Catalogue, spec: Spec, ledger: Ledger
) -> Check:
    """For a capacitor that fills no role, and so has only its own check: one of the same value."""
    floors = {"rated_voltage": check.limit.number} if check.limit else {}
    for new in islice(like(old, floors, catalogue, spec, False), _TRIES):
        is_same = old.value and new.value and math.isclose(old.value.number, new.value.number, rel_tol=0.05)
        if is_same and (after := judge(new)).outcome == "pass":
            return _with_offer(check, {check.role: new}, {check.role: check.role}, after, ledger, spec.language)
    return with_note(check, phrase("no_replacement", spec.language), spec.language)


def _passes(check: Check, changes: Changes, outcomes: Outcomes) -> bool:
    """A check may cease to arise with its cause. It does not pass because a new part publishes no such rating."""
    if finding := outcomes.get((check.key, check.role)):
        return finding.outcome == "pass"
    is_gone = check.role in changes and changes[check.role] is None
    return is_gone or check.key == "value_matches_number" or "regulator" in changes


def _is_near(check: Check, changes: Changes) -> bool:
    return len(changes) == 1 or check.role in ("", "regulator")


def _taken_from(donor: Design, design: Design, roles: Iterable[str]) -> Changes:
    def identity(fitted: Fitted | None) -> tuple[str, int] | None:
        return (fitted.part.mpn, fitted.count) if fitted else None

    asked = set(roles)
    return {
        role: donor.parts.get(role)
        for role in ROLES
        if role in asked and identity(donor.parts.get(role)) != identity(design.parts.get(role))
    }


def _with_offer(
    check: Check, changes: Changes, places: Mapping[str, str], after: Finding | None, ledger: Ledger, language: Language
) -> Check:
    texts, facts = [], {}
    for role, new in changes.items():
        if new is None:
            texts.append(phrase("remove_part", language, place=places[role]))
            continue
        shown = (new.value, *(new.part.fact(name, "max", "typ") for name in _SHOWN))
        facts[role] = [ledger.add(fact) for fact in shown if fact]
        figures = ", ".join(f"{value_text(fact, language)} [{fact.id}]" for fact in facts[role])
        number = f"{new.count} × " * (new.count > 1) + new.part.order_number + f" ({figures})" * bool(figures)
        texts.append(f"{places[role]} → {number}")
    again = recorded_check(after, Recorder(ledger, "replacement"), ledger, language) if after else None
    offer = Replacement(changes, facts, again, "; ".join(texts))
    message = phrase(
        "two_sentences", language, first=check.message, second=phrase("replacement", language, text=offer.text)
    )
    return replace(check, replacement=offer, message=message)
