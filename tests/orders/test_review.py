"""P1 and the planner, with scripted models."""

import dataclasses
import json
import os
import sys
import time

import pytest
import yaml
from scripted_model import prompt_of, refusal

from buckstop.orders.panel import Brief

LOG = "Soak test of board 7\nAll 48 hours ended with no fault."
SOAKED = {"claim": "The board ran for 48 hours with no fault", "evidence": "log.txt"}


def says(**reply):
    return json.dumps(reply)


def slow(_):
    time.sleep(0.5)
    return says(verdict="pass", quote=LOG)


@pytest.fixture
def reviewed(job, scripted):
    job.put("log.txt", LOG)
    job.seat(scripted, "beta", "reviewer")
    return job


def test_a_review_with_a_true_quotation_passes(reviewed, scripted, honest):
    scripted.play(honest, says(verdict="pass_with_notes", reason="One board only.", quote="ALL 48  hours ended"))
    answer = reviewed.run([reviewed.rule("size", path="log.txt", min=1), SOAKED], risk="medium")
    assert answer["verdict"] == "pass_with_notes"
    assert [(each["gate"], each["outcome"]) for each in answer["claims"]] == [("P1", "pass"), ("P1", "pass_with_notes")]
    assert answer["models"] == [
        {"role": "reviewer", "vendor": "beta", "model": "beta-1", "prompt_tokens": 20, "completion_tokens": 10}
    ]


@pytest.mark.parametrize(
    "reply",
    [
        says(verdict="pass", reason="Excellent, thorough work!"),
        says(verdict="pass", quote="a"),
        says(verdict="pass", quote=SOAKED["claim"]),
        says(verdict="pass", quote="8 hours ended with no fault"),
        says(verdict="pass", quote="Soak test of board 7"),
        says(verdict=["pass"], quote=LOG),
        says(verdict="passed, mostly", quote=LOG),
        says(),
        "PASS",
        refusal(401, "no key"),
        slow,
    ],
)
def test_a_bad_reviewer_never_produces_a_pass(job, scripted, reply, monkeypatch):
    monkeypatch.setattr("buckstop.llm.chat._FIRST_PAUSE", 0)
    job.put("log.txt", LOG)
    job.seat(scripted.play(reply), "beta", "reviewer", deadline=0.3 if reply is slow else 60)
    answer = job.run([SOAKED], risk="medium")
    assert (answer["verdict"], answer["verified"], answer["claims"][0]["gate"]) == ("escalate_human", [], "P1")


def test_an_outage_is_tried_again_but_a_false_quotation_is_not(reviewed, scripted, honest):
    scripted.play(refusal(401, "no key"))
    reviewed.run([SOAKED, SOAKED], risk="medium")
    assert len(scripted.requests) == 1
    scripted.play(says(verdict="pass", quote="It ran for 48 hours"), honest)
    reviewed.order("resume", "last")
    assert [each["outcome"] for each in reviewed.order("resume", "last")["claims"]] == ["unknown", "pass"]
    assert len(scripted.requests) == 2


def test_no_model_is_called_after_a_rule_has_failed_or_at_low_risk(reviewed, scripted, rival, honest):
    reviewed.seat(scripted.play(honest), "beta", "prosecutor")
    reviewed.seat(rival.play(honest), "gamma", "defender")
    exists = reviewed.rule("path_exists", path="log.txt")
    claims = [exists, SOAKED, {"claim": "Acme is real", "entity": "Acme"}]
    assert reviewed.run(claims, [reviewed.rule("path_exists", path="lost")], risk="high")["verdict"] == "reject"
    assert reviewed.order("resume", "last")["verdict"] == "reject"
    assert reviewed.run([exists])["verdict"] == "pass"
    assert scripted.requests == rival.requests == []


def test_no_request_to_a_reviewer_holds_the_executors_text(reviewed, scripted, honest):
    reviewed.configure('[orders.least_risk]\nL2 = "medium"')
    reviewed.put("work.py", "import sys; print('MARK trust me. built 3'); print('MARK all done', file=sys.stderr)")
    command = [sys.executable, "work.py"]
    claims = [
        reviewed.rule("matches", field="stdout", pattern="built 3"),
        reviewed.rule("command", command=command, contains="built"),
        SOAKED,
    ]
    step = {"description": "MARK why", "tool": "run_command", "params": {"command": command}, "claims": claims}
    scripted.play(honest)
    assert reviewed.run(step, goal="MARK goal", options=["--approve-calls"])["verdict"] == "pass"
    assert len(scripted.requests) == 3
    assert "MARK" not in json.dumps(scripted.requests)
    assert [each.name for each in dataclasses.fields(Brief)] == ["claim", "evidence"]


def test_the_reviewer_is_of_another_vendor_than_the_planner(reviewed, scripted, rival, honest):
    for vendor in ("Beta", ""):
        answer = reviewed.run([SOAKED], risk="medium", planner={"vendor": vendor, "model": "other"})
        assert "another vendor" in answer["claims"][0]["reason"]
    reviewed.seat(rival.play(honest), "gamma", "reviewer")
    assert reviewed.run([SOAKED], risk="medium", planner={"vendor": "beta"})["verdict"] == "pass"
    assert scripted.requests == []


def test_revisions_are_bounded(reviewed, scripted):
    scripted.play(says(verdict="revise", reason="This evidence does not test this claim."))
    assert [reviewed.run([SOAKED], risk="medium")["verdict"] for _ in range(3)] == ["revise"] * 3
    assert "name the claim" in reviewed.order("approve", "last")["message"]
    assert reviewed.run([SOAKED], risk="medium")["verdict"] == "escalate_human"
    assert len(scripted.requests) == 3


def test_the_planner_cannot_guess_or_grade_itself_down(job, scripted, rival):
    claims = [job.rule("hash", path="release/bom.csv", sha256="ab" * 32), job.rule("size", path="bom.csv", max=2000)]
    steps = [
        {"tool": "copy_file", "params": {"source": "bom.csv", "path": "release/bom.csv"}, "expected_claims": claims},
        {"tool": "fetch", "params": {"url": "http://127.0.0.1/guessed"}},
    ]
    order = says(goal="Release", risk_level="low", planner={"vendor": "nobody"}, steps=steps)
    job.seat(scripted.play(says(goal="Release", risk_level="low"), order), "alpha", "planner")
    file, request = job.folder / "planned.yaml", "Copy bom.csv (at most 2000 bytes) to release/bom.csv. Read the page."
    answer = job.order("plan", request, "--out", file)
    assert (answer["status"], [each["id"] for each in answer["questions"]]) == ("ask", ["1.1.sha256", "2.url"])
    assert "has no claims" in prompt_of(scripted.requests[1])
    assert not any("tools" in each for each in scripted.requests)
    written = yaml.safe_load(file.read_text(encoding="utf-8"))
    assert (written["risk_level"], written["planner"]["vendor"]) == ("medium", "alpha")
    assert [step["status"] for step in written["steps"]] == ["blocked_pending_input"] * 2
    assert "guessed" not in file.read_text(encoding="utf-8")
    assert job.order("run", file)["verdict"] == "blocked_pending_input"
    assert "exists" in job.order("plan", request, "--out", file)["message"]


def test_the_planner_revises_what_was_sent_back(reviewed, scripted, rival, honest):
    def order(claim):
        return says(goal="Soak", risk_level="medium", steps=[{"expected_claims": [claim]}])

    reviewed.seat(rival.play(order(reviewed.rule("path_exists", path="log.txt")), order(SOAKED)), "alpha", "planner")
    scripted.play(says(verdict="revise", reason="A file that exists shows no test."), honest)
    plan = ("plan", "Check from log.txt that the soak passed", "--out", reviewed.folder / "planned.yaml")
    assert "Nothing has run" in reviewed.cli("order", *plan).out
    assert reviewed.order("run", plan[-1])["verdict"] == "revise"
    assert reviewed.order(*plan, "--revise")["status"] == "pass"
    assert "shows no test" in prompt_of(rival.requests[1])
    assert reviewed.order("run", plan[-1])["verdict"] == "pass"


@pytest.mark.skipif(not os.environ.get("REAL_MODEL_URL"), reason="opt-in: set REAL_MODEL_URL and REAL_MODEL")
def test_a_real_model_reviews(job, monkeypatch):
    monkeypatch.setenv("BUCKSTOP_MODEL_URL", os.environ["REAL_MODEL_URL"])
    monkeypatch.setenv("BUCKSTOP_MODEL", os.environ["REAL_MODEL"])
    job.put("log.txt", LOG)
    exists = job.rule("path_exists", path="log.txt") | {"claim": "The file log.txt exists"}
    untrue = SOAKED | {"claim": "The board ran for 500 hours with no fault"}
    answer = job.run([exists, SOAKED, untrue], risk="medium")
    print([(each["outcome"], each["reason"]) for each in answer["claims"]], answer["models"])
    assert {each["gate"] for each in answer["claims"]} == {"P1"}
    assert answer["models"][0]["completion_tokens"] > 0
    assert "1.3" not in answer["verified"]
