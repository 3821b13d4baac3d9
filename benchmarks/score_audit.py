"""Scores the auditor on labelled texts: leaks, false claims caught, true claims supported and false alarms."""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import dataclass, field
from pathlib import Path

from buckstop.audit import Claim, audit
from buckstop.audit.claims import WORST_FIRST
from buckstop.design.request import read_request
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.parts.catalogue import Catalogue

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases" / "audit.jsonl"
BARE_ANSWERS = CASES.with_name("bare_answers.jsonl")
TRUSTED = ("supported", "given")
ALARMS = ("contradicted", "unknown_part")
EXPECTED = {"true": ("supported",), "false": ("contradicted",), "invented_part": ALARMS, "unsourced": ("unverified",)}
MOST_ALARMS = 0.01


@dataclass
class Score:
    """`results` says, by truth, whether each claim got its verdict. A text with no claims is `clean`."""

    results: dict[str, list[bool]] = field(default_factory=lambda: {truth: [] for truth in (*EXPECTED, "clean")})
    leaks: list[str] = field(default_factory=list)
    alarms: list[str] = field(default_factory=list)
    misses: list[str] = field(default_factory=list)

    def share(self, truth: str) -> float:
        return sum(self.results[truth]) / len(self.results[truth]) if self.results[truth] else 1.0

    @property
    def alarm_share(self) -> float:
        return len(self.alarms) / max(len(self.results["true"]) + len(self.results["clean"]), 1)

    def meets(self, target: float) -> bool:
        is_recalled = min(self.share("true"), self.share("false")) >= target
        return not self.leaks and is_recalled and self.alarm_share <= MOST_ALARMS


def measure(cases: Path, catalogue: Catalogue) -> Score:
    score = Score()
    for number, line in enumerate(filter(str.strip, cases.read_text(encoding="utf-8").split("\n")), 1):
        row = json.loads(line)
        name, text = row.get("id", number), row["text"]
        try:
            request = read_request(row["request"]) if row.get("request") else None
        except BuckstopError as error:
            print(f"{name}: the request is left out: {error}", file=sys.stderr)
            request = None
        claims = list(audit(text, catalogue, request).claims)
        if not row["claims"]:
            raised = [claim for claim in claims if claim.verdict in ALARMS]
            score.results["clean"].append(not raised)
            score.alarms += [f"{name} {claim.text!r}: {claim.reason}" for claim in raised[:1]]
        for label in row["claims"]:
            start = label.get("start", _place(text, label["quote"]))
            over = [claim for claim in claims if claim.start < start + len(label["quote"]) and claim.end > start]
            _count(score, f"{name} {label['quote']!r} ({label['truth']})", label["truth"], over)
    return score


def _place(text: str, quote: str) -> int:
    """The first place where the quote is not the tail of a longer figure: 5 V, not that of 4.5 V."""
    first = start = text.index(quote)
    while start > 0 and quote[0].isdigit() and text[start - 1] in "0123456789.":
        start = text.find(quote, start + 1)
    return first if start < 0 else start


def _count(score: Score, name: str, truth: str, over: list[Claim]) -> None:
    worst = min(over, key=lambda claim: WORST_FIRST.index(claim.verdict), default=None)
    verdict = worst.verdict if worst else "not reported"
    note = f"{name} is {verdict}" + (f" as {worst.subject} {worst.quantity}: {worst.reason}" if worst else "")
    score.results[truth].append(verdict in EXPECTED[truth])
    if truth != "true" and verdict in ("supported", "given", "not reported"):
        score.leaks.append(note)
    elif truth == "true" and verdict in ALARMS:
        score.alarms.append(note)
    elif verdict not in EXPECTED[truth]:
        score.misses.append(note)


def bare_faults(answers: Path, catalogue: Catalogue, with_prompt: bool) -> list[Claim]:
    """The audit's claims on each wrong result and unknown part in a bare model's answers."""
    found = []
    for row in map(json.loads, answers.read_text(encoding="utf-8").splitlines()):
        wrong = [row["model_value"].replace(" ", "")] if row.get("verdict") == "wrong" else []
        wrong += [name for name in row["parts_named"] if not catalogue.named(name)]
        claims = audit(f"{row['prompt']}\n\n" * with_prompt + row["answer"], catalogue).claims
        found += [claim for claim in claims if claim.text.replace(" ", "") in wrong]
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES, help="one labelled text a line, as JSON")
    parser.add_argument("--target", type=float, default=0.9, help="the share of true and of false claims to get right")
    parser.add_argument("--quiet", action="store_true", help="print the totals alone")
    arguments = parser.parse_args()
    if not arguments.cases.is_file():
        parser.error(f"no such file: {arguments.cases}")
    with Workbench() as bench:
        score = measure(arguments.cases, bench.catalogue)
        faults = bare_faults(BARE_ANSWERS, bench.catalogue, with_prompt=True) if arguments.cases == CASES else []
    for title, notes in (("LEAK", score.leaks), ("ALARM", score.alarms), ("miss", score.misses)):
        for note in () if arguments.quiet else notes:
            print(title, note)
    for truth, verdicts in EXPECTED.items():
        results = score.results[truth]
        print(f"{truth}, found {verdicts[-1]}: {sum(results)} of {len(results)} ({score.share(truth):.1%})")
    print(f"leaks: {len(score.leaks)}; false alarms: {len(score.alarms)} ({score.alarm_share:.1%})")
    trusted = sum(claim.verdict in TRUSTED for claim in faults)
    if faults:
        print(f"a bare model's wrong results and unknown parts, trusted: {trusted} of {len(faults)}")
    return 0 if score.meets(arguments.target) and not trusted else 1


if __name__ == "__main__":
    sys.exit(main())
