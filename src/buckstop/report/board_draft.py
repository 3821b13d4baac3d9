"""The design file that the check of a board leaves for the user to complete."""

from __future__ import annotations

from hashlib import sha256

from buckstop.design.boards.items import short_list
from buckstop.design.boards.reading import Reading
from buckstop.design.design_file import design_yaml
from buckstop.report.phrases import one_line, say

_SEAL = "# as written: "
_PLACEABLE = ("regulator", "inductor", "capacitor", "resistor", "diode", "mosfet")


def draft_text(board: Reading) -> str:
    language = board.draft.spec.language
    head = say("draft_head", language, file=one_line(board.name)).splitlines()
    spare = [
        one_line(f"  {short_list(line.designators)}: {line.text} {line.mpn if line.mpn != line.text else ''}")
        for line in board.lines
        if line.is_fitted and not line.role and line.category in _PLACEABLE
    ]
    tail = [say("draft_spare", language), *spare] if spare else []
    text = _comment(head) + design_yaml(board.draft) + _comment(tail)
    return f"{text}{_SEAL}{_digest(text.encode(errors='replace'))}\n"


def is_untouched_draft(content: bytes) -> bool:
    """Whether nobody has edited it since, so that writing over it loses nothing."""
    text, _, seal = content.rpartition(_SEAL.encode())
    return seal.strip() == _digest(text).encode()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _comment(lines: list[str]) -> str:
    return "".join(f"# {line.rstrip()}\n" for line in lines)
