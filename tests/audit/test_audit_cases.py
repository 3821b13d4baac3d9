"""The labelled texts: the shared ones, and the long answers kept here."""

import json

import pytest
import score_audit
from audit.labelled import ANSWERS, answers

from buckstop.audit import audit
from buckstop.design.request import read_request

TRUSTED = ("supported", "given")


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_the_shared_cases_meet_the_targets(shared, catalogue):
    score = score_audit.measure(shared / "cases" / "audit.jsonl", catalogue)
    assert score.leaks == []
    assert score.meets(0.9), score


@pytest.mark.parametrize("name", ["answers.txt", "short_texts.txt", "written_forms.txt"])
def test_the_labelled_texts_meet_the_targets(catalogue, tmp_path, name):
    cases = tmp_path / "answers.jsonl"
    labelled = [
        row | {"claims": [each for each in row["claims"] if each["truth"] != "premise"]}
        for row in answers(ANSWERS.with_name(name))
    ]
    cases.write_text("\n".join(map(json.dumps, labelled)))
    score = score_audit.measure(cases, catalogue)
    assert (score.leaks, score.alarms) == ([], [])
    assert score.meets(0.94), score.misses


def test_the_scorer_counts_a_leak_and_an_alarm(catalogue, tmp_path):
    text = "The TPS5430 switches at 500 kHz, and its reference is 0.8 V."
    labels = [{"quote": "500 kHz", "truth": "false"}, {"quote": "0.8 V", "truth": "true"}]
    (cases := tmp_path / "cases.jsonl").write_text(json.dumps({"text": text, "claims": labels}))
    score = score_audit.measure(cases, catalogue)
    assert (len(score.leaks), len(score.alarms), score.meets(0)) == (1, 1, False)


@pytest.mark.parametrize("with_prompt", [False, True])
def test_nothing_wrong_in_a_bare_models_answers_is_trusted(shared, catalogue, with_prompt):
    faults = score_audit.bare_faults(shared / "cases" / "bare_answers.jsonl", catalogue, with_prompt)
    assert len(faults) > 40 and [claim for claim in faults if claim.verdict in TRUSTED] == []


def test_real_part_numbers_are_recognised_in_a_sentence(shared, catalogue):
    lines = (shared / "data" / "real_mpns.txt").read_text(encoding="utf-8").splitlines()
    names = [line.split("\t")[0] for line in lines if not line.startswith("#")][::20]
    text = "\n".join(f"可以用{name}试试。" if i % 2 else f"Try the {name} here." for i, name in enumerate(names))
    found = {claim.text for claim in audit(text, catalogue).claims if claim.kind == "part"}
    assert sum(name in found for name in names) >= 0.95 * len(names)


def test_premises_are_never_called_wrong(catalogue):
    for row in answers():
        claims = audit(row["text"], catalogue, read_request(row["request"]) if row["request"] else None).claims
        starts = {label["start"] for label in row["claims"] if label["truth"] == "premise"}
        assert [claim for claim in claims if claim.start in starts and claim.verdict == "contradicted"] == []
