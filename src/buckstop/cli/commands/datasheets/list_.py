"""`buckstop datasheets list`."""

from __future__ import annotations

from typing import Annotated

import typer

from buckstop.cli.arguments import LanguageOption
from buckstop.cli.library import opened_library
from buckstop.cli.output import JsonOption, finish


def command(
    part: Annotated[str, typer.Argument(metavar="[MPN]", help="List only this part's documents.")] = "",
    language: LanguageOption = "en",
    as_json: JsonOption = False,
) -> None:
    """List the documents in the library."""
    from buckstop.report.terminal_library import documents_view

    with opened_library() as library:
        documents = library.naming(part) if part else library.documents()
    answer = {
        "status": "fail" if part and not documents else "pass",
        "documents": [each.to_json() for each in documents],
    }
    finish(answer, as_json, lambda: documents_view(documents, language))
