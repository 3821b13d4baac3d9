"""What each arm delivered, kept in a file of JSON lines, so that a run resumes and can be graded again."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from buckstop.evals.cases import Reminder

Arm = Literal["bare", "harness"]
ARMS: tuple[Arm, ...] = ("bare", "harness")
FILE_NAME = "answers.jsonl"


class Delivery(BaseModel):
    """`wording` is the model's part of `text`. `stored` are all active reminders afterwards, by number."""

    text: str
    wording: str = ""
    withheld: bool = False
    seconds: float = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    stored: dict[int, Reminder] = {}


class Transcript(BaseModel):
    """`setup` is a digest of all that went in: the messages, the model's settings and the harness's versions."""

    setup: str
    suite: str
    case: str
    arm: Arm
    turns: list[Delivery]


# By suite, case and arm.
Transcripts = dict[tuple[str, str, Arm], Transcript]


def read_transcripts(folder: Path) -> dict[str, Transcript]:
    path, found = folder / FILE_NAME, {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        try:
            transcript = Transcript.model_validate_json(line)
        except ValidationError:
            # A killed run can leave half a line, and its case then runs again.
            continue
        found[transcript.setup] = transcript
    return found


def add_transcript(folder: Path, transcript: Transcript) -> None:
    with (folder / FILE_NAME).open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        file.write(b"\n" * (file.read() not in (b"", b"\n")) + transcript.model_dump_json().encode() + b"\n")
