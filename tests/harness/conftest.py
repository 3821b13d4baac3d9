import sqlite3
from contextlib import ExitStack, closing
from datetime import datetime, timedelta, timezone

import pytest
from assistant import weather_pack, weather_service

from buckstop.harness import Agent
from buckstop.store.database import Database

# A Friday evening.
NOW = datetime(2026, 12, 25, 20, 0, tzinfo=timezone(timedelta(hours=8)))


@pytest.fixture(scope="session")
def weather_url():
    with weather_service() as url:
        yield url


class Desk:
    """An agent with a scripted model, a clock that a test can move, and one conversation."""

    def __init__(self, scripted, database, pack, folder):
        self.scripted, self.database, self.folder, self.now = scripted, database, folder, NOW
        self.agent = Agent(pack, scripted.client(), store=database, clock=lambda: self.now)

    def ask(self, message, *steps, user="ann"):
        self.scripted.play(*steps or ["The model should not be called."])
        return self.agent.ask(message, conversation=user, user=user)

    def reminders(self):
        with closing(sqlite3.connect(self.folder / "reminders.sqlite3")) as connection:
            return connection.execute("SELECT user, text, due, state FROM reminders").fetchall()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    with closing(Database(tmp_path_factory.mktemp("empty"))) as database:
        return database.path


@pytest.fixture
def desk_for(scripted, tmp_path, empty_database):
    (tmp_path / empty_database.name).write_bytes(empty_database.read_bytes())
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(tmp_path)))
        yield lambda pack: Desk(scripted, database, pack, tmp_path)


@pytest.fixture
def desk(desk_for, tmp_path, weather_url):
    return desk_for(weather_pack(tmp_path, weather_url))
