"""Gives each bound figure its verdict, from the catalogue, the request, established facts or a recomputation."""

from __future__ import annotations

import math
from collections import defaultdict

from buckstop.audit.arithmetic import Arithmetic
from buckstop.audit.claims import Ruling
from buckstop.audit.constraints import Needs, against_needs, restated, stated_needs
from buckstop.audit.datasheet import beyond_limits, judge_accuracy, judge_rating
from buckstop.audit.established import Established
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named
from buckstop.audit.premises import Premises, is_in_doubt, is_result, may_describe_unknown
from buckstop.audit.reading import Reading
from buckstop.audit.reasons import Reasons
from buckstop.audit.relations import relations
from buckstop.audit.subjects import identity
from buckstop.audit.workings import Stated, Workings


class Judge:
    def __init__(self, reading: Reading, text: str, request: Needs, established: Established, reasons: Reasons) -> None:
        self._reading, self._request, self._established, self._reasons = reading, request, established, reasons
        self.rulings: dict[Mention, Ruling] = {}
        self._stated = Stated(reading.mentions, self.rulings, request)
        self.arithmetic = Arithmetic(reasons, text, reading.tags, set())
        self._rivals: dict[str, set[str]] = defaultdict(set)
        self._premises = Premises(reading, self.arithmetic.used)
        # Working values on which no source and no recomputation bears.
        self._open: set[Mention] = set()
        self._advised: set[str] = set()
        self._rejected: set[str] = set()
        for token, named, passage in reading.parts:
            self._rivals[named.category].add(identity(named))
            tags = reading.settings[passage].tags
            is_used = any(each.has("using", "assume") and 0 <= token.start - each.end < 12 for each in passage.tokens)
            if "rejects" in tags or "advised" in tags or is_used:
                (self._rejected if "rejects" in tags else self._advised).add(identity(named))
        self.needs = request or stated_needs(reading.mentions)
        # For each part, the catalogue's quantities in which a fault has been laid at one of the text's figures.
        self.faulted: dict[str, set[str]] = {}

    def run(self) -> None:
        mentions = self._reading.mentions
        # Ratings come first, so that a wrong one is never an input.
        for mention in mentions:
            if mention.stance == "rating":
                self.rulings[mention] = self._rating(mention)
        for mention in mentions:
            if mention.stance != "rating":
                self.rulings[mention] = self._working_value(mention)
        doubted: set[tuple[float, str]] = set()
        for mention in mentions:
            ruling = self._in_hindsight(mention, self.rulings[mention])
            is_repeat = (mention.value, mention.unit) in doubted and not mention.has("assume", "own")
            if ruling.verdict == "given" and is_repeat and mention.unit != "V":
                ruling = self._reasons.rule("unverified", "repeats_doubt")
            if mention.formula and ruling.verdict != "supported":
                doubted.add((mention.value, mention.unit))
            self.rulings[mention] = ruling

    def is_put_forward(self, named: Named) -> bool:
        """Whether the text offers the part for the job, rather than lists it or rules it out."""
        name = identity(named)
        is_alone = len(self._rivals[named.category]) == 1 or named.category in ("capacitor", "resistor")
        return name not in self._rejected and (is_alone or name in self._advised)

    def is_ruled_out(self, named: Named) -> bool:
        return identity(named) in self._rejected

    def _fault(self, mention: Mention) -> None:
        for named in mention.subjects if mention.quantity in ("vin", "iout", "vout", "height") else ():
            keys = lexicon().catalogue_keys(mention.quantity, named.category)
            self.faulted.setdefault(identity(named), {"topology"}).update(keys)

    def _rating(self, mention: Mention) -> Ruling:
        ruling = judge_rating(mention, self._reasons)
        if ruling.verdict == "supported":
            return self._reasons.rule("unverified", "denied") if mention.is_denied else ruling
        if mention.has("assume") and mention.quantity in lexicon().estimated:
            return Ruling("unverified", self._reasons.say("assumed_otherwise", details=ruling.reason), ruling.facts)
        # "The maximum duty cycle" may be the circuit's own.
        is_two_sided = mention.quantity in lexicon().two_sided and mention.quantity not in lexicon().chosen
        if is_two_sided and not mention.has("rating", "absolute", "guaranteed"):
            worked = self._recomputed(mention)
            if worked and (worked.verdict == "supported" or not mention.is_named):
                return worked
        return ruling

    def _working_value(self, mention: Mention) -> Ruling:
        if mention.formula:
            return self.arithmetic.of_formula(mention, *self._workings(mention))
        if (last := mention.follows) and mention.restates and not math.isclose(last.value, mention.value, rel_tol=0.03):
            return self._reasons.rule("contradicted", "not_equal", value=last.figures[-1].text)
        if not mention.quantity or mention.quantity.startswith("other") or mention.is_denied:
            return self._reasons.rule("unverified", "no_source")
        rating = judge_rating(mention, self._reasons) if mention.subjects else None
        is_rated = rating is not None and rating.verdict == "supported"
        ruling = (
            judge_accuracy(mention, self._reasons)
            or self._beyond_part(mention)
            or self._from_request(mention)
            or self._established.judge(mention)
        )
        if ruling:
            return ruling
        if (
            rating
            and is_rated
            and (
                mention.quantity not in ("vin", "vout", "vgs")
                or mention.bound
                or mention.is_range
                or mention.stance == "open"
                or rating.facts[0].quantity == "fixed_output_voltage"
            )
        ):
            return rating
        worked = self._recomputed(mention)
        if worked and (worked.verdict == "supported" or is_result(mention, worked)):
            return worked
        if not (worked and is_in_doubt(mention)):
            self._open.add(mention)
        if worked:
            return Ruling("unverified", worked.reason, worked.facts)
        if rating and rating.facts:
            return Ruling("unverified", self._reasons.say("rating_or_choice", details=rating.reason), rating.facts)
        return rating or self._reasons.rule(
            "unverified",
            "no_inputs"
            if mention.quantity in relations() and mention.quantity not in lexicon().chosen
            else "no_source",
        )

    def _workings(self, mention: Mention) -> tuple[Workings, Workings]:
        setting = self._reading.settings[mention.passage]
        own = tuple(named for named in mention.subjects if named.category == "regulator")
        regulator = own or setting.regulator
        return Workings(self._stated, mention, regulator, setting.kinds, False), Workings(
            self._stated, mention, regulator, setting.kinds, True
        )

    def _recomputed(self, mention: Mention) -> Ruling | None:
        is_goal = mention.has("target") or (
            mention.is_condition and mention.quantity in lexicon().chosen | {"ripple_ratio"}
        )
        if mention.quantity not in relations() or is_goal or mention.is_converted:
            return None
        return self.arithmetic.recomputed(mention, *self._workings(mention))

    def _beyond_part(self, mention: Mention) -> Ruling | None:
        """A working value that the part in use cannot work at."""
        if mention.quantity not in ("vin", "vout", "iout", "fsw") or len(mention.subjects) != 1 or not mention.is_sure:
            return None
        named = mention.subjects[0]
        if mention.has("guessed") and mention.is_condition and not mention.is_named:
            return None
        is_meant = mention.is_named or self.is_put_forward(named)
        if "rejects" in self._reading.settings[mention.passage].tags or not is_meant:
            return None
        if not (limits := beyond_limits(mention, named)):
            return None
        is_firm = (mention.is_named or not mention.has("assume")) and not mention.has("approx")
        self._fault(mention)
        return self._reasons.rule(
            "contradicted" if is_firm else "unverified", "beyond_part", limits, cited=self._reasons.cite(limits)
        )

    def _from_request(self, mention: Mention) -> Ruling | None:
        """Saying that a goal is met is not repeating the goal, and nor is lending it to an unknown part."""
        is_goal = mention.has("own", "target")
        if may_describe_unknown(mention) or (mention.stance != "operating" and mention.has("rating")):
            return None
        if (mention.quantity in lexicon().promised and not is_goal) or mention.gap > 1:
            return None
        ruling = restated(mention, self._request, self._reasons)
        # A figure that may be the part's own rating is judged as that first.
        return None if ruling and ruling.verdict == "unverified" and mention.subjects and mention.is_named else ruling

    def _saturates(self, mention: Mention) -> Ruling | None:
        peaks = self._workings(mention)[0].values("peak") if mention.quantity == "isat" else []
        if not peaks or mention.value >= 0.98 * min(each.value for each in peaks):
            return None
        peak = peaks[0].recorded(self._reasons.ledger)
        return self._reasons.rule("contradicted", "below_peak", [peak], value=self._reasons.value(peak))

    def _in_hindsight(self, mention: Mention, ruling: Ruling) -> Ruling:
        if ruling.verdict == "contradicted":
            self._fault(mention)
            return ruling
        is_open = mention in self._open
        is_free = ruling.verdict == "unverified" and (is_open or not ruling.facts)
        if is_free and (ground := self._premises.ground(mention, is_open)):
            ruling = self._reasons.rule("given", ground)
        is_offered = all(map(self.is_put_forward, mention.subjects)) or mention.stance == "operating"
        if (
            not mention.is_sure
            or not is_offered
            or ("rejects" in self._reading.settings[mention.passage].tags and mention.subjects)
        ):
            return ruling
        found = self._saturates(mention) or against_needs(mention, self.needs, bool(self._request), self._reasons)
        if not found or (found.verdict == "supported" and ruling.verdict == "supported"):
            return ruling
        if found.verdict == "contradicted":
            self._fault(mention)
        details = ruling.reason if ruling.verdict == "supported" else ""
        return Ruling(found.verdict, f"{found.reason} {details}".strip(), (*found.facts, *ruling.facts))
