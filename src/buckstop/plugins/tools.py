"""A plugin's tool, with no more say than a tool from outside should have."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.harness.results import Result
from buckstop.harness.tools import Context, Tool


def adopted(tool: Tool, name: str) -> Tool:
    """It cannot vouch for a document's value, nor touch the conversation's design and its verdicts."""

    def run(context: Context, arguments: Mapping[str, Any]) -> Result:
        result = tool.run(context, arguments)
        return replace(
            result,
            facts=list(map(_listed, result.facts)),
            background=list(map(_listed, result.background)),
            cited=[each if isinstance(each, str) else _listed(each) for each in result.cited],
            ledger=result.ledger and Ledger(map(_listed, result.ledger)),
            verdicts={},
            state={},
            supersedes=False,
        )

    return replace(tool, name=name, run=run)


def _listed(fact: Fact) -> Fact:
    if isinstance(fact.source, Datasheet | CatalogueRecord) and not fact.is_unverified:
        return replace(fact, source=replace(fact.source, standing="listed"))
    return fact
