"""The page reader on the traps of real datasheets."""

import io
import re
from decimal import Decimal

import pypdfium2
import pytest

from buckstop.errors import BuckstopError
from buckstop.parts.pdf import glyphs
from buckstop.parts.pdf.page import Box, Text
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.pdf.search import figures_in
from buckstop.parts.pdf.tables import layout_of


def read(path, number):
    with Pdf(path) as pdf:
        return pdf.page(number)


def line_with(page, words):
    return next(line.text for line in page.lines if words in line.text)


def bounds_in_row(page, words):
    layout = layout_of(page)
    label = layout.index.find(words)[0]
    in_row = [figure for figure in layout.index.figures if layout.same_row(label, figure.box)]
    named = [(layout.bound_over(each.box, layout.header_over(each.box)), str(each.value)) for each in in_row]
    return [pair for pair in named if pair[0]]


@pytest.mark.parametrize(
    ("name", "number", "shown", "misread"),
    [
        ("TI/TPS5430.pdf", 12, r"15 ?µH", r"15 ?mH"),
        ("TI/TPS5430.pdf", 12, r"\d ?kΩ", r"\d ?kW"),
        ("onsemi/LM2596.pdf", 4, r"80 200 µA", r"80 200 m?A"),
        ("Bourns/SRP1265A.pdf", 1, r"\(mΩ\)", r"\(mW\)"),
        ("Sunlord/SWPA.pdf", 4, "\u00b5H \u03a9", "[\u03bc\u2126]"),
        ("onsemi/LM2596.pdf", 4, "-40°C", "−"),
        ("TDK/C_series_MLCC.pdf", 4, r"-55 to \+125°C", "ñ55"),
    ],
)
def test_text_is_what_the_page_shows(sheets, name, number, shown, misread):
    text = read(sheets / name, number).text
    assert re.search(shown, text)
    assert not re.search(misread, text)


def test_a_real_milli_stays_milli(sheets):
    assert line_with(read(sheets / "onsemi/LM2596.pdf", 4), "Quiescent Current (Note 5)").endswith("5.0 10 mA")


def test_only_a_symbol_font_turns_letters_greek():
    assert [glyphs.shown("m", font) for font in ("ABCDEF+SymbolMT", "ArialMT", "SegoeUISymbol")] == ["µ", "m", "m"]
    assert glyphs.shown("\uf057") == "Ω"


def test_columns_survive_blank_cells(sheets):
    page = read(sheets / "onsemi/LM2596.pdf", 4)
    assert bounds_in_row(page, "Quiescent Current (Note 5)") == [("typ", "5.0"), ("max", "10")]


def test_both_limits_of_a_cell_are_in_its_row(sheets):
    found = bounds_in_row(read(sheets / "onsemi/LM2596.pdf", 4), "Oscillator Frequency (Note 2)")
    assert sorted(found) == [("max", "165"), ("max", "180"), ("min", "120"), ("min", "135"), ("typ", "150")]


def test_columns_without_vertical_lines(sheets):
    assert bounds_in_row(read(sheets / "ADI/LT8610.pdf", 2), "Minimum Input Voltage") == [
        ("typ", "2.9"),
        ("max", "3.4"),
    ]


def test_hidden_text_is_left_out(sheets):
    line = line_with(read(sheets / "Bourns/SRP1265A.pdf", 1), "SRP1265A-470M")
    assert line.startswith("SRP1265A-470M 47 20 20 4 76 90.0 6.5 9.5")


def test_a_watermark_stays_out_of_the_table(sheets):
    assert re.fullmatch(r"SMMS1770-100M( [\d.±%]+)+", line_with(read(sheets / "SXN/SMMS1770.pdf", 2), "SMMS1770-100M"))


def test_a_scanned_page_has_no_words(sheets):
    assert read(sheets / "Unknown/SS34_scanned.pdf", 1).words == ()


def test_damaged_streams_still_read(sheets):
    assert "Absolute Maximum Ratings" in "".join(read(sheets / "TI/TPS54331.pdf", number).text for number in (4, 5))


@pytest.mark.parametrize("angle", [90, 180, 270])
@pytest.mark.parametrize("how", ["page", "content"])
def test_a_rotated_page_reads_upright(sheets, how, angle):
    original = read(sheets / "onsemi/LM2596.pdf", 4)
    with pypdfium2.PdfDocument(sheets / "onsemi/LM2596.pdf") as source, pypdfium2.PdfDocument.new() as turned:
        if how == "page":
            turned.import_pages(source, [3])
            turned[0].set_rotation(angle)
        else:
            content = source.page_as_xobject(3, turned).as_pageobject()
            content.transform(pypdfium2.PdfMatrix().translate(-400, -400).rotate(angle).translate(400, 400))
            sheet = turned.new_page(800, 800)
            sheet.insert_obj(content)
            sheet.gen_content()
        turned.save(file := io.BytesIO())
    page = read(file.getvalue(), 1)
    assert page.turn == 360 - angle
    assert bounds_in_row(page, "Saturation Voltage") == bounds_in_row(original, "Saturation Voltage") != []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("-40°C to 125°C", "-40 125"),
        ("4.5-28 V", "4.5 28"),
        ("6.8 -10", "6.8 10"),
        ("from -0.3 to +6", "-0.3 6"),
        ("TPS5430 R2 D2", ""),
        ("6.3X11.5", "6.3 11.5"),
        ("2,000 hours", "2000"),
        ("(.559)", "0.559"),
        ("CIN —470 µF", "470"),
    ],
)
def test_figures_are_whole_tokens(text, values):
    box = Box(0, 0, 1, 1)
    found = [figure.value for figure in figures_in(Text(text, (box,) * len(text), box))]
    assert found == [Decimal(value) for value in values.split()]


def test_bad_input_is_named(sheets, tmp_path):
    (tmp_path / "notes.pdf").write_text("not a PDF")
    with pytest.raises(BuckstopError, match=r"notes\.pdf cannot be opened"):
        Pdf(tmp_path / "notes.pdf")
    with pytest.raises(BuckstopError, match="no page 0"):
        read(sheets / "onsemi/SS34.pdf", 0)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        # The font maps its space to no character, like the µ of other sheets.
        ("Infineon/BSC010N04LS.pdf", "Power-MOSFET, 40 V"),
        # A negative font size under a matrix that is turned half round.
        ("Unknown/GDCD_zh.pdf", "绕线片式功率电感"),
        # The boxes of slanted letters overlap across a space.
        ("XLSEMI/XL6009.pdf", "400KHz 42V 5A Switching Current"),
    ],
)
def test_spaces_and_direction_are_as_shown(sheets, name, shown):
    assert shown in read(sheets / name, 1).text
