"""What converters with one inductor have in common."""

from __future__ import annotations

from buckstop.design.converter import Converter, Results
from buckstop.design.switching.control import Control
from buckstop.design.switching.exact import Exact
from buckstop.design.switching.heat import SwitchingHeat
from buckstop.design.switching.stage import Stage
from buckstop.evidence.terms import highest, lowest


class Switcher(Converter):
    stage: Stage
    heat: SwitchingHeat
    exact: Exact
    control: Control
    always_fitted: tuple[str, ...] = ("regulator", "inductor", "input_capacitor", "output_capacitor")

    def _own_results(self) -> Results:
        stage, control = self.stage, self.control
        return {
            "output_ripple": lambda: highest(self.exact.output_ripple),
            "input_ripple": lambda: highest(stage.input_ripple),
            "switching_frequency": lambda: self.regulator.nominal_frequency,
            "duty_max": lambda: highest(stage.duty),
            "duty_min": lambda: lowest(stage.duty),
            "inductor_ripple": lambda: highest(stage.ripple),
            "inductor_peak": lambda: highest(stage.peak),
            "inductor_rms": lambda: highest(stage.rms),
            "input_capacitor_rms": lambda: highest(stage.input_capacitor_rms),
            "output_capacitor_rms": lambda: highest(stage.output_capacitor_rms),
            "effective_output_capacitance": lambda: stage.output_bank.least,
            "phase_margin": lambda: lowest(control.phase_margin),
            "gain_margin": lambda: lowest(control.gain_margin),
            "crossover": lambda: highest(control.crossover),
        }
