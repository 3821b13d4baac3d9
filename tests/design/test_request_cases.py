"""Labelled requests. The files under data/ are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from buckstop.design.request import read_request
from buckstop.design.spec import NUMBERS, REQUIRED
from buckstop.errors import BuckstopError

CONTRACT_KEYS = (*REQUIRED, "ripple_max", "height_max", "ambient_max", "efficiency_min", "vout_tolerance", "fsw")
CONTRACT_KEYS += ("topology", "synchronous")


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def asked(spec):
    return {key for question in spec.questions for key in question.keys}


CASES = {
    f"{path.stem}:{line}": row
    for path in sorted((Path(__file__).parent / "data").glob("requests_*.jsonl"))
    for line, row in enumerate(rows(path), 1)
}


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
    for case in rows(shared / "cases" / "requests.jsonl"):
        spec = read_request(case["text"])
        if "ask" in case:
            assert asked(spec) & set(case["ask"]), case["id"]
        else:
            values = {key: value for key, value in spec.values().items() if key in CONTRACT_KEYS}
            assert (values, spec.questions) == (case["spec"], ()), case["id"]


def test_the_shared_design_requests_raise_no_question(shared):
    for case in rows(shared / "cases" / "designs.jsonl"):
        spec = read_request(case["text"])
        assert not spec.questions, case["text"]
        assert not spec.get("other"), case["text"]
