"""Where a conversation stands: its requirements, and the whole answer behind its design."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from buckstop.agent.requirements import Requirements
from buckstop.agent.summary import Summary, remembered, summary_of
from buckstop.agent.trials import rebuilt
from buckstop.design.answer import Answer
from buckstop.design.designer import check_design, design_for
from buckstop.design.spec import Spec
from buckstop.design.workbench import Workbench
from buckstop.evidence.facts import Fact
from buckstop.harness.conversation import Conversation
from buckstop.language import Language
from buckstop.store.conversations import open_conversation
from buckstop.store.database import Database


@dataclass(frozen=True)
class Standing:
    requirements: Requirements
    design: Summary | None

    @classmethod
    def of(cls, state: Mapping[str, Any], facts: Mapping[str, Fact]) -> Standing:
        return cls(Requirements.of(state), remembered(state, facts))

    @classmethod
    def saved(cls, database: Database, conversation: str, owner: str) -> Standing:
        restored = Conversation.restored(open_conversation(database, conversation, owner))
        return cls.of(restored.state, restored.known(datetime.now(UTC)))

    @property
    def digest(self) -> str:
        """Changes with any requirement or part. Empty while there is no design."""
        if self.design is None:
            return ""
        required = [(each.key, each.value, each.hard) for each in self.requirements.constraints]
        return hashlib.sha256(json.dumps([sorted(required, key=repr), _parts(self.design)]).encode()).hexdigest()

    def answer(self, bench: Workbench, language: Language) -> Answer | None:
        spec = replace(self.requirements, doubts=[]).spec(language)
        return None if self.design is None or spec.questions else answer_behind(bench, self.design, spec)


def answer_behind(bench: Workbench, design: Summary, spec: Spec) -> Answer:
    """The search is run again for its alternatives. A design that has been changed since is reviewed as it stands."""
    answer = design_for(spec, bench.catalogue, bench.policy)
    if design["bom"] and _parts(summary_of(answer)) != _parts(design):
        return check_design(rebuilt(bench, design, spec), bench.policy)
    return answer


def _parts(design: Summary) -> list[tuple[str, int]]:
    return [(line["mpn"], line["count"]) for line in design["bom"]]
