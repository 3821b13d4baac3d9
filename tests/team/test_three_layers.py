"""The tool layer as a service of its own, and `doctor` over all three."""

import json
import subprocess
import sys
from contextlib import closing

import httpx2
import pytest
from homes import copied_home
from postgres_server import free_port
from served_team import REQUEST
from sqlalchemy import select

from buckstop.store.database import Database
from buckstop.store.tables import failure_cases

TOKEN = "a-made-up-token-0123456789"


@pytest.fixture(scope="module")
def service(seeded_database, tmp_path_factory):
    with copied_home(seeded_database, tmp_path_factory.mktemp("tools")), pytest.MonkeyPatch.context() as patch:
        patch.setenv("BUCKSTOP_TOOLS_TOKEN", TOKEN)
        command = [sys.executable, "-m", "buckstop", "tools", "serve", "--port", "0", "--json"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE)
    with process:
        yield json.loads(process.stdout.readline())["url"]
        process.terminate()


@pytest.fixture
def apart(service, monkeypatch):
    monkeypatch.setenv("BUCKSTOP_TOOLS_URL", service)
    monkeypatch.setenv("BUCKSTOP_TOOLS_TOKEN", TOKEN)


def outcomes(answer):
    return {each["check"]: each["outcome"] for layer in ("harness", "tools") for each in answer[layer]}


def test_the_harness_gets_the_same_design_from_the_service(cli, request):
    alone = cli("ask", REQUEST, "--json").json
    request.getfixturevalue("apart")
    served = cli("ask", REQUEST, "--json").json
    assert (served["status"], served["answer"], served["facts"]) == ("pass", alone["answer"], alone["facts"])


def test_the_service_needs_its_token(cli, service):
    for headers in ({}, {"Authorization": "Bearer another-token-0123456789"}):
        assert httpx2.post(f"{service}/look_up", json={}, headers=headers).status_code == 401
    outcome = cli("tools", "serve", "--port", "0")
    assert (outcome.code, "BUCKSTOP_TOOLS_TOKEN" in outcome.err) == (2, True)


def test_doctor_passes_and_files_no_failure(cli, apart, service, own_home):
    answer = cli("doctor", "--json").json
    assert (answer["status"], outcomes(answer)["gates"], service in answer["tools"][0]["message"]) == (
        "pass",
        "pass",
        True,
    )
    with closing(Database(own_home)) as database, database.reading() as connection:
        assert connection.execute(select(failure_cases)).all() == []


@pytest.mark.parametrize("fault", ["token", "url"])
def test_doctor_names_a_tool_service_that_cannot_be_used(cli, apart, monkeypatch, fault):
    wrong = {"token": TOKEN.upper(), "url": f"http://127.0.0.1:{free_port()}"}
    monkeypatch.setenv(f"BUCKSTOP_TOOLS_{fault.upper()}", wrong[fault])
    outcome = cli("doctor", "--json")
    assert (outcome.code, outcomes(outcome.json)["call"]) == (1, "fail")
    assert {"token": "401", "url": "does not answer"}[fault] in outcome.json["tools"][0]["message"]


def test_doctor_names_a_harness_that_cannot_start_or_has_no_worker(cli, own_home, on_postgres):
    assert outcomes(cli("doctor", "--json").json)["database"] == "warn"
    (own_home / "policy.yaml").write_text("required_plugins: [absent]")
    outcome = cli("doctor")
    assert (outcome.code, "absent" in outcome.out) == (1, True)
