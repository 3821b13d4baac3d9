"""Starts DBOS, which keeps its tables beside Buckstop's: in the schema `dbos`, or in a second SQLite file."""

from __future__ import annotations

import logging

from dbos import DBOS

from buckstop.store.database import Database

# Without a handler, DBOS adds one that prints tracebacks. Its faults are raised as well.
logging.getLogger("dbos").addHandler(logging.NullHandler())
_CONNECTIONS = 4


def launch(database: Database, application: str, executor: str, version: str, poll_seconds: float = 1) -> None:
    """A process runs only the workflows of its own application and version. `DBOS.destroy` ends it."""
    DBOS(
        config={
            "name": application,
            "system_database_url": database.workflows_url,
            "sys_db_pool_size": _CONNECTIONS,
            "executor_id": executor,
            "application_version": version,
            "log_level": "ERROR",
            "notification_listener_polling_interval_sec": poll_seconds,
            "use_listen_notify": False,
        }
    )
    # The first launch makes DBOS's tables.
    with database.claim("launch", wait=True):
        DBOS.launch()
