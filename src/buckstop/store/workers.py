"""Which workers are alive, on any host."""

from __future__ import annotations

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete, insert, select

from buckstop.store.database import Database
from buckstop.store.tables import workers


@contextmanager
def enlisted(database: Database) -> Iterator[str]:
    """Gives a new worker's id, which counts as alive until the block or the process ends."""
    worker = f"worker-{secrets.token_hex(4)}"
    with database.claim(worker):
        gone = [each for each in _listed(database) if not is_alive(database, each)]
        with database.writing() as connection:
            connection.execute(delete(workers).where(workers.c.id.in_(gone)))
            connection.execute(insert(workers), {"id": worker, "host": socket.gethostname()})
        yield worker


def is_alive(database: Database, worker: str) -> bool:
    with database.claim(worker) as was_free:
        return not was_free


def hosts_of_live_workers(database: Database) -> list[str]:
    """One entry for each worker."""
    return sorted(host for worker, host in _listed(database).items() if is_alive(database, worker))


def _listed(database: Database) -> dict[str, str]:
    with database.reading() as connection:
        return {row.id: row.host for row in connection.execute(select(workers))}
