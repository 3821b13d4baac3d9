"""The schema of a plugin's order check, from its function's annotations."""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, PydanticUserError, create_model

from buckstop.errors import BuckstopError

M = TypeVar("M", bound=BaseModel)


def arguments_of(check: Callable[..., object], base: type[M]) -> type[M]:
    hints = get_type_hints(check, include_extras=True)
    fields: dict[str, Any] = {}
    for name, parameter in signature(check).parameters.items():
        if name not in hints or parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise BuckstopError(f"check {check.__name__} has no schema: {name} must be a named parameter with a type")
        if name != name.lower():
            raise BuckstopError(f"check {check.__name__}: an order's keys are lower case, and {name} is not")
        fields[name] = (hints[name], ... if parameter.default is parameter.empty else parameter.default)
    try:
        return create_model(check.__name__, __base__=base, **fields)
    except PydanticUserError as error:
        raise BuckstopError(f"check {check.__name__} has no schema: an order cannot write one of its types") from error
