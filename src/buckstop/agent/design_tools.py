"""The tools that make, change, try and explain the conversation's one design."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from buckstop.agent import plain_form
from buckstop.agent.plain_form import KEY_RESULTS, Pieces
from buckstop.agent.requirements import Requirements
from buckstop.agent.summary import Summary, remembered, scoped, summary_of, verdicts_of
from buckstop.agent.trials import Swap, rebuilt, swap_of, tried
from buckstop.agent.words import meanings, say
from buckstop.design.answer import Answer
from buckstop.design.designer import check_design, design_for
from buckstop.design.inputs import REQUEST, constraint_fact
from buckstop.design.spec import NUMBERS, Constraint, Spec
from buckstop.design.wording import label
from buckstop.design.workbench import Workbench
from buckstop.evidence.facts import Assumption, Fact
from buckstop.evidence.terms import given
from buckstop.harness import Argument, Context, Result, Tool, ToolError, tool
from buckstop.language import Language

Key = Literal[
    "vin_min", "vin_max", "vout", "iout_max", "ripple_max", "height_max", "fsw", "efficiency_min", "vout_tolerance"
]
Part = Annotated[str, Argument("A part number or a value", "47 µH", origin="free")]
Role = Annotated[str, Argument("Its place, if not plain", "output capacitor", origin="free")]
_LOWER_BY = 1e-4
_POWER_ROLES = ("regulator", "inductor", "diode", "input_capacitor", "output_capacitor")
_ROLE_RESULTS = {
    "inductor": ("inductor_ripple", "inductor_peak", "inductor_rms"),
    "output_capacitor": ("output_ripple", "effective_output_capacitance", "output_capacitor_rms"),
    "input_capacitor": ("input_ripple", "input_capacitor_rms"),
    "regulator": ("junction_temperature", "efficiency", "board_area"),
}


class DesignTools:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def declared(self) -> list[Tool]:
        described = (
            (self.design, "Designs a converter for the user's requirements.", "the requirements.", "one part."),
            (self.check, "Tries another part or value, and reviews it.", "a design.", "new requirements."),
            (self.explain, "Gives results and checks on one topic.", "a design.", "parts outside it."),
            (self.adopt, "Puts the user's choice of part into the design.", "a design.", "a mere question."),
            (self.lower, "Looks for something less tall.", "a design.", "a stated height."),
            (self.recall, "Lists what the user has required.", "nothing.", "the design's results."),
            (self.what_if, "Reviews the same parts under other conditions.", "a design.", "a lasting change."),
        )
        return [
            tool(purpose=what, preconditions=needs, avoid=avoid, timeout=300)(run)
            for run, what, needs, avoid in described
        ]

    def design(
        self,
        context: Context,
        key: Annotated[Key | None, Argument("What an unclear figure means", "vout", origin="free")] = None,
        words: Annotated[str, Argument("That figure, as the user wrote it", "3.3 V", origin="free")] = "",
    ) -> Result:
        requirements = Requirements.of(context.state)
        if (key or words) and not (key and requirements.point(key, words)):
            advice = "Point only at a figure that the open question quotes. Otherwise ask the user."
            raise ToolError("bad_arguments", "these are not words of the user's that are in doubt", advice)
        spec = requirements.spec(context.language)
        answer = design_for(spec, self._bench.catalogue, self._bench.policy)
        if answer.status == "ask":
            question = " ".join(each.text for each in spec.questions)
            return Result(status="ask", text=question, note=f"Open question: {question}", state=requirements.to_state())
        result = as_the_design(answer)
        return replace(result, state={**result.state, **requirements.to_state()})

    def check(self, context: Context, part: Part, role: Role = "") -> Result:
        summary, spec = current_design(context)
        return self.trial(summary, spec, self._swap(part, role))

    def trial(self, summary: Summary, spec: Spec, swap: Swap) -> Result:
        return _as_a_trial(tried(self._bench, summary, spec, swap), swap.name, swap.role)

    def adopt(self, context: Context, part: Part, role: Role = "") -> Result:
        (summary, spec), swap = current_design(context), self._swap(part, role)
        answer = tried(self._bench, summary, spec, swap)
        if answer.status != "pass":
            return _as_a_trial(answer, swap.name, swap.role)
        return as_the_design(answer, [say("adopted", spec.language, name=swap.name), "\n"])

    def lower(self, context: Context) -> Result:
        """The user gave no height, so the one that is aimed at is an assumption, and no requirement."""
        summary, spec = current_design(context)
        if "height" not in summary["results"]:
            raise ToolError("no_design", say("no_design", spec.language))
        aim = round(summary["results"]["height"].number - _LOWER_BY, 6)
        reason = say("lower_reason", spec.language)
        ceiling = Fact(REQUEST, "height_max", aim, "m", Assumption("height_max", reason))
        others = (each for each in spec.constraints if each.key != "height_max")
        spec = replace(spec, constraints=(*others, Constraint("height_max", aim, reason, derived=given(ceiling))))
        answer = design_for(spec, self._bench.catalogue, self._bench.policy)
        return as_the_design(answer) if answer.review else _as_a_trial(answer, label("height_max", spec.language))

    def what_if(self, context: Context) -> Result:
        summary, _ = current_design(context)
        requirements = Requirements.of(context.state)
        supposed = [each for each in requirements.read(context.said[-1]).constraints if each.key in NUMBERS]
        requirements.update(supposed)
        spec = requirements.spec(context.language)
        if spec.questions or not summary["bom"]:
            raise ToolError("unclear", "", question=" ".join(each.text for each in spec.questions))
        name = ", ".join(Requirements(supposed).lines(spec.language).values())
        return _as_a_trial(check_design(rebuilt(self._bench, summary, spec), self._bench.policy), name)

    def recall(self, context: Context) -> Result:
        constraints, language = Requirements.of(context.state).constraints, context.language
        facts = [(each.key, constraint_fact(each)) for each in constraints]
        pieces = [say("required", language), *plain_form.named(facts, language)]
        return Result([fact for _, fact in facts], cited=pieces, show=True)

    def explain(
        self,
        context: Context,
        topic: Annotated[
            str, Argument("A part's role, or heat, loop, ripple, alternatives", "inductor", origin="free")
        ],
    ) -> Result:
        (summary, _), language = current_design(context), context.language
        roles, names = meanings("roles", topic), " ".join(meanings("topics", topic)).split()
        names += [name for role in roles for name in _ROLE_RESULTS.get(role, ())]
        if not summary["bom"] or not (roles or names):
            pieces, shown = plain_form.whole_design(summary, language), _headline(summary)
        else:
            pieces = _on_topic(summary, roles, names, language)
            shown = [each for each in pieces if isinstance(each, Fact)]
        return Result(list(dict.fromkeys(shown)), summary["status"], _note(summary), cited=pieces)

    def _swap(self, part: str, role: str) -> Swap:
        if swap := swap_of(self._bench, part, meanings("roles", role.replace("_", " "))):
            return swap
        advice = "Give one catalogued part number, or one value with its unit. A resistor needs its role."
        raise ToolError("bad_arguments", "that is neither a catalogued part nor a value for a known role", advice)


def current_design(context: Context) -> tuple[Summary, Spec]:
    summary = remembered(context.state, context.facts)
    spec = replace(Requirements.of(context.state), doubts=[]).spec(context.language)
    if summary is None or spec.questions:
        raise ToolError("bad_arguments", say("no_design", context.language), "Ask the user for the requirements.")
    return summary, spec


def as_the_design(answer: Answer, lead: Sequence[str] = ()) -> Result:
    summary = summary_of(answer)
    return Result(
        _headline(summary),
        answer.status,
        _note(summary),
        cited=[*lead, *plain_form.whole_design(summary, answer.spec.language)],
        show=True,
        verdicts=verdicts_of(summary),
        ledger=answer.ledger,
        supersedes=True,
        state={"design": summary, "trial": None},
    )


def _as_a_trial(answer: Answer, name: str, role: str = "") -> Result:
    language = answer.spec.language
    summary = summary_of(answer)
    summary, ledger = scoped(summary, answer.ledger, name)
    own = [line for line in summary["bom"] if line["role"] == role]
    lines = [plain_form.verdict(summary, language, "trial", name=name)]
    lines += [[say("by_value_only", language, role=label(role, language))] for line in own if not line["mpn"]]
    lines += [plain_form.bom_line(line, language, in_full=True) for line in own]
    lines += [] if summary["bom"] else map(plain_form.remark, (*summary["reasons"], *summary["losers"][:1]))
    names = dict.fromkeys((*_ROLE_RESULTS.get(role, ()), "output_ripple", "efficiency", "phase_margin", "height"))
    lines += [plain_form.results(summary["results"], names, language), *plain_form.open_findings(summary, language)]
    pieces = plain_form.with_legend(plain_form.joined([*lines, [say("unchanged", language)]]), language)
    return Result(
        list(dict.fromkeys(each for each in pieces if isinstance(each, Fact))),
        answer.status,
        f"Only a trial of {name}; the design is unchanged.\n{_note(summary, with_parts=False)}",
        cited=pieces,
        show=True,
        verdicts=verdicts_of(summary),
        ledger=ledger,
        state={"trial": summary},
    )


def _on_topic(summary: Summary, roles: list[str], names: list[str], language: Language) -> Pieces:
    lines = [plain_form.bom_line(line, language, in_full=True) for line in summary["bom"] if line["role"] in roles]
    lines.append(plain_form.results(summary["results"], dict.fromkeys(names), language))
    checks = [each for each in summary["checks"] if each["role"] in roles or each["rule"] in names]
    # Height is checked for each part, and the tallest speaks for all.
    tallest = summary["results"].get("height")
    checks = [
        each
        for each in checks
        if each["rule"] != "height"
        or roles
        or not (tallest and each["sides"])
        or each["sides"][0].value == tallest.value
    ]
    lines += [plain_form.finding(each, language) for each in checks]
    lines += plain_form.rivals(summary, language) if "alternatives" in names or "regulator" in roles else ()
    pieces = plain_form.with_legend(plain_form.joined(lines), language)
    return pieces or plain_form.whole_design(summary, language)


def _headline(summary: Summary) -> list[Fact]:
    values = [line["facts"][0] for line in summary["bom"] if line["role"] in _POWER_ROLES[1:] and line["facts"]]
    results = [summary["results"][name] for name in KEY_RESULTS if name in summary["results"]]
    return [*results, *values] or [fact for each in summary["reasons"] for fact in each["facts"]]


def _note(summary: Summary, with_parts: bool = True) -> str:
    """For the model: the names that are no facts. A weak model takes a trial's parts for the design's."""
    parts = ", ".join(f"{line['role']} {line['mpn']}" for line in summary["bom"] if line["role"] in _POWER_ROLES)
    lines = [f"Parts: {parts}"] * with_parts if parts else [each["text"] for each in summary["reasons"]]
    lines += [f"Check {each['outcome']}: {each['title']}" for each in summary["checks"] if each["outcome"] != "pass"]
    if summary["alternatives"]:
        lines.append(f"Alternatives: {', '.join(each['mpn'] for each in summary['alternatives'])}")
    return "\n".join(lines)
