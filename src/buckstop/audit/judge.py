"""Gives each bound figure its verdict, from the catalogue, the request, established facts or a recomputation."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator

from buckstop.audit.arithmetic import Arithmetic
from buckstop.audit.claims import Ruling
from buckstop.audit.constraints import Needs, against_needs, restated, stated_needs
from buckstop.audit.datasheet import beyond_limits, judge_accuracy, judge_rating
from buckstop.audit.established import Established
from buckstop.audit.lexicon import lexicon
from buckstop.audit.mentions import Mention
from buckstop.audit.names import Named
from buckstop.audit.reading import Reading
from buckstop.audit.reasons import Reasons
from buckstop.audit.relations import relations
from buckstop.audit.subjects import identity
from buckstop.audit.tokens import Token
from buckstop.audit.workings import Stated, Workings

_CONSTANTS = (0, 0.5, 1, 2, 3, 4, 8, 10, 12, 100, 1000)
_CHOOSING = ("assume", "using", "advised", "attributive")
_DIVIDER = ("r_top", "r_bottom", "r1", "r2", "vout")


class Judge:
    def __init__(self, reading: Reading, text: str, request: Needs, established: Established, reasons: Reasons) -> None:
        self._reading, self._request, self._established, self._reasons = reading, request, established, reasons
        self.rulings: dict[Mention, Ruling] = {}
        self._stated = Stated(reading.mentions, self.rulings, request)
        self.arithmetic = Arithmetic(reasons, text, reading.tags, set())
        self._rivals: dict[str, set[str]] = defaultdict(set)
        self._quantities = {mention.quantity for mention in reading.mentions}
        self._advised: set[str] = set()
        self._rejected: set[str] = set()
        for token, named, passage in reading.parts:
            self._rivals[named.category].add(identity(named))
            tags = reading.settings[passage].tags
            is_used = any(each.has("using", "assume") and 0 <= token.start - each.end < 12 for each in passage.tokens)
            if "rejects" in tags or "advised" in tags or is_used:
                (self._rejected if "rejects" in tags else self._advised).add(identity(named))
        self.needs = request or stated_needs(reading.mentions)
        # Parts whose unfitness has been laid at one of their figures.
        self.faulted: set[str] = set()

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

    def operands(self) -> Iterator[tuple[Token, Ruling]]:
        """The figures inside formulas. Beside a part, one from nowhere may be a wrong datasheet value."""
        known: dict[str, bool] = {}
        for mention in self._reading.mentions:
            for figure in mention.figures:
                known[_digits(figure.value)] = self.rulings[mention].verdict != "contradicted" or known.get(
                    _digits(figure.value), False
                )
        known |= {_digits(fact.number): True for fact in self._request.values()}
        for formula, passage in self._reading.formulas:
            regulator = self._reading.settings[passage].regulator
            own = {
                _digits(e.fact.value)
                for named in regulator
                for part in named.parts[:1]
                for e in part.entries
                if isinstance(e.fact.value, float)
            }
            for place, step in enumerate(formula.steps):
                is_later = any(each.is_numeric for each in formula.steps[:place])
                for token in step.expression.leaves():
                    if not token.figure or (not token.figure.unit and abs(token.figure.value) in _CONSTANTS):
                        continue
                    digits = _digits(token.figure.value)
                    if is_later or known.get(digits, not regulator or digits in own):
                        yield token, self._reasons.rule("given", "operand")
                    else:
                        yield token, self._reasons.rule("unverified", "operand_untraced")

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
            )
        ):
            return rating
        worked = self._recomputed(mention)
        if worked and (worked.verdict == "supported" or self._is_result(mention, worked)):
            return worked
        if self._is_premise(mention) and not (worked and self._is_in_doubt(mention)):
            return self._reasons.rule("given", "premise")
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

    def _is_result(self, mention: Mention, worked: Ruling) -> bool:
        """Whether the figure is offered as what the inputs give. A divider must give its voltage even when chosen."""
        if mention.quantity in _DIVIDER and worked.verdict == "contradicted":
            # Where the sentence goes on to say what the divider gives, that figure is the claim.
            return not any(
                each.quantity == "vout" and each.first > mention.first and not each.is_condition
                for each in mention.neighbours
            )
        if mention.quantity not in lexicon().chosen | lexicon().specified:
            return not mention.has("assume") or mention.has("result")
        if mention.has("assume", "using", "advised"):
            return False
        share = mention.value / worked.facts[0].number
        # More capacitance than the ripple needs is usual. An inductance far from its own target is not.
        if mention.unit == "F":
            return (share < 1 and mention.has("result", "approx", "min")) or (
                mention.has("result") and mention.bound == "min"
            )
        is_astray = (
            mention.unit == "H"
            and not mention.has("attributive")
            and not mention.passage.is_item
            and not 0.7 < share < 2.5
        )
        return is_astray or mention.has("result", "approx", "so") or mention.bound == "min"

    def _is_in_doubt(self, mention: Mention) -> bool:
        """It could have been worked out, comes out otherwise, and no word says that it was chosen."""
        is_chosen = mention.has(*_CHOOSING) or mention.quantity in (*_DIVIDER, "cin", "cout", "esr")
        return not (is_chosen and mention.quantity in lexicon().chosen | lexicon().specified)

    def _is_premise(self, mention: Mention) -> bool:
        words, quantity = lexicon(), mention.quantity
        is_of_part = bool(mention.subjects) and mention.is_named
        if _may_describe_unknown(mention) or (mention.value < 0 and mention.unit not in ("V", "°C")):
            return False
        if mention.stance == "open" and (mention.has("rating", "absolute") or mention.bound or mention.is_range):
            return quantity in words.specified and not mention.subjects and mention.gap <= 1 and bool(mention.role)
        if mention.gap > (2 if mention.has("assume") else mention.unit in ("H", "F")) or (
            mention.has("result", "so") and not mention.has("assume", "using", "own", "advised")
        ):
            return False
        resistors = [
            each for each in mention.neighbours if each.unit == "Ω" and each.value > 100 and each.first < mention.first
        ]
        if quantity == "vout" and resistors and not mention.has("own", "target") and not mention.is_condition:
            return False
        if quantity == "tolerance" and mention.figures[0].sign == "±":
            before = self.rulings.get(mention.follows) if mention.follows else None
            return before is not None and before.verdict == "given"
        if (
            is_of_part
            and mention.bound
            and not mention.has("own", "assume")
            and not mention.is_condition
            and quantity in words.two_sided
        ):
            return any(
                token.has("own")
                for label in mention.passage.labels[:2]
                for token in label
                if not any(each.kind == "part" for each in label)
            )
        if mention.has("rating") and not mention.has("assume") and quantity in (*words.two_sided, "ambient", "pout"):
            return False
        # A condition that qualifies no other figure is itself the claim: "it still works at 85 °C".
        qualifies = any(each.clause >= mention.clause for each in mention.neighbours if each is not mention)
        if mention.has("guessed") and mention.is_condition and not qualifies:
            return False
        is_listed = mention.passage.is_item or mention.is_condition or mention.follows is not None
        if quantity in words.chosen or (quantity in words.specified and (is_listed or mention.has(*_CHOOSING, "own"))):
            return not mention.has("approx") or mention.has("assume", "using", "own") or mention.is_condition
        is_goal = mention.has("own") and mention.bound != "" and not mention.has("result")
        return mention.has("assume", "target") or (is_goal and quantity not in words.promised)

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
        self.faulted.add(identity(named))
        return self._reasons.rule(
            "contradicted" if is_firm else "unverified", "beyond_part", limits, cited=self._reasons.cite(limits)
        )

    def _from_request(self, mention: Mention) -> Ruling | None:
        """Saying that a goal is met is not repeating the goal, and nor is lending it to an unknown part."""
        is_goal = mention.has("own", "target")
        if _may_describe_unknown(mention) or (mention.stance != "operating" and mention.has("rating")):
            return None
        if (mention.quantity in lexicon().promised and not is_goal) or mention.gap > 1:
            return None
        return restated(mention, self._request, self._reasons)

    def _saturates(self, mention: Mention) -> Ruling | None:
        peaks = self._workings(mention)[0].values("peak") if mention.quantity == "isat" else []
        if not peaks or mention.value >= 0.98 * min(each.value for each in peaks):
            return None
        peak = peaks[0].recorded(self._reasons.ledger)
        return self._reasons.rule("contradicted", "below_peak", [peak], value=self._reasons.value(peak))

    def _may_be_premise(self, mention: Mention, is_plain: bool) -> bool:
        """An input of a later calculation is a premise, unless the text may have worked it out itself."""
        if mention.is_condition or mention.has("using"):
            return mention.quantity != "duty" and (mention.quantity != "ripple" or "inductance" not in self._quantities)
        inputs = [set(relation.inputs.values()) for relation in relations().get(mention.quantity, ())]
        is_derivable = any(2 * len(each & self._quantities) > len(each) for each in inputs)
        return is_plain and not is_derivable and mention.quantity not in lexicon().promised

    def _in_hindsight(self, mention: Mention, ruling: Ruling) -> Ruling:
        if ruling.verdict == "contradicted":
            self.faulted.update(
                identity(named) for named in mention.subjects if mention.quantity in ("vin", "iout", "vout", "height")
            )
            return ruling
        is_input = mention in self.arithmetic.used and not ruling.facts and mention.gap == 0 and not mention.formula
        is_plain = mention.stance == "operating" and not mention.subjects and not mention.has("result", "approx")
        if ruling.verdict == "unverified" and is_input and self._may_be_premise(mention, is_plain):
            ruling = self._reasons.rule("given", "premise")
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
            self.faulted.update(map(identity, mention.subjects))
        details = ruling.reason if ruling.verdict == "supported" else ""
        return Ruling(found.verdict, f"{found.reason} {details}".strip(), (*found.facts, *ruling.facts))


def _may_describe_unknown(mention: Mention) -> bool:
    """Whether the figure could be a rating of a part that is not in the catalogue."""
    if all(named.parts for named in mention.subjects):
        return False
    if mention.is_named or mention.quantity == "fsw":
        return not (
            mention.has("assume") or mention.is_converted or (mention.has("own") and not mention.has("rating", "max"))
        )
    labels = mention.passage.labels[:2]
    is_own = mention.has("own", "assume") or any(token.has("own", "assume") for label in labels for token in label)
    return not (is_own or mention.symbol or mention.is_condition or mention.is_converted)


def _digits(value: float) -> str:
    """The same for a value in any prefix: 52.3 and 52,300."""
    size = abs(value)
    return f"{size / 1000 ** math.floor(math.log(size, 1000) + 1e-9):.4g}" if 0 < size < math.inf else "0"
