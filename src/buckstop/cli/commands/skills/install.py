"""`buckstop skills install`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from buckstop.cli.arguments import SkillsArgument
from buckstop.cli.output import JsonOption, finish


def command(
    skills: SkillsArgument = None,
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="A host's folder of skills; else the team's.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite files that differ.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add a skill's folder to the team's, or copy skills to a host. `buckstop connect` copies them all."""
    from buckstop.hosts.skills.shelf import available_skills, folder_of, install
    from buckstop.hosts.skills.skill import read_skill
    from buckstop.report.terminal_skills import installed_view

    chosen = [read_skill(folder_of(each)) for each in skills] if skills else available_skills()
    installed = install(chosen, to, replace=replace)
    finish({"status": "pass", "skills": installed}, as_json, lambda: installed_view(installed))
