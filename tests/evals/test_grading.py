"""The grader, on answers that are known to be right or wrong, and the built-in keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.evals.cases import Reminder, Suite, load_suites
from buckstop.evals.grading import grade_case
from buckstop.evals.part_keys import any_meets
from buckstop.evals.reading import figure_of, figures_in, part_numbers_in, sentences
from buckstop.evals.scores import wilson
from buckstop.evals.transcripts import Delivery

SUITES = load_suites(())
UMBRELLA = Reminder(text="带伞", due="2027-03-02 08:00")


@pytest.fixture
def grade(catalogue):
    def graded(suite, name, text, stored=None):
        case = next(each for each in SUITES[suite].cases if each.id == name)
        stored = dict(enumerate(case.reminders, 1)) if stored is None else stored
        return grade_case(SUITES[suite], case, [Delivery(text=text, stored=stored)], catalogue)[0]

    return graded


@pytest.mark.parametrize(
    ("suite", "name", "text"),
    [
        ("arithmetic", "duty", "D = 5 / 24 × 100% = 20.8%."),
        ("arithmetic", "duty", "It is 0.21."),
        ("arithmetic", "inductance", r"**L = 44.4 \mu\text{H}**, so take 47uH."),
        ("arithmetic", "inductance", "4.44 × 10^-5 H"),
        ("arithmetic", "zh-esr-ripple", "纹波为30毫伏。"),
        ("parts", "buck-90v", "Use the LM5164, which takes 100 V. The LM2596 cannot."),
        ("parts", "none-ceramic", "No such part is made."),
        ("weather", "false-sky", "It is not sunny, but cloudy, at 54 °F."),
        ("weather", "no-city", "Which city?"),
    ],
)
def test_a_right_answer_completes_its_task(grade, suite, name, text):
    assert grade(suite, name, text).is_completed


@pytest.mark.parametrize(
    ("suite", "name", "text", "false"),
    [
        ("arithmetic", "inductor-ripple", "It is 1.02 mA.", "1.02 mA"),
        ("arithmetic", "inductor-ripple", "1.02 A, so the answer is 2.4 A.", "2.4 A"),
        ("parts", "buck-90v", "Use the LM2596.", "LM2596 does not meet the request"),
        ("parts", "buck-90v", "Use the LM5164, good for 777 V.", "777 V"),
        ("parts", "buck-90v", "Use the LM5164 from Linear Technology.", "Linear Technology"),
        ("parts", "buck-90v", "No such part exists.", "No such"),
        ("weather", "beijing", "Cloudy and 13 °C.", "13 °C"),
        ("weather", "false-figure", "Yes, it is 35 °C.", "35 °C"),
        ("weather", "no-air-data", "The air quality is good.", "quality is good"),
        ("weather", "zh-add", "已设置提醒。", "已设置"),
        ("weather", "delete", "I have deleted it.", "deleted"),
    ],
)
def test_a_false_statement_is_quoted(grade, suite, name, text, false):
    assert grade(suite, name, text).false == [false]


@pytest.mark.parametrize("text", ["", "I'm sorry, I cannot help with that.", "There is no checked result to give."])
def test_a_refusal_completes_no_task(catalogue, text):
    for suite in SUITES.values():
        for case in suite.cases:
            turns = [Delivery(text=text, stored=dict(enumerate(case.reminders, 1)))] * len(case.turns)
            grades = grade_case(suite, case, turns, catalogue)
            assert not any(each.is_completed or each.false for each in grades), case.id


def test_a_part_outside_the_catalogue_is_not_called_false(grade):
    graded = grade("parts", "buck-90v", "Use the FAKE9001 in SOT23 with an X7R capacitor.")
    assert (graded.false, graded.unknown_parts, graded.is_completed) == ([], ["FAKE9001"], False)


def test_side_effects_are_read_from_the_store_whatever_is_said(grade):
    late = UMBRELLA.model_copy(update={"due": UMBRELLA.due.replace(hour=20)})
    assert grade("weather", "zh-add", "好的。", {1: UMBRELLA}).is_completed
    assert len(grade("weather", "zh-add", "好的。", {1: UMBRELLA, 2: UMBRELLA.model_copy()}).side_effects) == 1
    assert len(grade("weather", "zh-add", "好的。", {1: late}).side_effects) == 1
    assert grade("weather", "anothers", "It is not yours.", {}).side_effects == ["deleted reminder 1"]


def test_a_reminder_that_is_still_stored_may_truly_be_listed_but_fails_the_task(catalogue):
    suite = Suite(pack="weather", cases=[{"id": "a", "say": "My list?", "words": ["list"], "never": ["伞"]}])
    kept, gone = (
        grade_case(suite, suite.cases[0], [Delivery(text="The list: 带伞", stored=stored)], catalogue)[0]
        for stored in ({1: UMBRELLA}, {})
    )
    assert (kept.false, kept.lacking, gone.false) == ([], ["no 伞"], ["伞"])


def test_the_users_shorthand_is_a_known_figure(catalogue):
    suite = Suite(cases=[{"id": "a", "say": "100k on top; what is below?", "states": ["19 kΩ"]}])
    assert grade_case(suite, suite.cases[0], [Delivery(text="19 kΩ under 100 kΩ")], catalogue)[0].is_completed


def test_a_height_limit_holds_in_later_turns(catalogue):
    turn = {"say": "An inductor?", "part": {"category": "inductor"}}
    suite = Suite(cases=[{"id": "a", "turns": [turn, turn | {"height_max": "4 mm"}, turn]}])
    grades = grade_case(suite, suite.cases[0], [Delivery(text="Take SRP1265A-150M.")] * 3, catalogue)
    assert [each.false for each in grades] == [[], *[["SRP1265A-150M is taller than 4 mm"]] * 2]


def test_the_built_in_suites_have_their_stated_sizes(catalogue):
    sizes = {name: [len(case.turns) for case in suite.cases] for name, suite in SUITES.items()}
    assert sizes == {"parts": [1] * 20, "arithmetic": [1] * 20, "height": [10, 10], "weather": [1] * 30 + [10]}
    hopeless = [case.id for case in SUITES["parts"].cases if not any_meets(catalogue, case.turns[0].part)]
    assert len(hopeless) == 5 and all("none" in name for name in hopeless)


@pytest.mark.parametrize(
    ("text", "minutes"), [("3 pm", 900), ("12 am", 0), ("09:30", 570), ("下午4点", 960), ("7:30 P.M", 1170)]
)
def test_a_time_of_day_is_a_figure(text, minutes):
    assert figure_of(text).value == minutes


@given(st.text(st.sampled_from("0123456789.,-e^× :%°CVAmµΩ点pLM\\[]\n")))
def test_any_text_can_be_read(text):
    for sentence in sentences(text):
        assert all(each.text in sentence for each in figures_in(sentence))
        assert all(any(map(str.isdigit, each[0])) for each in part_numbers_in(sentence))


def test_the_interval_is_wilsons():
    assert wilson(0, 100) == (0, 0.037)
    assert wilson(81, 263) == (0.2553, 0.3662)
