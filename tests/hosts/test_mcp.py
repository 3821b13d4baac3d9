"""The official MCP client against `buckstop mcp`, on both transports, in a hostile locale."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import anyio
import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from scripted_model import ScriptedModel

from buckstop.parts.library import Library
from buckstop.store.database import Database
from buckstop.team.accounts import add_user
from buckstop.team.credentials import add_token

REQUEST = "设计一个输入12V到24V、输出5V/3A的非同步Buck电源，纹波小于50mV，高度不超过8mm。"
ORDER = """
goal: 板子已存在
risk_level: low
steps: [{expected_claims: [{claim: 文件存在, check: path_exists, args: {path: board.yaml}}]}]
"""
OPINION = "证据不足以说明这一点。"


@pytest.fixture(scope="module")
def environment(place):
    shutil.copy(Path(__file__).parents[2] / "examples" / "tps5430_board.yaml", place / "project" / "board.yaml")
    with closing(Database(place / "data")) as database:
        Library(database).add("guide.md", "# 布局\n\n输入电容要靠近 VIN 引脚。".encode())
    with closing(ScriptedModel(OPINION)) as model:
        yield dict(os.environ) | model.environment | {"PYTHONIOENCODING": "gbk", "LC_ALL": "C"}


@pytest.fixture(scope="module")
def tokens(place):
    with closing(Database(place / "data")) as database:
        roles = {"ann": "engineer", "bob": "engineer", "eve": "viewer"}
        return {name: add_token(database, add_user(database, name, role, None).name)[1] for name, role in roles.items()}


@pytest.fixture(scope="module")
def url(environment, tokens):
    command = [sys.executable, "-m", "buckstop", "mcp", "--port", "0", "--folder", "."]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as process:
        yield re.search(r"http\S+", process.stderr.readline().decode())[0]
        process.terminate()


@asynccontextmanager
async def over_http(url, token):
    http = httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=300)
    async with http, Client(streamable_http_client(url, http_client=http)) as client:
        yield client


def over_stdio(environment, *options):
    words = ["-m", "buckstop", "mcp", *options]
    return Client(StdioServerParameters(command=sys.executable, args=words, env=environment))


class Host:
    def __init__(self, portal, client):
        self._portal, self._client, self.conversation, self.called = portal, client, {}, set()
        self.tools = {each.name: each for each in portal.call(client.list_tools).tools}

    def __call__(self, tool, /, **arguments):
        result = self._portal.call(self._client.call_tool, tool, self.conversation | arguments)
        reply = json.loads(result.content[0].text)
        assert (result.structured_content, result.is_error) == (reply, reply["status"] == "error")
        self.called |= set() if result.is_error else {tool}
        return reply


@contextmanager
def connected(client):
    with anyio.from_thread.start_blocking_portal() as portal, portal.wrap_async_context_manager(client) as entered:
        yield Host(portal, entered)


@pytest.fixture(scope="module", params=["stdio", "http"])
def host(request, environment):
    is_http = request.param == "http"
    fixture = request.getfixturevalue
    with connected(over_http(fixture("url"), fixture("tokens")["ann"]) if is_http else over_stdio(environment)) as host:
        yield host


def test_every_tool_answers_and_chinese_survives(host, ngspice, shared, place):
    made = host("design", request=REQUEST)
    host.conversation = {"conversation": made["conversation"]}
    assert (made["status"], made["spec"]["height_max"], "电感" in made["answer"]) == ("pass", 0.008, True)
    assert "结温" in host("why", fact=made["results"]["junction_temperature"]["fact"])["answer"]
    assert made["bom"][1]["mpn"] in host("explain", topic="电感")["answer"]
    assert host("simulate")["status"] == "pass"
    assert host("try_part", part="1 µH", role="inductor")["status"] == "fail"
    audited = host("audit", text="TPS5430 的最高输入电压是 60 V。")
    assert [(each["text"], each["verdict"]) for each in audited["claims"]][-1] == ("60 V", "contradicted")
    assert host("check", path="board.yaml")["status"] == "pass"
    assert "36 V" in host("look_up", mpn="TPS5430")["answer"]
    assert "47 µH" in host("search_parts", query="47µH 电感")["answer"]
    assert "靠近 VIN 引脚" in host("search_datasheets", query="输入电容")["answer"]
    summed = host("calculate", name="duty", inputs={"vin": "12 V", "vout": "6 V", "iout": "1 A"})
    assert "50 %" in summed["answer"]
    assert host("order_plan", job="确认 board.yaml 存在", order=ORDER, replace=True)["status"] == "pass"
    ran = host("order_run", path="order.yaml")
    assert (ran["verdict"], host("order_show", id=ran["id"])["goal"]) == ("pass", "板子已存在")
    opinion = host("second_opinion", claim="电感不会饱和", evidence="无")
    assert (opinion["status"], opinion["kind"], opinion["facts"]) == ("incomplete", "opinion", [])
    assert opinion["answer"].endswith(OPINION)
    shutil.copy(next(shared.glob("data/spice/**/*.raw")), place / "project" / "stage.raw")
    assert host("read_spice", file="stage.raw")["status"] == "pass"
    assert host.called == host.tools.keys()


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("design", {"request": REQUEST, "skip_checks": True}, "skip_checks"),
        ("design", {"request": 24}, "request"),
        ("audit", {}, "text"),
        ("check", {"path": "../data/buckstop.sqlite3"}, "project's folder"),
        ("read_spice", {"file": "../stage.raw"}, "project's folder"),
        ("adopt", {"part": "10 µH", "role": "inductor"}, "may not be used"),
        ("approve", {}, "no such tool"),
    ],
)
def test_an_invented_argument_or_tool_is_refused(host, tool, arguments, cause):
    reply = host(tool, **arguments)
    assert (reply["status"], cause in reply["message"]) == ("error", True), reply


def test_each_tool_states_its_risk_and_takes_no_unknown_key(host):
    assert {each.input_schema["additionalProperties"] for each in host.tools.values()} == {False}
    assert [host.tools[name].meta["buckstop/risk"] for name in ("design", "order_run")] == ["L0", "L1"]


def test_http_needs_a_token_and_keeps_users_apart(url, tokens):
    assert httpx2.post(url, json={}).status_code == 401
    with connected(over_http(url, tokens["ann"])) as ann, connected(over_http(url, tokens["bob"])) as bob:
        looked = ann("look_up", mpn="TPS5430")
        assert bob("why", fact=looked["facts"][0]["id"], conversation=looked["conversation"])["status"] == "error"
    with connected(over_http(url, tokens["eve"])) as eve:
        assert ("design" in eve.tools, eve("design", request=REQUEST)["status"]) == (False, "error")


def test_http_stays_on_this_machine_until_there_are_users(cli):
    outcome = cli("mcp", "--port", "0", "--name", "buckstop.example")
    assert (outcome.code, "users add" in outcome.err) == (2, True)


def test_a_skill_narrows_the_tools(environment):
    with connected(over_stdio(environment, "--skill", "planner")) as planner:
        assert list(planner.tools) == ["order_plan"]
        assert planner("order_run", path="order.yaml")["status"] == "error"
