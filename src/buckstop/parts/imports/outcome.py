"""What goes into an import, and what comes of it."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from buckstop.evidence.facts import CatalogueRecord, Fact
from buckstop.parts.records import Part


@dataclass(frozen=True, slots=True)
class Defaults:
    """For the rows that do not say."""

    category: str = ""
    maker: str = ""
    currency: str = ""


@dataclass(frozen=True, slots=True)
class Origin:
    """A file, and in a workbook of several sheets, one of them."""

    file: str
    sha256: str
    sheet: str = ""

    def source(self, row: object, column: str, printed: str, unit: str = "", reading: str = "text") -> CatalogueRecord:
        document = f"{self.file}, {self.sheet}" if self.sheet else self.file
        return CatalogueRecord(document, self.sha256, str(row), column, printed[:200], unit, reading, "listed")


@dataclass(frozen=True, slots=True)
class Remark:
    """Why a row was skipped, one of its values left out, or its part kept apart from another."""

    row: int
    reason: str
    mpn: str
    file: str
    sheet: str


@dataclass(frozen=True, slots=True)
class Offer:
    """What one row says of a part. Its category is empty where the row does not tell.

    `is_guess`: the category is not the row's own word, so the catalogue's outranks it.
    `is_exported`: the row is Buckstop's own, and holds all that was known of the part.
    """

    origin: Origin
    row: int
    part: Part
    left_out: tuple[str, ...] = ()
    fault: str = ""
    is_guess: bool = False
    is_exported: bool = False

    def remark(self, reason: str) -> Remark:
        return Remark(self.row, reason, self.part.mpn[:80], self.origin.file, self.origin.sheet)


@dataclass(frozen=True, slots=True)
class Disagreement:
    row: int
    listed: Fact
    verified: Fact

    def to_json(self) -> dict[str, Any]:
        about = {"row": self.row, "mpn": self.verified.subject, "quantity": self.listed.quantity}
        return about | {"listed": self.listed.to_json(), "verified": self.verified.to_json()}


@dataclass
class Outcome:
    """The counts are of rows. A curve counts as one."""

    new: int = 0
    updated: int = 0
    unchanged: int = 0
    skipped: list[Remark] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)
    namesakes: list[Remark] = field(default_factory=list)
    disagreements: list[Disagreement] = field(default_factory=list)
    unused_columns: list[str] = field(default_factory=list)
    unused_sheets: list[str] = field(default_factory=list)
    prices_without_currency: int = 0

    @property
    def imported(self) -> int:
        return self.new + self.updated + self.unchanged

    def to_json(self) -> dict[str, Any]:
        return {
            "status": "pass" if self.imported else "fail",
            "imported": self.imported,
            "new": self.new,
            "updated": self.updated,
            "unchanged": self.unchanged,
            "skipped": [asdict(each) for each in self.skipped],
            "left_out": [asdict(each) for each in self.left_out],
            "namesakes": [asdict(each) for each in self.namesakes],
            "disagreements": [each.to_json() for each in self.disagreements],
            "unused_columns": self.unused_columns,
            "unused_sheets": self.unused_sheets,
            "prices_without_currency": self.prices_without_currency,
        }
