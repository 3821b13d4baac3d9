"""Judges part numbers: in the catalogue or not, and fit for the request or not."""

from __future__ import annotations

import re
from collections.abc import Container

from buckstop.audit.claims import Ruling
from buckstop.audit.constraints import Needs, shortfall
from buckstop.audit.layout import Passage
from buckstop.audit.names import Named
from buckstop.audit.phrases import ROLES
from buckstop.audit.reasons import Reasons
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import COMMERCIAL

# Only this many unknown names get suggestions, each of which searches the whole catalogue.
_MOST_SUGGESTED = 30
_MOST_ALTERNATIVES = 3
_LABEL = re.compile(r"[A-Z]{2,8}-\d+(?:-\d+)*|[A-Z]{2,3}(?:\d\d?|\d{7,})")


def _may_be_a_label(named: Named, passage: Passage) -> bool:
    """PWR-2207 is as likely a ticket, where nothing calls it a component or gives it a figure."""
    is_electrical = any(
        (token.figure and token.figure.unit) or (token.has("device", *ROLES) and not token.has("symbol"))
        for token in passage.tokens
    )
    return bool(_LABEL.fullmatch(named.name)) and not is_electrical and not passage.lead


class PartJudge:
    def __init__(self, catalogue: Catalogue, needs: Needs, reasons: Reasons) -> None:
        self._catalogue, self._needs, self._reasons = catalogue, needs, reasons
        self._unknown: dict[str, Ruling] = {}
        self._fitting: list[str] | None = None

    def judge(self, named: Named, passage: Passage, must_fit: bool, faulted: Container[str]) -> Ruling:
        """A shortfall in one of the `faulted` quantities has been laid at a figure already."""
        reasons = self._reasons
        if not named.parts and _may_be_a_label(named, passage):
            return reasons.rule("unverified", "name_or_label", part=named.name)
        if not named.parts:
            if named.name not in self._unknown:
                self._unknown[named.name] = self._not_catalogued(named)
            return self._unknown[named.name]
        misses = [shortfall(part, self._needs) for part in named.parts] if must_fit else []
        if misses and all(misses) and misses[0] and misses[0][0].quantity not in faulted:
            limit, need = misses[0]
            blanks = {"cited": reasons.cite([limit]), "need": reasons.name(need.quantity), "value": reasons.value(need)}
            ruling = reasons.rule("contradicted", "unfit", [limit, need], **blanks)
            return Ruling("contradicted", f"{ruling.reason} {self._alternatives(named)}".strip(), ruling.facts)
        part = named.parts[0]
        facts = [entry.fact for entry in part.entries if entry.fact.quantity not in COMMERCIAL][:1]
        if part.retired or not facts:
            return reasons.rule(
                "unverified", "retired" if part.retired else "only_listed", part=named.name, why=part.retired
            )
        return reasons.rule("supported", "catalogued", facts, part=named.name, maker=part.maker)

    def _not_catalogued(self, named: Named) -> Ruling:
        reasons = self._reasons
        similar = self._catalogue.similar_names(named.name) if len(self._unknown) < _MOST_SUGGESTED else []
        sentences = [reasons.say("unknown_part", part=named.name)]
        sentences += [reasons.say("similar", names=", ".join(similar))] * bool(similar)
        return Ruling("unknown_part", " ".join((*sentences, self._alternatives(named))).strip())

    def _alternatives(self, named: Named) -> str:
        """Verified regulators whose ratings cover the request."""
        if named.category not in ("regulator", "") or not {"vin_max", "vout"} <= self._needs.keys():
            return ""
        if self._fitting is None:
            parts = [
                self._catalogue.part(listing.id).verified_only for listing in self._catalogue.listings("regulator")
            ]
            fitting = [part for part in parts if not shortfall(part, self._needs) and part.fact("output_voltage")]
            fitting.sort(key=lambda part: (part.text("topology") == "ldo", part.number("output_current", "max") or 1e3))
            self._fitting = list(dict.fromkeys(part.family or part.mpn for part in fitting))[:_MOST_ALTERNATIVES]
        return self._reasons.say("alternatives", names=", ".join(self._fitting)) if self._fitting else ""
