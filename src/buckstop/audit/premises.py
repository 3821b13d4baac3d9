"""Tells a premise or a choice, which is `given`, from a figure that claims something."""

from __future__ import annotations

from collections.abc import Mapping

from buckstop.audit.claims import Ruling
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import LEAST_RAIL, Mention
from buckstop.audit.relations import DIVIDER, relations

_CHOOSING = ("assume", "using", "advised", "attributive")


def is_result(mention: Mention, worked: Ruling) -> bool:
    """Whether the figure is offered as what the inputs give. A divider must give its voltage even when chosen."""
    if mention.quantity in DIVIDER and worked.verdict == "contradicted":
        # Where the sentence goes on to say what the divider gives, that figure is the claim.
        return not any(
            each.quantity == "vout" and each.first > mention.first and not each.is_condition
            for each in mention.neighbours
        )
    if mention.quantity not in lexicon().chosen | lexicon().specified:
        return not mention.has("assume") or mention.has("result")
    if mention.has("assume", "using", "advised"):
        return False
    share = mention.value / worked.facts[0].number
    # More capacitance than the ripple needs is usual. An inductance far from its own target is not.
    if mention.unit == "F":
        return (share < 1 and mention.has("result", "approx", "min")) or (
            mention.has("result") and mention.bound == "min"
        )
    if mention.quantity == "esr":
        return mention.bound in ("max", "below")
    is_astray = (
        mention.unit == "H" and not mention.has("attributive") and not mention.passage.is_item and not 0.7 < share < 2.5
    )
    return is_astray or mention.has("result", "approx", "so") or mention.bound == "min"


def is_in_doubt(mention: Mention) -> bool:
    """It could have been worked out, comes out otherwise, and no word says that it was chosen."""
    is_chosen = mention.has(*_CHOOSING) or mention.quantity in (*DIVIDER, "cin", "cout", "esr")
    return not (is_chosen and mention.quantity in lexicon().chosen | lexicon().specified)


def is_premise(rulings: Mapping[Mention, Ruling], mention: Mention) -> bool:
    words, quantity = lexicon(), mention.quantity
    is_of_part = bool(mention.subjects) and mention.is_named
    if may_describe_unknown(mention) or (mention.value < 0 and mention.unit not in ("V", "°C")):
        return False
    if mention.stance == "open" and (mention.has("rating", "absolute") or mention.bound or mention.is_range):
        return quantity in words.specified and not mention.subjects and mention.gap <= 1 and bool(mention.role)
    if mention.gap > (2 if mention.has("assume") else mention.unit in ("H", "F")) or (
        mention.has("result", "so") and not mention.has("assume", "using", "own", "advised")
    ):
        return False
    resistors = [
        each for each in mention.neighbours if each.unit == "Ω" and each.value > 100 and each.first < mention.first
    ]
    if quantity == "vout" and resistors and not mention.has("own", "target") and not mention.is_condition:
        return False
    if (mention.has("guessed") and not mention.is_condition) or (
        quantity in ("vin", "vout") and abs(mention.value) < LEAST_RAIL
    ):
        return False
    if quantity == "tolerance" and mention.figures[0].sign == "±":
        before = rulings.get(mention.follows) if mention.follows else None
        return before is not None and before.verdict == "given"
    if (
        is_of_part
        and mention.bound
        and not mention.has("own", "assume")
        and not mention.is_condition
        and quantity in words.two_sided
    ):
        return any(
            token.has("own")
            for label in mention.passage.labels[:2]
            for token in label
            if not any(each.kind == "part" for each in label)
        )
    if mention.has("rating") and not mention.has("assume") and quantity in (*words.two_sided, "ambient", "pout"):
        return False
    # A condition that qualifies no other figure is itself the claim: "it still works at 85 °C".
    qualifies = any(each.clause >= mention.clause for each in mention.neighbours if each is not mention)
    if mention.has("guessed") and mention.is_condition and not qualifies:
        return False
    is_listed = mention.passage.is_item or mention.is_condition or mention.follows is not None
    if quantity == "=bootstrap_capacitance":
        return mention.gap <= 1
    if quantity in words.chosen or (quantity in words.specified and (is_listed or mention.has(*_CHOOSING, "own"))):
        return not mention.has("approx") or mention.has("assume", "using", "own") or mention.is_condition
    is_goal = mention.has("own") and mention.bound != "" and not mention.has("result")
    return mention.has("assume", "target") or (is_goal and quantity not in words.promised)


def is_premise_in_hindsight(quantities: set[str], mention: Mention, is_plain: bool) -> bool:
    """An input of a later calculation is a premise, unless the text may have worked it out itself."""
    if mention.is_condition or mention.has("using"):
        return mention.quantity != "duty" and (mention.quantity != "ripple" or "inductance" not in quantities)
    inputs = [set(relation.inputs.values()) for relation in relations().get(mention.quantity, ())]
    is_derivable = any(2 * len(each & quantities) > len(each) for each in inputs)
    return is_plain and not is_derivable and mention.quantity not in lexicon().promised


def may_describe_unknown(mention: Mention) -> bool:
    """Whether the figure could be a rating that the catalogue cannot speak for."""
    if mention.is_beside_part:
        return not (mention.has("own", "assume") or mention.symbol or mention.is_condition or mention.is_converted)
    if all(named.parts for named in mention.subjects):
        return False
    if mention.is_named or mention.quantity == "fsw":
        return not (
            mention.has("assume") or mention.is_converted or (mention.has("own") and not mention.has("rating", "max"))
        )
    labels = mention.passage.labels[:2]
    is_own = mention.has("own", "assume") or any(token.has("own", "assume") for label in labels for token in label)
    return not (is_own or mention.symbol or mention.is_condition or mention.is_converted)
