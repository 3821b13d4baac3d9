"""Reads the files of one import, all in one transaction."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from buckstop.errors import BuckstopError
from buckstop.files import read_bytes
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.history import login_name
from buckstop.parts.imports.curves import find_curves
from buckstop.parts.imports.exported import exported_offers
from buckstop.parts.imports.merging import Merger
from buckstop.parts.imports.outcome import Defaults, Origin, Outcome
from buckstop.parts.imports.scales import currency_named
from buckstop.parts.imports.tables import find_tables
from buckstop.parts.traits import named_category
from buckstop.tabular import MAX_TABLE_BYTES, read_sheets

_BATCH = 2000
_ENDINGS = (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".xlsm", ".ods")


def import_files(
    catalogue: Catalogue,
    paths: Sequence[Path],
    defaults: Defaults,
    *,
    who: str = "",
    dry_run: bool = False,
    progress: Callable[[str], None] = lambda message: None,
) -> Outcome:
    """A file that cannot be read is an error, and then nothing is imported. A dry run only reports."""
    defaults, outcome = _checked(defaults), Outcome()
    # Read before the write lock is taken: the catalogue reads through a connection of its own.
    series = catalogue.resistor_series
    with catalogue.database.writing() as connection:
        for path in _files(paths):
            merger = Merger(connection, series, who or login_name(), outcome)
            _import_file(path, defaults, merger, outcome, progress)
        if dry_run:
            connection.rollback()
    catalogue.forget()
    return outcome


def _checked(defaults: Defaults) -> Defaults:
    category = defaults.category and named_category(defaults.category)
    currency = currency_named(defaults.currency) or defaults.currency.upper()
    if currency and not (len(currency) == 3 and currency.isascii() and currency.isalpha()):
        raise BuckstopError(f"the currency must be a code such as USD or CNY, not '{currency[:30]}'")
    return Defaults(category, defaults.maker.strip(), currency)


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        # Excel and macOS leave files of their own beside the real ones.
        tables = (each for each in path.rglob("*") if each.suffix.lower() in _ENDINGS and each.name[0] not in "~.")
        if not (found := sorted(each for each in tables if each.is_file())):
            raise BuckstopError(f"{path} holds no CSV or Excel file")
        yield from found


def _import_file(
    path: Path, defaults: Defaults, merger: Merger, outcome: Outcome, progress: Callable[[str], None]
) -> None:
    content = read_bytes(path, MAX_TABLE_BYTES)
    sha256, unused = hashlib.sha256(content).hexdigest(), []
    if path.suffix.lower() == ".json":
        offers = exported_offers(content, Origin(path.name, sha256))
        while batch := list(islice(offers, _BATCH)):
            merger.merge(batch)
        return
    sheets = [sheet for sheet in read_sheets(content, str(path)) if sheet.rows]
    rows_before = outcome.imported + len(outcome.skipped)
    for sheet in sheets:
        origin = Origin(path.name, sha256, sheet.name if len(sheets) > 1 else "")
        curves = find_curves(sheet, origin)
        merger.merge(curves)
        tables = [] if curves else find_tables(sheet, origin, defaults)
        for table in tables:
            offers = table.offers()
            while batch := list(islice(offers, _BATCH)):
                merger.merge(batch, table)
                if len(batch) == _BATCH:
                    progress(f"{path.name}: row {batch[-1].row:,} of {sheet.rows[-1].number:,}")
            outcome.unused_columns = list(dict.fromkeys((*outcome.unused_columns, *table.unused_columns())))
        if not (curves or tables):
            unused.append(sheet.name)
    if len(unused) == len(sheets):
        needed = "a part number column, such as 'MPN', beside one such as 'Price' or 'Inductance (µH)'"
        raise BuckstopError(f"{path} has no row of headings with {needed}" if sheets else f"{path} is empty")
    if outcome.imported + len(outcome.skipped) == rows_before:
        raise BuckstopError(f"{path} has headings, but no row below them")
    outcome.unused_sheets += unused
