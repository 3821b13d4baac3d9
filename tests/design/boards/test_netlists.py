import pytest
from netlists import TPS5430, checks, netlist, roles

from buckstop.errors import BuckstopError

REQUEST = "12 to 20 V in, 2 A"


def test_a_real_netlist_gives_its_roles_and_output_unaided(check, shared):
    answer = check(shared / "data/boms/kicad/tps54202.net")
    assert roles(answer) == {
        "regulator": "U1",
        "inductor": "L1",
        "input_capacitor": "C1",
        "output_capacitor": "C4 C5",
        "input_bypass_capacitor": "C2",
        "bootstrap_capacitor": "C3",
        "feedback_top": "R1",
        "feedback_bottom": "R2",
        "feedforward_capacitor": "C6",
        "enable_top": "R4",
        "enable_bottom": "R5",
    }
    facts = {fact["id"]: fact for fact in answer["facts"]}
    output = facts[answer["results"]["output_voltage"]["fact"]]
    assert output["value"] == pytest.approx(0.596 * (1 + 100 / 22.1))
    assert sorted(facts[each]["source"]["kind"] for each in output["source"]["inputs"]) == ["datasheet", "user", "user"]


def test_a_sound_board_fails_nothing(check, tmp_path):
    answer = check(netlist(TPS5430, tmp_path), REQUEST)
    assert answer["spec"]["vout"] == pytest.approx(4.99, abs=0.01)
    assert [each["check"] for each in answer["checks"] if each["outcome"] in ("fail", "unknown")] == ["capacitor_rms"]


def enable(net):
    return TPS5430["U1"][0], {**TPS5430["U1"][1], "EN": net}


@pytest.mark.parametrize(
    ("changes", "key", "value"),
    [
        ({"U1": enable("in")}, "pin_rating", 20),
        ({"U1": enable("en"), "R3": ("100k", ("in", "en"))}, "pin_rating", 20),
        ({"U1": enable("GND")}, "held_off", None),
        ({"D1": ("SS54", {"K": "GND", "A": "sw"})}, "diode_direction", None),
        ({"D1": ("1N4007", {"K": "sw", "A": "GND"})}, "diode_type", "rectifier"),
        ({"C4": None}, "required_parts", None),
        ({"C4": ("10nF DNP", ("boot", "sw"))}, "required_parts", None),
        ({"C9": ("1uF 4V", ("load", "GND")), "FB1": ("600R", ("out", "load"))}, "capacitor_voltage", 4),
    ],
)
def test_each_fault_of_wiring_fails_alone(check, tmp_path, changes, key, value):
    answer = check(netlist(TPS5430, tmp_path, **changes), REQUEST)
    assert [(each["check"], each["value"]) for each in answer["checks"] if each["outcome"] == "fail"] == [(key, value)]


def test_a_divider_for_another_output_gets_a_resistor(check, tmp_path):
    (failed,) = checks(check(netlist(TPS5430, tmp_path), "12 V to 3.3 V at 2 A"), "setpoint", "fail")
    (new,) = failed["replacement"]["parts"]
    assert 1.221 * (1 + new["value"] / 3240) == pytest.approx(3.3, rel=0.02)


def test_resistors_in_series_and_parallel_count_as_one(check, tmp_path):
    changes = {"R1": ("10k", ("loop", "fb")), "R3": ("49.9", ("out", "loop")), "R4": ("3k24", ("GND", "fb"))}
    answer = check(netlist(TPS5430, tmp_path, **changes), REQUEST)
    assert answer["spec"]["vout"] == pytest.approx(1.221 * (1 + 10049.9 / 1620))
    assert not checks(answer, "series_value", "fail")


def test_a_trimmer_leaves_the_divider_unknown_rather_than_missing(check, tmp_path):
    answer = check(netlist(TPS5430, tmp_path, R1=None, RV1=("10k", ("out", "fb", "fb"))), "12 V to 5 V at 2 A")
    assert (answer["status"], checks(answer, "required_parts")[0]["outcome"]) == ("incomplete", "unknown")


def test_a_mixed_bank_cannot_fail_on_one_kind_alone(check, tmp_path):
    changes = {"C3": ("22uF 25V X7R", ("out", "GND")), "C5": ("10uF 25V X7R", ("out", "GND"))}
    (margin,) = checks(check(netlist(TPS5430, tmp_path, **changes), REQUEST), "phase_margin")
    assert (margin["outcome"], margin["unconfirmed"]) == ("warn", True)


def test_a_second_regulator_is_fed_by_the_first(check, tmp_path):
    linear = {
        "U2": ("AMS1117-3.3", {"GND": "GND", "VO": "3v3", "VI": "out"}),
        "C7": ("22uF 4V tantalum", ("3v3", "GND")),
    }
    path = netlist(TPS5430, tmp_path, **linear)
    answer = check(path, REQUEST)
    assert [(each["designator"], each["reviewed"]) for each in answer["board"]["converters"]] == [
        ("U1", True),
        ("U2", False),
    ]
    assert [each["designators"] for each in checks(answer, "capacitor_voltage", "fail")] == [["C7"]]
    assert check(path, "12 V in, 3.3 V out, 0.3 A")["spec"]["vin_max"] == pytest.approx(4.99, abs=0.01)


def test_unnamed_pins_are_read_by_the_datasheets_numbers(check, tmp_path):
    bare = ("TPS5430", ("boot", "nc2", "nc3", "fb", "en", "GND", "in", "sw"))
    assert roles(check(netlist(TPS5430, tmp_path, U1=bare))) == roles(check(netlist(TPS5430, tmp_path)))


def test_an_output_pin_that_switches_is_a_switch(check, tmp_path):
    pins = {"VIN": "in", "OUT": "sw", "GND": "GND", "FB": "out", "~{ON}/OFF": "GND"}
    answer = check(netlist(TPS5430, tmp_path, U1=("LM2596S-5", pins), R1=None, R2=None, C4=None), REQUEST)
    assert (answer["spec"]["vout"], roles(answer)["diode"]) == (5, "D1")
    assert not checks(answer, "held_off")


def test_an_unknown_regulator_still_has_its_parts_rated(check, tmp_path):
    answer = check(netlist(TPS5430, tmp_path, U1=("FAKE9001", TPS5430["U1"][1])), "48 V to 5 V at 1 A")
    assert {each["check"] for each in answer["checks"] if each["outcome"] == "fail"} == {
        "capacitor_voltage",
        "diode_voltage",
    }


@pytest.mark.parametrize(
    ("parts", "topology", "expected"),
    [
        (
            {
                "U1": ("MT3608", {"SW": "sw", "GND": "GND", "FB": "fb", "EN": "in", "IN": "in"}),
                "L1": ("22uH", ("in", "sw")),
                "D1": ("SS34", {"K": "out", "A": "sw"}),
            },
            "boost",
            {"inductor": "L1", "diode": "D1", "output_capacitor": "C3", "feedback_top": "R1"},
        ),
        (
            {"U1": ("LM317", {"ADJ": "fb", "VO": "out", "VI": "in"}), "L1": None, "D1": None},
            "ldo",
            {"feedback_top": "R1", "feedback_bottom": "R2", "input_capacitor": "C1 C2"},
        ),
        (
            {"U1": ("TPS5430", {"GND": "out", "VIN": "in", "PH": "sw"}), "L1": ("22uH", ("sw", "GND"))},
            "inverting",
            {},
        ),
        (
            {"U1": ("FAKE9001", {"GND": "GND", "VIN": "in", "SW1": "sw", "SW2": "out"})},
            "buck_boost",
            {},
        ),
    ],
)
def test_the_topology_follows_from_the_wiring(check, tmp_path, parts, topology, expected):
    answer = check(netlist(TPS5430, tmp_path, **parts))
    assert answer["board"]["converters"][0]["topology"] == topology
    assert roles(answer).items() >= expected.items()
    assert expected or "not supported yet" in answer["reasons"][0]


def test_xml_is_read_too(check, tmp_path):
    (tmp_path / "b.xml").write_text(
        '<?xml version="1.0" encoding="UTF-8"?><export version="E"><components>'
        '<comp ref="U1"><value>AMS1117-3.3</value></comp>'
        '<comp ref="C1"><value>22u</value><fields><field name="Voltage">4</field></fields></comp>'
        '<comp ref="C2"><value>1u</value><property name="dnp"/></comp></components><nets>'
        '<net code="1" name="in"><node ref="U1" pin="3"/></net>'
        '<net code="2" name="out"><node ref="U1" pin="2"/><node ref="C1" pin="1"/></net>'
        '<net code="3" name="GND"><node ref="U1" pin="1"/><node ref="C1" pin="2"/></net></nets></export>'
    )
    answer = check(tmp_path / "b.xml")
    assert checks(answer, "capacitor_voltage", "fail")[0]["value"] == 4
    assert [line["designators"] for line in answer["board"]["parts"] if not line["fitted"]] == [["C2"]]


def test_a_schematic_brings_the_sheets_in_its_folder(check, tmp_path):
    def sheet(name, symbol, *files):
        below = "".join(f'(sheet (property "Sheetfile" "{file}"))' for file in files)
        own = '(symbol (property "Reference" "{}") (property "Value" "{}"))'.format(*symbol)
        (tmp_path / name).write_text(f"(kicad_sch {own} {below})")

    (tmp_path / "project").mkdir()
    sheet("project/top.kicad_sch", ("U1", "TPS5430"), "power.kicad_sch", "../other.kicad_sch")
    sheet("project/power.kicad_sch", ("L1", "22u"), "top.kicad_sch")
    sheet("other.kicad_sch", ("C1", "1u"))
    answer = check(tmp_path / "project/top.kicad_sch")
    assert [line["designators"] for line in answer["bom"]] == [["U1"], ["L1"]]
    assert "other.kicad_sch" in answer["notes"][0] and "Export > Netlist" in answer["notes"][1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(export (components (comp (ref U1)", "cut short"),
        ('(export (components (comp (ref "U1))))', "quotation mark"),
        ("(export " + "(a " * 1000, "out of place"),
        ("(export (components (comp (ref R1)) (comp (ref R1))))", "stands twice"),
        ("(kicad_pcb (version 1))", "Export > Netlist"),
        ("EESchema Schematic File Version 4", "KiCad 5"),
        ('<?xml version="1.0"?><export><comp', "cut short"),
    ],
)
def test_a_bad_file_gets_its_cause(check, tmp_path, text, cause):
    (tmp_path / "board.net").write_text(text)
    with pytest.raises(BuckstopError, match=cause):
        check(tmp_path / "board.net")


def test_a_controllers_input_is_its_upper_mosfets_drain(check, tmp_path):
    pins = {
        "VIN": "filtered",
        "AGND": "GND",
        "FB": "fb",
        "COMP": "comp",
        "CS": "cs",
        "LO": "lo",
        "HO": "ho",
        "SW": "sw",
    }
    controller = {
        "U1": ("FAKE9001", pins),
        "D1": None,
        "Q1": ("BSC040N10NS5", {"G": "gate", "D": "in", "S": "sw"}),
        "Q2": ("BSC040N10NS5", {"G": "lo", "D": "sw", "S": "cs"}),
        "R3": ("2R2", ("ho", "gate")),
        "R4": ("10", ("in", "filtered")),
        "R5": ("10m", ("cs", "GND")),
        "R6": ("18k", ("zero", "fb")),
        "C5": ("3n3", ("comp", "zero")),
    }
    expected = {
        "input_capacitor": "C1 C2",
        "inductor": "L1",
        "compensation_resistor": "R6",
        "compensation_capacitor": "C5",
    }
    assert roles(check(netlist(TPS5430, tmp_path, **controller))).items() >= expected.items()
