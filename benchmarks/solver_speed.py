"""Times the steady-state solver against ngspice on the same stage: python benchmarks/solver_speed.py [DECK]"""

import argparse
import re
import subprocess
import sys
import timeit
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

import numpy as np

from buckstop.circuits.stage import BuckStage
from buckstop.circuits.steady_state import solve

DECK = Path(__file__).resolve().parents[2] / "shared" / "cases" / "baseline.cir"
TARGET = 5_000
CORNERS = 1_024
# The circuit in DECK. Its diode has a resistance as well as a drop.
BASELINE = BuckStage(
    vin=24,
    vout=5,
    iout=3,
    fsw=500e3,
    inductance=15e-6,
    dcr=0.028,
    capacitance=220e-6,
    esr=0.04,
    high_side_resistance=0.1,
    switch_drop=0,
    low_side_resistance=0.028,
    diode_drop=0.39,
    blocks_reverse=True,
)


@dataclass(frozen=True)
class Timings:
    """Median wall-clock seconds, and each side's output ripple to show that both did the same job."""

    ngspice: float
    corner: float
    mixed_corner: float
    small_call: float
    ngspice_ripple: float
    solver_ripple: float

    @property
    def ratio(self) -> float:
        return self.ngspice / self.corner


def corners(count: int, light_loads: bool) -> BuckStage:
    """Stages within 20 % of the baseline. With `light_loads`, about half are discontinuous."""
    random = np.random.default_rng(0)
    varied = ("vin", "iout", "fsw", "inductance", "dcr", "capacitance", "esr", "high_side_resistance")
    values = {name: getattr(BASELINE, name) * random.uniform(0.8, 1.2, count) for name in varied}
    if light_loads:
        values["iout"] *= np.geomspace(0.01, 1, count)
    return replace(BASELINE, **values)


def solver_seconds(stage: BuckStage, runs: int) -> float:
    if not solve(stage).regulates.all():
        raise RuntimeError("The solver failed on a benchmark corner.")
    return median(timeit.repeat(lambda: solve(stage), number=1, repeat=runs))


def measure(deck: Path = DECK, runs: int = 5) -> Timings:
    ripples = []

    def simulate() -> None:
        done = subprocess.run(["ngspice", "-b", str(deck)], capture_output=True, text=True, check=True)
        # A failed measurement still exits with 0.
        found = re.search(r"^vpp\s*=\s*(\S+)", done.stdout, re.MULTILINE)
        if not found:
            raise RuntimeError(f"ngspice printed no vpp for {deck}.")
        ripples.append(float(found[1]))

    return Timings(
        ngspice=median(timeit.repeat(simulate, number=1, repeat=runs)),
        corner=solver_seconds(corners(CORNERS, light_loads=False), 5 * runs) / CORNERS,
        mixed_corner=solver_seconds(corners(CORNERS, light_loads=True), 5 * runs) / CORNERS,
        small_call=solver_seconds(corners(64, light_loads=True), 5 * runs),
        ngspice_ripple=ripples[0],
        solver_ripple=solve(BASELINE).output_ripple.item(),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", nargs="?", type=Path, default=DECK, help="where baseline.cir is")
    deck = parser.parse_args().deck
    if not deck.is_file():
        parser.error(f"no such deck: {deck}")
    result = measure(deck)
    print(f"ngspice, one corner from cold:   {result.ngspice:.3f} s (ripple {result.ngspice_ripple * 1e3:.2f} mV)")
    print(f"solver, a corner of {CORNERS:,}:       {result.corner * 1e6:.1f} µs", end=" ")
    print(f"(ripple {result.solver_ripple * 1e3:.2f} mV)")
    print(f"the same, half of them in DCM:   {result.mixed_corner * 1e6:.1f} µs")
    print(f"one call of 64 such corners:     {result.small_call * 1e3:.1f} ms")
    print(f"ratio:                           {result.ratio:,.0f} (target {TARGET:,})")
    return 0 if result.ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
