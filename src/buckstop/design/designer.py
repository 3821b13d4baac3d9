"""The two jobs: design a converter for a spec, and check a design that someone else made."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.design.answer import Alternative, Answer, Loser, Reason
from buckstop.design.checks import Check, recorded_check
from buckstop.design.circuit import Design
from buckstop.design.policy import Policy
from buckstop.design.review import Status, record_constraints, recorded_results, review, status_of
from buckstop.design.rules.finding import Finding
from buckstop.design.selection.relaxation import binding_constraints
from buckstop.design.selection.search import OFFERED, Entrant, Search
from buckstop.design.selection.shelves import PASSIVES
from buckstop.design.selection.supply import Supply
from buckstop.design.selection.topology import kinds_to_try, unsupported, why_a_controller, why_chosen
from buckstop.design.selection.unverified import too_little_known
from buckstop.design.spec import PREFERENCES, Spec
from buckstop.design.wording import label, phrase
from buckstop.errors import BuckstopError
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.shortlist import has_unverified

_LOSERS = 5
_COMPARED = ("board_area", "height", "efficiency", "output_ripple", "switching_frequency", "cost")
_NOTHING_KNOWN = {"cost": "no_prices", "lead-time": "no_lead_times"}


def check_design(design: Design, policy: Policy) -> Answer:
    spec, ledger = design.spec, Ledger()
    constraints = record_constraints(spec, ledger)
    if spec.questions:
        return Answer("ask", spec, constraints, ledger)
    if refusals := list(unsupported(spec, design.topology)):
        return Answer("fail", spec, constraints, ledger, reasons=refusals)
    reviewed = review(design, policy, ledger)
    reasons = [_reason(check) for check in reviewed.checks if check.outcome in ("fail", "unknown")]
    return Answer(reviewed.status, spec, constraints, ledger, reviewed, reasons)


def design_for(
    spec: Spec, catalogue: Catalogue, policy: Policy, prefer: str | None = None, *, explains: bool = True
) -> Answer:
    """Unless it `explains`, a failure does not say what binds, which takes many more searches."""
    ledger, language = Ledger(), spec.language
    constraints = record_constraints(spec, ledger)
    refusals = list(unsupported(spec, str(spec.value("topology") or "")))
    if spec.questions and not refusals:
        return Answer("ask", spec, constraints, ledger)
    if refusals := refusals or list(_not_catalogued(spec, catalogue)):
        return Answer("fail", spec, constraints, ledger, reasons=refusals)
    if isinstance(kinds := kinds_to_try(spec, catalogue), Reason):
        return Answer("fail", spec, constraints, ledger, reasons=[kinds])
    if waiting := list(_too_little_known(spec, catalogue)):
        return Answer("incomplete", spec, constraints, ledger, reasons=waiting)
    supply = Supply(catalogue, spec)
    prefer, notes = _preference(prefer or str(spec.value("prefer") or ""), supply, spec)
    entrants = Search(spec, catalogue, policy, prefer).ranked(kinds)
    if with_listed := _with_listed_parts(entrants, kinds, spec, catalogue, policy, prefer):
        entrants, notes = with_listed, [*notes, phrase("no_verified_design", language)]
    accepted = [entrant.trial for entrant in entrants if entrant.accepted and entrant.trial]
    if not accepted:
        reasons = [Reason(phrase("nothing_fits", language))]
        if explains:
            reasons += _house_rules(entrants, ledger) or _what_binds(spec, kinds, catalogue, policy, ledger)
        losers = [_loser(entrant, ledger, prefer, spec) for entrant in entrants[:_LOSERS]]
        return Answer("fail", spec, constraints, ledger, reasons=reasons, notes=notes, losers=losers)
    reviewed = review(accepted[0].design, policy, ledger)
    if unknown := supply.unknown_in(accepted[0].design, prefer):
        notes.append(phrase("supply_unknown", language, prefer=label(prefer, language), names=", ".join(unknown)))
    notes += why_chosen(spec, reviewed.design.topology, kinds) + why_a_controller(reviewed.design, kinds)
    offered = entrants[1 : min(len(accepted), OFFERED)]
    alternatives = [_alternative(entrant, ledger) for entrant in offered]
    losers = [_loser(entrant, ledger, prefer, spec) for entrant in entrants[1 + len(offered) :][:_LOSERS]]
    reasons = [_reason(check) for check in reviewed.checks if check.outcome == "unknown"]
    return Answer(reviewed.status, spec, constraints, ledger, reviewed, reasons, notes, prefer, alternatives, losers)


def _house_rules(entrants: list[Entrant], ledger: Ledger) -> list[Reason]:
    """The team's own rules, if the nearest design breaks nothing else."""
    for entrant in (each for each in entrants if each.passed_screen):
        if entrant.trial and (against := entrant.trial.rejections) and all(each.wording for each in against):
            lead = phrase("house_rule_binds", entrant.trial.design.spec.language, mpn=entrant.regulator.mpn)
            return [Reason(lead), *(_reason(_check(entrant, each, ledger)) for each in against)]
    return []


def _what_binds(spec: Spec, kinds: list[str], catalogue: Catalogue, policy: Policy, ledger: Ledger) -> list[Reason]:
    def find(other: Spec) -> Entrant | None:
        relaxed = kinds_to_try(other, catalogue)
        return None if isinstance(relaxed, Reason) else Search(other, catalogue, policy, "size").first(relaxed)

    regulators = [each for each in catalogue.listings("regulator") if each.figures.get("topology") in kinds]
    return binding_constraints(spec, regulators, catalogue, find, ledger)


def _not_catalogued(spec: Spec, catalogue: Catalogue) -> Iterator[Reason]:
    for mpn in (str(each.value) for each in spec.all("use_parts") if each.hard):
        if not catalogue.named(mpn):
            similar = ", ".join(catalogue.similar_names(mpn)) or "-"
            yield Reason(phrase("nothing_fits", spec.language))
            yield Reason(phrase("not_catalogued", spec.language, mpn=mpn, similar=similar))


def _too_little_known(spec: Spec, catalogue: Catalogue) -> Iterator[Reason]:
    for part, lacking in too_little_known(catalogue, spec):
        values = ", ".join(label(each, spec.language) for each in lacking)
        yield Reason(phrase("too_little_known", spec.language, mpn=part.mpn, values=values))


def _with_listed_parts(
    entrants: list[Entrant], kinds: list[str], spec: Spec, catalogue: Catalogue, policy: Policy, prefer: str
) -> list[Entrant]:
    """A second search, only if verified passives make no design and listed ones do."""
    is_hopeless = not any(each.passed_screen for each in entrants)
    if is_hopeless or any(each.accepted for each in entrants) or not has_unverified(catalogue, PASSIVES):
        return []
    wider = Search(spec, catalogue, policy, prefer, with_listed=True).ranked(kinds)
    return wider if wider[0].accepted else []


def _preference(prefer: str, supply: Supply, spec: Spec) -> tuple[str, list[str]]:
    prefer = prefer or ("cost" if spec.get("cost_max") and supply.knows("cost") else "size")
    if prefer not in PREFERENCES:
        raise BuckstopError(f"prefer must be one of {', '.join(PREFERENCES)}, not '{prefer[:30]}'")
    return (prefer, []) if supply.knows(prefer) else ("size", [phrase(_NOTHING_KNOWN[prefer], spec.language)])


def _alternative(entrant: Entrant, ledger: Ledger) -> Alternative:
    trial = entrant.trial
    assert trial is not None
    status: Status = status_of(trial.findings)
    results = dict(recorded_results(trial.worked, Recorder(ledger, entrant.regulator.mpn), _COMPARED))
    return Alternative(trial.design, status, results, [_check(entrant, each, ledger) for each in trial.concerns])


def _loser(entrant: Entrant, ledger: Ledger, prefer: str, spec: Spec) -> Loser:
    trial, language = entrant.trial, spec.language
    if trial and (against := trial.rejections or trial.concerns):
        reason = _reason(_check(entrant, min(against, key=lambda each: each.margin or 0), ledger), with_advice=False)
    elif trial:
        reason = Reason(phrase("outranked", language, prefer=label(prefer, language)))
    elif entrant.lacking_role:
        reason = Reason(phrase("no_passive", language, role=label(entrant.lacking_role, language)))
    else:
        reason = Reason(phrase("leaves_unknown", language))
    return Loser(entrant.regulator.mpn, reason)


def _check(entrant: Entrant, finding: Finding, ledger: Ledger) -> Check:
    assert entrant.trial is not None
    return recorded_check(finding, Recorder(ledger, entrant.regulator.mpn), ledger, entrant.trial.design.spec.language)


def _reason(check: Check, with_advice: bool = True) -> Reason:
    text = check.message if with_advice or not check.limit else check.headline
    return Reason(text, tuple(fact for fact in (check.value, check.limit) if fact))
