"""A file's bytes as the document that the library keeps."""

from __future__ import annotations

import hashlib

from buckstop.parts.library.terms import terms_of
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.parts.pdf.reader import Pdf
from buckstop.store.documents import Contents, Document, DocumentKind, Passage
from buckstop.store.full_text import Terms


def read_document(name: str, content: bytes, kind: DocumentKind | None = None) -> Contents:
    sha256 = hashlib.sha256(content).hexdigest()
    with Pdf(content, name) as pdf:
        texts, title = [pdf.read(number + 1).text for number in range(len(pdf))], pdf.described("Title")
    names = {
        found.name: place == 0 for place, text in list(enumerate(texts))[::-1] for found in find_part_numbers(text)
    }
    own = tuple(sorted(name for name, is_own in names.items() if is_own))
    unreadable = tuple(number for number, text in enumerate(texts, 1) if not text)
    document = Document(sha256, name, "pdf", kind or "datasheet", title, "", "", own, len(texts), unreadable)
    passages = [Passage(sha256, number, "", "text", text) for number, text in enumerate(texts, 1) if text]
    return Contents(document, names, passages, [Terms("", terms_of(each.text)) for each in passages])
