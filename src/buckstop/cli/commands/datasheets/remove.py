"""`buckstop datasheets remove`."""

from __future__ import annotations

from buckstop.cli.library import DocumentArgument, opened_library
from buckstop.cli.output import JsonOption, finish


def command(document: DocumentArgument, as_json: JsonOption = False) -> None:
    """Take a document out of the library. Values that cite it stay in the catalogue."""
    from buckstop.report.terminal_parts import plain

    with opened_library() as library:
        found = library.find(document)
        library.remove(found.sha256)
    answer = {"status": "pass", "removed": found.to_json()}
    finish(answer, as_json, lambda: plain(f"Removed {found.name} ({found.sha256[:8]})."))
