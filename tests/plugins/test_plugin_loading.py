"""Which plugins load, and what follows when one does not."""

import subprocess
import sys

import pytest

SOUND = """
@rule("FK-1", "Fake")
def fake(circuit):
    return True
plugin = Plugin("A fake.", rules=[fake])
"""
CHECK = "def holds({}):\n    {}\n    return True, 'yes'\nplugin = Plugin('A fake.', checks=[holds])"
TOOL = "{}\ndef read({}):\n    pass\nplugin = Plugin('A fake.', tools=[read])"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (SOUND.replace("A fake.", " "), "it has no description"),
        ("plugin = Plugin('A fake.')", "adds no tool, rule, check or part"),
        ("plugin = 7", "is not a buckstop.plugins.Plugin"),
        ("import not_installed_anywhere", "No module named 'not_installed_anywhere'"),
        ("raise SystemExit(3)", "SystemExit"),
        ("def (", "SyntaxError"),
        (TOOL.format("", ""), "tool read has no description or schema"),
        (TOOL.format("@tool()", ""), "its description lacks purpose"),
        (TOOL.format("@described", "mpn"), "mpn needs Annotated"),
        ("plugin = Plugin('A fake.', tools=[Tool('read', 'a', 'b', 'c', {}, {}, print)])", "it has no schema"),
        (CHECK.format("mpn: str", "pass"), "check holds has no description"),
        (CHECK.format("mpn", "'Holds.'"), "check holds has no schema"),
        (SOUND.replace("FK-1", "R-102"), "an id is 2 to 6 capitals"),
        (SOUND.replace('"Fake"', '"Fake", roles=["inducter"]'), "did you mean 'inductor'?"),
        (SOUND.replace('"Fake"', '"Fake", roles=["inductor"]'), "must take (circuit, role)"),
        (SOUND.replace("[fake]", "fake"), "its rules must be a list"),
        ("plugin = Plugin('A fake.', parts=['parts.csv'])", "is it in the wheel?"),
    ],
)
def test_a_plugin_is_refused_whole_with_the_reason(cli, plant, source, reason):
    plant(source)
    done = cli("plugins", "list", "--json")
    (listed,) = done.json["plugins"]
    assert (done.code, listed["loaded"], listed["tools"] + listed["rules"] + listed["checks"]) == (1, False, [])
    assert reason in listed["reason"]


@pytest.mark.parametrize(("second", "reason"), [("fake", "of this name"), ("other", "two rules have the id FK-1")])
def test_of_two_that_clash_neither_loads(cli, plant, second, reason):
    plant(SOUND)
    plant(SOUND, second)
    assert [reason in each["reason"] for each in cli("plugins", "list", "--json").json["plugins"]] == [True, True]


def test_a_review_goes_on_without_a_broken_plugin_and_says_so(cli, plant):
    plant("1 / 0", "broken")
    plant(SOUND)
    done = cli("design", "5 V to 3.3 V at 100 mA, LDO", "--json")
    assert (done.code, "FK-1" in [each["id"] for each in done.json["checks"]]) == (0, True)
    assert "the plugin broken did not load: ZeroDivisionError" in done.err
    assert "broken" in done.json["not_checked"][0]


@pytest.mark.parametrize(
    "written", ["required_plugins: [Fake]", "required_plugins:\n  - fake", "required_plugins: fake"]
)
@pytest.mark.parametrize(("source", "cause"), [("1 / 0", "ZeroDivisionError"), (None, "it is not installed")])
def test_a_required_plugin_that_did_not_load_stops_the_agent(
    cli, ask, scripted, plant, own_home, written, source, cause
):
    (own_home / "policy.yaml").write_text(written)
    if source:
        plant(source)
    reply = ask("12 V to 5 V at 1 A", "Done.")
    assert (reply["status"], scripted.requests) == ("error", [])
    assert f"requires the plugin fake, which did not load: {cause}" in reply["message"]
    assert cli("design", "12 V to 5 V at 1 A").code == 2
    assert "not loaded" in cli("plugins", "list").out


def test_another_policy_file_does_not_waive_a_required_plugin(cli, own_home, tmp_path):
    (own_home / "policy.yaml").write_text("required_plugins: [fake]")
    (tmp_path / "mine.yaml").write_text("saturation_margin: 1.5")
    assert "requires the plugin fake" in cli("design", "12 V to 5 V at 1 A", "--policy", tmp_path / "mine.yaml").err


def test_what_a_plugin_prints_stays_out_of_json(cli, plant):
    plant("print('loading')\n" + SOUND.replace("return True", "print('judging')"))
    done = cli("design", "5 V to 3.3 V at 100 mA, LDO", "--json")
    assert (done.json["status"], "judging" in done.err) == ("pass", True)


def test_with_no_plugin_a_design_imports_no_harness():
    script = """
import sys
from buckstop.design.workbench import Workbench
with Workbench():
    print([name for name in ("buckstop.harness", "buckstop.plugins.vetting", "pydantic") if name in sys.modules])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"
