"""The claim checker of a pack that brings none: figures and times against the conversation's facts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from buckstop.evidence import numerals
from buckstop.evidence.facts import Fact
from buckstop.evidence.figures import Figure, find_figures
from buckstop.harness.attributes import attribute_claims, false_absences
from buckstop.harness.claims import Claim, Evidence
from buckstop.harness.dates import Moment
from buckstop.harness.prose import Prose, Span, overlap, within
from buckstop.harness.scopes import Scopes
from buckstop.harness.vocabulary import listed

_LIST_MARK = re.compile(r"^[ \t#*]*\(?\d{1,2}[.)、](?!\d)", re.M)
_STORED_TIME = re.compile(r"\d{4}-\d\d-\d\d(?: \d\d:\d\d)?")
_WORD = re.compile(f"[A-Za-z]+|[{numerals.CHINESE_DIGITS}十][{numerals.CHINESE_DIGITS}十百]+")


def check_figures(text: str, evidence: Evidence) -> Iterator[Claim]:
    yield from _claims(text, evidence)
    yield from false_absences(Scopes(text, evidence), evidence)
    # A "yes" at the start repeats what the user said or asked, as a statement.
    for start, end, _ in listed("agreeing").find(text, 0, Prose(text).clause(0)[1]):
        if not any(char.isalnum() for char in text[:start]):
            asked, known = evidence.turn.message, Evidence(evidence.facts, (), evidence.turn)
            claims = (*_claims(asked, known), *attribute_claims(Scopes(asked, known)))
            doubts = [each.reason for each in claims if each.verdict == "contradicted" and each.facts]
            yield from (Claim(start, end, "contradicted", reason) for reason in doubts[:1])


def _claims(text: str, evidence: Evidence) -> Iterator[Claim]:
    scopes = Scopes(text, evidence)
    quoted = list(_quoted(text, scopes.facts))
    yield from quoted
    taken: list[Span] = [(each.start, each.end) for each in quoted] + [each[:2] for each in scopes.subjects]
    taken += [mark.span() for mark in _LIST_MARK.finditer(text)]
    moments = [each for each in scopes.moments if not any(overlap((each.start, each.end), span) for span in taken)]
    yield from (claim for moment in moments if (claim := _moment_claim(moment, scopes, evidence)))
    taken += [(each.start, each.end) for each in scopes.moments]
    figures = find_figures(text)
    for figure in (*figures, *_bare_words(scopes, figures)):
        if not any(start <= figure.start and figure.end <= end for start, end in taken):
            yield _figure_claim(figure, scopes, evidence)


def _quoted(text: str, facts: Sequence[Fact]) -> Iterator[Claim]:
    """Stored words with digits in them, such as a reminder's, when they are repeated whole."""
    for fact in facts:
        words = fact.value
        if isinstance(words, str) and re.search(r"\d", words) and not _STORED_TIME.fullmatch(words):
            is_figure = any(2 * len(figure.text) > len(words) for figure in find_figures(words))
            for match in () if is_figure else re.finditer(re.escape(words), text):
                yield Claim(*match.span(), "supported", facts=[fact])


def _bare_words(scopes: Scopes, figures: Sequence[Figure]) -> Iterator[Figure]:
    """A number in words with no unit counts only beside an attribute's name: "the temperature is thirty"."""
    text, position = scopes.prose.text, 0
    for word in _WORD.finditer(text):
        start = word.start()
        if (
            start < position
            or word[0].lower() in ("a", "an", "one")
            or not within(scopes.names, scopes.prose.clause(start))
        ):
            continue
        numeral = numerals.words_at(text, start) if word[0].isascii() else None
        value = numeral.value if numeral else None if word[0].isascii() else numerals.chinese_value(word[0])
        position = numeral.end if numeral else word.end()
        if value is not None and not any(overlap((start, position), figure[:2]) for figure in figures):
            yield Figure(start, position, text[start:position], float(value), "", 1.0)


def _figure_claim(figure: Figure, scopes: Scopes, evidence: Evidence) -> Claim:
    prose, span = scopes.prose, (figure.start, figure.end)
    quantities = _quantities(figure, scopes)
    groups = [
        [fact for fact in group if isinstance(fact.value, float | int) and _fits(figure.unit, fact.unit)]
        for group in scopes.groups(figure.start, quantities)
    ]
    backing = [next((fact for fact in reversed(group) if _agrees(figure, fact)), None) for group in groups]
    if all(backing) and not prose.is_negated(figure.start):
        return Claim(*span, "supported", facts=[fact for fact in backing if fact])
    said = evidence.turn.conversation.figures_said()
    is_declared = any(name in scopes.policy.attributes for name in quantities)
    is_repeated = prose.cues(prose.clause(figure.start), "attributed") or prose.is_negated(figure.start)
    is_repeated = is_repeated and not all(backing)
    if (is_repeated or prose.is_supposed(figure.start)) and any(each[3:5] == figure[3:5] for each in said):
        return Claim(*span, "given")
    is_general = bool(prose.cues(prose.sentence(figure.start), "general"))
    if not scopes.is_particular(figure.start) and (is_general or not (is_declared or any(groups))):
        return Claim(*span, "general")
    if known := [fact for group in groups for fact in group]:
        reason = f"{known[-1].subject} {known[-1].quantity} is {{{{{known[-1].id}}}}}"
        return Claim(*span, "contradicted", reason, known[-1:])
    return Claim(*span, "unverified", "no current fact gives this figure")


def _quantities(figure: Figure, scopes: Scopes) -> list[str]:
    """The attribute named nearest to the figure, or else every quantity in its unit."""
    attributes, text = scopes.policy.attributes, scopes.prose.text

    def distance(name: tuple[int, int, str]) -> int:
        # "22 °C high" binds as closely as "high 22 °C"; a name further on is likelier to start the next claim.
        if name[1] <= figure.start:
            return figure.start - name[1]
        return 0 if not text[figure.end : name[0]].strip() else 1000 + name[0]

    def takes_it(name: str) -> bool:
        units = [attributes[name].unit, *(fact.unit for fact in scopes.facts if fact.quantity == name)]
        return not attributes[name].values and any(_fits(figure.unit, unit or "") for unit in units)

    clause, sentence = (
        within(scopes.names, span(figure.start)) for span in (scopes.prose.clause, scopes.prose.sentence)
    )
    # A figure in the wrong unit for the one measure that its clause names is still said of that measure.
    for names in (
        [name for name in clause if takes_it(name.meaning)],
        [name for name in clause if attributes[name.meaning].unit],
        [name for name in sentence if takes_it(name.meaning)],
    ):
        if names:
            nearest = min(map(distance, names))
            return [name.meaning for name in names if distance(name) == nearest]
    declared = [
        name for name, each in attributes.items() if figure.unit and each.unit and _fits(figure.unit, each.unit)
    ]
    return declared + [fact.quantity for fact in scopes.facts if fact.unit == figure.unit]


def _fits(written: str, unit: str) -> bool:
    return written in ("", unit) or (written in ("°", "°F", "K") and unit == "°C")


def _agrees(figure: Figure, fact: Fact) -> bool:
    """To the digits written, where "20" has two."""
    value = {"°F": fact.number * 1.8 + 32, "K": fact.number + 273.15}.get(figure.unit, fact.number)
    value = fact.number if figure.unit == fact.unit else value
    return abs(value - figure.value) <= min(figure.step / 2 * (1 + 1e-9), abs(value) * 0.05 + 1e-12)


def _moment_claim(moment: Moment, scopes: Scopes, evidence: Evidence) -> Claim | None:
    """A day alone only says which facts are meant, unless it stands in a statement such as "created"."""
    span, sentence = (moment.start, moment.end), scopes.prose.sentence(moment.start)
    statements = scopes.policy.statement_words.find(scopes.prose.text, *sentence)
    is_stated = any(not scopes.prose.is_negated(each.start) for each in statements)
    named = {each.meaning for each in within(scopes.subjects, sentence)}
    timed = [fact for fact in scopes.facts if isinstance(fact.value, str) and _STORED_TIME.fullmatch(fact.value)]
    fresh = [
        fact for fact in timed if any(each.result and fact in each.result.facts for each in evidence.turn.outcomes)
    ]
    timed = [fact for fact in timed if fact.subject in named] or (fresh if is_stated and fresh else timed)
    if not moment.times and not (is_stated and timed):
        return None
    for fact in reversed(timed):
        day, _, clock = str(fact.value).partition(" ")
        if str(moment.day or day) == day and (not moment.times or clock in (f"{t:%H:%M}" for t in moment.times)):
            return Claim(*span, "supported", facts=[fact])
    said = evidence.turn.conversation.moments_said()
    was_said = any(set(moment.times) & set(each.times) and moment.day in (None, each.day) for each in said)
    is_asking = scopes.prose.text[slice(*sentence)].rstrip().endswith(("?", "？"))
    if not is_stated and (was_said or is_asking):
        return None if was_said else Claim(*span, "general")
    return Claim(*span, "contradicted" if timed else "unverified", "no current fact gives this time")
