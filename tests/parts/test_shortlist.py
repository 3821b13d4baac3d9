"""A design among more verified parts than it can weigh."""

from contextlib import closing

import pytest
from catalogue_scale import made_up_list, verify_all

from buckstop.parts import shortlist
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.imports import Defaults, import_files
from buckstop.parts.shortlist import Duty, verified_for
from buckstop.store.database import Database

HOT = "MPN,Inductance,Isat,DCR,Size,Operating temperature\nFAKEHOT,10uH,9A,10mΩ,30 x 30 x 9 mm,-55 to 155\n"


@pytest.fixture
def crowded(own_home, tmp_path, monkeypatch):
    (tmp_path / "many.csv").write_text(made_up_list(800), "utf-8")
    (tmp_path / "hot.csv").write_text(HOT, "utf-8")
    monkeypatch.setattr(shortlist, "MOST_WEIGHED", 600)
    with closing(Database(own_home)) as database:
        import_files(Catalogue(database), [tmp_path / "many.csv", tmp_path / "hot.csv"], Defaults())
        verify_all(own_home)
        yield Catalogue(database)


def test_the_shortlist_keeps_starter_named_and_hardy_parts_and_finds_as_good_a_design(cli, crowded, monkeypatch):
    def offered(duty, *named):
        return {each.mpn for each in verified_for(crowded, "inductor", duty, "size", named)}

    every, usual = {each.mpn for each in crowded.listings("inductor")}, offered(Duty(12, 5, 2))
    assert {mpn for mpn in every if not mpn.startswith("FAKE")} < usual < every - {"FAKEHOT"}
    assert "FAKEHOT" in offered(Duty(12, 5, 2), "FAKEHOT") & offered(Duty(12, 5, 2, coldest=-50))

    request = ("design", "12 V to 3.3 V at 2 A", "--prefer", "cost", "--json")
    among_few = cli(*request).json
    monkeypatch.setattr(shortlist, "MOST_WEIGHED", 10_000)
    among_all = cli(*request).json
    inductors = [line["mpn"] for each in (among_few, among_all) for line in each["bom"] if line["role"] == "inductor"]
    assert among_few["status"] == "pass" and inductors[0] == inductors[1] and inductors[0].startswith("FAKE")
