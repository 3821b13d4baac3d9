"""`buckstop datasheets page`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.library import DocumentArgument, opened_library
from buckstop.cli.output import JsonOption, finish


def command(
    document: DocumentArgument,
    page: Annotated[int, typer.Argument(min=1, help="The PDF's page, from 1.")] = 1,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write the PNG.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a page's text and tables, and write it as a picture."""
    from buckstop.report.terminal_library import page_view

    with opened_library() as library:
        found = library.find(document)
        picture = library.write_picture(found.sha256, page, path=out) if found.format == "pdf" else None
        passages = library.passages(found.sha256, page)
    answer = {"status": "pass", "document": found.name, "sha256": found.sha256, "page": page}
    texts = [{"section": each.section, "kind": each.kind, "text": each.text} for each in passages]
    answer |= {"image": picture and str(picture.path), "passages": texts}
    finish(answer, as_json, lambda: page_view(passages, picture.path if picture else None))
