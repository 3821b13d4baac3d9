"""The few unverified passives that are worth a design's time, picked in the database however many it holds."""

from __future__ import annotations

from dataclasses import dataclass

from sqlalchemy import ColumnElement, case, func, select

from buckstop.parts.catalogue import Catalogue, Listing
from buckstop.store.tables import parts

_EACH = 3
_CURRENT_GRADES = (4, 2.5, 1.6, 1.2)
_VOLTAGE_GRADES = (1.6, 1.25)
_ORDERS = {"cost": parts.c.price, "lead-time": parts.c.lead_time}


@dataclass(frozen=True)
class Duty:
    vin: float
    vout: float
    current: float
    lid: float | None = None


def has_unverified(catalogue: Catalogue, categories: tuple[str, ...]) -> bool:
    query = select(parts.c.id).where(parts.c.category.in_(categories), parts.c.verified.is_(False)).limit(1)
    with catalogue.database.reading() as connection:
        return connection.execute(query).first() is not None


def shortlist(catalogue: Catalogue, category: str, duty: Duty, prefer: str) -> list[Listing]:
    """The best few of each kind, step of value and grade of rating, so that every trade-off stays open."""
    column = parts.c
    able: list[ColumnElement[bool]] = {
        "inductor": [column.current >= duty.current, column.resistance.is_not(None)],
        "capacitor": [column.voltage >= duty.vout, column.kind.is_not(None)],
        "diode": [column.voltage >= duty.vin, column.kind == "schottky"],
    }[category]
    if duty.lid:
        able.append(column.height <= duty.lid)
    currents = [duty.current * each for each in _CURRENT_GRADES]
    voltages = [volts * each for volts in (duty.vin, duty.vout) for each in _VOLTAGE_GRADES]
    grades = (_grade(column.current, currents), _grade(column.voltage, voltages))
    order = (_ORDERS.get(prefer, column.area).nulls_last(), column.id)
    place = func.row_number().over(partition_by=(column.kind, column.value_step, *grades), order_by=order)
    offered = (column.category == category, column.verified.is_(False), ~column.retired, column.active)
    placed = select(column.id, place.label("place")).where(*offered, *able).subquery()
    return catalogue.listings_where(column.id.in_(select(placed.c.id).where(placed.c.place <= _EACH)))


def _grade(rating: ColumnElement[float], levels: list[float]) -> ColumnElement[int]:
    return case(*((rating >= level, grade) for grade, level in enumerate(sorted(levels, reverse=True))), else_=-1)
