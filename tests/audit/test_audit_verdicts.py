"""Premises, implied kinds, labels and whole designs."""

import pytest

from buckstop.audit import audit


def verdicts(text, catalogue):
    return {claim.text: claim.verdict for claim in audit(text, catalogue).claims}


@pytest.mark.parametrize(
    "text",
    [
        "The module switches at 2 MHz and outputs 10 A.",
        "Most buck regulators switch at 500 kHz.",
        "On the bench, I saw an output voltage of 5.02 V.",
        "The parasitic inductance is 5 nH.",
        "The TPS5430 has a 10 pF internal capacitor.",
        "The eval board uses a 22 µH inductor.",
        "If you use the TPS5430 you get 97% efficiency.",
        "The SS34's capacitance is 20 pF.",
        "A fully charged Li-ion battery is 4.9 V.",
        "这颗芯片开关频率2MHz，输出电流6A。",
        "该MOS管的输入电容为3nF。",
        "测得开关频率498kHz。",
    ],
)
def test_a_figure_that_nothing_shows_to_be_a_premise_is_unverified(catalogue, text):
    assert {claim.verdict for claim in audit(text, catalogue).claims if claim.kind == "figure"} == {"unverified"}


@pytest.mark.parametrize(
    ("text", "ground"),
    [
        ("Use a 10 µH inductor.", "premise_chosen"),
        ("开关频率取400kHz。", "premise_chosen"),
        ("24V转5V。", "premise_condition"),
        ("Vin = 12 V", "premise_input"),
        ("- Input: 12 V\n- Output: 5 V", "premise_listed"),
    ],
)
def test_a_premise_says_what_shows_it(catalogue, text, ground):
    assert {(claim.verdict, claim.ground) for claim in audit(text, catalogue).claims} == {("given", ground)}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("The TPS5430 has an integrated low-side MOSFET.", "contradicted"),
        ("The TPS54202 has an integrated low-side MOSFET.", "supported"),
        ("The MT3608 has an integrated low-side MOSFET.", "supported"),
        ("The LM5117 has an integrated low-side MOSFET.", "contradicted"),
        ("The LM5117 needs external MOSFETs.", "supported"),
        ("The TPS54202's MOSFETs are external.", "contradicted"),
        ("The TPS5430 does not need a catch diode.", "contradicted"),
        ("TPS54202无需外接续流二极管。", "supported"),
        ("The TPS54202 needs a diode for reverse polarity protection.", None),
    ],
)
def test_an_implied_kind_is_judged(catalogue, text, verdict):
    found = [claim.verdict for claim in audit(text, catalogue).claims if claim.kind == "statement"]
    assert found == [verdict] * bool(verdict)


def test_a_name_that_may_be_a_ticket_is_neither_trusted_nor_called_a_part(catalogue):
    assert verdicts("Blocked on ZZZ-2207.", catalogue) == {"ZZZ-2207": "unverified"}
    assert verdicts("The ZZZ-2207 regulator.", catalogue) == {"ZZZ-2207": "unknown_part"}
    assert verdicts("See ticket ZZZ-2207 about C3-C6.", catalogue) == {}


LDO = "For {} to 3.3 V at {} use an AMS1117-3.3 with a 22 µF tantalum output capacitor."
BOOST = (
    "Use an MT3608 for 5 V in and 12 V out at {}, with a 10 µH inductor, an SS34 and a 22 µF ceramic output capacitor."
)
CONTROLLER = (
    "For 48 V in and 12 V out at 5 A and 150 kHz, use an LM5117 with {} on the high side and a BSC040N10NS5 on the low "
    "side, a 10 µH inductor and a 470 µF electrolytic output capacitor."
)


@pytest.mark.parametrize(
    ("sound", "broken", "rule"),
    [
        (LDO.format("5 V", "100 mA"), LDO.format("12 V", "800 mA"), "junction_temperature"),
        (BOOST.format("0.2 A"), BOOST.format("2 A"), "current_limit"),
        (CONTROLLER.format("a CSD19532Q5B"), CONTROLLER.format("an AOD514"), "mosfet_voltage"),
    ],
)
def test_each_kind_of_converter_goes_through_its_rules(catalogue, sound, broken, rule):
    passing, failing = audit(sound, catalogue), audit(broken, catalogue)
    assert passing.checks
    assert (passing.status, failing.status) == ("pass", "fail")
    assert (rule, "fail") in [(check.rule, check.outcome) for check in failing.checks]


def test_a_checks_facts_lead_back_to_the_text_as_assumptions(catalogue):
    answer = audit(LDO.format("12 V", "800 mA"), catalogue).to_json()
    facts = {fact["id"]: fact for fact in answer["facts"]}
    check = next(check for check in answer["checks"] if check["outcome"] == "fail")
    value = facts[check["facts"]["value"]]
    assert value["value"] == check["value"] > check["limit"] == facts[check["facts"]["limit"]]["value"]
    assert 0.8 in [facts[name]["value"] for name in value["rests_on"]]
    assert all(fact["source"]["kind"] != "user" for fact in facts.values())
