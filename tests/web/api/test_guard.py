"""Host, Origin, logins, CSRF, tokens, roles and limits."""

import io
import sys
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from served_team import serving
from sqlalchemy import select, update

from buckstop.errors import BuckstopError
from buckstop.store.tables import credentials, login_attempts, users
from buckstop.team import accounts
from buckstop.team.credentials import add_token
from buckstop.team.times import now
from buckstop.web.sites import Site

PASSWORD = "correct horse 电池"
TEXT = {"text": "Nothing to check."}


@pytest.fixture
def cheap_hashes(monkeypatch):
    from argon2 import PasswordHasher, profiles

    monkeypatch.setattr(accounts, "HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def browser(team, cheap_hashes, request):
    """Gives a client with cookies of its own, at an address of its own, and a new engineer's name."""
    name = accounts.add_user(team.database, f"user{len(accounts.listed_users(team.database))}", "engineer", PASSWORD)
    return TestClient(team.http.app, base_url="http://localhost", client=(request.node.name, 1)), name.name


def log_in(http, name, password=PASSWORD, **headers):
    return http.post("/api/session", json={"name": name, "password": password}, headers=headers)


@pytest.fixture
def alone(own_home):
    with serving({}) as served:
        yield served


def test_with_no_users_there_is_no_login_and_no_other_site_gets_in(alone):
    def status(**headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return alone.http.post("/api/audit", content=b'{"text": "None."}', headers=named).status_code

    assert status() == status(host="127.0.0.1:8000", origin="http://127.0.0.1:8000") == status(host="[::1]:80") == 200
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "localhost@x", "192.0.2.1"):
        assert status(host=host, origin=f"http://{host}") == 400, host
    for origin in ("http://other.example", "null", "http://localhost:3000", "http://localhost.other.example"):
        assert status(origin=origin) == 403, origin
    assert status(sec_fetch_site="cross-site") == status(x_forwarded_for="192.0.2.1") == 403
    assert alone.http.get("/api/work", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    asking = {"Origin": "http://other.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in alone.http.options("/api/audit", headers=asking).headers


def test_the_first_user_turns_the_login_on_for_good_and_earlier_work_is_the_admins(alone):
    work = alone.nobody.ok.post("/api/audit", **TEXT)["work"]
    assert alone.nobody.post("/api/users", name="first", role="admin", password=PASSWORD).status_code == 403
    seen = {}
    for role in ("admin", "reviewer"):
        accounts.add_user(alone.database, role, role, None)
        headers = {"Authorization": f"Bearer {add_token(alone.database, role)[1]}"}
        seen[role] = alone.http.get(f"/api/work/{work}", headers=headers).status_code
        accounts.remove_user(alone.database, role)
    assert seen == {"admin": 200, "reviewer": 404}
    assert (alone.nobody.get("/api/work").status_code, alone.nobody.get("/healthz").status_code) == (401, 200)


@pytest.mark.parametrize("site", [Site("0.0.0.0"), Site("::"), Site("127.0.0.1", ["buckstop.example"])])
def test_no_app_is_made_for_other_machines_until_there_are_users(own_home, site):
    with pytest.raises(BuckstopError, match="users add"), serving({}, site):
        pass


def test_a_team_server_answers_to_its_names_alone(team):
    with serving({}, Site("0.0.0.0", ["Buckstop.Example:443"])) as served:
        hosts = ("buckstop.example", "192.0.2.1:8000", "other.example")
        assert [served.http.get("/healthz", headers={"Host": each}).status_code for each in hosts] == [200, 200, 400]


def test_a_session_needs_its_own_csrf_token_and_ends_at_logout(browser):
    http, name = browser
    stale = log_in(http, name).json()["csrf"]
    response = log_in(http, f" {name.upper()} ")
    csrf, cookie = response.json()["csrf"], response.headers["set-cookie"].lower()
    assert ("httponly" in cookie, "samesite=lax" in cookie, "; secure" in cookie) == (True, True, False)
    given = ({}, {"X-CSRF-Token": stale}, {"X-CSRF-Token": csrf})
    assert [http.post("/api/audit", json=TEXT, headers=each).status_code for each in given] == [403, 403, 200]
    secret = http.cookies["buckstop_session"]
    assert http.get("/api/work", headers={"Authorization": f"Bearer {secret}"}).status_code == 401
    assert http.delete("/api/session", headers=given[2]).status_code == 200
    assert http.get("/api/work", headers={"Cookie": f"buckstop_session={secret}"}).status_code == 401
    assert "; secure" in log_in(http, name, Origin="https://localhost").headers["set-cookie"].lower()


def test_failed_logins_are_limited_without_locking_the_user_out_elsewhere(team, browser):
    http, name = browser
    assert log_in(http, "unknown", "wrong").json() == log_in(http, name, "wrong").json()
    assert [log_in(http, name, "wrong").status_code for _ in range(5)] == [401] * 4 + [429]
    refused = log_in(http, name)
    assert (refused.status_code, 0 < int(refused.headers["retry-after"]) <= 300) == (429, True)
    assert log_in(TestClient(team.http.app, base_url="http://localhost"), name).status_code == 200
    with team.database.writing() as connection:
        connection.execute(update(login_attempts).values(created=now() - timedelta(minutes=6)))
    assert log_in(http, name).status_code == 200


def test_a_user_with_no_password_cannot_log_in(browser):
    assert {log_in(browser[0], "owner", each).status_code for each in ("", "no such user")} == {401}


def test_a_token_is_revoked_expires_and_makes_no_other(team, browser):
    http, name = browser
    csrf = {"X-CSRF-Token": log_in(http, name).json()["csrf"]}
    revoked, expired = (http.post("/api/tokens", json={"days": 1}, headers=csrf).json() for _ in range(2))

    def status(token, method="GET"):
        headers = {"Authorization": f"bearer {token['token']}"}
        return team.http.request(method, "/api/tokens", headers=headers, json={}).status_code

    assert (status(revoked), status(expired), status(revoked, "POST")) == (200, 200, 403)
    http.delete(f"/api/tokens/{revoked['id']}", headers=csrf)
    with team.database.writing() as connection:
        connection.execute(update(credentials).filter_by(id=expired["id"]).values(expires=now()))
        assert expired["token"] not in repr(connection.execute(select(credentials)).all())
    assert (status(revoked), status(expired)) == (401, 401)


def test_a_new_password_needs_the_old_one_and_ends_the_sessions(browser):
    http, name = browser
    csrf = {"X-CSRF-Token": log_in(http, name).json()["csrf"]}
    changes = ({"old": "wrong", "new": "long enough"}, {"old": PASSWORD, "new": "short"})
    changes += ({"old": PASSWORD, "new": "long enough"},)
    assert [http.put("/api/password", json=each, headers=csrf).status_code for each in changes] == [403, 400, 200]
    assert (http.get("/api/work").status_code, log_in(http, name, "long enough").status_code) == (401, 200)


def test_only_an_admin_manages_users_and_a_change_holds_at_once(team, browser):
    http, name = browser
    csrf = {"X-CSRF-Token": log_in(http, name).json()["csrf"]}
    refused = (
        team.reviewer.put(f"/api/users/{name}/role", role="admin"),
        team.reviewer.delete(f"/api/users/{name}"),
        team.reviewer.post("/api/users", name="new", role="admin", password=PASSWORD),
        team.admin.delete("/api/users/ADMIN"),
    )
    assert {each.status_code for each in refused} == {403}
    team.admin.ok.put(f"/api/users/{name}/role", role="viewer")
    assert http.post("/api/audit", json=TEXT, headers=csrf).status_code == 403
    team.admin.ok.delete(f"/api/users/{name}")
    assert (http.get("/api/work").status_code, log_in(http, name).status_code) == (401, 401)
    assert team.admin.post("/api/users", name=name, role="viewer", password=PASSWORD).status_code == 400


def test_a_body_past_its_limit_is_refused_whether_or_not_it_states_its_length(team):
    large, form = b" " * (4 * 2**20 + 1), {"Content-Type": "multipart/form-data; boundary=b"}
    refused = (
        team.owner.send("POST", "/api/audit", content=large),
        team.owner.send("POST", "/api/audit", content=iter([large])),
        team.nobody.send("POST", "/api/session", content=large[: 2**15]),
        team.viewer.send("POST", "/api/check", form, content=large),
        team.owner.send("POST", "/api/check", form | {"Content-Length": str(2**30)}, content=b""),
    )
    assert [(each.status_code, each.json()["status"]) for each in refused] == [(413, "error")] * 5


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"{}", "text"),
        (b'{"text": 5}', "text"),
        (b'{"text": "a", "requst": "b"}', "requst"),
        (rb'{"text": "a\u0000"}', "NUL"),
        (rb'{"text": "\ud800"}', "unicode"),
        (rb'{"text": "a", "\ud800": 1}', "unicode"),
        (b"[" * 100_000, "body"),
        (b"\xff\xfe\xfd", "body"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_body_gets_one_line_that_names_the_cause(team, body, cause):
    response = team.owner.send("POST", "/api/audit", content=body)
    assert (response.status_code in (400, 422), response.json()["status"]) == (True, "error")
    assert cause in response.json()["message"]


def test_the_users_commands(cli, monkeypatch):
    def typed(password, *words):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(password.encode()), "ascii"))
        return cli("users", *words, "--json").json

    assert "standard input" in typed("", "add", "张三")["message"]
    assert "8 to" in typed("short\n", "add", "张三")["message"]
    assert typed(f"\ufeff{PASSWORD}\r\n", "add", "张三") == {"status": "pass", "name": "张三", "role": "engineer"}
    assert {typed("", "add", name, "--no-password")["status"] for name in ("张三", "local", "@everyone")} == {"error"}
    token = cli("users", "token", "张三", "--label", "CI").out.strip()
    cli("users", "role", "张三", "reviewer")
    (listed,) = cli("users", "list", "--json").json["users"]
    assert (listed["role"], listed["tokens"][0]["label"]) == ("reviewer", "CI")
    with serving({}) as served:
        with served.database.reading() as connection:
            assert connection.execute(select(users.c.password)).scalar_one().startswith("$argon2id$")
        bearer = {"Authorization": f"Bearer {token}"}
        assert served.http.get("/api/session", headers=bearer).json()["user"]["name"] == "张三"
        assert cli("users", "revoke", token, "--json").json["id"] == listed["tokens"][0]["id"]
        assert served.http.get("/api/session", headers=bearer).status_code == 401
        assert cli("users", "remove", "张三").code == cli("users", "restore", "张三").code == 0
        assert log_in(served.http, "张三").status_code == 200
        assert typed("another password", "password", "张三")["status"] == "pass"
        assert served.http.get("/api/session").status_code == 401


def test_json_sent_as_a_form_is_told_which_header_it_lacks(team):
    headers = team.admin.headers | {"Content-Type": "application/x-www-form-urlencoded"}
    response = team.http.post("/api/spec", content='{"request": "12 V to 5 V"}', headers=headers)
    assert (response.status_code, "Content-Type: application/json" in response.json()["message"]) == (422, True)
