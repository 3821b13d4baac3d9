"""The few passives that are worth a design's time, picked in the database however many it holds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select, case, func, select

from buckstop.parts.catalogue import Catalogue, Listing
from buckstop.parts.storage import AFTER_STARTER
from buckstop.store.tables import parts

# Up to so many verified parts of one category, a design weighs them all.
MOST_WEIGHED = 2000
_EACH = 3
_CURRENT_GRADES = (4, 2.5, 1.6, 1.2)
_VOLTAGE_GRADES = (1.6, 1.25)
# Nearly every part is rated this far, and reading each one's rating takes time.
_USUAL_HEAT = 85
_ORDERS = {"cost": parts.c.price, "lead-time": parts.c.lead_time}


@dataclass(frozen=True)
class Duty:
    """`coldest` is given only where a part must be rated for it."""

    vin: float
    vout: float
    current: float
    lid: float | None = None
    hottest: float = _USUAL_HEAT
    coldest: float | None = None


def has_unverified(catalogue: Catalogue, categories: tuple[str, ...]) -> bool:
    query = select(parts.c.id).where(parts.c.category.in_(categories), parts.c.verified.is_(False)).limit(1)
    with catalogue.database.reading() as connection:
        return connection.execute(query).first() is not None


def verified_for(catalogue: Catalogue, category: str, duty: Duty, prefer: str, named: Iterable[str]) -> list[Listing]:
    """All verified parts; or of very many, the starter catalogue's, the best of the team's and those named."""
    if not _is_crowded(catalogue, category):
        return catalogue.listings(category)

    def read() -> list[Listing]:
        starter = select(parts.c.id).where(parts.c.position < AFTER_STARTER)
        own = catalogue.verified_where(parts.c.id.in_(starter), _of(category))
        return own + catalogue.verified_where(parts.c.id.in_(_best(category, duty, prefer, verified=True)))

    ids = [part_id for name in named for part_id in catalogue.ids_named(name)]
    wanted = catalogue.verified_where(parts.c.id.in_(ids), _of(category))
    return catalogue.remembered((category, duty, prefer), read) + wanted


def with_offers(catalogue: Catalogue, category: str) -> list[Listing]:
    """Verified parts that show what is usual in price and lead time: all, or of very many, the first that have one."""
    if not _is_crowded(catalogue, category):
        return catalogue.listings(category)

    def read() -> list[Listing]:
        firsts = (
            _offered(category, True).where(known.is_not(None)).order_by(parts.c.id).limit(MOST_WEIGHED // 4)
            for known in _ORDERS.values()
        )
        return list(
            {each.id: each for ids in firsts for each in catalogue.verified_where(parts.c.id.in_(ids))}.values()
        )

    return catalogue.remembered((category, "offers"), read)


def shortlist(catalogue: Catalogue, category: str, duty: Duty, prefer: str) -> list[Listing]:
    """Among the parts that are not verified."""
    return catalogue.listings_where(parts.c.id.in_(_best(category, duty, prefer, verified=False)))


def _is_crowded(catalogue: Catalogue, category: str) -> bool:
    with catalogue.database.reading() as connection:
        return connection.execute(_offered(category, True).offset(MOST_WEIGHED).limit(1)).first() is not None


def _of(category: str) -> ColumnElement[bool]:
    """A test that SQLite takes no index for, so that it goes by the ids."""
    return func.lower(parts.c.category) == category


def _offered(category: str, verified: bool) -> Select[Any]:
    return select(parts.c.id).where(parts.c.category == category, parts.c.verified.is_(verified), ~parts.c.retired)


def _best(category: str, duty: Duty, prefer: str, verified: bool) -> Select[Any]:
    """The best few of each kind, step of value and grade of rating, so that every trade-off stays open."""
    column = parts.c
    able: list[ColumnElement[bool]] = {
        "inductor": [column.current >= duty.current, column.resistance.is_not(None)],
        "capacitor": [column.voltage >= duty.vout, column.kind.is_not(None)],
        "diode": [column.voltage >= duty.vin, column.kind == "schottky"],
    }[category]
    able.append(column.position >= AFTER_STARTER)
    if duty.lid:
        able.append(column.height <= duty.lid)
    if duty.coldest is not None:
        able.append(_temperature("min", None) <= duty.coldest)
    if duty.hottest > _USUAL_HEAT:
        able.append(_temperature("max", duty.hottest) >= duty.hottest)
    currents = [duty.current * each for each in _CURRENT_GRADES]
    voltages = [volts * each for volts in (duty.vin, duty.vout) for each in _VOLTAGE_GRADES]
    grades = (_grade(column.current, currents), _grade(column.voltage, voltages))
    order = (_ORDERS.get(prefer, column.area).nulls_last(), column.resistance.nulls_last(), column.id)
    place = func.row_number().over(partition_by=(column.kind, column.value_step, *grades), order_by=order)
    placed = _offered(category, verified).add_columns(place.label("place")).where(column.active, *able).subquery()
    return select(placed.c.id).where(placed.c.place <= _EACH)


def _temperature(end: str, unknown: float | None) -> ColumnElement[float]:
    names = ("operating_temperature", "junction_temperature")
    return func.coalesce(*(parts.c.summary[f"{name}.{end}"].as_float() for name in names), unknown)


def _grade(rating: ColumnElement[float], levels: list[float]) -> ColumnElement[int]:
    return case(*((rating >= level, grade) for grade, level in enumerate(sorted(levels, reverse=True))), else_=-1)
