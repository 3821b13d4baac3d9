"""Where a page's ruled tables are. A plot and a block diagram are ruled too, and are told apart by their text."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from buckstop.parts.library.headings import is_figure_caption, is_table_caption, number_of
from buckstop.parts.pdf.page import Box, Page, Rule, Text, around

# In points: lines this close are one line.
SLACK = 2.5
_NARROWEST = 90
_LOWEST_ROW = 5
_TALLEST_PLAIN_ROW = 45
_MOST_STACKS = 60


@dataclass(frozen=True)
class Grid:
    box: Box
    phrases: Sequence[Text]
    horizontals: Sequence[Rule]
    verticals: Sequence[Rule]


class _Band(NamedTuple):
    """What lies between two lines of the table's full width. `dividers` cross it from top to bottom."""

    box: Box
    phrases: list[Text]
    dividers: list[float]
    is_framed: bool


def find_grids(page: Page) -> list[Grid]:
    grids: list[Grid] = []
    free = list(page.phrases)
    for stack in _stacks(page.horizontals):
        for bands in _runs(_bands(stack, free, page.verticals)):
            if _is_table(bands := _without_title(bands)):
                grids.append(_grid(bands, page))
                taken = set(grids[-1].phrases)
                free = [phrase for phrase in free if phrase not in taken]
    return grids


def distinct(places: Iterable[float], slack: float = SLACK) -> list[float]:
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > slack:
            kept.append(place)
    return kept


def _stacks(horizontals: Sequence[Rule]) -> list[list[Rule]]:
    """Lines that begin and end together, the widest first."""
    stacks: list[list[Rule]] = []
    for rule in sorted(horizontals, key=lambda rule: rule.start - rule.end):
        if rule.end - rule.start < _NARROWEST:
            break
        alike = (
            each for each in stacks if max(abs(each[0].start - rule.start), abs(each[0].end - rule.end)) < 2 * SLACK
        )
        if stack := next(alike, None):
            stack.append(rule)
        elif len(stacks) < _MOST_STACKS:
            stacks.append([rule])
    return [stack for stack in stacks if len(stack) > 2]


def _bands(stack: Sequence[Rule], phrases: Sequence[Text], verticals: Sequence[Rule]) -> Iterator[_Band]:
    left, right = stack[0].start, stack[0].end
    heights = [phrase.box.y for phrase in phrases]
    near = [rule for rule in verticals if left - 2 * SLACK < rule.at < right + 2 * SLACK]
    for top, bottom in pairwise(distinct((rule.at for rule in stack), _LOWEST_ROW)):
        level = phrases[bisect_left(heights, top) : bisect_left(heights, bottom)]
        crossing = distinct(r.at for r in near if r.start < top + _LOWEST_ROW and bottom - _LOWEST_ROW < r.end)
        if bottom - top > _TALLEST_PLAIN_ROW and not crossing:
            level = []
        dividers = [at for at in crossing if left + 2 * SLACK < at < right - 2 * SLACK]
        inside = [phrase for phrase in level if left < phrase.box.x < right]
        yield _Band(Box(left, top, right, bottom), inside, dividers, len(crossing) > len(dividers))


def _runs(bands: Iterable[_Band]) -> Iterator[list[_Band]]:
    """Tables of one width stand in one stack; the captions and notes between them are no rows."""
    run: list[_Band] = []
    for band in bands:
        if _is_row(band, run[-1] if run else None):
            run.append(band)
        elif run:
            yield run
            run = []
    yield run


def _is_row(band: _Band, above: _Band | None) -> bool:
    if any(is_figure_caption(phrase.text) for phrase in band.phrases if phrase.bold):
        return False
    if band.dividers:
        return True
    if not band.phrases or band.box.height > _TALLEST_PLAIN_ROW:
        return False
    if above is None:
        return _has_columns(band)
    if any(is_table_caption(phrase.text) or number_of(phrase.text) for phrase in band.phrases if phrase.bold):
        return False
    if band.box.height < 2.2 * band.phrases[0].box.height:
        return True
    return band.is_framed if above.is_framed else not above.dividers and _has_columns(band)


def _without_title(bands: list[_Band]) -> list[_Band]:
    """A title inside the frame is a heading all the same, and no part of each column's header."""
    if len(bands) > 2 and not bands[0].dividers and bands[1].dividers and len(bands[0].phrases) < 4:
        return bands[1:]
    return bands


def _has_columns(band: _Band) -> bool:
    return any(one.box.level_with(other.box) for one, other in pairwise(band.phrases))


def _is_table(bands: Sequence[_Band]) -> bool:
    written = [band for band in bands if band.phrases]
    if len(written) < max(2, 0.7 * len(bands)) or sum(map(_has_columns, written)) < min(2, len(written) - 1):
        return False
    # The few labels of a plot leave most of its cells empty, and lie across its lines.
    cells = sum(len(band.dividers) + 1 for band in bands)
    filled = sum(len({bisect_left(band.dividers, phrase.box.x) for phrase in band.phrases}) for band in bands)
    return filled >= max(3, 0.35 * cells)


def _grid(bands: Sequence[_Band], page: Page) -> Grid:
    box = around(band.box for band in bands)
    # Inner lines run from line to line; the bar over a pin's name and the strokes of a sketch do not.
    verticals = [
        rule
        for rule in page.verticals
        if box.left + 2 * SLACK < rule.at < box.right - 2 * SLACK
        and min(rule.end, box.bottom) - max(rule.start, box.top) > _LOWEST_ROW
    ]
    sides = [box.left, *(rule.at for rule in verticals), box.right]
    horizontals = [
        rule
        for rule in page.horizontals
        if box.top + SLACK < rule.at < box.bottom - SLACK
        and rule.start < box.right
        and box.left < rule.end
        and (rule.end > box.right - 2 * SLACK or (meets(rule.start, sides) and meets(rule.end, sides)))
    ]
    levels = sorted([box.top, *(rule.at for rule in horizontals), box.bottom])
    verticals = [
        rule
        for rule in verticals
        if meets(max(rule.start, box.top), levels) and meets(min(rule.end, box.bottom), levels)
    ]
    return Grid(box, [phrase for band in bands for phrase in band.phrases], horizontals, verticals)


def meets(place: float, lines: Sequence[float]) -> bool:
    """`lines` are in order."""
    after = bisect_left(lines, place - 1.5 * SLACK)
    return after < len(lines) and lines[after] <= place + 1.5 * SLACK
