"""Tells a board's file from a design file, and reads it."""

from __future__ import annotations

import re
from pathlib import Path

from buckstop.design.boards import kicad
from buckstop.design.boards.board import Board
from buckstop.design.boards.bom_file import read_bom
from buckstop.errors import BuckstopError
from buckstop.files import decoded, read_bytes
from buckstop.tabular import read_sheets

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_DESIGN_FILE = re.compile(r"""\A\s*\{|^["']?(?:parts|spec)["']?\s*[:：]""", re.M | re.I)
_KICAD = re.compile(r"\s*(?:\(\s*(?:export|kicad_\w+)\b|<\?xml|<export\b)")
_EXPORT = "in KiCad's schematic editor, choose File > Export > Netlist, and check that file"


def read_board(path: Path) -> Board | None:
    """None for a design file. Otherwise the content decides, since exports are saved under any name."""
    name = path.name
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return None
    content = read_bytes(path, kicad.MAX_BYTES)
    if content.startswith(_WORKBOOKS):
        return read_bom(read_sheets(content, name), name)
    text = decoded(content, name, kicad.MAX_BYTES).lstrip("\ufeff")
    if not text.strip():
        raise BuckstopError(f"{name} is empty")
    if _KICAD.match(text):
        root = kicad.parse(text, name)
        if root.tag == "export":
            return kicad.read_netlist(root, name)
        if root.tag == "kicad_sch":
            return kicad.read_schematic(root, path)
        raise BuckstopError(f"{name} is neither a KiCad netlist nor a KiCad schematic; {_EXPORT}")
    if text.startswith("EESchema"):
        raise BuckstopError(f"{name} is in the format of KiCad 5 or older; {_EXPORT}")
    if _DESIGN_FILE.search(text[:4096]) and path.suffix.lower() not in (".csv", ".tsv"):
        return None
    return read_bom(read_sheets(content, name), name)
