"""Copies tables from one database to another, of either kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from sqlalchemy import Connection, LargeBinary, Row, Select, Table, delete, func, insert, select

from buckstop import store
from buckstop.store import full_text
from buckstop.store.database import is_postgres
from buckstop.store.documents import passages
from buckstop.store.full_text import INDEX, Terms
from buckstop.store.tables import metadata
from buckstop.store.vector_column import VECTOR

_ROWS_AT_ONCE = 200


def all_tables() -> list[Table]:
    """Each comes after those that it refers to."""
    for module in iter_modules(store.__path__):
        import_module(f"{store.__name__}.{module.name}")
    return metadata.sorted_tables


def tables_in_use(connection: Connection) -> list[str]:
    return [each.name for each in all_tables() if connection.scalar(select(each.select().exists()))]


def replace_tables(
    target: Connection, source: Connection, tables: Sequence[Table], progress: Callable[[str], None]
) -> dict[str, int]:
    """Gives the rows of each table."""
    for table in reversed(tables):
        target.execute(delete(table))
    counts = {table.name: _copy(target, source, table, progress) for table in tables}
    if passages in tables:
        target.execute(delete(INDEX))
        for rows in _batches(source, select(INDEX), _ROWS_AT_ONCE):
            full_text.add(target, [row.rowid for row in rows], [Terms(row.heading, row.body) for row in rows])
    if is_postgres(target):
        # Last, since a sequence does not roll back.
        for table in tables:
            if (number := table.autoincrement_column) is not None:
                following = select(func.coalesce(func.max(number), 0) + 1).scalar_subquery()
                sequence = func.pg_get_serial_sequence(table.name, number.name)
                target.execute(select(func.setval(sequence, following, False)))
    return counts


def _copy(target: Connection, source: Connection, table: Table, progress: Callable[[str], None]) -> int:
    holds_files = any(isinstance(each.type, LargeBinary) and each.type is not VECTOR for each in table.c)
    count = 0
    for rows in _batches(source, select(table).order_by(*table.primary_key), 1 if holds_files else _ROWS_AT_ONCE):
        if not count:
            progress(f"copying {table.name}")
        target.execute(insert(table), [dict(row._mapping) for row in rows])
        count += len(rows)
    return count


def _batches(source: Connection, query: Select[Any], size: int) -> Iterator[Sequence[Row[Any]]]:
    with source.execute(query.execution_options(yield_per=size)) as result:
        yield from result.partitions()
