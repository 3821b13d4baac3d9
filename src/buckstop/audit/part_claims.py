"""Judges part numbers: in the catalogue or not, and fit for the request or not."""

from __future__ import annotations

from buckstop.audit.claims import Ruling
from buckstop.audit.constraints import Needs, shortfall
from buckstop.audit.names import Named
from buckstop.audit.reasons import Reasons
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import COMMERCIAL

# Only this many unknown names get suggestions, each of which searches the whole catalogue.
_MOST_SUGGESTED = 30
_MOST_ALTERNATIVES = 3


class PartJudge:
    def __init__(self, catalogue: Catalogue, needs: Needs, reasons: Reasons) -> None:
        self._catalogue, self._needs, self._reasons = catalogue, needs, reasons
        self._unknown: dict[str, Ruling] = {}
        self._fitting: list[str] | None = None

    def judge(self, named: Named, must_fit: bool) -> Ruling:
        reasons = self._reasons
        if not named.parts:
            if named.name not in self._unknown:
                self._unknown[named.name] = self._not_catalogued(named)
            return self._unknown[named.name]
        misses = [shortfall(part, self._needs) for part in named.parts] if must_fit else []
        if misses and all(misses) and misses[0]:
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
