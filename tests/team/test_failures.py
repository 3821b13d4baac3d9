"""From a reviewer's report, through the digest, to a rule that the same design then fails."""

import pytest
import yaml
from served_team import BOARD, REQUEST, serving

from buckstop.circuits.e_series import is_standard

HOT = {"name": "cool", "reason": "Two boards failed hot", "result": "junction_temperature", "at_most": "45 °C"}
OTHER = "5 V to 3.3 V at 300 mA with an LDO"


@pytest.fixture
def team(either_database):
    with serving() as served:
        yield served


def judged(team, request, verdict, **body):
    made = team.owner.ok.post("/api/design", request=request)
    path = f"/api/work/{made['work']}"
    team.owner.ok.post(f"{path}/sign-off-request", reviewer="reviewer")
    team.reviewer.ok.post(f"{path}/{verdict}", design_hash=made["design_hash"], **body)
    return made


def own_check(answer):
    return next((each for each in answer["checks"] if each["id"] == "TR-1"), None)


def test_a_report_becomes_a_rule_that_the_same_design_fails(team):
    faulted, signed = judged(team, REQUEST, "faults", fault="太热"), judged(team, OTHER, "sign-off")
    design = team.owner.get(f"/api/work/{faulted['work']}/files/design.yaml").text
    (group,) = team.reviewer.ok.get("/api/failures/digest")["groups"]
    assert (group["origin"], group["count"], group["open"], group["example"]) == ("review", 1, 1, "太热")
    path, rule = f"/api/failures/{group['cases'][0]}", yaml.safe_dump(HOT)

    replay = team.reviewer.ok.post(f"{path}/promotion", rule=rule)["replay"]
    assert [each["run"] for name in ("caught", "blocked_wrongly") for each in replay[name]["runs"]] == [
        faulted["run"],
        signed["run"],
    ]
    assert "conclusion" in team.reviewer.post(f"{path}/promotion", rule=rule, on=True).json()["message"]
    team.reviewer.ok.post(f"{path}/conclusions", conclusion="Our housing is closed")
    assert "signed off" in team.reviewer.post(f"{path}/promotion", rule=rule, on=True).json()["message"]
    assert team.owner.ok.upload("/api/check", "design.yaml", design)["status"] == "pass"

    team.reviewer.ok.post(f"{path}/promotion", rule=rule, on=True, note="That one is hot too")
    again = team.owner.ok.upload("/api/check", "design.yaml", design)
    assert (again["status"], own_check(again)["limit"]) == ("fail", 45)
    assert "Two boards failed hot" in own_check(again)["message"]
    team.owner.ok.get(f"/api/work/{signed['work']}/design")
    assert team.owner.ok.get(f"/api/work/{signed['work']}")["sign_off"] == "void"
    assert team.reviewer.ok.post("/api/rules/regression")["cases"] == [{"rule": "cool", "case": 1, "fault": ""}]

    team.reviewer.ok.post("/api/rules/withdrawal", rule="TR-1")
    assert team.owner.ok.upload("/api/check", "design.yaml", design)["status"] == "pass"
    book = team.viewer.ok.get("/api/rules")
    assert (book["rules"], [each["definition"] for each in book["history"]]) == ([], [HOT, None])


def test_a_case_is_no_more_open_than_its_work(team):
    judged(team, REQUEST, "faults", fault="Nightjar", rule="Nightjar")
    team.owner.ok.upload("/api/check", "board.yaml", BOARD.replace("vin_max: 20 V", "vin_max: 34 V"))
    assert [each["origin"] for each in team.reviewer.ok.get("/api/failures")["cases"]] == ["review"]
    for client in (team.reviewer2, team.admin):
        assert client.ok.get("/api/failures/digest")["count"] > 1
        for path in ("/api/failures", "/api/failures/digest", "/failures"):
            assert "Nightjar" not in client.get(path).text
    for client, code in ((team.reviewer2, 404), (team.admin, 404), (team.owner, 403), (team.viewer, 403)):
        form = {"conclusion": "x", "rule": yaml.safe_dump(HOT)}
        sent = [client.get("/api/failures/1"), client.get("/failures/1")]
        sent += [client.post("/api/failures/1/conclusions", conclusion="x")]
        sent += [client.post("/api/failures/1/promotion", rule=form["rule"], on=True)]
        sent += [client.send("POST", f"/failures/1/{end}", data=form) for end in ("conclusions", "replay", "promotion")]
        assert {each.status_code for each in sent} == {code}
    assert team.owner.post("/api/rules/withdrawal", rule="cool").status_code == 403


@pytest.fixture
def promote(cli, tmp_path):
    """For case 1, a board whose diode is rated too low."""
    (board := tmp_path / "board.yaml").write_text(BOARD.replace("vin_max: 20 V", "vin_max: 34 V"), "utf-8")
    cli("check", board)
    cli("failures", "review", 1, "Too high")

    def promoted(rule, *options):
        (tmp_path / "rule.yaml").write_text(f"name: house\nreason: Because\n{rule}", "utf-8")
        return cli("failures", "promote", 1, tmp_path / "rule.yaml", "--json", *options)

    promoted.board = board
    return promoted


@pytest.mark.parametrize(
    ("broken", "kept"),
    [
        ("ban: tps5430", "ban: TPS543"),
        ("result: Efficiency\nat least: 99 %", "result: efficiency\nat_least: 50 %\nat_most: 99 %"),
        ("margin: R-202\nat_least: 80 %", "margin: current_limit\nat_least: 1 %"),
        ("series: E6", "series: [e24, E96]"),
    ],
)
def test_the_replay_and_the_review_agree(cli, promote, broken, kept):
    assert "its design meets the rule" in promote(kept).json["message"]
    assert promote(f"{broken}\nseverity: warn", "--on").json["replay"]["failed_anyway"]["count"] == 1
    assert own_check(cli("check", promote.board, "--json").json)["outcome"] == "warn"


def test_a_search_goes_round_a_ban_and_keeps_to_a_series(cli, promote):
    promote("ban: TPS5430", "--on")
    assert own_check(cli("design", "12 V to 5 V at 1 A", "--json").json)["outcome"] == "pass"
    assert cli("design", "12 V to 5 V at 1 A, use TPS5430", "--json").json["status"] == "fail"
    assert promote("series: E12", "--on").json["rule"]["version"] == 2
    made = cli("design", "12 V to 5 V at 1 A, use TPS5430", "--json").json
    values = [each["value"] for each in made["bom"] if each["designators"][0].startswith("R")]
    assert (made["status"], len(values) > 1, all(is_standard(each, "E12") for each in values)) == ("pass", True, True)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("", "exactly one of"),
        ("ban: A1\nseries: E24", "exactly one of"),
        ("ban: A1, B2", "one part number"),
        ("ban: A1\nat_most: 3", "neither"),
        ("result: efficiency", "at_least or at_most"),
        ("result: eficiency\nat_least: 90 %", "did you mean 'efficiency'"),
        ("result: efficiency\nat_least: 5 V", "not in per cent"),
        ("margin: saturation\nat_least: 30 %", "there is no rule"),
        ("margin: R-201\nat_least: 30", "between 0 and 100 %"),
        ("series: E25", "takes some of"),
        ("ban: {a: b}", "one line of text"),
        ("ban: A1\nseverity: note", "fail or warn"),
        ("prompt: Be careful", "does not apply to its design"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(cli, promote, rule, cause):
    assert cause in promote(rule, "--on").json["message"]
    assert cli("failures", "rules", "--json").json["history"] == []


def test_a_gates_case_becomes_a_line_of_the_prompt(cli, scripted, monkeypatch, tmp_path):
    for name, value in scripted.environment.items():
        monkeypatch.setenv(name, value)
    scripted.play("The TPS5430 takes up to 60 V.")
    cli("ask", "Tell me about the TPS5430")
    filed = cli("failures", "list", "--origin", "gate", "--json").json["cases"]
    assert "60 V" in cli("failures", "review", filed[0]["number"], "It quotes from memory").out
    (file := tmp_path / "rule.yaml").write_text("name: memory\nreason: It guesses\nprompt: Quote no rating by heart.")
    assert cli("failures", "promote", filed[0]["number"], file, "--on").code == 0
    assert cli("failures", "regress").code == 0
    assert len(cli("failures", "list", "--json").json["cases"]) == len(filed)
    cli("ask", "Tell me about the TPS5430")
    assert "Quote no rating by heart." in scripted.requests[-1]["messages"][0]["content"]


def test_a_regression_fails_when_a_new_version_lets_an_old_case_through(cli, promote, tmp_path):
    promote("ban: TPS5430", "--on")
    other = cli("design", REQUEST, "--json", "--out", tmp_path / "out").json["bom"][0]["part"]
    cli("check", tmp_path / "out" / "design.yaml", "--request", "up to 200 V in")
    newest = cli("failures", "list", "--json").json["cases"][0]["number"]
    cli("failures", "review", newest, "Also too high")
    (file := tmp_path / "second.yaml").write_text(f"name: house\nreason: Because\nban: {other}")
    assert cli("failures", "promote", newest, file, "--on").code == 0
    done = cli("failures", "regress", "--json")
    assert (done.code, [each["fault"] for each in done.json["cases"]]) == (1, ["its design meets the rule", ""])
