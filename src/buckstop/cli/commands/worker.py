"""`buckstop worker`."""

from __future__ import annotations

import signal
from threading import Event

from buckstop.cli.arguments import PolicyOption
from buckstop.cli.output import JsonOption, finish, progress


def command(policy: PolicyOption = None, as_json: JsonOption = False) -> None:
    """Do the uploads and orders that a team's servers queue, until stopped. Any number may run."""
    from buckstop.design.workbench import Workbench
    from buckstop.orders.config import config_of
    from buckstop.settings import load_settings
    from buckstop.team.worker import Worker

    # A fault in the settings stops the worker here, rather than failing each task that it takes.
    config_of(load_settings())
    stop = Event()
    with Workbench(policy, progress) as bench:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        worker = Worker(bench.database, policy, progress)
        worker.run(stop)
    finish({"status": "pass", "finished": worker.finished}, as_json, lambda: f"Stopped after {worker.finished} tasks.")
