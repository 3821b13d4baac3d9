import math
import random
from dataclasses import replace

import pytest
from installed import SAMPLE_REQUESTS

from buckstop.design.designer import design_for
from buckstop.design.policy import Policy
from buckstop.design.request import read_request
from buckstop.evidence.facts import Assumption, Calculation, Datasheet, UserWords

SAMPLE = SAMPLE_REQUESTS[0]


@pytest.fixture(scope="module")
def design(catalogue):
    return lambda text, prefer=None: design_for(read_request(text), catalogue, Policy(), prefer)


@pytest.fixture(
    scope="module",
    params=[
        *SAMPLE_REQUESTS,
        "48 V to 12 V at 0.8 A, use LM5164",
        "12 V to 5 V 3 A, use XL4015",
        "3-4.2 V to 9 V at 2 A",
        "9-18 V to 24 V at 0.5 A",
    ],
)
def answer(request, design):
    return design(request.param)


def result(answer, name):
    return answer.review.results[name].fact.number


def random_boost_request(seed):
    draw = random.Random(seed)
    vout = draw.choice([5, 9, 12, 15, 24, 32])
    low = round(max(vout * draw.uniform(0.25, 0.6), 2.9), 1)
    wishes = [
        f"ripple under {draw.choice([20, 50, 100, 200])} mV",
        f"at most {draw.choice([2, 3, 5, 10])} mm high",
        f"efficiency at least {draw.choice([75, 85, 90, 93])}%",
        f"output within ±{draw.choice([2, 3, 4])}%",
        f"ambient up to {draw.choice([50, 70, 85])} °C",
        f"switching at {draw.choice([400, 700, 1000])} kHz",
        f"temperature rise under {draw.choice([20, 40, 60])} °C",
        f"input ripple under {draw.choice([10, 30, 100])} mV",
        draw.choice(["synchronous", "non-synchronous"]),
        f"avoid {draw.choice(['TPS61088', 'TPS61023'])}",
    ]
    rails = f"{low}-{round(low * draw.uniform(1.1, 1.5), 1)} V in, {vout} V {draw.choice([0.1, 0.3, 0.6, 1.2])} A out"
    return ", ".join([rails, *draw.sample(wishes, 3)])


def random_buck_request(seed):
    draw = random.Random(seed)
    vout = draw.choice([1.2, 1.8, 2.5, 3.3, 5, 9, 12])
    low = round(max(vout * draw.uniform(1.4, 3), 5.5), 1)
    wishes = [
        f"ripple under {draw.choice([10, 20, 50, 100])} mV",
        f"at most {draw.choice([2, 3, 4, 6, 10])} mm high",
        f"efficiency at least {draw.choice([70, 80, 86, 91])}%",
        f"output within ±{draw.choice([2, 3, 4])}%",
        f"ambient up to {draw.choice([50, 70, 85, 105])} °C",
        f"switching at {draw.choice([400, 500, 800])} kHz",
        f"temperature rise under {draw.choice([20, 40, 60])} °C",
        draw.choice(["synchronous", "non-synchronous"]),
        f"avoid {draw.choice(['AP63357', 'TPS54360', 'TPS54302'])}",
    ]
    rails = f"{low}-{round(low * draw.uniform(1.1, 2), 1)} V in, {vout} V {draw.choice([0.3, 1, 2, 3, 4])} A out"
    return ", ".join([rails, *draw.sample(wishes, 3)])


def carries(answer, load):
    """A boost is rated by its switch, which carries at least the lossless input current."""
    spec, parts = answer.spec.values(), answer.review.design.parts
    regulator = parts["regulator"].part
    if "high_side_mosfet" in parts:
        return result(answer, "current_limit_min") > load
    if answer.review.design.topology != "boost":
        return regulator.number("output_current", "max") >= load
    drawn, peak = load * spec["vout"] / spec["vin_min"], result(answer, "inductor_peak")
    if "limit_resistor" in parts:
        return drawn < peak <= 1190000 / parts["limit_resistor"].value.number - 1.3
    if valley := regulator.number("valley_current_limit", "min"):
        return drawn < peak <= valley + 1.5 * result(answer, "inductor_ripple")
    return drawn < peak <= regulator.number("current_limit", "min")


def broken_constraints(answer):
    """Judged from the parts and the results, not from the checks."""
    spec, parts = answer.spec.values(), answer.review.design.parts
    regulator, ambient = parts["regulator"].part, spec.get("ambient_max", 40)
    deviation = max(abs(result(answer, f"output_voltage_{end}") / spec["vout"] - 1) for end in ("min", "max"))
    grades = [each.part.number("operating_temperature", "max") or math.inf for each in parts.values()]
    holds = {
        "vin_min": lambda asked: regulator.number("input_voltage", "min") <= asked,
        "vin_max": lambda asked: regulator.number("input_voltage", "max") >= asked,
        "vout": lambda _: deviation <= 0.05,
        "iout_max": lambda asked: carries(answer, asked),
        "input_ripple_max": lambda asked: result(answer, "input_ripple") <= asked,
        "ripple_max": lambda asked: result(answer, "output_ripple") <= asked,
        "height_max": lambda asked: all(each.part.number("height", "max") <= asked for each in parts.values()),
        "efficiency_min": lambda asked: result(answer, "efficiency") >= asked,
        "vout_tolerance": lambda asked: deviation <= asked,
        "ambient_max": lambda asked: min(grades) >= asked and result(answer, "junction_temperature") > asked,
        "fsw": lambda asked: abs(result(answer, "switching_frequency") / asked - 1) <= 0.05,
        "temperature_rise_max": lambda asked: result(answer, "junction_temperature") - ambient <= asked,
        "synchronous": lambda asked: ("diode" not in parts) == asked,
        "avoid_parts": lambda asked: not any(name in regulator.order_number for name in asked),
    }
    return [key for key, asked in spec.items() if not holds[key](asked)]


@pytest.mark.parametrize("random_request", [random_buck_request, random_boost_request])
def test_no_passing_design_breaks_a_hard_constraint(design, random_request):
    passed = 0
    for text in map(random_request, range(30)):
        answer = design(text)
        assert answer.status != "ask", text
        if answer.status == "pass":
            passed += 1
            assert broken_constraints(answer) == [], text
        elif answer.status == "fail":
            assert not answer.to_json()["bom"], text
    assert passed >= 10


def test_every_recorded_formula_gives_its_value(answer):
    names = {"sqrt": math.sqrt, "pi": math.pi, "min": min, "max": max, "abs": abs}
    worked = [fact for fact in answer.ledger if isinstance(fact.source, Calculation)]
    assert len(worked) > 50
    for fact in worked:
        inputs = {name: answer.ledger[each].value for name, each in zip(fact.source.symbols, fact.inputs, strict=True)}
        value = eval(fact.source.formula, {"__builtins__": {}}, names | inputs)
        assert value == pytest.approx(fact.value, rel=1e-9, abs=1e-15), fact


def test_every_figure_in_the_json_is_a_fact(answer):
    printed = answer.to_json()
    facts = {fact["id"]: fact["value"] for fact in printed["facts"]}
    assert all(facts[each["fact"]] == each["value"] for each in (*printed["results"].values(), *printed["assumptions"]))
    for check in printed["checks"]:
        assert all(check[side] == facts.get(check["facts"].get(side)) for side in ("value", "limit", "margin"))


def test_every_source_can_be_opened(answer):
    for fact in answer.ledger:
        if isinstance(fact.source, Datasheet):
            assert (len(fact.source.sha256), fact.source.page >= 1) == (64, True)
        if isinstance(fact.source, UserWords):
            assert fact.source.quote in answer.spec.text
        assert all(isinstance(answer.ledger[name].source, Assumption) for name in fact.rests_on)


def test_the_same_request_gives_the_same_design(design):
    assert design(SAMPLE).to_json() == design(SAMPLE).to_json()


def test_unstated_values_are_named_assumptions(design):
    assumed = {each["name"]: each["value"] for each in design("12 V to 5 V at 1 A").to_json()["assumptions"]}
    assert (assumed["ambient_max"], assumed["vout_tolerance"], assumed["ripple_share"]) == (40, 0.05, 0.01)


def test_a_preference_changes_the_ranking(design):
    small, efficient = design(SAMPLE, "size"), design(SAMPLE, "efficiency")
    assert result(efficient, "efficiency") > result(small, "efficiency")
    assert result(efficient, "board_area") > result(small, "board_area")
    assert len(small.alternatives) == 4
    assert all(loser.reason.text for loser in small.losers)


def test_ranking_by_cost_says_that_prices_are_unknown(design):
    answer = design(SAMPLE, "cost")
    assert (answer.ranked_by, "no prices" in answer.notes[0]) == ("size", True)


@pytest.mark.parametrize("wish", ["must pass CISPR 25 class 5", "BOM cost under $2"])
def test_a_constraint_that_cannot_be_decided_is_unknown(design, wish):
    answer = design(f"12 V to 5 V at 1 A, {wish}")
    assert answer.status == "incomplete"
    assert [check.outcome for check in answer.review.checks].count("unknown") == 1


def test_a_wish_that_is_missed_only_warns(design):
    answer = design("24 V to 5 V at 3 A, ideally efficiency above 99%")
    assert answer.status == "pass"
    assert [check.outcome for check in answer.review.checks if check.rule == "efficiency"] == ["warn"]


def test_the_relaxation_that_is_offered_really_works(design, catalogue):
    answer = design("24 V to 5 V at 3 A, no part taller than 0.5 mm")
    assert (answer.status, answer.review) == ("fail", None)
    assert answer.reasons[0].text == "No verified part meets this"
    assert "height limit" in answer.reasons[1].text
    offered = answer.reasons[1].facts[-1].number
    relaxed = [replace(each, value=offered) if each.key == "height_max" else each for each in answer.spec.constraints]
    assert design_for(replace(answer.spec, constraints=tuple(relaxed)), catalogue, Policy()).status != "fail"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("220 VAC in, 12 V 1 A out", "Mains"),
        ("isolated, 24 V in, 5 V 1 A out", "Isolated"),
        ("9-15 V in, 12 V 1 A out, buck-boost", "not supported"),
        ("12 V to 5 V at 1 A, use the FAKE9999X", "not in the catalogue"),
    ],
)
def test_what_cannot_be_designed_is_refused_with_its_reason(design, text, words):
    answer = design(text)
    assert (answer.status, answer.review) == ("fail", None)
    assert any(words in reason.text for reason in answer.reasons)
