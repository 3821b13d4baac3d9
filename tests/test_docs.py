"""The manual's links, lists and commands."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook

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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text(encoding="utf-8")):
        linked = (page.parent / target if target else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", linked, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], target


@pytest.fixture
def run_page(cli, tmp_path, monkeypatch):
    """Runs the commands of a page's first blocks in a folder with the examples."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)

    def run(name, first=None):
        lines = [line for block in blocks(text(name), "sh")[:first] for line in block.splitlines()]
        assert lines
        for line in (each for each in lines if each.startswith("buckstop ")):
            result = cli(*shlex.split(line, comments=True)[1:])
            assert result.code != 2, (line, result.err)

    return run


@pytest.mark.parametrize("name", SELF_CONTAINED)
def test_the_commands_run(name, run_page):
    run_page(name)


def test_the_commands_on_a_text_and_a_parts_list_run(run_page):
    Path("answer.md").write_text("The TPS5430 takes up to 36 V.")
    run_page("audit.md", 1)
    book = Workbook()
    book.active.append(["MPN", "Price"])
    book.active.append(["SRP1265A-470M", 0.9])
    book.save("stock.xlsx")
    run_page("parts.md")


def test_the_commands_of_the_library_run(run_page, shared):
    Path("datasheets").mkdir()
    for name in ("TPS5430", "LMR33630", "LT8610"):
        shutil.copy(next(shared.rglob(f"{name}.pdf")), "datasheets")
    Path("layout-rules.md").write_text("# Layout\n\nKeep the hot loop small.")
    run_page("library.md", 1)


def test_the_commands_for_a_model_run(run_page, scripted, monkeypatch):
    for name, value in scripted.play("See the results.").environment.items():
        monkeypatch.setenv(name, value)
    run_page("evals.md")


def test_every_command_and_flag_that_a_page_names_exists(cli):
    """Also those that need a server, a host or a person, and so cannot run here."""
    named = {}
    for page in PAGES:
        written = page.read_text(encoding="utf-8").replace("\\\n", "")
        for line in re.findall(r"(?:^(?:\$ )?|`)buckstop ([a-z][^`\n#]*)", written, re.MULTILINE):
            words = [word for word in line.split() if word != "…"]
            is_group = (ROOT / "src/buckstop/cli/commands" / words[0]).is_dir()
            named.setdefault(tuple(words[: 1 + is_group]), set()).update(re.findall(r"--[a-z-]+", line))
    assert len(named) > 30
    for command, flags in named.items():
        result = cli(*command, "--help")
        assert (result.code, flags - set(re.findall(r"--[a-z-]+", result.out))) == (0, set()), command


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
def test_the_readmes_result_is_what_the_command_prints(name, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (block,) = blocks((ROOT / name).read_text(encoding="utf-8"), "console")
    command, *shown = block.splitlines()
    printed = " ".join(cli(*shlex.split(command)[2:]).out.split())
    cells = [cell for line in shown for cell in re.split(" {2,}", line.strip()) if cell != "…"]
    assert [cell for cell in cells if cell not in printed] == []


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
