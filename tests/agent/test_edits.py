"""The list of requirements, edited by hand."""

import pytest

from buckstop.agent.edits import Edit, as_typed, edited
from buckstop.agent.requirements import Requirements
from buckstop.design.request import read_request
from buckstop.errors import BuckstopError

REQUEST = "24 V ±10% in, 12 V 35 W out, synchronous, ideally under 6 mm high, avoid the XL4015 and the LM2596"


def after(*edits):
    return edited(Requirements(list(read_request(REQUEST).constraints)), edits, "en").spec("en")


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("vout", "3.3", 3.3),
        ("vout", " ５伏 ", 5),
        ("iout_max", "500mA", 0.5),
        ("height_max", "4.5毫米", 0.0045),
        ("vout_tolerance", "±2%", 0.02),
        ("ambient_min", "-40 °C", -40),
        ("ambient_min", "-40", -40),
        ("fsw", "500k", 5e5),
        ("area_max", "400 mm²", 4e-4),
        ("synchronous", "no", False),
        ("prefer", "lead-time", "lead-time"),
    ],
)
def test_a_value_is_read_as_it_is_typed(key, typed, value):
    assert after(Edit(key, typed)).value(key) == pytest.approx(value)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (Edit("ripple_max", "30"), "ripple limit: give the unit"),
        (Edit("efficiency_min", "0.9"), "give the unit"),
        (Edit("vout", "3 A"), "output voltage: "),
        (Edit("vout", "-5 V"), "outside"),
        (Edit("vout", "5 V or 12 V"), "output voltage: "),
        (Edit("vout", "5 V", hard=False), "mere wish"),
        (Edit("use_parts", "TPS5430, LM2596"), "one part number"),
        (Edit("other", "x" * 301), "at most 300"),
        (Edit("vuot", "5 V"), "vout"),
    ],
)
def test_what_could_be_misread_is_refused(edit, message):
    with pytest.raises(BuckstopError, match=message):
        after(edit)


def test_values_that_are_given_back_keep_their_words_and_every_digit():
    before = after().constraints
    assert after(*(Edit(each.key, as_typed(each), each.hard, as_typed(each)) for each in before)).constraints == before


def test_one_entry_of_a_list_is_changed_and_a_part_is_in_one_list_only():
    assert after(Edit("avoid_parts", "", was="XL4015")).values()["avoid_parts"] == ["LM2596"]
    moved = after(Edit("use_parts", "lm2596")).values()
    assert (moved["use_parts"], moved["avoid_parts"]) == (["LM2596"], ["XL4015"])


def test_an_edit_is_shown_and_designed_for_with_no_model(talk):
    talk.say("12-24 V in, 5 V 1 A out, ideally under 9 mm high")
    talk.model.play("never asked")
    edits = [{"key": "vout", "value": "3.3 V"}, {"key": "height_max", "value": "9 mm", "hard": True}]
    answer = talk.assistant.call("constrain", {"edits": edits}, conversation=talk.id)
    assert "Changed: output voltage 3.3 V (was output voltage 5 V)" in answer.text
    assert "(was height limit 9 mm (a wish))" in answer.text
    assert answer.known[answer.state["design"]["results"]["output_voltage"]["fact"]].value == pytest.approx(3.3, 0.03)
    assert not talk.model.requests
    by_host = talk.assistant.call(
        "constrain", {"edits": [{"key": "vout", "value": "9"}]}, conversation=talk.id, by="host"
    )
    assert Requirements.of(by_host.state).spec("en").value("vout") == 3.3
