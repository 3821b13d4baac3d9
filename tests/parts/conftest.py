import gc
import hashlib
from collections import OrderedDict
from pathlib import Path

import pytest

from buckstop.parts.pdf.reader import Pdf

# About half a megabyte each.
PAGES_KEPT = 250


@pytest.fixture(scope="session")
def sheets(shared):
    return shared / "data" / "datasheets"


@pytest.fixture(scope="session", autouse=True)
def pages_read_once():
    """The real reader reads each page of each file's bytes, and later tests get that same, immutable, page."""
    opening, reading, kept_pages = Pdf.__init__, Pdf.read, OrderedDict()

    def opened(pdf, source, *args, **kwargs):
        opening(pdf, source, *args, **kwargs)
        pdf.digest = hashlib.sha256(source.read_bytes() if isinstance(source, Path) else source).digest()

    def read(pdf, number):
        key = pdf.digest, number
        kept_pages[key] = kept_pages.pop(key, None) or reading(pdf, number)
        if len(kept_pages) > PAGES_KEPT:
            kept_pages.popitem(last=False)
        return kept_pages[key]

    thresholds = gc.get_threshold()
    # Pages and parts are millions of small objects, which the collector would walk again and again.
    gc.set_threshold(100_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pdf, "__init__", opened)
        patch.setattr(Pdf, "read", read)
        yield
    gc.set_threshold(*thresholds)
