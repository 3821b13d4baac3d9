"""A plugin's parts go in as any imported table does: listed, whatever the file says of itself."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import delete, insert, select

from buckstop.errors import BuckstopError
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.starter import install_starter
from buckstop.plugins.installed import Installed
from buckstop.store.database import Database
from buckstop.store.tables import marks


def with_parts(entry: Installed, database: Database, progress: Callable[[str], None]) -> Installed:
    """Imports the files unless these very ones were imported before, so that a team's later changes stay."""
    if not (paths := [Path(each) for each in entry.plugin.parts]):
        return entry
    mark, digest = f"plugin {entry.name}", hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
    with database.reading() as connection:
        if connection.execute(select(marks.c.value).where(marks.c.name == mark)).scalar() == digest:
            return entry
    from buckstop.parts.imports import Defaults, import_files

    install_starter(database, progress)
    try:
        outcome = import_files(Catalogue(database), paths, Defaults(), who=f"{mark} {entry.version}")
    except BuckstopError as error:
        return entry.refused(str(error))
    skipped = [f"{each.file}, row {each.row}: {each.reason}" for each in outcome.skipped]
    if not outcome.imported:
        return entry.refused(f"none of its parts could be read ({skipped[0]})")
    with database.writing() as connection:
        connection.execute(delete(marks).where(marks.c.name == mark))
        connection.execute(insert(marks), {"name": mark, "value": digest})
    left = f"; {len(skipped)} skipped, the first being {skipped[0]}" if skipped else ""
    progress(f"The plugin {entry.name} lists parts: {outcome.imported} rows imported{left}")
    return entry
