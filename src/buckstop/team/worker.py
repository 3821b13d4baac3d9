"""Takes tasks from two DBOS queues, one at a time from each, so that no upload waits behind an order.

The table `tasks` is the truth. A server only adds a row, in one transaction with its files. Every worker puts the open
rows on the queues, under their own ids, so each is there once, and DBOS gives it to one worker.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from threading import Event

from dbos import DBOS, SetWorkflowID, WorkflowSerializationFormat
from sqlalchemy.exc import DBAPIError

from buckstop.store.database import Database, DatabaseError
from buckstop.store.tasks import Kind, load_task, open_tasks
from buckstop.store.workers import enlisted, is_alive
from buckstop.store.workflows import launch
from buckstop.team.task_process import TaskProcess

_QUEUES: dict[str, tuple[Kind, ...]] = {"ingestion": ("datasheets", "parts"), "orders": ("order",)}
# The version never changes: a workflow holds only a task's id, so a newer Buckstop can finish an older one's.
_APPLICATION, _VERSION = "buckstop-worker", "1"
_POLL_SECONDS, _ROLL_CALL_SECONDS, _RETRY_SECONDS, _STOPPING_SECONDS = 0.25, 3, 1, 30
_MOST_ENQUEUED = 100
# DBOS calls a workflow by its name, in a thread of its own, which finds this process's worker here.
_current: list[Worker] = []


class Worker:
    def __init__(self, database: Database, policy_file: Path | None, say: Callable[[str], None]) -> None:
        self._database, self._say = database, say
        self._processes = {queue: TaskProcess(policy_file) for queue in _QUEUES}
        self.finished = 0

    def run(self, stop: Event) -> None:
        """After `stop`, the tasks in hand get some time to end. Those that do not are another worker's."""
        _current[:] = [self]
        with enlisted(self._database) as name:
            try:
                launch(self._database, _APPLICATION, name, _VERSION)
                for queue in _QUEUES:
                    DBOS.register_queue(queue, worker_concurrency=1, polling_interval_sec=_POLL_SECONDS)
                self._say(f"{name} takes tasks from {self._database.name} (Ctrl+C stops it)")
                self._tend_queues(name, stop)
            except DBAPIError as error:
                cause = str(error.orig).partition("\n")[0]
                raise DatabaseError(f"cannot use the queues in {self._database.name}: {cause}") from error
            finally:
                DBOS.destroy(workflow_completion_timeout_sec=_STOPPING_SECONDS if stop.is_set() else 0)
                for process in self._processes.values():
                    process.close()

    def do(self, queue: str, task_id: str) -> None:
        if not self._processes[queue].do(task_id):
            self._say(f"task {task_id} was cut short, and goes back on the queue")
            time.sleep(_RETRY_SECONDS)
        elif task := load_task(self._database, task_id):
            self.finished += 1
            self._say(f"task {task.id} ({task.kind}, for {task.owner}): {task.to_json()['status']}")

    def _tend_queues(self, name: str, stop: Event) -> None:
        next_roll_call = 0.0
        while not stop.is_set():
            if time.monotonic() >= next_roll_call:
                self._call_the_roll(name)
                next_roll_call = time.monotonic() + _ROLL_CALL_SECONDS
            for queue, kinds in _QUEUES.items():
                _enqueue(queue, open_tasks(self._database, kinds, _MOST_ENQUEUED))
            time.sleep(_POLL_SECONDS)

    def _call_the_roll(self, name: str) -> None:
        """Takes back what dead workers held. Clears ended workflows, so that a task left open is enqueued anew."""
        if not is_alive(self._database, name):
            raise DatabaseError(f"the connection to {self._database.name} was lost; start the worker again")
        states = ["PENDING", "SUCCESS", "ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
        listed = DBOS.list_workflows(name="task", status=states, load_input=False, load_output=False)
        holders = {each.executor_id for each in listed if each.status == "PENDING" and each.executor_id}
        DBOS.recover_workflows([each for each in holders - {name} if not is_alive(self._database, each)])
        DBOS.delete_workflows([each.workflow_id for each in listed if each.status != "PENDING"])


def _enqueue(queue: str, task_ids: list[str]) -> None:
    if not task_ids:
        return
    listed = DBOS.list_workflows(workflow_ids=task_ids, load_input=False, load_output=False)
    known = {each.workflow_id for each in listed}
    for task_id in (each for each in task_ids if each not in known):
        with SetWorkflowID(task_id):
            DBOS.enqueue_workflow(queue, _task, queue, task_id)
        DBOS.wake_queue(queue)


@DBOS.workflow(name="task", serialization_type=WorkflowSerializationFormat.PORTABLE)
def _task(queue: str, task_id: str) -> None:
    _current[0].do(queue, task_id)
