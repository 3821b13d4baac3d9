"""`buckstop skills list`."""

from __future__ import annotations

from buckstop.cli.output import JsonOption, finish


def command(as_json: JsonOption = False) -> None:
    """List the shipped skills and the team's own, with their tools."""
    from buckstop.hosts.skills.shelf import PROJECT_INSTRUCTIONS, listed
    from buckstop.report.terminal_skills import skills_view

    skills = listed()
    status = "fail" if any(each["reason"] for each in skills) else "pass"
    answer = {"status": status, "skills": skills, "project_instructions": str(PROJECT_INSTRUCTIONS)}
    finish(answer, as_json, lambda: skills_view(skills, PROJECT_INSTRUCTIONS))
