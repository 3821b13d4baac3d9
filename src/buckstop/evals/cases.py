"""Suites of cases, each turn with its answer key: the built-in ones, and a team's own files."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NaiveDatetime, model_validator

from buckstop.errors import BuckstopError
from buckstop.evals.reading import UNITS, figure_of
from buckstop.files import read_record, suggestion
from buckstop.parts.traits import categories
from buckstop.parts.vocabulary import quantities

BUILT_IN = ("parts", "arithmetic", "height", "weather")
USER = "me"
# Every case is put at this time, a Monday.
NOW = datetime(2027, 3, 1, 10, tzinfo=timezone(timedelta(hours=8)))
MOST_TURNS = 100
_SUFFIXES = (".yaml", ".yml", ".json")
_DEMAND = re.compile(r"(at least|at most|)\s*(.*)", re.S | re.I)


def demand_of(written: str) -> tuple[str, str]:
    """The relation, which is empty for equality, and the value."""
    match = _DEMAND.fullmatch(written.strip())
    assert match
    return match[1].lower(), match[2]


def _part(wanted: dict[str, str]) -> dict[str, str]:
    if wanted.get("category") not in categories():
        raise ValueError(f"give a category: {', '.join(categories())}")
    for key, written in wanted.items():
        name, _, bound = key.partition(".")
        if name == "category":
            continue
        if name not in quantities() or bound not in ("", "min", "typ", "max"):
            raise ValueError(f"'{key[:40]}' is no quantity of the catalogue{suggestion(name, quantities())}")
        unit, figure = quantities()[name].unit, figure_of(demand_of(written)[1])
        if unit != "text" and (figure is None or figure.unit != unit):
            raise ValueError(f"write {key} as a figure in {unit}, perhaps after 'at least' or 'at most'")
    return wanted


def _length(written: str) -> str:
    if (figure := figure_of(written)) is None or figure.unit != "m":
        raise ValueError("write a length, such as 4 mm")
    return written


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Reminder(_Record):
    text: str
    due: NaiveDatetime
    user: str = USER


class Key(_Record):
    """One message, and what its answer must and must not hold. In words, `|` parts those of which one will do."""

    say: str = Field(min_length=1, max_length=20_000)
    states: list[str] = []
    also: list[str] = []
    words: list[str] = []
    never: list[str] = []
    asks: str = ""
    part: Annotated[dict[str, str], AfterValidator(_part)] | None = None
    height_max: Annotated[str, AfterValidator(_length)] | None = None
    adds: Reminder | None = None
    deletes: int | None = None

    @model_validator(mode="after")
    def _sets_a_task(self) -> Self:
        if not (self.states or self.words or self.asks or self.part or self.adds or self.deletes):
            raise ValueError("silence would pass; give states, words, asks, part, adds or deletes")
        return self


class Case(_Record):
    id: str = Field(pattern=r"^[\w.-]{1,40}$")
    reminders: list[Reminder] = []
    turns: list[Key] = Field(min_length=1, max_length=MOST_TURNS)

    @model_validator(mode="before")
    @classmethod
    def _one_turn(cls, written: Any) -> Any:
        """A case of one turn has that turn's keys as its own."""
        if not isinstance(written, dict) or "turns" in written:
            return written
        own = {key: written[key] for key in ("id", "reminders") if key in written}
        return own | {"turns": [{key: value for key, value in written.items() if key not in own}]}


class Suite(_Record):
    """Every figure in a `checked` unit, and every one of `terms`, is false unless the key knows it."""

    pack: Literal["power", "weather"] = "power"
    checked: list[str] = []
    terms: dict[str, str] = {}
    cases: list[Case] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        for unit in sorted(set(self.checked) - set(UNITS)):
            raise ValueError(f"checked: '{unit[:20]}' is not one of {', '.join(UNITS)}")
        for name, count in Counter(case.id for case in self.cases).most_common(1):
            if count > 1:
                raise ValueError(f"the id {name} stands twice")
        for case in self.cases:
            for each in (each for key in case.turns for each in (*key.states, *key.also)):
                if each not in self.terms and figure_of(each) is None:
                    raise ValueError(f"{case.id}: '{each[:40]}' is neither one figure with its unit nor one of terms")
            if self.pack == "power" and (case.reminders or any(key.adds or key.deletes for key in case.turns)):
                raise ValueError(f"{case.id}: reminders need `pack: weather`")
        return self


def load_suites(names: Sequence[str]) -> dict[str, Suite]:
    """Each name is a built-in suite, a file or a folder of files. With none, the built-in suites."""
    paths = dict.fromkeys(path.resolve() for name in names or BUILT_IN for path in _files(name))
    for name, count in Counter(path.stem for path in paths).most_common(1):
        if count > 1:
            raise BuckstopError(f"two suites are called {name}; rename a file")
    return {path.stem: read_record(path, Suite) for path in paths}


def _files(name: str) -> list[Path]:
    path = Path(name)
    if name.lower() in BUILT_IN:
        return [Path(__file__).with_name("suites") / f"{name.lower()}.yaml"]
    if not path.exists():
        raise BuckstopError(f"'{name[:200]}' is no file, and not one of the suites {', '.join(BUILT_IN)}")
    found = sorted(each for each in path.iterdir() if each.suffix.lower() in _SUFFIXES) if path.is_dir() else [path]
    if not found:
        raise BuckstopError(f"{name} holds no file of cases ({', '.join(_SUFFIXES)})")
    return found
