"""Judges a figure that is said of a part against the catalogue."""

from __future__ import annotations

import math
from collections.abc import Sequence

from buckstop.audit.claims import WORST_FIRST, Ruling
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named
from buckstop.audit.reasons import Reasons
from buckstop.audit.rounding import nearness
from buckstop.audit.tokens import at
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import Figure
from buckstop.parts.records import Entry, Part

# A condition in the text, by the name under which the catalogue keeps it.
_CONDITIONS = {"vgs": "gate_source_voltage", "iout": "forward_current", "vout": "output_voltage"}
# Each of these is itself a limit, so "at most" may speak of its typical value.
_LIMITS = ("duty_max", "current_limit", "min_on_time", "min_off_time", "thermal_shutdown", "dropout_voltage")
# The catalogue holds examples or best cases of these, and another value need not be wrong.
_EXAMPLES = (
    "efficiency",
    "input_capacitance",
    "recommended_inductance",
    "recommended_output_capacitance",
    "feedforward_capacitance",
)
# A plain statement of one of these is about the typical value.
_NOMINAL = ("switching_frequency", "reference_voltage")
_OTHER_END = {"max": "min", "min": "max"}
_MOST_CITED = 4


def judge_rating(mention: Mention, reasons: Reasons) -> Ruling:
    is_said_of_all = (
        mention.has("both")
        and len(mention.subjects) == 2
        and not any(token.has("respectively") for token in mention.passage.tokens)
    )
    return agreed([_of_named(mention, named, reasons) for named in mention.subjects], is_said_of_all, reasons)


def agreed(rulings: Sequence[Ruling], is_said_of_all: bool, reasons: Reasons) -> Ruling:
    """One ruling from one for each part that may be meant."""
    worst = min(rulings, key=lambda ruling: WORST_FIRST.index(ruling.verdict))
    if len(rulings) == 1 or (is_said_of_all and worst.verdict != "supported"):
        return worst
    facts = tuple(fact for ruling in rulings for fact in ruling.facts)
    details = " ".join(dict.fromkeys(ruling.reason for ruling in rulings))
    if all(ruling.verdict == worst.verdict for ruling in rulings):
        return Ruling(worst.verdict, details, facts)
    return Ruling("unverified", reasons.say("which_part", details=details), facts)


def best(rulings: Sequence[Ruling]) -> Ruling:
    """A family's name is right if any of its variants is."""
    return max(rulings, key=lambda ruling: WORST_FIRST.index(ruling.verdict))


def judge_accuracy(mention: Mention, reasons: Reasons) -> Ruling | None:
    """The ±1 % after a part's reference voltage."""
    last = mention.follows
    if mention.quantity != "tolerance" or not last or last.quantity != "vref" or len(last.subjects) != 1:
        return None
    facts = [entry.fact for part in last.subjects[0].parts[:1] for entry in part.entries_of("reference_voltage")]
    typical = next((fact.number for fact in facts if fact.bound == "typ"), 0)
    spreads = {fact: abs(fact.number / typical - 1) for fact in facts if typical and fact.bound in ("min", "max")}
    if not spreads:
        return None
    cited = facts[:_MOST_CITED]
    if any(math.isclose(spread, mention.value, rel_tol=0.1) for spread in spreads.values()):
        return reasons.rule("supported", "agrees", cited, cited=reasons.cite(cited))
    is_tighter = mention.value < 0.7 * min(spreads.values())
    return reasons.rule("contradicted" if is_tighter else "unverified", "not_quite", cited, cited=reasons.cite(cited))


def beyond_limits(mention: Mention, named: Named) -> list[Fact]:
    """The part's limits, if a working value lies outside those of every variant."""
    broken: list[Fact] = []
    for part in named.parts:
        keys = lexicon().catalogue_keys(mention.quantity, named.category)
        facts = next((own for key in keys if (own := [entry.fact for entry in part.entries_of(key)])), [])
        lowest, highest = ([fact.number for fact in facts if fact.bound == end] for end in ("min", "max"))
        is_nominal = not (mention.bound in ("min", "max") or mention.is_range or mention.has("guaranteed"))
        if facts and facts[0].quantity == "switching_frequency" and (is_nominal or not highest):
            typical = [fact.number for fact in facts if fact.bound == "typ"]
            lowest, highest = (
                [each * share for each in typical] for share in ((0.97, 1.03) if is_nominal else (0.8, 1.2))
            )
        is_under = bool(lowest) and mention.figures[0].value < min(lowest) * 0.98
        if not (is_under or (highest and mention.value > max(highest) * 1.001)):
            return []
        broken = broken or [fact for fact in facts if fact.bound in ("min", "typ", "max")][:_MOST_CITED]
    return broken


def _of_named(mention: Mention, named: Named, reasons: Reasons) -> Ruling:
    if not named.parts:
        return reasons.rule("unverified", "of_unknown_part", part=named.name)
    keys = lexicon().catalogue_keys(mention.quantity, named.category) or [mention.quantity]
    if mention.quantity == "uvlo" and mention.has("falling"):
        keys = keys[::-1][:1]
    variants = _variants(mention, named.parts)
    listing = [part for part in variants if any(map(part.entries_of, keys))] or variants[:1]
    return best([_of_part(mention, part, keys, reasons) for part in listing])


def _variants(mention: Mention, parts: tuple[Part, ...]) -> Sequence[Part]:
    """Narrows a family by "the A version"."""
    tokens = [token for token in mention.passage.tokens if token.start < mention.end + 24]
    places = [index for index, token in enumerate(tokens) if token.has("variant")]
    before = [index for index in places if tokens[index].start < mention.start]
    is_after = at(tokens, next((i for i, token in enumerate(tokens) if token.start >= mention.end), -1)).has(
        "at", "opens"
    )
    for index in [place for place in places if place not in before][:1] * is_after or before[-1:]:
        for letters in (at(tokens, index - 1).text, at(tokens, index + 1).text):
            chosen = [part for part in parts if letters.isupper() and part.mpn.startswith(part.family + letters)]
            if chosen:
                return chosen
    return parts


def _of_part(mention: Mention, part: Part, keys: list[str], reasons: Reasons) -> Ruling:
    listed = [key for key in keys if part.entries_of(key)]
    if not listed:
        return reasons.rule("unverified", "not_catalogued", part=part.mpn, quantity=reasons.name(keys[0]))
    if mention.quantity == "fsw" and "frequency_range" in listed and (mention.is_range or mention.bound in _OTHER_END):
        listed = listed[: 1 if mention.has("rating", "assume") or mention.is_range else 2]
    elif mention.quantity.startswith("rds") and not (
        mention.has("low_side") or part.text("topology") == "boost" or mention.in_list or _is_hot(mention)
    ):
        listed = listed[:1]
    rulings = [_of_entries(mention, part.entries_of(key), reasons) for key in listed]
    supported = [ruling for ruling in rulings if ruling.verdict == "supported"]
    return supported[0] if supported else rulings[0]


def _is_hot(mention: Mention) -> bool:
    return any(each.unit == "°C" and each.value > 50 for each in mention.neighbours)


def _of_entries(mention: Mention, entries: list[Entry], reasons: Reasons) -> Ruling:
    applying = _under_conditions(mention, entries)
    facts = [
        entry.fact
        for entry in applying or entries
        if entry.fact.bound != "abs_min" or mention.has("absolute") or mention.unit == "°C"
    ]
    facts = facts or [entry.fact for entry in entries]
    bounds = ("min", "max") if mention.is_range else (mention.bound,)
    ends = [
        _of_figure(mention, figure, bound, facts, reasons)
        for figure, bound in zip(mention.figures, bounds, strict=True)
    ]
    ruling = min(ends, key=lambda end: WORST_FIRST.index(end.verdict))
    if ruling.verdict == "supported" and applying:
        agreeing = [fact for end in ends for fact in end.facts]
        return Ruling("supported", reasons.say("agrees", cited=reasons.cite(agreeing)), tuple(agreeing))
    if ruling.verdict == "contradicted" and _is_within_reach(mention, facts):
        return reasons.rule("unverified", "within_reach", ruling.facts, cited=reasons.cite(list(ruling.facts)))
    is_example = facts[0].quantity in _EXAMPLES and not (
        mention.bound == "max" and mention.value > max(f.number for f in facts)
    )
    if not applying or (ruling.verdict == "contradicted" and (is_example or not mention.is_sure)):
        key = "other_conditions" if is_example or not applying else "unsure"
        return reasons.rule("unverified", key, facts[:_MOST_CITED], cited=reasons.cite(facts[:_MOST_CITED]))
    return ruling


def _is_within_reach(mention: Mention, facts: list[Fact]) -> bool:
    """Such as "it can take 24 V" of a 36 V part: true, but no statement of the limit."""
    limits = {fact.bound: fact.number for fact in facts if fact.bound in ("min", "max")}
    if (
        not mention.has("able", "own")
        or mention.has("only")
        or mention.bound
        or mention.quantity not in ("vin", "vout", "iout")
    ):
        return False
    return all(limits.get("min", 0) < figure.value < limits.get("max", math.inf) for figure in mention.figures)


def _under_conditions(mention: Mention, entries: list[Entry]) -> list[Entry]:
    """The entries that hold under the conditions that the text gives, such as the gate drive."""
    heads = [token.figure for token in mention.passage.lead if token.figure and token.figure.unit == "V"]
    for quantity, key in _CONDITIONS.items():
        stated = [each for each in mention.neighbours if each.quantity == quantity and each is not mention]
        stated = [each for each in stated if each.is_condition or each.has("gate") or each.follows is mention]
        nearest = min(stated, key=lambda each: (each.clause != mention.clause, _distance(mention, each)), default=None)
        value = nearest.value if nearest else heads[0].value if heads and quantity == "vgs" else None
        if value is not None and any(key in entry.when for entry in entries):
            entries = [entry for entry in entries if math.isclose(entry.when.get(key, math.nan), value, rel_tol=0.02)]
    return entries


def _distance(mention: Mention, condition: Mention) -> int:
    """A condition belongs to the figure after it if the sentence puts its conditions first."""
    like = [each for each in mention.neighbours if each.quantity in (mention.quantity, condition.quantity)]
    is_usual_side = (condition.first < mention.first) == (like[0].quantity == condition.quantity)
    return abs(condition.first - mention.first) + (0 if is_usual_side else 100)


def _of_figure(mention: Mention, figure: Figure, bound: str, facts: list[Fact], reasons: Reasons) -> Ruling:
    near = {fact: nearness(figure, fact.number, mention.has("approx")) for fact in facts}
    wanted = _wanted(mention, bound, facts)
    if agreeing := [fact for fact in wanted if near[fact] == "same"]:
        return Ruling("supported", "", (reasons.ledger.add(agreeing[0]),))
    shown = (wanted or facts)[:_MOST_CITED]
    # "Above 36 V" may lead on to what happens past the limit.
    if (
        bound in ("above", "below")
        and mention.quantity in lexicon().chosen
        and "absolute" not in mention.cues
        and (bound == "above" or not wanted)
    ):
        return reasons.rule("unverified", "not_quite", shown, cited=reasons.cite(shown))
    if others := [fact for fact in facts if near[fact] == "same"]:
        other = others[0]
        is_typical = other.bound == "typ"
        is_vague = (not bound and not mention.has("guaranteed", "absolute")) or (
            not wanted and not mention.has("guaranteed")
        )
        is_nominal = other.quantity in _NOMINAL and bool(wanted) and not mention.in_list
        is_wrong = is_nominal or not is_vague or (other.bound == "abs_max" and bool(wanted))
        key = (
            "absolute_as_operating" if other.bound == "abs_max" else "typical_as_limit" if is_typical else "other_bound"
        )
        cited = reasons.cite([*dict.fromkeys((*shown, other))])
        return reasons.rule("contradicted" if is_wrong else "unverified", key, (*shown, other), cited=cited)
    if not wanted and not _is_impossible(figure, bound, facts):
        return reasons.rule("unverified", "no_such_bound", shown, cited=reasons.cite(shown))
    if any(near[fact] == "close" for fact in wanted) or _is_loosely_true(mention, figure, bound, wanted):
        return reasons.rule("unverified", "not_quite", shown, cited=reasons.cite(shown))
    return reasons.rule("contradicted", "differs", shown, cited=reasons.cite(shown))


def _wanted(mention: Mention, bound: str, facts: list[Fact]) -> list[Fact]:
    """The facts that the claim speaks of."""

    def having(*bounds: str) -> list[Fact]:
        return [fact for fact in facts if fact.bound in bounds]

    quantity, end = facts[0].quantity, {"below": "max", "above": "min"}.get(bound, bound)
    is_rating = not having("typ", "min")
    if mention.has("absolute"):
        return having("abs_min" if bound == "min" else "abs_max") or having("max") * is_rating
    # "Withstands" and a bare "maximum junction temperature" may mean either limit.
    is_either = mention.has("withstand") or quantity.endswith("temperature")
    absolute = (
        having(f"abs_{end or 'max'}")
        if (is_either and not mention.has("operating")) or not having("min", "typ", "max")
        else []
    )
    if mention.in_list and not mention.is_range:
        return having("min", "typ", "max")
    if end in _OTHER_END:
        is_limit = quantity in _LIMITS and not mention.has("guaranteed")
        as_limit = having("typ", _OTHER_END[end]) if is_limit and not having(end) and end == "max" else []
        return having(end) + absolute + as_limit or having(f"abs_{end}") * is_either
    if mention.has("guaranteed") and end != "typ":
        return having("min", "max")
    if end == "typ" and quantity not in _LIMITS:
        return having("typ")
    is_lone_limit = not end and (
        quantity in _LIMITS or quantity in ("height", "efficiency") or mention.quantity in lexicon().estimated
    )
    usual = having("typ") + having("max") * (is_lone_limit and quantity not in _LIMITS)
    return (
        usual or having("max") + absolute or having("min") * (quantity in _LIMITS or not quantity.endswith("_voltage"))
    )


def _is_impossible(figure: Figure, bound: str, facts: list[Fact]) -> bool:
    """With no value for the bound that is claimed, a maximum below the typical value is still wrong."""
    values = [fact.number for fact in facts if fact.bound in ("min", "typ", "max")]
    if not values or bound not in _OTHER_END:
        return False
    is_far = (
        len({fact.bound for fact in facts}) == 1
        and facts[0].bound == "typ"
        and not 0.6 < figure.value / (values[0] or 1) < 1.7
    )
    return is_far or (figure.value < min(values) if bound == "max" else figure.value > max(values))


def _is_loosely_true(mention: Mention, figure: Figure, bound: str, wanted: list[Fact]) -> bool:
    """Such as "under 200 µA" for 175 µA: true, but not the datasheet's figure."""
    if bound == "below":
        return any(fact.number <= figure.value for fact in wanted)
    return bound == "above" and any(fact.number >= figure.value for fact in wanted)
