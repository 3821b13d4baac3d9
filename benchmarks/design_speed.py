"""Times the whole `design --json` process from a wheel against one ngspice run: python benchmarks/design_speed.py"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from installed import SAMPLE_REQUESTS, build_wheel, clean_environment, install
from solver_speed import DECK

TARGET_RATIO = 3
TARGET_MEGABYTES = 300


@dataclass(frozen=True)
class Timings:
    """Median wall-clock seconds; `design` is that of the slower request. Memory is the highest seen."""

    ngspice: float
    first_use: float
    design: float
    megabytes: float

    @property
    def ratio(self) -> float:
        return self.design / self.ngspice


def run(command: list[str], environment: dict[str, str]) -> tuple[float, float, bytes]:
    """Seconds, peak megabytes and standard output."""
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        printed = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    return time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), printed


def measure(runs: int = 7) -> Timings:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        program = install(str(build_wheel(folder)), folder / "environment")
        environment = clean_environment(folder / "home")
        commands = [[str(program), "design", request, "--json"] for request in SAMPLE_REQUESTS]
        first_use = run(commands[0], environment)[0]
        # Taking turns spreads any other load on the machine over both sides.
        rounds = [[run(each, environment) for each in (["ngspice", "-b", str(DECK)], *commands)] for _ in range(runs)]
    spice, *designs = zip(*rounds, strict=True)
    if any(json.loads(printed)["status"] != "pass" for each in designs for _, _, printed in each):
        raise RuntimeError("A sample request did not pass.")
    slower = max(median(seconds for seconds, _, _ in each) for each in designs)
    memory = max(megabytes for each in designs for _, megabytes, _ in each)
    return Timings(median(seconds for seconds, _, _ in spice), first_use, slower, memory)


def main() -> int:
    result = measure()
    print(f"ngspice, one corner from cold: {result.ngspice:.2f} s")
    print(f"design --json, first use:      {result.first_use:.2f} s")
    print(f"design --json, afterwards:     {result.design:.2f} s")
    print(f"ratio:                         {result.ratio:.2f} (target {TARGET_RATIO})")
    print(f"memory:                        {result.megabytes:.0f} MB (target {TARGET_MEGABYTES})")
    return 0 if result.ratio <= TARGET_RATIO and result.megabytes < TARGET_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
