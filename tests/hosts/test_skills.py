import shutil

import pytest
import yaml
from scripted_model import calls, refusal

from buckstop.hosts.skills.shelf import SHIPPED, available_skills

CLAIM = "The TPS5430 is rated for 3 A."


@pytest.fixture
def own(tmp_path):
    """Makes a team's skill from a shipped one, with a text replaced in its files."""

    def made(old="", new="", encoding="utf-8"):
        folder = tmp_path / "house-check"
        shutil.copytree(SHIPPED / "buckstop-verifier", folder, dirs_exist_ok=True)
        for file in folder.iterdir():
            text = file.read_text("utf-8").replace("buckstop-verifier", folder.name).replace(old, new)
            file.write_text(text, encoding, newline="\r\n")
        return folder

    return made


@pytest.fixture
def with_model(scripted, monkeypatch):
    for name, value in scripted.environment.items():
        monkeypatch.setenv(name, value)
    return scripted


def test_every_shipped_skill_passes_replayed_and_with_a_model_that_follows_it(cli, with_model):
    examples = {each.user: each for skill in available_skills() for each in skill.binding.examples}

    def follow(request):
        example = examples.get(request["messages"][1]["content"])
        return calls(example.calls[0].tool, **example.calls[0].arguments) if example else "An opinion."

    with_model.play(follow)
    answer = cli("skills", "test", "--json").json
    assert [(each["name"], each["reason"]) for each in answer["skills"] if each["outcome"] != "pass"] == []
    assert (answer["status"], len(answer["skills"])) == ("pass", 6)
    assert {each["by"] for skill in answer["skills"] for each in skill["trials"]} == {"replay", "model"}


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("It is true.", "answered without calling audit"),
        (calls("look_up", mpn="TPS5430"), "called look_up, and never audit"),
        (calls("audit", claim=CLAIM), "call of audit was refused"),
        (calls("audit", "{"), "not one JSON object"),
        (calls("design", request="12 V to 5 V at 1 A"), "design"),
        (refusal(401, "bad key"), "no usable reply"),
    ],
)
def test_it_says_why_the_model_did_not_call_the_tool(cli, with_model, step, reason):
    with_model.play(step)
    outcome = cli("skills", "test", "verifier", "--json")
    assert (outcome.code, reason in outcome.json["skills"][0]["reason"]) == (1, True), outcome.out


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("order_show, why]", "order_shows]", "did you mean 'order_show'"),
        ("order_show, why]", "order_run]", "up to L0, and order_run is L1"),
        ("{text:", "{words:", "call of audit is refused"),
        ("status: pass", "status: fail", "ends in pass"),
        ("Verified. The TPS5430 is rated for 3 A", "The TPS5430 is rated for 9 A", "the gates reject"),
        ("max_risk: L0", "ask_first: [audit]", "audit ends in"),
        ("tools: [audit,", "tools: [", "not among its tools"),
        ("name: house-check", "name: House_Check", "lower-case"),
        ("name: house-check", "name: other", "folder's"),
        ("description:", "about:", "description"),
        ("---", "", "two lines of ---"),
    ],
)
def test_it_says_what_is_wrong_with_a_skill(cli, own, old, new, reason):
    outcome = cli("skills", "test", own(old, new))
    assert (outcome.code, reason in " ".join(outcome.out.split())) == (1, True), outcome.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_teams_skill_is_installed_as_windows_saves_it_and_goes_to_a_host(cli, own, tmp_path, encoding):
    assert cli("skills", "install", own(encoding=encoding)).code == 0
    assert "验证" in cli("skills", "list", "--json").json["skills"][-1]["description"]
    assert cli("skills", "install", "--to", tmp_path / "host").code == 0
    for folder in (tmp_path / "host").iterdir():
        assert yaml.safe_load((folder / "SKILL.md").read_text("utf-8").split("---")[1])["name"] == folder.name
    assert len(list((tmp_path / "host").iterdir())) == 7


def test_installing_overwrites_nothing_unasked(cli, own):
    cli("skills", "install", own())
    changed = own("Change nothing.", "Be brief.")
    assert "--replace" in cli("skills", "install", changed).err
    assert cli("skills", "install", changed, "--replace", "--json").json["skills"][0]["action"] == "installed"
    assert cli("skills", "install", changed, "--json").json["skills"][0]["action"] == "present"
