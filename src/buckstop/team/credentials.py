"""API tokens and browser sessions, and the limit on failed logins. All of it is in the database."""

from __future__ import annotations

import hashlib
import math
import secrets
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import delete, insert, or_, select

from buckstop.errors import BuckstopError
from buckstop.harness.prose import one_line
from buckstop.store.database import Database
from buckstop.store.tables import credentials, login_attempts, users
from buckstop.team.accounts import User, user_name, user_named, user_with_password
from buckstop.team.errors import NotFound, NotLoggedIn, TooManyAttempts
from buckstop.team.times import in_utc, now, zoned

Kind = Literal["token", "session"]
SESSION_LENGTH = timedelta(days=7)
MOST_DAYS = 3650
LOGIN_WINDOW = timedelta(minutes=5)
# The first is the lowest, so that one machine alone cannot lock a colleague out.
FAILURES_BY_NAME_AND_ADDRESS, FAILURES_BY_NAME, FAILURES_BY_ADDRESS = 5, 20, 50


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    owner: str
    label: str
    created: datetime
    expires: datetime | None

    def to_json(self) -> dict[str, Any]:
        times = {"created": self.created.isoformat(), "expires": self.expires and self.expires.isoformat()}
        return asdict(self) | times


def add_token(database: Database, name: str, label: str = "", days: int | None = None) -> tuple[Token, str]:
    """The token's record and its secret, which cannot be shown again."""
    if days and days > MOST_DAYS:
        raise BuckstopError(f"a token lasts at most {MOST_DAYS} days, or else until it is revoked")
    return _add(database, "token", user_named(database, name), one_line(label, 200), timedelta(days) if days else None)


def listed_tokens(database: Database, owner: str | None = None) -> list[Token]:
    query = select(*(credentials.c[name] for name in Token.__slots__)).filter_by(kind="token")
    if owner is not None:
        query = query.filter_by(owner=owner)
    with database.reading() as connection:
        return [Token(**zoned(row)) for row in connection.execute(query.order_by(credentials.c.created)).mappings()]


def revoke_token(database: Database, given: str, owner: str | None = None) -> str:
    """By its id, or by its secret, which is all that one has of a token that has leaked. Returns the id."""
    change = delete(credentials).filter_by(kind="token", **({} if owner is None else {"owner": owner}))
    change = change.where(or_(credentials.c.id == given, credentials.c.digest == _digest(given)))
    with database.writing() as connection:
        if (revoked := connection.execute(change.returning(credentials.c.id)).scalar()) is None:
            raise NotFound(f"there is no token '{given[:8]}'")
    return str(revoked)


def user_of_token(database: Database, secret: str) -> User | None:
    return _user_of(database, "token", secret)


def user_of_session(database: Database, secret: str) -> User | None:
    return _user_of(database, "session", secret)


def log_in(database: Database, name: str, password: str, address: str) -> tuple[User, str]:
    """The user and the secret of a new session."""
    if (user := try_password(database, name, password, address)) is None:
        raise NotLoggedIn("the name or the password is wrong")
    with database.writing() as connection:
        connection.execute(delete(credentials).where(credentials.c.kind == "session", credentials.c.expires < now()))
    return user, _add(database, "session", user, "", SESSION_LENGTH)[1]


def try_password(database: Database, name: str, password: str, address: str) -> User | None:
    """Under the limit on failed logins."""
    name = user_name(name)[:65]
    _count_attempt(database, name, address)
    if user := user_with_password(database, name, password):
        with database.writing() as connection:
            connection.execute(delete(login_attempts).filter_by(name=name, address=address))
    return user


def log_out(database: Database, secret: str) -> None:
    with database.writing() as connection:
        connection.execute(delete(credentials).filter_by(kind="session", digest=_digest(secret)))


def csrf_token_of(session_secret: str) -> str:
    return _digest(f"csrf {session_secret}")


def _count_attempt(database: Database, name: str, address: str) -> None:
    """An attempt is written down before it is counted or tried, so that many at once gain nothing."""
    time, own, columns = now(), secrets.token_hex(8), login_attempts.c
    with database.writing() as connection:
        connection.execute(delete(login_attempts).where(columns.created < time - LOGIN_WINDOW))
        connection.execute(insert(login_attempts), {"id": own, "name": name, "address": address, "created": time})
    others = select(login_attempts).where(or_(columns.name == name, columns.address == address), columns.id != own)
    with database.reading() as connection:
        rows = connection.execute(others.order_by(columns.created)).all()
    counted = (
        ([row for row in rows if (row.name, row.address) == (name, address)], FAILURES_BY_NAME_AND_ADDRESS),
        ([row for row in rows if row.name == name], FAILURES_BY_NAME),
        ([row for row in rows if row.address == address], FAILURES_BY_ADDRESS),
    )
    if blocking := [in_utc(found[-limit].created) for found, limit in counted if len(found) >= limit]:
        with database.writing() as connection:
            connection.execute(delete(login_attempts).filter_by(id=own))
        raise TooManyAttempts(max(1, math.ceil((max(blocking) + LOGIN_WINDOW - time).total_seconds())))


def _add(database: Database, kind: Kind, user: User, label: str, life: timedelta | None) -> tuple[Token, str]:
    token = Token(secrets.token_hex(4), user.name, label, now(), now() + life if life else None)
    secret = f"bk_{secrets.token_urlsafe(32)}"
    row = {name: getattr(token, name) for name in Token.__slots__}
    with database.writing() as connection:
        connection.execute(insert(credentials), row | {"kind": kind, "digest": _digest(secret)})
    return token, secret


def _user_of(database: Database, kind: Kind, secret: str) -> User | None:
    query = select(users.c.name, users.c.role).join(credentials, credentials.c.owner == users.c.name)
    is_current = or_(credentials.c.expires.is_(None), credentials.c.expires > now())
    query = query.where(credentials.c.digest == _digest(secret), credentials.c.kind == kind, is_current, users.c.active)
    with database.reading() as connection:
        row = connection.execute(query).first()
    return User(*row) if row else None


def _digest(secret: str) -> str:
    """A secret of 256 random bits needs no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
