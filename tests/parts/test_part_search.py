import csv
import json
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.errors import BuckstopError
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.changes import Editor
from buckstop.parts.export import export_parts
from buckstop.parts.imports import Defaults, import_files
from buckstop.parts.search import search_parts
from buckstop.parts.search.query import read_query
from buckstop.store.database import Database

QUERY = "inductor, 47 µH, Isat over 4.5 A, under 8 mm"
READ = {"inductance = 4.7e-05", "saturation_current ≥ 4.5", "height ≤ 0.008"}
OFFERS = """MPN,Price (USD),Lead time (weeks),Stock,Inductance (µH),Isat (A),Height (mm)
SRP1265A-470M,0.9,20,0
FXL1770-470-M,1.5,2,10
FAKEL-470M,0.1,1,5,47,9,3
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (QUERY, READ),
        ("47uH Isat>4.5A height<8mm", READ),
        ("inductor 47 µH 4.5 A Isat 8 mm tall", READ),
        ("电感 47uH 饱和电流4.5A以上 高度不超过8mm", READ),
        ("inductor between 10 and 22 uH", {"inductance ≥ 1e-05", "inductance ≤ 2.2e-05"}),
        ("inductor that won't saturate below 6 A", {"saturation_current ≥ 6.0"}),
        ("inductor, height must not exceed 2 mm", {"height ≤ 0.002"}),
        ("inductor that is never taller than 2 mm", {"height ≤ 0.002"}),
        ("电感，高度不能超过2mm，饱和电流不得低于3A", {"height ≤ 0.002", "saturation_current ≥ 3.0"}),
        ("not shielded inductor over 3 A", {"saturation_current ≥ 3.0", "shielding = unshielded"}),
        ("diode for up to 60 V, max 2 mm", {"reverse_voltage ≥ 60.0", "height ≤ 0.002"}),
        ("最大输出电流3A的稳压器", {"output_current ≥ 3.0"}),
        ("regulator, input down to 3 V", {"input_voltage ≤ 3.0", "input_voltage ≥ 3.0"}),
        (
            "fixed 5 V LDO",
            {"fixed_output_voltage = 5.0", "output_voltage ≥ 5.0", "output_voltage ≤ 5.0", "topology = ldo"},
        ),
        ("rectifier diode 80 V", {"reverse_voltage ≥ 80.0"}),
        ("inductor 7x6 mm", {"length ≤ 0.007", "width ≤ 0.006"}),
        ("diode 40V vf under 0.5V", {"reverse_voltage ≥ 40.0", "forward_voltage ≤ 0.5"}),
        ("mosfet rdson<5mΩ in stock", {"on_resistance ≤ 0.005", "stock ≥ 1"}),
        ("X7R 0805 cap 25V or more", {"package = 0805", "rated_voltage ≥ 25.0", "kind = ceramic", "dielectric = X7R"}),
        ("inductor under $0.50, lead time within 2 weeks", {"price ≤ 0.5", "lead_time ≤ 1209600.0"}),
        *(
            (
                text,
                {f"input_voltage {each} 24.0" for each in "≤≥"}
                | {f"output_voltage {each} 5.0" for each in "≤≥"}
                | {"topology = buck"},
            )
            for text in ("regulator 24 V to 5 V", "regulator 24 V in 5 V out", "regulator input 24V output 5V")
        ),
    ],
)
def test_a_search_is_read_whole(text, expected):
    query = read_query(text)
    assert {f"{each.quantity} {each.relation} {each.value}" for each in query.conditions} == expected
    assert query.unread == []


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("regulator with an integrated FET, 4 A", "regulator"),
        ("For a buck with a diode, find an inductor over 3 A", "inductor"),
        ("400 V cap to go behind the rectifier", "capacitor"),
    ],
)
def test_a_kind_that_is_named_in_passing_is_not_searched_for(text, category):
    assert read_query(text).category == category


def test_the_database_finds_what_a_look_at_every_record_finds(catalogue):
    inductors = [catalogue.part(each.id) for each in catalogue.listings("inductor")]
    expected = {
        part.mpn
        for part in inductors
        if part.number("inductance") == pytest.approx(47e-6, rel=1e-6)
        and part.number("saturation_current", "max", "typ") >= 4.5
        and part.number("height", "max") <= 0.008
    }
    found = search_parts(catalogue, QUERY, "margin", limit=100)
    assert {hit.part.mpn for hit in found.verified} == expected and len(expected) >= 5
    margins = [hit.margin for hit in found.verified]
    assert margins == sorted(margins, reverse=True)
    assert len(search_parts(catalogue, QUERY).verified) == 5


def test_price_and_lead_time_order_the_verified_and_a_listed_part_stays_apart(either_database, cli, tmp_path):
    (tmp_path / "offers.csv").write_text(OFFERS, "utf-8")
    assert cli("parts", "import", tmp_path / "offers.csv", "--json").json["imported"] == 3

    def names(*words, key="parts"):
        return [each["mpn"] for each in cli("parts", "search", *words, "--json").json[key]]

    assert names(QUERY)[:2] == ["SRP1265A-470M", "FXL1770-470-M"]
    assert names(QUERY, "--sort", "lead-time")[:2] == ["FXL1770-470-M", "SRP1265A-470M"]
    assert names(QUERY, "in stock") == ["FXL1770-470-M"]
    assert names(QUERY, key="listed") == ["FAKEL-470M"]
    only_listed = cli("parts", "search", "inductor 47 uH 9 A 3 mm")
    assert only_listed.code == 3 and "No verified part" in only_listed.out and "FAKEL-470M" in only_listed.out


def test_a_verified_part_that_qualifies_only_by_a_listed_value_is_not_called_verified(either_database, cli, tmp_path):
    (tmp_path / "list.csv").write_text("MPN,Height (mm)\nGRM155R60J106ME05,0.11\n")
    cli("parts", "import", tmp_path / "list.csv")
    answer = cli("parts", "search", "capacitor under 0.12 mm", "--json").json
    assert (answer["parts"], [each["mpn"] for each in answer["listed"]]) == ([], ["GRM155R60J106ME05"])


def test_a_retired_part_is_not_offered(either_database, cli, own_home):
    database = Database(own_home)
    catalogue = Catalogue(database)
    Editor(catalogue).retire(catalogue.only("SRP1265A-470M"))
    database.close()
    assert "SRP1265A-470M" not in cli("parts", "search", QUERY, "--limit", "50").out


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("inductor 47 uH over 900 A", 1, "No verified part"),
        ("inductor 47 uH purple", 3, "not searched for: purple"),
        ("TPS543", 1, "which are other parts: TPS5430"),
        ("tps5430ddar", 0, "TPS5430"),
        ("resistor 10k 0603 1%", 0, "RC0603FR-0710KL"),
        ("肖特基二极管 60V 3A", 0, "已核实"),
        ("inductor 47", 2, "give its name and unit"),
        ("something", 2, "kind of part"),
    ],
)
def test_the_answer_is_honest(cli, text, code, says):
    answer = cli("parts", "search", text)
    assert answer.code == code and says in answer.out + answer.err


WORDS = (
    "inductor buck diode cap resistor 47uH 5V 12 V to - x 3A over under , Isat in out 8 mm weeks $1 0 between and % SMA"
)


@given(words=st.lists(st.sampled_from(WORDS.split()), max_size=9))
def test_any_search_gives_an_answer_or_a_clear_error(catalogue, words):
    try:
        found = search_parts(catalogue, " ".join(words))
    except BuckstopError:
        return
    assert all(each.holds_for(hit.part) for hit in found.verified for each in found.query.conditions)


def test_an_export_imports_again_with_no_disagreement(cli, catalogue, tmp_path):
    count = cli("parts", "export", tmp_path / "all.csv", "--json").json["exported"]
    answer = cli("parts", "import", tmp_path / "all.csv", "--json").json
    assert (answer["imported"], answer["unchanged"]) == (count, count) and count > 500
    assert (answer["disagreements"], answer["left_out"]) == ([], [])
    assert answer["unused_columns"] == ["Standing", "Retired", "Source"]


def test_an_export_keeps_formulas_as_text_and_json_keeps_sources(cli, tmp_path):
    (tmp_path / "list.csv").write_text("MPN,Maker,Inductance\n=FAKE1+1,@Fake,10uH\n")
    cli("parts", "import", tmp_path / "list.csv")
    (row,) = csv.DictReader(cli("parts", "export", "--unverified").out.lstrip("\ufeff").splitlines())
    assert (row["MPN"], row["Manufacturer"], row["Inductance typ (µH)"]) == ("'=FAKE1+1", "'@Fake", "10.0")
    (part,) = json.loads(cli("parts", "export", "--unverified", "--json").out)["parts"]
    assert (part["mpn"], part["facts"][0]["source"]["document"]) == ("=FAKE1+1", "list.csv")


def test_a_json_export_brings_every_value_to_another_catalogue_as_listed(catalogue, tmp_path):
    part, path = catalogue.only("TPS54302"), tmp_path / "parts.json"
    with path.open("wb") as file:
        export_parts(catalogue, file, "regulator", None, as_json=True)
    records = [each for each in json.loads(path.read_bytes())["parts"] if each["mpn"][:6] in ("TPS543", "LMR336")]
    wrong = [{"mpn": "FAKE1"}, records[0] | {"facts": [records[0]["facts"][0] | {"unit": "furlong"}]}]
    path.write_text(json.dumps({"parts": [*records, *wrong]}))
    with closing(Database(tmp_path / "other")) as database:
        other = Catalogue(database)
        first, again = (import_files(other, [path], Defaults()) for _ in range(2))
        assert first.new == again.unchanged == len(records) and len(first.skipped) == 2
        assert other.only("TPS54302").entries == [each.with_standing("listed") for each in part.entries]
        path.write_text("[1]")
        with pytest.raises(BuckstopError, match="is not what `parts export` writes"):
            import_files(other, [path], Defaults())


def test_a_table_export_brings_a_part_that_lacks_its_value(cli, tmp_path):
    (tmp_path / "list.csv").write_text("MPN,Category,Price ($)\nFAKEC1,capacitor,1\n")
    (tmp_path / "more.csv").write_text("MPN,Capacitance\nFAKEC2,1uF\n")
    cli("parts", "import", tmp_path / "list.csv", tmp_path / "more.csv")
    cli("parts", "export", "--unverified", tmp_path / "out.csv")
    with closing(Database(tmp_path / "other")) as database:
        assert import_files(Catalogue(database), [tmp_path / "out.csv"], Defaults()).new == 2


def test_regulators_are_searched_by_what_their_kind_is_rated_for(catalogue):
    def found(text):
        return [hit.part for hit in search_parts(catalogue, text, limit=100).verified]

    assert {part.number("fixed_output_voltage", "typ") for part in found("ldo 3.3V 500mA")} == {3.3, None}
    boosts = {part.family or part.mpn for part in found("boost 3.3V to 12V 1.3A")}
    assert {"TPS55340", "TPS61088"} <= boosts and "MT3608" not in boosts
    assert {part.text("topology") for part in found("buck controller 48 V to 12 V, 10 A")} == {"buck_controller"}


def test_a_figure_per_volt_reads_as_its_datasheet_prints_it(cli):
    assert "0.02 %/V" in cli("parts", "show", "LM317").out
