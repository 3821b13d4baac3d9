"""The vocabulary and the sentences of words.yaml."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from buckstop.files import packaged_yaml
from buckstop.harness.vocabulary import Words
from buckstop.language import Language


@cache
def _file() -> Any:
    return packaged_yaml(Path(__file__).with_name("words.yaml"))


@cache
def _words(name: str) -> Words[str]:
    return Words.grouped({name: _file()["cues"][name].split(", ")})


def has_cue(name: str, text: str) -> bool:
    return bool(_words(name).find(text))


def say(key: str, language: Language, /, **blanks: object) -> str:
    return str(_file()["phrases"][key][language == "zh"]).format(**blanks)


def for_model(key: str, /, **blanks: object) -> str:
    return str(_file()["prompts"][key]).format(**blanks)
