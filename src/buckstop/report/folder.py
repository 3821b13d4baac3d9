"""The files that `--out` writes."""

from __future__ import annotations

from dataclasses import replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from buckstop.design.answer import Answer
from buckstop.design.design_file import design_yaml
from buckstop.design.inputs import Missing
from buckstop.design.switching import Switcher
from buckstop.errors import BuckstopError
from buckstop.parts.library import Library
from buckstop.report.board_draft import draft_text, is_untouched_draft
from buckstop.report.bom import BOM_MARK, bom_rows
from buckstop.report.cited_pages import html_with_pages, with_reading
from buckstop.report.document import Picture, Section
from buckstop.report.html import html_page
from buckstop.report.markdown import markdown_text, picture_path
from buckstop.report.netlist import NETLIST_MARK, left_to_map, netlist_text
from buckstop.report.phrases import say
from buckstop.report.pictures import PICTURES, lack_text
from buckstop.report.review_document import review_document
from buckstop.spreadsheet import csv_bytes

DESIGN_FILE = "design.yaml"
NETLIST_FILE = "design.net"
# A project folder may hold its own files of these names. Those that Buckstop wrote have these words near the top.
_MARKS = {"bom.csv": BOM_MARK, NETLIST_FILE: NETLIST_MARK}
# One of these left by an earlier run would pose as part of this one. A design file names its own spec, and stays.
_DERIVED = ("bom.csv", NETLIST_FILE, "stage.cir", *map(picture_path, PICTURES))


def write_folder(
    answer: Answer,
    folder: Path,
    checked: Path | None = None,
    library: Library | None = None,
    explanation: Section | None = None,
) -> list[Path]:
    """Returns the files written. `checked` is the user's own file, which is never written over."""
    kept = {name for name in (DESIGN_FILE, *_DERIVED) if checked and _is_same(folder / name, checked)}
    files = folder_files(
        answer, (folder / DESIGN_FILE).read_bytes() if DESIGN_FILE in kept else None, library, explanation
    )
    try:
        written = {_free_path(folder / name, answer): content for name, content in files.items() if name not in kept}
        for path, content in written.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        for name in set(_DERIVED) - files.keys() - kept:
            if not _is_users(folder / name, name, answer):
                (folder / name).unlink(missing_ok=True)
    except OSError as error:
        raise BuckstopError(f"cannot write to {error.filename or folder}: {error.strerror}") from error
    return [path for path in written if path.parent == folder]


def _free_path(path: Path, answer: Answer) -> Path:
    paths = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in paths if not _is_users(each, path.name, answer))


def _is_users(path: Path, name: str, answer: Answer) -> bool:
    if not path.is_file():
        return False
    if name == DESIGN_FILE and answer.board:
        return not is_untouched_draft(path.read_bytes())
    return name in _MARKS and _MARKS[name].encode() not in path.read_bytes()[:300]


def _is_same(path: Path, other: Path) -> bool:
    return path.exists() and path.samefile(other)


def folder_files(
    answer: Answer, own_design: bytes | None, library: Library | None, explanation: Section | None
) -> dict[str, bytes]:
    files, remarks, design_hash = {}, [], ""
    review = answer.review
    if answer.board:
        files[DESIGN_FILE] = own_design or _encoded(draft_text(answer.board))
    elif review:
        files[DESIGN_FILE] = own_design or _encoded(design_yaml(review.design))
        files[NETLIST_FILE] = _encoded(netlist_text(review.design))
        remarks += [f"{NETLIST_FILE}: {text}" for text in left_to_map(review.design)]
    if review:
        files["bom.csv"] = csv_bytes(bom_rows(review))
        design_hash = sha256(files[DESIGN_FILE]).hexdigest()
    if review and isinstance(review.worked, Switcher):
        try:
            files["stage.cir"] = _encoded(_deck(review.worked))
        except Missing as missing:
            remarks.append(say("no_deck", answer.spec.language, why=lack_text(missing, answer.spec.language)))
    document = review_document(answer, design_hash, remarks)
    if explanation:
        document = replace(document, sections=[*document.sections[:1], explanation, *document.sections[1:]])
    if library:
        document = with_reading(document, review.design if review else None, library)
    page = html_with_pages(document, library) if library else html_page(document)
    pictures = {picture_path(each.name): each.svg for each in document.blocks if isinstance(each, Picture)}
    texts = {"report.html": page, "report.md": markdown_text(document), **pictures}
    return {name: _encoded(text) for name, text in texts.items()} | files


def _deck(worked: Switcher) -> str:
    return worked.exact.deck_at(worked.exact.worst_ripple_corner, f"{worked.regulator.name}, worst ripple")


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
