"""Reads answers.txt, whose labels stand in the text."""

import re
from pathlib import Path

ANSWERS = Path(__file__).with_name("answers.txt")
TRUTHS = {"+": "true", "-": "false", "?": "unsourced", "!": "invented_part", "=": "premise"}


def unmarked(marked):
    """The text without its labels, and each labelled claim."""
    text, claims = "", []
    for plain, sign, quote in re.findall(r"([^⟦]*)(?:⟦(.)([^⟧]*)⟧)?", marked):
        text += plain
        claims += [{"quote": quote, "start": len(text), "truth": TRUTHS[sign]}] if sign else []
        text += quote
    return text, claims


def answers(path=ANSWERS):
    pieces = re.split(r"^====(.*)\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    for request, marked in zip(pieces[::2], pieces[1::2], strict=True):
        text, claims = unmarked(marked)
        yield {"text": text, "request": request.strip(), "claims": claims}
