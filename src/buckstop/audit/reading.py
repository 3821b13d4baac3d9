"""Find and bind: everything that is known of a text before any figure is judged."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from buckstop.audit.binding import bind
from buckstop.audit.claims import Ruling
from buckstop.audit.formulas import Formula, find_formulas
from buckstop.audit.kinds import judge_kinds
from buckstop.audit.layout import Passage, passages
from buckstop.audit.lexicon import Tags, lexicon
from buckstop.audit.mentions import Mention, Stance, circuits, find_mentions, is_no_claim
from buckstop.audit.names import Named, Names
from buckstop.audit.phrases import ROLES, tags_of
from buckstop.audit.reasons import Reasons
from buckstop.audit.subjects import Subjects
from buckstop.audit.tokens import NO_TAGS, Token, at, tokenize

_HEADLINES = {"headline_voltage": "vin", "headline_current": "iout"}


@dataclass(frozen=True, slots=True)
class Setting:
    """The regulator and the topology that the text is speaking of at a passage, and the passage's own tags."""

    regulator: tuple[Named, ...]
    kinds: Tags
    tags: Tags


@dataclass(slots=True)
class Reading:
    tags: Tags
    mentions: list[Mention] = field(default_factory=list)
    parts: list[tuple[Token, Named, Passage]] = field(default_factory=list)
    formulas: list[tuple[Formula, Passage]] = field(default_factory=list)
    statements: list[tuple[Token, str, tuple[Named, ...], Ruling]] = field(default_factory=list)
    settings: dict[Passage, Setting] = field(default_factory=dict)


def read(text: str, names: Names, requested: Iterable[str], topology: str, reasons: Reasons) -> Reading:
    tokens = tokenize(text)
    reading, subjects = Reading(tags_of(tokens)), Subjects(names, requested)
    kinds = frozenset((f"topology:{topology}",)) if topology else NO_TAGS
    for passage in passages(text, tokens):
        formulas = find_formulas(passage.tokens)
        plain = _without_steps(passage.tokens, formulas)
        reading.formulas += [(formula, passage) for formula in formulas]
        subjects.enter(passage, plain)
        mentions = _mentions(passage, plain, formulas)
        for mention in mentions:
            if any(token.has("cites") for token in plain[: mention.first]) and not mention.formula:
                mention.quantity = lexicon().recommended.get(mention.quantity, mention.quantity)
            _name_by_part(mention, plain, subjects)
            subjects.bind(mention)
            _settle_headline(mention)
        reading.mentions += mentions
        reading.statements += judge_kinds(passage, plain, subjects, reasons)
        parts = [(token, subjects.named[token], passage) for token in plain if token.kind == "part"]
        reading.parts += parts
        subjects.leave(passage)
        tags = tags_of(passage.tokens)
        said = {tag for tag in tags if tag.startswith("topology:")}
        said = said or {
            f"topology:{part.text('topology')}"
            for _, named, _ in parts
            for part in named.parts
            if part.text("topology")
        }
        kinds = frozenset(said) if len(said) == 1 else kinds
        reading.settings[passage] = Setting(subjects.topic("regulator"), kinds, tags)
    described = circuits(reading.mentions)
    for mention in reading.mentions:
        mention.stance = _stance(mention, mention.passage.scope in described)
    return reading


def _without_steps(tokens: list[Token], formulas: list[Formula]) -> list[Token]:
    inside = {index for formula in formulas for step in formula.steps for index in range(step.first, step.last + 1)}
    return [token for index, token in enumerate(tokens) if index not in inside] if inside else tokens


def _mentions(passage: Passage, tokens: list[Token], formulas: list[Formula]) -> list[Mention]:
    results = {token: formula for formula in formulas for token in formula.results}
    mentions = find_mentions(passage, tokens)
    for mention in mentions:
        mention.formula = results.get(tokens[mention.first])
    mentions = [mention for mention in mentions if not is_no_claim(mention, tokens)]
    bind(passage, tokens, mentions)
    return mentions


def _name_by_part(mention: Mention, tokens: list[Token], subjects: Subjects) -> None:
    """In "with a 100 V BSC040N10NS5" the figure is the part's headline, and no condition."""
    after = at(tokens, mention.last + 1 + (at(tokens, mention.last + 1).text == "的"))
    is_component = after.kind == "part" and subjects.named[after].category in ROLES
    if is_component and (not mention.quantity or mention.has("guessed")):
        mention.quantity, mention.gap, mention.is_condition = lexicon().beside_part.get(mention.unit, ""), 1, False
    is_rated = mention.quantity == "ripple" and mention.has("rating") and not mention.has("able", "inductor")
    if is_rated and any(token.kind == "part" and subjects.named[token].category == "capacitor" for token in tokens):
        mention.quantity = "capacitor_ripple"


def _settle_headline(mention: Mention) -> None:
    """Of a regulator, "36 V" and "3 A" are the input and the output, and a peak beside the latter is a rating too."""
    last = mention.follows
    if mention.quantity == "peak" and last and last.quantity == "iout" and last.has("rating") and last.subjects:
        mention.quantity, mention.subjects, mention.is_named = "peak_output", last.subjects, last.is_named
    if mention.quantity == "vf" and mention.is_named and mention.subjects[0].category == "diode":
        mention.gap = min(mention.gap, 1)
    if mention.quantity == "headline_current" and mention.is_condition:
        mention.quantity = "iout"
    if mention.quantity in _HEADLINES and mention.subjects and mention.subjects[0].category == "regulator":
        is_boost = any(part.text("topology") == "boost" for part in mention.subjects[0].parts)
        mention.quantity = "switch_current" if is_boost and mention.unit == "A" else _HEADLINES[mention.quantity]
        mention.cues |= {"guessed"} if mention.has("own", "assume") else {"rating", "guessed"}


def _stance(mention: Mention, in_circuit: bool) -> Stance:
    quantity, passage = mention.quantity, mention.passage
    if mention.formula or not mention.subjects:
        return (
            "open"
            if mention.has("rating", "absolute") and not mention.has("own") and mention.unit not in "FHΩ"
            else "operating"
        )
    if quantity not in lexicon().two_sided:
        is_result = mention.has("result") and quantity in lexicon().chosen | lexicon().specified
        return "operating" if is_result and not any(token.kind == "part" for token in passage.tokens) else "rating"
    is_plain = not (mention.is_range or mention.bound or mention.names_limit)
    if mention.has("absolute") or (
        mention.has("rating", "limit", "guaranteed")
        and not (quantity == "vout" and is_plain)
        and not mention.has("own")
    ):
        return "rating"
    if (
        mention.has("own", "assume", "converts")
        or (mention.is_condition and quantity in lexicon().chosen)
        or mention.is_converted
        or (is_plain and mention.cues >= {"attributive", "load"})
    ):
        return "operating"
    is_own_section = any(token.has("own", "assume") for label in passage.labels[:2] for token in label)
    if in_circuit or (is_own_section and not any(token.kind == "part" for token in (*passage.tokens, *passage.lead))):
        return "operating" if is_plain or not mention.is_named or is_own_section else "open"
    if mention.names_limit or (
        mention.is_named
        and (not is_plain or quantity in ("iout", "fsw", "switch_current", "peak_output", "dropout", "diode_current"))
    ):
        return "rating"
    return "open"
