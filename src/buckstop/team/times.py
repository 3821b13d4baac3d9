"""Times are written in UTC, and SQLite gives them back with no zone."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any


def now() -> datetime:
    return datetime.now(UTC)


def in_utc(time: datetime) -> datetime:
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def zoned(row: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key): in_utc(value) if isinstance(value, datetime) else value for key, value in row.items()}
