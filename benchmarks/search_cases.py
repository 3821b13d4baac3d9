"""Scores `datasheets search` on labelled queries: a hit is a listed page among the first three."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from installed import CHECKOUT, clean_environment
from library_speed import SHEETS

from buckstop.parts.library import Library
from buckstop.store.database import Database

CASES = [CHECKOUT.parent / "shared/cases/searches.jsonl", *sorted(CHECKOUT.glob("tests/parts/library/data/*.jsonl"))]
TARGET = 0.9


@dataclass
class Score:
    total: int
    first: int
    misses: list[str]

    @property
    def share(self) -> float:
        return 1 - len(self.misses) / self.total


def read_cases(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def measure(library: Library, cases: Iterable[dict]) -> Score:
    score = Score(0, 0, [])
    for case in cases:
        hits = library.search(case["query"], limit=3).hits
        right = [
            any(
                hit.document.sha256.startswith(each["sha256"]) and hit.page in each["pages"] for each in case["answers"]
            )
            for hit in hits
        ]
        score.total += 1
        score.first += any(right[:1])
        if not any(right):
            found = ", ".join(f"{hit.document.name} p{hit.page}" for hit in hits)
            score.misses.append(f"{case['query']}: wanted pages {case['answers'][0]['pages']}, got {found}")
    return score


@contextmanager
def indexed_sheets() -> Iterator[Database]:
    """In a folder of their own, so that neither the user's library nor their settings count."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, clean_environment(Path(home)), clear=True):
        subprocess.run([sys.executable, "-m", "buckstop", "datasheets", "add", SHEETS], capture_output=True, check=True)
        with closing(Database(Path(home))) as database:
            yield database


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", type=Path, default=CASES)
    files, shares = parser.parse_args().cases, []
    with indexed_sheets() as database:
        for path in files:
            score = measure(Library(database), read_cases(path))
            print(f"{path.name}: {score.share:.1%} of {score.total} in the first three, {score.first} first")
            print("".join(f"  {miss}\n" for miss in score.misses), end="")
            shares.append(score.share)
    return 0 if min(shares) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
