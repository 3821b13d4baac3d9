"""All that the harness knows of a field: tools, policy, a claim checker, and hooks to override."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.evidence.units import format_quantity
from buckstop.files import suggestion
from buckstop.harness.claims import Claim, ClaimChecker, Evidence
from buckstop.harness.drafts import Draft, Fault
from buckstop.harness.figure_checker import check_figures
from buckstop.harness.policy import Policy, ToolRule
from buckstop.harness.prose import one_line
from buckstop.harness.registry import registered
from buckstop.harness.results import NO_DATA, Outcome, Result
from buckstop.harness.scopes import find_subjects
from buckstop.harness.tools import Risk, Tool, digest
from buckstop.harness.vocabulary import Mention, say
from buckstop.language import Language

if TYPE_CHECKING:
    from buckstop.harness.turn import Turn

_VALUE_LENGTH = 1500


class Pack:
    def __init__(
        self,
        name: str,
        instructions: str,
        tools: Iterable[Tool],
        policy: Policy | None = None,
        checker: ClaimChecker = check_figures,
        version: str = "1",
    ) -> None:
        """`version` is that of the pack's own rules and checker, for the audit trail."""
        self.name, self.instructions, self.checker = name, instructions, checker
        self.tools, self.policy = registered(tools), policy or Policy()
        for unknown in sorted(self.policy.tool_names - self.tools.keys()):
            raise BuckstopError(
                f"the policy names a tool '{unknown}' that {name} lacks{suggestion(unknown, self.tools)}"
            )
        for each in self.tools.values():
            if each.writes and self.risk(each.name) == "L0":
                raise BuckstopError(f"the policy puts {each.name} at L0, but a tool that writes is L1 or higher")
        self.versions = {
            "pack": f"{name} {version}",
            "policy": self.policy.version,
            "tools": digest([each.version for each in self.tools.values()]),
            "rules": _rules_version(),
        }

    def risk(self, tool: str) -> Risk:
        """The policy has the last word, except that L3 stays L3."""
        own = self.tools[tool].risk
        return own if own == "L3" else self.policy.tools.get(tool, ToolRule()).risk or own

    def allows(self, tool: str, user: str, by_model: bool = True) -> bool:
        rule = self.policy.tools.get(tool, ToolRule())
        return self.risk(tool) != "L3" and (rule.users is None or user in rule.users) and (rule.model or not by_model)

    def begin(self, turn: Turn) -> None:
        """Runs before the model: read the user's words into constraints and state, and call what must be called."""

    def offer(self, turn: Turn) -> Iterable[str]:
        """The tools that the model may call in this step. A weak model does better with few."""
        return self.tools

    def after(self, turn: Turn, outcome: Outcome) -> None:
        """Runs after each `turn.call`: bring constraints and verdicts into line with what the tool changed."""

    def fall_back(self, turn: Turn) -> None:
        """Runs when the model is absent, down or wholly withheld: call what code can choose by itself."""

    def review(self, claim: Claim, text: str, turn: Turn) -> Result | None:
        """The verdict on a value that the model proposes, shown as the result's `text`. None rejects the sentence."""
        return None

    def excuses(self, fault: Fault, draft: Draft, turn: Turn) -> bool:
        """Whether the fault lies in a part of the draft that is outside the pack's field, and so rejects nothing."""
        return False

    def subjects(self, text: str, evidence: Evidence) -> Sequence[Mention[str]]:
        """Where the text names something that facts can be about, in order, each by the facts' name for it."""
        return find_subjects(text, evidence)

    def label(self, fact: Fact, language: Language) -> str:
        """The fact's own name. It is printed with every value, whatever the model calls that."""
        attribute = self.policy.attributes.get(fact.quantity)
        chinese = (
            (name for name in attribute.names if not name.isascii()) if attribute and language == "zh" else iter(())
        )
        aside = ", ".join(filter(None, (fact.bound, fact.conditions)))
        quantity = next(chinese, fact.quantity.replace("_", " "))
        return one_line(f"{fact.subject} · {quantity}" + (aside and f" ({aside})"), 160)

    def value(self, fact: Fact, language: Language) -> str:
        if isinstance(fact.value, bool):
            return say("yes" if fact.value else "no", language)
        if isinstance(fact.value, str):
            attribute = self.policy.attributes.get(fact.quantity)
            words = (attribute.values | attribute.named_values).get(fact.value, []) if attribute else []
            chinese = (word for word in words if language == "zh" and not word.isascii())
            text = say("no_data", language) if fact.value == NO_DATA else next(chinese, fact.value)
            return one_line(text, _VALUE_LENGTH)
        is_count = not fact.unit and fact.value == int(fact.value)
        return str(int(fact.value)) if is_count else format_quantity(fact.value, fact.unit)

    def citation(self, fact: Fact, turn: Turn) -> str:
        """What stands in brackets after a value."""
        parts = [
            self.label(fact, turn.language),
            say(f"source_{fact.source.kind}", turn.language, **asdict(fact.source)),
        ]
        if fact.source.kind != "assumption" and turn.conversation.is_assumed(fact):
            parts.append(say("assumed", turn.language))
        return one_line(f"{fact.id}: {', '.join(parts)}", 400)


@cache
def _rules_version() -> str:
    """Changes with the harness's code or words."""
    folder = Path(__file__).parent
    return digest([path.read_text("utf-8") for path in sorted((*folder.glob("*.py"), *folder.glob("words/*.yaml")))])
