"""Scores `datasheets extract` against the starter catalogue: python benchmarks/extraction.py [FOLDER] [--list]"""

import argparse
import hashlib
import math
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from buckstop.evidence.facts import Datasheet, Fact
from buckstop.parts import starter
from buckstop.parts.extract.conditions import extends
from buckstop.parts.extract.sheet import Extraction, extract
from buckstop.parts.records import Part
from buckstop.parts.sheet_file import read_sheet_file

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data" / "datasheets"
KINDS = ("regulators", "inductors", "capacitors", "diodes", "mosfets")
RIGHT, RECALL = 0.99, 0.70


@dataclass
class Score:
    """A proposal is `beyond` the catalogue if that has no such part, package, quantity and bound to hold it against."""

    right: int = 0
    wrong: list[tuple[Fact, list[float]]] = field(default_factory=list)
    beyond: list[Fact] = field(default_factory=list)
    recalled: int = 0
    missed: list[Fact] = field(default_factory=list)

    @property
    def precision(self) -> float:
        return self.right / (self.right + len(self.wrong))

    @property
    def recall(self) -> float:
        return self.recalled / (self.recalled + len(self.missed))

    @property
    def off_by_a_power_of_ten(self) -> list[Fact]:
        return [fact for fact, known in self.wrong if any(_is_power_of_ten(fact.number, each) for each in known)]

    def add(self, found: Extraction, parts: Sequence[Part]) -> None:
        proposed = set()
        held = {_key(entry.fact) for part in parts for entry in part.entries if not isinstance(entry.fact.value, str)}
        catalogued = {"", *(each.variant for each in found.proposals if _key(each.entry.fact) in held)}
        for proposal in found.proposals:
            fact = proposal.entry.fact
            own = [part for part in parts if not proposal.parts or _is_among(part, proposal.parts)]
            known = [
                entry.fact.number
                for part in own
                for entry in part.entries_of(fact.quantity)
                if entry.fact.bound == fact.bound
            ]
            proposed |= {(part.mpn, *_key(fact)) for part in own}
            if not known or proposal.variant not in catalogued:
                self.beyond.append(fact)
            elif any(math.isclose(fact.number, each) for each in known):
                self.right += 1
            else:
                self.wrong.append((fact, known))
        # A value that several variants share is printed once, and counts once.
        printed = defaultdict(list)
        for fact in (entry.fact for part in parts for entry in part.entries if _is_in_a_table(entry.fact)):
            printed[fact.source, _key(fact)].append(fact)
        for facts in printed.values():
            if any((fact.subject, *_key(fact)) in proposed for fact in facts):
                self.recalled += 1
            else:
                self.missed.append(facts[0])


def _key(fact: Fact) -> tuple[str, str | None, str]:
    return fact.quantity, fact.bound, f"{fact.number:.6g}"


def _is_among(part: Part, names: Sequence[str]) -> bool:
    return any(extends(part.mpn, name) for name in names)


def _is_in_a_table(fact: Fact) -> bool:
    source = fact.source
    in_text = isinstance(source, Datasheet) and source.reading == "text" and source.column != "text"
    return in_text and not isinstance(fact.value, str)


def _is_power_of_ten(one: float, other: float) -> bool:
    decades = math.log10(abs(one / other)) if one and other else 0
    return round(decades) != 0 and math.isclose(decades, round(decades), abs_tol=1e-6)


def _extracted(path: Path) -> Extraction:
    return extract(path.name, path.read_bytes())


def measure(kind: str, folder: Path = FOLDER, read: Callable[[Path], Extraction] = _extracted) -> Score:
    paths = {hashlib.sha256(path.read_bytes()).hexdigest(): path for path in folder.rglob("*.pdf")}
    score = Score()
    for file in sorted((Path(starter.__file__).parent / kind).glob("*.yaml")):
        parts = read_sheet_file(file)
        source = parts[0].entries[0].fact.source
        if isinstance(source, Datasheet):
            score.add(read(paths[source.sha256]), parts)
    return score


def _line(fact: Fact) -> str:
    assert isinstance(fact.source, Datasheet)
    place = f"p{fact.source.page} {fact.source.row!r} {fact.conditions}"
    return f"{fact.subject} {fact.quantity} {fact.bound} {fact.number:g} {place}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where the datasheets are")
    parser.add_argument("--list", action="store_true", help="print the proposals that disagree")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"no such folder: {arguments.folder}")
    scores = {kind: measure(kind, arguments.folder) for kind in KINDS}
    for kind, score in scores.items():
        print(
            f"{kind}: right {score.right} of {score.right + len(score.wrong)} ({score.precision:.1%}),",
            f"recalled {score.recalled} of {score.recalled + len(score.missed)} ({score.recall:.1%}),",
            f"off by a power of ten {len(score.off_by_a_power_of_ten)}, beyond the catalogue {len(score.beyond)}",
        )
        for fact, known in score.wrong if arguments.list else ():
            print(f"  {_line(fact)}; the catalogue has {sorted(set(known))}")
    score = scores["regulators"]
    return 0 if score.precision >= RIGHT and score.recall >= RECALL and not score.off_by_a_power_of_ten else 1


if __name__ == "__main__":
    sys.exit(main())
