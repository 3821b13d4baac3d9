"""The tools that work figures out: the calculators, and the audit of a text that the user brings."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from buckstop.agent import plain_form
from buckstop.agent.plain_form import Pieces
from buckstop.agent.requirements import Requirements
from buckstop.agent.words import say
from buckstop.audit import Audit, audit
from buckstop.audit.questions import Sum, solve
from buckstop.design.inputs import REQUEST
from buckstop.design.wording import label
from buckstop.design.workbench import Workbench
from buckstop.design.worksheets import Worksheet, worksheet, worksheets
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Calculation, Fact, Simulation, UserWords
from buckstop.evidence.figures import find_figures
from buckstop.evidence.ledger import Ledger
from buckstop.harness import Argument, Context, Result, Tool, ToolError, tool
from buckstop.harness.arguments import REFERENCE
from buckstop.language import Language
from buckstop.report import phrases

CALCULATION = "calculation"
_COMMON = "duty, inductor_ripple, inductor_peak, inductance_min, output_ripple, divider, junction_temperature"


class NumberTools:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def declared(self) -> list[Tool]:
        described = (
            (self.calculate, f"Runs one formula, such as {_COMMON}.", "its inputs.", "what a design gives."),
            (self.solve, "Works out the sum that the user's message asks for.", "its figures.", "a design."),
            (self.audit, "Checks the figures in the user's message.", "a pasted text.", "your own answer."),
        )
        return [tool(purpose=what, preconditions=needs, avoid=avoid)(run) for run, what, needs, avoid in described]

    def calculate(
        self,
        context: Context,
        name: Annotated[str, Argument("The formula", "duty", origin="free")],
        inputs: Annotated[
            dict[str, str | float],
            Argument(
                "Each the user's figure or a fact's id", {"vin": "12 V", "vout": "5 V", "iout": "3 A"}, origin="free"
            ),
        ],
    ) -> Result:
        scratch, language = Ledger(), context.language
        try:
            sheet = worksheet(name)
        except BuckstopError as error:
            raise ToolError(
                "bad_arguments", "there is no such formula", f"Use one of: {', '.join(worksheets())}"
            ) from error
        try:
            given = {key: _input(sheet, key, str(text), context, scratch) for key, text in inputs.items()}
            before = {fact.id for fact in scratch}
            results = sheet.run(given, scratch)
        except BuckstopError as error:
            takes = ", ".join(f"{key} ({unit})" for key, unit in sheet.inputs.items())
            raise ToolError("bad_arguments", "its inputs are not valid", str(error), f"Inputs: {takes}") from error
        # A result is the calculator's, not the design's.
        ledger = Ledger(
            fact if fact.id in before else replace(fact, subject=f"{CALCULATION}: {fact.subject}") for fact in scratch
        )
        facts = {key: ledger[fact.id] for key, fact in results.items()}
        guesses = [(key, fact) for key, fact in given.items() if isinstance(fact.source, Assumption)]
        lines = [[*plain_form.named(facts.items(), language), f" ({sheet.formula})" if sheet.formula else ""]]
        lines += [[say("guessed", language), *plain_form.named(guesses, language)]] if guesses else []
        pieces = plain_form.with_legend(plain_form.joined(lines), language)
        return Result(list(facts.values()), "incomplete" if guesses else "pass", cited=pieces, ledger=ledger)

    def solve(self, context: Context) -> Result:
        """Shows which figure it took for which input, so that a misreading can be seen."""
        language = context.language
        solution = solve(context.said[-1], self._bench.catalogue, language, CALCULATION) if context.said else None
        if solution is None:
            raise ToolError("bad_arguments", "the message holds no sum with all its inputs", "Use calculate.")
        lines = [line for each in solution.sums for line in _sum_lines(each, language)]
        lines += [[say("unused", language, figures=say("comma", language).join(solution.unused))]] * bool(
            solution.unused
        )
        facts = [each.fact for each in solution.sums]
        return Result(facts, cited=plain_form.joined(lines), show=True, ledger=solution.ledger)

    def audit(self, context: Context) -> Result:
        language, bench = context.language, self._bench
        spec = Requirements.of(context.state).spec(language)
        audited = audit(context.said[-1], bench.catalogue, spec, policy=bench.policy)
        return audit_result(audited, language)


def _sum_lines(found: Sum, language: Language) -> tuple[Pieces, Pieces]:
    inputs = ([f"{name} ", *plain_form.figure(fact, language)] for name, fact in found.inputs.items())
    return (
        [found.name + say("colon", language), *plain_form.figure(found.fact, language), f" ({found.method})"],
        [say("worked_from", language), *plain_form.joined(inputs, say("comma", language))],
    )


def audit_result(audited: Audit, language: Language) -> Result:
    counts = [
        f"{count} {phrases.say(f'verdict_{name}', language)}" for name, count in audited.counts().items() if count
    ]
    head = say("audited", language, counts=", ".join(counts)) if counts else say("nothing_to_audit", language)
    judged = [claim for claim in audited.claims if claim.verdict != "given"]
    findings = [f"“{each.text}”: {phrases.say(f'verdict_{each.verdict}', language)}. {each.reason}" for each in judged]
    lines: list[Pieces] = [
        plain_form.remark({"text": f"- {text}", "facts": list(claim.facts)})
        for text, claim in zip(findings, judged, strict=True)
    ]
    facts = [fact for claim in judged for fact in claim.facts if not fact.inputs]
    pieces = plain_form.joined([[head], *lines])
    return Result(facts, audited.status, "\n".join(findings), cited=pieces, show=True, ledger=audited.ledger)


def copied(fact: Fact, origin: Mapping[str, Fact], ledger: Ledger) -> Fact:
    """The fact in another ledger, with all that went into it."""
    if not isinstance(fact.source, Calculation | Simulation):
        return ledger.add(fact)
    inputs = tuple(copied(origin[name], origin, ledger).id for name in fact.inputs)
    return ledger.add(replace(fact, source=replace(fact.source, inputs=inputs)))


def _input(sheet: Worksheet, key: str, written: str, context: Context, ledger: Ledger) -> Fact:
    """A fact by its id, or the user's own figure. Whatever else a model passes is an assumption."""
    if reference := REFERENCE.fullmatch(written.strip()):
        fact = context.facts.get(reference[1].upper())
        if fact is None or not isinstance(fact.value, float) or fact.unit != sheet.inputs.get(key):
            raise BuckstopError(f"{key}: that is no current fact in the right unit")
        return copied(fact, context.facts, ledger)
    fact = sheet.stated(key, written)
    for figure in (figure for text in reversed(context.said) for figure in find_figures(text)):
        if figure.unit == fact.unit and math.isclose(figure.value, fact.number):
            return ledger.add(replace(fact, subject=f"{CALCULATION}: {REQUEST}", source=UserWords(figure.text)))
    guess = Assumption(label(key, "en"), "chosen by the model")
    return ledger.add(replace(fact, subject=f"{CALCULATION}: {REQUEST}", source=guess))
