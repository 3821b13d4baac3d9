"""What the `datasheets` commands share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from buckstop.parts.library import Library

DocumentArgument = Annotated[str, typer.Argument(help="A file's name, a part number, or the start of a hash.")]


@contextmanager
def opened_library() -> Iterator[Library]:
    from buckstop.parts.library import Library
    from buckstop.settings import data_folder
    from buckstop.store.database import Database

    with closing(Database(data_folder())) as database:
        yield Library(database)
