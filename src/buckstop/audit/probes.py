"""Tests a formula in symbols against the accepted ones, by working both out for a made-up converter."""

from __future__ import annotations

import math
from functools import cache
from itertools import product

from buckstop.audit.expressions import Expression
from buckstop.audit.lexicon import lexicon
from buckstop.audit.relations import relations
from buckstop.audit.tokens import Token

# No two of these are in a simple ratio, so a wrong formula does not come out right by chance.
_SHARED = {"iout": 1.9, "fsw": 4.3e5, "inductance": 2.3e-6, "cout": 3.7e-5, "cin": 1.1e-5, "esr": 0.017}
_SHARED |= {"vref": 2.1, "ambient": 41.0, "theta_ja": 37.0, "loss": 1.3, "heat": 1.3, "efficiency": 0.89}
_VOLTAGES = {"buck": (9.7, 3.4), "boost": (3.4, 9.7), "ldo": (9.7, 3.4)}
# The quantities whose formula is settled enough for any other to be suspect.
_SETTLED = ("duty", "ripple", "peak", "inductance", "vout", "r_top", "r_bottom", "tj", "on_time", "r1", "r2")
# Wide enough for a variant that counts the efficiency or a drop.
_SLACK = 0.15


def quantity_of(symbol: Token) -> str:
    words = lexicon()
    return words.quantity(words.unit_of(symbol.tags), symbol.tags)[0]


def is_unheard_of(expression: Expression, quantity: str, topologies: tuple[str, ...]) -> bool:
    """True if every symbol is known, and no accepted formula for the quantity gives the same."""
    verdicts = []
    for topology in topologies if quantity in _SETTLED else ():
        point = _point(topology)
        value = expression.value(lambda symbol: point.get(quantity_of(symbol)))  # noqa: B023
        accepted = _accepted(quantity, topology, point)
        if value is not None and accepted:
            verdicts.append(not any(math.isclose(value, each, rel_tol=_SLACK) for each in accepted))
    return bool(verdicts) and all(verdicts)


@cache
def _point(topology: str) -> dict[str, float]:
    if topology not in _VOLTAGES:
        return {}
    vin, vout = _VOLTAGES[topology]
    point = _SHARED | {"vin": vin, "vout": vout, "r_bottom": 1e4, "r2": 1e4}
    for _, quantity in product(range(2), relations()):
        if quantity not in point and (values := _accepted(quantity, topology, point)):
            point[quantity] = values[0]
    return point


def _accepted(quantity: str, topology: str, point: dict[str, float]) -> list[float]:
    values = (
        relation.work({symbol: point[name] for symbol, name in relation.inputs.items()})
        for relation in relations()[quantity]
        if not relation.topologies.isdisjoint(("any", topology)) and point.keys() >= set(relation.inputs.values())
    )
    return [value for value in values if value is not None]
