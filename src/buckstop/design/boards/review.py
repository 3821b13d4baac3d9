"""Reviews a board: each converter by the rules that `design` uses, and each other part as far as is safe."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from buckstop.design.answer import Answer
from buckstop.design.assumed_roles import qualified
from buckstop.design.boards import remarks
from buckstop.design.boards.board import Board
from buckstop.design.boards.guessing import guess, likely_kind, regulators_in
from buckstop.design.boards.items import Item, items_of
from buckstop.design.boards.lines import lines_of
from buckstop.design.boards.nets import Nets
from buckstop.design.boards.partial import rating_findings, rating_keys, with_stand_ins
from buckstop.design.boards.pins import pin_findings
from buckstop.design.boards.rails import described, output_of, rails_of, specs_of, topology_of
from buckstop.design.boards.ratings import capacitor_on_rail, railed_capacitors, underrated_capacitors, value_findings
from buckstop.design.boards.reading import Found, Reading
from buckstop.design.boards.section import Section
from buckstop.design.boards.tracing import trace
from buckstop.design.checks import Check, recorded_check, with_note
from buckstop.design.circuit import Design
from buckstop.design.inputs import constraint_term
from buckstop.design.policy import Policy
from buckstop.design.replacements import Replacer, capacitor_offer
from buckstop.design.request import read_request
from buckstop.design.review import Result, Review, record_constraints, review
from buckstop.design.rules.finding import Finding, at_most
from buckstop.design.selection.topology import unsupported
from buckstop.design.spec import REQUIRED, Spec
from buckstop.design.spec_file import TOP_LEVEL, keyed, read_spec
from buckstop.design.topologies import SUPPORTED
from buckstop.design.verdicts import concluded
from buckstop.design.wording import phrase
from buckstop.errors import BuckstopError
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder, Term, given, total
from buckstop.files import parse_yaml
from buckstop.parts.catalogue import Catalogue


def review_board(board: Board, request: str | None, catalogue: Catalogue, policy: Policy) -> Answer:
    """A figure that is merely not stated stops nothing: the board is checked as far as it can be without."""
    kept = keyed(parse_yaml(board.spec_text, board.name), board.name, TOP_LEVEL) if board.spec_text else {}
    spec = read_spec(kept, board.name, None if request is None else _read(request))
    if not all(each.lacking for each in spec.questions):
        ledger = Ledger()
        return Answer("ask", spec, record_constraints(spec, ledger), ledger)
    return _BoardReview(board, spec, catalogue, policy).answer()


def _read(request: str) -> Spec:
    """Asked for a design, a negative output may be a slip. Of a board that exists, it says what the board is."""
    try:
        return read_request(request)
    except BuckstopError:
        with suppress(BuckstopError):
            return replace(read_request(f"inverting, {request}"), text=request)
        raise


class _BoardReview:
    def __init__(self, board: Board, spec: Spec, catalogue: Catalogue, policy: Policy) -> None:
        self._board = board
        self._catalogue = catalogue
        self._policy = policy
        self._language = spec.language
        self._ledger = Ledger()
        self._recorder = Recorder(self._ledger)
        self._items = items_of(board, catalogue, spec.language)
        self._nets = Nets(self._items)
        self._sections = trace(self._items, self._nets, self._ledger) or regulators_in(self._items)
        self._is_traced = any(each.nodes for each in self._sections)
        self._outputs = {each: output_of(each, policy) for each in self._sections}
        self._main = described(self._outputs, spec) if self._sections else None
        if self._main and not self._is_traced:
            self._guess(self._main, spec)
        self._specs = specs_of(self._main, self._outputs, spec) if self._main else {}
        own = self._specs[self._main] if self._main else spec
        asked = (each for each in own.questions if not all(map(own.get, each.keys)))
        self._spec = replace(own, questions=tuple(asked))

    def answer(self) -> Answer:
        spec, main = self._spec, self._main
        constraints = record_constraints(spec, self._ledger)
        design = self._design(main, spec) if main else Design(spec, {}, str(spec.value("topology") or "buck"))
        refusals = list(unsupported(spec, design.topology))
        reviewed, checks = self._converter(main, design) if main and not refusals else (None, [])
        others = [each for each in self._sections if each is not main and each.nodes]
        checks += [check for each in others for check in self._other_converter(each)]
        taken = {name for each in ([] if refusals or not main else [main]) + others for name in each.taken}
        checks += self._recorded(self._findings(design, taken))
        if design.topology in ("buck", "boost", "ldo"):
            checks += self._capacitors(taken)
        found = [self._found(each) for each in self._sections]
        output = next((each.output for each in found if each.is_reviewed), None)
        results = {"output_voltage": Result(output, {})} if output else {}
        lines = lines_of(self._items, self._sections, self._ledger)
        reading = Reading(self._board.name, self._board.kind, lines, found, design, (), results)
        notes = list(remarks.notes(self._board, self._sections, main, spec))
        answer = Answer("pass", spec, constraints, self._ledger, reviewed, refusals, notes, board=reading)
        return concluded(answer, checks)

    def _guess(self, main: Section, spec: Spec) -> None:
        stated = str(spec.value("topology") or "")
        if stated and stated not in SUPPORTED:
            main.kind = stated
        main.kind = main.kind or stated or likely_kind(main.regulator, self._items, spec)
        if topology_of(main) in SUPPORTED:
            guess(main, self._items, spec, sum(len(each.regulator.components) for each in self._sections))
        else:
            main.fill("regulator", main.regulator)
        self._outputs[main] = output_of(main, self._policy)

    def _design(self, section: Section, spec: Spec) -> Design:
        parts = {
            role: fitted
            if fitted.catalogued or not fitted.part.mpn
            else replace(fitted, similar_names=tuple(self._catalogue.similar_names(fitted.part.mpn)))
            for role, fitted in section.parts.items()
        }
        stated = str(spec.value("topology") or "")
        return Design(spec, parts, stated if stated and stated not in SUPPORTED else topology_of(section))

    def _converter(self, section: Section, design: Design, scope: str = "") -> tuple[Review | None, list[Check]]:
        """The whole review, or with a figure or the regulator unknown, the checks of ratings alone."""
        reviewed, keys, ledger = None, None, self._ledger
        if all(map(design.spec.get, REQUIRED)) and section.regulator.fitted.catalogued:
            reviewed = review(design, self._policy, ledger)
            checks = list(reviewed.checks)
        else:
            recorder, keys = Recorder(ledger, scope), rating_keys()
            findings = rating_findings(design, self._policy, ledger)
            checks = [recorded_check(each, recorder, ledger, self._language) for each in findings]
            design = with_stand_ins(design)
        checks = list(qualified(checks, design, ledger, section.is_unsure))
        checks = Replacer(design, self._catalogue, self._policy, ledger, keys).offered(checks)
        return reviewed, [remarks.with_designators(each, design) for each in checks]

    def _other_converter(self, section: Section) -> Iterator[Check]:
        name = section.regulator.name
        if topology_of(section) in SUPPORTED:
            for check in self._converter(section, self._design(section, self._specs[section]), name)[1]:
                texts = {key: f"{name}: {getattr(check, key)}" for key in ("title", "headline", "message")}
                yield replace(check, title=texts["title"], headline=texts["headline"], message=texts["message"])
        yield from self._recorded([Finding(False, "evidence", key="other_converter", role=name, words={"name": name})])

    def _findings(self, design: Design, taken: set[str]) -> Iterator[Finding]:
        yield from remarks.gaps(self._main, self._items, design, self._is_traced)
        for item in self._items:
            if item.listed.is_fitted:
                yield from value_findings(item, taken.issuperset(item.designators), self._language)
        rails = rails_of(self._specs, self._outputs)
        for section in self._sections:
            if section.nodes and topology_of(section) in ("buck", "boost", "ldo"):
                yield from pin_findings(section, self._nets, rails)
        if self._main and design.topology not in SUPPORTED:
            yield from self._supply_of_unsupported(self._main, design)

    def _supply_of_unsupported(self, main: Section, design: Design) -> Iterator[Finding]:
        """An inverting regulator stands on its own output, so it sees the input and the output together."""
        keys = ("vin_max", "vout") if design.topology == "inverting" else ("vin_max",)
        stated = [constraint_term(each) for key in keys if (each := design.spec.get(key))]
        if len(stated) == len(keys) and (limit := main.part.fact("input_voltage", "max")):
            across = total(main.regulator.name, "input_voltage", *stated)
            yield replace(at_most(across, given(limit)), key="supply_span" if len(keys) > 1 else "input_max")

    def _capacitors(self, taken: set[str]) -> Iterator[Check]:
        found: Iterable[tuple[Item, Term]] = ()
        if self._is_traced:
            grounds = {each.nodes["ground"] for each in self._sections}
            found = railed_capacitors(self._nets, rails_of(self._specs, self._outputs), grounds, taken)
        elif stated := [constraint_term(each) for key in ("vin_max", "vout") if (each := self._spec.get(key))]:
            fitted = [each for each in self._items if each.listed.is_fitted]
            found = underrated_capacitors(fitted, min(stated, key=lambda term: term.high), taken)
        for item, rail in found:
            judge = partial(capacitor_on_rail, name=item.name, rail=rail, policy=self._policy, language=self._language)
            (check,) = self._recorded([judge(item.fitted)])
            check = replace(check, designators=item.designators)
            if check.outcome == "fail" and not self._is_traced:
                note = phrase("if_on_a_rail", self._language, part=item.name)
                check = with_note(replace(check, outcome="warn", unconfirmed=True), note, self._language)
            if check.outcome == "fail" or check.unconfirmed:
                check = capacitor_offer(check, item.fitted, judge, self._catalogue, self._spec, self._ledger)
            yield check

    def _recorded(self, findings: Iterable[Finding]) -> list[Check]:
        return [recorded_check(each, self._recorder, self._ledger, self._language) for each in findings]

    def _found(self, section: Section) -> Found:
        output, nets = self._outputs[section], (section.nodes.get(node, "") for node in ("input", "output"))
        identity = (section.regulator.name, section.part.mpn, topology_of(section))
        return Found(*identity, output and self._recorder.fact(output), next(nets), next(nets), section is self._main)
