"""The kinds of field that the forms have."""

from __future__ import annotations

from typing import Annotated

from fastapi import File, Form, UploadFile
from pydantic import AfterValidator

# A browser sends each line's end as CR LF.
Text = Annotated[str, Form(), AfterValidator(lambda text: text.replace("\r\n", "\n"))]
Column = Annotated[list[str], Form()]
Files = Annotated[list[UploadFile] | None, File()]
