"""Holds the maker that a draft names beside a part against the catalogue's."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from buckstop.agent.scene import Scene
from buckstop.audit.names import Names
from buckstop.harness import Claim
from buckstop.harness.vocabulary import Words
from buckstop.parts.naming import same_maker
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.parts.vocabulary import word_list

# A maker that no list has, as in "the TPS5430 from Acme Devices".
_CREDITED = re.compile(r",? \(?(?:is )?(?:from|(?:made |manufactured )?by) ([A-Z][a-z]+(?: [A-Z][a-z]+){0,2})\b")


def maker_claims(scene: Scene, names: Names) -> Iterator[Claim]:
    text = scene.prose.text
    # "Diodes" and "maxim" are words too.
    spans = {each[:2] for each in _listed().find(text) if not text[each.start : each.end].islower()}
    spans = {span for span in spans if text[slice(*span)] != "Diodes" or span[0] > scene.prose.clause(span[0])[0] + 2}
    credited = (_CREDITED.match(text, part.end) for part in find_part_numbers(text))
    spans |= {match.span(1) for match in credited if match and not _listed().find(match[1])}
    for start, end in sorted(spans):
        is_implied = scene.has("pronouns", start) or scene.has("particular", start)
        named = scene.parts_at(start) or scene.discussed * is_implied
        parts = [part for name in named for part in names.named(name).parts]
        if parts and not scene.is_refused(start) and not any(same_maker(p.maker, text[start:end]) for p in parts):
            yield Claim(start, end, "contradicted", f"the catalogue has {parts[0].mpn} by {parts[0].maker}")


@cache
def _listed() -> Words[str]:
    return Words.grouped({key: (key, *others) for key, others in word_list("makers")["names"].items()})
