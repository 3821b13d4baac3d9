"""A file's bytes as the document that the library keeps."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from buckstop.errors import BuckstopError
from buckstop.files import decoded
from buckstop.parts.library import identity, markdown, sections
from buckstop.parts.library.headings import is_prose
from buckstop.parts.library.limits import MARKDOWN_ENDINGS, MAX_MARKDOWN_BYTES, MAX_PAGES
from buckstop.parts.library.outline import SEPARATOR, role_in
from buckstop.parts.library.pieces import Leaf, leaf_of
from buckstop.parts.library.terms import terms_of
from buckstop.parts.pdf.glyphs import UNKNOWN
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.vocabulary import word_list
from buckstop.store.documents import Contents, Document, DocumentKind, Passage
from buckstop.store.full_text import Terms

# A page with fewer letters than this has its text in a picture, or in outlines.
_FEWEST_LETTERS = 25


def read_document(name: str, content: bytes, kind: DocumentKind | None = None) -> Contents:
    """`kind` is found from the contents unless it is given."""
    blank = Document(hashlib.sha256(content).hexdigest(), name, "pdf", "datasheet", "", "", "", (), 1, ())
    document, passages = (_markdown if name.lower().endswith(MARKDOWN_ENDINGS) else _pdf)(blank, content)
    text = "\n".join(f"{each.section}\n{each.text}" for each in passages)
    names = identity.names_in(text)
    document = replace(document, kind=kind or document.kind)
    if document.kind == "guide":
        # A guide is also about the parts that it comes back to.
        counts = Counter(text.replace("(", " ").replace(",", " ").split())
        own = dict.fromkeys([*document.part_numbers, *(each for each in names if counts[each] > 1)])
        document = replace(document, part_numbers=tuple(own))
    owned = dict.fromkeys(names, False) | dict.fromkeys(document.part_numbers, True)
    return Contents(document, owned, passages, [_terms(passage) for passage in passages])


def _terms(passage: Passage) -> Terms:
    """The heading has a line for each level, and last the caption."""
    heading = passage.section.split(SEPARATOR)
    caption = passage.text.partition("\n")[0]
    if passage.kind in ("table", "figure") and caption != heading[-1] and not caption.startswith("|"):
        heading.append(caption)
    return Terms("\n".join(map(terms_of, heading)), "\n".join(map(terms_of, passage.text.splitlines())))


def _markdown(document: Document, content: bytes) -> tuple[Document, list[Passage]]:
    text = decoded(content, document.name, MAX_MARKDOWN_BYTES).lstrip("\ufeff").replace("\0", "")
    if not (passages := markdown.passages_of(document.sha256, text)):
        raise BuckstopError(f"{document.name} has no text")
    title = next((each.section for each in passages if each.section), "").partition(SEPARATOR)[0]
    own = tuple(identity.own_names(document.name, title, text))
    revision = identity.revision_in(text.splitlines()[:10])
    return replace(
        document, format="markdown", kind="guide", title=title, revision=revision, part_numbers=own
    ), passages


def _pdf(document: Document, content: bytes) -> tuple[Document, list[Passage]]:
    with Pdf(content, document.name) as pdf:
        if not 0 < len(pdf) <= MAX_PAGES:
            raise BuckstopError(f"{document.name} has {len(pdf)} pages; the limit is {MAX_PAGES}")
        leaves = [_leaf(pdf, number) for number in range(1, len(pdf) + 1)]
        unreadable = [
            leaf.number for leaf in leaves if not leaf.width or not (_is_read(leaf) or pdf.is_blank(leaf.number))
        ]
        author = pdf.described("Author")
    passages = sections.passages_of(document.sha256, leaves)
    text, margins = "\n".join(each.text for each in passages), identity.margins_of(leaves)
    first_page, last_page = ([each.text for each in leaves[at].pieces if each.kind != "table"] for at in (0, -1))
    revision = identity.revision_in(margins) or identity.revision_in([*first_page, *last_page])
    found = replace(
        document,
        kind=_kind("\n".join([*margins, identity.heads_of(leaves)]), passages),
        title=identity.title_of(leaves[0]),
        maker=identity.maker_in("\n".join([author, *margins]), "\n".join(first_page), text[-3000:]),
        revision=revision,
        part_numbers=tuple(identity.own_names(document.name, identity.heads_of(leaves), text, revision)),
        pages=len(leaves),
        unreadable=tuple(unreadable),
    )
    return found, passages


def _leaf(pdf: Pdf, number: int) -> Leaf:
    try:
        return leaf_of(pdf.read(number))
    except BuckstopError:
        return Leaf(number, 0, 0, [])


def _is_read(leaf: Leaf) -> bool:
    text = "".join(piece.text for piece in leaf.pieces)
    return sum(map(str.isalpha, text)) >= max(_FEWEST_LETTERS, text.count(UNKNOWN))


def _kind(heads: str, passages: Sequence[Passage]) -> DocumentKind:
    """A guide says so at the top of its pages, or is prose with no table. A datasheet has tables of ratings."""
    terms, tables = f" {terms_of(heads)} ", [each for each in passages if each.kind == "table"]
    if sum(role_in(each.section) == "ratings" for each in tables) > 1:
        return "datasheet"
    says_so = any(f" {terms_of(name)} " in terms for name in word_list("datasheets")["guides"])
    return "guide" if says_so or (not tables and any(is_prose(each.text) for each in passages)) else "datasheet"
