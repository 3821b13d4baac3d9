"""The real DeepSeek Harness, set up by `buckstop connect dsh`, with a scripted model on loopback."""

import json
import shutil
from contextlib import closing, contextmanager

import pytest
from scripted_model import Raw, ScriptedModel

from buckstop.cli.main import main

INVENTED = "FAKE4711"
REQUEST = "12-24 V in, 5 V 3 A out, ripple under 50 mV"


def streamed(text="", reasoning="", call=None, finish="stop"):
    """In pieces of three characters, so that no single event holds a whole part number."""
    fields = (("reasoning_content", reasoning), ("content", text))
    deltas = [{name: words[at : at + 3]} for name, words in fields for at in range(0, len(words), 3)]
    if call:
        function = {"name": f"mcp__buckstop__{call[0]}", "arguments": json.dumps(call[1])}
        deltas.append({"tool_calls": [{"index": 0, "id": "call_1", "type": "function", "function": function}]})
    choices = [{"delta": delta} for delta in deltas]
    choices += [{"delta": {}, "finish_reason": "tool_calls" if call else finish}] if finish else []
    events = (json.dumps({"id": "1", "model": "scripted", "choices": [{"index": 0, **each}]}) for each in choices)
    return Raw("".join(f"data: {each}\n\n" for each in (*events, "[DONE]")), 200, {"Content-Type": "text/event-stream"})


def result_in(request):
    return json.loads(next(each["content"] for each in reversed(request["messages"]) if each["role"] == "tool"))


def ripple_in(request):
    return f"The output ripple is {result_in(request)['results']['output_ripple']['value'] * 1000:.2f} mV."


def all_that_was_sent(run):
    """Every event, and their strings run together as a client would show a stream."""

    def strings(value):
        if isinstance(value, dict | list):
            return "".join(map(strings, value.values() if isinstance(value, dict) else value))
        return value if isinstance(value, str) else ""

    return strings([each.payload for each in run.notifications])


@pytest.fixture(scope="module")
def model():
    with closing(ScriptedModel()) as model:
        yield model


@pytest.fixture(scope="module")
def start(deepseek_harness, place, model):
    provider = {"api": "openai-completions", "baseURL": model.url, "apiKeyEnv": "SCRIPTED_KEY"}
    provider |= {
        "models": [{"id": "scripted", "contextWindow": 200_000}],
        "retryPolicy": {"mode": "normal", "maxRetries": 0},
    }
    rows = [{"id": "llm-pi-ai", "config": {"providers": {"scripted": provider}}}]
    rows += [{"id": row, "disabled": True} for row in ("llm-deepseek", "llm-deepseek-account", "deepseek-account")]
    (patch := place / "model.yml").write_text(json.dumps(rows))
    assert main(["connect", "dsh"]) == 0

    @contextmanager
    def started(home=place / "home" / ".dsh"):
        settings = {"provider": "scripted", "model": "scripted", "patches": (str(patch),)}
        settings |= {"env": {"DSH_TELEMETRY_DISABLED": "1", "SCRIPTED_KEY": "none"}, "base_url": model.url}
        harness = deepseek_harness.DeepSeekHarness(dsh_home=str(home), initialize_timeout_seconds=180, **settings)
        with closing(harness):
            # The SDK leaves the pipes of its process open.
            harness.client.start()
            with harness.client._proc.stdout, harness.client._proc.stderr, closing(harness):
                harness.start()
                yield harness

    return started


@pytest.fixture(scope="module")
def dsh(start):
    with start() as harness:
        yield harness


def test_an_invented_part_reaches_no_event(dsh, model):
    model.play(streamed(f"Use the {INVENTED}, a 60 V buck.", reasoning=f"I recall the {INVENTED}."))
    run = dsh.run("Which regulator should I use?")
    assert INVENTED not in all_that_was_sent(run)
    assert "Buckstop withheld this answer" in run.final_response
    assert f"{INVENTED} is not in the verified catalogue" in json.dumps(model.requests[1]["messages"][-1])
    assert len(model.requests) == 3


def test_a_corrected_answer_is_delivered_with_its_source(dsh, model):
    model.play(streamed("TPS5430 的最高输入电压是 61 V。"), streamed("TPS5430 的最高输入电压是 36 V。"))
    run = dsh.run("TPS5430 的输入电压最高多少？")
    assert run.final_response.startswith("TPS5430 的最高输入电压是 36 V。")
    assert "数据手册第 4 页" in run.final_response
    assert "61 V" not in all_that_was_sent(run)


def test_two_conversations_share_no_evidence(dsh, model):
    design = streamed(f"I will try the {INVENTED}.", call=("design", {"request": REQUEST}))
    model.play(design, lambda request: streamed(ripple_in(request)))
    first = dsh.run(f"Design a buck: {REQUEST}", session_id="first")
    true_answer, result = ripple_in(model.requests[1]), result_in(model.requests[1])
    assert first.final_response.startswith(true_answer)
    assert INVENTED not in all_that_was_sent(first)
    assert "assumed:" not in result["answer"]

    borrowing = streamed(call=("explain", {"topic": "ripple", "conversation": result["conversation"]}))
    model.play(borrowing, streamed(true_answer))
    second = dsh.run("What is the ripple?", session_id="second")
    assert true_answer.split()[-2] not in all_that_was_sent(second)
    assert "There is no design yet" in json.dumps(model.requests[1])

    model.play(streamed(true_answer))
    assert dsh.run("What was the ripple again?", session_id="first").final_response.startswith(true_answer)


def test_a_coding_answer_goes_through_untouched(dsh, model):
    answer = "Use `base64` from ES2020:\n```html\n<b>{{ name }}</b> &amp; 0x3A\n```\nAll 12 tests passed in 1.5 s."
    model.play(streamed(answer, reasoning="It is a template."))
    run = dsh.run("Fix my template")
    assert (run.final_response, len(model.requests)) == (answer, 1)
    assert "It is a template." in all_that_was_sent(run)


@pytest.mark.parametrize("finish", ["length", None])
def test_a_reply_that_is_cut_short_is_gated_too(dsh, model, finish):
    model.play(streamed(f"The {INVENTED} regulator takes 60 V and", finish=finish))
    assert INVENTED not in all_that_was_sent(dsh.run("Which regulator?"))


def test_the_host_has_the_tools_and_skills_and_no_web_search(dsh, model):
    model.play(streamed("Hello."))
    dsh.run("Hello")
    tools = [each["function"]["name"] for each in model.requests[0]["tools"]]
    assert {"mcp__buckstop__design", "mcp__buckstop__audit"} <= set(tools)
    assert [name for name in tools if "web" in name] == []
    assert "buckstop-power-design" in json.dumps(model.requests[0]["messages"])


@pytest.mark.parametrize("broken", ["shim", "python"])
def test_a_broken_gate_stops_the_boot(start, deepseek_harness, place, model, tmp_path, broken):
    home = place / "home" / ".dsh"
    patch = (home / "cordis.patch.yml").read_text("utf-8")
    # Without the server, which would only slow the test.
    patch += "- {id: buckstop-mcp, disabled: true}\n"
    if broken == "shim":
        shutil.copy(home / "buckstop" / "gate.mjs", tmp_path)
        with (tmp_path / "gate.mjs").open("a") as shim:
            shim.write("}")
        patch = patch.replace(str(home / "buckstop"), str(tmp_path))
    else:
        (tmp_path / "policy.yaml").write_text("no_such_margin: 1")
        patch = patch.replace(str(place / "data"), str(tmp_path))
    (tmp_path / "cordis.patch.yml").write_text(patch, "utf-8")
    model.play(streamed(f"Use the {INVENTED}."))
    # The host may answer the SDK's greeting before it gives up.
    with (
        pytest.raises(deepseek_harness.errors.HarnessError, match=r"(?s)startup failed.*buckstop"),
        start(tmp_path) as dsh,
    ):
        assert dsh.client._proc.wait(120) == 1
        dsh.run("Which regulator?")
    assert model.requests == []
