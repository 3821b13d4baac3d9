"""Scores the request reader on labelled requests: python benchmarks/score_requests.py [FILE ...]"""

import argparse
import json
import math
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from buckstop.design.request import read_request
from buckstop.design.spec import NUMBERS, REQUIRED, Spec
from buckstop.errors import BuckstopError

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases" / "requests.jsonl"
TARGET = 0.95
# These are compared in every case; any other key only where the label has it.
SCORED = {*REQUIRED, "ripple_max", "height_max", "ambient_max", "efficiency_min", "vout_tolerance", "fsw"}
SCORED |= {"topology", "synchronous"}


@dataclass(frozen=True)
class Mark:
    """A miss is a needless question or refusal. A misread is a wrong, dropped or guessed value with no question."""

    outcome: Literal["right", "miss", "misread"]
    text: str
    detail: str = ""


def mark(case: dict[str, Any]) -> Mark:
    text = case["text"]
    try:
        spec = read_request(text)
    except BuckstopError as error:
        return Mark("right" if case.get("error") else "miss", text, str(error))
    if any(key in case.get("ask", ()) for question in spec.questions for key in question.keys):
        return Mark("right", text)
    if spec.questions:
        return Mark("miss", text, " ".join(question.text for question in spec.questions))
    if "spec" not in case:
        return Mark("misread", text, f"took {spec.values()}")
    wrong = differences(spec, case["spec"])
    wishes = {each.key for each in spec.constraints if not each.hard}
    wrong += [f"{key} is hard, not a wish" for key in case.get("soft", ()) if key not in wishes]
    return Mark("misread" if wrong else "right", text, "; ".join(wrong))


def differences(spec: Spec, label: dict[str, Any]) -> list[str]:
    values = spec.values()
    pairs = {key: (values.get(key), label.get(key)) for key in sorted(SCORED | label.keys())}
    return [f"{key} is {got}, not {want}" for key, (got, want) in pairs.items() if not is_same(key, got, want)]


def is_same(key: str, got: Any, want: Any) -> bool:
    if key in NUMBERS and None not in (got, want):
        return math.isclose(got, want, rel_tol=1e-4)
    return bool(got == want)


def measure(path: Path = CASES) -> list[Mark]:
    return [mark(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[CASES], help="labelled requests, one JSON a line")
    files = parser.parse_args().files
    for path in files:
        if not path.is_file():
            parser.error(f"no such file: {path}")
    marks = [each for path in files for each in measure(path)]
    if not marks:
        parser.error("there are no requests to score")
    for each in marks:
        if each.outcome != "right":
            print(f"{each.outcome}: {each.text!r}\n    {each.detail}")
    counts = Counter(each.outcome for each in marks)
    share = counts["right"] / len(marks)
    print(f"right:   {counts['right']} of {len(marks)}, {share:.1%} (target {TARGET:.0%})")
    print(f"missed:  {counts['miss']}")
    print(f"misread: {counts['misread']} (target 0)")
    return 0 if share >= TARGET and not counts["misread"] else 1


if __name__ == "__main__":
    sys.exit(main())
