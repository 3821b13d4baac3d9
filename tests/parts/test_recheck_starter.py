"""The starter catalogue against its real documents, and wrong copies of it."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import buckstop.parts
from buckstop.evidence.facts import Datasheet
from buckstop.evidence.units import unit_scale
from buckstop.parts.recheck import recheck
from buckstop.parts.recheck.printed import lone_figure
from buckstop.parts.records import Entry
from buckstop.parts.sheet_file import read_sheet_file

FILES = sorted((Path(buckstop.parts.__file__).parent / "starter").rglob("*.yaml"))
SAMPLES_A_FILE = 25
SLIPS = {"µ": "m", "m": "µ", "n": "µ", "p": "n", "k": "M", "M": "k"}


@pytest.fixture(scope="module")
def catalogue():
    return [read_sheet_file(path) for path in FILES]


def reprinted(fact, printed, unit):
    """The fact that a transcriber would have made from a misread figure or unit."""
    value = float(lone_figure(printed) * unit_scale(unit)[0])
    return replace(fact, value=value, source=replace(fact.source, printed=printed, printed_unit=unit))


def changed_digit(fact, others, chance):
    printed = fact.source.printed
    place = chance.choice([place for place, letter in enumerate(printed) if letter.isdigit()])
    digit = chance.choice([digit for digit in "0123456789" if digit != printed[place]])
    return reprinted(fact, printed[:place] + digit + printed[place + 1 :], fact.source.printed_unit)


def swapped_column(fact, others, chance):
    if fact.source.column not in ("MIN", "TYP", "MAX"):
        return None
    column = chance.choice([column for column in ("MIN", "TYP", "MAX") if column != fact.source.column])
    wrong = replace(fact.source, column=column)
    if any(other.source == wrong for other in others):
        return None
    return replace(fact, bound=column.lower(), source=wrong)


def prefix_slip(fact, others, chance):
    unit = fact.source.printed_unit
    if fact.unit not in ("V", "A", "Hz", "s", "Ω", "H", "F", "W", "A/V") or unit == "hours":
        return None
    return reprinted(fact, fact.source.printed, f"m{unit}" if unit == fact.unit else SLIPS[unit[0]] + unit[1:])


def neighbouring_row(fact, others, chance):
    """The figure of the row transcribed before or after, in the same column of the same table."""
    source = fact.source
    place = (source.page, source.table, source.column)
    column = [other for other in others if (other.source.page, other.source.table, other.source.column) == place]
    own = {lone_figure(other.source.printed) for other in column if other.source.row == source.row}
    at = column.index(fact)
    near = [other.source.printed for other in column[max(at - 1, 0) : at + 2]]
    wrong = [printed for printed in near if lone_figure(printed) not in own]
    return reprinted(fact, chance.choice(wrong), source.printed_unit) if wrong and source.column != "text" else None


def wrong_page(fact, others, chance):
    page = fact.source.page
    return replace(fact, source=replace(fact.source, page=page + (chance.choice((-1, 1)) if page > 1 else 1)))


def plain_figures(parts):
    """Each distinct figure read from a text layer, with a part that has it."""
    found = {}
    for part in parts:
        for fact in (entry.fact for entry in part.entries):
            source = fact.source
            is_figure = isinstance(source, Datasheet) and isinstance(fact.value, float) and lone_figure(source.printed)
            if is_figure and source.reading == "text":
                found.setdefault(source, (fact, part))
    return dict(found.values())


LEAST_CAUGHT = {changed_digit: 0.97, swapped_column: 0.95, prefix_slip: 0.98, neighbouring_row: 0.95, wrong_page: 0.97}


@pytest.fixture(scope="module")
def planted(catalogue):
    """For each kind of mistake the wrong facts, and a part for each. Every file weighs the same."""
    made, wrong_parts = defaultdict(list), []
    for path, parts in zip(FILES, catalogue, strict=True):
        owners = plain_figures(parts)
        facts = list(owners)
        for mistake in LEAST_CAUGHT:
            chance = random.Random(f"{path.name} {mistake.__name__}")
            tries = ((mistake(fact, facts, chance), fact) for fact in chance.sample(facts, len(facts)))
            for wrong, fact in islice((pair for pair in tries if pair[0]), SAMPLES_A_FILE):
                made[mistake].append(wrong)
                wrong_parts.append(replace(owners[fact], entries=[Entry(wrong)], order_codes=()))
    return made, wrong_parts


@pytest.fixture(scope="module")
def result(catalogue, planted, shared):
    """One pass over the documents, for the true values and the wrong ones."""
    return recheck([*(part for parts in catalogue for part in parts), *planted[1]], shared / "data")


def test_every_starter_value_is_found(catalogue, planted, result):
    true = {entry.fact for parts in catalogue for part in parts for entry in part.entries}
    wrong = {part.entries[0].fact for part in planted[1]} - true
    assert {f"{fact.quantity} {fact.source}: {why}" for fact, why in result.missing if fact not in wrong} == set()
    assert result.no_document == []
    assert result.found - len(planted[1]) > max(1000, 5 * result.by_eye)


@pytest.mark.parametrize("mistake", LEAST_CAUGHT, ids=lambda mistake: mistake.__name__)
def test_a_mistake_is_caught(planted, result, mistake):
    missing = {fact for fact, _ in result.missing}
    caught = [fact in missing for fact in planted[0][mistake]]
    print(f"\n{mistake.__name__}: {sum(caught)} of {len(caught)} caught, {sum(caught) / len(caught):.1%}")
    assert len(caught) >= 200
    assert sum(caught) / len(caught) >= LEAST_CAUGHT[mistake]
