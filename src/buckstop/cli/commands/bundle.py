"""`buckstop bundle`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.output import JsonOption, finish, progress


def command(
    path: Annotated[Path, typer.Argument(metavar="[PATH]", help="A new .zip file, or a folder for one.")] = Path(),
    library: Annotated[bool, typer.Option("--library", help="Add your parts and datasheets.")] = False,
    model: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", exists=True, help="A model's file or folder to add.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Pack this installation, with its plugins, skills and policy, for a like machine that has no network."""
    from buckstop.design.workbench import Workbench
    from buckstop.hosts.skills.shelf import SHIPPED, available_skills
    from buckstop.team.bundle.archive import write_bundle

    file = path / "buckstop-bundle.zip" if path.is_dir() or not path.suffix else path
    skills = {each.name: each.files() for each in available_skills() if each.folder.parent != SHIPPED}
    with Workbench(None, progress) as bench:
        made = write_bundle(bench, file, skills, with_library=library, models=model or (), progress=progress)
    lines = (
        f"Wrote {file}: {made['bytes'] / 1e6:,.0f} MB, {made['wheels']} wheels.",
        f"It is for Python {made['python']} on {made['platform']}.",
        f"SHA-256 {made['sha256']}",
        f"On the other machine: python3 -m zipfile -e {file.name} bundle && python3 bundle/install.py",
    )
    finish(made, as_json, lambda: "\n".join(lines))
