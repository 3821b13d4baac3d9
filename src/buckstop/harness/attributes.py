"""Claims without digits: the words that a policy lists for each attribute, against the facts."""

from __future__ import annotations

from collections.abc import Iterator

from buckstop.evidence.facts import Fact
from buckstop.harness.claims import Claim, Evidence
from buckstop.harness.prose import within
from buckstop.harness.results import NO_DATA
from buckstop.harness.scopes import Scopes
from buckstop.harness.vocabulary import Mention, listed

# Room for "there is" and "available", and none for a topic.
_BARE = 22


def attribute_claims(scopes: Scopes) -> Iterator[Claim]:
    prose = scopes.prose
    for word in scopes.policy.value_words.find(prose.text):
        name, value = word.meaning
        needs_name = value in scopes.policy.attributes[name].named_values
        if needs_name and name not in prose.governing(scopes.names, word.start, carry=False):
            continue
        if not prose.is_supposed(word.start):
            yield _stated(scopes, word)
    for mention in scopes.names:
        yield from _over_no_data(scopes, mention)


def false_absences(scopes: Scopes, evidence: Evidence) -> Iterator[Claim]:
    """Such as "there is no data on the weather", over a result that has it."""
    prose, outcomes = scopes.prose, evidence.turn.outcomes
    facts = [fact for each in outcomes if each.result for fact in each.result.facts]
    if not facts or any(each.error for each in outcomes):
        return
    for start, end, _ in listed("nothing_known").find(prose.text):
        clause = prose.clause(start)
        if any(each.start <= start < each.end for each in evidence.references) or prose.is_supposed(start):
            continue
        if names := prose.governing(scopes.names, start, carry=False):
            groups = [group for name in names for group in scopes.groups(start, [name])]
            is_false = all(any(fact.value != NO_DATA for fact in group) for group in groups)
        else:
            is_of_a_result = within(evidence.references, clause) or clause[1] - clause[0] < end - start + _BARE
            is_false = bool(is_of_a_result) and all(fact.value != NO_DATA for fact in facts)
        if is_false:
            yield Claim(start, end, "contradicted", "the result has this; give it")


def _stated(scopes: Scopes, word: Mention[tuple[str, str]]) -> Claim:
    (name, value), is_denied = word.meaning, scopes.prose.is_negated(word.start)
    backing = []
    for group in scopes.groups(word.start, [name]):
        known = [fact for fact in group if fact.value != NO_DATA]
        if not known:
            return Claim(word.start, word.end, "unverified", f"no current fact gives this {name}")
        fitting = [fact for fact in known if _has(fact, value) != is_denied]
        if not fitting:
            reason = f"{known[-1].subject} {name} is {{{{{known[-1].id}}}}}"
            return Claim(word.start, word.end, "contradicted", reason, known[-1:])
        backing.append(fitting[-1])
    return Claim(word.start, word.end, "supported", facts=backing)


def _over_no_data(scopes: Scopes, mention: Mention[str]) -> Iterator[Claim]:
    """No list holds every word for "good", so a sentence that names an empty attribute must say that it is empty."""
    prose = scopes.prose
    sentence = prose.sentence(mention.start)
    facts = [fact for group in scopes.groups(mention.start, [mention.meaning]) for fact in group]
    if not facts or any(fact.value != NO_DATA for fact in facts):
        return
    negations = [cue for cue in prose.cues(sentence, "negation") if not _denies_a_value(scopes, cue)]
    if not (negations or prose.cues(sentence, "absent") or prose.is_supposed(mention.start)):
        yield Claim(mention.start, mention.end, "unverified", f"there is no data for {mention.meaning}; say so")


def _denies_a_value(scopes: Scopes, cue: Mention[str]) -> bool:
    """Such as "not bad", which says nothing of missing data."""
    clause = scopes.prose.clause(cue.start)
    values = scopes.policy.value_words.find(scopes.prose.text, *clause)
    return any(not scopes.prose.is_supposed(word.start) for word in within(values, (cue.end, clause[1])))


def _has(fact: Fact, value: str) -> bool:
    """A count states "true" unless it is zero."""
    is_count = isinstance(fact.value, float) and value in ("true", "false")
    return str(fact.number > 0 if is_count else fact.value).casefold() == value.casefold()
