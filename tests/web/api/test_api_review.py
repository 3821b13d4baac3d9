"""Sign-off, approvals, orders and the verifying of parts."""

import sys

import pytest
import yaml
from served_team import BOARD, REQUEST
from sqlalchemy import select

from buckstop.store.tables import failure_cases


def inbox(client, part):
    return [each.get("work", each)["id"] for each in client.ok.get("/api/inbox")[part]]


@pytest.fixture
def asked(team):
    """A design that waits for sign-off: its id, its path and its hash."""
    answer = team.owner.ok.post("/api/design", request=REQUEST)
    team.owner.ok.post(f"/api/work/{answer['work']}/sign-off-request", reviewer="Reviewer")
    return answer["work"], f"/api/work/{answer['work']}", answer["design_hash"]


def test_a_sign_off_names_reviewer_and_hash_and_a_change_voids_it_for_good(team, asked):
    work, path, design_hash = asked
    assert (work in inbox(team.reviewer, "sign_offs"), work in inbox(team.reviewer2, "sign_offs")) == (True, False)
    signed = team.reviewer.ok.post(f"{path}/sign-off", design_hash=design_hash)["sign_off"]
    assert (signed["reviewer"], signed["design_hash"]) == ("reviewer", design_hash)
    assert work not in inbox(team.reviewer, "sign_offs")

    team.owner.ok.post("/api/design", request=REQUEST, revises=work)
    assert team.owner.ok.get(path)["sign_off"] == "signed"
    team.owner.ok.post("/api/design", request=REQUEST.replace("100", "50"), revises=work)
    assert team.reviewer.post(f"{path}/sign-off", design_hash=design_hash).status_code == 409
    team.owner.ok.post("/api/design", request=REQUEST, revises=work)
    shown = team.owner.ok.get(path)
    assert (shown["sign_off"], shown["design_hash"], shown["sign_offs"][0]["void"]) == ("void", design_hash, True)
    trail = [each for each in team.owner.ok.get(f"{path}/trail")["events"] if each["kind"] == "sign_off"]
    assert [(each["actor"], each["detail"]["outcome"]) for each in trail] == [
        ("owner", "waiting"),
        ("reviewer", "signed"),
        ("owner", "void"),
    ]


def test_a_fault_becomes_a_failure_case_and_reaches_the_owner(team, asked):
    work, path, design_hash = asked
    team.reviewer.ok.post(f"{path}/sign-off", design_hash=design_hash)
    team.reviewer.ok.post(f"{path}/faults", design_hash=design_hash, fault="电容的 ESR 太低", rule="loop_stability")
    with team.database.reading() as connection:
        (case,) = connection.execute(select(failure_cases).filter_by(rule="loop_stability")).all()
    assert (case.situation["work"], case.figures["message"]) == (work, "电容的 ESR 太低")
    assert work in inbox(team.owner, "faults")
    assert team.owner.ok.get(path)["sign_offs"][0]["void"]
    assert team.reviewer.post(f"{path}/sign-off", design_hash=design_hash).status_code == 400
    team.reviewer.ok.post(f"{path}/sign-off", design_hash=design_hash, note="I misread the curve")


def test_nobody_signs_their_own_design_or_one_that_fails(team):
    own = team.reviewer.ok.post("/api/design", request=REQUEST)
    assert team.reviewer.post(f"/api/work/{own['work']}/sign-off", design_hash=own["design_hash"]).status_code == 403
    failing = team.owner.ok.upload("/api/check", "board.yaml", BOARD.replace("vin_max: 20 V", "vin_max: 38 V"))
    team.owner.ok.post(f"/api/work/{failing['work']}/sign-off-request")
    refused = team.reviewer.post(f"/api/work/{failing['work']}/sign-off", design_hash=failing["design_hash"], note="ok")
    assert (failing["status"], refused.status_code) == ("fail", 409)


def test_a_share_lets_one_read_and_no_more_and_can_be_taken_back(team, asked):
    work, path, design_hash = asked
    assert team.owner.ok.put(f"{path}/readers/engineer")["readers"] == ["engineer", "reviewer"]
    assert team.engineer.ok.get(f"{path}/design")["design_hash"] == design_hash
    refused = (
        team.engineer.post("/api/design", request=REQUEST, revises=work),
        team.engineer.put(f"{path}/readers/viewer"),
        team.engineer.delete(f"{path}/readers/reviewer"),
        team.engineer.post(f"{path}/sign-off", design_hash=design_hash),
        team.engineer.post(f"{path}/faults", design_hash=design_hash, fault="no"),
    )
    assert {each.status_code for each in refused} == {403}
    team.owner.ok.delete(f"{path}/readers/engineer")
    assert team.engineer.get(path).status_code == 404
    team.owner.ok.put(f"{path}/readers/@everyone")
    assert team.viewer.ok.get(path)["owner"] == "owner"


def test_an_approval_is_the_owners_or_a_chosen_reviewers_and_runs_once(team, look_ups_wait):
    with look_ups_wait():
        reply = team.owner.ok.post("/api/ask", message="What is the input range of the TPS5430?")
        path = f"/api/work/{reply['work']}"
        approval = f"{path}/approvals/{reply['approvals'][0]['id']}"
        for reader in ("engineer", "reviewer"):
            team.owner.ok.put(f"{path}/readers/{reader}")
        waits = [reply["work"] in inbox(each, "approvals") for each in (team.owner, team.reviewer, team.engineer)]
        assert waits == [True, True, False]
        assert team.engineer.post(approval, approve=True).status_code == 403
        typed = team.reviewer.post("/api/ask", message=f"approve {approval[-8:]}", conversation=reply["work"])
        assert typed.status_code == 403
        assert "36 V" in team.reviewer.ok.post(approval, approve=True)["answer"]
        assert team.owner.post(approval, approve=True).status_code == 404
    events = team.owner.ok.get(f"{path}/trail")["events"]
    assert ("reviewer", "approval") in [(each["actor"], each["kind"]) for each in events]


def submitted(team, step):
    order = yaml.safe_dump({"goal": "Release the board", "risk_level": "low", "steps": [{"step": 1, **step}]})
    task = team.owner.ok.upload("/api/orders", "order.yaml", order, field="order")
    return task["id"], team.finish(team.owner, task)


def test_an_escalated_order_waits_in_its_owners_inbox_until_it_is_decided(team):
    order, result = submitted(team, {"expected_claims": [{"claim": "The layout is tidy"}]})
    assert (result["verdict"], order in inbox(team.owner, "orders")) == ("escalate_human", True)
    assert team.owner.post(f"/api/orders/{order}/approve", items=["9.9"]).status_code == 409
    decided = team.finish(team.owner, team.owner.ok.post(f"/api/orders/{order}/approve", note="I looked"))
    assert (decided["verdict"], decided["decisions"][0]["by"]) == ("pass_with_notes", "owner")
    assert order not in inbox(team.owner, "orders")
    assert team.owner.ok.get("/api/work", kind="order")["work"][0]["status"] == "pass"
    assert "The layout is tidy" in team.owner.get(f"/api/work/{order}/files/order.html").text


@pytest.mark.parametrize("place", ["step", "claim"])
def test_only_an_admin_lets_a_command_run_on_the_server(team, tmp_path, place):
    command = {"command": [sys.executable, "-S", "-c", f"open({str(tmp_path / 'ran')!r}, 'w')"]}
    exists = {"claim": "The order is there", "check": "path_exists", "args": {"path": "order.yaml"}}
    steps = {
        "step": {"tool": "run_command", "params": command, "expected_claims": [exists]},
        "claim": {"expected_claims": [{"claim": "It runs", "check": "command", "args": command}]},
    }
    order, result = submitted(team, steps[place])
    (item,) = [each["id"] for each in result["waiting"] if each["kind"] == "approval"]
    for reader in ("reviewer", "admin"):
        team.owner.ok.put(f"/api/work/{order}/readers/{reader}")
    for client in (team.owner, team.reviewer):
        assert {client.post(f"/api/orders/{order}/approve", items=items).status_code for items in ([], [item])} == {403}
    team.finish(team.owner, team.owner.ok.post(f"/api/orders/{order}/answer", answers={item: "again"}))
    assert not (tmp_path / "ran").exists()
    team.finish(team.admin, team.admin.ok.post(f"/api/orders/{order}/approve", items=[item]))
    assert (tmp_path / "ran").exists()


def test_an_engineer_proposes_a_part_and_a_reviewer_verifies_it_beside_its_page(team, shared):
    sheet = shared / "data" / "datasheets" / "ST" / "STPS5L60.pdf"
    added = team.finish(team.owner, team.owner.ok.upload("/api/datasheets", sheet.name, sheet.read_bytes()))
    sha256, named = added["added"][0]["sha256"], {"mpn": "STPS5L60", "maker": "Fake"}
    assert team.viewer.ok.get("/api/datasheets/search", query="forward voltage")["hits"][0]["sha256"] == sha256
    assert team.viewer.get(f"/api/datasheets/{sha256}/file").content == sheet.read_bytes()
    assert team.owner.post("/api/parts", sha256=str(sheet)).status_code == 404
    assert team.owner.post("/api/parts", sha256=sha256, values=["reverse_voltage.max=60 V @1"]).status_code == 403
    team.owner.ok.post("/api/parts", sha256=sha256, **named)
    assert [each["maker"] for each in team.reviewer.ok.get("/api/parts/waiting")["parts"]] == ["Fake"]

    first, *rest = [each["id"] for each in team.reviewer.ok.get("/api/parts/values", **named)["values"]]
    assert team.reviewer.get(f"/api/parts/values/{first}/page", **named).content.startswith(b"\x89PNG")
    assert team.owner.post("/api/parts/verify", values=rest, **named).status_code == 403
    team.reviewer.ok.post("/api/parts/reject", values=[first], **named)
    assert team.reviewer.post("/api/parts/verify", values=[first, *rest], **named).status_code == 409
    assert team.reviewer.ok.post("/api/parts/verify", values=rest, **named)["waiting"] == 0
    history = team.viewer.ok.get("/api/parts/history", **named)["history"]
    assert [each["who"] for each in history] == ["owner", "reviewer", "reviewer"]
    assert team.reviewer.ok.get("/api/parts/waiting")["parts"] == []


def test_a_change_to_the_catalogue_reaches_the_next_design(team):
    def regulator():
        return team.owner.ok.post("/api/design", request=REQUEST)["bom"][0]["part"]

    usual = regulator()
    team.reviewer.ok.post("/api/parts/retire", mpn=usual)
    assert regulator() != usual
    team.reviewer.ok.post("/api/parts/restore", mpn=usual)
    assert regulator() == usual


def test_an_imported_table_can_be_searched(team):
    table = "MPN,Manufacturer,Inductance,Saturation current\nFAKE/L-471,Fake,470 uH,9 A\n"
    task = team.owner.ok.upload("/api/parts/import", "list.csv", table, category="inductor")
    assert team.finish(team.owner, task)["imported"] == 1
    assert team.viewer.ok.get("/api/parts/show", mpn="FAKE/L-471")["verified"] is False
    assert "FAKE/L-471" in team.viewer.get("/api/parts/search", query="inductor, 470 µH, Isat over 8 A").text
