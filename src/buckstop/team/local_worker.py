"""The worker that `serve` brings along on one person's machine."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Event, Thread
from typing import get_args

from buckstop.errors import BuckstopError
from buckstop.processes import end_with_parent
from buckstop.store.database import Database, DatabaseError
from buckstop.store.tasks import Kind, open_tasks

_POLL_SECONDS = 0.2


@contextmanager
def local_worker(database: Database, policy_file: Path | None = None) -> Iterator[None]:
    """Starts one when a task waits, and again if it dies. A team's database has `buckstop worker` instead."""
    if database.is_shared:
        yield
        return
    stop = Event()
    keeper = Thread(target=_keep_one, args=(database, policy_file, stop), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join()


def _keep_one(database: Database, policy_file: Path | None, stop: Event) -> None:
    process: BaseProcess | None = None
    while not stop.wait(_POLL_SECONDS):
        with suppress(DatabaseError):
            if not (process and process.is_alive()) and open_tasks(database, get_args(Kind), 1):
                process = multiprocessing.get_context("spawn").Process(target=_work, args=(policy_file,))
                process.start()
    if process:
        process.kill()
        process.join()


def _work(policy_file: Path | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    from buckstop.settings import data_folder
    from buckstop.team.worker import Worker

    try:
        with closing(Database(data_folder())) as database:
            Worker(database, policy_file, lambda message: None).run(Event())
    except BuckstopError as error:
        sys.exit(f"error: {error}")
