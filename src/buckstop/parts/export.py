"""The catalogue as a table of main figures, or as JSON with every value and its source. `parts import` reads both."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import ColumnElement

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.units import RATIO
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.imports.headings import figures_of
from buckstop.parts.imports.scales import scale
from buckstop.parts.imports.tables import EXPORT_HEADINGS
from buckstop.parts.lookup import Lookup
from buckstop.parts.records import Part
from buckstop.parts.summaries import as_fitted, is_verified
from buckstop.parts.traits import categories, named_category, trait_phrases
from buckstop.parts.vocabulary import quantities
from buckstop.spreadsheet import csv_bytes
from buckstop.store.tables import parts

_UNITS = {"H": "µH", "F": "µF", "Ω": "mΩ", "m": "mm", RATIO: "%", "Hz": "kHz", "C": "nC", "s": "ns"}
_OWN_UNITS = {"lead_time": "days", "endurance": "hours", "resistance": "Ω"}
_OWN_UNITS |= dict.fromkeys(("ciss", "coss", "crss", "junction_capacitance"), "pF")
Cells = dict[str, str | float]


def export_parts(catalogue: Catalogue, out: BinaryIO, category: str, verified: bool | None, as_json: bool) -> int:
    """Returns how many parts. `verified` keeps only those that are, or only those that are not."""
    wanted = [named_category(category)] if category else categories()
    conditions: list[ColumnElement[bool]] = [parts.c.category.in_(wanted)]
    if verified is not None:
        conditions.append(parts.c.verified.is_(verified))
    found = catalogue.parts_where(*conditions)
    return _write_json(found, out) if as_json else _write_table(found, wanted, out)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """An earlier file of this name gives way only to a whole new one."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    except OSError as error:
        raise BuckstopError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _write_json(found: Iterable[Part], out: BinaryIO) -> int:
    count = 0
    out.write(b'{"parts": [')
    for count, part in enumerate(found, 1):
        record = Lookup(part.mpn, part).to_json()
        del record["status"], record["others"]
        ledger = Ledger()
        record["facts"] = [
            ledger.add(each.fact).to_json() | {"when": dict(each.when), "over_temperature": each.over_temperature}
            for each in part.entries
        ]
        out.write(b"," * (count > 1) + b"\n" + json.dumps(record, ensure_ascii=False).encode())
    out.write(f'\n], "status": "pass", "exported": {count}}}\n'.encode())
    return count


def _write_table(found: Iterable[Part], wanted: Sequence[str], out: BinaryIO) -> int:
    figures = {category: {name: usual for name, (usual, _) in figures_of(category).items()} for category in wanted}
    # The headings are known only after the last row, so the rows wait, and share their names.
    rows = [{sys.intern(name): cell for name, cell in _cells(part, figures[part.category]).items()} for part in found]
    names = list(
        dict.fromkeys(chain(EXPORT_HEADINGS, (name for row in rows for name in row if name != "Source"), ["Source"]))
    )
    out.write(csv_bytes(chain([names], ([row.get(name, "") for name in names] for row in rows))))
    return len(rows)


def _cells(whole: Part, figures: Mapping[str, str]) -> Cells:
    """A verified part's row holds no listed figure, so that its standing is true of all of it."""
    part, standing = as_fitted(whole), "verified" if is_verified(whole) else "not verified"
    cells: Cells = dict(
        zip(
            EXPORT_HEADINGS,
            (part.mpn, part.maker, part.category, standing, part.supply_status, part.retired),
            strict=True,
        )
    )
    facts = [*filter(None, map(part.fact, (*trait_phrases(part.category), "package"))), *_first_of_each(part, figures)]
    for fact in facts:
        name = quantities()[fact.quantity].en[0]
        name = name[0].upper() + name[1:]
        if fact.quantity == "price":
            cells |= {name: fact.number, "Currency": fact.unit}
        elif isinstance(fact.value, str) or not fact.unit:
            cells[name] = fact.value
        else:
            unit = _OWN_UNITS.get(fact.quantity) or _UNITS.get(fact.unit, fact.unit)
            bound = "" if fact.quantity == "lead_time" else f" {fact.bound}"
            cells[f"{name}{bound} ({unit})"] = float(
                f"{fact.number / float(scale(unit, quantities()[fact.quantity].unit) or 1):.12g}"
            )
    documents = (each.source.document for each in facts if isinstance(each.source, Datasheet | CatalogueRecord))
    return cells | {"Source": "; ".join(dict.fromkeys(documents))}


def _first_of_each(part: Part, figures: Mapping[str, str]) -> Iterator[Fact]:
    for quantity in figures:
        # The low end of a rating would read back as the rating itself.
        is_rating = figures[quantity] == "rating"
        facts = [each.fact for each in part.entries_of(quantity) if not (is_rating and each.fact.bound == "min")]
        yield from filter(
            None, (next((each for each in facts if each.bound == bound), None) for bound in ("min", "typ", "max"))
        )
