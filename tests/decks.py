"""Runs a stage's deck in ngspice, and says what the solver expects of it."""

import re
import subprocess

import pytest

from buckstop.circuits.steady_state import solve

CAPACITORS = [
    {"capacitance": (10e-6, 200e-6), "esr": (5e-4, 5e-3)},  # ceramic
    {"capacitance": (47e-6, 470e-6), "esr": (0.008, 0.05)},  # polymer
    {"capacitance": (100e-6, 2e-3), "esr": (0.05, 0.5)},  # electrolytic
]
ABSENT = dict.fromkeys(["high_side_resistance", "low_side_resistance", "switch_drop", "diode_drop"], 0.0)


def simulated(ngspice, folder, deck):
    (folder / "stage.cir").write_text(deck, encoding="utf-8")
    done = subprocess.run(
        [ngspice, "-b", "stage.cir"], cwd=folder, capture_output=True, encoding="utf-8", check=True, timeout=120
    )
    assert not re.search("error|warning", done.stdout + done.stderr, re.IGNORECASE)
    found = dict(re.findall(r"^(vpp|vavg|ipp)\s*=\s*(\S+)", done.stdout, re.MULTILINE))
    assert found.keys() == {"vpp", "vavg", "ipp"}, done.stdout + done.stderr
    return {name: float(text) for name, text in found.items()}


def expected(stage):
    state = solve(stage)
    values = {"vavg": stage.vout, "vpp": state.output_ripple.item(), "ipp": state.current_ripple.item()}
    return pytest.approx(values, rel=0.01)


def from_cold(deck, cycles):
    deck, starts = re.subn(r"IC=\S+", "IC=0", deck)
    deck, lengths = re.subn(r"cycles=\d+", f"cycles={cycles}", deck)
    assert (starts, lengths) == (2, 1)
    return deck
