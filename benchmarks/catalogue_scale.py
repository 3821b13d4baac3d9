"""Times `parts search` and `design` with 10,000 and with 100,000 made-up parts, imported and then verified."""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from sqlalchemy import select

from buckstop.parts.storage import batches, load, save
from buckstop.store.database import Database
from buckstop.store.tables import parts

SIZES = (10_000, 100_000)
TARGET = 2
COMMANDS = {
    "search": ("parts", "search", "inductor, 47 µH, Isat over 4.5 A, under 8 mm"),
    "search, broad": ("parts", "search", "shielded inductor, Irms over 1 A, in stock", "--by", "margin"),
    "search, a near miss": ("parts", "search", "FAKE0012345X"),
    "design": ("design", "9-36 V to 5 V at 3 A"),
    "design by cost": ("design", "12 V to 3.3 V at 2 A", "--prefer", "cost"),
    "design on the new parts": ("design", "12 V to 3.3 V at 3 A, no taller than 1.45 mm"),
}
_HEADINGS = "MPN,Type,Value,Isat (A),Irms (A),DCR (mΩ),Voltage (V),ESR (mΩ),Ripple (A),"
_HEADINGS += "Size (mm),Price ($),Stock,Lead time (days)"
_E6 = (1, 1.5, 2.2, 3.3, 4.7, 6.8)


@dataclass(frozen=True)
class Timing:
    small: float
    large: float

    @property
    def ratio(self) -> float:
        return self.large / self.small


def made_up_list(count: int) -> str:
    """Half inductors and half capacitors, so that every row is in the way of a design."""
    pick = random.Random(0)
    lines = [_HEADINGS]
    for number in range(count):
        value, current = pick.choice(_E6) * pick.choice((1, 10, 100)), round(pick.uniform(0.3, 12), 1)
        if number % 2:
            figures = f"shielded inductor,{value:g} uH,{current},{current},{pick.randint(5, 300)},,,"
        else:
            figures = (
                f"polymer capacitor,{value:g} uF,,,,{pick.choice((6.3, 16, 35, 63))},{pick.randint(5, 90)},{current}"
            )
        side, offer = (
            pick.randint(3, 17),
            f"{pick.randint(5, 400) / 100},{pick.randint(0, 9000)},{pick.randint(1, 200)}",
        )
        lines.append(f"FAKE{number:07},{figures},{side} x {side} x {pick.randint(10, 120) / 10},{offer}")
    return "\n".join(lines)


def verify_all(home: Path) -> None:
    """What `parts verify` does to one part, for all in one transaction."""
    with closing(Database(home)) as database, database.writing() as connection:
        ids = connection.execute(select(parts.c.id).where(parts.c.verified.is_(False))).scalars().all()
        for batch in batches(ids):
            found = list(load(connection, batch).values())
            for stored in found:
                entries = [each.with_standing("verified") for each in stored.part.entries if each.needs_verifying]
                stored.layers["team"] = replace(stored.part, entries=entries, order_codes=())
            save(connection, found)


def seconds(home: Path, *arguments: str) -> float:
    """CPU time where the system counts a child's, since a busy machine stretches the clock."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("BUCKSTOP_")}
    before, start = os.times(), time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "buckstop", *arguments, "--json"],
        env=environment | {"BUCKSTOP_HOME": str(home)},
        capture_output=True,
        check=False,
    )
    if done.returncode not in (0, 1, 3):
        raise RuntimeError(done.stdout.decode() or done.stderr.decode())
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return used or time.perf_counter() - start


def time_commands(homes: list[Path], runs: int, standing: str) -> dict[str, Timing]:
    timings = {}
    for name, arguments in COMMANDS.items():
        pairs = [[seconds(home, *arguments) for home in homes] for _ in range(runs)]
        timings[f"{standing}: {name}"] = Timing(*map(median, zip(*pairs, strict=True)))
    return timings


def measure(runs: int = 5) -> tuple[Timing, dict[str, Timing]]:
    """The import, then each command."""
    with tempfile.TemporaryDirectory() as folder:
        homes, imports = [Path(folder, str(size)) for size in SIZES], []
        for size, home in zip(SIZES, homes, strict=True):
            home.with_suffix(".csv").write_text(made_up_list(size), "utf-8")
            seconds(home, "parts", "show", "TPS5430")
            imports.append(seconds(home, "parts", "import", str(home.with_suffix(".csv"))))
        timings = time_commands(homes, runs, "listed")
        for home in homes:
            verify_all(home)
        return Timing(*imports), timings | time_commands(homes, runs, "verified")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each command at each size")
    imported, timings = measure(parser.parse_args().runs)
    print(f"{'':36}{SIZES[0]:>9,}{SIZES[1]:>10,}  ratio (target for all but the import: {TARGET})")
    for name, timing in {"import": imported, **timings}.items():
        print(f"{name:36}{timing.small:7.2f} s{timing.large:8.2f} s{timing.ratio:7.2f}")
    return 0 if all(timing.ratio <= TARGET for timing in timings.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
