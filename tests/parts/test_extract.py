"""Each trap is from a real datasheet, and each expected value was read on its page."""

import random
from dataclasses import replace

import pytest

from buckstop.parts.extract.cells import read_cell
from buckstop.parts.extract.choosing import choose
from buckstop.parts.extract.conditions import extends
from buckstop.parts.extract.sheet import read_sheet
from buckstop.parts.pdf.page import Box, Text
from buckstop.parts.pdf.reader import Pdf
from buckstop.store.documents import Document


@pytest.fixture(scope="module")
def read(sheets):
    """Reads only the pages that a test is about, after `change` has had each word."""

    def run(name, *numbers, category="regulator", change=None):
        with Pdf(sheets / f"{name}.pdf") as pdf:
            pages = [pdf.read(number) for number in numbers]
        if change:
            pages = [replace(page, words=tuple(map(change, page.words))) for page in pages]
        own = name.split("/")[1].split("_")[0]
        document = Document("0" * 64, f"{own}.pdf", "pdf", "datasheet", "", "", "", (own,), len(pages), ())
        return read_sheet(document, pages, category)

    return run


def first(found, mpn, quantity, *variants):
    """What a design would take of each bound."""
    facts = [each.fact for each in choose(found, mpn, variants).entries if each.fact.quantity == quantity]
    return pytest.approx({fact.bound: fact.value for fact in reversed(facts)})


def retyped(old, new):
    return lambda word: replace(word, text=word.text.replace(old, new))


def test_micro_is_not_read_as_milli(read):
    assert first(read("onsemi/LM2596", 4), "LM2596", "shutdown_current") == {"typ": 80e-6, "max": 250e-6}


def test_a_micro_that_the_file_turns_into_milli_is_doubted(read):
    found = read("TI/TPS54360", 7, change=retyped("µA", "mA"))
    assert first(found, "TPS54360", "shutdown_current") == {}
    assert ("shutdown_current", "size") in {(each.quantity, each.cause) for each in found.doubts}


def test_ohm_is_not_read_as_watt_and_hidden_text_is_left_out(read):
    found = read("Bourns/SRP1265A", 1, category="inductor")
    assert first(found, "SRP1265A-R15M", "dc_resistance") == {"typ": 0.49e-3, "max": 0.6e-3}
    assert first(found, "SRP1265A-470M", "dc_resistance") == {"typ": 76e-3, "max": 90e-3}


def test_an_ohm_that_the_file_turns_into_watt_is_doubted(read):
    found = read("Bourns/SRP1265A", 1, category="inductor", change=retyped("Ω", "W"))
    assert first(found, "SRP1265A-R15M", "dc_resistance") == {}
    assert {(each.quantity, each.cause) for each in found.doubts} == {("dc_resistance", "unit")}


def test_other_code_points_for_ohm_and_micro(read):
    found = read("Sunlord/SWPA", 3, 4, category="inductor")
    assert first(found, "SWPA252010SR47NT", "dc_resistance") == {"typ": 0.047, "max": 0.056}
    assert first(found, "SWPA252010SR47NT", "inductance") == {"typ": 0.47e-6}
    assert first(found, "SWPA252010SR47NT", "tolerance") == {"max": 0.3}


def test_columns_come_from_position_where_cells_are_blank(read):
    found = read("TI/TPS5430", 4, 5)
    assert first(found, "TPS5430", "quiescent_current") == {"typ": 2e-3, "max": 4.4e-3}
    assert first(found, "TPS5430", "thermal_shutdown") == {"min": 135, "typ": 162}
    assert first(found, "TPS5430", "enable_threshold") == {"max": 1.3}
    assert first(read("ADI/LT8610", 2), "LT8610", "shutdown_current") == {"typ": 1e-6, "max": 8e-6}


@pytest.mark.parametrize(("name", "page", "limits"), [("onsemi", 4, (120e3, 180e3)), ("TI", 5, (110e3, 173e3))])
def test_of_two_limits_in_a_cell_the_one_over_temperature_goes_first(read, name, page, limits):
    found = read(f"{name}/LM2596", page)
    assert first(found, "LM2596", "switching_frequency") == {"min": limits[0], "typ": 150e3, "max": limits[1]}
    least = [each.entry for each in found.proposals if each.entry.slot[:2] == ("switching_frequency", "min")]
    assert [each.over_temperature for each in least] == [True, False]


def test_a_watermark_stays_out_of_the_rows(read):
    found = read("SXN/SMMS1770", 2, category="inductor")
    assert first(found, "SMMS1770-1R0M", "dc_resistance") == {"typ": 1.6e-3, "max": 2.3e-3}
    assert not found.doubts


def test_a_sheet_with_partial_text_gives_no_guess(read):
    assert not read("Nichicon/UWT", 1, 2, category="capacitor").proposals


def test_a_case_size_is_no_part_number(read):
    assert not read("Rubycon/ZLJ", 3, category="capacitor").proposals


def test_damaged_streams_do_not_stop_the_reading(read):
    assert first(read("TI/TPS54331", 5), "TPS54331", "reference_voltage") == {"min": 0.772, "typ": 0.8, "max": 0.828}


def test_each_revision_gives_its_own_values(read):
    def resistances(found):
        return [
            each.entry.fact.value for each in found.proposals if each.entry.fact.quantity == "thermal_resistance_ja"
        ]

    assert resistances(read("TI/TPS5430", 4)) == [45, 42.3]
    assert resistances(read("TI/TPS5430_revH", 4, 5)) == [42.3, 33, 26]
    assert first(read("TI/TPS5430_revH", 4), "TPS5430", "input_voltage").expected["abs_max"] == 40


def test_parts_that_share_a_sheet_keep_their_own_values(read):
    found = read("TI/TPS5430", 4)
    assert first(found, "TPS5430DDAR", "input_voltage") == {"min": 5.5, "max": 36, "abs_min": -0.3, "abs_max": 40}
    assert first(found, "TPS5431", "input_voltage") == {"min": 5.5, "max": 23, "abs_min": -0.3, "abs_max": 25}
    diodes = read("MDD/SS54", 1, category="diode")
    assert [first(diodes, mpn, "reverse_voltage") for mpn in ("SS54", "SS510")] == [{"max": 40}, {"max": 100}]
    assert first(diodes, "SS56", "forward_voltage") == {"max": 0.7}


def test_a_version_is_left_out_until_it_is_chosen(read):
    found = read("TI/LMR33630", 6, 7)
    left_out = choose(found, "LMR33630", ()).left_out[0]
    assert ("switching_frequency" in left_out.quantities, {"A", "B", "DDA"} <= set(left_out.choices)) == (True, True)
    assert first(found, "LMR33630", "switching_frequency", "b") == {"min": 1.2e6, "typ": 1.4e6, "max": 1.6e6}
    assert first(found, "LMR33630", "switching_frequency", "C", "RNX") == {"min": 1.8e6, "typ": 2.1e6, "max": 2.3e6}
    assert first(found, "LMR33630", "high_side_resistance", "DDA") == {"typ": 0.095, "max": 0.16}


@pytest.mark.parametrize(
    ("mpn", "name", "holds"),
    [
        ("TPS54302", "TPS5430", False),
        ("TPS5430DDA", "TPS5430", True),
        ("LM2596S-5.0", "LM2596-5.0", True),
        ("LM2596S-12", "LM2596-5.0", False),
        ("AMS1117-2.85", "AMS1117-2.8", False),
        ("LM2576HVS-12", "LM2576HV-12", True),
        ("RNL1C681MDS1PH", "RNL1C681MDS1□□", True),
    ],
)
def test_a_longer_number_is_another_part(mpn, name, holds):
    assert extends(mpn, name) is holds


def test_ratings_with_no_headings_keep_their_part(read):
    found = read("TI/LM2576", 3)
    assert first(found, "LM2576HV", "input_voltage") == {"abs_max": 63}
    assert first(found, "LM2576", "input_voltage") == {"abs_max": 45}
    assert first(found, "LM2576", "junction_temperature") == {"min": -40, "max": 125, "abs_max": 150}


def test_a_test_condition_is_no_rating(read):
    found = read("XLSEMI/XL4015_rev1.3", 5)
    assert first(found, "XL4015", "input_voltage") == {"min": 8, "max": 36}


def test_a_rating_between_two_pins_belongs_to_neither(read):
    found = read("ADI/LT8610", 2)
    assert (first(found, "LT8610", "bootstrap_voltage"), first(found, "LT8610", "switch_node_voltage")) == (
        {"abs_max": 4},
        {},
    )
    assert first(read("TI/TPS40170", 4), "TPS40170", "boot_pin_voltage") == {}


def test_another_pins_voltage_is_not_the_input_or_the_output(read):
    assert first(read("TI/UC3843", 6, 7), "UC3843", "input_voltage") == {"min": 12, "max": 28}
    assert first(read("Microchip/MIC2103", 4), "MIC2103", "fixed_output_voltage") == {}


def test_the_switch_of_a_boost_converter_is_on_the_low_side(read):
    assert first(read("TI/TPS55340", 1, 5, category=""), "TPS55340", "low_side_resistance") == {
        "typ": 0.06,
        "max": 0.12,
    }


def test_a_chinese_sheet_gives_what_the_english_one_does(read):
    chinese, english = read("TI/TPS54202_zh", 1, 4, 5, category=""), read("TI/TPS54202", 4, 5)
    for quantity in ("input_voltage", "reference_voltage", "current_limit", "switching_frequency", "uvlo_rising"):
        expected = first(english, "TPS54202", quantity)
        assert (bool(expected.expected), first(chinese, "TPS54202", quantity).expected) == (True, expected)


def test_a_mosfets_resistance_keeps_its_gate_voltage(read):
    found = read("Infineon/BSC010N04LS", 4, category="mosfet")
    entries = [each.entry for each in found.proposals if each.entry.slot[:2] == ("on_resistance", "max")]
    assert {each.when["gate_source_voltage"]: each.fact.value for each in entries} == {4.5: 1.3e-3, 10: 1e-3}


def test_component_values_keep_their_output_voltage(read):
    entries = choose(read("TI/LMR33630", 19), "LMR33630", ["400 kHz"]).entries
    at_5_volts = {each.fact.quantity: each.fact.value for each in entries if each.when.get("output_voltage") == 5}
    assert (at_5_volts["recommended_inductance"], at_5_volts["recommended_output_capacitance"]) == (8e-6, 88e-6)


def test_merged_cells_reach_each_of_their_rows(read):
    found = read("ChemiCon/MZJ", 2, category="capacitor")
    assert first(found, "EMZJ350ADA391MJA0G", "rated_voltage") == {"max": 35}
    assert first(found, "EMZJ350ADA391MJA0G", "ripple_current") == {"max": 1.19}


def test_any_text_is_a_cell_of_figures_or_none():
    seeded, box = random.Random(3), Box(0, 0, 1, 1)
    pieces = ["1", "0.5", "-", "±", " ", "to", "/", "V", "mA", "%", "(2)", "×", ",", "000", ".", "~"]
    texts = ["".join(seeded.choices(pieces, k=seeded.randint(1, 6))) for _ in range(3000)]
    cells = [cell for text in texts if (cell := read_cell(Text(text, (box,) * len(text), box)))]
    assert len(cells) > 100
    assert all(float(figure.lstrip("±").replace(",", "")) is not None for cell in cells for figure in cell.figures)


def test_an_inductors_one_rated_current_is_not_taken_for_its_saturation_current(read):
    found = read("Unknown/GDCD_zh", 2, category="inductor")
    assert first(found, "GDCD3516-4R7MT", "rms_current") == {"max": 1.22}
    assert first(found, "GDCD3516-4R7MT", "saturation_current") == {}
