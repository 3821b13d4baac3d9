"""Times `datasheets add` over a folder against `pdftotext -layout` over the same files, and watches its memory."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

SHEETS = Path(__file__).resolve().parents[2] / "shared/data/datasheets"
TARGET_RATIO = 15
TARGET_BYTES = 1.5e9


@dataclass
class Timings:
    documents: int
    pdftotext: float
    indexing: float
    peak_bytes: int

    @property
    def ratio(self) -> float:
        return self.indexing / self.pdftotext


def resident_bytes(process: psutil.Process) -> int:
    """Of the command and its workers together."""
    with suppress(psutil.Error):
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
    return 0


def measure(folder: Path) -> Timings:
    start = time.perf_counter()
    for path in folder.rglob("*.pdf"):
        subprocess.run(["pdftotext", "-layout", str(path), "-"], capture_output=True, check=False)
    baseline = time.perf_counter() - start
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as answer:
        settings = {name: value for name, value in os.environ.items() if not name.startswith("BUCKSTOP_")}
        command = [sys.executable, "-m", "buckstop", "datasheets", "add", str(folder), "--json"]
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            command, stdout=answer, stderr=subprocess.DEVNULL, env=settings | {"BUCKSTOP_HOME": home}
        )
        while process.poll() is None:
            peak = max(peak, resident_bytes(process))
            time.sleep(0.1)
        seconds = time.perf_counter() - start
        answer.seek(0)
        return Timings(len(json.load(answer)["added"]), baseline, seconds, peak)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SHEETS)
    result = measure(parser.parse_args().folder)
    print(f"pdftotext -layout: {result.pdftotext:.1f} s")
    print(f"datasheets add:    {result.indexing:.1f} s for {result.documents} documents")
    print(f"ratio:             {result.ratio:.1f} (target {TARGET_RATIO})")
    print(f"peak memory:       {result.peak_bytes / 1e6:.0f} MB (target {TARGET_BYTES / 1e6:.0f})")
    return 0 if result.ratio <= TARGET_RATIO and result.peak_bytes <= TARGET_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
