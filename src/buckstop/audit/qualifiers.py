"""What binding learns of a figure besides its quantity: a missing unit, its bound and its component."""

from __future__ import annotations

from itertools import pairwise

from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import UNSURE, Mention
from buckstop.audit.phrases import (
    BOUNDS,
    ROLES,
    symbol_before,
    tags_of,
    unknown_words,
)
from buckstop.audit.tokens import Token, at

# "Cannot go above" is a maximum.
_DENIED_BOUNDS = {"above": "max", "below": "min"}
_OWN_BOUND = {"duty": "max", "on_time": "min", "off_time": "min"}
_ROLE_OF_UNIT = {"F": "capacitor", "H": "inductor"}
_BY_ROLE = {("loss", "diode"): "diode_loss", ("loss", "inductor"): "copper_loss"}
_IN_SENSE_RESISTOR = {"vf": "sense_voltage", "loss": "sense_loss"}
_LARGEST_DROP = 0.6
_LEAST_RATING = 1.5


def infer_unit(pending: list[Token], mention: Mention, right: list[Token]) -> None:
    """A duty cycle, a symbol's value, or a value with only a prefix (52.3k) may lack its unit."""
    words, figure = lexicon(), mention.figures[-1]
    unit = "°C" if figure.unit == "°" and figure.written_unit == "度" else figure.unit
    if not unit:
        tags = tags_of((*pending, *mention.passage.lead, *right))
        if figure.written_unit:
            small = "H" if "inductor" in tags else "F" if "capacitor" in tags else ""
            unit = small if abs(mention.value) < 1 else "Hz" if "frequency" in tags else "Ω"
        elif len(pending) > 1 and pending[-1].has("equals") and symbol_before(pending):
            unit = words.unit_of(tags_of(symbol_before(pending)))
        if not unit and 0 < mention.value < 1 and tags & {"duty", "efficiency", "ripple"}:
            unit = "ratio"
        unit = "" if unit == "ratio" and mention.value > 1 and not mention.formula else unit
    mention.figures = [each._replace(unit=unit) for each in mention.figures]


def qualify(tokens: list[Token], mention: Mention, left: list[Token], right: list[Token]) -> None:
    words = [*mention.passage.lead, *left, *right]
    if mention.is_condition:
        words = [*left, *right]
    mention.cues |= tags_of(words)
    # "Well below the 125 °C maximum" compares, and sets no bound.
    compared = {token for token, after in pairwise(words) if token.has("above", "below") and after.has("article", "it")}
    bounds = [tag for token in dict.fromkeys(words) for tag in BOUNDS if tag in token.tags and token not in compared]
    if not bounds and mention.has("rating") and left and left[-1].has("from"):
        bounds = ["min"]
    bounds = [mention.bound] * bool(mention.bound) + bounds
    if (own := _OWN_BOUND.get(mention.quantity)) in bounds:
        bounds.remove(own)
        mention.names_limit = True
    mention.bound = bounds[-1] if bounds and not (mention.formula and bounds[-1] in ("above", "below")) else ""
    denials = [index for index, token in enumerate(left) if token.has("negated")]
    denied = left[denials[-1] :] if denials else []
    is_past = any(token.text in (":", "until") or token.has("it") or token.kind == "part" for token in denied)
    mention.is_denied = bool(denied) and unknown_words(denied) < 2 and not is_past
    if mention.is_denied and mention.bound in _DENIED_BOUNDS:
        mention.bound, mention.is_denied = _DENIED_BOUNDS[mention.bound], False
    mention.is_denied |= tokens[-1].text == "?" and not mention.has("own") and not mention.is_condition


def find_role(tokens: list[Token], labels: list[list[Token]], mention: Mention, right: list[Token]) -> None:
    """The kind of component that is spoken of, and for a capacitor its side of the converter."""
    earlier = [token for token in tokens[: mention.first] if not token.has("symbol") or len(token.text) > 1]
    mention.role = _ROLE_OF_UNIT.get(mention.unit, "")
    if mention.follows and mention.quantity in ("rated_voltage", "rated_current") and not tags_of(right) & {*ROLES}:
        mention.role = _ROLE_OF_UNIT.get(mention.follows.unit, "")
    # A switch in an earlier clause is most often the regulator's own.
    clause = max((token.start for token in earlier if token.has("break")), default=-1)
    earlier = [token for token in earlier if token.start > clause or not token.has("mosfet")]
    near = [*(token for token in right if not token.has("device")), *reversed(earlier)]
    for words in (near, mention.passage.lead, *labels):
        token = next((token for token in words if token.has(*ROLES, "device") or token.kind == "part"), None)
        if token:
            mention.role = mention.role or next((role for role in ROLES if role in token.tags), "")
            mention.role_at = token.start if token.has(*ROLES) else -1
            break
    for words in (near, mention.passage.lead, *labels):
        if token := next((token for token in words if token.has("input", "output", "bootstrap", "soft_start")), None):
            mention.side = "input" if token.has("input") else "output" if token.has("output") else ""
            break
    is_withstood = mention.has("withstand", "rating") and mention.role == "capacitor"
    if mention.quantity in ("vin", "vout", "headline_voltage") and is_withstood and not mention.is_converted:
        mention.quantity = "rated_voltage"
    if mention.quantity == "capacitance" and mention.side:
        mention.quantity = "cin" if mention.side == "input" else "cout"


def settle_by_company(tokens: list[Token], mention: Mention) -> None:
    last = mention.follows
    # The frequency of a ringing is not the switching frequency.
    is_of_other = last is not None and last.quantity.startswith("other") and last.clause == mention.clause
    if is_of_other and mention.unit == "Hz" and not mention.has("switching", "frequency"):
        mention.quantity = "other"
    if last and mention.in_list and not last.quantity and last.unit == mention.unit:
        last.quantity, last.gap, last.role = mention.quantity, mention.gap, mention.role
    _settle_by_form(tokens, mention)
    if mention.quantity == "rated_voltage" and mention.value < _LEAST_RATING:
        mention.quantity, mention.gap = ("vf", mention.gap) if mention.role == "diode" else ("output_ripple", UNSURE)
    if mention.role_at >= max((token.start for token in tokens[: mention.first] if token.has("break")), default=0):
        mention.quantity = _BY_ROLE.get((mention.quantity, mention.role), mention.quantity)
    is_sensed = any(each.quantity == "r_sense" for each in mention.neighbours)
    if is_sensed and mention.quantity in _IN_SENSE_RESISTOR and not mention.has(*ROLES, "total"):
        mention.quantity, mention.gap = _IN_SENSE_RESISTOR[mention.quantity], 1
    is_under = at(tokens, mention.first - 1).text == "over" and mention.quantity == "r_top"
    is_unnamed = mention.unit == "Ω" and (mention.quantity in ("", "resistance", "r1") or is_under)
    if is_unnamed and mention.in_list and not mention.symbol and tags_of(tokens) & {"divider", "reference", "output"}:
        is_stacked = "over" in (at(tokens, mention.first - 1).text, at(tokens, mention.last + 1).text)
        first, second = ("r_top", "r_bottom") if is_stacked else ("r1", "r2")
        mention.quantity, mention.gap = second if last and last.quantity == first else first, 0


def _settle_by_form(tokens: list[Token], mention: Mention) -> None:
    last, before = mention.follows, at(tokens, mention.first - 1)
    # "A 25 V capacitor at the input, and a 10 V one at the output."
    if last and last.unit == mention.unit and at(tokens, mention.last + 1).has("one"):
        mention.quantity, mention.gap, mention.role, mention.is_condition = last.quantity, 1, last.role, False
        rest = tags_of(tokens[mention.last : mention.last + 6])
        mention.side = next((side for side in ("input", "output") if side in rest), "")
    # In "5 V/2 A output" the word names both.
    is_pair = last is not None and last.unit == "V" and mention.first == last.last + 2 and before.has("joins", "at")
    if last and is_pair and mention.quantity == "iout" and (last.is_inherited or not last.quantity):
        last.quantity, last.gap = "vout", mention.gap
    if not mention.quantity and mention.unit == "V" and mention.follows_divider:
        mention.quantity, mention.gap = "vout", 0 if mention.has("result") else UNSURE
    if (
        not mention.quantity
        and mention.unit == "ratio"
        and any(each.quantity == "ripple" for each in mention.neighbours)
    ):
        mention.quantity, mention.gap = "ripple_ratio", UNSURE
    if not mention.quantity and mention.unit == "°C" and any(each.unit == "°C/W" for each in mention.neighbours):
        mention.quantity, mention.gap = "tj", UNSURE
    if before.has("by") and mention.quantity in ("tj", "ambient"):
        mention.quantity = "temperature_rise"
    if mention.unit == "m" and before.text in "×x" and at(tokens, mention.first - 3).text in ("×", "x"):
        mention.quantity, mention.gap = "height", 1
    if mention.quantity in ("vin", "vout") and mention.value < _LARGEST_DROP and "diode" in tags_of(tokens):
        mention.quantity = "vf"
