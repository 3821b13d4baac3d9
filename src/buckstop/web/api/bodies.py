"""What the fields of a request may hold."""

from __future__ import annotations

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it may not hold the character NUL")
    return text


# A length, even one that is never reached, also makes pydantic refuse half a surrogate pair.
Text = Annotated[str, Field(max_length=2**22), AfterValidator(_storable)]
Note = Annotated[str, Field(max_length=4000), AfterValidator(_storable)]
Name = Annotated[str, Field(max_length=200), AfterValidator(_storable)]


class Body(BaseModel):
    # An unknown field may be a constraint mistyped.
    model_config = ConfigDict(extra="forbid")
