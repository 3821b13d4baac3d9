"""Changes that a person makes in the list of requirements itself, rather than in a sentence."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from buckstop.agent.requirements import Requirements
from buckstop.agent.words import say
from buckstop.design.spec import FLAGS, LISTS, NUMBERS, REQUIRED, WORDS, Constraint
from buckstop.design.spec_file import constraint_value
from buckstop.design.wording import label
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Value
from buckstop.evidence.figures import find_figures
from buckstop.evidence.units import RATIO, format_quantity
from buckstop.files import suggestion
from buckstop.harness import Argument, Context, Result, tool
from buckstop.harness.prose import one_line
from buckstop.language import Language

KEYS = (*NUMBERS, *FLAGS, *WORDS, *LISTS)
_LONGEST = 300
_SHOWN_DIGITS = 6
# A bare 30 for the ripple is not 30 V, nor a bare 6 for the height 6 m. Only these have one usual unit.
_UNIT_UNDERSTOOD = ("vin_min", "vin_max", "vin_surge", "vout", "ambient_min", "ambient_max", "cost_max")
_USUAL_UNITS = {"V": "mV, V", "A": "mA, A", "Hz": "kHz, MHz", "m": "mm", "m²": "mm²", RATIO: "%"}


@dataclass(frozen=True, slots=True)
class Edit:
    """An empty `value` drops the requirement. `was` is the entry that is meant, for a key that may have several."""

    key: str
    value: str
    hard: bool = True
    was: str = ""


def as_typed(constraint: Constraint) -> str:
    """The value as a field shows it, and as an edit may give it back."""
    if isinstance(constraint.value, bool):
        return "yes" if constraint.value else "no"
    return format_quantity(constraint.value, constraint.unit, _SHOWN_DIGITS)


def edit_text(edit: Edit, language: Language) -> str:
    """What a conversation shows in place of a message."""
    key = "edit_drop" if not edit.value.strip() else "edit_hard" if edit.hard else "edit_soft"
    value = edit.value.strip() or edit.was
    return say(
        key, language, name=label(edit.key, language), value=value if edit.key in LISTS else label(value, language)
    )


def edited(requirements: Requirements, edits: Sequence[Edit], language: Language) -> Requirements:
    """The list was in view, so the reader's doubts on earlier words lapse."""
    changed = Requirements(list(requirements.constraints))
    for edit in edits:
        if not edit.key:
            raise BuckstopError("choose which constraint to add")
        if edit.key not in KEYS:
            raise BuckstopError(f"'{edit.key[:40]}' is not a requirement{suggestion(edit.key, KEYS)}")
        try:
            _apply(changed, replace(edit, value=edit.value.strip()), language)
        except BuckstopError as error:
            raise BuckstopError(f"{label(edit.key, language)}{say('colon', language)}{error}") from error
    return changed


@tool(purpose="Sets or drops requirements.", preconditions="a person's own edits.", avoid="a model's choices.")
def constrain(
    context: Context,
    edits: Annotated[list[Edit], Argument("The changes", [{"key": "vout", "value": "3.3 V"}], origin="free")],
) -> Result:
    state = edited(Requirements.of(context.state), edits, context.language).to_state()
    return Result(state=state | {"trial": None}, data=state)


def _apply(requirements: Requirements, edit: Edit, language: Language) -> None:
    listed = requirements.constraints
    old = next(
        (each for each in listed if each.key == edit.key and (each.key not in LISTS or each.value == edit.was)), None
    )
    place = listed.index(old) if old else len(listed)
    if not edit.value:
        del listed[place : place + 1]
        return
    if edit.key in REQUIRED and not edit.hard:
        raise BuckstopError(say("edit_always_hard", language))
    if old and edit.value == as_typed(old):
        new = replace(old, hard=edit.hard)
    else:
        words = edit.value if edit.key == "other" else f"{label(edit.key, language)} {edit.value}"
        new = Constraint(edit.key, _value(edit, language), one_line(words, 2 * _LONGEST), edit.hard)
    listed[place : place + 1] = [new]
    # A part is either used or avoided, and an entry stands once.
    listed[:] = [
        each for each in listed if each is new or not ({each.key, new.key} <= {*LISTS} and each.value == new.value)
    ]


def _value(edit: Edit, language: Language) -> Value:
    if len(edit.value) > _LONGEST:
        raise BuckstopError(say("edit_too_long", language, limit=_LONGEST))
    if edit.key not in NUMBERS:
        text = one_line(edit.value, _LONGEST)
        if edit.key in ("use_parts", "avoid_parts") and re.search(r"[\s;，；、]", text):
            raise BuckstopError(say("edit_one_part", language))
        return constraint_value(edit.key, text if edit.key in ("other", "topology", "prefer") else text.upper())
    unit, figures = NUMBERS[edit.key][0], find_figures(edit.value)
    if len(figures) == 1 and figures[0].text.lstrip("±") == edit.value.lstrip("±") and figures[0].unit == unit != "":
        return figures[0].value
    is_bare = not any(map(str.isalpha, edit.value)) and not edit.value.endswith(("%", "％"))
    if is_bare and edit.key not in _UNIT_UNDERSTOOD and unit in _USUAL_UNITS:
        raise BuckstopError(say("edit_needs_unit", language, units=_USUAL_UNITS[unit]))
    return constraint_value(edit.key, edit.value)
