"""A backup is a zip file: an SQLite database, whichever kind it came from, and the team's files in the data folder.

So the migrations bring an old backup up to date, and a newer one is refused as a newer database is.
"""

from __future__ import annotations

import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from buckstop.errors import BuckstopError
from buckstop.store.copying import all_tables, replace_tables, tables_in_use
from buckstop.store.database import FILE_NAME, Database
from buckstop.store.workers import hosts_of_live_workers

# Not buckstop.toml, which holds keys and names this machine's database.
_KEPT = ("policy.yaml", "skills", "orders")
_STARTER = ("marks", "parts", "part_layers", "part_names")
_LIBRARY = (*_STARTER, "part_history", "documents", "document_files", "document_names", "passages", "passage_vectors")
# A database with rows only in these has nothing to lose. A change to the catalogue leaves one in `part_history`.
_EXPENDABLE = (*_STARTER, "workers", "login_attempts")
Say = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Copied:
    file: Path
    database: str
    rows: dict[str, int]
    files: list[str]

    def to_json(self) -> dict[str, Any]:
        about = {"file": str(self.file), "database": self.database}
        return {"status": "pass", **about, "rows": self.rows, "files": self.files}

    def __str__(self) -> str:
        return f"{sum(self.rows.values()):,} rows in {len(self.rows)} tables, and {len(self.files)} files"


def write_backup(database: Database, file: Path, progress: Say, *, only_library: bool = False) -> Copied:
    """Of one moment, while others go on working. The file appears whole or not at all."""
    if file.exists():
        raise BuckstopError(f"{file} exists already; give another name")
    file.parent.mkdir(parents=True, exist_ok=True)
    tables = [each for each in all_tables() if each.name in _LIBRARY or not only_library]
    files = [] if only_library else _kept_files(database.folder)
    with _scratch(file.parent) as folder:
        with closing(Database(folder, "")) as copy, copy.writing() as target, database.snapshot() as source:
            rows = replace_tables(target, source, tables, progress)
        packed = folder / "backup.zip"
        # It holds password hashes and unreleased designs.
        packed.touch(0o600)
        with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.write(copy.path, FILE_NAME)
            for name in files:
                archive.write(database.folder / name, name)
        packed.replace(file)
    return Copied(file, database.name, rows, files)


def restore_backup(database: Database, file: Path, progress: Say, *, replace: bool = False) -> Copied:
    """One transaction: if it fails, the database is as it was."""
    if hosts := hosts_of_live_workers(database):
        raise BuckstopError(f"a worker on {hosts[0]} is using {database.name}; stop the servers and workers first")
    database.folder.mkdir(parents=True, exist_ok=True)
    with _scratch(database.folder) as folder, closing(_unpacked(file, folder)) as saved:
        files = _kept_files(folder)
        with database.writing() as target, saved.snapshot() as source:
            held = [name for name in tables_in_use(target) if name not in _EXPENDABLE]
            held += [name for name in files if _differs(database.folder / name, folder / name)]
            if held and not replace:
                advice = "a restore does not merge: back that up, then give --replace"
                raise BuckstopError(f"{database.name} holds work of its own ({', '.join(held[:6])}); {advice}")
            rows = replace_tables(target, source, all_tables(), progress)
        for name in files:
            (database.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(folder / name, database.folder / name)
    return Copied(file, database.name, rows, files)


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    """Not in the system's own folder for this, which may be small or in memory."""
    with TemporaryDirectory(prefix=".buckstop-", dir=parent) as name:
        yield Path(name)


def _kept_files(folder: Path) -> list[str]:
    """Without links, which may lead out of the folder."""
    found = (path for name in _KEPT for path in (folder / name, *(folder / name).rglob("*")))
    return sorted(path.relative_to(folder).as_posix() for path in found if path.is_file() and not path.is_symlink())


def _differs(present: Path, saved: Path) -> bool:
    return present.exists() and present.read_bytes() != saved.read_bytes()


def _unpacked(file: Path, folder: Path) -> Database:
    try:
        with ZipFile(file) as archive:
            if FILE_NAME not in archive.namelist() or not archive.getinfo(FILE_NAME).file_size:
                raise BuckstopError(f"{file} is not a backup: `buckstop backup` makes one")
            if (size := sum(each.file_size for each in archive.infolist())) > shutil.disk_usage(folder).free:
                raise BuckstopError(f"{file} unpacks to {size / 1e9:.1f} GB, more than is free in {folder.parent}")
            archive.extractall(folder)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise BuckstopError(f"{file} is damaged, or is not from `buckstop backup`: {error}") from error
    try:
        return Database(folder, "")
    except BuckstopError as error:
        raise BuckstopError(str(error).replace(str(folder / FILE_NAME), str(file))) from error
