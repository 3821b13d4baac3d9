"""Each way in which a citation can be right or wrong."""

import hashlib
import shutil
from dataclasses import replace

import pytest

from buckstop.errors import BuckstopError
from buckstop.parts.pdf.reader import Pdf
from buckstop.parts.recheck import NotFound, locate, recheck
from buckstop.parts.sheet_file import read_sheet_file

LM2596 = "onsemi/LM2596.pdf"
BOURNS = "Bourns/SRP1265A.pdf"
STANDBY = "quantity: shutdown_current, page: 4, table: Electrical Characteristics, row: Standby Quiescent Current"
DCR = "quantity: dc_resistance, page: 1, table: Electrical Specifications, row: SRP1265A-470M, unit: mΩ"
CODE = "quantity: inductance, page: 1, table: How to Order, reading: code, unit: µH"


@pytest.fixture
def cite(shared, tmp_path):
    """A part with one value, citing a copy of a real document under another name."""

    def parts(document, value, mpn="SRP1265A-470M", more=""):
        source = shared / "data" / "datasheets" / document if isinstance(document, str) else document
        copy = shutil.copy(source, tmp_path / f"copy{source.suffix}") if source.parent != tmp_path else source
        digest = hashlib.sha256(copy.read_bytes()).hexdigest()
        (tmp_path / "part.yaml").write_text(
            f"document: {{title: Sheet, sha256: {digest}, format: {source.suffix[1:]}}}\n"
            "maker: Maker\ncategory: inductor\nverified_on: today\nverified_by: test\n"
            f"parts: [{{mpn: {mpn}, {more} values: [{{{value}}}]}}]",
            encoding="utf-8",
        )
        return read_sheet_file(tmp_path / "part.yaml")

    return parts


def reasons(parts, folder):
    result = recheck(parts, folder)
    assert result.no_document == []
    return "; ".join(reason for _, reason in result.missing)


@pytest.mark.parametrize(
    ("document", "value", "reason"),
    [
        (LM2596, f"{STANDBY}, typ: 80, max: 250, unit: µA", ""),
        (LM2596, f"{STANDBY}, typ: 80, unit: mA", "its unit is printed as µA"),
        (LM2596, f"{STANDBY}, max: 80, unit: µA", "80 is under TYP, not MAX"),
        (LM2596, f"{STANDBY}, typ: 8, unit: µA", "8 is not on the page"),
        (LM2596, f"{STANDBY}, max: 10, unit: µA", "10 is not in the row 'Standby Quiescent Current'"),
        (LM2596, f"{STANDBY}, typ: 800, printed: 80, unit: µA", "the value is not the printed 80 µA"),
        (BOURNS, f"{DCR}, max: 90, column: DCR Max.", ""),
        (BOURNS, f"{DCR}, max: 76, column: DCR Max.", "76 is not under 'Max'"),
        (BOURNS, f"{DCR}, max: 58.0, column: DCR Max.", "58.0 is not in the row 'SRP1265A-470M'"),
        (BOURNS, f"{CODE}, typ: 47, printed: 470", ""),
        (BOURNS, f"{CODE}, typ: 470, printed: 470", "the code 470 means another value"),
        (BOURNS, f"{CODE}, typ: 4.7, printed: 4R7", "the code 4R7 is not in the part number"),
        (BOURNS, "quantity: shielding, text: shielded, page: 1, table: Features", ""),
        (BOURNS, "quantity: shielding, text: unshielded, page: 1, table: Features", "'unshielded' is not on the page"),
        ("Unknown/SS34_scanned.pdf", f"{DCR}, max: 1", "the page has no text layer"),
    ],
)
def test_a_citation_is_found_or_its_fault_is_named(cite, tmp_path, document, value, reason):
    assert reasons(cite(document, value), tmp_path) == reason


def test_an_absolute_maximum_is_not_a_recommended_one(cite, tmp_path):
    value = "quantity: input_voltage, max: 65, unit: V, page: 4, row: VIN, table: "
    assert reasons(cite("TI/LMR16030.pdf", value + "Absolute Maximum Ratings"), tmp_path) == ""
    assert "not in the table" in reasons(cite("TI/LMR16030.pdf", value + "Recommended Operating Conditions"), tmp_path)


def test_a_test_condition_is_not_a_rating(cite, tmp_path):
    value = (
        "quantity: input_voltage, max: 40, unit: V, page: 5, table: Electrical Characteristics, row: Input operation"
    )
    assert reasons(cite("XLSEMI/XL4015_rev1.3.pdf", value.replace("40", "36")), tmp_path) == ""
    assert "not in the row" in reasons(cite("XLSEMI/XL4015_rev1.3.pdf", value), tmp_path)


def test_a_tolerance_beside_the_nominal_must_agree(cite, tmp_path):
    value = "quantity: height, typ: 5.8, unit: mm, page: 1, table: Dimensions, row: B 4.0, column: L, plus: "
    assert recheck(cite("Panasonic/FK.pdf", value + "0.3"), tmp_path).found == 2
    assert reasons(cite("Panasonic/FK.pdf", value + "0.2"), tmp_path) == "the tolerance of 5.8 is printed as 0.3"


def test_a_tolerance_from_a_drawing_counts_as_by_eye(cite, tmp_path):
    value = "quantity: width, typ: 4.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: B 4.0, column: A"
    result = recheck(cite("Panasonic/FK.pdf", value), tmp_path)
    assert (result.found, result.by_eye, result.missing) == (1, 1, [])


def test_a_drawing_needs_only_its_page(cite, tmp_path):
    value = "quantity: height, max: 6.4, unit: mm, table: Dimensions, reading: drawing, page: "
    assert recheck(cite(BOURNS, value + "1"), tmp_path).by_eye == 1
    assert reasons(cite(BOURNS, value + "99"), tmp_path) == "the document has no page 99"


def test_a_code_does_not_vouch_for_an_invented_part(cite, tmp_path):
    parts = cite(BOURNS, f"{CODE}, typ: 47, printed: 470", mpn="FAKEL60-470M")
    assert reasons(parts, tmp_path) == "the part number is not in the document"


def test_an_order_code_is_never_matched_by_prefix(cite, tmp_path):
    codes = "order_codes: [{mpn: SRP1265A-470M, page: 1}, {mpn: SRP1265A-470, page: 1}],"
    parts = cite(BOURNS, f"{DCR}, max: 90, column: DCR Max.", more=codes)
    assert reasons(parts, tmp_path) == "SRP1265A-470 is not on the page"


def test_another_revision_is_not_taken_for_the_document(cite, shared, tmp_path):
    parts = cite("TI/TPS5430.pdf", f"{STANDBY}, typ: 80, unit: µA")
    shutil.copy(shared / "data/datasheets/TI/TPS5430_revH.pdf", tmp_path / "copy.pdf")
    result = recheck(parts, tmp_path)
    assert (result.found, result.missing, result.no_document) == (0, [], [parts[0].entries[0].fact])


@pytest.mark.parametrize(
    ("value", "found"),
    [
        ("quantity: capacitance, typ: 7.352, unit: µF, row: 0, column: C", True),
        ("quantity: capacitance, typ: 7.351, unit: µF, row: 0, column: C", False),
        ("quantity: capacitance, typ: 7.352, unit: nF, row: 0, column: C", False),
        ("quantity: capacitance, typ: 7.352, unit: µF, row: 6.3, column: C", False),
        ("quantity: capacitance, typ: 10, unit: µF, row: file name", True),
        ("quantity: rated_voltage, max: 3, unit: V, row: file name", False),
        ("quantity: operating_temperature, max: 85, unit: °C, printed: X5R, reading: code, row: file name", True),
        ("quantity: operating_temperature, max: 125, unit: °C, printed: X5R, reading: code, row: file name", False),
    ],
)
def test_values_in_a_csv_file(cite, tmp_path, value, found):
    path = tmp_path / "bias_10uF_6.3V_X5R.csv"
    path.write_text("#FAKEC10,,\nBias,C,\n0.0,7.35197E-6,\n6.3,2.1E-6,\n")
    result = recheck(cite(path, value, mpn="FAKEC10"), tmp_path)
    assert (result.found, len(result.missing)) == (found, not found)


def test_locate_gives_the_box_of_the_figure(cite, tmp_path):
    fact = cite(LM2596, f"{STANDBY}, typ: 80, unit: µA")[0].entries[0].fact
    with Pdf(tmp_path / "copy.pdf") as pdf:
        page = pdf.page(4)
    box = locate(fact, page)
    assert [word.text for word in page.words if box.holds(word.box)] == ["80"]
    with pytest.raises(NotFound, match="not on the page"):
        locate(replace(fact, source=replace(fact.source, row="Flux capacitor")), page)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(BuckstopError, match="is not a folder"):
        recheck([], tmp_path / "nowhere")
