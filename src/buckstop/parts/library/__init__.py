"""The team's datasheets and design guides: kept by hash, searched, and opened at a page."""

from buckstop.parts.library.library import Library
from buckstop.parts.library.search import Hit, Results
from buckstop.store.documents import Document, Passage

__all__ = ["Document", "Hit", "Library", "Passage", "Results"]
