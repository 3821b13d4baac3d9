"""The power pack as another agent gets it: tools that take their text as arguments, and gates fit for mixed work."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from buckstop.agent.pack import PowerPack
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.files import suggestion
from buckstop.harness import Policy, Tool, Turn
from buckstop.harness.drafts import Draft, Fault
from buckstop.harness.policy import Statement, ToolRule
from buckstop.harness.results import Outcome
from buckstop.harness.tools import Risk
from buckstop.hosts.bridge import second_opinion
from buckstop.hosts.order_tools import OrderTools
from buckstop.hosts.relayed import relaying
from buckstop.hosts.review_tools import ReviewTools
from buckstop.hosts.skills.skill import Skill
from buckstop.hosts.topics import is_on_hardware
from buckstop.hosts.words import has_cue

_ORDER_PASSES = Statement(
    words=["order passes", "order passed", "order has passed", "工单通过", "工单已通过"], verdict="order"
)


class HostPack(PowerPack):
    def __init__(self, bench: Workbench, folder: Path, skill: Skill | None = None) -> None:
        """Paths in arguments must lie in `folder`. With a `skill`, only its tools are served, under its policy."""
        self._folder, self._skill = folder.resolve(), skill
        super().__init__(bench)
        if skill:
            self._check(skill)

    def risk(self, tool: str) -> Risk:
        asks_first = self._skill and tool in self._skill.binding.policy.ask_first
        return max(super().risk(tool), "L2") if asks_first else super().risk(tool)

    def allows(self, tool: str, user: str, by_model: bool = True) -> bool:
        return (not self._skill or tool in self._skill.binding.tools) and super().allows(tool, user, by_model)

    def _check(self, skill: Skill) -> None:
        offered = [name for name in self.tools if self.policy.tools.get(name, ToolRule()).model]
        for name in skill.binding.tools:
            if name not in offered:
                advice = suggestion(name, offered) or "; `buckstop plugins list` shows whether its plugin loaded"
                raise BuckstopError(f"{skill.name} needs the tool '{name[:64]}', which is not served{advice}")
            if (risk := super().risk(name)) > (most := skill.binding.policy.max_risk):
                raise BuckstopError(f"{skill.name} allows tools up to {most}, and {name} is {risk}")

    def served(self, user: str) -> list[Tool]:
        return [each for each in self.tools.values() if self.allows(each.name, user)]

    def _declared(self) -> list[Tool]:
        power = {each.name: each for each in super()._declared()}
        own = {each.name: relaying(each) for each in ReviewTools(self._bench, self._folder).declared()}
        trying = relaying(replace(power["check"], name="try_part"))
        orders = OrderTools(self._bench, self._folder).declared()
        return [*(own | power | own).values(), trying, *orders, second_opinion]

    def _policy(self) -> Policy:
        policy = super()._policy()
        # A host's model has tools of its own, and can save files and send things.
        statements = {name: each for name, each in policy.statements.items() if name != "never_done"}
        return Policy.model_validate(dict(policy) | {"statements": statements | {"order_passes": _ORDER_PASSES}})

    def after(self, turn: Turn, outcome: Outcome) -> None:
        self.settle(turn)

    def settle(self, turn: Turn) -> None:
        """Brings the verdicts into line with the conversation's state."""
        conversation = turn.conversation
        self._take_verdicts(turn)
        if conversation.state.get("differs") and conversation.verdicts.get("design") in ("pass", "warn"):
            conversation.verdicts["design"] = "not made to the user's requirements"
        if order := conversation.state.get("order"):
            conversation.verdicts["order"] = order

    def excuses(self, fault: Fault, draft: Draft, turn: Turn) -> bool:
        """A line number, a link or "the tests pass" is the host's own business."""
        sentence = draft.text[slice(*draft.prose.sentence(fault.start))]
        if is_on_hardware(sentence):
            return False
        return fault.gate == "source" or not turn.conversation.verdicts or has_cue("software", sentence)
