"""The weather and reminder example, set up for one case, and its store read past its tools."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from buckstop.evals.cases import NOW, Reminder
from buckstop.harness import Pack


class Weather:
    def __init__(self, folder: Path, url: str, reminders: Sequence[Reminder]) -> None:
        self.pack: Pack = _example().weather_pack(folder, url)
        self._path = folder / "reminders.sqlite3"
        rows = [(each.user, each.text, each.due.replace(tzinfo=NOW.tzinfo).isoformat()) for each in reminders]
        with closing(sqlite3.connect(self._path)) as connection, connection:
            connection.executemany("INSERT INTO reminders VALUES (NULL, ?, ?, ?, 'active')", rows)

    def stored(self) -> dict[int, Reminder]:
        with closing(sqlite3.connect(self._path)) as connection:
            rows = connection.execute("SELECT number, user, text, due FROM reminders WHERE state = 'active'").fetchall()
        return {
            number: Reminder(user=user, text=text, due=datetime.fromisoformat(due).replace(tzinfo=None))
            for number, user, text, due in rows
        }


@contextmanager
def opened_weather(reminders: Sequence[Reminder]) -> Iterator[Weather]:
    with TemporaryDirectory() as folder, _example().weather_service() as url:
        yield Weather(Path(folder), url, reminders)


@cache
def _example() -> ModuleType:
    """A wheel carries the example beside this file, and a checkout has it under examples/."""
    here = Path(__file__).parent
    paths = (folder / "weather_reminder" / "assistant.py" for folder in (here, here.parents[2] / "examples"))
    spec = spec_from_file_location("weather_reminder", next(path for path in paths if path.exists()))
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
