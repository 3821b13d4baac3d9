import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.errors import BuckstopError
from buckstop.evidence.units import format_quantity, parse_quantity


@pytest.mark.parametrize(
    ("written", "unit", "value"),
    [
        *[(text, "H", 15e-6) for text in ("15 uH", "15µH", "15 μH", "15UH", "15u", "1.5e-5", "１５ｕＨ")],
        *[(text, "Ω", 4700) for text in ("4k7", "4.7k", "4.7 kΩ", "4K7", "4700 ohms")],
        ("1 mΩ", "Ω", 1e-3),
        ("1 MΩ", "Ω", 1e6),
        ("3V3", "V", 3.3),
        ("±1%", "ratio", 0.01),
        ("8MM", "m", 0.008),
        ("−40 °C", "°C", -40),
    ],
)
def test_a_written_quantity(written, unit, value):
    assert parse_quantity(written, unit) == pytest.approx(value)


@pytest.mark.parametrize("written", ["", "abc", "5 A", "1,5 V", "nan", "inf", "1e999", "5 V 3"])
def test_what_is_not_a_voltage_is_refused(written):
    with pytest.raises(BuckstopError):
        parse_quantity(written, "V")


@given(st.floats(1e-12, 1e9), st.sampled_from(["V", "A", "Ω", "H", "F", "Hz", "m", "ratio", "°C"]))
def test_a_formatted_quantity_reads_back(value, unit):
    assert parse_quantity(format_quantity(value, unit, digits=12), unit) == pytest.approx(value, rel=1e-9, abs=0)
