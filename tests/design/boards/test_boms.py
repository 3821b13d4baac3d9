import openpyxl
import pytest
import yaml
from netlists import checks, roles

from buckstop.errors import BuckstopError

REQUEST = "24 V to 12 V at 2 A"
ROWS = [
    ["Designator", "Value", "Footprint", "MPN"],
    ["U1", "TPS5430DDA", "", ""],
    ["L1", "33u", "", ""],
    ["D1", "SS34", "D_SMA", ""],
    ["C1,C2", "4.7u/50V", "C_1206", ""],
    ["C3", "220u/10V", "CP_Elec_8x10", ""],
    ["R1", "10k", "", ""],
    ["R2", "1k13", "", ""],
]


def written(folder, rows=ROWS, separator=",", encoding="utf-8", name="bom.csv"):
    text = "\r\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows)
    (folder / name).write_text(text, encoding=encoding)
    return folder / name


def gist(answer):
    return (
        answer["status"],
        roles(answer),
        [(each["check"], each["outcome"], each["value"]) for each in answer["checks"]],
    )


@pytest.mark.parametrize(
    ("name", "parts", "regulator"),
    [
        ("buck_altium.xlsx", 23, "LM3495MTC/NOPB"),
        ("dcm220_1click.csv", 208, "TPS54060DGQ"),
        ("kicad/lm2596.kicad_sch", 30, "LM2596S-ADJ"),
        ("kicad/lm5116.kicad_sch", 86, "LM5116MH"),
        ("lm2596_easyeda_utf16.tsv", 5, "LM2596S-5.0"),
        ("lm2596_usbpd_jlc_biff.xls", 72, "LM2596S-ADJ"),
        ("lm5116_jlc_kicad.csv", 43, "LM5116NH"),
        ("lm5141_jlc_order.xls", 30, "LM5141QRGERQ1"),
        ("mp2307_easyeda_utf16.tsv", 12, "MP2307DN-LF-Z"),
        ("mppt2420_kibom.csv", 141, "LMR16006XDDCR"),
        ("supercap_buckboost_lceda_pro.xlsx", 147, "RY8411"),
        ("tps54202_kicad_semicolon.csv", 15, "TPS54202"),
        ("tps5430_jlc_kicad.csv", 41, "TPS5430"),
        ("tps54331_inverting_3A.xlsx", 25, "TPS54331DDA"),
    ],
)
def test_real_files_are_read_and_never_pass(check, shared, name, parts, regulator):
    answer = check(shared / "data/boms" / name)
    assert answer["status"] == "incomplete"
    assert sum(line["count"] for line in answer["board"]["parts"]) == parts
    assert [each["mpn"] for each in answer["board"]["converters"] if each["reviewed"]] == [regulator]
    assert bool(checks(answer, "value_matches_code") + checks(answer, "value_matches_text")) == name.startswith(
        "mp2307"
    )


def test_low_rated_capacitors_are_the_first_warnings(check, shared):
    answer = check(shared / "data/boms/tps5430_jlc_kicad.csv", REQUEST)
    first = [(each["rule"], each["outcome"], each["value"], each["designators"]) for each in answer["checks"][:2]]
    assert first == [("capacitor_voltage", "warn", 6.3, ["C9", "C10"]), ("capacitor_voltage", "warn", 6.3, ["C7"])]
    assert all(each["replacement"]["after"]["outcome"] == "pass" for each in answer["checks"][:2])


def test_an_unknown_regulator_still_gives_the_parts_and_a_mismatch(check, shared):
    answer = check(shared / "data/boms/mp2307_easyeda_utf16.tsv", "12 V to 5 V at 2 A")
    assert answer["status"] == "incomplete"
    assert (answer["checks"][0]["value"], answer["checks"][0]["limit"]) == (10e-6, 22e-6)
    assert sum(line["count"] for line in answer["bom"]) == 12
    assert "buckstop parts add" in answer["notes"][0]


def test_an_inverting_board_is_refused_but_its_supply_is_checked(check, shared):
    answer = check(shared / "data/boms/tps54331_inverting_3A.xlsx", "24 V to -5 V at 1 A")
    assert "not supported yet" in answer["reasons"][0]
    assert [(each["value"], each["limit"]) for each in checks(answer, "supply_span", "fail")] == [(29, 28)]


def test_a_list_gives_the_same_answer_however_it_was_saved(check, tmp_path):
    clean = gist(check(written(tmp_path), REQUEST))
    assert clean[1]["feedback_bottom"] == "R2"
    chinese = [["位号", "参数", "封装", "型号"], *ROWS[1:]]
    untidy = [["My board"], [], [cell.upper() for cell in ROWS[0]], [], *ROWS[:0:-1], ["Total", "8"]]
    commas = [[cell.replace("4.7", "4,7").replace("C1,C2", "C1 - C2") for cell in row] for row in ROWS]
    for rows, separator, encoding in ((chinese, ",", "gb18030"), (untidy, "\t", "utf-16"), (commas, ";", "utf-8-sig")):
        assert gist(check(written(tmp_path, rows, separator, encoding), REQUEST)) == clean
    book = openpyxl.Workbook()
    book.active.append(["Cover"])
    sheet = book.create_sheet("Parts")
    for row in ROWS:
        sheet.append(row)
    book.save(tmp_path / "bom.xlsx")
    assert gist(check(tmp_path / "bom.xlsx", REQUEST)) == clean


@pytest.mark.parametrize(("heading", "cell"), [("DNP", "x"), ("Fitted", "No"), ("Qty", "0"), ("Notes", "do not fit")])
def test_a_diode_that_is_not_fitted_is_missing(check, tmp_path, heading, cell):
    rows = [[*ROWS[0], heading], *([*row, cell * (row[0] == "D1")] for row in ROWS[1:])]
    answer = check(written(tmp_path, rows), REQUEST)
    assert "diode" in checks(answer, "required_parts", "fail")[0]["message"]


def test_what_rests_on_no_guess_fails(check, tmp_path):
    rows = [*ROWS[:2], ["L1", "10u", "", "SRP1265A-330M"], *ROWS[3:]]
    answer = check(written(tmp_path, rows), "48 V to 12 V")
    assert {each["check"] for each in answer["checks"] if each["outcome"] == "fail"} == {
        "input_max",
        "value_matches_number",
    }
    assert answer["ask"] == ["iout_max"]
    assert "stand-in" not in str(answer["facts"])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["a", "b"], ["1", "2"]], "no header row"),
        (ROWS[:1], "lists no parts"),
        ([*ROWS, ["R1", "22k"]], "R1 stands in rows 7 and 9"),
        ([*ROWS, ["C10-C999999", "1n"]], "limit of 20,000"),
    ],
)
def test_a_bad_list_gets_its_cause(check, tmp_path, rows, cause):
    with pytest.raises(BuckstopError, match=cause):
        check(written(tmp_path, rows))


def test_the_draft_keeps_its_guesses_until_they_are_confirmed(cli, tmp_path):
    bom = written(tmp_path)
    before = bom.read_bytes()
    assert cli("check", bom, "--request", REQUEST, "--out", tmp_path).code == 3
    draft = tmp_path / "design.yaml"
    assert cli("check", draft).code == 3
    design = yaml.safe_load(draft.read_text(encoding="utf-8"))
    del design["parts"]["output_capacitor"]["assumed"]
    draft.write_text(edited := yaml.safe_dump(design), encoding="utf-8")
    assert checks(cli("check", draft, "--json").json, "capacitor_voltage", "fail")[0]["value"] == 10
    for _ in range(2):
        cli("check", bom, "--out", tmp_path)
    assert (bom.read_bytes(), draft.read_text(encoding="utf-8")) == (before, edited)
    assert sorted(path.name for path in tmp_path.glob("design*")) == ["design-2.yaml", "design.yaml"]


@pytest.mark.parametrize(
    "rows",
    [
        [["Part", "Value", "Package"], *(row[:3] for row in ROWS[1:])],
        [["Reference", "Part", "PCB Footprint"], *(row[:3] for row in ROWS[1:])],
        [["位号", "规格型号", "封装"], *(row[:3] for row in ROWS[1:])],
        [[*ROWS[0][:3], "Part #"], *([*row[:3], "C9864"] for row in ROWS[1:])],
    ],
)
def test_a_heading_may_mean_one_thing_in_one_tool_and_another_in_the_next(check, tmp_path, rows):
    assert gist(check(written(tmp_path, rows), REQUEST)) == gist(check(written(tmp_path), REQUEST))


def test_a_value_that_names_another_variant_fails(check, tmp_path):
    answer = check(written(tmp_path, [ROWS[0], ["U1", "LM2596S-5.0", "", "LM2596S-ADJ"], *ROWS[2:]]))
    assert "LM2596S-5.0" in checks(answer, "value_matches_name", "fail")[0]["message"]


def test_a_list_with_no_designators_is_counted_by_its_quantities(check, tmp_path):
    rows = [["MPN", "Qty", "Description"], ["TPS5430DDAR", "1", ""], ["", "2", "Capacitor 10uF 6.3V"]]
    answer = check(written(tmp_path, rows), "24 V to 12 V")
    assert [(line["category"], line["count"]) for line in answer["bom"]] == [("regulator", 1), *[("capacitor", 1)] * 2]
    assert all(each["unconfirmed"] for each in checks(answer, "capacitor_voltage"))


def test_a_controller_takes_the_two_mosfets_and_the_shunt(check, tmp_path):
    rows = [ROWS[0], ["U1", "LM5117PMH"], ["Q1,Q2", "AOD514"], ["R9", "10m"], *ROWS[2:]]
    answer = check(written(tmp_path, rows), "48 V to 12 V at 5 A")
    assert roles(answer).items() >= {"high_side_mosfet": "Q1", "low_side_mosfet": "Q2", "sense_resistor": "R9"}.items()
    assert {"Q1", "Q2"} <= {
        name for each in answer["checks"] if each.get("unconfirmed") for name in each["designators"]
    }
