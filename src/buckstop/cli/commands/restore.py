"""`buckstop restore`."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish, progress


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `buckstop backup`, on SQLite or PostgreSQL.")],
    replace: Annotated[bool, typer.Option("--replace", help="Discard all that the database holds now.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Load a backup into this machine's database, or into the one that BUCKSTOP_DATABASE_URL names."""
    from buckstop.settings import data_folder
    from buckstop.store.database import Database
    from buckstop.team.backup import restore_backup

    with closing(Database(data_folder())) as database:
        copied = restore_backup(database, file, progress, replace=replace)
    finish(copied.to_json(), as_json, lambda: f"Restored {copied}, from {file} to {copied.database}")
