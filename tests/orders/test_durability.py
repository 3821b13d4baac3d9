"""Runs that are really killed, and taken up by another process."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

STEPS = ("changes", "call 1", "rules 1", "call 2", "rules 2", "changes", "save")


def test_a_kill_at_any_boundary_loses_nothing_and_repeats_no_write(job):
    job.configure('[orders.least_risk]\nL1 = "low"')
    job.write(
        *(
            {
                "tool": "write_file",
                "params": {"path": "log", "text": text[-1], "append": True},
                "claims": [job.rule("equals", path="log", value=text)],
            }
            for text in ("a", "ab")
        )
    )
    points = [f"{side} {step}" for step in STEPS for side in ("before", "after")]
    folders = [shutil.copytree(job.folder, job.folder.with_name(str(number))) for number in range(len(points))]
    orders = [folder / job.file.name for folder in folders]
    subprocess.run(
        [sys.executable, Path(__file__).with_name("killed_run.py"), *orders], check=True, capture_output=True
    )
    assert [(folder / "killed").read_text() for folder in folders] == points
    ids = {each["file"]: each["id"] for each in job.order("list")["orders"]}
    for number, (point, order) in enumerate(zip(points, orders, strict=True)):
        is_run_again = number % 4 < 2 and point != "after save"
        answer = job.order("run", order) if is_run_again else job.order("resume", ids[str(order)])
        if point.startswith("after call"):
            # The write was made, and its checkpoint was not.
            assert (answer["verdict"], answer["waiting"][0]["kind"]) == ("escalate_human", "uncertain"), point
            assert job.order("approve", answer["id"])["status"] == "error"
            answer = job.order("answer", answer["id"], "done")
        assert (answer["id"], answer["verdict"]) == (ids[str(order)], "pass"), point
        assert order.with_name("log").read_text() == "ab", point


def test_a_live_run_is_left_alone_and_a_killed_write_goes_to_a_person(job):
    job.put("work.py", "import os, time\nopen('log', 'a').write('x')\nwhile os.path.exists('hold'): time.sleep(0.02)")
    hold, log = job.put("hold", ""), job.folder / "log"
    job.write([job.rule("command", command=[sys.executable, "work.py"])])
    command = [sys.executable, "-m", "buckstop", "order", "run", job.file, "--approve-calls"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not log.exists() and process.poll() is None:
                time.sleep(0.02)
            assert "running in another process" in job.order("resume", "last")["message"]
        finally:
            process.kill()
            hold.unlink()
    assert job.order("show", "last")["waiting"][0]["kind"] == "interrupted"
    assert job.order("resume", "last")["waiting"][0]["kind"] == "uncertain"
    assert (job.order("run", job.file)["verdict"], log.read_text()) == ("escalate_human", "x")
    assert (job.order("answer", "last", "1.1=again")["verdict"], log.read_text()) == ("pass", "xx")
