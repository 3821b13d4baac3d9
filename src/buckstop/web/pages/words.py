"""The language of the pages, and what they say in it. The words themselves are in words.yaml."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from fastapi import Request

from buckstop.files import packaged_yaml
from buckstop.language import Language
from buckstop.report.phrases import report_phrases

LANGUAGE_COOKIE = "buckstop_language"
_OPTION = re.compile(r"--(mpn|category|variant|value|maker)\b")


def language_for(request: Request) -> Language:
    """The user's choice, or else the first of the two that the browser asks for."""
    wishes = f"{request.cookies.get(LANGUAGE_COOKIE, '')},{request.headers.get('accept-language', '')}"
    first = re.search(r"\b(en|zh)\b", wishes.lower())
    return "zh" if first and first[1] == "zh" else "en"


@cache
def page_phrases(language: Language) -> dict[str, str]:
    """The reports' phrases, and the pages' own."""
    pairs = packaged_yaml(Path(__file__).with_name("words.yaml"))
    return report_phrases(language) | {key: pair[language == "zh"] for key, pair in pairs.items()}


def say(key: str, language: Language, /, **blanks: object) -> str:
    return page_phrases(language)[key].format(**blanks)


def translated(message: str, language: Language) -> str:
    """A message of the layers below. Where it names a command's option, a page has a field."""
    phrases = page_phrases(language)
    if known := phrases.get(f"={message}"):
        return known
    for pattern, wording in _patterns(language):
        if match := pattern.fullmatch(message):
            message = wording.format(**match.groupdict())
            break
    return _OPTION.sub(lambda option: say("quoted", language, text=phrases[f"field_{option[1]}"]), message)


@cache
def _patterns(language: Language) -> list[tuple[re.Pattern[str], str]]:
    """The messages that have blanks."""
    return [
        (re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.{0,300}?)", re.escape(key[1:]))), wording)
        for key, wording in page_phrases(language).items()
        if key.startswith("=") and "{" in key
    ]
