"""The two languages of answers and reports."""

from __future__ import annotations

import re
from typing import Literal

Language = Literal["en", "zh"]


def language_of(text: str, otherwise: Language = "en") -> Language:
    """One Chinese character decides, since Chinese engineers mix English terms in and not the reverse."""
    return "zh" if re.search("[\u4e00-\u9fff]", text) else otherwise
