"""Places the amounts that their own clause leaves open, from the clauses around them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import takewhile

from buckstop.design.request.amounts import Amount
from buckstop.design.request.bare_numbers import amounts_in
from buckstop.design.request.binding import LOADS, bind, is_rail
from buckstop.design.request.clauses import Clause
from buckstop.design.request.lexicon import lexicon
from buckstop.design.request.rails import place_rails
from buckstop.design.request.sizes import topic_by_size
from buckstop.design.request.steps import join_steps, place_deviations
from buckstop.design.request.tokens import Token

_LOOK_BACK = 12


def read_amounts(clauses: list[Clause], text: str) -> list[Amount]:
    amounts: list[Amount] = []
    heading: list[Token] = []
    opened: Clause | None = None
    for clause in clauses:
        found = amounts_in(clause, heading, text)
        bind(clause, found)
        for amount in found:
            if opened:
                _follow_heading(amount, opened, heading)
        amounts += found
        labels = [token for token in clause.tokens if _is_label(token)]
        if labels and not clause.has_figure and not clause.in_table:
            # "voltage:" under "input:" narrows the heading, and does not end it.
            is_nested = opened and opened.is_title and all(_is_narrowing(token) for token in labels)
            outer = [token for token in heading if token.name("side")] if is_nested else []
            heading, opened = outer + clause.tokens[-_LOOK_BACK:], clause
        elif opened and found and (not opened.is_title or any(token.name("side") for token in labels)):
            heading, opened = [], None
    _mark_revisions(clauses, amounts)
    _mark_asides(clauses, amounts)
    place_deviations(clauses, amounts)
    amounts = [part for amount in join_steps(amounts) for part in _split_change(amount)]
    for index, amount in enumerate(amounts):
        _follow_earlier(amount, amounts[max(index - _LOOK_BACK, 0) : index][::-1], amounts[index + 1 : index + 2])
        amount.topic = topic_by_size(amount)
    amounts = place_rails(amounts)
    _place_loads(amounts)
    return amounts


def _is_label(token: Token) -> bool:
    return any(
        kind in ("side", "source", "topic", "unit") and place == "near" for (kind, _), place in token.senses.items()
    )


def _is_narrowing(token: Token) -> bool:
    return not (token.name("side") or token.name("source") or token.name("topic"))


def _follow_heading(amount: Amount, opened: Clause, heading: list[Token]) -> None:
    is_title = opened.is_title
    if amount.clause.sentence - opened.sentence > (12 if is_title else 1):
        return
    for token in reversed(heading):
        topic, side = token.name("topic"), token.name("side") or token.name("source")
        if topic and not amount.topic and not amount.side and not amount.has_load:
            usual = lexicon().topics[topic]["units"].get(amount.unit)
            if usual and usual[0] <= abs(amount.value) <= usual[1]:
                amount.topic = topic
                opened.used.add(token)
        elif side and _is_label(token) and not amount.side:
            if is_title and token.name("side"):
                amount.side, amount.evidence = side, "side" if is_rail(amount) else "heading"
            elif is_rail(amount) and not amount.has_load:
                amount.side, amount.evidence = side, "context"
        if token.name("bound") and is_title and not amount.bound:
            amount.bound = token.name("bound")


def _mark_revisions(clauses: list[Clause], amounts: list[Amount]) -> None:
    """What follows "sorry" corrects, and what follows "originally" is old, until the sentence with a figure ends."""
    at = {amount.clause.tokens[amount.index]: amount for amount in amounts}
    state, sentence, is_spent = "", -1, False
    last: Amount | None = None
    for clause in clauses:
        if clause.sentence != sentence and (is_spent or state == "old"):
            state = ""
        sentence = clause.sentence
        if len(clause.tokens) == 1 and clause.marks("no") and not clause.in_table:
            state, is_spent = "new", False
        for index, token in enumerate(clause.tokens):
            if token.marks("old") and last and last.clause is clause and not _leads_to_figure(clause, index):
                continue  # "2 A was too little" says nothing of the figures after it.
            if token.marks("old", "correct", "change"):
                state, is_spent = "old" if token.marks("old") else "new", False
            elif token in at:
                if state == "old" and last and _supersedes(at[token], last):
                    state = "new"
                last = at[token]
                at[token].is_old, at[token].corrects = state == "old" or clause.is_quoted, state == "new"
                is_spent = True


def _mark_asides(clauses: list[Clause], amounts: list[Amount]) -> None:
    for amount in amounts:
        if any(token.text in ("instead", "为准") for token in amount.after(4)):
            amount.corrects = True
    # "Ideally, …" and "…, if possible" soften the clause next to them.
    softeners = {index for index, clause in enumerate(clauses) if _only_softens(clause)}
    numbers = {clause: index for index, clause in enumerate(clauses)}
    for amount in amounts:
        number = numbers[amount.clause]
        for other in softeners & {number - 1, number + 1}:
            ends_sentence = other + 1 == len(clauses) or clauses[other + 1].sentence != clauses[other].sentence
            is_trailing = ends_sentence and other > 0 and clauses[other - 1].sentence == clauses[other].sentence
            amount.is_soft |= is_trailing == (other > number)


def _leads_to_figure(clause: Clause, index: int) -> bool:
    following = takewhile(lambda token: not token.marks("but"), clause.tokens[index : index + _LOOK_BACK])
    return any(token.figures for token in following)


def _supersedes(amount: Amount, old: Amount) -> bool:
    """As in "was 10 mm, but has been cut to 7 mm", whatever the verb. Between two rails, "to" is a conversion."""
    turns = any(token.marks("convert") for token in amount.before(2)) and not is_rail(old)
    return old.is_old and old.unit == amount.unit and (turns or any(t.marks("but") for t in amount.before(12)))


def _only_softens(clause: Clause) -> bool:
    return clause.marks("soft") and all(token.marks("soft") or not token.weight for token in clause.tokens)


def _split_change(amount: Amount) -> Iterator[Amount]:
    """In "changed from 2 A to 3 A" only the second figure stands."""
    before = amount.before(6)
    is_change = amount.link == "to" and amount.topic != "step" and any(token.marks("change") for token in before)
    # A limit has no range that runs downwards.
    is_change |= amount.link == "to" and amount.topic in ("ripple", "height") and amount.values[0] > amount.value
    if is_change and any(token.text in ("from", "从", "由") for token in before[:1]):
        old, new = amount.part(0), amount.part(1)
        old.is_denied = True
        yield from (old, new)
    else:
        yield amount


def _follow_earlier(amount: Amount, earlier: list[Amount], later: list[Amount]) -> None:
    """A figure with no label of its own may go on from the last one: "input min 9 V, max 36 V"."""
    if amount.topic == "tolerance" or (amount.is_spread and not amount.topic):
        _find_owner(amount, earlier)
    # A wish may leave its label to the limit after it: "ideally under 4 mm, but at most 6 mm high".
    if amount.is_soft and amount.unit == "m" and not amount.topic:
        amount.topic = next((each.topic for each in later if each.topic == "height"), "")
    alike = [each for each in earlier if each.unit == amount.unit and not (each.owner and each.topic)]
    alike = [each for each in alike if each.topic != "surge" or amount.corrects or amount.is_soft]
    if amount.topic or not alike or amount.evidence in ("side", "source"):
        return
    if amount.corrects or amount.is_denied:
        model = _corrected(amount, alike, earlier[0], later)
    else:
        model = alike[0] if _goes_on_from(amount, alike[0], earlier[0]) else None
    if model and not (amount.side and model.side and amount.side != model.side and amount.evidence == "hint"):
        amount.topic, amount.side = model.topic, model.side or amount.side
        amount.evidence = model.evidence or amount.evidence
        amount.owner = amount.owner or (model if is_rail(amount) and not model.side else None)
        if amount.corrects and not amount.bound:
            amount.bound = model.bound


def _find_owner(amount: Amount, earlier: list[Amount]) -> None:
    rail = next((each for each in earlier if is_rail(each)), None)
    if (
        amount.unit == "V"
        and not amount.topic
        and (not rail or amount.value > 0.3 * abs(rail.value) or amount.has_load)
    ):
        return  # ±12 V is a pair of rails.
    if amount.unit not in ("V", "ratio"):
        return
    amount.topic = "tolerance"
    is_accuracy = any(cue.name("topic") and not cue.marks("swing") for cue in amount.cues)
    follows_rail = rail and rail is earlier[0] and rail.clause.sentence == amount.clause.sentence
    if not amount.owner and not amount.side and (follows_rail or not is_accuracy):
        amount.owner = rail


def _goes_on_from(amount: Amount, model: Amount, last: Amount) -> bool:
    if amount.clause.sentence != model.clause.sentence or amount.has_load or amount.unit in LOADS:
        return False
    is_converted = any(token.marks("convert") and not token.name("bound") for token in amount.before(3))
    if (is_converted and amount.bound != "min") or amount.side:
        return False
    if model.topic:
        usual = lexicon().topics[model.topic]["units"].get(amount.unit)
        return model is last and bool(usual) and usual[0] <= abs(amount.value) <= usual[1]
    is_qualified = bool(model.bound or model.is_range) if amount.bound == "nominal" else bool(amount.bound)
    is_qualified |= model.bound == "nominal" and amount.is_range
    if amount.is_range != model.is_range and not amount.bound:
        span, point = (amount, model) if amount.is_range else (model, amount)
        is_aside = any(token.text == "(" or token.marks("swing") for token in amount.before(5))
        is_qualified = min(span.values) <= point.value <= max(span.values) and (is_aside or bool(model.bound))
    return is_qualified and last.unit in ("V", "ratio")


def _corrected(amount: Amount, alike: list[Amount], last: Amount, later: list[Amount]) -> Amount | None:
    """The earlier figure that a correction replaces, where that is plain."""
    denied = amount if amount.is_denied else next((each for each in later if each.is_denied), None)
    same = next((each for each in alike if denied and each.values == denied.values), None)
    if same:
        return same
    if amount.unit in LOADS or (is_rail(amount) and amount.link == "to"):
        return None
    if alike[0] is last and (not amount.has_load or amount.clause.sentence == last.clause.sentence):
        return last
    nearest = min(alike, key=lambda each: abs(math.log((abs(each.value) + 1e-9) / (abs(amount.value) + 1e-9))))
    return nearest if nearest is alike[0] and not amount.side else None


def _place_loads(amounts: list[Amount]) -> None:
    """A current or a power is the load's, unless it is written against the source: a 12 V 2 A adapter."""
    loads = [amount for amount in amounts if amount.unit in LOADS and not amount.topic]
    for before, amount in zip([None, *amounts], amounts, strict=False):
        if amount.side or amount.topic or amount.unit not in LOADS:
            continue
        owner = amount.owner
        stands_alone = amount.clause.weight <= 1
        if not owner and before and stands_alone and before.clause.sentence == amount.clause.sentence:
            owner = before if len(loads) > 1 and is_rail(before) else None
        is_rating = len(loads) > 1 or any(token.name("hint") == "input" for token in amount.after(1))
        is_sources = owner and owner.side == "input" and (is_rating or owner.evidence in ("side", "source"))
        amount.side, amount.evidence = "input" if is_sources else "output", "context"
