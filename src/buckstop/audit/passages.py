"""For a part whose datasheet is in the library but not in the catalogue, finds the passage to read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from buckstop.audit.claims import Claim, Excerpt
from buckstop.audit.lexicon import lexicon
from buckstop.audit.reasons import Reasons
from buckstop.parts.library import Library
from buckstop.parts.library.names import documents_naming
from buckstop.parts.vocabulary import quantities

# Each look-up is a search of the library.
_MOST_PARTS, _MOST_SEARCHES = 100, 40


def with_passages(claims: Sequence[Claim], library: Library, reasons: Reasons) -> list[Claim]:
    """A passage is a pointer and never a verdict: the claims stay unverified."""
    doubtful = [claim for claim in claims if claim.verdict in ("unknown_part", "unverified") and not claim.facts]
    names = list(dict.fromkeys(claim.subject for claim in doubtful if claim.subject))[:_MOST_PARTS]
    shelved = {name for name in names if (found := documents_naming(library.store, name)).own and found.name == name}
    changed: dict[Claim, Claim] = {}
    for claim in [claim for claim in doubtful if claim.subject in shelved][:_MOST_SEARCHES]:
        query = claim.subject if claim.kind == "part" else f"{_name(claim.quantity)} {claim.text[:40]}"
        for hit in library.search(query, part=claim.subject, limit=1, offline=True).hits:
            excerpt = Excerpt(hit.document.name, hit.document.sha256, hit.page, hit.excerpt)
            reason = f"{claim.reason} {reasons.say('in_library', document=excerpt.document, page=excerpt.page)}"
            changed[claim] = replace(claim, verdict="unverified", reason=reason, passage=excerpt)
    return [changed.get(claim, claim) if claim.subject in shelved else claim for claim in claims]


def _name(quantity: str) -> str:
    keys = [key for listed in lexicon().in_catalogue.get(quantity, {}).values() for key in listed] or [quantity]
    return quantities()[keys[-1]].en[0] if keys[-1] in quantities() else quantity.replace("_", " ")
