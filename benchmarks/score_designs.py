"""Scores designs, board reviews and worked examples against labelled cases: python benchmarks/score_designs.py"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from buckstop import check_file
from buckstop.circuits.calculators import CALCULATORS
from buckstop.design.specs import spec_of
from buckstop.design.workbench import Workbench
from buckstop.report.folder import write_folder

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"
TOPOLOGIES = ("buck", "boost", "ldo", "controller", "sync_buck")
Case = dict[str, Any]
# The examples that a calculator covers under another name, or with a constant that the case leaves in its formula.
_OTHER_NAMES = {"cout_rms_total": "cout_rms", "lm5117-sync_buck-output_ripple": "output_ripple_rss"}
_CONSTANTS = {"cout_for_crossover": {"constant": 3357}}


def cases(name: str, folder: Path = CASES) -> list[Case]:
    rows = map(json.loads, (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return [row for row in rows if row.get("design", row)["topology"] in TOPOLOGIES]


def simulated_ripple(deck: Path) -> float:
    done = subprocess.run(["ngspice", "-b", str(deck)], capture_output=True, text=True, check=True, timeout=120)
    found = re.search(r"^vpp\s*=\s*(\S+)", done.stdout, re.MULTILINE)
    if not found:
        raise RuntimeError(f"ngspice printed no vpp for {deck}.")
    return float(found[1])


def design_faults(case: Case, folder: Path) -> list[str]:
    with Workbench() as bench:
        designed = bench.design(spec_of(case["text"]))
    write_folder(designed, folder)
    answer = designed.to_json()
    if answer["status"] not in case["expect"]:
        return [f"status is {answer['status']}"]
    if answer["status"] == "fail":
        return ["a failed design has a BOM, or no reason"] if answer["bom"] or not answer["reasons"] else []
    height = answer["spec"].get("height_max", float("inf"))
    faults = [f"{line['role']} has no number" for line in answer["bom"] if not line["mpn"]]
    faults += [f"{line['role']} is too tall" for line in answer["bom"] if line["height"] > height]
    if case["topology"] != "ldo":
        reported, simulated = answer["results"]["output_ripple"]["value"], simulated_ripple(folder / "stage.cir")
        if abs(simulated / reported - 1) > 0.03:
            faults.append(f"ripple is {reported:.4g} V, and {simulated:.4g} V in ngspice")
    if (again := check_file(folder / "design.yaml")["status"]) != answer["status"]:
        faults.append(f"design.yaml reads back as {again}")
    return faults


def board_faults(case: Case, folder: Path) -> list[str]:
    (folder / "board.json").write_text(json.dumps(case["design"]), encoding="utf-8")
    checks = check_file(folder / "board.json")["checks"]
    if not case["expect"]:
        return [check["message"] for check in checks if check["outcome"] == "fail"]
    return [
        f"{rule} is not {' or '.join(outcomes)}"
        for rule, outcomes in case["expect"].items()
        if not any(check["rule"] == rule and check["outcome"] in outcomes for check in checks)
    ]


def example_faults(case: Case, _: Path) -> list[str]:
    name = _OTHER_NAMES.get(case["id"]) or _OTHER_NAMES.get(case["quantity"], case["quantity"])
    name = f"boost_{name}" if case["topology"] == "boost" else name
    inputs = case["inputs"] | _CONSTANTS.get(name, {})
    value = float(CALCULATORS[name].function(**inputs))
    return [f"{value:.4g}, not {case['recomputed']:.4g}"] if abs(value / case["recomputed"] - 1) > 0.01 else []


SCORERS: dict[str, Callable[[Case, Path], list[str]]] = {
    "designs": design_faults,
    "boards": board_faults,
    "golden": example_faults,
}


def measure(name: str, folder: Path = CASES) -> dict[str, list[str]]:
    """Each case's faults. Runs are saved in the current data folder."""
    marks = {}
    for case in cases(name, folder):
        with tempfile.TemporaryDirectory() as scratch:
            marks[case.get("id") or case["text"]] = SCORERS[name](case, Path(scratch))
    return marks


def main() -> int:
    is_clean = True
    with tempfile.TemporaryDirectory() as home:
        os.environ["BUCKSTOP_HOME"] = home
        for name in SCORERS:
            marks = measure(name)
            wrong = {case: faults for case, faults in marks.items() if faults}
            print(f"{name}: {len(marks) - len(wrong)} of {len(marks)} hold")
            for case, faults in wrong.items():
                print(f"    {case}: {'; '.join(faults)}")
            is_clean &= not wrong
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
