"""Documents by SHA-256: the files themselves, the names in them, and their passages."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    Select,
    String,
    Table,
    Text,
    delete,
    func,
    insert,
    select,
)

from buckstop.store import full_text
from buckstop.store.database import Database
from buckstop.store.full_text import Terms
from buckstop.store.tables import metadata
from buckstop.store.vector_column import VECTOR


def _of_document() -> ForeignKey:
    return ForeignKey("documents.sha256", ondelete="CASCADE")


documents = Table(
    "documents",
    metadata,
    Column("sha256", String, primary_key=True),
    *(Column(name, String, nullable=False) for name in ("name", "format", "kind", "title", "maker", "revision")),
    Column("part_numbers", JSON, nullable=False),
    Column("pages", Integer, nullable=False),
    Column("unreadable", JSON, nullable=False),
    Column("added", DateTime(timezone=True), nullable=False),
)
document_files = Table(
    "document_files",
    metadata,
    Column("sha256", String, _of_document(), primary_key=True),
    Column("content", LargeBinary, nullable=False),
)
# Each part number in a document, in capitals. It is the document's `own` if the document is about it.
document_names = Table(
    "document_names",
    metadata,
    Column("name", String, primary_key=True),
    Column("sha256", String, _of_document(), primary_key=True, index=True),
    Column("own", Boolean, nullable=False),
)
passages = Table(
    "passages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sha256", String, _of_document(), nullable=False, index=True),
    Column("page", Integer, nullable=False),
    Column("section", Text, nullable=False),
    Column("kind", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("table_number", Integer, nullable=False),
)
passage_vectors = Table(
    "passage_vectors",
    metadata,
    Column("id", Integer, ForeignKey("passages.id", ondelete="CASCADE"), primary_key=True),
    Column("vector", VECTOR, nullable=False),
)

DocumentKind = Literal["datasheet", "guide"]
# An `aside` is a list of contents, a revision history or a legal notice: it names many things and tells nothing.
PassageKind = Literal["text", "table", "figure", "aside"]


@dataclass(frozen=True, slots=True)
class Document:
    """`name` is the file's. `maker` and `revision` are empty if not found. `unreadable` lists pages with no text."""

    sha256: str
    name: str
    format: Literal["pdf", "markdown"]
    kind: DocumentKind
    title: str
    maker: str
    revision: str
    part_numbers: tuple[str, ...]
    pages: int
    unreadable: tuple[int, ...]

    def unreadable_pages(self) -> str:
        """Such as "pages 1-3, 7"."""
        runs = [[page for _, page in run] for _, run in groupby(enumerate(self.unreadable), lambda p: p[1] - p[0])]
        listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        return f"page{'s' * (len(self.unreadable) > 1)} {listed}"

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "part_numbers": list(self.part_numbers), "unreadable": list(self.unreadable)}


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece of one page. The pieces of a table that runs over several pages share a `table_number`."""

    sha256: str
    page: int
    section: str
    kind: PassageKind
    text: str
    table_number: int = 0


@dataclass(frozen=True, slots=True)
class Contents:
    """All that is kept of a file besides its bytes. `terms` has one entry for each passage."""

    document: Document
    names: Mapping[str, bool]
    passages: Sequence[Passage]
    terms: Sequence[Terms]


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, contents: Contents, content: bytes) -> bool:
        """One transaction. False if the document was there already."""
        key = {"sha256": contents.document.sha256}
        with self._database.writing() as connection:
            if connection.execute(select(documents.c.sha256).filter_by(**key)).first():
                return False
            connection.execute(insert(documents), {**contents.document.to_json(), "added": datetime.now(UTC)})
            connection.execute(insert(document_files), {**key, "content": content})
            if names := [{**key, "name": name, "own": own} for name, own in contents.names.items()]:
                connection.execute(insert(document_names), names)
            if contents.passages:
                connection.execute(insert(passages), [asdict(passage) for passage in contents.passages])
                ids = connection.execute(passage_ids([key["sha256"]]).order_by(passages.c.id)).scalars().all()
                full_text.add(connection, ids, contents.terms)
        return True

    def remove(self, sha256: str) -> None:
        with self._database.writing() as connection:
            full_text.remove(connection, passage_ids([sha256]))
            connection.execute(delete(documents).where(documents.c.sha256 == sha256))

    def listed(self, hashes: Collection[str] | None = None) -> list[Document]:
        """By name: all documents, or those with these hashes."""
        query = select(*(documents.c[name] for name in Document.__slots__)).order_by("name", "sha256")
        with self._database.reading() as connection:
            rows = connection.execute(query if hashes is None else query.where(documents.c.sha256.in_(hashes)))
            return [_document(**row) for row in rows.mappings()]

    def content(self, sha256: str) -> bytes | None:
        with self._database.reading() as connection:
            return connection.execute(select(document_files.c.content).filter_by(sha256=sha256)).scalar()

    def names(self, exactly: Collection[str], beginning: str = "") -> list[tuple[str, str, bool]]:
        """Name, hash and whether it is the document's own, for these names and for any that begin so."""
        name = document_names.c.name
        wanted = name.in_(exactly) | name.between(beginning, f"{beginning}~") if beginning else name.in_(exactly)
        with self._database.reading() as connection:
            return [
                (name, sha256, own) for name, sha256, own in connection.execute(select(document_names).where(wanted))
            ]

    def passages_of(self, sha256: str, **equal: int) -> list[Passage]:
        """In reading order; `page` or `table_number` narrows them."""
        chosen = (passages.c[name] == value for name, value in equal.items())
        return list(self._passages(passages.c.sha256 == sha256, *chosen).values())

    def openings(self, hashes: Collection[str] | None, length: int) -> dict[str, str]:
        """The first characters of each document."""
        firsts = passage_ids(hashes).with_only_columns(func.min(passages.c.id).label("id"), passages.c.sha256)
        first = firsts.group_by(passages.c.sha256).subquery()
        # A logo is often a passage of its own.
        near = passages.c.id.between(first.c.id, first.c.id + 2) & (passages.c.sha256 == first.c.sha256)
        query = select(passages.c.sha256, func.substr(passages.c.text, 1, length)).join(first, near)
        found: dict[str, str] = {}
        with self._database.reading() as connection:
            for sha256, text in connection.execute(query.order_by(passages.c.id)):
                found[sha256] = f"{found.get(sha256, '')} {text}"[:length]
        return found

    def passages_by_id(self, ids: Iterable[int]) -> dict[int, Passage]:
        return self._passages(passages.c.id.in_(list(ids)))

    def matching(self, phrases: Collection[str], hashes: Collection[str] | None, limit: int) -> dict[int, Terms]:
        with self._database.reading() as connection:
            return full_text.best(connection, phrases, None if hashes is None else passage_ids(hashes), limit)

    def shares(self, groups: Iterable[Collection[str]], hashes: Collection[str] | None) -> list[float]:
        """For each group of phrases, the share of the passages that hold one of them."""
        among = None if hashes is None else passage_ids(hashes)
        with self._database.reading() as connection:
            total = connection.execute(select(func.count()).select_from(passage_ids(hashes).subquery())).scalar_one()
            return [full_text.count(connection, phrases, among) / max(total, 1) for phrases in groups]

    def _passages(self, *conditions: ColumnElement[bool]) -> dict[int, Passage]:
        with self._database.reading() as connection:
            rows = connection.execute(select(passages).where(*conditions).order_by(passages.c.id))
            return {id: Passage(*rest) for id, *rest in rows}


def _document(part_numbers: list[str], unreadable: list[int], **rest: Any) -> Document:
    return Document(**rest, part_numbers=tuple(part_numbers), unreadable=tuple(unreadable))


def passage_ids(hashes: Collection[str] | None) -> Select[Any]:
    """Of these documents, or of all."""
    return select(passages.c.id) if hashes is None else select(passages.c.id).where(passages.c.sha256.in_(hashes))
