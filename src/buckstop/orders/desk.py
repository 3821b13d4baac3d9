"""Where orders are opened, run, and taken up again."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.orders.admission import least_risk, questions
from buckstop.orders.config import config_of
from buckstop.orders.durable import holding, run_leg
from buckstop.orders.human import Person
from buckstop.orders.leg import Checkpoint, Leg
from buckstop.orders.order import read_order
from buckstop.orders.panel import Panel
from buckstop.orders.record import PASSING, Decision, Record
from buckstop.orders.rules import OrderPack
from buckstop.orders.saving import load_record, new_rulings, save_record
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.verdicts import WHOLE_ORDER, items, verdict_of
from buckstop.settings import load_settings
from buckstop.store.database import Database
from buckstop.store.orders import listed_orders


class Desk:
    def __init__(
        self, database: Database, packs: Sequence[OrderPack], user: str, progress: Callable[[str], None]
    ) -> None:
        self.database, self.settings, self.progress = database, load_settings(), progress
        self._packs, self._user, self._config = packs, one_line(user, 80), config_of(self.settings)

    def toolbox(self, folder: Path) -> closing[Toolbox]:
        return closing(Toolbox(folder, self._config, self._packs, self.database))

    def run(self, file: Path, *, approve_calls: bool = False, afresh: bool = False, new_id: str = "") -> Record:
        """The same order, if it is unfinished, goes on where it stopped, so that a second `run` repeats no write."""
        order, path = read_order(file), file.absolute().parent.resolve() / file.name
        digest = hashlib.sha256(order.model_dump_json().encode()).hexdigest()
        earlier = self.latest(path)
        if earlier and earlier.digest == digest and not afresh and _is_unfinished(earlier):
            self.progress(f"going on with order {earlier.id}; --new would start afresh")
            return self.resume(earlier.id, approve_calls=approve_calls)
        with self.toolbox(path.parent) as box:
            try:
                missing, (risk, cause) = questions(order, box), least_risk(order, box)
            except BuckstopError as error:
                raise BuckstopError(f"{file.name}, {error}") from error
            new_id = new_id or secrets.token_hex(4)
            identity = {"id": new_id, "created": datetime.now(UTC), "file": str(path), "digest": digest}
            record = Record.model_validate(identity | {"order": order, "risk": risk, "risk_cause": cause})
            record.missing = missing
            if earlier and not earlier.is_rejected and verdict_of(earlier) not in PASSING:
                record.sent_back = earlier.sent_back
            before = record.model_copy(deep=True)
            self._approve_calls(record, approve_calls)
            with holding(self.database, record.id):
                self.progress(f"order {record.id}")
                return self._go_on(record, before, box)

    def latest(self, file: Path) -> Record | None:
        listed = listed_orders(self.database, 1, file=str(file))
        return load_record(self.database, listed[0].id) if listed else None

    def resume(self, order_id: str, *, approve_calls: bool = False) -> Record:
        """After a kill, a fix or an outage. Rules that failed are applied again, and calls that failed made again."""
        with self._opened(order_id) as (record, before, box):
            if record.is_running:
                record = self._finish(record, box)
                before = record.model_copy(deep=True)
                if not (approve_calls and any(each.kind == "approval" for each in items(record))):
                    return record
            if not items(record):
                return record
            _clear_failures(record)
            self._approve_calls(record, approve_calls)
            return self._go_on(record, before, box)

    def answer(self, order_id: str, answers: Sequence[str]) -> Record:
        with self._opened(order_id) as (record, before, box):
            Person(self._user, record).answer(answers, box)
            record.missing = questions(record.order, box)
            return self._go_on(record, before, box)

    def approve(self, order_id: str, named: Sequence[str], note: str) -> Record:
        with self._opened(order_id) as (record, before, box):
            Person(self._user, record).approve(named, note)
            return self._go_on(record, before, box)

    def reject(self, order_id: str, named: Sequence[str], note: str) -> Record:
        with self._opened(order_id) as (record, before, _):
            if record.is_rejected:
                raise BuckstopError(f"order {record.id} was rejected already")
            Person(self._user, record).reject(named, note)
            record.is_running = False
            save_record(self.database, record, before)
            return record

    @contextmanager
    def _opened(self, order_id: str) -> Iterator[tuple[Record, Record, Toolbox]]:
        found = load_record(self.database, order_id)
        with holding(self.database, found.id), self.toolbox(found.folder) as box:
            record = load_record(self.database, found.id)
            yield record, record.model_copy(deep=True), box

    def _approve_calls(self, record: Record, is_asked: bool) -> None:
        if is_asked and not record.calls_approved:
            record.calls_approved = True
            given = {"time": datetime.now(UTC), "by": self._user, "action": "approve", "item": WHOLE_ORDER}
            record.decisions.append(Decision.model_validate(given | {"note": "every call, in advance"}))

    def _go_on(self, record: Record, before: Record, box: Toolbox) -> Record:
        record.leg, record.is_running, record.fault = record.leg + 1, True, ""
        save_record(self.database, record, before)
        return self._finish(record, box)

    def _finish(self, started: Record, box: Toolbox) -> Record:
        def work(record: Record, checkpoint: Checkpoint) -> None:
            with closing(Panel(self.settings, record.order.planner)) as panel:
                Leg(record, box, panel, self.progress, checkpoint).run()

        def save(record: Record) -> None:
            record.is_running = False
            record.sent_back += any(ruling.outcome == "revise" for _, ruling in new_rulings(record, started))
            save_record(self.database, record, started)

        return run_leg(self.database, started, work, save)


def _is_unfinished(record: Record) -> bool:
    is_uncertain = any(each.kind == "uncertain" for each in items(record))
    return is_uncertain or verdict_of(record) in ("escalate_human", "blocked_pending_input")


def _clear_failures(record: Record) -> None:
    failed = [place for place, (first, *_) in record.rulings.items() if (first.gate, first.outcome) == ("P0", "fail")]
    for place in failed:
        del record.rulings[place]
    for place, call in record.calls.items():
        if call.state == "failed" or place in failed:
            record.calls[place] = call.again()
