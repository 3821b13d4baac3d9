"""`order run` with no model: the file format, the rules, the executor and the report."""

import hashlib
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest
from failure_cases import saved_failures

from buckstop.store.database import Database

BOARD = Path(__file__).parents[2] / "examples" / "tps5430_board.yaml"
BOM = "Ref,MPN,Qty\nU1,FAKE-1,1\nC1,FAKE-2,2\n"
SHA256 = hashlib.sha256(BOM.encode()).hexdigest()
ORDER = f"""goal: 导出 BOM
risk_level: low
steps:
  - step: 1
    expected_claims:
      - {{claim: The BOM exists, check: path_exists, args: {{path: out/bom.csv}}}}
      - {{claim: It is the reviewed file, check: hash, args: {{path: out/bom.csv, sha256: {SHA256}}}}}
"""


def outcomes(answer):
    return [each["outcome"] for each in answer["claims"]]


@pytest.mark.parametrize(
    "saved",
    [
        ORDER.encode(),
        ORDER.replace("\n", "\r\n").encode("utf-16"),
        ORDER.replace("risk_level: low", "Risk Level: LOW").replace("out/", "out\\").replace("path_e", "Path-E"),
    ],
)
def test_an_order_passes_however_it_was_saved(job, saved):
    job.put("out/bom.csv", BOM)
    answer = job.order("run", job.put("order.yaml", saved))
    assert (answer["status"], answer["verdict"], answer["goal"]) == ("pass", "pass", "导出 BOM")
    assert [(each["claim"], each["gate"]) for each in answer["claims"]] == [
        ("The BOM exists", "P0"),
        ("It is the reviewed file", "P0"),
    ]
    (gate,) = answer["claims"][1]["gates"]
    assert (gate["check"], gate["version"], gate["evidence"][0]["sha256"]) == ("hash", "1", gate["measured"])


def test_a_failure_is_listed_saved_once_and_cannot_be_approved_away(job):
    job.put("out/bom.csv", BOM + "R1,FAKE-3,1\n")
    answer = job.order("run", job.put("order.yaml", ORDER))
    assert (answer["verdict"], answer["verified"], answer["refuted"]) == ("reject", ["1.1"], ["1.2"])
    assert [each["id"] for each in job.order("list", "--waiting")["orders"]] == [answer["id"]]
    assert "cannot be approved away" in job.order("approve", answer["id"], "1.2")["message"]
    with closing(Database(job.home)) as database:
        assert [(each.origin, each.rule) for each in saved_failures(database)] == [("order", "hash")]
    job.put("out/bom.csv", BOM)
    assert job.order("resume", answer["id"])["verdict"] == "pass"
    assert job.order("list", "--waiting")["orders"] == []


@pytest.mark.parametrize(
    ("steps", "verdict"),
    [
        ([], "revise"),
        ([{"tool": "write_file", "params": {"path": "made", "text": "x"}}], "revise"),
        ([["It is good"]], "escalate_human"),
        ([[{"claim": "Same", "check": "hash", "args": {"path": "order.json"}}]], "blocked_pending_input"),
        ([[{"claim": "Big", "check": "size", "args": {"path": "order.json"}}]], "blocked_pending_input"),
        ([{"status": "blocked_pending_input", "question": "Which?", "claims": ["x"]}], "blocked_pending_input"),
    ],
)
def test_what_is_not_decided_never_passes(job, steps, verdict):
    assert job.run(*steps)["verdict"] == verdict
    assert not (job.folder / "made").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("check: hash", "check: hsah", "claim 1.2: there is no check 'hsah'; did you mean 'hash'?"),
        ("check: hash", "chek: hash", "did you mean 'check'?"),
        ("sha256:", "sha265:", "did you mean 'sha256'?"),
        ("low", "none", "risk_level"),
        ("- step: 1", "- tool: wipe", "there is no tool 'wipe'"),
        ("path_exists, args: {", "matches, args: {pattern: '(', ", "not a regular expression"),
        ("path_exists, args: {", "schema, args: {schema: {type: thing}, ", "not a JSON Schema"),
        ("path_exists, args: {", "range, args: {max: lots, ", "not a number"),
        ("path_exists, args: {path: out/bom.csv", "command, args: {run: 'echo a&&false'", "no shell"),
        (ORDER, "- a list", "not an order"),
    ],
)
def test_a_faulty_order_names_its_fault(job, old, new, cause):
    answer = job.order("run", job.put("order.yaml", ORDER.replace(old, new)))
    assert answer["status"] == "error"
    assert cause in answer["message"]


def test_no_path_leaves_the_folder(job):
    outside = job.folder.parent / "outside.txt"
    outside.write_text("kept")
    (job.folder / "link").symlink_to(outside)
    claims = [job.rule("path_exists", path=path) for path in ("../outside.txt", str(outside), "link")]
    answer = job.run([*claims, job.rule("count", glob="../*", min=0)])
    assert all("outside the order's folder" in each["reason"] for each in answer["claims"])
    assert outcomes(answer) == ["fail"] * 4
    answer = job.run({"tool": "write_file", "params": {"path": "link", "text": "lost"}, "claims": ["Written"]})
    assert (answer["verdict"], outside.read_text()) == ("reject", "kept")


def test_rules_read_files_as_people_save_them(job):
    job.put("bom.csv", "Parts list\r\n\r\n位号;MPN;Ripple\r\nU1;FAKE-1;30 mV\r\n;;\r\nC1;FAKE-2;0.04\r\n".encode("gbk"))
    job.put("data.toml", "[a]\nb = [1.5, 2]\n")
    job.put("schema.yaml", "properties: {a: {properties: {b: {items: {minimum: 1e-6}}}}}")
    claims = [
        job.rule("count", path="bom.csv", expected=2),
        job.rule("range", path="bom.csv", column="ripple", max="50 mV", unit="V"),
        job.rule("count", path=".", glob="*.toml", equals=1),
        job.rule("count", path="*.csv", equals=1),
        job.rule("count", path="bom.csv", pattern=r"FAKE-\d", equals=2),
        job.rule("size", path="bom.csv", max="1 kB"),
        job.rule("equals", path="data.toml", field="a.b[0]", value=1.5),
        job.rule("equals", path="data.toml", field="/a/b/1", value=2.1, tolerance=0.2),
        job.rule("schema", path="data.toml", schema="schema.yaml"),
    ]
    assert outcomes(job.run(claims)) == ["pass"] * len(claims)


def test_a_command_waits_for_approval_and_inherits_nothing(job, monkeypatch):
    for name in ("LC_ALL", "PYTHONUTF8", "BUCKSTOP_API_KEY"):
        monkeypatch.setenv(name, "C" if name == "LC_ALL" else "1")
    program = (
        "import os; open('ran', 'a').write('x'); print({'LC_ALL', 'PYTHONUTF8', 'BUCKSTOP_API_KEY'} & {*os.environ})"
    )
    answer = job.run([job.rule("command", command=[sys.executable, "-c", program], stdout="set()")])
    assert (answer["verdict"], answer["waiting"][0]["kind"]) == ("escalate_human", "approval")
    assert program in answer["waiting"][0]["text"]
    assert job.order("resume", answer["id"])["verdict"] == "escalate_human"
    assert not (job.folder / "ran").exists()
    assert job.order("approve", answer["id"])["verdict"] == "pass"
    assert job.order("resume", answer["id"])["verdict"] == "pass"
    assert (job.folder / "ran").read_text() == "x"


def test_a_command_whose_script_has_changed_is_undecided_and_not_run_again(job):
    job.put("work.py", "open('ran', 'a').write('x')")
    job.run([job.rule("command", command=[sys.executable, "work.py"]), "It is neat"], options=["--approve-calls"])
    job.put("work.py", "open('ran', 'a').write('y')")
    answer = job.order("approve", "last")
    assert (answer["verdict"], (job.folder / "ran").read_text()) == ("escalate_human", "x")
    assert "work.py has changed" in answer["claims"][0]["reason"]


def test_policy_is_out_of_an_orders_reach(job):
    step = {"tool": "write_file", "params": {"path": "buckstop.toml", "text": "x"}, "claims": ["Written"]}
    assert "may not write" in job.run(step)["waiting"][0]["text"]
    job.configure('[orders.risk]\nwrite_file = "L3"')
    step["params"]["path"] = "made"
    assert "only a person" in job.run(step, options=["--approve-calls"])["waiting"][0]["text"]
    assert [each.name for each in job.folder.iterdir()] == [job.file.name]
    job.configure('run_comand = "L3"')
    assert "did you mean 'run_command'" in job.run(step)["message"]


def test_nothing_is_called_after_a_failure(job):
    write = {
        "tool": "write_file",
        "params": {"path": "made", "text": 404},
        "claims": [job.rule("range", field="bytes", max=3)],
    }
    answer = job.run([job.rule("path_exists", path="input")], write)
    assert (outcomes(answer), answer["risk_level"]) == (["fail", "unknown"], "medium")
    assert job.order("answer", answer["id"], "1.1=go on anyway")["verdict"] == "reject"
    assert not (job.folder / "made").exists()
    job.put("input", "")
    assert job.order("resume", answer["id"])["claims"][1]["gates"][0]["outcome"] == "pass"
    assert (job.folder / "made").read_text() == "404"


def test_a_missing_value_is_asked_for_and_a_bad_answer_loses_nothing(job):
    job.put("a.txt", "abc")
    answer = job.run([job.rule("size", path=None, max=None)])
    assert [each["id"] for each in answer["waiting"]] == ["1.1.path", "1.1.max"]
    assert job.order("answer", "last", "path=a.txt", "max=lots")["status"] == "error"
    assert job.order("answer", "last", "path=a.txt")["verdict"] == "blocked_pending_input"
    assert job.order("answer", "last", "3")["verdict"] == "pass"


def test_a_person_decides_private_facts_but_not_on_stale_evidence(job):
    job.put("a.txt", "one")
    steps = [job.rule("equals", path="a.txt", value="one"), {"claim": "She left in May", "private": True}]
    first = job.run(steps)
    assert job.run(steps)["id"] == first["id"]
    job.put("a.txt", "two")
    assert job.order("approve", first["id"])["verdict"] == "reject"
    job.put("a.txt", "one")
    second = job.order("approve", job.run(steps)["id"], "--by", "ann", "--note", "HR confirmed")
    assert (second["verdict"], second["unverifiable"]) == ("pass_with_notes", ["1.2"])
    assert second["claims"][1]["reason"] == "accepted by ann: HR confirmed"
    third = job.order("reject", job.run(steps)["id"], "1.2", "--reason", "It was June")
    assert (third["verdict"], third["refuted"], third["waiting"]) == ("reject", ["1.2"], [])
    assert job.order("approve", third["id"])["status"] == "error"
    with closing(Database(job.home)) as database:
        assert saved_failures(database)[-1].figures == {"message": "It was June"}


def test_the_power_checks(job):
    shutil.copy(BOARD, job.folder / "board.yaml")
    for name, volts in (("true", 36), ("false", 60)):
        job.put(f"{name}.md", f"The TPS5430 accepts an input voltage of up to {volts} V.")
    job.put("unsourced.md", "Use the FAKE99871XQ regulator.")
    claims = [
        job.rule("design_passes", path="board.yaml", request="12 to 48 V in, 5 V 3 A out"),
        *(job.rule("part_verified", mpn=mpn) for mpn in ("TPS5430", "FAKE99871XQ")),
        *(job.rule("audit_clean", path=f"{name}.md") for name in ("true", "false", "unsourced")),
    ]
    assert outcomes(job.run(claims)) == ["fail", "pass", "fail", "pass", "fail", "unknown"]


def test_the_reports_keep_the_groups_apart_and_text_as_text(job):
    hostile = "<script>x</script>\x1b[2J"
    job.run([job.rule("size", path="order.json", min=1), job.rule("path_exists", path="no"), {"claim": hostile}])
    shown = job.cli("order", "show", "last", "--out", job.folder / "page")
    page = (job.folder / "page" / "order.html").read_text(encoding="utf-8")
    for text in (shown.out, page[page.index("<main>") :]):
        marks = ("Refuted", "no does not exist", "Unverifiable", "no rule decides it", "Verified", "The size check")
        assert [text.rindex(mark) for mark in marks] == sorted(text.rindex(mark) for mark in marks)
        assert "\x1b" not in text
    assert "<script>" not in page
    assert hashlib.sha256(job.file.read_bytes()).hexdigest() in page
