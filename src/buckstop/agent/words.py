"""The agent's vocabulary and its own sentences, from the files under words/."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from buckstop.files import packaged_yaml
from buckstop.harness.vocabulary import Mention, Words
from buckstop.language import Language


@cache
def word_file(name: str) -> Any:
    return packaged_yaml(Path(__file__).with_name("words") / f"{name}.yaml")


@cache
def _words(name: str) -> Words[str]:
    entry = word_file("cues")[name]
    groups = entry if isinstance(entry, dict) else {name: entry}
    return Words.grouped({meaning: listed.split(", ") for meaning, listed in groups.items()})


def cues(name: str, text: str) -> list[Mention[str]]:
    """Where the text has a word of one list of cues.yaml."""
    return _words(name).find(text)


def meanings(name: str, text: str) -> list[str]:
    return list(dict.fromkeys(each.meaning for each in cues(name, text)))


def say(key: str, language: Language, /, **blanks: object) -> str:
    return str(word_file("phrases")[key][language == "zh"]).format(**blanks)
