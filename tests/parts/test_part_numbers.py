import pytest

from buckstop.parts.part_numbers import find_part_numbers


def names(text):
    return [part.name for part in find_part_numbers(text)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("用TPS5430做12V转3V3。", ["TPS5430"]),
        ("An LM2596S-5.0/NOPB, or an ss34.", ["LM2596S-5.0/NOPB", "SS34"]),
        ("TPS5430/TPS5450", ["TPS5430", "TPS5450"]),
        ("an LMR33630-based design", ["LMR33630"]),
        ("1N5819 and PSMN059-150Y,115", ["1N5819", "PSMN059-150Y,115"]),
        ("ＸＬ４０１５", ["XL4015"]),
        ("DC24V 5V/3A 200KHZ 3V3 12-24V 4-layer", []),
        ("C12 in 0805 X7R or C0G, E96, SOT-23-5, QFN-16, RS485, AEC-Q100, IP67, MSL3", []),
    ],
)
def test_part_numbers_are_told_from_figures_packages_and_standards(text, found):
    assert names(text) == found


def test_offsets_count_invisible_characters():
    text = "the TPS\u200b5430 is"
    (part,) = find_part_numbers(text)
    assert (text[part.start : part.end], part.name) == ("TPS\u200b5430", "TPS5430")


def test_real_part_numbers_are_found_whole_inside_a_sentence(shared):
    lines = (shared / "data" / "real_mpns.txt").read_text(encoding="utf-8").splitlines()
    real = [line.split("\t")[0] for line in lines if not line.startswith("#")]
    found = sum(mpn.upper() in names(f"We chose the {mpn}, as before.") for mpn in real)
    assert found / len(real) >= 0.95
