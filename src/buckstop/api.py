"""The jobs as Python functions. Each returns the object that its command prints with --json.

They import on first call, so that importing any part of Buckstop stays cheap.
"""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import Any


def read_spec(request: str | Path) -> dict[str, Any]:
    """How a request is read. A string is the request itself; a Path is a file that holds one, or a spec file."""
    from buckstop.design.answer import spec_answer
    from buckstop.design.specs import spec_of

    return spec_answer(spec_of(request))


def design_converter(request: str | Path, *, prefer: str | None = None) -> dict[str, Any]:
    """A checked design from catalogue parts. `prefer` is size, efficiency, cost or lead-time."""
    from buckstop.design.specs import spec_of
    from buckstop.design.workbench import Workbench

    with Workbench() as bench:
        return bench.design(spec_of(request), prefer).to_json()


def check_file(file: str | PathLike[str], *, request: str | None = None) -> dict[str, Any]:
    """The review of a design file, a bill of materials, or a KiCad netlist or schematic."""
    from buckstop.design.workbench import Workbench

    with Workbench() as bench:
        return bench.check_file(Path(file), request).to_json()


def audit_text(text: str, *, request: str | None = None) -> dict[str, Any]:
    """A verdict on each part number, datasheet figure, calculation and constraint in a text."""
    from buckstop.audit.job import audit_and_save
    from buckstop.design.workbench import Workbench

    with Workbench() as bench:
        return audit_and_save(bench, text, request)[1]
