import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.parts.imports.cells import read_cell
from buckstop.parts.imports.headings import figure_columns, read_heading
from buckstop.parts.imports.numbers import Garbled, Unclear, read_number

WEEK = 7 * 86400
LIST = """MPN,Manufacturer,Inductance (µH),Isat (A),DCR max (mΩ),Height (mm),Price (USD),Stock,Lead time (weeks)
FAKEL-470M,Fake Coils,47,5.2,61.5,6.5,0.845,12000,8
FAKEL-4R7M,Fake Coils,4.7,12,9.125,6.5,1.25,0,12
"""
FIRST = {
    "inductance": 47e-6,
    "saturation_current": 5.2,
    "dc_resistance": 0.0615,
    "height": 0.0065,
    "price": 0.845,
    "stock": 12000,
    "lead_time": 8 * WEEK,
}


@pytest.fixture
def load(cli, tmp_path):
    def run(text, *options, encoding="utf-8"):
        (tmp_path / "list.csv").write_bytes(text.encode(encoding))
        return cli("parts", "import", tmp_path / "list.csv", "--json", *options).json

    return run


@pytest.fixture
def values(cli):
    return lambda mpn: {each["quantity"]: each["value"] for each in cli("parts", "show", mpn, "--json").json["facts"]}


def test_a_list_imports_as_listed_and_twice_changes_nothing(cli, load, values):
    assert load(LIST).items() >= {"status": "pass", "imported": 2, "new": 2, "skipped": []}.items()
    shown = cli("parts", "show", "FAKEL-470M", "--json").json
    assert values("FAKEL-470M") == FIRST and not shown["verified"]
    assert {(each["source"]["standing"], each["source"]["row"]) for each in shown["facts"]} == {("listed", "2")}
    assert load(LIST).items() >= {"imported": 2, "new": 0, "unchanged": 2}.items()
    assert cli("parts", "show", "FAKEL-470M", "--json").json == shown


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LIST.replace(",", ";").replace(".", ",").replace("12000", "12.000"), "utf-8-sig"),
        ("Our parts\n\n" + LIST.replace(",", "\t").replace("\n", "\r\n\r\n"), "utf-16"),
        (LIST.upper(), "utf-8"),
        (LIST.lower(), "utf-8"),
        (
            "MPN,Class,Value,Unit,Isat,DCR,Unit,Height,Price,Stock,Lead time\n"
            "FAKEL-470M,Magnetics,47,uH,5.2,61.5,mΩ,6.5,0.845,12000,8w\n",
            "utf-8",
        ),
        (LIST.replace("µ", "u").replace("Ω", "Ohm").upper(), "cp1252"),
        (
            "型号,品牌,电感量,饱和电流,直流电阻,高度,单价,库存,交期\nFAKEL-470M,假的,47uH,5.2A,61.5毫欧,6.5mm,0.845元,1.2万,8周\n",
            "gbk",
        ),
        (
            "mpn,inductance_uH,isat_a,dcr_mohm,height_mm,price_usd,stock,lead_time_days\n"
            "FAKEL-470M,47,5.2,61.5,6.5,0.845,12000,56\n",
            "ascii",
        ),
        (
            "Part #,Value,Isat,DCR,Height,Unit Price,In stock,Lead time\n"
            'FAKEL-470M,4.7e-5 H,5200 mA,0.0615,6.5,$0.845,"12,000",6-8 wks\n',
            "ascii",
        ),
        (
            "MPN,L,Isat,DCR,H,Price,Stock,Lead time\n"
            ",µH,A,mΩ,mm,USD,pcs,weeks\nFAKEL-470M,47,5.2,61.5,6.5,0.845,12 000,8\n",
            "utf-8",
        ),
    ],
    ids=[
        "german",
        "titled",
        "upper",
        "lower",
        "unit column",
        "capitals",
        "chinese",
        "snake",
        "units in cells",
        "row of units",
    ],
)
def test_the_list_as_people_save_it_gives_the_same_values(load, values, text, encoding):
    answer = load(text, encoding=encoding)
    assert (answer["skipped"], answer["left_out"]) == ([], [])
    assert values("FAKEL-470M") == FIRST


def test_a_workbook_is_read_sheet_by_sheet(cli, values, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active.append(["Kept by purchasing"])
    sheet = book.create_sheet("Capacitors")
    for row in (
        ["Approved"],
        [],
        ["MPN", "Value", "Tolerance", "Package", "Price"],
        ["FAKEC1", "10uF", 0.1, 805, 1.234],
    ):
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    answer = cli("parts", "import", tmp_path / "list.xlsx", "--json").json
    assert (answer["imported"], answer["unused_sheets"], answer["prices_without_currency"]) == (1, ["Notes"], 1)
    assert values("FAKEC1") == {"capacitance": 1e-5, "tolerance": 0.1, "package": "0805", "price": 1.234}


def test_each_skipped_row_is_named_with_its_cause(load):
    rows = {
        ",X,47,5,60,6,1,1,1": "no part number",
        "FAKEL-A,X,abc,5,60,6,1,1,1": "not a number",
        "FAKEL-B,X,47 uF,5,60,6,1,1,1": "not a unit of inductance",
        "FAKEL-C,X,47,5,60,6,-1,1,1": "no part has",
        "FAKEL-D,X,47,5,60,6,1,5,1,1": "more cells",
        "FAKEL-E,X,,5,60,6,1,1,1": "no inductance",
        "FAKEL-470M,Fake Coils,47,5.2,61.5,6.5,9,12000,8": "row 2, which stands; they differ in price",
        "Total,,51.7,17.2,70.6,13,2.1,12000,20": "no part number",
        "7.44771E+08,X,47,5,60,6,1,1,1": "rounded",
        "TPS5430,TI,47,5,60,6,1,1,1": "as: regulator",
    }
    answer = load(LIST + "\n".join(rows))
    assert answer["imported"] == 2
    assert [each["row"] for each in answer["skipped"]] == list(range(4, 4 + len(rows)))
    for each, cause in zip(answer["skipped"], rows.values(), strict=True):
        assert cause in each["reason"]


def test_a_value_in_doubt_is_left_out_and_named(load, values):
    answer = load('MPN,Inductance,DCR,Price,Lead time\nFAKEL-1,10uH,28,"1,234",6\n')
    assert values("FAKEL-1") == {"inductance": 1e-5}
    reasons = " ".join(each["reason"] for each in answer["left_out"])
    assert all(advice in reasons for advice in ("(mΩ)", "(weeks)", "1234 or 1.234"))


def test_a_datasheet_value_stands_and_the_disagreement_is_reported(cli, load, values):
    answer = load("MPN,Isat (A),DCR (mΩ),Price\nSRP1265A-150M,20,23.2,$1.10\n")
    (found,) = answer["disagreements"]
    assert (found["listed"]["value"], found["verified"]["value"], found["verified"]["source"]["page"]) == (20, 12.5, 1)
    assert (values("SRP1265A-150M")["saturation_current"], values("SRP1265A-150M")["price"]) == (12.5, 1.1)


def test_another_makers_part_of_the_same_number_is_kept_apart_and_named(load, values):
    answer = load("MPN,Maker,Inductance\nSRP1265A-150M,Fake Coils,1uH\n")
    assert answer["new"] == 1 and "not the verified part by Bourns" in answer["namesakes"][0]["reason"]
    assert values("SRP1265A-150M")["inductance"] == 15e-6


def test_only_a_resistor_comes_in_megohms(load, values):
    answer = load("MPN,Resistance\nFAKER1,1 MOhms\nFAKER2,5 mΩ\nFAKER3,4k7\nFAKER4,1 MOHM\n")
    assert [values(f"FAKER{each}")["resistance"] for each in "123"] == [1e6, 0.005, 4700]
    assert "may be mΩ or MΩ" in answer["skipped"][0]["reason"]


def test_a_price_list_finds_parts_by_order_code_but_never_by_a_near_miss(load, values):
    answer = load("MPN,Price\ntps5430ddar,1.5\nRC0603FR-0710KL,0.002\nTPS543,1\nLM2596,1\n", "--currency", "eur")
    assert (values("TPS5430")["price"], values("RC0603FR-0710KL")["price"]) == (1.5, 0.002)
    assert [(each["mpn"], each["reason"][:16]) for each in answer["skipped"]] == [
        ("TPS543", "it is not in the"),
        ("LM2596", "it names several"),
    ]
    assert load("MPN,Price (EUR)\nTPS5430,1.75\n")["updated"] == 1 and values("TPS5430")["price"] == 1.75


def test_one_bad_file_or_a_dry_run_leaves_the_catalogue_as_it_was(cli, load, tmp_path):
    assert load(LIST, "--dry-run")["imported"] == 2
    (tmp_path / "bad.csv").write_text("a,b\n1,2\n")
    answer = cli("parts", "import", tmp_path / "list.csv", tmp_path / "bad.csv", "--json")
    assert answer.code == 2 and "bad.csv has no row of headings" in answer.json["message"]
    assert cli("parts", "show", "FAKEL-470M").code == 1


def test_a_cell_cannot_steer_the_terminal(cli, tmp_path):
    (tmp_path / "list.csv").write_text(LIST + "FAKEL-X,X,[red]\x1b[2J,5,60,6,1,1,1\n", "utf-8")
    out = cli("parts", "import", tmp_path / "list.csv").out
    assert "[red]" in out and "\x1b" not in out


@given(st.integers(0, 10**9), st.sampled_from([".,", ",.", ", ", ".'"]))
def test_a_number_reads_back_in_any_locale(cents, marks):
    written = f"{cents / 100:,.2f}".translate(str.maketrans(".,", marks))
    assert read_number(written, "") * 100 == cents


@given(st.text("0123456789.,-~e@() umµHVA%$/x", max_size=14), st.sampled_from(["Inductance", "Price", "Stock", "Tj"]))
def test_any_cell_gives_finite_values_or_a_reason(cell, heading):
    (column,) = figure_columns([read_heading(heading)], "inductor")
    try:
        assert all(abs(each.value) <= 1e12 for each in read_cell(cell, column, "", "inductor"))
    except (Garbled, Unclear) as reason:
        assert str(reason)


@pytest.mark.parametrize("options", [(), ("--category", "inductor")])
def test_a_known_part_keeps_its_category_in_a_list_of_other_things(load, values, options):
    text = (
        "MPN,Description,Inductance (µH),Price (USD)\nTPS5430DDAR,,,1.5\nTPS54302,Buck with MOSFET,,0.6\nTPS543,,,1\n"
    )
    (skipped,) = load(text, *options)["skipped"]
    assert (skipped["mpn"], skipped["reason"]) == ("TPS543", "it is not in the catalogue, and gives no inductance")
    assert (values("TPS5430")["price"], values("TPS54302")["price"]) == (1.5, 0.6)


def test_a_description_gives_the_main_figures_that_no_column_does(load, values):
    rows = {
        "CAP CER 10UF 50V X7R 1210": {"capacitance": 10e-6, "rated_voltage": 50},
        "贴片电容 100nF 16V": {"capacitance": 100e-9, "rated_voltage": 16},
        "FIXED IND 4.7UH 5.2A 61 MOHM": {"inductance": 4.7e-6},
        "RES 10K OHM 1% 1/10W": {"resistance": 1e4},
        "RES 10 MOHM": {},
        "DIODE 40V 3A Vf 0.5V": {"forward_current": 3},
        "Inductor 4,7uH": {},
    }
    load("MPN,Description,Stock\n" + "".join(f'FAKE{number},"{text}",1\n' for number, text in enumerate(rows)))
    for number, expected in enumerate(rows.values()):
        figures = {name: value for name, value in values(f"FAKE{number}").items() if not isinstance(value, str)}
        assert figures == expected | {"stock": 1}
    load("MPN,Description,Voltage\nFAKEC1,CAP 10UF 50V,35\n")
    assert values("FAKEC1") == {"capacitance": 10e-6, "rated_voltage": 35}
