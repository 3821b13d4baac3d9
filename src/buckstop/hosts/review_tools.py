"""Design, check and audit for an agent that brings the text itself, and the source of any fact."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from buckstop.agent import plain_form
from buckstop.agent.design_tools import as_the_design
from buckstop.agent.number_tools import audit_result
from buckstop.agent.plain_form import KEY_RESULTS, Pieces
from buckstop.agent.requirements import Requirements
from buckstop.agent.spice_tools import SpiceTools
from buckstop.agent.summary import Summary
from buckstop.audit import audit
from buckstop.design.answer import Answer
from buckstop.design.designer import design_for
from buckstop.design.request import read_request
from buckstop.design.spec import NUMBERS, REQUIRED, Constraint, Spec
from buckstop.design.wording import value_text
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evidence.ledger import Ledger
from buckstop.harness import Argument, Context, Result, Tool, ToolError, tool
from buckstop.harness.results import worst
from buckstop.hosts.words import say
from buckstop.language import Language
from buckstop.orders.folder import inside
from buckstop.parts.library import Library
from buckstop.report import phrases
from buckstop.report.sources import fact_name, source_text

# The key in a conversation's state of the requirements that the user is known to have stated.
ASKED = "asked"
_REQUEST = Argument("The requirements, in the user's own words", "12-24 V in, 5 V 3 A out", origin="free")
_DESIGN_KEYS = ("spec", "ask", "reasons", "bom", "results", "checks", "not_checked")
_BOM_KEYS = ("role", "mpn", "count", "value", "height", "designators")
_MOST_TRACED = 40


class ReviewTools:
    def __init__(self, bench: Workbench, folder: Path) -> None:
        self._bench, self._folder = bench, folder

    def declared(self) -> list[Tool]:
        described = (
            (
                self.design,
                "Designs a DC-DC converter from catalogue parts, and checks it at its worst corners.",
                "input range, output voltage and load, with every limit that the user set.",
                "facts about one part.",
            ),
            (
                self.check,
                "Reviews an existing design file, bill of materials, or KiCad netlist or schematic.",
                "either path or text.",
                "making a new design.",
            ),
            (
                self.audit,
                "Gives a verdict on each part number, datasheet figure and sum in a text.",
                "the text, such as a chatbot's answer or your own draft.",
                "a board's files.",
            ),
            (self.read_spice, "Measures a .raw or .log file of ngspice or LTspice.", "its path.", "other files."),
            (self.why, "Opens a fact down to its formula and pages.", "an id from a result.", "new figures."),
        )
        return [
            tool(purpose=what, preconditions=needs, avoid=avoid, timeout=300)(run)
            for run, what, needs, avoid in described
        ]

    def design(self, context: Context, request: Annotated[str, _REQUEST]) -> Result:
        """A limit that the user set holds even if the agent leaves it out, and the agent cannot relax one unseen."""
        spec = read_request(request)
        limits = [each for each in Requirements.of(context.state.get(ASKED, {})).constraints if _is_a_limit(each)]
        kept = [each for each in limits if each.key not in NUMBERS or not spec.get(each.key)]
        changed = [each for each in limits if each not in kept and spec.value(each.key) != each.value]
        spec = replace(spec, constraints=(*spec.constraints, *kept))
        answer = design_for(spec, self._bench.catalogue, self._bench.policy)
        result = _as_a_result(answer)
        cited = [*result.cited, *_told("kept", kept, spec.language), *_told("changed", changed, spec.language)]
        return replace(
            result,
            cited=cited,
            status=worst([result.status, "incomplete" if changed else "pass"]),
            state={**result.state, "differs": bool(changed)},
        )

    def check(
        self,
        path: Annotated[str, Argument("A file in the project's folder", "hw/bom.csv", origin="free")] = "",
        text: Annotated[str, Argument("Or that file's content", "Ref,Value\nU1,TPS5430\nL1,15uH", origin="free")] = "",
        request: Annotated[str, _REQUEST] = "",
    ) -> Result:
        if bool(path) == bool(text):
            raise ToolError("bad_arguments", "give either path or text")
        with TemporaryDirectory() as scratch:
            file = in_folder(self._folder, path) if path else Path(scratch, "text")
            if text:
                file.write_text(text, "utf-8")
            answer = self._bench.check_file(file, request or None)
        result = _as_a_result(answer)
        if answer.review or not answer.board or answer.status == "ask":
            return result
        return replace(result, cited=_partial_review(result.state["design"], answer.spec.language))

    def audit(
        self,
        context: Context,
        text: Annotated[str, Argument("The text to check", "The TPS5430 takes up to 60 V.", origin="free")],
        request: Annotated[str, _REQUEST] = "",
    ) -> Result:
        """The conversation's design is a source too, so that an agent can audit its own draft."""
        bench, spec = self._bench, read_request(request) if request else Spec()
        ledger = Ledger(context.facts.values() if context.state.get("design") else ())
        audited = audit(text, bench.catalogue, spec, ledger, policy=bench.policy, library=Library(bench.database))
        claims = [claim.to_json() for claim in audited.claims]
        data = {"counts": audited.counts(), "claims": claims, "questions": list(audited.questions)}
        return replace(audit_result(audited, audited.language), data=_with_facts(data, audited.ledger))

    def read_spice(
        self,
        context: Context,
        file: Annotated[str, Argument("A file in the project's folder", "sim/buck.raw", origin="free")],
        trace: Annotated[str, Argument("Only this trace", "V(out)", origin="free")] = "",
    ) -> Result:
        return SpiceTools(self._bench, True).measured(in_folder(self._folder, file), trace, context.language)

    def why(self, context: Context, fact: Annotated[str, Argument("Its id", "C12", origin="free")]) -> Result:
        name, language = fact.strip("[]{} ").upper(), context.language
        if name not in context.facts:
            raise ToolError("bad_arguments", "this conversation has no current fact with that id")
        found = [context.facts[name]]
        for each in found:
            found += [context.facts[name] for name in each.inputs if context.facts[name] not in found]
        lines = (
            f"[{each.id}] {fact_name(each, language)} = {value_text(each, language)}. {source_text(each, language)}"
            for each in found[:_MOST_TRACED]
        )
        return Result(text="\n".join(lines))


def in_folder(folder: Path, name: str) -> Path:
    try:
        return inside(folder, name)
    except BuckstopError as error:
        raise ToolError("bad_arguments", f"the path must lie in the project's folder, {folder}") from error


def _is_a_limit(constraint: Constraint) -> bool:
    """Rails are not: a user may ask for several."""
    return constraint.hard and constraint.key in (*NUMBERS, "avoid_parts") and constraint.key not in REQUIRED


def _told(key: str, limits: Sequence[Constraint], language: Language) -> list[str]:
    lines = ", ".join(Requirements(list(limits)).lines(language).values())
    return ["\n" + say(key, language, limits=lines)] if limits else []


def _as_a_result(answer: Answer) -> Result:
    written = answer.to_json()
    data = {key: written[key] for key in _DESIGN_KEYS}
    data["checks"] = [each for each in written["checks"] if each["outcome"] != "pass"]
    data["bom"] = [{key: line[key] for key in _BOM_KEYS} for line in written["bom"]]
    data["checks_passed"] = len(written["checks"]) - len(data["checks"])
    data = _with_facts(data, answer.ledger)
    if answer.status == "ask":
        return Result(status="ask", cited=[written["message"]], data=data, ledger=answer.ledger)
    result = as_the_design(answer)
    state = {**result.state, **Requirements(list(answer.spec.constraints)).to_state(), "differs": False}
    return replace(result, state=state, data=data)


def _partial_review(summary: Summary, language: Language) -> Pieces:
    """Of a board about which too little is known for the whole review."""
    head: Pieces = [say("review", language, status=phrases.say(f"status_{summary['status']}", language))]
    lines = [head, plain_form.results(summary["results"], KEY_RESULTS, language)]
    return plain_form.with_legend(plain_form.joined([*lines, *plain_form.open_findings(summary, language)]), language)


def _with_facts(value: Any, ledger: Ledger, is_id: bool = False) -> Any:
    """JSON with the facts themselves in place of their ids, which the conversation will change."""
    if isinstance(value, Mapping):
        return {key: _with_facts(each, ledger, is_id or key in ("fact", "facts")) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_facts(each, ledger, is_id) for each in value]
    return ledger[value] if is_id and value else value
