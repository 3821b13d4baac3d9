import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from buckstop.design.boards.markings import coded_value, coded_voltage, figures_in


@pytest.mark.parametrize(
    ("category", "text", "figures"),
    [
        ("capacitor", "4n7/50V", {"F": 4.7e-9, "V": 50}),
        ("capacitor", "100u/6.3V", {"F": 1e-4, "V": 6.3}),
        ("capacitor", "100U 6V3", {"F": 1e-4, "V": 6.3}),
        ("capacitor", "470uF25V", {"F": 4.7e-4, "V": 25}),
        ("capacitor", "35V470uF", {"F": 4.7e-4, "V": 35}),
        ("capacitor", "0,1 µF", {"F": 1e-7}),
        ("capacitor", "2,200uF 16V", {"F": 2.2e-3, "V": 16}),
        ("capacitor", "0805,10uF,25V", {"F": 1e-5, "V": 25}),
        ("capacitor", "22uF_25V_X5R", {"F": 2.2e-5, "V": 25}),
        ("capacitor", "CAP, CER, 100nF ±10%, 100V, 0805", {"F": 1e-7, "V": 100, "ratio": 0.1}),
        ("capacitor", "GRM31CR61E476ME44", {}),
        ("capacitor", "100", {}),
        ("inductor", "8.2uH/6.25A", {"H": 8.2e-6, "A": 6.25}),
        ("inductor", "1mH", {"H": 1e-3}),
        ("inductor", "SRR1260-220M", {}),
        ("resistor", "1M", {"Ω": 1e6}),
        ("resistor", "10m", {"Ω": 0.01}),
        ("resistor", "2mR", {"Ω": 0.002}),
        ("resistor", "R010", {"Ω": 0.01}),
        ("resistor", "2K2", {"Ω": 2200}),
        ("resistor", "0", {"Ω": 0}),
        ("resistor", "63.4K/1%", {"Ω": 63400, "ratio": 0.01}),
        ("resistor", "4.7 kOhm 1/10W", {"Ω": 4700}),
        ("resistor", "0603WAF1001T5E", {}),
        ("diode", "40V 450mV@5A", {"V": 40}),
    ],
)
def test_a_value_is_read_as_engineers_write_it(category, text, figures):
    assert {each.unit: each.value for each in figures_in(text, category, True)} == pytest.approx(figures)


@pytest.mark.parametrize(
    ("category", "mpn", "stated", "read"),
    [
        ("inductor", "0630CDMCCDS-220MC", 10e-6, 22e-6),
        ("inductor", "CDRH127NP-470MC", 470e-6, 47e-6),
        ("inductor", "XAL6060-223MEC", 22e-6, 22e-6),
        ("inductor", "IHLP4040DZERR56M01", 560e-9, 560e-9),
        ("inductor", "744771008", 8.2e-6, None),
        ("capacitor", "CC1206KKX7R9BB105", 10e-6, 1e-6),
        ("capacitor", "CL21A226MAYNNNE", 2.2e-6, 22e-6),
        ("capacitor", "25SVPF330M", 330e-6, 330e-6),
        ("capacitor", "EEE-FK1V221P", 220e-6, 220e-6),
        ("resistor", "0603WAF1002T5E", 1e3, 1e4),
        ("resistor", "0603WAF220KT5E", 2.2, None),
        ("resistor", "CRCW08052K20FKEA", 2200, 2200),
    ],
)
def test_a_number_accuses_only_when_no_reading_agrees(category, mpn, stated, read):
    assert coded_value(mpn, category, stated) == pytest.approx(read)


def test_the_schemes_agree_with_every_datasheet_in_the_catalogue(catalogue):
    voltages = 0
    for category, quantity in (("capacitor", "capacitance"), ("inductor", "inductance")):
        for listing in catalogue.listings(category):
            value = listing.figures[f"{quantity}.typ"]
            assert coded_value(listing.mpn, category, value) in (None, value), listing.mpn
            if volts := coded_voltage(listing.mpn):
                assert volts == listing.figures["rated_voltage.max"], listing.mpn
                voltages += 1
    assert voltages > 100


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("0123456789.,/ -RKMkmunpµFHVA%Ω@", max_size=14), st.sampled_from(["capacitor", "resistor", "inductor"]))
def test_no_text_gives_an_absurd_figure(text, category):
    assert all(0 <= each.value <= 1e9 for each in figures_in(text, category, True))
    assert (coded_value(text, category, 1e-6) or 0) >= 0
