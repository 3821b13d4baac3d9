"""When two spellings name one maker, and two numbers one part."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from buckstop.parts.vocabulary import word_list

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u200b\u200e\u200f\u00ad\ufeff"))


def plain_name(name: str) -> str:
    """In capitals, without the full-width letters and typographic dashes that pasting brings along."""
    return (name if name.isascii() else unicodedata.normalize("NFKC", name).translate(_DASHES)).strip().upper()


@lru_cache(maxsize=4096)
def maker_key(maker: str) -> str:
    """The same for "TI" and "Texas Instruments Inc."; empty for a maker that is not named."""
    words = re.findall(r"[a-z\d]+|[^\W\da-z_]+", unicodedata.normalize("NFKC", maker).casefold())
    runs = ("".join(words[start:end]) for start in range(len(words)) for end in range(len(words), start, -1))
    known = next((_makers()[run] for run in runs if run in _makers()), None)
    return known or "".join(word for word in words if word not in word_list("makers")["company_words"])


def same_maker(first: str, second: str) -> bool:
    """A maker that is not named may be any."""
    return first == second or not (maker_key(first) and maker_key(second)) or maker_key(first) == maker_key(second)


def stem(name: str, maker: str) -> str:
    """The number without a suffix that says only how this maker packs or plates the part."""
    match = _suffixes(maker_key(maker)).search(name)
    return name[: match.start()] if match and match.start() >= 4 else name


def possible_stems(name: str) -> set[str]:
    """The stem under each maker's scheme, for a number whose maker is not known yet."""
    return {stem(name, maker) for maker in ("", *word_list("makers")["suffixes"])} - {name}


@cache
def _makers() -> dict[str, str]:
    names: dict[str, list[str]] = word_list("makers")["names"]
    return {re.sub(r"\W", "", name.casefold()): key for key, others in names.items() for name in (key, *others)}


@lru_cache(maxsize=256)
def _suffixes(key: str) -> re.Pattern[str]:
    words = word_list("makers")
    return re.compile(rf"(?:{'|'.join([*words['any_maker'], *words['suffixes'].get(key, ())])})\Z")
