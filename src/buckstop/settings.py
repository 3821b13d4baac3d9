"""Where Buckstop keeps its data, and what `buckstop.toml` and the environment say. The environment wins."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from buckstop.errors import BuckstopError

FILE_NAME = "buckstop.toml"
CHAT = "chat"
EMBEDDING = "embedding"
_NUMBER = (int, float)
_MODEL_KEYS: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("url", "model", "vendor", "provider", "api_key", "api_key_env"), str),
    **dict.fromkeys(("context_tokens", "max_tokens"), int),
    **dict.fromkeys(("thinking", "stream"), bool),
    **dict.fromkeys(("deadline", "temperature"), _NUMBER),
    "roles": list,
}
# The two models that need no table of their own. Each key is also a variable: model_url is BUCKSTOP_MODEL_URL.
_SHORT_FORMS = {
    CHAT: {"url": "model_url", "model": "model", "api_key": "api_key"}
    | {key: key for key in ("vendor", "provider", "context_tokens", "max_tokens")}
    | {key: key for key in ("deadline", "temperature", "thinking", "stream")},
    EMBEDDING: {"url": "embedding_url", "model": "embedding_model", "api_key": "embedding_api_key"},
}
_TOP_KEYS = [
    *(key for keys in _SHORT_FORMS.values() for key in keys.values()),
    "database_url",
    "tools_url",
    "tools_token",
]
_SHORTEST_TOKEN = 16


def data_folder() -> Path:
    return Path(os.environ.get("BUCKSTOP_HOME") or user_data_path("buckstop", appauthor=False)).expanduser()


@dataclass(frozen=True, slots=True)
class Endpoint:
    """One model behind an OpenAI-compatible API. `vendor` made the model; `provider` is the software that serves it."""

    url: str
    model: str
    name: str = CHAT
    vendor: str = ""
    roles: tuple[str, ...] = (CHAT,)
    api_key: str = field(default="", repr=False)
    provider: str = ""
    context_tokens: int = 0  # 0 leaves it to the provider's entry
    max_tokens: int = 0  # likewise
    deadline: float = 300.0
    temperature: float | None = None
    thinking: bool | None = None
    stream: bool | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    """`tables` holds the file's other tables, which the features that they belong to check."""

    models: tuple[Endpoint, ...] = ()
    database_url: str = field(default="", repr=False)
    tables: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    path: Path | None = None

    def models_for(self, role: str) -> list[Endpoint]:
        return [each for each in self.models if role in each.roles]

    def model_for(self, role: str) -> Endpoint | None:
        return next(iter(self.models_for(role)), None)


def load_settings() -> Settings:
    path = _file()
    written = _read(path) if path else {}
    tables = {key: value for key, value in written.items() if isinstance(value, dict) and key not in _TOP_KEYS}
    _refuse_unknown(written.keys() - tables.keys(), _TOP_KEYS, str(path))
    models = [model for role in _SHORT_FORMS if (model := _short_form(role, written))]
    models += [_endpoint(name, keys, f"{path}, [models.{name}]") for name, keys in tables.pop("models", {}).items()]
    return Settings(tuple(models), database_url(), tables, path)


def database_url() -> str:
    """Apart from the rest, so that a fault in a model's settings stops no command that needs no model."""
    return _setting("database_url")


def tools_url() -> str:
    """Where `buckstop tools serve` runs. Empty if the tools run in the harness's own process."""
    written = _setting("tools_url")
    return written and _url(written, "BUCKSTOP_TOOLS_URL", "http://127.0.0.1:8001")


def tools_token() -> str:
    token = _setting("tools_token")
    if len(token) < _SHORTEST_TOKEN or not (token.isascii() and token.isprintable()):
        raise BuckstopError(
            f"the tool service needs a token: set BUCKSTOP_TOOLS_TOKEN, for the service and for the harness, to the "
            f"same {_SHORTEST_TOKEN} or more ASCII characters, such as `openssl rand -hex 32` prints"
        )
    return token


def _setting(key: str) -> str:
    if text := os.environ.get(f"BUCKSTOP_{key.upper()}", "").strip():
        return text
    return str(_read(path).get(key, "")).strip() if (path := _file()) else ""


def _file() -> Path | None:
    """The file that BUCKSTOP_CONFIG names, or else buckstop.toml here, or else the one in the data folder."""
    named = os.environ.get("BUCKSTOP_CONFIG")
    places = (Path.cwd() / FILE_NAME, data_folder() / FILE_NAME)
    return Path(named).expanduser() if named else next((place for place in places if place.is_file()), None)


def _read(path: Path) -> dict[str, Any]:
    import tomllib

    from buckstop.files import read_text

    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BuckstopError(f"{path} is not valid TOML: {error}") from error


def _refuse_unknown(given: Any, known: Any, where: str) -> None:
    if unknown := sorted(set(given) - set(known)):
        from buckstop.files import suggestion

        raise BuckstopError(f"{where}: unknown key '{unknown[0][:40]}'{suggestion(unknown[0].lower(), known)}")


def _short_form(role: str, written: Mapping[str, Any]) -> Endpoint | None:
    names, keys = _SHORT_FORMS[role], {}
    for key, name in names.items():
        if text := os.environ.get(f"BUCKSTOP_{name.upper()}", "").strip():
            keys[key] = text if _MODEL_KEYS[key] is str else _typed(text)
        elif name in written:
            keys[key] = written[name]
    if "url" not in keys and "model" not in keys:
        return None
    for key in ("url", "model"):
        if key not in keys:
            raise BuckstopError(f"the {role} model has no {key}: set BUCKSTOP_{names[key].upper()} as well")
    return _endpoint(role, {**keys, "roles": [role]}, f"the {role} model")


def _typed(text: str) -> object:
    if text.replace(".", "", 1).isdecimal():
        return float(text) if "." in text else int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _endpoint(name: str, written: object, where: str) -> Endpoint:
    if not isinstance(written, dict):
        raise BuckstopError(f"{where} must be a table with url and model")
    _refuse_unknown(written, _MODEL_KEYS, where)
    keys = {**written, "roles": [roles] if isinstance(roles := written.get("roles", [CHAT]), str) else roles}
    for key, value in keys.items():
        kind = _MODEL_KEYS[key]
        if key == "temperature":
            if not (isinstance(value, _NUMBER) and 0 <= value <= 2):
                raise BuckstopError(f"{where}: temperature must be a number from 0 to 2")
        elif not isinstance(value, kind) or (kind in (int, _NUMBER) and not 0 < keys[key] < 1e9):
            form = {str: "text in quotes", bool: "true or false", list: "a list of words"}.get(kind)  # type: ignore[arg-type]
            raise BuckstopError(f"{where}: {key} must be {form or 'a number above zero'}")
    if missing := next((key for key in ("url", "model") if not keys.get(key)), None):
        raise BuckstopError(f"{where} has no {missing}")
    key = os.environ.get(keys.pop("api_key_env", ""), keys.get("api_key", "")).strip()
    if not (key.isascii() and key.isprintable()):
        raise BuckstopError(f"{where}: the key holds characters that a header cannot carry; paste it again")
    keys |= {word: keys.get(word, "").strip().lower() for word in ("vendor", "provider")}
    roles = tuple(str(role).strip().lower() for role in keys["roles"])
    return Endpoint(**{**keys, "name": name, "url": _url(keys["url"], where), "roles": roles, "api_key": key})


def _url(written: str, where: str, example: str = "http://127.0.0.1:11434/v1") -> str:
    from urllib.parse import urlsplit

    url = written.strip().rstrip("/").removesuffix("/chat/completions").removesuffix("/embeddings")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BuckstopError(f"{where}: the url must look like {example}")
    if "@" in parts.netloc or parts.query:
        raise BuckstopError(f"{where}: the url holds a password or a query, which logs would show; use api_key")
    return url
