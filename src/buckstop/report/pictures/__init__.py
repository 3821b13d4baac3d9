"""A design's schematic and plots, each with a caption that cites what it was drawn from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np

from buckstop.design.boost import Boost
from buckstop.design.buck import Buck
from buckstop.design.controller import Controller
from buckstop.design.converter import Converter
from buckstop.design.inputs import CONVERTER, Axis, Missing
from buckstop.design.linear import Linear
from buckstop.design.review import Review
from buckstop.design.switching import Switcher
from buckstop.design.wording import label
from buckstop.evidence.facts import Fact
from buckstop.evidence.terms import Array, by_formula, corner_of_least
from buckstop.language import Language
from buckstop.report.document import Block, Figure, Line, Paragraph, Picture, filled, joined
from buckstop.report.phrases import say
from buckstop.report.pictures import charts
from buckstop.report.pictures.boost_schematic import draw_boost
from buckstop.report.pictures.buck_schematic import draw_buck
from buckstop.report.pictures.controller_schematic import draw_controller
from buckstop.report.pictures.linear_schematic import draw_linear
from buckstop.report.pictures.sheet import Sheet

PICTURES = ("schematic", "waveforms", "bode", "efficiency")
_DRAWERS: dict[type[Converter], Callable[[Sheet], None]] = {
    Buck: draw_buck,
    Boost: draw_boost,
    Controller: draw_controller,
    Linear: draw_linear,
}
_LOAD_SHARES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1)


def schematic(review: Review) -> Picture:
    language = review.design.spec.language
    sheet = Sheet(review)
    _DRAWERS[type(review.worked)](sheet)
    caption = [say("schematic_caption", language), say("open_ends", language) * sheet.has_gaps]
    return Picture("schematic", say("schematic", language), sheet.svg(), caption)


def plots(review: Review) -> Iterator[Block]:
    language = review.design.spec.language
    drawers: dict[str, Callable[[Review, Language], tuple[str, Line]]] = {}
    if isinstance(review.worked, Switcher):
        drawers = {"waveforms": partial(_waveforms, review.worked), "bode": partial(_bode, review.worked)}
    drawers["efficiency"] = _efficiency
    lacking = []
    for name, draw in drawers.items():
        try:
            yield Picture(name, say(name, language), *draw(review, language))
        except Missing as missing:
            why = say("not_drawn", language, why=lack_text(missing, language))
            lacking.append(Paragraph([say("named", language, name=say(name, language), text=why)], "quiet"))
    yield from lacking


def lack_text(missing: Missing, language: Language) -> str:
    if missing.role == CONVERTER or missing.quantity == "small_signal_data":
        return say(f"lack_{missing.quantity}", language)
    key = "lack_value" if missing.quantity else "lack_role"
    return say(key, language, role=label(missing.role, language), quantity=label(missing.quantity, language))


def _ids(facts: Iterable[str], review: Review) -> Line:
    return joined(([Figure(review.ledger[name], by_id=True)] for name in dict.fromkeys(facts)), " ")


def _waveforms(worked: Switcher, review: Review, language: Language) -> tuple[str, Line]:
    exact = worked.exact
    svg = charts.waveforms(exact.waveforms_at(exact.worst_ripple_corner), language)
    ripple = review.results["output_ripple"].fact
    return svg, filled("waveforms_caption", language, ripple=[Figure(ripple)], inputs=_ids(ripple.inputs, review))


def _bode(worked: Switcher, review: Review, language: Language) -> tuple[str, Line]:
    control = worked.control
    margins = control.phase_margin.value
    worst = tuple(int(place) for place in np.unravel_index(int(margins.argmin()), margins.shape))
    svg = charts.bode(control.response, worst, control.crossover.at(corner_of_least(margins)), language)
    margin = review.results["phase_margin"].fact
    return svg, filled("bode_caption", language, margin=[Figure(margin)], inputs=_ids(margin.inputs, review))


def _efficiency(review: Review, language: Language) -> tuple[str, Line]:
    inputs = review.worked.inputs
    full = inputs.required("iout_max")
    loads = [
        by_formula(CONVERTER, "load", "A", share * full.value, f"{share} * full", full=full) for share in _LOAD_SHARES
    ]
    swept = type(review.worked)(inputs, loads)
    by_input = _least_by_load_and_input(swept.heat.efficiency.value)
    voltages = np.unique(swept.stage.vin.value)
    curves = {
        say("legend_input", language, vin=f"{voltages[end]:.4g} V"): by_input[:, end]
        for end in sorted({0, len(voltages) - 1})
    }
    svg = charts.efficiency(np.array([load.high for load in loads]), curves, language)
    least: Fact = review.results["efficiency"].fact
    caption = "efficiency_caption" if isinstance(swept, Switcher) else "linear_efficiency_caption"
    return svg, filled(caption, language, efficiency=[Figure(least)], inputs=_ids(least.inputs, review))


def _least_by_load_and_input(values: Array) -> Array:
    assert (Axis.INPUT, Axis.LOAD) == (0, 1)
    least: Array = values.reshape(-1, *values.shape[-2:]).min(axis=0)
    return least
