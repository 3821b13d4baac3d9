"""What the library makes of real pages. The expected rows were read from the pages as pictures."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import rc_context
from matplotlib.figure import Figure

from buckstop.parts.library.reading import read_document
from buckstop.parts.library.table_text import cells_of, markdown_table


def on_page(library, name, page, kind):
    return [each for each in library.passages(library.find(name).sha256, page) if each.kind == kind]


@pytest.mark.parametrize(
    ("name", "maker", "revision", "parts"),
    [
        ("TPS5430.pdf", "Texas Instruments", "SLVS632L", {"TPS5430", "TPS5431"}),
        ("LT8610.pdf", "Analog Devices", "8610fa", {"LT8610"}),
        ("LM2596.pdf", "onsemi", "Rev. 0", {"LM2596"}),
        ("XL7015_zh.pdf", "XLSEMI", "Rev 1.2", {"XL7015"}),
        ("XL4015_rev1.3.pdf", "XLSEMI", "Rev 1.3", {"XL4015"}),
        ("SRP1265A.pdf", "Bourns", "REV. 02/16", {"SRP1265A"}),
        ("MWSA.pdf", "Sunlord", "Revised 2018/11/30", {"MWSA"}),
        ("SS34.pdf", "onsemi", "Rev. 1.9", {"SS32", "SS33", "SS34", "SS35", "SS36", "SS38", "SS39", "S310"}),
        ("SS34_scanned.pdf", "", "", {"SS34"}),
    ],
)
def test_maker_revision_and_parts(stocked, name, maker, revision, parts):
    found = stocked.find(name)
    assert (found.kind, found.maker, found.revision, set(found.part_numbers)) == ("datasheet", maker, revision, parts)


@pytest.mark.parametrize(
    ("name", "page", "section", "row"),
    [
        # No line parts MIN, TYP and MAX, and cells are blank.
        ("TPS5430.pdf", 5, "Electrical Characteristics", "| Shutdown, ENA = 0V |  | 15 | 50 | µA |"),
        ("TPS5430.pdf", 5, "Electrical Characteristics", "| fSW = 500kHz | 87% | 89% |  |  |"),
        ("TPS5430.pdf", 4, "Absolute Maximum Ratings", "| Input voltage | ENA to GND | -0.3 | 7 | V |"),
        ("TPS5430.pdf", 4, "Recommended Operating Conditions", "TPS5430 | 5.5 |  | 36 | V |"),
        (
            "LT8610.pdf",
            3,
            "ELECTRICAL CHARACTERISTICS",
            "| SW Leakage Current | VIN = 42V, VSW = 0V, 42V |  | -1.5 |  | 1.5 | µA |",
        ),
        # Dots in place of lines, beside a drawing.
        ("LT8610.pdf", 2, "ABSOLUTE MAXIMUM RATINGS", "| VIN, EN/UV, PG | 42V |"),
        ("MP1584.pdf", 2, "ABSOLUTE MAXIMUM RATINGS (1)", "| Supply Voltage (VIN) | -0.3V to +30V |"),
        # Two limits in a cell, and a µ that the font maps to nothing.
        ("LM2596.pdf", 4, "ELECTRICAL CHARACTERISTICS", "| fosc | **120** |  | **180** | kHz |"),
        ("LM2596.pdf", 4, "ELECTRICAL CHARACTERISTICS", "| Istby |  | 80 | 200 | µA |"),
        (
            "SRP1265A.pdf",
            1,
            "Electrical Specifications @ 25 °C",
            "| DCR (mΩ) Typ. | DCR (mΩ) Max. | Irms (A) | Isat (A) |",
        ),
        # One cell under several parts.
        (
            "SS34.pdf",
            3,
            "Electrical Characteristics",
            "| IF = 3.0 A | 500 | 500 | 500 | 750 | 750 | 850 | 850 | 850 | mV |",
        ),
        # The title stands inside the frame.
        ("SS10PH10.pdf", 1, "MAXIMUM RATINGS", "| VRRM | 90 | 100 | V |"),
        ("XL7015_zh.pdf", 5, "电气特性(直流参数)", "| 振荡频率 | Fosc |  | 120 | 150 | 180 | KHz |"),
    ],
)
def test_a_row_keeps_its_columns_and_its_section(stocked, name, page, section, row):
    tables = [each for each in on_page(stocked, name, page, "table") if row in each.text]
    assert [each.section.endswith(section) for each in tables] == [True]


def test_a_table_has_its_caption_conditions_and_notes(stocked):
    caption, conditions, _, header, *_, last = on_page(stocked, "TPS5430.pdf", 4, "table")[0].text.split("\n")
    assert caption == "5.1 Absolute Maximum Ratings"
    assert conditions.startswith("Over operating junction temperature range")
    assert header.endswith("| MIN | MAX | UNIT |")
    assert "(3) " in on_page(stocked, "TPS5430.pdf", 4, "table")[0].text and not last.startswith("|")


def test_a_table_over_two_pages_is_one_block(stocked):
    hit = stocked.search("TPS5430 junction-to-ambient thermal resistance").hits[0]
    assert (hit.page, hit.pages) == (4, (4, 5))
    lines = hit.text.split("\n")
    rows = [place for place, line in enumerate(lines) if line.startswith("|")]
    assert rows == list(range(rows[0], rows[0] + 9))
    assert "(bottom) thermal resistance | 6 |" in lines[rows[-1]]
    assert "(2) Refer to the EVM" in hit.text


def test_two_columns_are_read_one_after_the_other(stocked):
    by_section = {each.section: each.text for each in on_page(stocked, "TPS5430.pdf", 1, "text")}
    assert by_section["1 Features"].startswith("• Wide input voltage range:\n- TPS5430: 5.5V to 36V\n")
    assert by_section["3 Description"].startswith("The TPS543x is a high-output-current PWM converter\nthat integrates")


def test_plots_are_figures_and_not_tables(stocked):
    assert not on_page(stocked, "TPS5430.pdf", 6, "table") + on_page(stocked, "LT8610.pdf", 4, "table")
    assert len(on_page(stocked, "TPS5430.pdf", 6, "figure")) == 6
    titles = [each.text.split("\n")[0] for each in on_page(stocked, "LT8610.pdf", 4, "figure")]
    assert len(titles) == 9 and "Efficiency vs Frequency" in titles


def test_running_heads_are_left_out(stocked):
    assert not any("Submit Document Feedback" in each.text for each in stocked.passages(stocked.find("TPS5430").sha256))


def test_scanned_pages_are_named(stocked):
    assert stocked.find("SS34_scanned.pdf").unreadable_pages() == "pages 1-3"
    assert not stocked.find("SS34.pdf").unreadable


def test_a_markdown_guide_is_cut_by_heading(stocked):
    guide = stocked.find("rules.md")
    passages = stocked.passages(guide.sha256)
    assert (guide.kind, guide.title) == ("guide", "Buck layout rules")
    assert [(each.section.rpartition(" > ")[2], each.kind) for each in passages] == [
        ("Buck layout rules", "text"),
        ("Hot loop", "text"),
        ("Hot loop", "table"),
        ("Hot loop", "figure"),
        ("散热", "text"),
    ]
    assert passages[2].text.startswith("Clearances by voltage:") and passages[2].text.endswith("may use half.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_guide_reads_alike_however_it_was_saved(guide, encoding):
    def texts(content):
        return [(each.section, each.text) for each in read_document("rules.MD", content).passages]

    assert texts(guide.read_text("utf-8").replace("\n", "\r\n").encode(encoding)) == texts(guide.read_bytes())


def test_a_pdf_that_calls_itself_an_application_note_is_a_guide():
    figure, file = Figure((8.5, 11)), io.BytesIO()
    figure.text(0.1, 0.93, "Application Note: laying out the FAKE1234", size=18)
    figure.text(0.1, 0.8, "Keep the loop of the input capacitor as small as you can.", size=10)
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(file, format="pdf")
    document = read_document("an1.pdf", file.getvalue()).document
    assert (document.kind, document.part_numbers) == ("guide", ("FAKE1234",))


@given(st.lists(st.text("ab|*µ", min_size=1), min_size=1, max_size=5, unique=True))
def test_a_cell_with_a_bar_in_it_stays_one_cell(cells):
    assert cells_of(markdown_table([cells, cells]).split("\n")[-1]) == cells
