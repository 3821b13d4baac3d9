import csv
import hashlib
import io
import json

import pytest
from served_team import BOARD, REQUEST, serving

from buckstop.parts.library import Library
from buckstop.team import jobs
from buckstop.team.accounts import user_named
from buckstop.team.office import Caller, Office
from buckstop.team.steps import Step, add_step


def test_a_design_is_the_commands_json_and_can_be_opened_down_to_its_page(team, shared):
    sheet = shared / "data" / "datasheets" / "AMS" / "AMS1117.pdf"
    Library(team.database).add(sheet.name, sheet.read_bytes())
    answer = team.owner.ok.post("/api/design", request=f"{REQUEST}, use AMS1117")
    work = f"/api/work/{answer['work']}"
    assert answer["bom"][0]["mpn"].startswith("AMS1117")
    assert answer["spec"]["iout_max"] == 0.1
    assert team.owner.ok.get(work)["answer"]["bom"] == answer["bom"]

    traced = team.owner.ok.get(f"{work}/runs/{answer['run']}/facts/junction_temperature")
    assert traced["fact"] == answer["results"]["junction_temperature"]["fact"]
    cited = next(each for each in traced["facts"] if each["source"]["kind"] == "datasheet")
    assert team.owner.get(f"{work}/runs/{answer['run']}/facts/{cited['id']}/page").content.startswith(b"\x89PNG")

    assert {"report.html", "bom.csv"} < {each["name"] for each in team.owner.ok.get(f"{work}/files")["files"]}
    assert hashlib.sha256(team.owner.get(f"{work}/files/design.yaml").content).hexdigest() == answer["design_hash"]
    report = team.owner.get(f"{work}/files/report.html")
    assert report.headers["content-disposition"].startswith("attachment")
    assert report.headers["content-security-policy"].startswith("sandbox")


def test_a_request_that_lacks_something_is_asked_about_in_its_language(team):
    answer = team.owner.ok.post("/api/design", request="输入 12 V，输出 5 V")
    assert (answer["status"], answer["ask"], answer["design_hash"]) == ("ask", ["iout_max"], "")
    assert "电流" in answer["message"]
    assert team.owner.ok.get(f"/api/work/{answer['work']}/files")["files"] == []


def test_an_audit_gives_spans_of_the_text_as_sent(team):
    text = "😀 The TPS5430 accepts an input voltage of up to 60 V."
    answer = team.owner.ok.post("/api/audit", text=text)
    (wrong,) = [each for each in answer["claims"] if each["verdict"] == "contradicted"]
    assert (answer["status"], text[wrong["start"] : wrong["end"]]) == ("fail", "60 V")
    assert wrong["facts"][0] in [each["id"] for each in answer["facts"]]
    assert len(team.owner.ok.get(f"/api/work/{answer['work']}/files")["files"]) == 1


@pytest.mark.parametrize("formula", ['=HYPERLINK("x","y")', "+1+cmd|' /C calc'!A0", "@SUM(1+1)"])
def test_a_formula_stays_text_in_an_exported_bom(team, formula):
    board = BOARD.replace("{value: 10 nF,", f"{{mpn: {json.dumps(formula)}, value: 10 nF,")
    work = team.owner.ok.upload("/api/check", "board.yaml", board)["work"]
    exported = team.owner.get(f"/api/work/{work}/files/bom.csv").content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(exported)) for cell in row]
    assert f"'{formula}" in cells
    assert [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))] == []


def test_an_upload_names_no_place_on_the_server(team, tmp_path):
    response = team.owner.upload("/api/check", f"../../{tmp_path}/board.yaml", "parts: [")
    assert (response.status_code, list(tmp_path.iterdir())) == (400, [])
    assert response.json()["message"].startswith("board.yaml")


def test_a_request_is_words_and_never_a_file_of_the_server(team, tmp_path):
    (path := tmp_path / "request.txt").write_text(REQUEST)
    assert team.owner.ok.post("/api/design", request=str(path))["status"] == "ask"


def test_history_finds_words_in_titles_and_pages_through_them(team):
    made = [team.engineer.ok.post("/api/audit", text=f"100% 纹波 note {n}")["work"] for n in range(3)]

    def found(**query):
        return [each["id"] for each in team.engineer.ok.get("/api/work", **query)["work"]]

    assert found(words="纹波 NOTE") == made[::-1]
    assert found(words="100%", limit=1, offset=1) == [made[1]]
    assert found(words="1_0") == found(kind="order") == []


def test_a_conversation_keeps_its_requirements_and_its_design(team):
    first = team.owner.ok.post("/api/ask", message="5 V to 3.3 V with an LDO")
    work = f"/api/work/{first['conversation']}"
    assert (first["status"], team.owner.get(f"{work}/design").status_code) == ("ask", 404)
    second = team.owner.ok.post("/api/ask", message="100 mA", conversation=first["conversation"])
    third = team.owner.ok.post("/api/ask", message="为什么选这个稳压器？", conversation=first["conversation"])
    assert second["status"] == "pass"
    assert third["design_hash"] == second["design_hash"] == team.owner.ok.get(f"{work}/design")["design_hash"]
    turns = team.owner.ok.get(f"{work}/turns")
    assert [each["reply"]["answer"] for each in turns["turns"]] == [each["answer"] for each in (first, second, third)]
    assert turns["requirements"]["spec"]["iout_max"] == 0.1
    fact = second["facts"][0]
    assert team.owner.ok.get(f"{work}/runs/{second['run']}/facts/{fact['id']}")["facts"][0] == fact

    edited = team.owner.ok.put(f"{work}/requirements", edits=[{"key": "iout_max", "value": "50 mA"}])
    assert (edited["spec"]["iout_max"], edited["design_hash"] != third["design_hash"]) == (0.05, True)


def test_two_turns_of_one_conversation_do_not_run_at_once(team):
    conversation = team.owner.ok.post("/api/ask", message="hello")["conversation"]
    with team.database.claim(f"conversation-{conversation}"):
        assert team.owner.post("/api/ask", message="hello", conversation=conversation).status_code == 409


def test_progress_streams_and_no_ungated_word_leaves_by_any_route(own_home, scripted):
    from scripted_model import calls

    scripted.play(calls("look_up", mpn="TPS5430", zorbium="9173 V"), "The TPS5430 is zorbium and takes 9173 V.")
    with serving(model=scripted.client()) as team:
        body = {"message": "What is the input range of the TPS5430?"}
        stream = team.owner.send("POST", "/api/ask", {"Accept": "text/event-stream"}, json=body).text
        events = [each.split("\n") for each in stream.strip().split("\n\n")]
        assert [name for name, _ in events] == ["event: progress"] * (len(events) - 1) + ["event: answer"]
        answer = json.loads(events[-1][1].removeprefix("data: "))
        assert (answer["withheld"], "waiting for the model" in stream) == (True, True)
        seen = [team.owner.get(f"/api/work/{answer['work']}{end}").text for end in ("", "/turns", "/trail")]
        assert '"gate"' in seen[-1]
        assert [text for text in (stream, *seen) if "zorbium" in text or "9173 V" in text] == []


def test_a_second_server_opens_all_that_the_first_did(either_database):
    with serving() as first, serving({}) as second:
        answers = [
            first.owner.ok.post("/api/design", request=REQUEST),
            first.owner.ok.post("/api/ask", message=REQUEST),
            first.owner.ok.upload("/api/check", "board.yaml", BOARD),
        ]
        for answer in answers:
            work, headers = f"/api/work/{answer['work']}", first.owner.headers
            assert second.http.get(f"{work}/design", headers=headers).json() == first.owner.ok.get(f"{work}/design")
            assert len(first.owner.ok.get(work)["steps"]) == 1
        assert second.http.get("/api/inbox", headers=headers).json()["orders"] == []


def test_a_review_that_the_server_repeats_cannot_undo_a_newer_revision(team):
    caller = Caller(Office(team.bench), user_named(team.database, "owner"))
    old = jobs.design(caller, REQUEST)
    new = jobs.design(caller, REQUEST.replace("100", "50"), revises=old.work.id)
    add_step(caller, old.work, Step("design", REQUEST, old.run, old.run, jobs.design_text(old.result)), "pass", "pass")
    assert team.owner.ok.get(f"/api/work/{old.work.id}")["design_hash"] == new.work.design_hash != old.work.design_hash
