"""Tasks from queueing to their result. Workers that are killed are in test_cluster.py."""

import json
import shutil

import pytest

from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.orders.desk import Desk
from buckstop.parts.library import Library
from buckstop.store.tasks import change_task, files_of, load_task, open_tasks
from buckstop.store.workers import hosts_of_live_workers
from buckstop.team.local_worker import local_worker
from buckstop.team.queueing import queue_datasheets, queue_decision, queue_order, queue_parts, wait_for
from buckstop.team.task_jobs import MOST_ATTEMPTS, do_task
from buckstop.team.uploads import Upload

GUIDE = Upload("布局.md", "# 布局规则\n\n底层铺铜，并打过孔，以利散热。\n".encode())
PRICES = Upload("prices.csv", b"MPN,Inductance (uH),Price (USD)\nFAKE-L-100,10,0.25\n")


def order_of(*steps):
    return Upload("order.json", json.dumps({"goal": "A job", "risk_level": "low", "steps": steps}).encode())


def exists(path):
    return {"claim": "It exists", "check": "path_exists", "args": {"path": path}}


def appending(text):
    return {"tool": "write_file", "params": {"path": "log", "text": text, "append": True}, "claims": [exists("log")]}


@pytest.fixture
def bench(own_home):
    """Writes need approval here, and no model."""
    (own_home / "buckstop.toml").write_text('[orders.risk]\nwrite_file = "L2"\n[orders.least_risk]\nL2 = "low"')
    with Workbench() as opened:
        yield opened


def done(bench, task):
    do_task(bench, task.id)
    return load_task(bench.database, task.id).result


def test_one_persons_server_needs_no_other_worker(bench):
    database, junk = bench.database, Upload("../junk.pdf", b"no PDF")
    with local_worker(database):
        tasks = [
            queue_datasheets(database, "ann", [GUIDE, junk]),
            queue_order(database, "bo", order_of({"claims": [exists("bom.csv")]}), [Upload("bom.csv", b"x")]),
            queue_parts(database, "ann", [PRICES]),
        ]
        sheets, order, parts = (wait_for(database, task).result for task in tasks)
        assert len(hosts_of_live_workers(database)) == 1
    assert hosts_of_live_workers(database) == []
    assert [each["file"] for each in sheets["failed"]] == ["junk.pdf"] and "buckstop-" not in json.dumps(sheets)
    assert Library(database).search("铺铜").hits[0].document.name == GUIDE.name
    assert (order["verdict"], load_task(database, order["id"]).owner, parts["new"]) == ("pass", "bo", 1)
    assert [files_of(database, task.id) for task in tasks] == [[], [], []]


def test_bad_input_is_refused_at_once_or_ends_its_task(bench):
    database = bench.database
    with pytest.raises(BuckstopError, match="neither a PDF"):
        queue_datasheets(database, "ann", [PRICES])
    with pytest.raises(BuckstopError, match=r"^order\.yaml is not an order"):
        queue_order(database, "ann", Upload("order.yaml", b"words"))
    with pytest.raises(BuckstopError, match="no order"):
        queue_decision(database, "ann", "1234", "approve")
    assert open_tasks(database, ["datasheets", "order"], 1) == []
    result = done(bench, queue_parts(database, "ann", [Upload("empty.csv", b"a,b\n1,2\n")]))
    assert result["status"] == "error" and result["message"].startswith("empty.csv has no row of headings")


def test_a_decision_holds_only_for_what_its_maker_saw(either_database, bench):
    database = bench.database
    order = done(bench, queue_order(database, "ann", order_of(appending("a"), appending("b"))))["id"]
    first, double_click = (queue_decision(database, "bo", order, "approve") for _ in range(2))
    assert [each["id"] for each in done(bench, first)["waiting"]] == ["2"]
    assert "has changed" in done(bench, double_click)["message"]
    assert (database.folder / "orders" / order / "log").read_text() == "a"


def test_a_decision_that_was_cut_short_is_not_applied_twice(bench, monkeypatch):
    database, approve = bench.database, Desk.approve
    order = done(bench, queue_order(database, "ann", order_of(appending("a"), appending("b"))))["id"]
    decision = queue_decision(database, "bo", order, "approve")

    def approve_and_die(*given):
        approve(*given)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Desk, "approve", approve_and_die)
        do_task(bench, decision.id)
    result = done(bench, decision)
    assert ([each["id"] for each in result["waiting"]], len(result["decisions"])) == (["2"], 1)


def test_an_order_goes_on_only_where_its_folder_is(bench, tmp_path, monkeypatch):
    database = bench.database
    order = done(bench, queue_order(database, "ann", order_of(appending("a"))))["id"]
    moved = shutil.move(database.folder / "orders", tmp_path / "orders")
    assert "not on this worker" in done(bench, queue_decision(database, "bo", order, "approve"))["message"]
    monkeypatch.setattr(database, "folder", tmp_path)
    assert done(bench, queue_decision(database, "bo", order, "approve"))["verdict"] == "pass"
    assert (moved / order / "log").read_text() == "a"


def test_a_task_that_keeps_stopping_workers_is_given_up(bench):
    task = queue_parts(bench.database, "ann", [PRICES])
    change_task(bench.database, task.id, attempts=MOST_ATTEMPTS)
    assert done(bench, task)["message"].startswith("given up")
