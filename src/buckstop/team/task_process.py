"""The child process in which a worker does its tasks.

A task that crashes leaves the worker standing. And DBOS is one to a process, while each order needs its own.
"""

from __future__ import annotations

import multiprocessing
import signal
import sys
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from buckstop.errors import BuckstopError
from buckstop.processes import end_with_parent


class TaskProcess:
    """Started by the first task and kept for the next, which then pay for no imports."""

    def __init__(self, policy_file: Path | None) -> None:
        self._policy_file = policy_file
        self._child: tuple[BaseProcess, Connection] | None = None

    def do(self, task_id: str) -> bool:
        """False if the process ended first."""
        _, pipe = self._child = self._child or self._start()
        try:
            pipe.send(task_id)
            pipe.recv()
        except (EOFError, OSError):
            self.close()
            return False
        return True

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child[0].kill()
            child[0].join()

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs, self._policy_file))
            process.start()
        return process, ours


def _serve(pipe: Connection, policy_file: Path | None) -> None:
    # Ctrl+C reaches the whole group, and the worker decides how long the task in hand may take.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    from buckstop.design.workbench import Workbench
    from buckstop.team.task_jobs import do_task

    try:
        while True:
            task_id = pipe.recv()
            # Opened for each task, since other processes change the catalogue.
            with Workbench(policy_file) as bench:
                do_task(bench, task_id)
            pipe.send(None)
    except BuckstopError as error:
        sys.exit(f"error: {error}")
    except (EOFError, ConnectionError):
        return
