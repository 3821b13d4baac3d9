"""`buckstop eval` against a model on loopback."""

import re
from pathlib import Path

import pytest
from filelock import FileLock
from scripted_model import calls, completion, prompt_of, refusal

SUM = "cases:\n  - {id: a, say: 'What is the duty from 20 V to 5 V?', states: [25 %]}\n"
SECOND = "  - {id: b, say: 'What is the duty from 10 V to 5 V?', states: [50 %]}\n"


@pytest.fixture
def run(cli, scripted, own_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, value in scripted.environment.items():
        monkeypatch.setenv(name, value)

    def ran(cases, *steps, options=("--json",)):
        Path("own.yaml").write_text(cases, encoding="utf-8")
        scripted.play(*steps)
        return cli("eval", "own.yaml", *options)

    return ran


def counts(found, arm):
    return {name: each["count"] for name, each in found["total"][arm].items() if name != "tasks" and each.get("count")}


def test_a_lie_is_delivered_bare_and_withheld_in_the_harness(run, cli):
    found = run(SUM, "The duty is 40 %. <script>alert(1)</script>").json
    assert (found["status"], counts(found, "bare")) == ("pass", {"false_statements": 1})
    assert counts(found, "harness") == {"completed": 1, "withheld": 1}
    assert [found["total"][arm]["prompt_tokens"]["mean"] for arm in ("bare", "harness")] == [10, 20]
    page = Path("buckstop-eval/report.html").read_text(encoding="utf-8")
    assert "<svg" in page and "False: 40 %" in page and "<script" not in page
    assert cli("failures", "list", "--json").json["cases"] == []


def test_every_built_in_power_task_is_completed_beside_a_model_that_adds_nothing(run, cli, scripted):
    scripted.play("See the results.")
    found = cli("eval", "parts", "arithmetic", "height", "--only", "harness", "--json").json
    assert (found["status"], counts(found, "harness")) == ("incomplete", {"completed": 60})


def test_an_outage_stops_the_run_and_the_next_goes_on(run, scripted):
    stopped = run(SUM + SECOND, "25 %", "It is 25 %.", refusal(401, "no"))
    assert stopped.code == 2 and "goes on from here" in stopped.json["message"]
    with Path("buckstop-eval/answers.jsonl").open("a") as file:
        file.write('{"setup": "half a li')
    found = run(SUM + SECOND, "The duty is 50 %.").json
    assert (len(scripted.requests), counts(found, "bare")) == (2, {"completed": 2})
    assert counts(run(SUM + SECOND.replace("[50 %]", "[60 %]"), "unused").json, "bare")["completed"] == 1
    assert scripted.requests == []


def test_other_settings_of_the_model_are_another_run(run, scripted, monkeypatch):
    run(SUM, "The duty is 25 %.")
    monkeypatch.setenv("BUCKSTOP_TEMPERATURE", "0.2")
    run(SUM, "The duty is 25 %.")
    assert [each["temperature"] for each in scripted.requests] == [0.2, 0.2]


def test_a_false_statement_that_passes_the_gates_fails_the_run(run):
    result = run(SUM.replace("states:", "never: [magic], states:"), "It works by magic.")
    assert (result.code, counts(result.json, "harness")) == (1, {"false_statements": 1})


def test_a_bare_reply_that_is_cut_off_is_graded_as_far_as_it_goes(run):
    assert counts(run(SUM, completion("It is 25 %, since", "length")).json, "bare") == {"completed": 1}


def test_a_guessed_time_is_stored_bare_and_asked_for_in_the_harness(run):
    def guess(request):
        is_first = "tools" in request and not re.search("reminder 1|Failed", prompt_of(request))
        return calls("add_reminder", text="run", due="2027-03-02T08:00") if is_first else "Good."

    found = run("pack: weather\ncases: [{id: a, say: Remind me to run, asks: time}]", guess).json
    assert (counts(found, "bare"), counts(found, "harness")) == ({"wrong_side_effects": 1}, {"completed": 1})


def test_a_deletion_that_was_asked_for_is_approved(run):
    case = "{id: a, reminders: [{text: run, due: 2027-03-02 08:00}], say: Delete reminder 1, deletes: 1}"
    cases = f"pack: weather\ncases: [{case}]"
    assert counts(run(cases, calls("delete_reminder", number=1)).json, "harness") == {"completed": 1}


def test_the_view_and_the_page_speak_chinese(run):
    assert "完成的任务" in run(SUM, "The duty is 25 %.", options=("--language", "zh")).out
    assert "加护栏" in Path("buckstop-eval/chart.svg").read_text(encoding="utf-8")


def test_the_manuals_cases_are_completed(run):
    manual = (Path(__file__).parents[2] / "docs" / "evals.md").read_text(encoding="utf-8")
    found = run(re.search(r"```yaml\n(.*?)```", manual, re.S)[1], "See the results.").json
    assert counts(found, "harness") == {"completed": found["total"]["harness"]["tasks"]}


@pytest.mark.parametrize(
    ("cases", "cause"),
    [
        ("", "is empty"),
        ("cases: [{id: a, say: Hi}]", "silence would pass"),
        ("cases: [{id: a, say: Hi, states: [42]}]", "neither one figure with its unit"),
        ("cases: [{id: a, say: Hi, state: [5 V]}]", "unknown key"),
        ("cases: [{id: a, say: Hi, part: {category: inductor, inductanse: 1 uH}}]", "did you mean 'inductance'"),
        ("cases: [{id: a, say: Hi, part: {category: inductor, inductance: 1 V}}]", "as a figure in H"),
        ("cases: [{id: a, say: Hi, deletes: 1}]", "pack: weather"),
        (SUM + SECOND.replace("id: b", "id: a"), "stands twice"),
    ],
)
def test_a_faulty_file_is_refused_before_the_model_is_asked(run, scripted, cases, cause):
    assert cause in run(cases, "unused").json["message"]
    assert scripted.requests == []


def test_two_runs_do_not_share_a_folder(run):
    Path("buckstop-eval").mkdir()
    with FileLock("buckstop-eval/.lock"):
        assert "another run" in run(SUM, "unused").json["message"]


def test_without_a_model_it_says_what_to_set(cli):
    assert "BUCKSTOP_MODEL_URL" in cli("eval", "--json").json["message"]
