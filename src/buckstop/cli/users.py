"""What the `users` commands share."""

from __future__ import annotations

import getpass
import sys
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from buckstop.cli.output import finish
from buckstop.errors import BuckstopError

if TYPE_CHECKING:
    from buckstop.store.database import Database
    from buckstop.team.accounts import User

RoleName = Literal["viewer", "engineer", "reviewer", "admin"]
NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="The user's name.")]


def opened_database() -> closing[Database]:
    from buckstop.settings import data_folder
    from buckstop.store.database import Database

    return closing(Database(data_folder()))


def read_password() -> str:
    """Never from an argument, which every process can see and the shell remembers."""
    if not sys.stdin.isatty():
        # As UTF-8 in any locale, since that is how a browser will send it. PowerShell puts a mark first.
        if line := sys.stdin.buffer.readline(8192).decode("utf-8-sig", "replace").rstrip("\r\n"):
            return line
        raise BuckstopError("no password came on standard input; pipe one in, or run this in a terminal")
    password = getpass.getpass("Password: ")
    if password != getpass.getpass("Again: "):
        raise BuckstopError("the two passwords differ")
    return password


def tell(user: User, text: str, as_json: bool) -> NoReturn:
    finish({"status": "pass", **asdict(user)}, as_json, lambda: text)
