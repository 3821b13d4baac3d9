"""Runs a search in the database, and opens only the records that it shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, and_, case, func, select, true

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.evidence.ledger import Ledger
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.naming import maker_key
from buckstop.parts.part_numbers import find_part_numbers
from buckstop.parts.records import Part
from buckstop.parts.resistors import resistor_of
from buckstop.parts.search.conditions import price_column
from buckstop.parts.search.query import MAX_LENGTH, Query, read_query
from buckstop.parts.summaries import SCREENED, is_verified
from buckstop.store.tables import parts

ORDERS = ("price", "lead-time", "margin")
_RESISTOR_TOLERANCES = (0.01, 0.005, 0.001)


@dataclass(frozen=True)
class Hit:
    """`figures` are those that were asked about, then the part's other main ones. `margin` is the least of any."""

    part: Part
    figures: Sequence[Fact]
    margin: float | None
    price: Fact | None
    verified: bool

    def to_json(self, ledger: Ledger) -> dict[str, Any]:
        part = self.part
        offer = {"price": self.price, "stock": part.fact("stock"), "lead_time": part.fact("lead_time")}
        facts = [ledger.add(fact) for fact in dict.fromkeys((*self.figures, *filter(None, offer.values())))]
        return {
            "mpn": part.mpn,
            "maker": part.maker,
            "category": part.category,
            "verified": self.verified,
            "supply_status": part.supply_status,
            "retired": part.retired,
            "margin": self.margin,
            **{name: fact and fact.value for name, fact in offer.items()},
            "currency": self.price and self.price.unit,
            "facts": [fact.id for fact in facts],
        }


@dataclass(frozen=True)
class Found:
    """`listed` meet the search only by values that nobody has verified. `suggestions` are for a number not found."""

    query: Query
    order: str
    verified: Sequence[Hit] = ()
    listed: Sequence[Hit] = ()
    unknown_name: str = ""
    suggestions: Sequence[str] = field(default_factory=tuple)

    @property
    def status(self) -> str:
        if not (self.verified or self.listed):
            return "fail"
        return "pass" if self.verified and not self.query.unread else "incomplete"

    def to_json(self) -> dict[str, Any]:
        ledger, query = Ledger(), self.query
        lack = f"{self.unknown_name} is not in the catalogue" if self.unknown_name else "no verified part meets this"
        return {
            "status": self.status,
            "message": "" if self.verified else lack,
            "category": query.category,
            "conditions": [
                {"quantity": each.quantity, "relation": each.relation, "value": each.value, "unit": each.unit}
                for each in query.conditions
            ],
            "makers": query.makers,
            "unread": query.unread,
            "order": self.order,
            "parts": [hit.to_json(ledger) for hit in self.verified],
            "listed": [hit.to_json(ledger) for hit in self.listed],
            "suggestions": list(self.suggestions),
            "facts": [fact.to_json() for fact in ledger],
        }


def search_parts(catalogue: Catalogue, text: str, order: str = "", limit: int = 5) -> Found:
    if len(text) > MAX_LENGTH:
        raise BuckstopError(f"a search may have at most {MAX_LENGTH} characters")
    if order and order not in ORDERS:
        raise BuckstopError(f"the order must be one of {', '.join(ORDERS)}, not '{order[:30]}'")
    name, rest = _part_number_in(catalogue, text)
    named = catalogue.named(name) if name else []
    if name and not named:
        return Found(Query(), order or ORDERS[0], unknown_name=name, suggestions=catalogue.similar_names(name))
    is_searchable = not named or named[0].category in SCREENED
    query = read_query(rest, named[0].category if named else "") if is_searchable else Query(named[0].category)
    order = order or query.order or ORDERS[0]
    currency = _currency(catalogue, query)
    query.conditions = [replace(each, unit=currency) if each.quantity == "price" else each for each in query.conditions]
    finder = _Finder(catalogue, query, order, currency)
    hits = [finder.hit(part) for part in named if finder.suits(part)] if named else finder.best(limit)
    verified, listed = ([hit for hit in hits if hit.verified == wanted][:limit] for wanted in (True, False))
    return Found(query, order, verified, listed)


def _part_number_in(catalogue: Catalogue, text: str) -> tuple[str, str]:
    """The number, if any, and the text without it."""
    if catalogue.named(text) or text.strip().isdigit():
        return text.strip(), ""
    first = next(iter(find_part_numbers(text)), None)
    return (first.name, f"{text[: first.start]} {text[first.end :]}") if first else ("", text)


def _currency(catalogue: Catalogue, query: Query) -> str:
    """The one that the search names, or else the commonest in the category: two currencies have no order."""
    if asked := next((each.unit for each in query.conditions if each.quantity == "price" and each.unit), ""):
        return asked
    priced = select(parts.c.currency).where(parts.c.currency.is_not(None), parts.c.category == query.category)
    with catalogue.database.reading() as connection:
        commonest = priced.group_by(parts.c.currency).order_by(func.count().desc(), parts.c.currency)
        return connection.execute(commonest).scalar() or ""


@dataclass(frozen=True)
class _Finder:
    catalogue: Catalogue
    query: Query
    order: str
    currency: str

    def best(self, limit: int) -> list[Hit]:
        """Enough of the best to fill both lists. A verified part may qualify only by a listed value."""
        hits: list[Hit] = []
        for part_id in self._ids(True, None):
            hits.append(self.hit(self.catalogue.part(part_id)))
            if sum(hit.verified for hit in hits) == limit:
                break
        shown = {hit.part.mpn for hit in hits}
        hits += [self.hit(part) for part in islice(self._scheme_resistors(), limit) if part.mpn not in shown]
        return hits + [self.hit(self.catalogue.part(part_id)) for part_id in self._ids(False, limit)]

    def suits(self, part: Part) -> bool:
        makers = self.query.makers
        return all(each.holds_for(part) for each in self.query.conditions) and (
            not makers or maker_key(part.maker) in makers
        )

    def hit(self, part: Part) -> Hit:
        asked = [(each, fact) for each in self.query.conditions if (fact := each.fact_of(part))]
        margins = [each.margin(fact.number) for each, fact in asked if each.has_margin]
        technical = [fact for each, fact in asked if each.quantity not in ("price", "stock", "lead_time")]
        main = (part.fact(name, "max", "typ") for name in (*SCREENED.get(part.category, {}).values(), "height"))
        covered = {fact.quantity for fact in technical}
        figures = list(dict.fromkeys((*technical, *(fact for fact in main if fact and fact.quantity not in covered))))
        verified = is_verified(part) and not any(fact.is_unverified for fact in technical)
        if verified:
            figures = [fact for fact in figures if not fact.is_unverified]
        return Hit(part, figures, min(margins, default=None), part.price(self.currency) or part.price(), verified)

    def _ids(self, verified: bool, limit: int | None) -> Sequence[int]:
        query, column = self.query, parts.c
        offered = (column.category == query.category, column.verified.is_(verified), ~column.retired)
        clauses = [clause for each in query.conditions for clause in each.clauses(query.category)]
        with self.catalogue.database.reading() as connection:
            if query.makers:
                makers = connection.execute(select(column.maker).where(*offered).distinct()).scalars()
                clauses.append(column.maker.in_([each for each in makers if maker_key(each) in query.makers]))
            order = (column.active.desc(), *self._ranking(), column.area.nulls_last(), column.position, column.id)
            return (
                connection.execute(select(column.id).where(*offered, *clauses).order_by(*order).limit(limit))
                .scalars()
                .all()
            )

    def _ranking(self) -> list[ColumnElement[Any]]:
        newest = (parts.c.currency == self.currency, parts.c.price)
        price = case(newest, (parts.c.price.is_not(None), price_column(self.currency))).nulls_last()
        margins = [each.margin(each.column(self.query.category)) for each in self.query.conditions if each.has_margin]
        if self.order == "margin" and margins:
            return [_least(margins).desc(), price]
        return [parts.c.lead_time.nulls_last(), price] if self.order == "lead-time" else [price]

    def _scheme_resistors(self) -> Iterator[Part]:
        """Those that a maker's numbering scheme gives, which are not stored one by one."""
        values = [each.value for each in self.query.conditions if (each.quantity, each.relation) == ("resistance", "=")]
        for series in self.catalogue.resistor_series if values else ():
            for tolerance in _RESISTOR_TOLERANCES:
                with suppress(BuckstopError):
                    part = self.catalogue.only(resistor_of(series, float(values[0]), tolerance).mpn, series.maker)
                    if self.suits(part) and not part.retired:
                        yield part
                        break


def _least(values: Sequence[ColumnElement[Any]]) -> ColumnElement[Any]:
    """SQLite calls it min() and PostgreSQL least(); both have CASE."""
    tests = (and_(true(), *(value <= other for other in values[place + 1 :])) for place, value in enumerate(values))
    return case(*zip(tests, values, strict=True))
