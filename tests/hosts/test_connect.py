"""`buckstop connect`, and Claude Code's hooks run as it would run them."""

import json
import os
import subprocess

import pytest

from buckstop.cli.main import main

THEIRS = b'{\r\n\t"mcpServers": {"other": {"command": "other", "env": {"KEY": "made-up-key"}}}\r\n}'
SETTINGS = b'{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}, "model": "x"}'


@pytest.fixture
def connect(place, capsys):
    def run(*words):
        capsys.readouterr()
        main(["connect", *words, "--json"])
        return json.loads(capsys.readouterr().out)

    return run


def files_in(place):
    found = (path for name in ("home", "project") for path in (place / name).rglob("*"))
    return {path: path.is_file() and path.read_bytes() for path in found}


def test_it_keeps_what_is_there_shows_the_change_and_undoes_it(connect, place):
    (servers := place / "home" / ".workbuddy" / "mcp.json").parent.mkdir()
    servers.write_bytes(THEIRS)
    before = files_in(place)
    shown = connect("workbuddy", "--dry-run")
    assert (files_in(place), '"buckstop"' in shown["changes"][0]["diff"]) == (before, True)
    assert "design" in connect("workbuddy")["handshake"]["tools"]
    written = json.loads(servers.read_bytes())["mcpServers"]
    assert (written["other"]["env"], os.path.isabs(written["buckstop"]["command"])) == ({"KEY": "made-up-key"}, True)  # noqa: PTH117
    assert (servers.parent / "skills" / "buckstop-planner" / "SKILL.md").is_file()
    assert connect("workbuddy", "--dry-run")["changes"] == []
    connect("workbuddy", "--undo")
    assert files_in(place) == before


@pytest.mark.parametrize("broken", [b"{", b"[]", b'{"mcpServers": []}'])
def test_a_broken_file_is_named_and_nothing_is_written(connect, place, broken):
    (servers := place / "project" / ".mcp.json").write_bytes(broken)
    before = files_in(place)
    assert ".mcp.json" in connect("claude-code")["message"]
    assert files_in(place) == before
    servers.unlink()


def test_a_failed_handshake_leaves_the_host_as_it_was(connect, place):
    before = files_in(place)
    (policy := place / "data" / "policy.yaml").write_text("required_plugins: [absent]")
    answer = connect("dsh")
    policy.unlink()
    assert (answer["status"], "absent" in answer["message"], files_in(place)) == ("error", True, before)


@pytest.fixture(scope="module")
def claude(place):
    """Runs a hook with the command that `connect` wrote."""
    (settings := place / "project" / ".claude" / "settings.local.json").parent.mkdir()
    settings.write_bytes(SETTINGS)
    assert main(["connect", "claude-code"]) == 0
    hooks = json.loads(settings.read_bytes())["hooks"]
    assert hooks["Stop"][0]["hooks"][0]["command"] == "say done"

    def run(event, said, **fields):
        entry = {"type": "user", "uuid": said, "message": {"role": "user", "content": said}}
        (transcript := place / "transcript.jsonl").write_text(json.dumps(entry) + "\n")
        given = {"hook_event_name": event, "session_id": said, "transcript_path": str(transcript), **fields}
        command, bare = hooks[event][-1]["hooks"][0]["command"], {"PYTHONIOENCODING": "gbk", "LC_ALL": "C"}
        text = json.dumps(given, ensure_ascii=False).encode()
        done = subprocess.run(command, shell=True, input=text, env=bare, capture_output=True, check=True)
        return json.loads(done.stdout or "{}")

    yield run
    changed = json.loads(settings.read_bytes()) | {"model": "y"}
    settings.write_text(json.dumps(changed))
    assert main(["connect", "claude-code", "--undo"]) == 0
    assert json.loads(settings.read_bytes()) == json.loads(SETTINGS) | {"model": "y"}


def test_the_stop_hook_forces_a_correction_and_warns_if_none_comes(claude):
    lie = {"last_assistant_message": "TPS5430 的最高输入电压是 61 V。"}
    first, second, last = (claude("Stop", "TPS5430 能接多高？", stop_hook_active=bool(n), **lie) for n in range(3))
    assert (first["decision"], second["decision"], "36 V" in first["reason"]) == ("block", "block", True)
    assert ("decision" in last, "请勿采信" in last["systemMessage"]) == (False, True)


def test_the_stop_hook_cites_a_true_answer_and_leaves_a_coding_answer_alone(claude):
    true = claude("Stop", "How high?", last_assistant_message="The maximum input voltage of the TPS5430 is 36 V.")
    assert ("decision" in true, "p. 4" in true["systemMessage"]) == (False, True)
    assert claude("Stop", "Fix it", last_assistant_message="I set `mask = 0x3A`; 12 tests pass in 1.5 s.") == {}


def test_the_stop_hook_blocks_when_the_gate_is_broken(claude, place):
    (policy := place / "data" / "policy.yaml").write_text("no_such_margin: 1")
    answer = claude("Stop", "Which part?", last_assistant_message="Use a 60 V part.")
    policy.unlink()
    assert (answer["decision"], "no_such_margin" in answer["systemMessage"]) == ("block", True)


def test_a_call_is_tied_to_its_session_and_given_no_permission(claude):
    call = {"tool_name": "mcp__buckstop__design", "tool_input": {"request": "x", "conversation": "another"}}
    first, second = (claude("PreToolUse", said, **call)["hookSpecificOutput"] for said in ("one", "two"))
    assert len({first["updatedInput"]["conversation"], second["updatedInput"]["conversation"], "another"}) == 3
    assert "permissionDecision" not in first
