"""Runs a leg as a DBOS workflow. After a kill, its finished steps are read back instead of being run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

from dbos import DBOS, SetWorkflowID, WorkflowHandle, WorkflowSerializationFormat

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.orders.leg import Checkpoint
from buckstop.orders.record import Progress, Record
from buckstop.store.database import Database
from buckstop.store.workflows import launch

Work = Callable[[Record, Checkpoint], None]
_POLL_SECONDS = 0.02
# DBOS is one to a process, and recovers a workflow in a thread of its own, which finds its work here.
_ONE_AT_A_TIME = Lock()
_work: dict[str, Work] = {}


@contextmanager
def holding(database: Database, order_id: str) -> Iterator[None]:
    """A claim ends with its process, which tells a killed run from one still going."""
    with database.claim(order_id) as is_held:
        if not is_held:
            raise BuckstopError(f"order {order_id} is running in another process")
        yield


def run_leg(database: Database, record: Record, work: Work, save: Callable[[Record], None]) -> Record:
    """Starts the record's leg, or takes it up where it was cut short."""
    workflow = f"{record.id}-{record.leg}"
    with _ONE_AT_A_TIME:
        _work[record.id] = work
        try:
            # With the order as executor and version, a process neither recovers nor dequeues another order's workflow.
            launch(database, "buckstop", record.id, record.id, _POLL_SECONDS)
            finished = Record.model_validate_json(_result(workflow, record))
            save(finished)
            DBOS.delete_workflow(workflow)
        finally:
            DBOS.destroy()
            del _work[record.id]
    return finished


def _result(workflow: str, record: Record) -> str:
    if DBOS.get_workflow_status(workflow) is None:
        with SetWorkflowID(workflow):
            return _leg(record.model_dump_json())
    # Launching would recover it too, but only at the queue's next poll.
    DBOS.recover_workflows([record.id])
    handle: WorkflowHandle[str] = DBOS.retrieve_workflow(workflow)
    if queue := handle.get_status().queue_name:
        DBOS.wake_queue(queue)
    return handle.get_result(polling_interval_sec=_POLL_SECONDS)


@DBOS.workflow(name="order_leg", serialization_type=WorkflowSerializationFormat.PORTABLE)
def _leg(written: str) -> str:
    record = Record.model_validate_json(written)
    try:
        _work[record.id](record, _checkpoint)
    except Exception as error:
        # DBOS would keep the error as the leg's result for good. This way the next leg goes on from here.
        record.fault = one_line(f"The run stopped: {str(error) or type(error).__name__}", 400)
    return record.model_dump_json()


def _checkpoint(name: str, work: Callable[[], Progress]) -> Progress:
    return Progress.model_validate_json(DBOS.run_step({"name": name}, lambda: work().model_dump_json()))
