"""One leg of an order: as far as it can go without a person.

What happens next depends on the record alone, and all else happens inside a checkpoint, so a leg can be replayed.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from buckstop.orders.debate import debate
from buckstop.orders.executor import execute
from buckstop.orders.folder import fingerprint
from buckstop.orders.gathering import gather
from buckstop.orders.order import Claim, Step
from buckstop.orders.panel import Panel
from buckstop.orders.record import Call, Gate, Progress, Record, Ruling
from buckstop.orders.review import EVIDENCE_CHECK, review
from buckstop.orders.rules import Scene
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.verdicts import has_failed, next_gate

Checkpoint = Callable[[str, Callable[[], Progress]], Progress]


@dataclass
class Leg:
    record: Record
    box: Toolbox
    panel: Panel
    progress: Callable[[str], None]
    checkpoint: Checkpoint

    def run(self) -> None:
        if not any(self.record.order.claims()):
            return
        self._do("changes", self._changes)
        self._advance()
        if not has_failed(self.record) and self._do("changes", self._changes).reopened:
            self._advance()
            self._do("changes", self._changes)

    def _do(self, name: str, work: Callable[[], Progress]) -> Progress:
        made = self.checkpoint(name, work)
        self.record.take(made)
        return made

    def _advance(self) -> None:
        record = self.record
        reached: dict[str, Claim] = {}
        is_clear = True
        for step in record.order.steps:
            is_blocked = any(item.startswith(f"{step.step}.") for item in record.missing)
            if is_blocked and step.tool:
                break
            if step.tool and not self._called(step.place, step.tool, step.params, is_clear):
                break
            is_clear = self._ruled(step, is_clear) and not is_blocked
            reached |= step.claims()
        if has_failed(record) or any(call.state != "done" for call in record.calls.values()):
            return
        self._judge(reached, "P1", self._review)
        if not any(rulings[-1].outcome == "revise" for rulings in record.rulings.values()):
            self._judge(reached, "P2", self._debate)

    def _called(self, place: str, tool: str, params: Mapping[str, Any], is_clear: bool) -> bool:
        """Nothing is called while something before it has failed or is undecided."""
        is_due = self.record.call(place).state in ("new", "waiting", "approved")
        if is_due and is_clear and not has_failed(self.record):
            self._do(f"call {place}", partial(self._call, place, tool, params))
        return self.record.call(place).state == "done"

    def _ruled(self, step: Step, is_clear: bool) -> bool:
        """Rules that only read go first, so that no command runs on a deliverable that has failed."""
        record = self.record
        blocked = {item.rpartition(".")[0] for item in record.missing}
        due = {p: claim for p, claim in step.claims().items() if p not in blocked and self._is_due(p, claim, "P0")}
        commands = [place for place, claim in due.items() if claim.check and self.box.check(claim.check).call]
        if reading := {place: claim for place, claim in due.items() if place not in commands}:
            self._do(f"rules {step.step}", partial(self._rules, reading, record.call(step.place)))
        undecided = {place for place, claim in step.claims().items() if next_gate(record, place, claim) == "P0"}
        may_call = is_clear and undecided <= set(commands)
        for place in commands:
            claim, check = due[place], self.box.check(due[place].check)
            assert check.call is not None
            self._called(place, *check.call(check.parsed(claim.args)), may_call)
            if (call := record.call(place)).state in ("done", "failed"):
                self._do(f"rules {place}", partial(self._rules, {place: claim}, call))
            # A step's commands wait for approval together.
            may_call = may_call and (call.state == "waiting" or next_gate(record, place, claim) != "P0")
        return is_clear and all(next_gate(record, place, claim) != "P0" for place, claim in step.claims().items())

    def _is_due(self, place: str, claim: Claim, gate: Gate) -> bool:
        last = self.record.last(place)
        is_settled = last and last.gate == gate and (last.outcome != "unknown" or last.stands)
        return next_gate(self.record, place, claim) == gate and not is_settled

    def _judge(self, claims: dict[str, Claim], gate: Gate, judge: Callable[[str, Claim], Progress]) -> None:
        for place, claim in claims.items():
            if self._is_due(place, claim, gate):
                self._do(f"{gate} {place}", partial(judge, place, claim))

    def _call(self, place: str, tool: str, params: Mapping[str, Any]) -> Progress:
        """What the order's own call changes is no reason to check an earlier step again."""
        unchanged = [label for label, sha256 in self._hashes().items() if sha256 == self.record.seen[label]]
        call = execute(self.record, place, tool, params, self.box)
        self.progress(f"{place} {tool}: {call.state}")
        after = self._hashes()
        # An uncertain call may have made its changes in an earlier process.
        seen = after if call.state == "uncertain" else {label: after[label] for label in unchanged}
        return Progress(calls={place: call}, seen=seen)

    def _rules(self, claims: dict[str, Claim], call: Call) -> Progress:
        made, watched = Progress(), self.record.files()
        for place, claim in claims.items():
            check = self.box.check(claim.check) if claim.check else EVIDENCE_CHECK
            if call.state == "failed":
                ruling = Ruling(gate="P0", outcome="fail", reason=call.cause, check=check.name, version=check.version)
            else:
                args = claim.args if claim.check else {"paths": claim.evidence}
                ruling = check.ruling(args, Scene(self.record.folder, call.result))
            made.rulings[place] = ruling
            made.seen = {each.label: each.sha256 for each in ruling.evidence if each.label not in watched} | made.seen
        return made

    def _review(self, place: str, claim: Claim) -> Progress:
        record = self.record
        self.progress(f"{place} P1: reviewing")
        if record.sent_back > self.box.config.orders.revisions:
            reason = f"the order was sent back {record.sent_back} times, so a person decides"
            return Progress(rulings={place: Ruling(gate="P1", outcome="unknown", reason=reason, stands=True)})
        return Progress(rulings={place: review(claim, record.rulings[place][0], record.folder, self.panel)})

    def _debate(self, place: str, claim: Claim) -> Progress:
        self.progress(f"{place} P2: looking up {claim.entity}")
        return Progress(rulings={place: debate(claim, *gather(claim, self.record.id, self.box), self.panel)})

    def _changes(self) -> Progress:
        """An order may wait for days. What was ruled on a file that has changed since is ruled again."""
        record = self.record
        changed = {label for label, sha256 in self._hashes().items() if sha256 != record.seen[label]}
        read = {place: {each.label for each in rulings[0].evidence} for place, rulings in record.rulings.items()}
        made = Progress(reopened=[place for place, labels in read.items() if labels & changed])
        # A command may write, so it does not run again unasked.
        for place in record.calls.keys() & made.reopened:
            reason = f"{min(read[place] & changed)} has changed since the command ran; `order run --new` runs it again"
            made.rulings[place] = Ruling(gate="P0", outcome="unknown", reason=reason, stands=True)
        return made

    def _hashes(self) -> dict[str, str]:
        files = self.record.files()
        return {label: fingerprint(self.record.folder, each.name, each.glob) for label, each in files.items()}
