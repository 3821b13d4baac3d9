"""What code answers by itself, and the model's words beside it."""

import re

import pytest

REQUEST = "12-24 V in, 5 V 2 A out, at most 4 mm high"


def result_of(reply):
    return next(fact["value"] for fact in reply["facts"] if fact["source"]["kind"] == "calculation")


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("Vin=24V, Vout=3.3V, ideal buck. Duty?", 3.3 / 24),
        ("buck 12V->5V, L=6.8uH, fsw=500kHz, whats the p-p inductor ripple", 35 / (12 * 3.4)),
        ("输入36V，输出12V的降压，电感用33uH，开关频率300k，帮我算下电感纹波电流峰峰值", 288 / (36 * 9.9)),
        ("What L gives 0.5 A p-p ripple in a 9 V to 24 V step-up switching at 350 kHz?", 9 * 0.625 / 175e3),
        ("9-16 V in, 5 V out. What is the largest duty cycle?", 5 / 9),
        ("实测输入24V/0.47A，输出5V/2A，效率是多少？", 10 / 11.28),
        ("Ripple current 1 A at 500 kHz into 2 × 22 µF. What is the output ripple?", 1 / (8 * 5e5 * 44e-6)),
        ("What is the inductor ripple of a TPS5430 from 12 V to 5 V with 15 µH?", 35 / (12 * 7.5)),
    ],
)
def test_a_sum_is_worked_out_from_the_users_figures_and_requires_nothing(talk, question, value):
    reply = talk.say(question)
    assert result_of(reply) == pytest.approx(value)
    assert (reply["status"], reply["spec"], talk.offered) == ("pass", {}, [])
    assert "assumption" not in {fact["source"]["kind"] for fact in reply["facts"]}


@pytest.mark.parametrize(
    "question",
    [
        "What is the inductor ripple from 12 V to 5 V?",
        "R1 = 30k, R2 = 10k, Vref = 0.8 V. What is the output voltage?",
        "What is the duty from 12 V in to -5 V out?",
        "What is the ripple from 12 V to 5 V at 500 kHz with 10 µH or 22 µH?",
    ],
)
def test_a_sum_in_doubt_is_left_to_the_model(talk, question):
    assert talk.say(question)["facts"] == []


def test_a_figure_that_went_into_no_sum_is_named(talk):
    assert "Not used: 500 kHz" in talk.say("What is the duty from 12 V to 6 V at 500 kHz?")["answer"]


def test_a_request_that_asks_for_a_result_is_still_designed(talk):
    assert "Design: Pass" in talk.say("12 V in, 5 V 2 A out. What is the duty cycle?")["answer"]


def test_sound_arithmetic_on_the_wrong_formula_is_withheld(talk):
    question = "What is the duty from 36 V to 12 V?"
    reply = talk.say(question, "The share is (36 - 12) / 36 = 66.7 %.")
    assert reply["withheld"] and "66.7" not in reply["answer"] and "33.33 %" in reply["answer"]
    assert not talk.say(question, "D = 12 / 36 = 33.3 %.")["withheld"]


@pytest.mark.parametrize(
    "draft",
    [
        "Duty Cycle = Input Voltage / Output Voltage.",
        "Use the formula:\n\nduty = (vin * L) / vout\n\nThe duty is 33.3 %.",
        "Without the on-time we cannot calculate the duty cycle.",
    ],
)
def test_a_formula_that_no_arithmetic_bears_out_is_withheld(talk, draft):
    reply = talk.say("What is the duty from 36 V to 12 V?", draft)
    assert reply["withheld"] and reply["answer"].startswith("duty cycle: 33.33 %")


def test_a_formula_that_is_worked_through_is_delivered(talk):
    draft = "The formula is D = Vout / Vin.\n\nD = 12 V / 36 V = 33.3 %."
    assert not talk.say("What is the duty from 36 V to 12 V?", draft)["withheld"]


@pytest.mark.parametrize(
    ("message", "part"),
    [
        ("Schottky, 40V 5A, which one?", "SS54"),
        ("I need a synchronous controller for 60 V. What do you suggest?", "TPS40170"),
        ("有没有能输出5A、输入36V的降压芯片？", "TPS5450"),
        ("mosfet 100V, rdson below 4.5 mohm", "BSC040N10NS5"),
        ("I need a Schottky diode good for 3000 V reverse.", "No verified part"),
    ],
)
def test_a_wish_for_a_part_is_a_search_and_no_requirement(talk, message, part):
    reply = talk.say(message)
    assert part in reply["answer"] and reply["spec"] == {}


@pytest.mark.parametrize(
    "message",
    [
        "And a Schottky for reverse polarity, at least 40 V and 3 A?",
        "Last one: a 10 µH inductor for the input filter, Isat 3 A or more.",
        "The sensor needs a quiet supply. Which fixed 3.3 V LDO would do for 300 mA?",
        "Any buck chips for the next board? Input is 30 V, load is 1 A.",
        "那陶瓷电容呢？10uF，耐压50V以上的。",
    ],
)
def test_a_wish_for_a_part_beside_a_design_changes_no_requirement(talk, message):
    before = talk.say(REQUEST)["spec"]
    reply = talk.say(message)
    assert reply["spec"] == before and re.search("Searched for|检索条件", reply["answer"])


def test_a_loose_voltage_inside_the_input_range_is_asked_about(talk):
    talk.say(REQUEST)
    reply = talk.say("They now want 24 V support. Change the input range to 10 to 26 V.")
    assert (reply["status"], reply["spec"]["vout"]) == ("ask", 5)


def test_an_rms_rating_is_not_taken_for_the_saturation_current(talk):
    assert "RMS current rating ≥ 2 A" in talk.say("Suggest a 22 µH choke rated for 2 A RMS or more")["answer"]


def test_a_recommendation_does_not_change_the_design(talk):
    talk.say(REQUEST)
    assert "符合条件的已核实器件" in talk.say("再给我推荐一个22uH的电感备用")["answer"]


@pytest.mark.parametrize(
    "lie",
    [
        "I recommend the LM2596.",
        "There is no suitable regulator.",
        "I recommend the LM5164 from Linear Technology.",
        "The LM5164 by Fakemaker Devices is the one.",
    ],
)
def test_words_that_belie_a_search_are_withheld(talk, lie):
    reply = talk.say("Recommend a buck regulator for 90 V", lie)
    assert reply["withheld"] and lie not in reply["answer"] and "LM5164" in reply["answer"]


def test_an_empty_search_is_not_worded_as_if_no_such_part_existed(talk):
    assert talk.say("Find a 30 A LDO", "There are no LDOs like that.")["withheld"]
    assert not talk.say("Find a 30 A LDO", "There is no such LDO in the catalogue.")["withheld"]


@pytest.mark.parametrize(
    "draft",
    [
        "The LM5164 has higher efficiency, but it comes at a higher cost.",
        "The LM5164 is the most reliable.",
        "LM5164 更便宜。",
        "{{D1}} LM5164 · input voltage (max) = 100 V",
    ],
)
def test_a_ranking_without_a_fact_or_a_copied_line_is_withheld(talk, draft):
    reply = talk.say("Recommend a buck regulator for 90 V", draft)
    assert reply["withheld"] and reply["answer"].startswith("Searched for: regulator")


def test_a_ranking_of_no_named_part_is_delivered(talk):
    draft = "Take the LM5164. A buck is more efficient than a linear regulator."
    assert not talk.say("Recommend a buck regulator for 90 V", draft)["withheld"]


def test_the_users_own_figure_is_not_called_a_rule_of_thumb(talk):
    reply = talk.say("Recommend a buck regulator for 400 V input and 10 A", "I recommend looking elsewhere for 10 A.")
    assert not reply["withheld"] and "rule of thumb" not in reply["answer"]
    assert "input voltage = 400 V" in reply["answer"]


def test_the_right_maker_is_delivered(talk):
    assert not talk.say("Recommend a buck regulator for 90 V", "Take the LM5164 from Texas Instruments.")["withheld"]


def test_a_part_that_failed_its_trial_is_not_praised(talk):
    talk.say(REQUEST)
    reply = talk.say("What about the SRP1265A-150M?", "The SRP1265A-150M is a good choice.")
    assert reply["withheld"] and "good choice" not in reply["answer"]


@pytest.mark.parametrize(
    ("draft", "is_withheld"),
    [
        ("The parts list remains:\n\nregulator {0}, inductor SRP1265A-150M, capacitor {1}", True),
        ("Parts:\n- {0}\n- SRP1265A-150M\n- {1}", True),
        ("The inductor has been changed to SRP1265A-150M.", True),
        ("I tried the SRP1265A-150M beside the {0} and {1}.", False),
    ],
)
def test_a_tried_part_is_not_listed_as_the_designs(talk, draft, is_withheld):
    bom = re.findall(r"- (?:regulator|input capacitor): (?:\d × )?([\w-]+)", talk.say(REQUEST)["answer"])
    assert talk.say("What about the SRP1265A-150M?", draft.format(*bom))["withheld"] == is_withheld


def test_the_designs_height_is_not_passed_off_as_the_limit(talk):
    facts = talk.say("12-24 V in, 5 V 2 A out, at most 7.3 mm high")["facts"]
    tallest = max(each["value"] for each in facts if each["quantity"] == "height") * 1000
    assert talk.say("What was my height limit?", f"Your height limit is {tallest:g} mm.")["withheld"]
    assert talk.say("What was my height limit?", f"Your height limit was:\n\n{tallest:g} mm")["withheld"]
    assert not talk.say("How tall is it?", f"The height is {tallest:g} mm, within your 7.3 mm limit.")["withheld"]
    assert "7.3 mm [U" in talk.say("What was my height limit?", "The height limit is: 7.3 mm.")["answer"].split("\n")[0]


def test_warnings_are_not_talked_away(talk):
    assert talk.say(REQUEST, "There are no other warnings.")["withheld"]


@pytest.mark.parametrize("question", ["What was the height limit again?", "我之前说的限高是多少？"])
def test_a_requirement_is_recalled_with_the_users_words_as_its_source(talk, question):
    talk.say(REQUEST)
    reply = talk.say(question)
    (height,) = (fact for fact in reply["facts"] if fact["quantity"] == "height_max")
    assert f"4 mm [{height['id']}]" in reply["answer"] and height["source"]["kind"] == "user"


def test_citing_one_result_does_not_hide_another(talk):
    answer = talk.say("Compare TPS5430 and XL4015", "The XL4015 is rated for 5 A of output current.")["answer"]
    assert "1.221 V" in answer
