"""Users, their roles and their passwords."""

from __future__ import annotations

import re
import threading
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, delete, insert, select, update

from buckstop.errors import BuckstopError
from buckstop.store.database import Database
from buckstop.store.tables import credentials, users
from buckstop.team.errors import NotFound
from buckstop.team.times import now

Role = Literal["viewer", "engineer", "reviewer", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 1024
HASHER = PasswordHasher()
# Each hash takes 64 MB.
_HASHING = threading.Semaphore(4)


@dataclass(frozen=True, slots=True)
class User:
    name: str
    role: Role

    def has(self, role: Role) -> bool:
        """Each role includes those before it."""
        return ROLES.index(self.role) >= ROLES.index(role)


# Whoever uses the command line, or a server that has no users.
LOCAL = User("local", "admin")


def user_name(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().casefold()


def has_users(database: Database) -> bool:
    """Removed users count: removing the last one must not open a team's server to all."""
    with database.reading() as connection:
        return connection.execute(select(users.c.name).limit(1)).first() is not None


def listed_users(database: Database) -> list[User]:
    query = select(users.c.name, users.c.role).where(users.c.active).order_by(users.c.name)
    with database.reading() as connection:
        return [User(*row) for row in connection.execute(query)]


def user_named(database: Database, name: str) -> User:
    with database.reading() as connection:
        return _active(connection, name)


def add_user(database: Database, name: str, role: Role, password: str | None) -> User:
    """With no password, the user can only use tokens."""
    name = user_name(name)
    if not re.fullmatch(r"\w[\w.@-]{0,63}", name):
        raise BuckstopError("a user's name is 1 to 64 letters, digits and . _ - @, and starts with a letter or digit")
    if name == LOCAL.name:
        raise BuckstopError(f"the name '{name}' is kept for the command line")
    hashed = "" if password is None else _hashed(password)
    with database.writing() as connection:
        if (active := connection.execute(select(users.c.active).filter_by(name=name)).scalar()) is not None:
            advice = "exists already" if active else "was removed; `buckstop users restore` brings the account back"
            raise BuckstopError(f"the user {name} {advice}")
        row = {"name": name, "role": role, "password": hashed, "created": now(), "active": True}
        connection.execute(insert(users), row)
    return User(name, role)


def set_role(database: Database, name: str, role: Role) -> User:
    with database.writing() as connection:
        user = _active(connection, name)
        connection.execute(update(users).filter_by(name=user.name).values(role=role))
    return User(user.name, role)


def set_password(database: Database, name: str, password: str) -> User:
    """Ends the user's sessions. Tokens stay."""
    hashed = _hashed(password)
    with database.writing() as connection:
        user = _active(connection, name)
        connection.execute(update(users).filter_by(name=user.name).values(password=hashed))
        connection.execute(delete(credentials).filter_by(owner=user.name, kind="session"))
    return user


def remove_user(database: Database, name: str) -> User:
    """Ends the user's sessions and tokens. Their work and sign-offs stay."""
    with database.writing() as connection:
        user = _active(connection, name)
        connection.execute(update(users).filter_by(name=user.name).values(active=False))
        connection.execute(delete(credentials).filter_by(owner=user.name))
    return user


def restore_user(database: Database, name: str) -> User:
    with database.writing() as connection:
        connection.execute(update(users).filter_by(name=user_name(name)).values(active=True))
        return _active(connection, name)


def user_with_password(database: Database, name: str, password: str) -> User | None:
    """Takes as long for a name that is unknown."""
    query = select(users).where(users.c.name == user_name(name), users.c.active, users.c.password != "")
    with database.reading() as connection:
        row = connection.execute(query).first()
    try:
        with _HASHING:
            HASHER.verify(row.password if row else _decoy(), _as_bytes(password))
    except VerificationError:
        return None
    return User(row.name, row.role) if row else None


def _active(connection: Connection, name: str) -> User:
    query = select(users.c.name, users.c.role).where(users.c.name == user_name(name), users.c.active)
    if (row := connection.execute(query).first()) is None:
        raise NotFound(f"there is no user '{name[:64]}'")
    return User(*row)


def _hashed(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BuckstopError(f"a password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters")
    with _HASHING:
        return HASHER.hash(_as_bytes(password))


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in how they send the same accented or full-width letter."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _decoy() -> str:
    return HASHER.hash("no such user")
