"""The pipeline from text to spec, and the questions about whatever is left over."""

from __future__ import annotations

from collections import defaultdict

from buckstop.design.request.amounts import Amount
from buckstop.design.request.binding import LOADS
from buckstop.design.request.choices import read_choices
from buckstop.design.request.clauses import cut_clauses
from buckstop.design.request.context import read_amounts
from buckstop.design.request.draft import Draft
from buckstop.design.request.limits import KEYS, settle_limits
from buckstop.design.request.load import settle_load
from buckstop.design.request.named_parts import read_parts
from buckstop.design.request.others import read_others
from buckstop.design.request.tokens import tokenize
from buckstop.design.request.voltages import INPUT, check_direction, settle_input, settle_output
from buckstop.design.spec import FLAGS, LISTS, NUMBERS, WORDS, Spec
from buckstop.errors import BuckstopError

LONGEST_REQUEST = 20_000
# The keys that a stray figure in each unit may have been meant for.
_CANDIDATES = {
    "V": ("vout", *INPUT, "ripple_max"),
    "ratio": ("vout_tolerance", "efficiency_min", "ripple_max"),
    "m": ("height_max",),
    "Hz": ("fsw",),
    "Ω": ("iout_max",),
}
_TIGHT = {"V": 0.1, "ratio": 0.03}
_ORDER = {key: index for index, key in enumerate((*NUMBERS, *WORDS, *FLAGS, *LISTS))}


def read_request(text: str) -> Spec:
    """What the text states, and a question for all that it leaves in doubt. Impossible values raise BuckstopError."""
    if len(text) > LONGEST_REQUEST:
        raise BuckstopError(f"the request has {len(text):,} characters; the most is {LONGEST_REQUEST:,}")
    clauses = cut_clauses(tokenize(text))
    draft = Draft(text)
    slots = defaultdict(list)
    for amount in read_amounts(clauses, text):
        slots[_slot(amount)].append(amount)
        amount.clause.used.add(amount.clause.tokens[amount.index])
    read_choices(draft, clauses)
    read_parts(draft, clauses)
    topology = draft.get("topology")
    takes_all = any(c.marks("both") for c in clauses) and not any(c.marks("unsure") for c in clauses)
    settle_input(draft, slots["input"], slots["input spread"], takes_all)
    wants_negative = bool(topology and topology.value == "inverting") or any(
        rail.figures[0].text.lower().startswith(("negative", "负", "負")) for rail in slots["output"]
    )
    window = settle_output(draft, slots["output"], wants_negative)
    settle_load(draft, slots["load"])
    settle_limits(draft, slots["limit"], window)
    for amount in slots["input"]:
        if amount.figures[-1].form == "ac":
            draft.state("mains", True, draft.words(amount))
    for amount in slots["other"] + slots["source rating"]:
        draft.note(amount, hard=_slot(amount) == "other")
    read_others(draft, clauses)
    check_direction(draft)
    _ask_the_rest(draft, slots["unplaced"], bool(slots["load"]))
    constraints = sorted(draft.constraints.values(), key=lambda constraint: _ORDER[constraint.key])
    return Spec(tuple(constraints), tuple(draft.questions.values()), draft.language, text)


def _slot(amount: Amount) -> str:
    """Which step settles the amount."""
    side = amount.side or (amount.owner.side if amount.owner else "")
    if amount.unit == "?":
        return "unplaced"
    if amount.topic == "tolerance" and side == "input":
        return "unplaced" if _may_be_the_outputs(amount) else "input spread"
    if amount.topic:
        return _slot_of_topic(amount)
    if amount.unit in LOADS:
        return "load" if side == "output" else "other" if amount.evidence == "side" else "source rating"
    if amount.unit == "V" and side:
        return side
    # A rating that covers a surge covers it however long it lasts.
    if amount.unit == "s" and any(token.name("topic") == "surge" for token in amount.clause.used):
        return "passed over"
    if amount.is_condition or amount.is_old or amount.is_denied or amount.unit in ("Ah", "Wh"):
        return "passed over"
    return "unplaced" if amount.unit in _CANDIDATES else "other"


def _may_be_the_outputs(spread: Amount) -> bool:
    """A tolerance that stands apart from the input before it, and is tighter than inputs are."""
    is_apart = not spread.side and spread.owner is not None and spread.owner.clause is not spread.clause
    return is_apart and abs(spread.value) <= _TIGHT.get(spread.unit, 0)


def _slot_of_topic(amount: Amount) -> str:
    if amount.topic in KEYS:
        return "limit"
    if amount.topic == "resistance":
        return "load"
    return "passed over" if amount.topic.startswith("foreign") else "other"


def _ask_the_rest(draft: Draft, unplaced: list[Amount], has_load: bool) -> None:
    for amount in unplaced:
        keys = (KEYS[amount.topic],) if amount.topic in KEYS else _CANDIDATES.get(amount.unit, ("iout_max",))
        draft.ask("unplaced", keys, [amount])
    # A load in watts is known as soon as the output voltage is.
    groups = [INPUT, ("vout",)] if has_load and not draft.get("vout") else [INPUT, ("vout",), ("iout_max",)]
    for group in groups:
        missing = tuple(key for key in group if not draft.get(key) and not draft.is_asked(key))
        if missing:
            draft.ask("missing", missing)
