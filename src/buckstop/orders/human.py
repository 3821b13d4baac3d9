"""The human gate: what a person's answer, approval or rejection does to a record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.orders.record import Call, Decision, Progress, Record, Ruling
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.values import DATA_ARGS, typed_yaml
from buckstop.orders.verdicts import WHOLE_ORDER, Item, items

_NOTE_LENGTH = 1000
_INSTEAD = {
    "failure": "a rule's failure cannot be approved away; fix it and `buckstop order resume {order}`, or reject",
    "input": "it needs a value: `buckstop order answer {order} {item}=VALUE`",
    "uncertain": "say what happened: `buckstop order answer {order} {item}=done`, or {item}=again to run it again",
    "objection": "to overrule a model, name the claim: `buckstop order approve {order} {item}`",
    "interrupted": "`buckstop order resume {order}` goes on with it",
}


@dataclass
class Person:
    name: str
    record: Record

    def approve(self, named: Sequence[str], note: str) -> None:
        """With nothing named: every call that waits and every undecided claim, as the report last listed them."""
        waiting = self._waiting()
        plain = [each for each in waiting if each.kind in ("approval", "judgement")]
        for item in [self._find(name, waiting) for name in named] or plain or waiting[:1]:
            if item.kind == "approval":
                self.record.calls[item.id].state = "approved"
            elif item.kind == "judgement" and item.id == WHOLE_ORDER:
                self.record.signed_by = self.name
            elif item.kind == "judgement" or (item.kind == "objection" and named):
                self._rule(item.id, "pass_with_notes", "accepted", note)
            else:
                raise self._refusal(item)
            self._note("approve", item.id, note)

    def reject(self, named: Sequence[str], note: str) -> None:
        """Ends the order, whatever it waits for."""
        claims = dict(self.record.order.claims())
        for name in named:
            if name not in claims:
                raise BuckstopError(f"order {self.record.id} has no claim {name[:40]}")
            self._rule(name, "fail", "rejected", note)
        self._note("reject", " ".join(named) or WHOLE_ORDER, note)

    def answer(self, answers: Sequence[str], box: Toolbox) -> None:
        """Each is ITEM=VALUE. A value alone will do when one question waits."""
        waiting = self._waiting()
        asked = [each for each in waiting if each.kind in ("input", "uncertain")] or waiting
        for written in answers:
            name, has_name, value = written.partition("=")
            if has_name and (len(asked) > 1 or name.replace(".", "").replace("_", "").isalnum()):
                item = self._find(name.strip(), waiting)
            elif len(asked) == len(answers) == 1:
                item, value = asked[0], written
            else:
                raise BuckstopError(f"say which: {' '.join(f'{each.id}=VALUE' for each in asked[:8])}")
            self._answer(item, value, box)
            self._note("answer", item.id, value)

    def _answer(self, item: Item, value: str, box: Toolbox) -> None:
        if not value.strip():
            raise BuckstopError(f"the answer to {item.id} is empty")
        if item.kind == "input":
            self._fill(item.id, value, box)
        elif item.kind == "uncertain" and value.strip().lower() == "again":
            self.record.calls[item.id] = self.record.calls[item.id].again()
        elif item.kind == "uncertain" and value.strip().lower() == "done":
            self._has_happened(item.id, self.record.calls[item.id])
        elif item.kind in ("uncertain", "interrupted"):
            raise self._refusal(item)

    def _has_happened(self, place: str, call: Call) -> None:
        call.state, call.cause = "done", f"{self.name} says that it happened"
        if "." in place:
            reason = "the command's result was lost"
            self.record.take(
                Progress(rulings={place: Ruling(gate="P0", outcome="unknown", reason=reason, stands=True)})
            )

    def _fill(self, item: str, value: str, box: Toolbox) -> None:
        number, _, name = item.partition(".")
        step = next(each for each in self.record.order.steps if each.place == number)
        step.status, step.question = "ready", ""
        place, _, argument = item.rpartition(".")
        if claim := step.claims().get(place):
            # Free text such as "a: b" stays text; only a number, a switch or bracketed data is typed.
            is_data = value[0] in "[{" or value.replace(".", "", 1).lstrip("-").isalnum()
            given = (
                typed_yaml(value, item, keeps_spelling=argument not in DATA_ARGS)
                if is_data and argument != "pattern"
                else value
            )
            claim.args = box.check(claim.check).named(claim.args) | {argument: given}
        elif step.tool and name in box.tool(step.tool).arguments:
            step.params[name] = value

    def _waiting(self) -> list[Item]:
        if not (waiting := items(self.record)):
            raise BuckstopError(f"nothing in order {self.record.id} waits for a person")
        return waiting

    def _find(self, name: str, waiting: Sequence[Item]) -> Item:
        found = [each for each in waiting if each.id == name][:1]
        found = found or [each for each in waiting if each.kind == "input" and each.id.endswith(f".{name}")]
        if len(found) != 1:
            raise BuckstopError(f"'{name[:40]}' is not one of {', '.join(each.id for each in waiting[:20])}")
        return found[0]

    def _refusal(self, item: Item) -> BuckstopError:
        return BuckstopError(f"{item.id}: {_INSTEAD[item.kind].format(order=self.record.id, item=item.id)}")

    def _rule(self, place: str, outcome: Literal["pass_with_notes", "fail"], verb: str, note: str) -> None:
        reason = one_line(f"{verb} by {self.name}" + (note and f": {note}"), _NOTE_LENGTH)
        self.record.take(Progress(rulings={place: Ruling(gate="human", outcome=outcome, reason=reason)}))

    def _note(self, action: Literal["answer", "approve", "reject"], item: str, note: str) -> None:
        when, said = datetime.now(UTC), one_line(note, _NOTE_LENGTH)
        self.record.decisions.append(Decision(time=when, by=self.name, action=action, item=item, note=said))
