"""Variants in a data file, and what the recheck cannot see in the starter regulators."""

import pytest

from buckstop.errors import BuckstopError
from buckstop.parts.sheet_file import read_sheet_file

SHEET = f"""
document: {{title: FAKE100, sha256: "{"0" * 64}"}}
maker: Fake Semiconductor
category: regulator
verified_on: 2026-12-25
verified_by: a test
values:
  - {{quantity: input_voltage, max: 30, unit: V, page: 1, table: Ratings}}
groups:
  small:
    - {{quantity: input_voltage, max: 20, unit: V, page: 1, table: Ratings}}
parts:
  - mpn: FAKE100A
    groups: [small]
    values:
      - {{quantity: input_voltage, max: 10, unit: V, page: 1, table: Ratings}}
  - mpn: FAKE100B
"""


def test_a_part_takes_its_own_values_then_its_groups_then_the_shared_ones(tmp_path):
    path = tmp_path / "fake.yaml"
    path.write_text(SHEET, encoding="utf-8")
    assert [[entry.fact.value for entry in part.entries] for part in read_sheet_file(path)] == [[10, 20, 30], [30]]


def test_an_unknown_group_is_named(tmp_path):
    path = tmp_path / "fake.yaml"
    path.write_text(SHEET.replace("[small]", "[large]"), encoding="utf-8")
    with pytest.raises(BuckstopError, match="FAKE100A: the file has no group 'large'"):
        read_sheet_file(path)


@pytest.mark.parametrize(("alias", "volts"), [("LM1117-3.3", 3.3), ("TLV1117-18", 1.8), ("LM2596-5.0", 5)])
def test_an_alias_finds_one_voltage_in_every_package(catalogue, alias, volts):
    parts = catalogue.named(alias)
    assert len({part.text("package") for part in parts}) > 1
    assert {part.fact("fixed_output_voltage", "typ").value for part in parts} == {volts}


def test_each_linear_regulator_has_one_package_and_one_way_to_set_its_output(catalogue):
    listings = [each for each in catalogue.listings("regulator") if each.figures["topology"] == "ldo"]
    assert len(listings) > 50
    for part in (catalogue.part(each.id) for each in listings):
        assert len(part.entries_of("package")) == 1, part.mpn
        assert bool(part.entries_of("fixed_output_voltage")) != bool(part.entries_of("reference_voltage")), part.mpn
        assert part.fact("dropout_voltage", "max"), part.mpn
        assert part.fact("thermal_resistance_ja", "typ"), part.mpn


@pytest.mark.parametrize(("mpn", "kilohertz", "kilohms"), [("LM5117", 230, 21.7), ("TPS40170", 300, 31.3)])
def test_a_controllers_timing_law_gives_its_datasheets_worked_example(catalogue, mpn, kilohertz, kilohms):
    part = catalogue.named(mpn)[0]
    coefficient, offset = (part.fact(f"timing_{name}", "typ").value for name in ("coefficient", "offset"))
    assert coefficient / kilohertz - offset / 1000 == pytest.approx(kilohms, abs=0.05)
