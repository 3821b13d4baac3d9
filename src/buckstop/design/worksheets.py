"""The calculators one by one, and a few jobs made of several, each leaving its record in a ledger."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from buckstop.circuits import loop
from buckstop.circuits.calculators import CALCULATORS, derating, networks
from buckstop.circuits.calculators.registry import Calculator
from buckstop.circuits.e_series import best_divider
from buckstop.design.inputs import CONVERTER, REQUEST, calculate
from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Assumption, Fact, UserWords
from buckstop.evidence.ledger import Ledger
from buckstop.evidence.terms import Recorder, Term, by_formula, given, simulated
from buckstop.evidence.units import RATIO, parse_quantity
from buckstop.files import suggestion

Terms = Mapping[str, Term]
_LARGEST = 1e12
_SIGNED_UNITS = ("°C", "°", "dB")
# Such a result is a margin or a valley, and below zero is its answer.
_SIGNED_RESULTS = ("current_loop_damping", "valley_current", "boost_valley_current", "clamp_current")
_SHARES = (
    "duty",
    "duty_max",
    "conduction",
    "efficiency",
    "tolerance",
    "top_tolerance",
    "bottom_tolerance",
    "vref_tolerance",
)


@dataclass(frozen=True)
class Worksheet:
    """`inputs` gives each input's unit. One in `defaults` may be left out."""

    name: str
    summary: str
    inputs: Mapping[str, str]
    work: Callable[[Terms], Terms]
    defaults: Mapping[str, float] = field(default_factory=dict)
    formula: str = ""
    steps_down: bool = False
    steps_up: bool = False

    def stated(self, name: str, written: str) -> Fact:
        """An input as the user typed it."""
        if name not in self.inputs:
            raise BuckstopError(f"{self.name} has no input '{name[:40]}'; it takes {', '.join(self.inputs)}")
        try:
            value = parse_quantity(written, self.inputs[name])
        except BuckstopError as error:
            raise BuckstopError(f"{name}: {error}") from error
        return Fact(REQUEST, name, value, self.inputs[name], UserWords(f"{name}={written}"))

    def run(self, inputs: Mapping[str, Fact], ledger: Ledger) -> dict[str, Fact]:
        self._check(inputs)
        with np.errstate(all="ignore"):
            results = self.work({name: given(inputs[name]) for name in self.inputs if name in inputs})
        for name, term in results.items():
            signed = term.unit in _SIGNED_UNITS or name in _SIGNED_RESULTS
            if not np.isfinite(term.high) or (term.high < 0 and not signed) or (name == "duty" and term.high > 1):
                raise BuckstopError(f"these inputs give no possible {name}; check them against each other")
        recorder = Recorder(ledger)
        return {name: recorder.fact(term) for name, term in results.items()}

    def _check(self, inputs: Mapping[str, Fact]) -> None:
        if lacking := [name for name in self.inputs if name not in inputs and name not in self.defaults]:
            raise BuckstopError(f"{self.name} needs {', '.join(lacking)}, each as name=value")
        for name, fact in inputs.items():
            least = -273.15 if fact.unit == "°C" else 0
            most = 1 if name in _SHARES else _LARGEST
            if not least <= fact.number <= most:
                hint = "; write a share as 0.3 or 30%" if most == 1 else ""
                raise BuckstopError(f"{name} of {fact.number:g} is outside {least:g} to {most:g}{hint}")
        supplies = [fact.number for name, fact in inputs.items() if name in ("vin", "vin_min", "vin_max")]
        if self.steps_down and "vout" in inputs and any(vin <= inputs["vout"].number for vin in supplies):
            raise BuckstopError(f"{self.name} is for a buck, whose output is below its input")
        if self.steps_up and "vout" in inputs and any(vin >= inputs["vout"].number for vin in supplies):
            raise BuckstopError(f"{self.name} is for a boost, whose output is above its input")


def worksheet(name: str) -> Worksheet:
    plain = name.strip().lower().replace("-", "_")
    if plain not in worksheets():
        hint = suggestion(plain, worksheets()) or "; `buckstop calc` lists them"
        raise BuckstopError(f"there is no calculator '{name[:40]}'{hint}")
    return worksheets()[plain]


@cache
def worksheets() -> dict[str, Worksheet]:
    divider = {"vout": "V", "vref": "V", "r_top": "Ω", "tolerance": RATIO, "vref_tolerance": RATIO}
    plant = {"vout": "V", "iout": "A", "fsw": "Hz", "inductance": "H", "cout": "F", "esr": "Ω", "vref": "V"}
    control = {"gm_power": "A/V", "gm_ea": "A/V", "r_comp": "Ω", "c_comp": "F", "c_parallel": "F", "damping": ""}
    jobs = [
        Worksheet("divider", _summary(_divider), divider, _divider, _DIVIDER_DEFAULTS),
        Worksheet("loop_gain", _summary(_loop_gain), plant | control, _loop_gain, _LOOP_DEFAULTS),
    ]
    sheets = [*jobs, *map(_single, CALCULATORS.values())]
    return {sheet.name: sheet for sheet in sorted(sheets, key=lambda sheet: sheet.name)}


def _single(calculator: Calculator) -> Worksheet:
    def work(terms: Terms) -> Terms:
        return {calculator.name: calculate(calculator.function, **terms)}

    steps_down = calculator.function.__module__.endswith((".buck", ".buck_sizing"))
    details = (calculator.defaults, calculator.formula, steps_down, calculator.name.startswith("boost_"))
    return Worksheet(calculator.name, calculator.summary, calculator.inputs, work, *details)


def _summary(function: Callable[[Terms], Terms]) -> str:
    return " ".join((inspect.getdoc(function) or "").split())


def _with_defaults(terms: Terms, defaults: Mapping[str, float], units: Mapping[str, str]) -> dict[str, Term]:
    assumed = {
        name: given(Fact(REQUEST, name, value, units[name], Assumption(name, "the calculator's default")))
        for name, value in defaults.items()
    }
    return assumed | dict(terms)


_DIVIDER_DEFAULTS = {"r_top": 50e3, "tolerance": 0.01, "vref_tolerance": 0.0}


def _divider(stated: Terms) -> Terms:
    """The best E24/E96 feedback divider and its tolerance stack. A stated r_top is kept if it is a standard value."""
    terms = _with_defaults(stated, _DIVIDER_DEFAULTS, worksheets()["divider"].inputs)
    vout, vref, near = terms["vout"], terms["vref"], terms["r_top"]
    if not vout.high > vref.high > 0 or near.high <= 0:
        raise BuckstopError("a divider needs vout above vref, and vref and r_top above zero")
    span = 1 if "r_top" in stated else 2.5
    pair = best_divider(vout.high, vref.high, near.high / span, near.high * span)
    search = "the E24/E96 pair, with its top near r_top, whose output is nearest to vout"
    resistors = {
        name: by_formula(CONVERTER, name, "Ω", ohms, search, vout=vout, vref=vref, r_top=near)
        for name, ohms in zip(("r_top", "r_bottom"), pair, strict=True)
    }
    low, high = (
        calculate(end, CONVERTER, "vref", nominal=vref, tolerance=terms["vref_tolerance"])
        for end in (derating.low_end, derating.high_end)
    )
    stack = {**resistors, "top_tolerance": terms["tolerance"], "bottom_tolerance": terms["tolerance"]}
    ends = {
        "vout_low": calculate(networks.vout_low, vref=low, **stack),
        "vout_high": calculate(networks.vout_high, vref=high, **stack),
    }
    error = calculate(networks.setpoint_error, vout=vout, low=ends["vout_low"], high=ends["vout_high"])
    return {**resistors, "vout": calculate(networks.vout, vref=vref, **resistors), **ends, "setpoint_error": error}


_LOOP_DEFAULTS = {"c_parallel": 0.0, "damping": 0.5}


def _loop_gain(stated: Terms) -> Terms:
    """Crossover and margins of a peak-current-mode buck with a Type II network, at one corner."""
    terms = _with_defaults(stated, _LOOP_DEFAULTS, worksheets()["loop_gain"].inputs)
    at = {name: term.high for name, term in terms.items()}
    if at["vout"] <= at["vref"] or any(value <= 0 for name, value in at.items() if name not in ("esr", "c_parallel")):
        raise BuckstopError("loop_gain needs vout above vref, and every input but esr and c_parallel above zero")
    load = at["vout"] / at["iout"]
    plant = loop.Plant(at["inductance"], at["cout"], at["esr"], load, at["vout"] - at["vref"], at["vref"])
    own = {name: at[name] for name in ("fsw", "damping", "gm_power", "gm_ea", "r_comp", "c_comp", "c_parallel")}
    margins = loop.margins(loop.current_mode(loop.frequencies(at["fsw"]), plant, **own))
    method = "small-signal loop gain, current mode, continuous conduction"
    units = {"crossover": "Hz", "phase_margin": "°", "gain_margin": "dB"}
    return {
        name: simulated(CONVERTER, name, unit, getattr(margins, name), method, terms) for name, unit in units.items()
    }
