"""Search by words, with no model."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from search_cases import TARGET, measure, read_cases

from buckstop.errors import BuckstopError
from buckstop.parts.library.terms import terms_of


def places(results):
    return [(hit.document.name, hit.page) for hit in results.hits]


def test_labelled_queries_on_these_sheets(stocked, shared):
    """benchmarks/search_cases.py runs them all, on every sheet."""
    held = {each.sha256[:12] for each in stocked.documents()}
    paths = [shared / "cases/searches.jsonl", *Path(__file__).with_name("data").glob("*.jsonl")]
    cases = [case for path in paths for case in read_cases(path) if case["answers"][0]["sha256"][:12] in held]
    score = measure(stocked, cases)
    assert score.total > 30 and score.share >= TARGET, score.misses


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("TPS5430的绝对最大额定值是多少？", ("TPS5430.pdf", 4)),
        ("ＴＰＳ５４３０　absolute maximum", ("TPS5430.pdf", 4)),
        ("tps5430ddar catch diode", ("TPS5430.pdf", 16)),
        ("XL7015 absolute maximum ratings", ("XL7015_zh.pdf", 4)),
        ("LM2596 饱和压降", ("LM2596.pdf", 4)),
        ("LT8610 效率与频率的关系曲线", ("LT8610.pdf", 4)),
        ("MWSA0412S-R47MT", ("MWSA.pdf", 2)),
        ("TPS5430", ("TPS5430.pdf", 1)),
        ("clearance at 100 V", ("rules.md", 1)),
    ],
)
def test_the_first_hit(stocked, query, place):
    assert places(stocked.search(query))[0] == place


def test_a_part_or_a_maker_narrows_the_search(stocked):
    def names(query, **options):
        return {name for name, _ in places(stocked.search(query, limit=20, **options))}

    assert len(names("output capacitor")) > 3
    assert names("LT8610 output capacitor") == names("output capacitor", part="lt8610") == {"LT8610.pdf"}
    assert names("安森美 output capacitor") <= {"LM2596.pdf", "SS34.pdf"}
    assert names("LT8610/MP1584 output capacitor") == {"LT8610.pdf", "MP1584.pdf"}


def test_a_comparison_shows_each_part(stocked):
    first, second = stocked.search("TPS5430 vs MP1584 current limit").hits[:2]
    assert {first.document.name, second.document.name} == {"TPS5430.pdf", "MP1584.pdf"}
    assert "figure" not in (first.kind, second.kind)


def test_a_near_miss_is_suggested_and_never_searched(stocked):
    results = stocked.search("TPS54302 input voltage")
    assert not results.hits
    assert "names TPS54302" in results.notes[0] and "TPS5430" in results.notes[0].partition(";")[2]


def test_a_scanned_sheet_is_said_not_to_be_searched(stocked):
    assert "SS34_scanned.pdf was not searched" in stocked.search("SS34 forward voltage").notes[0]


def test_an_excerpt_keeps_the_header_over_the_matching_row(stocked):
    excerpt = stocked.search("TPS5430 VIN shutdown supply current").hits[0].excerpt
    assert "| MIN | TYP | MAX | UNIT |" in excerpt and "| 15 | 50 | µA |" in excerpt and "Switching" not in excerpt


@pytest.mark.parametrize(("query", "cause"), [("?!", "no words"), ("ripple " * 100, "limit of 500")])
def test_a_useless_query_is_refused(stocked, query, cause):
    with pytest.raises(BuckstopError, match=cause):
        stocked.search(query)


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(['"', "*", "NEAR(", "OR", "-", "body:", "'", "\\", "\0", "%", "电", "µ", "SS34", "pin", " "])
    )
)
def test_a_query_is_never_read_as_the_language_of_the_index(stocked, pieces):
    query = "".join(pieces) + " ripple"
    assert all(terms_of(hit.text) for hit in stocked.search(query).hits)
    assert len(stocked.documents()) == 13


@pytest.mark.parametrize(
    ("query", "document"),
    [
        ("42V 2.5A synchronous buck", "LT8610.pdf"),
        ("80 V 降压", "XL7015_zh.pdf"),
        ("36-V 5-A buck", "XL4015"),
        ("shielded inductor saturation current", "SRP1265A.pdf"),
        ("high voltage schottky forward voltage", "SS10PH10.pdf"),
    ],
)
def test_a_query_that_names_no_part_finds_the_document_about_it(stocked, query, document):
    assert stocked.search(query).hits[0].document.name.startswith(document)


def test_a_short_guide_is_not_a_part_named_after_its_file(stocked):
    assert [each.part_numbers for each in stocked.documents() if each.name == "rules.md"] == [()]
