"""The manual's links, lists and commands."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from buckstop.design.circuit import ROLES
from buckstop.design.rules import RULES
from buckstop.design.spec import FLAGS, LISTS, NUMBERS, WORDS
from buckstop.design.wording import check_wording

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
# The pages whose commands need nothing but the checkout.
SELF_CONTAINED = ("boards.md", "requests.md", "designing.md", "design-files.md", "orders.md", "agent.md")
SELF_CONTAINED += ("skills.md", "failures.md")


def text(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", SELF_CONTAINED)
def test_the_commands_run(name, cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    lines = [line for block in blocks(text(name), "sh") for line in block.splitlines()]
    assert lines
    for line in lines:
        assert cli(*shlex.split(line, comments=True)[1:]).code != 2, line


def test_the_python_example_runs(own_home):
    (example,) = blocks(text("scripting.md"), "python")
    exec(example, names := {})
    assert names["answer"]["bom"]


def test_the_example_of_a_skill_passes_its_smoke_test(cli, tmp_path):
    (folder := tmp_path / "ratings").mkdir()
    (folder / "SKILL.md").write_text("---\nname: ratings\ndescription: Gives ratings.\n---\nCall look_up.")
    (folder / "buckstop.yaml").write_text(*blocks(text("skills.md"), "yaml"))
    assert cli("skills", "test", folder, "--json").json["status"] == "pass"


def test_every_rule_key_and_role_is_described():
    wordings = [check_wording(key, "en") for key in RULES]
    assert [each.rule for each in wordings if f"| {each.id} | `{each.rule}` |" not in text("rules.md")] == []
    assert [key for key in (*NUMBERS, *FLAGS, *WORDS, *LISTS) if f"`{key}`" not in text("requests.md")] == []
    assert [role for role in ROLES if f"`{role}`" not in text("design-files.md")] == []
