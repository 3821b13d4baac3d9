import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from buckstop.design.request import read_request
from buckstop.design.request.lexicon import lexicon
from buckstop.design.spec import REQUIRED
from buckstop.errors import BuckstopError


def test_each_constraint_keeps_its_own_short_clause():
    spec = read_request("12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high")
    assert {each.key: each.words for each in spec.constraints} == {
        "vin_min": "12-24 V in",
        "vin_max": "12-24 V in",
        "vout": "5 V 3 A out",
        "iout_max": "5 V 3 A out",
        "ripple_max": "ripple under 50 mV",
        "height_max": "at most 8 mm high",
    }


@pytest.mark.parametrize("remark", ["The catch diode drops 0.45 V", "二极管压降0.5V", "Isat 3 A or more"])
def test_a_parts_figure_is_no_figure_of_the_supply(remark):
    spec = read_request(f"30 V in, 6 V out. {remark}")
    assert spec.get("other") and not (spec.get("load_step_deviation") or spec.get("iout_max"))


def test_a_wish_is_soft_but_a_required_value_never_is():
    spec = read_request("希望输入12V，输出5V 2A，纹波最好小于20mV，高度不超过8mm")
    assert [each.key for each in spec.constraints if not each.hard] == ["ripple_max"]


@pytest.mark.parametrize(
    "text",
    [
        "24 V ±10 % in, 12 V ±120 mV out, 36 W, 0.5 % ripple, 25 x 18 mm, ambient 140 °F, load step from 1 A to 2 A",
        "12 V ±1 V in, output 4.9 V to 5.1 V, a 2.5 ohm load, 50 % load step, input ripple 1 %",
    ],
)
def test_each_formula_gives_its_value_from_the_users_figures(text):
    worked_out = [each for each in read_request(text).constraints if each.formula]
    assert len(worked_out) >= 7
    for each in worked_out:
        assert eval(each.formula, {operand.symbol: operand.value for operand in each.operands}) == pytest.approx(
            each.value
        )
        assert all(operand.words in text for operand in each.operands)


def test_worked_out_values_carry_no_binary_noise():
    assert read_request("24 V ±10 % in, 5 V 1 A out").value("vin_min") == 21.6


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("12 V in, 5 V 2 A out, 7 mm", "What does “7 mm” refer to, and in which unit?"),
        ("输入最低24V，最高12V，输出5V 2A", "“输入最低24V”、“最高12V”互相矛盾，请问输入电压范围以哪个为准？"),
    ],
)
def test_a_question_quotes_the_user_in_their_language(text, question):
    assert [each.text for each in read_request(text).questions] == [question]


@pytest.mark.parametrize("text", ["", " \n", "hello", "。。。"])
def test_an_unreadable_text_asks_for_all_that_is_required(text):
    assert [key for question in read_request(text).questions for key in question.keys] == list(REQUIRED)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12 V in, -5 V out, 1 A", "inverting"),
        ("-12 V in, 5 V out, 1 A", "negative input"),
        ("12 V in, 5 V out, -1 A", "above zero"),
        ("12 V in, 5 V out, 0 A", "iout_max"),
        ("1e9 V in, 5 V out, 1 A", "vin_min"),
        ("12 V in, 5 V out, 1 A, efficiency 120 %", "efficiency_min"),
        ("12 V in, 5 V out, 1 A, ripple -50 mV", "ripple_max"),
        ("12 V in, 5 V out, 1 A, height -3 mm", "height_max"),
        ("12 V in, 5 V out, 1 A, switching at 5 GHz", "fsw"),
        ("x" * 20_001, "20,000"),
    ],
    ids=lambda value: value[:45],
)
def test_an_impossible_request_is_refused_in_one_line(text, cause):
    with pytest.raises(BuckstopError, match=cause) as refusal:
        read_request(text)
    assert "\n" not in str(refusal.value)


FIGURES = [
    "12V",
    "5 V",
    "9-18V",
    "24 to 5 V",
    "0V",
    "2A",
    "10W",
    "±5%",
    "+1/-2%",
    "50mV",
    "8mm",
    "2x3mm",
    "85C",
    "7",
    "0.5",
]
FIGURES += ["0 ohm", "1/2/3V", "500k", "$2", "TPS5430", "1e99V", "3,4", "140F", "0-0V", "1 or 2 A"]
MARKS = [",", ".", "\n", "|", ":", "=", "(", ")", "[", "\t", "-", ">", "/"]
SOUP = st.lists(
    st.one_of(st.sampled_from(sorted(lexicon().senses)), st.sampled_from(FIGURES), st.sampled_from(MARKS)), max_size=30
).map(" ".join)


@settings(max_examples=400)
@given(st.one_of(st.text(), SOUP))
def test_any_text_gives_a_whole_spec_a_question_or_a_named_error(text):
    with contextlib.suppress(BuckstopError):
        spec = read_request(text)
        assert spec.questions or all(spec.get(key) for key in REQUIRED)
        assert all(each.words and each.words in text for each in spec.constraints)


WORDINGS = {
    "input": [
        "{low}-{high} V in",
        "input {low}V to {high}V",
        "Vin={low}~{high}V",
        "输入{low}到{high}伏",
        "{low}V～{high}V输入",
    ],
    "output": [
        "{vout} V {amps} A out",
        "output {vout}V at {milliamps}mA",
        "Vout={vout}V Iout={amps}A",
        "输出{vout}V/{amps}A",
    ],
    "ripple": ["ripple under {ripple} mV", "{ripple}mVpp ripple", "纹波不超过{ripple}毫伏", "纹波{ripple}mV以内"],
    "height": ["at most {height} mm high", "max height {height}mm", "限高{height}mm"],
    "ambient": ["ambient up to {ambient} °C", "{ambient}C ambient", "环境温度{ambient}度"],
    "aside": ["1000 units", "4 layers", "for an STM32F407", "首批500片", "due 2027-03-15"],
}


@settings(max_examples=300)
@given(
    clauses=st.tuples(*map(st.sampled_from, WORDINGS.values())).flatmap(st.permutations),
    divider=st.sampled_from([", ", "，", "\n", "; ", ". ", "\n- ", " "]),
    low=st.integers(6, 20),
    span=st.integers(1, 40),
    vout=st.sampled_from([0.9, 1.8, 3.3, 5, 12, 24]),
    milliamps=st.integers(10, 9000),
    ripple=st.integers(5, 200),
    height=st.integers(1, 30),
    ambient=st.integers(30, 125),
)
def test_a_generated_request_reads_back(clauses, divider, low, span, vout, milliamps, ripple, height, ambient):
    figures = {"low": low, "high": low + span, "vout": vout, "milliamps": milliamps, "amps": milliamps / 1000}
    spec = read_request(divider.join(clauses).format(**figures, ripple=ripple, height=height, ambient=ambient))
    assert not spec.questions
    assert spec.values() == {
        "vin_min": low,
        "vin_max": low + span,
        "vout": vout,
        "iout_max": milliamps / 1000,
        "ripple_max": ripple / 1000,
        "height_max": height / 1000,
        "ambient_max": ambient,
    }
