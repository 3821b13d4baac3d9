"""Runs Buckstop's own decks in ngspice, within a time limit."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from buckstop.circuits.spice_log import first_fault, ngspice_measurements
from buckstop.circuits.stage import Array
from buckstop.errors import BuckstopError

_LONGEST_LIMIT = 3600
_INSTALL = (
    "ngspice is not on the PATH. Install it with `apt install ngspice` (Debian, Ubuntu), `dnf install ngspice` (Fedora)"
    " or `brew install ngspice` (macOS); on Windows, unpack it from ngspice.sourceforge.io and add its bin folder to"
    " the PATH"
)
# ngspice measures nothing when it is told to write a raw file, so the traces come from a script of its own.
_SAVE_TRACES = ".control\nset wr_singlescale\nrun\nwrdata traces.txt v(out) i(L1)\nquit\n.endc\n.end\n"


@dataclass(frozen=True)
class Run:
    """`missing` are the deck's measurements that gave no number. `traces` has rows of time, output and current."""

    deck: str
    measured: Mapping[str, float] = field(default_factory=dict)
    missing: tuple[str, ...] = ()
    timed_out: bool = False
    fault: str = ""
    traces: Array | None = None


class Ngspice:
    """The time limit counts from when it is made, for all of its runs together."""

    def __init__(self, time_limit: float) -> None:
        if not 0 < time_limit <= _LONGEST_LIMIT:
            raise BuckstopError(f"the time limit must be above 0 and at most {_LONGEST_LIMIT} seconds")
        # On Windows, plain `ngspice` opens a window and prints nothing.
        program = shutil.which("ngspice_con") or shutil.which("ngspice")
        if program is None:
            raise BuckstopError(_INSTALL)
        self._program = program
        self._deadline = time.monotonic() + time_limit

    def run_all(self, decks: Mapping[str, str], with_traces: bool) -> dict[str, Run]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(decks, pool.map(lambda deck: self._run(deck, with_traces), decks.values()), strict=True))

    def _run(self, deck: str, with_traces: bool) -> Run:
        wanted = tuple(re.findall(r"(?m)^\.meas tran (\w+)", deck))
        with TemporaryDirectory(prefix="buckstop-") as folder:
            script = deck.removesuffix(".end\n") + _SAVE_TRACES if with_traces else deck
            (Path(folder) / "deck.cir").write_text(script, encoding="utf-8")
            try:
                done = subprocess.run(
                    # -n: a user's .spiceinit could change the results.
                    [self._program, "-b", "-n", "deck.cir"],
                    cwd=folder,
                    # ngspice 39 crashes where there is no HOME, as under a service manager.
                    env={"HOME": folder, **os.environ},
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=max(self._deadline - time.monotonic(), 0),
                    check=False,
                )
            except subprocess.TimeoutExpired:
                return Run(deck, missing=wanted, timed_out=True)
            except OSError as error:
                raise BuckstopError(f"cannot run {self._program}: {error.strerror}") from error
            lines = [line.strip() for line in (done.stdout + done.stderr).decode(errors="replace").splitlines()]
            # A run that broke off still prints measurements, of the part that it reached.
            fault = first_fault(lines) or (f"exit code {done.returncode}" if done.returncode else "")
            found = {each.name: each.value for each in ngspice_measurements(lines) if each.value is not None}
            if missing := tuple(name for name in wanted if fault or name not in found):
                return Run(deck, missing=missing, fault=fault)
            saved = Path(folder) / "traces.txt"
            return Run(deck, found, traces=np.loadtxt(saved).T if saved.exists() else None)
