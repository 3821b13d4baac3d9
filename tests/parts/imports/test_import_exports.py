import csv
import shutil

import numpy as np
import pytest

from buckstop.evidence.units import parse_quantity
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.imports import Defaults, import_files
from buckstop.store.database import Database


@pytest.fixture(scope="module")
def imported(shared, tmp_path_factory):
    """Every export in a catalogue with no starter parts, and each file's outcome."""
    database = Database(tmp_path_factory.mktemp("exports"))
    catalogue = Catalogue(database)
    paths = sorted((shared / "data/exports").glob("*/*.csv"))
    yield catalogue, {path: import_files(catalogue, [path], Defaults()) for path in paths}
    database.close()


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_every_table_imports_nine_rows_in_ten_and_accounts_for_the_rest(imported):
    tables = {path: outcome for path, outcome in imported[1].items() if "murata" not in path.parent.name}
    assert len(tables) >= 18
    for path, outcome in tables.items():
        rows = len(rows_of(path)) - 1
        assert outcome.imported >= 0.9 * rows and outcome.imported + len(outcome.skipped) == rows, path.name


def test_every_curve_follows_its_file_and_its_number_decodes_to_its_name(imported):
    catalogue, outcomes = imported
    curves = [path for path in outcomes if "murata" in path.parent.name]
    assert len(curves) >= 21
    for path in curves:
        rows = rows_of(path)
        part = catalogue.only(rows[0][0].lstrip("#"))
        _, size, farads, volts, dielectric, tolerance = path.stem.split("_")
        assert (part.text("package"), part.text("dielectric")) == (size, dielectric)
        assert [part.number(each) for each in ("capacitance", "rated_voltage", "tolerance")] == pytest.approx(
            [parse_quantity(farads, "F"), parse_quantity(volts, "V"), int(tolerance[2:]) / 100], rel=1e-9, abs=0
        )
        kept = [(each.when["bias_voltage"], each.fact.value) for each in part.entries_of("biased_capacitance")]
        bias, capacitance = np.array([row[:2] for row in rows[6:]], dtype=float).T
        assert np.interp(bias, *np.array(kept).T) == pytest.approx(capacitance, rel=0.005, abs=0)


@pytest.mark.parametrize(
    ("mpn", "maker", "expected"),
    [
        ("BSZ075N08NS5ATMA1", "Infineon", {"drain_source_voltage": 80, "on_resistance": 0.0075, "stock": 65132}),
        ("CSD86356Q5D", "TI", {"drain_source_voltage": 25, "price": 0.537, "length": 0.006}),
        ("2SJ168", "Toshiba", {"drain_source_voltage": 60, "on_resistance": 2, "channel": "p", "height": 0.0011}),
        ("STTFS015N10MCL", "onsemi", {"drain_source_voltage": 100, "on_resistance": 0.0129, "ciss": 1338e-12}),
        ("AOLF66610", "AOS", {"on_resistance": 0.002, "gate_charge": 66e-9, "drain_current": 294}),
        ("MGV12073R3M-10", "", {"inductance": 3.3e-6, "tolerance": 0.2}),
        ("10SVP10M", "", {"capacitance": 10e-6, "rated_voltage": 10, "kind": "polymer"}),
        ("PMEG3010BEA", "Nexperia", {"reverse_voltage": 30, "forward_current": 1, "kind": "schottky"}),
        ("TPS76318DBVR", "TI", {"fixed_output_voltage": 1.8, "output_current": 0.15, "topology": "ldo"}),
        ("LM5148RGYR", "TI", {"topology": "buck_controller"}),
    ],
)
def test_values_are_those_of_the_row(imported, mpn, maker, expected):
    part = imported[0].only(mpn, maker)
    assert {quantity: part.entries_of(quantity)[0].fact.value for quantity in expected} == expected
    assert part.maker


def test_curves_side_by_side_and_under_another_name(cli, shared, tmp_path):
    first, second = sorted((shared / "data/exports/murata_simsurfing").glob("*.csv"))[:2]
    lines = [",".join([*left[:2], "", *right[:2]]) for left, right in zip(rows_of(first), rows_of(second), strict=True)]
    (tmp_path / "both.csv").write_text("\n".join(lines))
    shutil.copy(first, tmp_path / "export.txt")
    answer = cli("parts", "import", tmp_path / "both.csv", tmp_path / "export.txt", "--json").json
    assert (answer["imported"], answer["skipped"], answer["disagreements"]) == (3, [], [])


def test_a_curve_with_decimal_commas_and_a_broken_one(cli, tmp_path):
    text = "#FAK188R61A106KE00;\nDC Bias[V];Capacitance[uF]\n0;9,125\n1,575;7,5\n10;2\n"
    (tmp_path / "curve.csv").write_text(text.replace("7,5", "?"))
    (skipped,) = cli("parts", "import", tmp_path / "curve.csv", "--json").json["skipped"]
    assert "row 4 is not a point" in skipped["reason"]
    (tmp_path / "curve.csv").write_text(text)
    cli("parts", "import", tmp_path / "curve.csv")
    facts = cli("parts", "show", "FAK188R61A106KE00", "--json").json["facts"]
    curve = {each["conditions"]: each["value"] for each in facts if each["quantity"] == "biased_capacitance"}
    assert curve == {"0 V DC": 9.125e-6, "1.575 V DC": 7.5e-6, "10 V DC": 2e-6}
