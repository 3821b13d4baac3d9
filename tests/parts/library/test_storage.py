"""Documents by hash, by part number and as pictures."""

import hashlib
import io

import pytest
from PIL import Image

from buckstop.errors import BuckstopError
from buckstop.parts.library import Library


@pytest.fixture(scope="module")
def sheet(shared):
    return (shared / "data/datasheets/XLSEMI/XL4015.pdf").read_bytes()


@pytest.fixture
def library(new_database, sheet):
    database = new_database()
    library = Library(database)
    library.add("XL4015.pdf", sheet)
    yield library
    database.close()


def test_a_file_is_kept_once_and_comes_back_by_hash(library, sheet):
    again = library.add("another name.pdf", sheet)
    assert [each.name for each in library.documents()] == ["XL4015.pdf"] == [again.name]
    assert library.content(hashlib.sha256(sheet).hexdigest()) == sheet


def test_a_part_is_found_by_number_or_order_code_but_never_by_prefix(library):
    assert library.naming("xl4015") == library.naming("XL4015E1") == library.documents()
    assert library.naming("XL401") == library.naming("XL40150") == []


def test_a_removed_document_leaves_nothing(library):
    sha256 = library.documents()[0].sha256
    library.remove(sha256)
    assert library.documents() == library.passages(sha256) == library.naming("XL4015") == []
    with pytest.raises(BuckstopError, match="has no document"):
        library.content(sha256)


def test_a_cited_value_is_marked_on_its_page(library, catalogue):
    fact = catalogue.named("XL4015")[0].fact("switching_frequency", "typ")
    picture = library.picture(fact.source.sha256, fact.source.page, [fact])
    left, top, right, bottom = picture.marks[fact]
    marked = Image.open(io.BytesIO(picture.png)).convert("RGB").crop((left, top, right, bottom))
    red, green, blue = max(marked.getcolors())[1]
    assert min(red, green) > 200 and blue < 150
    assert not library.picture(fact.source.sha256, fact.source.page + 1, [fact]).marks
