"""An embedding model behind any OpenAI-compatible endpoint."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import partial

import numpy as np
import openai
from numpy.typing import NDArray

from buckstop.errors import BuckstopError
from buckstop.llm.client import client_for
from buckstop.llm.deadline import within
from buckstop.settings import Endpoint

# A person waits for a search, and has the search by words to fall back on.
_QUICK_SECONDS = 20


class Embedder:
    def __init__(self, endpoint: Endpoint, *, quick: bool = False) -> None:
        self._endpoint = endpoint
        self._seconds = min(endpoint.deadline, _QUICK_SECONDS) if quick else endpoint.deadline
        self._client = client_for(endpoint).with_options(max_retries=0 if quick else 2, timeout=self._seconds)

    def close(self) -> None:
        self._client.close()

    def embed(self, texts: Sequence[str], dimensions: int | None = None) -> NDArray[np.float32]:
        """A row of length 1 for each text. `dimensions` is what earlier answers had."""
        try:
            body = within(self._seconds, partial(self._post, texts))
        except openai.APIStatusError as error:
            said = " ".join(error.response.text.replace(self._endpoint.api_key or "\0", "[key]").split())[:200]
            raise BuckstopError(f"the embedding server answered {error.status_code}: {said}") from None
        except (openai.APIError, TimeoutError):
            raise BuckstopError(f"no answer from the embedding server {self._endpoint.url}") from None
        return _unit_vectors(body, len(texts), dimensions)

    def _post(self, texts: Sequence[str]) -> str:
        # The SDK's own default is base64, which not every server knows.
        return self._client.embeddings.with_raw_response.create(
            model=self._endpoint.model, input=list(texts), encoding_format="float"
        ).text


def _unit_vectors(body: str, count: int, dimensions: int | None) -> NDArray[np.float32]:
    fault = BuckstopError("the embedding server did not answer with one vector of one size for each text")
    try:
        rows = sorted(json.loads(body)["data"], key=lambda row: row.get("index", 0))
        vectors = np.array([row["embedding"] for row in rows], np.float64)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise fault from None
    if vectors.ndim != 2 or vectors.shape != (count, dimensions or vectors.shape[1]):
        raise fault
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    if not (np.isfinite(lengths).all() and lengths.all()):
        raise fault
    unit: NDArray[np.float32] = (vectors / lengths).astype(np.float32)
    return unit
