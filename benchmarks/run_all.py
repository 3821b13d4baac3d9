"""Runs every scorer and benchmark in turn: python benchmarks/run_all.py [NAME ...]

They need ../shared and the programs that .ci/run installs. The machine should be idle.
"""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve()
SCRIPTS = {
    path.stem: path
    for path in sorted(HERE.parent.glob("*.py"))
    if path != HERE and '__name__ == "__main__"' in path.read_text("utf-8")
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in SCRIPTS]:
        print(f"there is no benchmark {unknown[0]}; there are: {', '.join(SCRIPTS)}", file=sys.stderr)
        return 2
    missed = []
    for name in names or SCRIPTS:
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, SCRIPTS[name]], check=False).returncode:
            missed.append(name)
    print(f"\nNot met, or not run to the end: {', '.join(missed)}" if missed else "\nEvery target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
