"""P2's evidence: from the packs' libraries, the claim's own pages and a search service. No model picks it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from buckstop.errors import BuckstopError
from buckstop.harness.origins import stands_in
from buckstop.harness.prose import printable
from buckstop.orders.browser import browse
from buckstop.orders.order import Claim
from buckstop.orders.panel import MAX_EVIDENCE
from buckstop.orders.rules import Source
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.web import fetch_page, search
from buckstop.store.orders import keep_source

MAX_SOURCES = 4
_SEARCH_RESULTS = 3
_BEFORE, _AFTER = 150, 450
_MENTIONS_WEIGHED = 200


@dataclass(frozen=True, slots=True)
class Exhibit:
    """`text` is the stored source, and `excerpt` the part of it that the debaters get."""

    name: str
    sha256: str
    text: str
    excerpt: str


def gather(claim: Claim, order_id: str, box: Toolbox) -> tuple[list[Exhibit], list[str]]:
    """The sources that name the entity, and what went wrong in looking for more."""
    faults: list[str] = []
    found: dict[str, Source] = {}
    for source in _sources(claim, order_id, box, faults):
        if source.is_about or stands_in(claim.entity, source.text):
            found.setdefault(printable(source.text), source)
        else:
            faults.append(f"{source.name} does not name it")
        if len(found) == MAX_SOURCES:
            break
    room = MAX_EVIDENCE // max(len(found), 1)
    return [
        Exhibit(source.name, keep_source(box.database, text), text, _excerpt(text, source, claim, room))
        for text, source in found.items()
    ], faults


def _sources(claim: Claim, order_id: str, box: Toolbox, faults: list[str]) -> Iterator[Source]:
    def pages(urls: list[str]) -> Iterator[Source]:
        for url in urls:
            try:
                has_browser = box.config.orders.browser is not None
                yield Source(*(browse(url, order_id, box) if has_browser else fetch_page(url, box.allowed)))
            except BuckstopError as error:
                faults.append(str(error))

    yield from pages(claim.sources)
    try:
        for pack in box.packs:
            yield from pack.look_up(claim.entity, claim.claim)
        if service := box.config.orders.search_url:
            # Only the name leaves the machine, not what is claimed of it.
            results = search(service, claim.entity)
            allowed = [url for url in results if box.allowed.admits(url) and url not in claim.sources]
            faults += [] if allowed else [f"the search found {len(results)} pages, and no new one on the allow-list"]
            yield from pages(allowed[:_SEARCH_RESULTS])
    except BuckstopError as error:
        faults.append(str(error))


def _excerpt(text: str, source: Source, claim: Claim, room: int) -> str:
    """The stretches around the entity's name that share most words with the claim."""
    head = f"[{source.name[:150]}]\n"
    room -= len(head)
    name = re.compile(r"\s+".join(map(re.escape, claim.entity.split())), re.I)
    starts = [each.start() for each in name.finditer(text)][:_MENTIONS_WEIGHED]
    if len(text) <= room or source.is_about or not starts:
        return head + text[:room]
    words = set(re.findall(r"\w+", claim.claim.casefold()))
    stretches = {start: text[max(start - _BEFORE, 0) : start + _AFTER] for start in starts}
    chosen: list[int] = []
    for start in sorted(starts, key=lambda start: -sum(word in stretches[start].casefold() for word in words)):
        if all(abs(start - other) > _AFTER for other in chosen):
            chosen.append(start)
    return head + "\n…\n".join(stretches[start] for start in chosen)[:room]
