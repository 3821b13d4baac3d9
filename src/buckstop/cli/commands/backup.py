"""`buckstop backup`."""

from __future__ import annotations

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish, progress


def command(
    path: Annotated[
        Path, typer.Argument(metavar="[PATH]", help="A new .zip file, or a folder for one named by the time.")
    ] = Path(),
    as_json: JsonOption = False,
) -> None:
    """Save the whole database, with documents, skills and policy, in one file. Servers may go on running."""
    from buckstop.settings import data_folder
    from buckstop.store.database import Database
    from buckstop.team.backup import write_backup

    file = path / f"buckstop-{datetime.now():%Y%m%d-%H%M%S}.zip" if path.is_dir() or not path.suffix else path
    with closing(Database(data_folder())) as database:
        copied = write_backup(database, file, progress)
    finish(copied.to_json(), as_json, lambda: f"Saved {copied}, from {copied.database} to {file}")
