"""Decides which voltages are the input and which the output, where no label says so."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from buckstop.design.request.amounts import Amount
from buckstop.design.request.binding import LOADS, is_rail

_FIRM = ("side", "source")


def place_rails(amounts: list[Amount]) -> list[Amount]:
    rails = [amount for amount in amounts if is_rail(amount)]
    for first, second in pairwise([None, *rails]):
        assert second is not None
        _follow_arrow(first, second)
    if len(rails) == 1 and rails[0].link == "slash" and not rails[0].side and len(rails[0].values) == 2:
        rails[0].link = "to" if rails[0].values[0] > rails[0].values[1] else "slash"  # A 24 V/5 V converter.
    singles = [rail for rail in rails if not rail.is_range and not rail.is_old]
    others = {rail.value for rail in singles if rail.side == "output" or (not rail.side and not rail.bound)}
    has_input = any(rail.side == "input" and rail.evidence in _FIRM for rail in singles)
    has_input |= sum(rail.is_range for rail in rails) > 1
    amounts = [part for amount in amounts for part in _split_conversion(amount, others, has_input)]
    _place_the_rest(amounts)
    return amounts


def _set(amount: Amount, side: str) -> None:
    if amount.evidence not in _FIRM:
        amount.side, amount.evidence = side, "arrow"


def _follow_arrow(first: Amount | None, second: Amount) -> None:
    """A word of conversion has the input before it and the output after it: 12V转5V."""
    before = second.before(4)
    arrow = next((token for token in before if token.weight and token.name("hint") != "output"), None)
    if not arrow or not arrow.marks("convert"):
        return
    if _only_sounds_like_a_source(first, second):
        second.side = second.evidence = ""
    if second.side == "input" and second.evidence in _FIRM:
        return
    lead = second.before(8)
    is_movement = any(token.marks("swing", "change") or token.name("bound") in ("dip", "min", "max") for token in lead)
    is_movement |= arrow.name("bound") != "" and not second.has_load and not any(t.name("topology") for t in lead)
    if (is_movement or second.bound == "min") and not second.has_load:
        if arrow.text == "downto" and not second.bound:
            second.bound = "dip"
        return
    _set(second, "output")
    second.cues.append(arrow)
    second.bound = "" if arrow.name("bound") else second.bound
    if first and first.clause.sentence == second.clause.sentence and (first.clause is second.clause or not first.side):
        _set(first, "input")


def _only_sounds_like_a_source(first: Amount | None, second: Amount) -> bool:
    """As in "9-16 V to 5 V 3 A USB": the input is taken, and what it is converted to has a load."""
    if not first or first.clause.sentence != second.clause.sentence or first.side == "output":
        return False
    is_taken = first.side == "input" or first.is_range
    return is_taken and second.evidence == "source" and second.has_load and not (second.is_range or second.bound)


def _split_conversion(amount: Amount, outputs: set[float], has_input: bool) -> Iterator[Amount]:
    if not (is_rail(amount) and amount.is_range and _is_conversion(amount, outputs, has_input)):
        yield amount
        return
    source = amount.part(0)
    source.side, source.evidence, source.has_load, source.bound = "input", "arrow", False, ""
    # The pair itself becomes the output, so that a current or a tolerance written after it stays with it.
    amount.figures, amount.values, amount.link = amount.figures[1:], amount.values[1:], ""
    amount.side, amount.evidence, amount.bound = "output", "arrow", ""
    yield from (source, amount)


def _is_conversion(pair: Amount, outputs: set[float], has_input: bool) -> bool:
    """Whether "12 V to 5 V" names both sides, and is not the range of one."""
    first, second = pair.values
    has_output = bool(outputs - {second})
    is_firm = pair.evidence in _FIRM
    is_swing = any(token.marks("swing") for token in pair.near(5)) and (has_output or is_firm or first < second)
    if pair.evidence == "arrow" or is_swing or any(token.marks("adjustable") for token in pair.near(5)):
        return False
    if any(token.name("side") == "output" and token not in pair.clause.used for token in pair.after(1)):
        return pair.link == "to"
    if pair.side == "output" and is_firm:
        is_suffix = all(cue.start > pair.start for cue in pair.cues if cue.name("side")) and bool(pair.cues)
        return pair.link == "to" and not has_input and (first > second or is_suffix)
    if first > second:
        return not (has_output and (is_firm or pair.link == "range"))
    if pair.link == "range" or (has_output and (is_firm or not pair.has_load)):
        return False
    is_boost = any(token.name("topology") == "boost" for token in pair.near(6))
    return is_boost or (not is_firm and (pair.has_load or bool(pair.figures[0].written_unit)))


def _place_the_rest(amounts: list[Amount]) -> None:
    rails = [amount for amount in amounts if is_rail(amount)]
    if len(rails) == 1 and _is_drawn_from_a_source(rails[0]):
        rails[0].side, rails[0].evidence = "output", "context"
    _turn_sources_round(rails)
    _drop_outvoted_hints(rails)
    known = {rail.value: rail.side for rail in rails if rail.side and not rail.link}
    for amount, following in zip(amounts, [*amounts[1:], None], strict=False):
        if is_rail(amount) and not amount.side and not amount.owner:
            is_loaded = following and following.unit in LOADS and not following.owner and not following.topic
            if amount.value in known and not amount.link:
                amount.side = known[amount.value]
            elif amount.is_range or amount.figures[-1].form == "ac":
                amount.side = "input"
            elif amount.has_load or (is_loaded and following and following.clause.sentence == amount.clause.sentence):
                amount.side = "output"
    _place_nominals(rails)
    _fill_open_side(rails)
    _doubt_outputs_inside_the_input(rails)
    for rail in rails:
        if not rail.side and rail.owner:
            rail.side = rail.owner.side


def _is_drawn_from_a_source(rail: Amount) -> bool:
    """As in "9 V at 1.5 A from a battery", whose own voltage is not given."""
    sources = [cue.start for cue in rail.cues if cue.name("source")]
    between = (token for token in rail.clause.tokens[rail.index :] if sources and token.start < min(sources))
    return rail.evidence == "source" and rail.has_load and any(token.text in ("from", "off") for token in between)


def _turn_sources_round(rails: list[Amount]) -> None:
    """What an adapter puts out is the converter's input, if there is no other input and another output."""
    outputs = [rail for rail in rails if rail.side == "output"]
    reach = 6 if len(outputs) > 1 else 3
    fed = [rail for rail in outputs if rail.evidence != "arrow" and any(t.name("source") for t in rail.before(reach))]
    if len(fed) == 1 and len(rails) > 1 and all(rail.side != "input" for rail in rails):
        for rail in outputs:
            if rail is fed[0] or (rail.clause is fed[0].clause and rail.is_range):
                rail.side = "input"


def _place_nominals(rails: list[Amount]) -> None:
    """Once the output is known, a nominal voltage inside the input's range is the input's."""
    ends = [value for rail in rails if rail.side == "input" for value in rail.values]
    if not ends or not any(rail.side == "output" for rail in rails):
        return
    low, high = min(ends), max(ends)
    for rail, following in pairwise(rails):
        is_nominal = low <= rail.value <= high and (rail.bound == "nominal" or following.side == "input")
        is_other_end = following.side == "input" and {rail.bound, following.bound} == {"min", "max"}
        if not rail.side and (is_nominal or is_other_end):
            rail.side = "input"


def _drop_outvoted_hints(rails: list[Amount]) -> None:
    """A "5 V 2 A supply" is the output once something firmer is the input, and the other way round."""
    for side, other in (("input", "output"), ("output", "input")):
        firm = {rail.value for rail in rails if rail.side == side and rail.evidence not in ("hint", "context")}
        weak = [rail for rail in rails if rail.side == side and rail.evidence in ("hint", "context")]
        if any(rail.side == other for rail in rails):
            continue
        has_owned = any(map(_is_owned, weak))
        span = next((rail.values for rail in weak if rail.is_range), None)
        for rail in weak:
            is_plain = not (rail.bound or rail.corrects or rail.link or rail.value in firm)
            is_loaded = rail.has_load or any(token.marks("load") and token.text != "for" for token in rail.after(1))
            is_weaker = (firm and is_loaded) or (not _is_owned(rail) and (firm or rail.has_load or has_owned))
            is_outside = span and not min(span) <= rail.value <= max(span)
            if is_plain and (is_weaker or is_outside if side == "input" else firm):
                rail.side = rail.evidence = ""


def _is_owned(rail: Amount) -> bool:
    """As in "I have a 12 V 2 A supply": the cue stands before the figure."""
    return any(cue.senses.get(("hint", "input")) == "before" for cue in rail.cues)


def _fill_open_side(rails: list[Amount]) -> None:
    """With one side known, a lone voltage that is left is the other. As the input it must stand nearly alone."""
    sides = {rail.side for rail in rails if not rail.is_old} - {""}
    left = [rail for rail in rails if not rail.side and not rail.owner and not rail.is_old and not rail.is_denied]
    if len(sides) != 1 or not left or (len(left) > 1 and not all(rail.bound for rail in left)):
        return
    for rail in left:
        if sides == {"input"} and rail.bound in ("", "nominal"):
            rail.side = "output"
        elif sides == {"output"} and sum(token.weight for token in rail.near(8) if token.kind == "word") <= 2:
            rail.side = "input"


def _doubt_outputs_inside_the_input(rails: list[Amount]) -> None:
    """Alone and with no load, as in "We want 24 V support.", such a voltage may as well speak of the input."""
    ends = [value for rail in rails if rail.side == "input" for value in rail.values]
    for rail in rails if ends else ():
        is_guessed = rail.side == "output" and rail.evidence in ("", "hint", "context") and not rail.has_load
        is_apart = all(each.clause.sentence != rail.clause.sentence for each in rails if each.side == "input")
        if is_guessed and is_apart and min(ends) < rail.value < max(ends):
            rail.side = rail.evidence = ""
