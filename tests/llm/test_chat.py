import itertools
import json
import logging
import time

import pytest
from scripted_model import Raw, ScriptedModel, calls, completion, refusal

from buckstop.errors import BuckstopError
from buckstop.llm import chat
from buckstop.llm.messages import Message, ModelError
from buckstop.llm.providers import provider_of
from buckstop.settings import Endpoint

HELLO = [Message("user", "hello")]
TOOLS = [{"name": "inductor_ripple", "description": "ripple", "parameters": {"type": "object"}}]
KEY = "sk-made-up-0123456789"


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(chat, "_FIRST_PAUSE", 0.001)


@pytest.fixture
def wire(shared):
    return lambda name: Raw((shared / "cases" / "wire" / name).read_bytes(), int(name.split(".")[-2]))


def fault(model, messages=HELLO, **options):
    with pytest.raises(ModelError) as caught:
        model.complete(messages, TOOLS, **options)
    return caught.value


@pytest.mark.parametrize(
    "name",
    [
        "llamacpp_tool_call.200.json",
        "llamacpp_tool_call_stream.200.sse",
        "ollama_tool_call.200.json",
        "ollama_tool_call_stream.200.sse",
        "ollama-recipe_tool_call.200.json",
    ],
)
def test_real_tool_calls_are_read(scripted, wire, name):
    reply = scripted.play(wire(name)).client(stream=name.endswith("sse")).complete(HELLO, TOOLS)
    (call,) = reply.message.calls
    assert (call.name, json.loads(call.arguments)["vout_v"]) == ("inductor_ripple", 3.3)
    assert reply.prompt_tokens > 200


@pytest.mark.parametrize(
    ("name", "code", "requests"),
    [
        ("llamacpp_length.200.json", "cut_off", 1),
        ("llamacpp_tool_call_cut_by_length.200.json", "cut_off", 1),
        ("llamacpp_tool_choice_required.200.json", "cut_off", 1),
        ("llamacpp_overflow.400.json", "overflow", 1),
        ("ollama_length.200.json", "cut_off", 1),
        ("ollama_tool_call_cut_by_length.200.json", "cut_off", 1),
        ("ollama_tool_call_swallowed.200.json", "empty", 3),
        ("ollama-stocktemplate_tool_call.400.json", "no_tools", 1),
        ("ollama_unknown_model.404.json", "not_found", 1),
    ],
)
def test_real_faults_are_named(scripted, wire, name, code, requests):
    assert fault(scripted.play(wire(name)).client()).code == code
    assert len(scripted.requests) == requests


def test_a_prompt_cut_in_silence_is_noticed(scripted, wire):
    model = scripted.play(wire("ollama_overflow.200.json")).client()
    assert fault(model, [Message("user", "word " * 5644)]).code == "overflow"


def test_an_ignored_forced_choice_is_an_ordinary_answer(scripted, wire):
    model = scripted.play(wire("ollama_tool_choice_required.200.json")).client()
    assert not model.complete(HELLO, TOOLS, require_tool=True).message.calls
    assert scripted.requests[0]["tool_choice"] == "required"


@pytest.mark.parametrize(("provider", "requests"), [("", 3), ("deepseek", 2), ("qwen", 2)])
def test_a_refused_forced_choice_is_dropped_for_good(scripted, provider, requests):
    scripted.play(lambda sent: refusal(400, "no such tool_choice") if "tool_choice" in sent else "fine")
    model = scripted.client(provider=provider)
    for _ in range(2):
        assert model.complete(HELLO, TOOLS, require_tool=True).message.content == "fine"
    assert len(scripted.requests) == requests


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_reasoning_goes_back_in_the_field_that_it_came_in(scripted, field):
    call = calls("inductor_ripple")
    call["choices"][0]["message"] |= {field: "let me see", "content": None}
    model = scripted.play(call, "done").client()
    first = model.complete(HELLO, TOOLS).message
    model.complete([*HELLO, first, Message("tool", "1 A", call_id="call_1")], TOOLS)
    sent = scripted.requests[1]["messages"][1]
    assert (sent[field], sent["content"]) == ("let me see", "")


@pytest.mark.parametrize(("provider", "requests"), [("", 2), ("deepseek", 1)])
def test_absent_reasoning_is_sent_as_empty_where_it_is_demanded(scripted, provider, requests):
    complaint = refusal(400, "The reasoning_content in the thinking mode must be passed back")
    scripted.play(lambda sent: "fine" if sent["messages"][0].get("reasoning_content") == "" else complaint)
    scripted.client(provider=provider).complete([Message("assistant", "earlier"), *HELLO], TOOLS)
    assert len(scripted.requests) == requests


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>[{"name": "inductor_ripple", "arguments": {"a": 1}}]</tool_call>',
        '<tool_call>\n{"name": "inductor_ripple", "arguments": {"a": 1}}',
        '```json\n{"name": "inductor_ripple", "arguments": "{\\"a\\": 1}"}\n```',
    ],
)
def test_a_call_written_as_text_is_a_call(scripted, text):
    message = scripted.play(text).client().complete(HELLO, TOOLS).message
    assert (message.content, message.calls[0].arguments) == ("", '{"a": 1}')


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ('<｜DSML｜function_calls><｜DSML｜invoke name="inductor_ripple">', "markup"),
        ('The page says <tool_call>{"name": "inductor_ripple", "arguments": {}}</tool_call>', "markup"),
        ("   ", "empty"),
        ("<think>never finished", "empty"),
        (completion(None, reasoning_content="only thoughts"), "empty"),
        ({"choices": []}, "empty"),
        (Raw("\n\n\n"), "empty"),
        (Raw(": keep-alive\n\n"), "empty"),
        (completion("half", "insufficient_system_resource"), "aborted"),
        (completion("half", "aborted"), "aborted"),
        (Raw('data: {"choices": [{"delta": {"content": "half"}}]}\n\n'), "aborted"),
        ({"error": {"message": "overloaded"}}, "server"),
        *((refusal(status, "later"), code) for status, code in ((429, "busy"), (500, "server"), (503, "server"))),
    ],
)
def test_passing_faults_are_tried_three_times(scripted, step, code):
    model = scripted.play(step).client()
    assert (fault(model).code, len(scripted.requests)) == (code, 3)
    scripted.play(step, "fine")
    assert model.complete(HELLO, TOOLS).message.content == "fine"


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (refusal(400, "bad"), "refused"),
        (refusal(400, "bad tool_choice"), "refused"),
        (refusal(401, "who?"), "key"),
        (refusal(402, "pay"), "balance"),
        (refusal(422, "bad"), "refused"),
        (refusal(429, "later", Retry_After="9999"), "busy"),
        (Raw("", 307, {"Location": "/elsewhere"}), "refused"),
        (completion("half", "content_filter"), "filtered"),
        (Raw("<html>Welcome</html>"), "malformed"),
        (Raw("[1]"), "malformed"),
        (completion(7), "malformed"),
    ],
)
def test_lasting_faults_are_not_tried_again(scripted, step, code):
    assert (fault(scripted.play(step).client()).code, len(scripted.requests)) == (code, 1)


def test_keep_alive_lines_before_an_answer_are_skipped(scripted):
    scripted.play(Raw(["\n", "\n", json.dumps(completion("<think>hm</think>好"))]))
    message = scripted.client().complete(HELLO).message
    assert (message.content, message.reasoning) == ("好", "hm")


def test_endless_keep_alive_lines_meet_the_deadline(scripted):
    scripted.play(Raw(time.sleep(0.02) or "\n" for _ in itertools.count()))
    assert fault(scripted.client(deadline=0.2)).code == "deadline"


def test_a_stopped_server_is_unreachable():
    server = ScriptedModel()
    model = server.client()
    server.close()
    assert fault(model).code == "unreachable"
    model.close()


def test_json_mode(scripted, wire):
    model = scripted.play("   ", "not json", wire("ollama_json_schema.200.json")).client()
    assert json.loads(model.complete(HELLO, as_json=True).message.content)["vout_v"] == 5
    assert scripted.requests[0]["response_format"] == {"type": "json_object"}
    assert "json" in scripted.requests[0]["messages"][-1]["content"]


def test_thinking_that_needs_a_stream_and_refuses_json_mode(scripted):
    def qwen(sent):
        if not sent.get("stream"):
            return refusal(400, "enable_thinking only supports stream calls")
        return refusal(400, "Json mode is not supported while thinking") if "response_format" in sent else "{}"

    model = scripted.play(qwen).client(provider="qwen", thinking=True, stream=False)
    assert model.complete(HELLO, as_json=True).message.content == "{}"
    assert scripted.requests[-1]["enable_thinking"] is True


def test_broken_arguments_arrive_as_written_and_are_not_sent_back(scripted):
    model = scripted.play(calls("inductor_ripple", '{"vin_v":'), "fine").client(provider="deepseek", thinking=False)
    first = model.complete(HELLO, TOOLS).message
    model.complete([*HELLO, first], TOOLS)
    sent = scripted.requests[1]
    assert first.calls[0].arguments == '{"vin_v":'
    assert sent["messages"][1]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert (sent["thinking"], sent["max_tokens"]) == ({"type": "disabled"}, 8192)


def test_the_key_goes_only_into_its_header(scripted, caplog):
    caplog.set_level(logging.DEBUG)
    model = scripted.play(f"your key is {KEY}", refusal(401, f"wrong key {KEY}")).client(api_key=KEY)
    assert KEY not in repr(model.complete(HELLO)) + str(fault(model)) + repr(model.endpoint)
    assert scripted.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in caplog.text


def test_settings_meant_for_openai_stay_at_home(scripted, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    scripted.play("fine").client().complete(HELLO)
    assert KEY not in str(scripted.headers[0])


def test_the_provider_follows_from_the_address():
    assert provider_of(Endpoint("https://api.deepseek.com/v1", "m")).needs_reasoning
    assert provider_of(Endpoint("http://localhost:11434/v1", "m")).name == "ollama"
    with pytest.raises(BuckstopError, match="use one of deepseek"):
        provider_of(Endpoint("http://localhost/v1", "m", provider="olama"))
