"""What the written reports say, in English and Chinese. The words themselves are in the files under words/."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from buckstop.files import packaged_yaml
from buckstop.language import Language

# Controls, direction overrides, and code points that UTF-8 or XML cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@cache
def report_phrases(language: Language) -> dict[str, str]:
    files = sorted(Path(__file__).with_name("words").glob("*.yaml"))
    pairs = {key: pair for path in files for key, pair in packaged_yaml(path).items()}
    return {key: chinese if language == "zh" else english for key, (english, chinese) in pairs.items()}


def say(key: str, language: Language, /, **blanks: object) -> str:
    return report_phrases(language)[key].format(**blanks)


def translated(text: str, language: Language) -> str:
    """A term that the ledger or the catalogue keeps in English. One with no entry stays as it is."""
    return report_phrases(language).get(f"={text}", text)


def one_line(text: str) -> str:
    """Anyone's text, made fit for a cell or a label. Spaces at its ends are kept."""
    return re.sub(r"\s+", " ", _UNPRINTABLE.sub(" ", text))
