"""A spec from whatever the user gave: words, a file of words, or a spec file."""

from __future__ import annotations

from pathlib import Path

from buckstop.design.request import read_request
from buckstop.design.spec import Spec
from buckstop.design.spec_file import TOP_LEVEL, keyed, plain_key, read_spec
from buckstop.errors import BuckstopError
from buckstop.files import parse_yaml, read_text

_STRUCTURED = (".yaml", ".yml", ".json")


def spec_of(request: str | Path) -> Spec:
    """A spec file holds its keys under `spec`, as a design file does, or at the top."""
    if isinstance(request, str):
        return read_request(request)
    text, name = read_text(request), request.name
    if request.suffix.lower() not in _STRUCTURED:
        return read_request(text)
    written = parse_yaml(text, name)
    if not isinstance(written, dict):
        raise BuckstopError(f"{name} must hold lines such as 'vout: 5 V'; put a request in words in a .txt file")
    if "spec" not in map(plain_key, written):
        top = {key: value for key, value in written.items() if plain_key(key) in TOP_LEVEL}
        written = {**top, "spec": {key: value for key, value in written.items() if key not in top}}
    return read_spec(keyed(written, name, TOP_LEVEL), name)
