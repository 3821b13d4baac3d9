"""`buckstop skills test`."""

from __future__ import annotations

from contextlib import ExitStack, closing
from typing import Annotated

import typer

from buckstop.cli.arguments import PolicyOption, SkillsArgument
from buckstop.cli.output import JsonOption, finish, progress


def command(
    skills: SkillsArgument = None,
    no_model: Annotated[bool, typer.Option("--no-model", help="Only replay the examples.")] = False,
    policy: PolicyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replay each skill's examples on the real tools, and see that the configured model calls those tools."""
    from buckstop.design.workbench import Workbench
    from buckstop.harness import configured_model
    from buckstop.hosts.skills.shelf import folder_of, skill_folders
    from buckstop.hosts.skills.smoke import smoke_test
    from buckstop.report.terminal_skills import tested_view

    folders = list(map(folder_of, skills) if skills else skill_folders().values())
    with Workbench(policy, progress) as bench, ExitStack() as stack:
        _ = bench.catalogue
        if model := None if no_model else configured_model():
            stack.enter_context(closing(model))
        tested = [smoke_test(bench, folder, model, progress) for folder in folders]
    status = "pass" if all(each["outcome"] == "pass" for each in tested) else "fail"
    answer = {"status": status, "with_model": model is not None, "skills": tested}
    finish(answer, as_json, lambda: tested_view(tested, model is not None))
