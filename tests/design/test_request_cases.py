"""Labelled requests. Those in requests.jsonl are model-written and model-labelled."""

import json
from pathlib import Path

import pytest
import score_requests

from buckstop.design.request import read_request
from buckstop.design.spec import NUMBERS
from buckstop.errors import BuckstopError


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def asked(spec):
    return {key for question in spec.questions for key in question.keys}


CASES = {f"line {line}": row for line, row in enumerate(rows(Path(__file__).with_name("requests.jsonl")), 1)}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_labelled_request(case):
    if case.get("error"):
        with pytest.raises(BuckstopError):
            read_request(case["text"])
        return
    spec = read_request(case["text"])
    assert all(constraint.words and constraint.words in case["text"] for constraint in spec.constraints)
    if "ask" in case:
        assert asked(spec) & set(case["ask"])
    elif case.get("asks_needlessly"):
        assert spec.questions
    else:
        check_reading(spec, case)


def check_reading(spec, case):
    assert not spec.questions
    values = {
        key: value for key, value in spec.values().items() if key in case["spec"] or key not in ("other", "prefer")
    }
    assert values.keys() == case["spec"].keys()
    for key, value in case["spec"].items():
        assert values[key] == (pytest.approx(value, rel=1e-4) if key in NUMBERS else value), key
    assert {each.key for each in spec.constraints if not each.hard} - {"other", "prefer"} == set(case.get("soft", ()))
    others = " | ".join(each.words for each in spec.all("other") if each.hard)
    assert bool(others) == ("other" in case)
    assert all(words in others for words in case.get("other", ()))


def test_every_shared_request_is_right(shared):
    marks = score_requests.measure(shared / "cases" / "requests.jsonl")
    assert marks
    assert [each for each in marks if each.outcome != "right"] == []


def test_the_shared_design_requests_raise_no_question(shared):
    for case in rows(shared / "cases" / "designs.jsonl"):
        spec = read_request(case["text"])
        assert not spec.questions, case["text"]
        assert not spec.get("other"), case["text"]


@pytest.mark.parametrize(
    ("words", "hard"),
    [
        ("the converter must be potted", [True]),
        ("the regulator must be made in Japan", [True]),
        ("TI parts only", [True]),
        ("no Murata", [True]),
        ("只能用TI的芯片", [True]),
        ("最好用TI的芯片", [False]),
        ("use the TI TPS54360", []),
        ("the regulator must be TPS54360", []),
        ("I saw it in a TI app note", []),
    ],
)
def test_a_demand_that_no_key_holds_is_kept(words, hard):
    kept = read_request(f"12 V to 5 V at 1 A, {words}").all("other")
    assert [(each.words, each.hard) for each in kept] == [(words, each) for each in hard]
