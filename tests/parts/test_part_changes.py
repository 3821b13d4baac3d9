from dataclasses import replace

import pytest

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Datasheet, Fact, UserWords
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.changes import Editor
from buckstop.parts.layers import from_record, to_record
from buckstop.parts.naming import same_maker
from buckstop.parts.records import Entry, OrderCode, Part
from buckstop.parts.storage import replace_starter


def inductor(mpn="FAKEL-100M", standing="verified", maker="Fake Coils", **values):
    source = Datasheet("FAKEL", "A", "0" * 64, 1, "Table 1", standing=standing)
    units = {"inductance": ("H", "typ"), "saturation_current": ("A", "max"), "height": ("m", "max")}
    entries = [Entry(Fact(mpn, key, value, units[key][0], source, units[key][1])) for key, value in values.items()]
    return Part(maker, mpn, "inductor", entries)


@pytest.fixture
def empty(new_database):
    database = new_database()
    yield Catalogue(database)
    database.close()


def upgrade(catalogue, *parts):
    with catalogue.database.writing() as connection:
        replace_starter(connection, parts)
    catalogue.forget()


def test_a_proposal_is_found_by_name_but_offered_only_once_verified(empty):
    part = Editor(empty, "ada").add(inductor(standing="proposed", inductance=1e-5, saturation_current=4.0))
    assert empty.only("fakel-100m").fact("inductance").source.standing == "proposed"
    assert empty.listings("inductor") == []
    Editor(empty, "bo").verify(part, lambda entry: entry.fact.quantity == "inductance")
    assert empty.listings("inductor") == []
    part = Editor(empty, "bo").verify(part)
    assert [each.mpn for each in empty.listings("inductor")] == ["FAKEL-100M"]
    assert len(part.entries) == 2 and not any(entry.needs_verifying for entry in part.entries)
    assert part.verified_by == "bo"
    events = Editor(empty).history(part)
    assert [(each.who, each.action) for each in events] == [("ada", "added"), ("bo", "verified"), ("bo", "verified")]
    assert events[0].to_json()["when"].endswith("+00:00")


def test_a_proposal_never_displaces_a_verified_value(empty):
    upgrade(empty, inductor(saturation_current=4.0))
    part = Editor(empty).add(inductor(standing="proposed", saturation_current=40.0, height=0.003))
    assert [entry.fact.value for entry in part.entries_of("saturation_current")] == [4.0]
    assert [entry.fact.value for entry in part.set_aside] == [40.0]
    assert part.number("height") == 0.003 and part.verified_only.fact("height") is None
    assert "height.max" not in empty.listings("inductor")[0].figures


def test_an_upgrade_keeps_additions_corrections_and_retirements(empty):
    upgrade(empty, *(inductor(f"FAKEL-{code}", inductance=1e-5, saturation_current=4.0) for code in "ABC"))
    editor = Editor(empty, "ada")
    editor.add(inductor("FAKEL-A", saturation_current=3.5), "the table was misread")
    editor.add(inductor("OWNL-1", inductance=2e-5))
    editor.retire(empty.only("FAKEL-B"), "cracks")
    upgrade(empty, *(inductor(f"FAKEL-{code}", inductance=1.1e-5, saturation_current=4.2) for code in "DAB"))
    corrected = empty.only("FAKEL-A")
    assert (corrected.number("inductance"), corrected.number("saturation_current")) == (1.1e-5, 3.5)
    assert [each.mpn for each in empty.listings("inductor")] == ["FAKEL-D", "FAKEL-A", "OWNL-1"]
    assert empty.only("FAKEL-B").retired == "cracks" and not empty.named("FAKEL-C")
    (change,) = editor.history(corrected)[0].changes
    assert (change.before, change.after) == (4.0, 3.5)
    restored = editor.withdraw(corrected, lambda entry: entry.fact.quantity == "saturation_current")
    assert restored.number("saturation_current") == 4.2
    assert not editor.restore(empty.only("FAKEL-B")).retired


def test_a_part_that_joins_the_starter_catalogue_stays_one_part(empty):
    Editor(empty).add(inductor("FAKEL-100MR", height=0.003))
    upgrade(empty, replace(inductor(inductance=1e-5), order_codes=(OrderCode("FAKEL-100MR", 1),)))
    part = empty.only("FAKEL-100MR")
    assert {(each.fact.subject, each.fact.quantity) for each in part.entries} == {
        ("FAKEL-100M", "height"),
        ("FAKEL-100M", "inductance"),
    }


def test_one_number_from_two_makers_is_two_parts(empty):
    for maker in ("Fake Coils", "Other Fake Inc."):
        Editor(empty).add(inductor(maker=maker, inductance=1e-5))
    with pytest.raises(BuckstopError, match="names several parts"):
        empty.only("FAKEL-100M")
    assert empty.only("FAKEL-100M", "other fake").maker == "Other Fake Inc."


def test_a_refused_change_leaves_nothing(empty):
    part = Editor(empty).add(inductor(inductance=1e-5))
    with pytest.raises(BuckstopError, match="as: inductor"):
        Editor(empty).add(replace(part, category="diode"))
    with pytest.raises(BuckstopError, match="no such value"):
        Editor(empty).verify(part)
    assert len(Editor(empty).history(part)) == 1


def test_a_record_reads_back_whole(catalogue):
    part = catalogue.only("TPS5430")
    part = replace(part, entries=[*part.entries, Entry(Fact("TPS5430", "price", 1.0, "USD", UserWords("$1"), "typ"))])
    again = from_record(to_record(part))
    assert (again.entries, again.order_codes, again.family) == (part.entries, part.order_codes, part.family)


@pytest.mark.parametrize(
    ("name", "mpn"),
    [
        ("tps5430ddar", "TPS5430"),
        ("LM2596S-ADJ/NOPB", "LM2596S-ADJ"),
        ("GRM155R60J106ME05D", "GRM155R60J106ME05"),
        ("ＳＲＰ１２６５Ａ‑150M", "SRP1265A-150M"),
        ("AP63357DV-13", "AP63357"),
    ],
)
def test_an_ordering_suffix_names_the_same_part(catalogue, name, mpn):
    assert catalogue.only(name).mpn == mpn


@pytest.mark.parametrize("name", ["TPS543", "TPS54301", "LM2596S-13", "SRP1265A-150M-7", "XPS5430"])
def test_a_near_miss_is_only_suggested(catalogue, name):
    assert catalogue.named(name) == []
    assert catalogue.similar_names(name)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("TI", "Texas Instruments", True),
        ("United Chemi-Con", "Nippon Chemi-Con", True),
        ("muRata(村田)", "Murata Electronics", True),
        ("Vishay General Semiconductor - Diodes Division", "Diodes Incorporated", False),
        ("onsemi", "MDD", False),
        ("", "MDD", True),
    ],
)
def test_makers_are_known_by_their_other_names(first, second, same):
    assert same_maker(first, second) == same
