"""Makes exactly the order's calls, and keeps only what they read back. It has no model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from buckstop.harness.calls import call_text
from buckstop.harness.prose import one_line
from buckstop.harness.results import UNCERTAIN, Outcome
from buckstop.orders.admission import fitted
from buckstop.orders.record import Call, Record
from buckstop.orders.toolbox import Toolbox
from buckstop.store.orders import begin_write

_UNSURE = "it may or may not have happened"


def execute(record: Record, place: str, name: str, written: Mapping[str, Any], box: Toolbox) -> Call:
    tool, risk, before = box.tool(name), box.risk(name), record.call(place)
    params = fitted(written, tool)
    call = Call(attempt=before.attempt, text=call_text(name, params), risk=risk, version=tool.version)
    is_approved = (before.state, before.text, before.version) == ("approved", call.text, call.version)
    if risk == "L2" and not (is_approved or record.calls_approved):
        return call.model_copy(update={"state": "waiting"})
    if risk != "L0" and not begin_write(box.database, record.id, place, call.attempt):
        return call.model_copy(update={"state": "uncertain", "cause": f"the run was cut short in it, so {_UNSURE}"})
    return call.model_copy(update=_read_back(box.call(record.id, name, params)))


def _read_back(outcome: Outcome) -> dict[str, Any]:
    if error := outcome.error:
        cause = one_line(error.cause, 300)
        is_uncertain = error.code == UNCERTAIN
        return (
            {"state": "uncertain", "cause": f"{cause}, so {_UNSURE}"}
            if is_uncertain
            else {"state": "failed", "cause": cause}
        )
    assert outcome.result is not None
    result = outcome.result
    measured = {fact.quantity: fact.value for fact in result.facts} | dict(result.data)
    if result.status in ("pass", "incomplete"):
        return {"state": "done", "result": measured}
    return {"state": "failed", "cause": one_line(result.text or f"its status is {result.status}", 300)}
