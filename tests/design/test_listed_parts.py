import pytest

from buckstop.parts.catalogue import Catalogue
from buckstop.parts.changes import Editor
from buckstop.store.database import Database

REQUEST = "12 V to 5 V at 2 A"
HEADINGS = "MPN,Inductance (µH),Isat (A),Irms (A),DCR max (mΩ),Size (mm),Price (USD)\n"
INDUCTOR = HEADINGS + "FAKEL-100M,10,8,6,20,3 x 3 x 1,0.001\n"


@pytest.fixture
def load(cli, tmp_path):
    def run(text):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        assert cli("parts", "import", tmp_path / "list.csv", "--json").json["skipped"] == []

    return run


@pytest.fixture
def design(cli):
    def run(*words):
        answer = cli("design", *words, "--json").json
        assert answer["status"] != "error", answer["message"]
        return answer

    return run


@pytest.fixture
def own_catalogue(own_home):
    database = Database(own_home)
    yield Catalogue(database)
    database.close()


def bom(answer):
    return {line["role"]: line["mpn"] for line in answer["bom"]}


def unknown(answer):
    return " ".join(check["message"] for check in answer["checks"] if check["outcome"] == "unknown")


def test_an_import_leaves_a_verified_design_as_it_was(load, design):
    before = design(REQUEST)
    load(INDUCTOR)
    load(f"MPN,ESR (mΩ),Ripple current (A),Rated voltage (V)\n{bom(before)['output_capacitor']},900,0.001,1\n")
    after = design(REQUEST)
    assert (after["status"], after["bom"], after["results"]) == ("pass", before["bom"], before["results"])


def test_a_design_on_a_listed_part_is_incomplete_until_it_is_verified(cli, load, design, own_catalogue, tmp_path):
    load(INDUCTOR)
    answer = design(f"{REQUEST}, use FAKEL-100M")
    assert (answer["status"], bom(answer)["inductor"]) == ("incomplete", "FAKEL-100M")
    assert all(words in unknown(answer) for words in ("saturation current", "parts verify FAKEL-100M"))
    assert any("FAKEL-100M" in reason for reason in map(str, answer["reasons"]))
    Editor(own_catalogue).verify(own_catalogue.only("FAKEL-100M"))
    assert design(f"{REQUEST}, use FAKEL-100M")["status"] == "pass"


def test_a_check_names_what_is_still_only_listed(cli, load, own_catalogue, tmp_path):
    load(INDUCTOR)
    path = tmp_path / "board.yaml"
    path.write_text(
        "spec: {vin_min: 12, vin_max: 12, vout: 5, iout_max: 2}\nparts: {regulator: TPS54302, inductor: FAKEL-100M}"
    )
    assert "parts verify FAKEL-100M" in unknown(cli("check", path, "--json").json)
    editor = Editor(own_catalogue)
    part = editor.verify(own_catalogue.only("FAKEL-100M"), lambda entry: entry.fact.quantity != "rms_current")
    editor.retire(part, "cracks")
    answer = cli("check", path, "--json").json
    assert "RMS current rating of the inductor is only listed" in unknown(answer)
    assert any("cracks" in check["message"] for check in answer["checks"] if check["outcome"] == "warn")


def test_listed_parts_are_drawn_on_when_no_verified_one_fits(load, design, own_catalogue):
    request = "12 V to 3.3 V at 3 A, no taller than 1.45 mm"
    assert design(request)["status"] == "fail"
    load(HEADINGS + "".join(f"FAKEL-{value}X,{value},9,7,15,5 x 5 x 1,0.2\n" for value in (1, 1.5, 2.2, 3.3, 4.7, 6.8)))
    answer = design(request)
    assert answer["status"] == "incomplete" and bom(answer)["inductor"].startswith("FAKEL")


def test_a_listed_regulator_waits_for_its_datasheet_unless_it_is_already_ruled_out(load, design):
    load("MPN,Topology,Vin max (V),Iout (A)\nFAKE1234,Buck,18,3\n")
    answer = design(f"{REQUEST}, use FAKE1234")
    assert answer["status"] == "incomplete" and "reference voltage" in str(answer["reasons"])
    assert design("24 V to 5 V at 2 A, use FAKE1234")["status"] == "fail"


@pytest.mark.parametrize(("prefer", "column"), [("cost", "Price (USD)"), ("lead-time", "Lead time (weeks)")])
def test_the_preference_follows_the_list(load, design, prefer, column):
    request = "12 V to 5 V at 1 A"
    for best, other in (("TPS54302", "LMR33630BRNX"), ("LMR33630BRNX", "TPS54302")):
        load(f"MPN,{column}\n{best},1\n{other},9\n")
        answer = design(request, "--prefer", prefer)
        assert answer["status"] == "pass" and bom(answer)["regulator"].startswith(best)


def test_a_fully_priced_design_has_a_cost_with_its_sources(load, design):
    first = design(REQUEST)
    load("MPN,Price (CNY)\n" + "".join(f"{mpn},0.5\n" for mpn in set(bom(first).values())))
    answer = design(REQUEST)
    assert answer["results"]["cost"]["value"] == pytest.approx(0.5 * sum(line["count"] for line in first["bom"]))
    assert design(f"{REQUEST}, BOM cost under 20 yuan")["status"] == "pass"
