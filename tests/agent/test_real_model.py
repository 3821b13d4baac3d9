"""Opt-in: set REAL_MODEL_URL and REAL_MODEL. A model's words are never asserted, only what code guarantees."""

import os
import re

import pytest

pytestmark = pytest.mark.skipif(
    not os.environ.get("REAL_MODEL_URL"), reason="opt-in: set REAL_MODEL_URL and REAL_MODEL"
)

CHINESE = "设计一个输入12V到24V、输出5V/3A的非同步Buck电源，纹波小于50mV，高度不超过8mm。"
TEN_TURNS = [
    "I need 5 V at 2 A from a 12-24 V input",
    "Nothing may be taller than 5 mm",
    "Why this inductor?",
    "What about 47 µH?",
    "Compare TPS5430 and XL4015",
    "Change the load to 3 A",
    "How hot does it get?",
    "Recommend a 60 V synchronous controller",
    "Keep the ripple under 20 mV",
    "Change the output to 3.3 V",
]


@pytest.fixture
def ask(cli, monkeypatch, capsys):
    monkeypatch.setenv("BUCKSTOP_MODEL_URL", os.environ["REAL_MODEL_URL"])
    monkeypatch.setenv("BUCKSTOP_MODEL", os.environ["REAL_MODEL"])
    monkeypatch.setenv("BUCKSTOP_DEADLINE", "900")
    # A weak model rambles up to any limit, and two cores take an hour over the default.
    monkeypatch.setenv("BUCKSTOP_MAX_TOKENS", "200")

    def asked(message):
        reply = cli("ask", message, "--conversation", "real", "--json").json
        with capsys.disabled():
            print(f"\n> {message}\n[{reply['status']}, withheld: {reply['withheld']}]\n{reply['answer']}", flush=True)
        assert set(re.findall(r"\[([A-Z]\d+)[]:]", reply["answer"])) <= {fact["id"] for fact in reply["facts"]}
        return reply

    return asked


def was_heard(cli):
    """A weak model may ramble until it is cut off, but it must have been reached."""
    return "draft" in cli("log", "real", "--kind", "model", "--json").out


def test_the_chinese_request_ends_in_a_correct_cited_design(ask, cli):
    reply, design = ask(CHINESE), cli("design", CHINESE, "--json").json
    assert (reply["status"], reply["spec"]) == ("pass", design["spec"])
    assert was_heard(cli)
    assert all(line["mpn"] in reply["answer"] for line in design["bom"])
    assert design["results"]["output_ripple"]["value"] in [fact["value"] for fact in reply["facts"]]


def test_ten_turns_keep_the_height_limit_of_the_second(ask, cli):
    replies = [ask(message) for message in TEN_TURNS]
    assert [reply["spec"].get("height_max") for reply in replies] == [None, *[0.005] * 9]
    heights = [fact["value"] for fact in replies[-1]["facts"] if fact["quantity"] == "height"]
    assert replies[-1]["status"] == "pass"
    assert was_heard(cli)
    assert 0 < max(heights) <= 0.005
