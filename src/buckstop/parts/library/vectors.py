"""Search by meaning, where an embedding model is configured."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import closing
from typing import TYPE_CHECKING

from buckstop.errors import BuckstopError
from buckstop.settings import EMBEDDING, Endpoint, load_settings
from buckstop.store.database import Database
from buckstop.store.documents import Documents, Passage

if TYPE_CHECKING:
    from buckstop.store.vectors import Vector

_BATCH = 32
_NEAREST = 30
# The smallest models in use read 256 tokens.
_LONGEST_TEXT = 600
# A server may put another model behind the same name; the vector of this sentence tells.
_PROBE = "The inductor of a buck converter must not saturate at the current limit."
_SAME = 0.98
_ADVICE = "`buckstop datasheets embed` brings them up to date"


def configured_vectors(database: Database) -> Vectors | None:
    endpoint = load_settings().model_for(EMBEDDING)
    return Vectors(database, endpoint) if endpoint else None


class Vectors:
    def __init__(self, database: Database, endpoint: Endpoint) -> None:
        from buckstop.store.vectors import VectorStore

        self._store, self._documents = VectorStore(database), Documents(database)
        self.endpoint = endpoint

    def update(self, progress: Callable[[str], None]) -> int:
        """Embeds the passages that have no vector yet, a batch to a transaction, and says how many."""
        from buckstop.llm.embeddings import Embedder

        with closing(Embedder(self.endpoint)) as embedder:
            probe = embedder.embed([_PROBE])[0]
            if change := self._change(probe):
                progress(f"{change}; embedding every passage again")
            if change or self._store.model() is None:
                self._store.start_over(self.endpoint.model, probe)
            waiting = self._store.missing(None)
            for start in range(0, len(waiting), _BATCH):
                batch = self._documents.passages_by_id(waiting[start : start + _BATCH])
                vectors = embedder.embed([_text(passage) for passage in batch.values()], len(probe))
                self._store.save(self.endpoint.model, dict(zip(batch, vectors, strict=True)))
                if start // _BATCH % 10 == 9 or start + _BATCH >= len(waiting):
                    progress(f"embedded {start + len(batch)} of {len(waiting)} passages")
        return len(waiting)

    def nearest(self, query: str, hashes: Collection[str] | None, note: Callable[[str], None]) -> list[int]:
        """The ids of the passages nearest in meaning, the nearest first."""
        from buckstop.llm.embeddings import Embedder

        if self._store.model() is None:
            raise BuckstopError(f"the passages have no vectors yet; {_ADVICE}")
        with closing(Embedder(self.endpoint, quick=True)) as embedder:
            probe, vector = embedder.embed([_PROBE, " ".join(query.split())])
        if change := self._change(probe):
            raise BuckstopError(f"{change}, so the vectors no longer fit; {_ADVICE}")
        if missing := self._store.missing(hashes):
            note(f"{len(missing)} passages have no vector yet; {_ADVICE}")
        return self._store.nearest(vector, hashes, _NEAREST)

    def _change(self, probe: Vector) -> str:
        if (kept := self._store.model()) is None:
            return ""
        if kept.name != self.endpoint.model:
            return f"the embedding model has changed from {kept.name} to {self.endpoint.model}"
        is_same = len(kept.probe) == len(probe) and float(kept.probe @ probe) > _SAME
        return "" if is_same else f"the model behind the name {kept.name} has changed"


def _text(passage: Passage) -> str:
    return " ".join(f"{passage.section}: {passage.text}".replace("|", " ").replace("---", "").split())[:_LONGEST_TEXT]
