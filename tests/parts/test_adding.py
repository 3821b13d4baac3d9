import re
import shlex
import shutil
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from buckstop.design.readiness import lacks, unmet_needs
from buckstop.parts.extract.proposals import REASONS
from buckstop.parts.history import Action
from buckstop.parts.vocabulary import word_list
from buckstop.report.phrases import translated

GUIDE = Path(__file__).parents[2] / "docs" / "adding-parts.md"
REQUEST = "9-16 V in, 5 V at 1.5 A, switching at 400 kHz, use LT8610"


def guide_commands():
    blocks = re.findall(r"```sh\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    return [shlex.split(line)[1:] for block in blocks for line in block.replace("\\\n", " ").splitlines()]


def values_of(answer, quantity):
    return [(fact["bound"], fact["value"]) for fact in answer["facts"] if fact["quantity"] == quantity]


@pytest.fixture
def inductor(cli, sheets):
    """A row of a series that the starter catalogue does not have."""
    added = cli(
        "parts", "add", sheets / "Sunlord" / "MWSA.pdf", "--mpn", "MWSA0412S-R15MT", "--maker", "Fake", "--json"
    )
    assert added.code == 0, added.out
    return "MWSA0412S-R15MT", "--maker", "Fake"


def test_the_guide_takes_lt8610_from_its_pdf_to_a_checked_design(cli, sheets, tmp_path, monkeypatch):
    folder = tmp_path / "desk"
    folder.mkdir()
    shutil.copy(sheets / "ADI" / "LT8610.pdf", folder)
    monkeypatch.chdir(folder)
    assert cli("parts", "show", "LT8610", "--json").code == 1
    extract, add, state, verify, design, check = guide_commands()

    assert "Top Power NMOS" in cli(*extract).out
    added = cli(*add, "--json").json
    assert {"topology", "bootstrap_capacitance.typ", "timing_coefficient"} <= {
        each["give"][0] for each in added["lacks"]
    }
    assert values_of(added, "junction_temperature").count(("max", 125)) == 1
    assert ("max", 150) not in values_of(added, "junction_temperature")
    stated = cli(*state, "--json").json
    assert (stated["lacks"], stated["waiting"]) == ([], added["waiting"])
    assert cli("design", REQUEST, "--json").json["status"] != "pass"
    assert "has all that a design needs" in cli(*verify).out

    designed = cli(*design, "--json").json
    bom = {line["role"]: line for line in designed["bom"]}
    assert (designed["status"], bom["regulator"]["mpn"]) == ("pass", "LT8610EMSE")
    # The datasheet's Table 1 gives 110 kΩ for 400 kHz.
    assert bom["timing_resistor"]["value"] == 110e3
    assert {"bootstrap_capacitor", "vcc_capacitor", "soft_start_capacitor"} <= set(bom)
    assert cli(*check, "--json").json["status"] == "pass"

    rechecked = cli("parts", "recheck", folder, "--json").json
    assert (rechecked["status"], rechecked["missing"], rechecked["by_eye"]) == ("incomplete", [], 7)
    assert rechecked["found"] == added["waiting"] + len(stated["facts"]) - 7

    cli("parts", "verify", "LT8610EMSE", "bootstrap_capacitance", "--reject")
    checks = cli("design", REQUEST, "--json").json["checks"]
    assert [each["outcome"] for each in checks if each["rule"] == "required_parts"] == ["unknown"]


def test_a_correction_replaces_a_proposal_and_the_history_says_who(cli, inductor):
    corrected = cli(
        "parts", "add", *inductor, "--value", "dc_resistance.max = 11 mohm @2", "--by", "Ann", "--note", "why"
    )
    assert corrected.code == 0, corrected.err
    cli("parts", "verify", *inductor, "inductance", "--by", "Bo")
    shown = cli("parts", "show", *inductor, "--json").json
    standing = {fact["quantity"]: fact["source"]["standing"] for fact in shown["facts"]}
    assert values_of(shown, "dc_resistance") == [("max", 0.011)]
    assert (standing["inductance"], standing["rms_current"], shown["verified"]) == ("verified", "proposed", False)
    events = cli("parts", "history", *inductor, "--json").json["history"]
    assert [(each["action"], each["who"]) for each in events[1:]] == [("changed", "Ann"), ("verified", "Bo")]
    assert "9 mΩ → 11 mΩ" in cli("parts", "history", *inductor).out


def test_a_value_that_is_not_on_its_page_changes_nothing(cli, inductor):
    before = cli("parts", "show", *inductor, "--json").json
    refusals = {
        "height.max=77.7mm @2": "77.7 is not on the page",
        "dc_resistance.max=9Ohm @2 MWSA0412S-R15MT": "its unit is printed as mΩ",
        "height.max=1mm @99 drawing": "has no page 99",
        "height.max=1mm": "is not of the form",
        "hieght=1mm @2": "height",
        "height.most=1mm @2": "is not a bound",
        "height.max=1V @2": "takes a unit of m",
        "height.max=1,2mm @2": "is not one figure",
        "shielding=yes @1": "shielded, unshielded",
    }
    for written, cause in refusals.items():
        refused = cli("parts", "add", *inductor, "--value", "mounting=smd @1 SMD", "--value", written, "--json")
        assert (refused.code, cause in refused.json["message"]) == (2, True), refused.out
    assert cli("parts", "show", *inductor, "--json").json == before


def test_a_part_must_be_one_that_the_sheet_has(cli, sheets):
    sheet = sheets / "Bourns" / "SRR1260.pdf"
    assert "--mpn" in cli("parts", "add", sheet).err
    assert "is not about SRR1260-999Z" in cli("parts", "add", sheet, "--mpn", "SRR1260-999Z").err
    assert "no variant" in cli("parts", "add", sheet, "--mpn", "SRR1260-100M", "--variant", "DDA").err


def test_another_revision_displaces_no_verified_value(cli, sheets):
    added = cli("parts", "add", sheets / "TI" / "TPS5430_revH.pdf", "--json").json
    assert values_of({"facts": added["differing"]}, "quiescent_current") == [("typ", 3e-3)]
    assert ("typ", 3e-3) not in values_of(cli("parts", "show", "TPS5430", "--json").json, "quiescent_current")


def test_a_scan_is_named_and_can_still_be_cited_by_eye(cli, sheets):
    scan = sheets / "Unknown" / "SS34_scanned.pdf"
    found = cli("datasheets", "extract", scan, "--json")
    assert (found.code, found.json["facts"], found.json["document"]["unreadable"][0]) == (3, [], 1)
    part = ("--mpn", "SS34", "--maker", "Fake", "--category", "diode")
    added = cli("parts", "add", scan, *part, "--value", "reverse_voltage.max=40V @1 image", "--json").json
    assert [fact["source"]["reading"] for fact in added["facts"]] == ["image"]


@pytest.mark.parametrize("content", [b"", b"not a PDF", None])
def test_a_file_that_is_no_pdf_is_named(cli, tmp_path, content):
    path = tmp_path / "broken.pdf"
    if content is not None:
        path.write_bytes(content)
    for command in (("datasheets", "extract"), ("parts", "add")):
        refused = cli(*command, path, "--json")
        assert (refused.code, "broken.pdf" in refused.json["message"]) == (2, True)


def test_a_retired_part_leaves_designs_until_it_is_brought_back(cli):
    def regulator():
        return cli("design", "12 V to 5 V at 1 A", "--json").json["bom"][0]["mpn"]

    usual = regulator()
    assert cli("parts", "retire", usual, "--reason", "end of life", "--json").json["retired"] == "end of life"
    assert regulator() != usual
    cli("parts", "retire", usual, "--undo")
    assert regulator() == usual


def test_no_starter_buck_has_a_pin_without_its_part(catalogue):
    regulators = [catalogue.part(each.id) for each in catalogue.listings("regulator")]
    bucks = [part for part in regulators if part.text("topology") == "buck"]
    assert [part.mpn for part in bucks if any(each.role for each in unmet_needs(part))] == []
    assert lacks(catalogue.only("TPS5430")) == []


def test_the_views_speak_chinese_when_asked(cli, inductor, monkeypatch):
    assert "饱和电流 saturation_current" in cli("parts", "verify", *inductor, "--language", "zh").out
    monkeypatch.setenv("BUCKSTOP_LANGUAGE", "zh")
    assert "核实" in cli("parts", "history", *inductor).out and "厂商" in cli("datasheets", "list").out
    whys = [need["why"] for needs in word_list("adding")["needs"].values() for need in needs]
    assert [each for each in (*whys, *REASONS.values(), *get_args(Action)) if translated(each, "zh") == each] == []


@pytest.mark.parametrize(("mpn", "quantity"), [("TPS55340RTE", "duty_max"), ("LM1117", "dropout_voltage")])
def test_a_boost_and_a_linear_regulator_have_needs_of_their_own(catalogue, mpn, quantity):
    part = catalogue.named(mpn)[0]
    without = replace(part, entries=[each for each in part.entries if each.fact.quantity != quantity])
    assert lacks(part) == [] and [each.give[0] for each in lacks(without)] == [quantity]
