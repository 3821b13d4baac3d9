"""Reads a search such as "inductor, 47 µH, Isat over 4.5 A, under 8 mm", in English or Chinese."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from buckstop.errors import BuckstopError
from buckstop.evidence.figures import Figure, find_figures
from buckstop.evidence.written_units import CURRENCIES
from buckstop.parts.imports.headings import figures_of
from buckstop.parts.imports.scales import durations
from buckstop.parts.search.conditions import Condition, Key, demands, is_a
from buckstop.parts.traits import categories, category_in, category_phrases, mentions, spaced, trait_phrases, traits_in
from buckstop.parts.vocabulary import quantities, word_list

MAX_LENGTH = 1000
_MOST_CONDITIONS = 24
_LONGEST_PHRASE = 10
_CASE_CODE = r"(?:0[1-8]0[1-5]|01005|1206|1210|1812|2010|2220|2512)(?! ?[mµμunpk]?[HFVAΩ])"
_OWN_UNITS = {"H": "inductor", "F": "capacitor"}
# With no unit written, nobody means anything but these.
_NEEDS_NO_UNIT = ("V", "A", "W", "°C", "")
_RAILS = ("input_voltage", "output_voltage")
_SWITCH_LIMITS = ("current_limit", "valley_current_limit")
_CLAUSE_END = r"[,;，；、。?？]|\.(?= [A-Z])"
_OPPOSITE = {"≥": "≤", "≤": "≥"}
_NEGATION_REACH = 4
Meanings = dict[str, list[str]]


@dataclass
class Query:
    """`unread` are the words that meant nothing, and so narrowed nothing."""

    category: str = ""
    conditions: list[Condition] = field(default_factory=list)
    makers: list[str] = field(default_factory=list)
    order: str = ""
    unread: list[str] = field(default_factory=list)


@dataclass(eq=False)
class _Word:
    """A phrase with what it may mean, by kind of meaning."""

    text: str
    meanings: Meanings


def read_query(text: str, category: str = "") -> Query:
    words = word_list("part_search")
    text, packages = _without_packages(text)
    for sign, meaning in words["signs"].items():
        text = text.replace(sign, f" {meaning} ")
    text = re.sub(r"(?<=[AV])\+(?![\d/])", " or more ", text)
    figures = find_figures(text)
    by_unit = (_OWN_UNITS.get(figure.unit, "") for figure in figures)
    is_a_chip = mentions(text, words["chips"]) or "topology" in traits_in(text, "regulator")
    query = Query(category or _category_wanted(text) or next(filter(None, by_unit), "regulator" * is_a_chip))
    if not query.category:
        raise BuckstopError(f"name the kind of part: {', '.join(categories())}")
    query.conditions += [is_a("package", each) for each in packages]
    edges = [0, *(edge for figure in figures for edge in (figure.start, figure.end)), len(text)]
    gaps = [_clauses(text[start:end], query.category) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    _read_figures(query, figures, gaps, traits_in(text, query.category).get("topology", ""))
    _fix_the_output(query, [clause for gap in gaps for clause in gap])
    for word in (word for gap in gaps for clause in gap for word in clause):
        _read_word(query, word)
    if query.category == "regulator":
        query.conditions = _with_topology(query.conditions, mentions(text, word_list("columns")["controller_words"]))
    query.conditions = list(dict.fromkeys(query.conditions))
    if len(query.conditions) > _MOST_CONDITIONS:
        raise BuckstopError(f"a search may have at most {_MOST_CONDITIONS} conditions")
    return query


def _category_wanted(text: str) -> str:
    """In "a regulator with an integrated FET" the second kind only describes the first."""
    listed, kept = word_list("part_search"), []
    for clause in map(spaced, re.split(_CLAUSE_END, text)):
        heads = (*category_phrases(), *map(spaced, listed["chips"]))
        first = min((clause.index(each) + len(each) for each in heads if each in clause), default=len(clause))
        asides = (clause.find(spaced(each), first - 1) for each in listed["asides"])
        kept.append(clause[: min((place for place in asides if place >= 0), default=None)])
    return category_in(" ".join(kept))


def _without_packages(text: str) -> tuple[str, list[str]]:
    families = "|".join(word_list("part_search")["packages"])
    # "to" and "so" are packages only with a number joined on, and no unit after that.
    named = rf"(?:{families})-?\d+[a-z]{{0,2}}(?<![\d][va])(?:-\d+)?|sm[abc]|d2?pak|[qd]fn|soic"
    pattern = re.compile(rf"(?<![a-z\d.$])(?:{named}|{_CASE_CODE})(?![a-z\d]|\.\d)", re.I)
    return pattern.sub(" ", text), [each.upper() for each in pattern.findall(text)]


def _clauses(gap: str, category: str) -> list[list[_Word]]:
    return [list(_words(spaced(clause).split(), _lexicon(category))) for clause in re.split(_CLAUSE_END, gap)]


def _words(tokens: Sequence[str], lexicon: dict[str, Meanings]) -> Iterator[_Word]:
    start = 0
    while start < len(tokens):
        phrases = (" ".join(tokens[start:end]) for end in range(min(start + _LONGEST_PHRASE, len(tokens)), start, -1))
        phrase = next((each for each in phrases if each in lexicon), tokens[start])
        yield _Word(phrase, lexicon.get(phrase, {}))
        start += phrase.count(" ") + 1


def _read_figures(query: Query, figures: Sequence[Figure], gaps: list[list[list[_Word]]], topology: str) -> None:
    """Each figure takes its name and relation from the words beside it, which then mean nothing else."""
    place = 0
    # These two are known by their output: "3.3 V LDO", "12 V boost".
    is_output = topology in ("ldo", "boost") and sum(each.unit == "V" for each in figures) == 1
    while place < len(figures):
        before = gaps[place][-1]
        group = _group(figures[place:], before, query.category == "regulator", topology == "boost")
        for inside in range(place + 1, place + len(group)):
            gaps[inside].clear()
        place += len(group)
        after = gaps[place][0]
        # The reader of figures takes the name in "2 A RMS" as a part of the unit.
        after[:0] = _words([group[-1].form] * (group[-1].form == "rms"), _lexicon(query.category))
        if group[-1].link == "by":
            _take(before[::-1], before, "relation")
            sides = zip(("length", "width", "height"), group, strict=False)
            query.conditions += [each for side, figure in sides for each in demands(side, "≤", figure.value, "m")]
            continue
        # Words between two figures with no comma belong to the second, unless they can only follow the first.
        is_closed = len(gaps[place]) > 1 or place == len(figures)
        is_trailing = is_closed or figures[place].unit != group[-1].unit or _starts_with_name(gaps[place + 1][0], after)
        scale, unit = _unit_of(group[-1], after)
        quantity = _quantity(unit, before, after if is_closed else after[:is_trailing], after)
        quantity = quantity or _usual(query.category, unit, "to" if is_output else group[0].link)
        own_unit = unit if quantity == "price" else quantities()[quantity].unit if quantity else ""
        if not quantity or not (unit or own_unit in _NEEDS_NO_UNIT or quantity == "resistance"):
            raise BuckstopError(
                f"cannot tell what '{group[-1].text}' is; give its name and unit, as in 'Isat over 4.5 A'"
            )
        relation = _relation(before, last=True) or _take(after[:2], after, "after")
        relation = relation or (_relation(after, last=False) if is_closed else "")
        values = sorted(figure.value * scale for figure in group)
        query.conditions += (
            _between(quantity, values, own_unit) if values[1:] else demands(quantity, relation, values[0], own_unit)
        )


def _relation(clause: list[_Word], last: bool) -> str:
    """Takes one out of the clause, with any negation that turns it round, as in "must not be taller than"."""
    places = [place for place, word in enumerate(clause) if "relation" in word.meanings]
    if not places:
        return ""
    place = places[-1 if last else 0]
    relation, lead = clause.pop(place).meanings["relation"][0], clause[max(place - _NEGATION_REACH, 0) : place]
    return _OPPOSITE[relation] if relation in _OPPOSITE and _take(lead, clause, "negation") else relation


def _fix_the_output(query: Query, clauses: list[list[_Word]]) -> None:
    """An adjustable part covers 5 V too, but is no "fixed 5 V LDO"."""
    outputs = {each.value for each in query.conditions if each.quantity == "output_voltage"}
    if len(outputs) == 1 and any(_take(clause, clause, "fixed") for clause in clauses):
        query.conditions += demands("fixed_output_voltage", "=", float(outputs.pop()), "V")


def _group(figures: Sequence[Figure], before: Sequence[_Word], is_regulator: bool, steps_up: bool) -> Sequence[Figure]:
    """The first figure, with those that make one range or one size with it."""
    first, link = figures[0], figures[1].link if figures[1:] else ""
    if link == "by" and first.unit == "m":
        return figures[: 3 if figures[2:] and figures[2].link == "by" else 2]
    # For a regulator, "12 V to 5 V" is an input and an output.
    if link == "to" and is_regulator and first.unit == "V" and (steps_up or first.value > figures[1].value):
        return figures[:1]
    is_range = link in ("range", "to") or (link == "and" and any(word.text == "between" for word in before))
    return figures[: 1 + is_range]


def _starts_with_name(*clauses: Sequence[_Word]) -> bool:
    """Whether names follow their figures here, as in "24 V in 5 V out"."""
    return all(clause and "quantity" in clause[0].meanings for clause in clauses) and len(clauses[-1]) == 1


def _with_topology(conditions: list[Condition], is_controller: bool) -> list[Condition]:
    """An input and an output tell which way a regulator must convert."""
    named = [str(each.value) for each in conditions if each.quantity == "topology"]
    vin, vout = ([float(each.value) for each in conditions if each.quantity == name] for name in _RAILS)
    if not named and vin and vout:
        named = ["buck"] if max(vout) < min(vin) else ["boost"] if min(vout) > max(vin) else []
    if is_controller:
        named = [f"{each}_controller" for each in named or ["buck"]]
    if any(each == "boost" or each.endswith("_controller") for each in named):
        gain = max(vout) / min(vin) if vin and vout and min(vin) > 0 else 1
        conditions = [each for asked in conditions for each in _without_load(asked, gain, is_controller)]
    return [*(each for each in conditions if each.quantity != "topology"), *(is_a("topology", each) for each in named)]


def _without_load(asked: Condition, gain: float, is_controller: bool) -> list[Condition]:
    """Neither has a load rating. A boost's switch carries at least the input current; a controller's is outside it."""
    if asked.quantity != "output_current":
        return [asked]
    least = float(f"{float(asked.value) * gain:.3g}")
    keys: tuple[Key, ...] = tuple((name, bound) for bound in ("min", "typ") for name in _SWITCH_LIMITS)
    return [] if is_controller else [Condition("current_limit", "≥", least, "A", keys, bool(least))]


def _between(quantity: str, ends: Sequence[float], unit: str) -> list[Condition]:
    if quantity in (*_RAILS, "operating_temperature"):
        low, high = (demands(quantity, "", end, unit) for end in ends)
        return [*(each for each in low if each.relation == "≤"), *(each for each in high if each.relation == "≥")]
    return [*demands(quantity, "≥", ends[0], unit), *demands(quantity, "≤", ends[1], unit)]


def _unit_of(figure: Figure, after: list[_Word]) -> tuple[float, str]:
    if not figure.unit and (days := _take(after[:1], after, "duration")):
        return float(days), "s"
    return 1, {"°": "°C"}.get(figure.unit, figure.unit)


def _quantity(unit: str, before: list[_Word], near: Sequence[_Word], after: list[_Word]) -> str:
    """The nearest name before the figure that suits its unit, or else one after it."""
    for word, holder in (*((each, before) for each in reversed(before)), *((each, after) for each in near)):
        for quantity in word.meanings.get("quantity", ()):
            own = quantities()[quantity].unit
            if (
                unit == own
                or (quantity == "price" and unit in CURRENCIES)
                or (not unit and "category" not in word.meanings)
            ):
                holder.remove(word)
                return quantity
    return ""


def _usual(category: str, unit: str, link: str) -> str:
    if (category, unit, link) == ("regulator", "V", "to"):
        return "output_voltage"
    usual = word_list("part_search")["usual"]
    return "price" if unit in CURRENCIES else str((usual["any"] | usual[category]).get(unit, ""))


def _take(candidates: Sequence[_Word], holder: list[_Word], kind: str) -> str:
    word = next((each for each in candidates if kind in each.meanings), None)
    if word is None:
        return ""
    holder.remove(word)
    return word.meanings[kind][0]


def _read_word(query: Query, word: _Word) -> None:
    meanings, names = word.meanings, word.meanings.get("quantity", ())
    if "trait" in meanings:
        pairs = (each.split("=") for each in meanings["trait"])
        is_generic = word.text.replace(" ", "") in word_list("part_search")["generic"]
        query.conditions += [is_a(trait, value) for trait, value in pairs if not is_generic]
    elif "maker" in meanings:
        query.makers += meanings["maker"]
    elif "order" in meanings or "price" in names or "lead_time" in names:
        query.order = meanings.get("order", ["price" if "price" in names else "lead-time"])[0]
    elif "stock" in names:
        query.conditions += demands("stock", "≥", 1, "")
    elif not ("filler" in meanings or "category" in meanings):
        query.unread.append(word.text if word.text.isascii() else word.text.replace(" ", ""))


@cache
def _lexicon(category: str) -> dict[str, Meanings]:
    words = word_list("part_search")
    figures = {
        quantity: [*names, *words["names"].get(quantity, ())] for quantity, (_, names) in figures_of(category).items()
    }
    groups = {
        "quantity": figures,
        "relation": words["relations"],
        "after": words["relations_after"],
        "order": words["orders"],
        "maker": {key: [key, *names] for key, names in word_list("makers")["names"].items()},
        "negation": {"not": words["negations"]},
        "fixed": {"fixed": words["fixed"]},
        "filler": {"": words["fillers"]},
    }
    entries = [
        (kind, value, phrase) for kind, group in groups.items() for value, names in group.items() for phrase in names
    ]
    entries += [("category", value, phrase) for phrase, value in category_phrases().items() if value == category]
    entries += [("duration", str(seconds), name) for name, seconds in durations().items()]
    for trait, phrases in trait_phrases(category).items():
        entries += [("trait", f"{trait}={value}", phrase) for phrase, value in phrases.items()]
    lexicon: dict[str, Meanings] = {}
    for kind, value, phrase in entries:
        # RDS(on) is also typed rdson.
        for form in dict.fromkeys((spaced(phrase).strip(), spaced(phrase).replace(" ", ""))):
            lexicon.setdefault(form, {}).setdefault(kind, []).append(value)
    return lexicon
