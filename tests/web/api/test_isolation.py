"""Every route, taken from the app itself, so that a new one cannot be forgotten."""

import re

import pytest
import yaml
from fastapi import FastAPI
from served_team import REQUEST

from buckstop.web import api, pages
from buckstop.web.guard import PUBLIC_PATHS

SECRET = "Nightjar"
# One that each route would accept from the owner or a chosen reviewer, by the end of its path.
BODIES = {
    "requirements": {"edits": [{"key": "vout", "value": "2.5 V"}]},
    "{approval}": {"approve": True},
    "sign-off": {"design_hash": ""},
    "faults": {"design_hash": "", "fault": "wrong"},
    "answer": {"answers": {"1.1": "done"}},
}
FORM = {"message": "Start over", "decision": "approve", "reader": "@everyone", "request": REQUEST, "fault": "wrong"}
FORM |= {"key": "vout", "value": "2.5 V", "hard": "hard", "was": "3.3 V", "was_hard": "hard", "item": "1.1"}


def routes_of(router):
    app = FastAPI()
    app.include_router(router)
    return [(method.upper(), path) for path, methods in app.openapi()["paths"].items() for method in methods]


ROUTES = [*routes_of(api.router), *routes_of(pages.router)]
OWNED = [route for route in ROUTES if re.search("{(work|task)}", route[1])]
LISTS = [path for method, path in ROUTES if method == "GET" and "{" not in path]


@pytest.fixture(scope="module")
def works(team, look_ups_wait):
    """One of each kind, each with the secret in it. The conversation and the order wait for approval."""
    owner = team.owner.ok
    talk = owner.post("/api/ask", message=f"{SECRET}: {REQUEST}")
    with look_ups_wait():
        waiting = owner.post("/api/ask", message="What is the input range of the TPS5430?", conversation=talk["work"])
    order = {"goal": SECRET, "risk_level": "low", "steps": [{"expected_claims": [{"claim": "It is tidy"}]}]}
    task = owner.upload("/api/orders", f"{SECRET}.yaml", yaml.safe_dump(order), field="order")
    team.finish(team.owner, task)
    made = [talk, owner.post("/api/design", request=f"{SECRET}: {REQUEST}")]
    made += [owner.post("/api/audit", text=f"{SECRET}: the TPS5430 takes up to 36 V."), {"work": task["id"]}]
    shared = {"task": task["id"], "approval": waiting["approvals"][0]["id"], "reader": "@everyone", "number": 2}
    found = []
    for each in made:
        sourced = [fact["id"] for fact in each.get("facts", []) if fact["source"]["kind"] == "datasheet"]
        files = owner.get(f"/api/work/{each['work']}/files")["files"]
        named = {"work": each["work"], "run": each.get("run", "none"), "fact": (*sourced, "D1")[0]}
        found.append(shared | named | {"name": files[0]["name"], "hash": each.get("design_hash") or "none"})
    return found


def sent(client, method, path, ids):
    address = path.format(**ids)
    if method in ("GET", "DELETE"):
        return client.send(method, address)
    if not path.startswith("/api"):
        return client.send(method, address, data=FORM | {"design_hash": ids["hash"]})
    body = BODIES.get(path.rpartition("/")[2], {})
    return client.send(method, address, json=body | {key: ids["hash"] for key in body if key == "design_hash"})


def state(team, works):
    tasks = team.owner.ok.get("/api/tasks")
    return tasks, [team.owner.ok.get(f"/api/work/{ids['work']}{part}") for ids in works for part in ("", "/trail")]


def test_the_routes_were_found():
    assert (len(OWNED) > 30, len(LISTS) > 15) == (True, True)


@pytest.mark.parametrize(("method", "path"), OWNED)
def test_no_other_user_reads_or_changes_a_work(team, works, method, path):
    before = state(team, works)
    for name in ("engineer", "viewer", "reviewer", "admin"):
        for ids in works:
            response = sent(getattr(team, name), method, path, ids)
            # Where the role comes first, 403 is given for work that does not exist, too.
            absent = sent(getattr(team, name), method, path, ids | {"work": "0" * 12, "task": "0" * 12})
            assert response.status_code == absent.status_code in (403, 404), (name, response.text)
            assert SECRET not in response.text
    assert state(team, works) == before


@pytest.mark.parametrize("path", [path for method, path in OWNED if method == "GET" and not path.endswith("/page")])
def test_the_owner_gets_through_by_the_same_addresses(team, works, path):
    assert any(sent(team.owner, "GET", path, ids).status_code < 400 for ids in works)


@pytest.mark.parametrize("path", LISTS)
def test_no_list_shows_another_users_work(team, works, path):
    for client in (team.engineer, team.reviewer, team.admin):
        text = client.get(path).text
        assert [each for each in (SECRET, *(ids["work"] for ids in works)) if each in text] == []


def test_an_id_in_a_body_or_under_ones_own_work_opens_nothing_either(team, works):
    talk, design, *_ = works
    other, before = team.engineer, state(team, works)
    own = other.ok.post("/api/ask", message="Hello")["work"]
    refused = (
        other.post("/api/ask", message="Why this regulator?", conversation=talk["work"]),
        other.post("/api/design", request=REQUEST, revises=design["work"]),
        other.upload("/api/check", "bom.csv", "Ref,Value\nU1,TPS5430", revises=design["work"]),
        other.get(f"/api/work/{own}/runs/{design['run']}/facts/{design['fact']}"),
        other.get(f"/work/{own}/source/{design['run']}/{design['fact']}"),
        other.post(f"/api/work/{own}/approvals/{talk['approval']}", approve=True),
    )
    assert [each.status_code for each in refused] == [404] * len(refused)
    other.ok.post("/api/ask", message=f"approve {talk['approval']}", conversation=own)
    assert state(team, works) == before


@pytest.mark.parametrize(("method", "path"), [route for route in ROUTES if route[1] not in PUBLIC_PATHS])
def test_nothing_opens_without_a_login(team, method, path):
    response = team.nobody.send(method, re.sub("{.*?}", "1", path))
    assert response.status_code == 401 or response.headers["location"].startswith("/login")
