"""The example plugin, from its wheel."""

from pathlib import Path

import pytest
import yaml
from scripted_model import calls, citing

BOARD = Path(__file__).parents[2] / "examples" / "tps5430_board.yaml"
pytestmark = pytest.mark.usefixtures("house")


def outcomes(answer, rule):
    return [each["outcome"] for each in answer["checks"] if each["id"] == rule]


def test_it_is_listed_with_what_it_adds(cli):
    (listed,) = cli("plugins", "list", "--json").json["plugins"]
    assert (listed["package"], listed["loaded"]) == ("buckstop-house", True)
    assert (listed["tools"], listed["rules"]) == (["house__stores"], ["HR-1", "HR-2"])
    assert "house__on_hand" in cli("plugins", "list").out


@pytest.mark.parametrize(
    "draft",
    ["There are <<stock>> of the AP63357.", "The AP63357 is in stock: 1150 pieces.", "AP63357 有货，库存 1150 颗。"],
)
def test_the_agent_delivers_what_its_tool_said(ask, draft):
    reply = ask("How many AP63357 do we have?", calls("house__stores", mpn="AP63357"), citing(draft))
    assert not reply["withheld"]
    assert "1150" in reply["answer"]
    assert "house__stores" in reply["answer"]


@pytest.mark.parametrize(
    ("mpn", "draft", "lie"),
    [
        ("AP63357", "There are 4000 of the AP63357.", "4000"),
        ("AP63357", "The AP63357 has a stock of 7 reels.", "7 reels"),
        ("AP63357", "There are 1150 of the TPS5450.", "of the TPS5450"),
        ("AP63357", "The AP63357 is rated 1150 V.", "1150 V"),
        ("SRP1265A-470M", "The SRP1265A-470M is in stock.", "is in stock"),
    ],
)
def test_the_agent_withholds_what_its_tool_did_not_say(ask, mpn, draft, lie):
    reply = ask(f"How many {mpn} do we have?", calls("house__stores", mpn=mpn), draft)
    assert reply["withheld"]
    assert lie not in reply["answer"]


def test_a_model_cannot_guess_the_tools_argument(ask):
    reply = ask("How many do we have?", calls("house__stores", mpn="TPS5430"), "I need to know more.")
    assert (reply["status"], "240" in reply["answer"]) == ("ask", False)


def test_the_agent_designs_under_its_rule(ask):
    request = "Design 12 V to 5 V at 3 A with the TPS5430, 60 °C ambient"
    reply = ask(request, "The design passes.")
    assert (reply["status"], reply["withheld"]) == ("fail", True)
    assert "House limit on junction temperature" in reply["answer"]


def test_its_rules_judge_a_board_and_its_limit_is_a_named_assumption(cli, tmp_path):
    answer = cli("check", BOARD, "--json").json
    assert (outcomes(answer, "HR-1"), outcomes(answer, "HR-2")) == (["pass"], ["pass", "pass"])
    assert any("rule HR-1 of the plugin house 1.0.0" in fact["source"].get("reason", "") for fact in answer["facts"])
    board = yaml.safe_load(BOARD.read_text("utf-8"))
    board["parts"]["output_capacitor"] = {"value": "220 uF", "kind": "tantalum", "voltage": "16 V", "esr": "40 mΩ"}
    (tmp_path / "board.yaml").write_text(yaml.safe_dump(board))
    answer = cli("check", tmp_path / "board.yaml", "--json", "--out", tmp_path / "out").json
    assert (answer["status"], sorted(outcomes(answer, "HR-2"))) == ("fail", ["fail", "pass"])
    assert "House ban on tantalum" in (tmp_path / "out" / "report.md").read_text("utf-8")


def test_an_order_uses_its_tool_and_its_check(cli, tmp_path):
    claims = [
        {"claim": f"{count} are there", "check": "house__on_hand", "args": {"mpn": "TPS5430", "at_least": count}}
        for count in (240, 241)
    ]
    step = {"tool": "house__stores", "params": {"mpn": "TPS5430"}, "expected_claims": claims}
    (tmp_path / "order.yaml").write_text(yaml.safe_dump({"goal": "Build", "risk_level": "low", "steps": [step]}))
    answer = cli("order", "run", tmp_path / "order.yaml", "--json").json
    assert [(each["gate"], each["outcome"]) for each in answer["claims"]] == [("P0", "pass"), ("P0", "fail")]
    assert (answer["verdict"], answer["calls"][0]["state"]) == ("reject", "done")
