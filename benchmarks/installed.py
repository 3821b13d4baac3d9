"""Installs Buckstop as a user would, in an environment of its own."""

from __future__ import annotations

import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLE_REQUESTS = (
    "12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high",
    "设计一个输入12V到24V、输出5V/3A的非同步Buck电源，纹波小于50mV，高度不超过8mm。",
)


def clean_environment(home: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "BUCKSTOP_"))}
    return kept | {"BUCKSTOP_HOME": str(home)}


def build_wheel(folder: Path) -> Path:
    command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", str(folder), str(CHECKOUT)]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("buckstop-*.whl"))


def install(requirement: str, folder: Path, *options: str) -> Path:
    """The `buckstop` command of the environment in `folder`, which is made if it is not there."""
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    if not programs.exists():
        venv.create(folder)
    pins = str(CHECKOUT / "constraints.txt")
    command = [sys.executable, "-m", "pip", "--python", str(folder), "install", "-q", "-c", pins, *options, requirement]
    subprocess.run(command, check=True, capture_output=True, cwd=folder, env=clean_environment(folder))
    return programs / "buckstop"
