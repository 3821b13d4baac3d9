import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.evidence.figures import find_figures


def read(text):
    return [(pytest.approx(figure.value), figure.unit) for figure in find_figures(text)]


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("3V3", 3.3, "V"),
        ("1A5", 1.5, "A"),
        ("4k7", 4700, ""),
        ("2R2", 2.2, "Ω"),
        ("4u7F", 4.7e-6, "F"),
        ("600ma", 0.6, "A"),
        ("2000MA", 2, "A"),
        ("200KHZ", 2e5, "Hz"),
        ("1.2mhz", 1.2e6, "Hz"),
        ("10 mΩ", 0.01, "Ω"),
        ("10 MΩ", 1e7, "Ω"),
        ("47 µH", 47e-6, "H"),
        ("１２．５Ｖ", 12.5, "V"),
        ("1\u200b2\u00a0V", 12, "V"),
        ("1,500 mA", 1.5, "A"),
        ("3,3 V", 3.3, "V"),
        ("0,125 A", 0.125, "A"),
        ("1.5e-3 A", 0.0015, "A"),
        ("4.7×10⁻⁶ H", 4.7e-6, "H"),
        ("3 x 10^5 Hz", 3e5, "Hz"),
        ("−40 ℃", -40, "°C"),
        ("零下20摄氏度", -20, "°C"),
        ("140 °F", 140, "°F"),
        ("92.6°C/W", 92.6, "°C/W"),
        ("1 A/µs", 1e6, "A/s"),
        ("315mil", 0.008001, "m"),
        ('1/4"', 0.00635, "m"),
        ("1½ inches", 0.0381, "m"),
        ("400 mm²", 4e-4, "m²"),
        ("$1.50", 1.5, "USD"),
        ("8元", 8, "CNY"),
        ("二十四伏", 24, "V"),
        ("三點三伏特", 3.3, "V"),
        ("三伏三", 3.3, "V"),
        ("一安半", 1.5, "A"),
        ("五百千赫", 5e5, "Hz"),
        ("百分之九十二", 0.92, "ratio"),
        ("九成五", 0.95, "ratio"),
        ("twenty-four volts", 24, "V"),
        ("three point three volts", 3.3, "V"),
        ("two hundred and fifty milliamps", 0.25, "A"),
        ("half an amp", 0.5, "A"),
        ("one and a half amps", 1.5, "A"),
        ("an amp and a half", 1.5, "A"),
        ("three quarters of an amp", 0.75, "A"),
        ("a 12-volt battery", 12, "V"),
        ("DC24V", 24, "V"),
        ("12Vin", 12, "V"),
    ],
)
def test_a_figure_is_read_in_si(text, value, unit):
    assert read(text) == [(value, unit)]


@pytest.mark.parametrize(
    "text",
    [
        "TPS5430",
        "LM2596-5.0",
        "1N5819",
        "X7R",
        "SOT-23",
        "2025-01-09",
        "4G",
        "3S",
        "one of them",
        "十分重要",
        "一个",
        "两三安",
    ],
)
def test_names_dates_and_plain_words_are_not_figures(text):
    assert find_figures(text) == []


@pytest.mark.parametrize(
    ("text", "first", "second", "link"),
    [
        ("12-24 V", 12, 24, "range"),
        ("10.8V—13.2V", 10.8, 13.2, "range"),
        ("100~500mA", 0.1, 0.5, "range"),
        ("100mA-2A", 0.1, 2, "range"),
        ("-40-85°C", -40, 85, "range"),
        ("-40 to -10 C", -40, -10, "to"),
        ("十二到二十四伏", 12, 24, "to"),
        ("nine to twelve volts", 9, 12, "to"),
        ("25x18mm", 0.025, 0.018, "by"),
        ("12 or 48 V", 12, 48, "or"),
        ("5V3A", 5, 3, ""),
        ("5V-2A", 5, 2, ""),
        ("12V->5V", 12, 5, ""),
        ("12，5V", 12, 5, ""),
    ],
)
def test_linked_figures_share_their_unit(text, first, second, link):
    figures = find_figures(text)
    assert [figure.value for figure in figures] == pytest.approx([first, second])
    assert figures[1].link == link


def test_sign_form_and_precision_are_kept():
    spread, ripple, mains = find_figures("+/- 2.5 %, 18 mV pk-pk, 230VAC")
    assert (spread.sign, spread.text, spread.step) == ("±", "+/- 2.5 %", pytest.approx(0.001))
    assert (ripple.form, mains.form) == ("pp", "ac")


def test_a_figure_never_takes_in_the_line_before():
    assert [figure.text for figure in find_figures("limits -\n24,5,2")] == ["24", "5", "2"]


def test_chinese_text_without_a_numeral_quantity_does_not_load_cn2an():
    code = "import sys; from buckstop.evidence.figures import *; find_figures('\\u4e00\\u4e2a12V')"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'cn2an' not in sys.modules"], check=True)


PIECES = [*"0123456789.,-+±~/ \n%$eVAkKMmx°²⁻½", "一", "十", "点", "半", "伏", "万", "\u200b", "１", "to", "half", "a "]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)))
def test_offsets_are_in_order_and_point_into_the_text_as_given(text):
    figures = find_figures(text)
    assert all(figure.text and text[figure.start : figure.end] == figure.text for figure in figures)
    assert [figure.start for figure in figures] == sorted(figure.start for figure in figures)
