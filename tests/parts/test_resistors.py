from pathlib import Path

import eseries
import pytest

import buckstop.parts
from buckstop.errors import BuckstopError
from buckstop.parts.resistors import resistor_named, resistor_of
from buckstop.parts.sheet_file import read_sheet_file


@pytest.fixture(scope="module")
def series():
    return read_sheet_file(Path(buckstop.parts.__file__).parent / "starter/resistors/yageo_rc_l.yaml")


@pytest.fixture(scope="module")
def rc0603(series):
    return next(size for size in series if size.mpn == "RC0603")


@pytest.mark.parametrize(
    ("ohms", "code"),
    [(97.6, "97R6"), (9760, "9K76"), (1e6, "1M"), (1, "1R"), (100, "100R"), (1e4, "10K"), (4700, "4K7"), (1e7, "10M")],
)
def test_value_is_coded_as_the_sheet_shows(rc0603, ohms, code):
    assert resistor_of(rc0603, ohms).mpn == f"RC0603FR-07{code}L"


def test_float_noise_does_not_change_the_value(rc0603):
    assert resistor_of(rc0603, 1.1 * 3000).number("resistance") == 3300
    assert resistor_of(rc0603, 999.9999999999999).mpn == "RC0603FR-071KL"


def test_resistor_has_one_value_for_each_bound_and_no_range(rc0603):
    resistor = resistor_of(rc0603, 1e4)
    facts = [entry.fact for entry in resistor.entries]
    assert (resistor.maker, resistor.category) == ("Yageo", "resistor")
    assert {fact.subject for fact in facts} == {"RC0603FR-0710KL"}
    assert len({(fact.quantity, fact.bound) for fact in facts}) == len(facts)
    assert [entry.fact.bound for entry in resistor.entries_of("resistance")] == ["typ"]
    assert [resistor.number(key, "max") for key in ("tolerance", "power_rating", "rated_voltage")] == [0.01, 0.1, 75]
    assert resistor.text("package") == "0603"


def test_resistance_cites_the_numbering_scheme(rc0603):
    source = resistor_of(rc0603, 3240).fact("resistance").source
    assert (source.page, source.reading, source.printed) == (2, "code", "3K24")
    assert source.sha256 == rc0603.fact("height").source.sha256


@pytest.mark.parametrize(
    ("ohms", "cause"),
    [
        (5000, "not an E24 or E96 value"),
        (10001, "10.001 kΩ is not an E24 or E96 value"),
        (0.976, "outside the 1 % range"),
        (10.2e6, "outside the 1 % range"),
        (1e300, "outside the 1 % range"),
        (0, "above zero"),
        (-100, "above zero"),
        (float("nan"), "finite"),
        (float("inf"), "finite"),
    ],
)
def test_value_that_is_not_made_is_refused(rc0603, ohms, cause):
    with pytest.raises(BuckstopError, match=cause):
        resistor_of(rc0603, ohms)


def test_every_value_survives_the_round_trip(series):
    values = {*eseries.erange(eseries.E24, 1, 1e7), *eseries.erange(eseries.E96, 1, 1e7)}
    assert len(values) == 7 * 114 + 1
    for size in series:
        for ohms in values:
            made = resistor_of(size, ohms)
            assert made.number("resistance") == pytest.approx(ohms)
            assert resistor_named(series, made.mpn.lower()).entries == made.entries


@pytest.mark.parametrize(
    ("mpn", "ohms", "tolerance", "watts", "ppm"),
    [
        ("RC0402JR-07100KL", 1e5, 0.05, 0.0625, 100),
        ("RC0402JR-1322ML", 22e6, 0.05, 0.0625, 200),
        ("RC0603FR-0710RL", 10, 0.01, 0.1, 200),
        ("RC0603FR-1010R2L", 10.2, 0.01, 0.1, 100),
        ("RC0603FR-7W10KL", 1e4, 0.01, 0.2, 200),
        ("RC0805BR-074K99L", 4990, 0.001, 0.125, 100),
        ("RC0805DR-071ML", 1e6, 0.005, 0.125, 100),
        ("RC1206JR-07100ML", 1e8, 0.05, 0.25, 300),
        ("RC1206JR-3W4R7L", 4.7, 0.05, 0.5, 200),
    ],
)
def test_number_decides_the_ratings(series, mpn, ohms, tolerance, watts, ppm):
    resistor = resistor_named(series, f" {mpn} ")
    quantities = ("resistance", "tolerance", "power_rating", "temperature_coefficient")
    assert resistor.mpn == mpn
    assert [entry.fact.value for key in quantities for entry in resistor.entries_of(key)] == pytest.approx(
        [ohms, tolerance, watts, ppm / 1e6]
    )


def test_jumper_has_a_limit_in_place_of_a_tolerance(series):
    jumper = resistor_named(series, "RC0603JR-070RL")
    assert (jumper.number("resistance", "typ"), jumper.number("resistance", "max")) == (0, 0.05)
    assert jumper.fact("tolerance") is None


@pytest.mark.parametrize(
    "mpn",
    [
        "",
        "RC0603",
        "RC0603FR-0710K",
        "RC0603FR-0710KLX",
        "RC0604FR-0710KL",  # no such size
        "RC0603GR-0710KL",  # no such tolerance
        "RC0603FK-0710KL",  # embossed tape is for larger sizes
        "RC0603FR-7N10KL",  # the ESD-safe reel is for smaller sizes
        "RC0603FR-075KL",  # not a preferred value
        "RC0603FR-0710K01L",
        "RC0603JR-074K99L",  # 5 % parts come in E24 only
        "RC0603FR-0710K0L",  # second spellings of a value
        "RC0603FR-07010KL",
        "RC0603FR-071000RL",
        "RC0603FR-070K1L",
        "RC0603FR-0722ML",  # outside the grade's range
        "RC0603JR-0724ML",
        "RC0603BR-071RL",
        "RC0603FR-7W2ML",
        "RC0603DR-7W10KL",  # no precision grade at double power
        "RC0603FR-070RL",  # jumpers take the letter J
    ],
)
def test_number_outside_the_scheme_is_no_part(series, mpn):
    assert resistor_named(series, mpn) is None
