"""The accepted ways to work out each quantity, read from relations.yaml."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from buckstop.audit.expressions import parse
from buckstop.audit.tokens import Token
from buckstop.circuits.calculators import CALCULATORS
from buckstop.evidence.figures import Figure
from buckstop.files import packaged_yaml

DIVIDER = ("r_top", "r_bottom", "r1", "r2", "vout")
Work = Callable[[Mapping[str, float]], float | None]


@dataclass(frozen=True, slots=True)
class Relation:
    """`inputs` maps each symbol of the formula to the quantity that fills it. `work` takes the symbols' values."""

    topologies: frozenset[str]
    convention: str
    formula: str
    inputs: Mapping[str, str]
    work: Work
    calculator: str
    needs: frozenset[str]
    refutes: frozenset[str]


@cache
def relations() -> dict[str, list[Relation]]:
    listed = packaged_yaml(Path(__file__).with_name("relations.yaml"))
    return {quantity: [_relation(*entry) for entry in entries] for quantity, entries in listed.items()}


def _relation(topologies: str, convention: str, how: str, options: Any = None) -> Relation:
    name, is_calculator, arguments = how.partition(":")
    formula, inputs, work = _calculator(name, arguments) if is_calculator else _formula(how)
    needs, refutes = (frozenset((options or {}).get(key, "").split()) for key in ("needs", "refutes"))
    calculator = name if is_calculator else ""
    return Relation(frozenset(topologies.split()), convention, formula, inputs, work, calculator, needs, refutes)


def _calculator(name: str, arguments: str) -> tuple[str, dict[str, str], Work]:
    calculator = CALCULATORS[name]
    inputs = {symbol: symbol for symbol in calculator.inputs if symbol not in calculator.defaults}
    inputs |= {each.partition("=")[0]: each.rpartition("=")[2] for each in arguments.split()}

    def work(values: Mapping[str, float]) -> float | None:
        try:
            with np.errstate(all="ignore"):
                result = float(calculator.function(**values))
        except ArithmeticError:
            return None
        return result if math.isfinite(result) else None

    return calculator.formula_over(tuple(inputs)), inputs, work


def _formula(formula: str) -> tuple[str, dict[str, str], Work]:
    tokens = [_token(piece) for piece in re.findall(r"[a-z_][a-z_\d]*|[\d.]+|\S", formula)]
    parsed = parse(tokens, 0)
    assert parsed and parsed[1] == len(tokens), formula
    expression = parsed[0]
    inputs = {token.text: token.text for token in tokens if token.kind == "word"}
    return formula, inputs, lambda values: expression.value(lambda token: values[token.text])


def _token(piece: str) -> Token:
    if piece[0].isdigit():
        return Token("figure", 0, 0, piece, figure=Figure(0, 0, piece, float(piece), "", 0))
    return (
        Token("word", 0, 0, piece, frozenset(("symbol",)))
        if piece[0].islower() and piece.isascii()
        else Token("mark", 0, 0, piece)
    )
