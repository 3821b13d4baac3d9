"""`buckstop datasheets embed`."""

from __future__ import annotations

from buckstop.cli.library import opened_library
from buckstop.cli.output import JsonOption, finish, progress


def command(as_json: JsonOption = False) -> None:
    """Embed the passages that have no vector yet; all of them, if the embedding model has changed."""
    with opened_library() as library:
        count = library.embed(progress)
    finish({"status": "pass", "embedded": count}, as_json, lambda: f"Embedded {count} passages.")
