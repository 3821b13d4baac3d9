"""The three orders under examples/orders, as their comments say to run them."""

import shutil
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples" / "orders"


def copied(job, name):
    shutil.copytree(EXAMPLES / name, job.folder, dirs_exist_ok=True)
    return job.folder / "order.yaml"


def test_a_design_is_released(job, scripted, honest):
    answer = job.order("run", copied(job, "release"))
    assert [each["gates"][0]["outcome"] for each in answer["claims"]] == ["pass"] * 6, answer["waiting"]
    assert answer["verdict"] == "escalate_human"
    job.seat(scripted.play(honest), "beta", "reviewer")
    assert job.order("resume", "last")["verdict"] == "pass"


def test_an_mcp_server_must_speak_utf_8(job):
    order = copied(job, "mcp_server")
    assert job.order("run", order)["verdict"] == "escalate_human"
    assert job.order("approve", "last")["verdict"] == "pass"
    job.put("server.py", (job.folder / "server.py").read_text("utf-8").replace('= "utf-8"', '= "gbk"'))
    answer = job.order("run", order, "--approve-calls")
    assert answer["verdict"] == "reject"
    assert "UnicodeDecodeError" in answer["claims"][1]["reason"]


def test_a_resume_is_checked(job, site, scripted, rival, honest):
    order = copied(job, "resume")
    for path, name in (("/", "index.html"), ("/job.html", "job.html")):
        site.pages[path] = (job.folder / "site" / name).read_text("utf-8")
    job.put(order.name, order.read_text("utf-8").replace("127.0.0.1:8765", site.host))
    job.configure((job.folder / "buckstop.toml").read_text("utf-8").replace("127.0.0.1:8765", site.host))
    job.seat(scripted.play(honest), "alpha", "reviewer", "prosecutor")
    job.seat(rival.play(honest), "beta", "defender")
    answer = job.order("run", order)
    assert (answer["verdict"], answer["verified"]) == ("blocked_pending_input", ["1.1", "1.2", "1.3"])
    assert {each["id"]: each["kind"] for each in answer["waiting"]} == {
        "1.4": "judgement",
        "1.5": "judgement",
        "2.url": "input",
    }
    assert job.order("answer", "last", f"{site.url}/job.html?from=resume")["verdict"] == "escalate_human"
    answer = job.order("approve", "last", "--note", "Both employers confirmed by phone")
    assert (answer["verdict"], answer["unverifiable"]) == ("pass_with_notes", ["1.4", "1.5"])
    assert len(rival.requests) == 2
