import re
from pathlib import Path

from scripted_model import calls

from buckstop.harness import Policy

MANUAL = (Path(__file__).parents[2] / "docs" / "harness.md").read_text("utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.S)[1]


def test_the_small_pack_prints_what_the_manual_says(scripted, tmp_path, monkeypatch, capsys):
    for name, value in {**scripted.environment, "BUCKSTOP_HOME": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    scripted.play(calls("get_weather", city="Beijing"), "It is 12 °C.")
    exec(block("python"), {})
    cited = re.search(r"`(12 °C \[.*?\])`", MANUAL)[1]
    assert capsys.readouterr().out.count(cited) == 2


def test_the_manuals_policy_is_valid(tmp_path):
    (tmp_path / "policy.yaml").write_text(block("yaml"), "utf-8")
    assert Policy.from_file(tmp_path / "policy.yaml").limits == Policy().limits
