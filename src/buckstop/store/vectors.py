"""Passages' embedding vectors, and the model that made them. pgvector searches them, or for SQLite, NumPy."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Select, delete, insert, literal, select

from buckstop.errors import BuckstopError
from buckstop.store.database import Database, is_postgres
from buckstop.store.documents import passage_ids, passage_vectors, passages
from buckstop.store.tables import marks
from buckstop.store.vector_column import VECTOR

Vector = NDArray[np.float32]
_STORED = np.dtype("<f4")
_MARK = "embedding_model"
_ROWS_AT_ONCE = 4096


class Model(NamedTuple):
    name: str
    probe: Vector


class VectorStore:
    """Vectors have length 1, so a dot product is a cosine."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def model(self) -> Model | None:
        with self._database.reading() as connection:
            return _model(connection)

    def start_over(self, name: str, probe: Vector) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(passage_vectors))
            connection.execute(delete(marks).filter_by(name=_MARK))
            connection.execute(insert(marks), {"name": _MARK, "value": json.dumps([name, probe.tolist()])})

    def missing(self, hashes: Collection[str] | None) -> list[int]:
        with self._database.reading() as connection:
            return list(connection.execute(_without_vector(hashes).order_by(passages.c.id)).scalars())

    def save(self, name: str, vectors: Mapping[int, Vector]) -> None:
        """Another process may have embedded or removed a passage meanwhile, or changed the model."""
        with self._database.writing() as connection:
            if (kept := _model(connection)) is None or kept.name != name:
                raise BuckstopError("another process has changed the embedding model")
            ids = connection.execute(_without_vector(None).where(passages.c.id.in_(list(vectors)))).scalars()
            if rows := [{"id": id, "vector": vectors[id].astype(_STORED).tobytes()} for id in ids]:
                connection.execute(insert(passage_vectors), rows)

    def nearest(self, vector: Vector, hashes: Collection[str] | None, limit: int) -> list[int]:
        best: list[tuple[float, int]] = []
        query = select(passage_vectors).where(passage_vectors.c.id.in_(passage_ids(hashes)))
        with self._database.reading() as connection:
            if is_postgres(connection):
                # pgvector's <#> is the negative dot product.
                distance = passage_vectors.c.vector.op("<#>")(literal(vector.astype(_STORED).tobytes(), VECTOR))
                ids = query.with_only_columns(passage_vectors.c.id).order_by(distance, passage_vectors.c.id)
                return list(connection.execute(ids.limit(limit)).scalars())
            for rows in connection.execute(query).partitions(_ROWS_AT_ONCE):
                matrix = np.frombuffer(b"".join(row.vector for row in rows), _STORED).reshape(len(rows), -1)
                best = sorted([*best, *zip((-matrix @ vector).tolist(), (row.id for row in rows), strict=True)])[:limit]
        return [id for _, id in best]


def _without_vector(hashes: Collection[str] | None) -> Select[Any]:
    has_vector = select(passage_vectors.c.id).where(passage_vectors.c.id == passages.c.id).exists()
    return passage_ids(hashes).where(passages.c.kind != "aside", ~has_vector)


def _model(connection: Connection) -> Model | None:
    if (mark := connection.execute(select(marks.c.value).filter_by(name=_MARK)).scalar()) is None:
        return None
    name, probe = json.loads(mark)
    return Model(name, np.array(probe, np.float32))
