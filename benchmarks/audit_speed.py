"""Checks that the time of an audit is linear in the text, and times a short answer once the checker is warm."""

from __future__ import annotations

import argparse
import sys
import time
from dataclasses import dataclass

from buckstop.audit import audit
from buckstop.design.workbench import Workbench
from buckstop.parts.catalogue import Catalogue

SMALL, MOST_RATIO = 100_000, 12
SHORT = "The TPS5430 takes up to 36 V. From 24 V to 5 V with 15 µH, the ripple current is about 0.53 A."
ANSWER = r"""## Design {n}

For 24 V in and 5 V out at 3 A, the **TPS5430** is a good choice. It switches at 500 kHz and takes up to 36 V.

| Parameter | XL4015 | LM2596 |
|---|---|---|
| Output current | 5 A | 3 A |
| Frequency | 180 kHz | {n} kHz |

$$L = \frac{{(24 - 5) \times 0.208}}{{500 \times 10^3 \times 0.9}} \approx 8.8\,\mu\text{{H}}$$

电感取 15μH，纹波电流约 0.53A，峰值电流约 3.26A。也可以试试 ZZ{n}00X，它的效率有 96%。

"""
# Each is repeated to the size. All but the first have no line or sentence that ends.
SHAPES = {
    "answers": ANSWER,
    "one sentence": "the TPS5430 gives {n} mA at 5 V and ",
    "one formula": "({n} + 2) × 3 = ",
    "one table row": "| LM2596 | {n} V ",
    "one word": "R{n}-",
    "Chinese with no stops": "TPS5430内置下管输入{n}伏三分之一电感取",
    "one implied kind": "the TPS5430 needs {n} V and external MOSFETs ",
    "open markup": r"$ \frac{{ **{n} \[ (",
}


@dataclass(frozen=True)
class Timing:
    shape: str
    small: float
    large: float

    @property
    def ratio(self) -> float:
        return self.large / self.small


def text_of(shape: str, size: int) -> str:
    """About `size` bytes."""
    count = size // len(SHAPES[shape].format(n=100).encode())
    return "".join(SHAPES[shape].format(n=100 + index % 900) for index in range(count))


def seconds(text: str, catalogue: Catalogue, runs: int = 1) -> float:
    start = time.process_time()
    for _ in range(runs):
        audit(text, catalogue)
    return (time.process_time() - start) / runs


def measure(catalogue: Catalogue, shapes: list[str], small: int = SMALL) -> list[Timing]:
    audit(text_of("answers", 2000), catalogue)
    return [
        Timing(shape, seconds(text_of(shape, small), catalogue, 2), seconds(text_of(shape, 10 * small), catalogue))
        for shape in shapes
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also time texts with no end of line or sentence")
    parser.add_argument("--size", type=int, default=SMALL, help="bytes of the smaller text")
    arguments = parser.parse_args()
    with Workbench() as bench:
        timings = measure(bench.catalogue, list(SHAPES)[: None if arguments.all else 1], arguments.size)
        print(f"a short answer, warm: {seconds(SHORT, bench.catalogue, 100) * 1e3:.1f} ms of CPU")
    for each in timings:
        print(
            f"{each.shape}: {each.small:.2f} s, and {each.large:.2f} s for ten times the text; ratio {each.ratio:.1f}"
        )
    print(f"target: a ratio of at most {MOST_RATIO}")
    return 0 if all(each.ratio <= MOST_RATIO for each in timings) else 1


if __name__ == "__main__":
    sys.exit(main())
