"""Installs Buckstop from the unpacked bundle that holds this file. It uses no network and only the standard library."""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

HERE = Path(__file__).resolve().parent
REQUEST = "12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high"
# A caller's PYTHONPATH or pip settings could bring in packages that the bundle does not hold.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))}


class InstallError(Exception):
    pass


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path.home() / "buckstop", help="Default: ~/buckstop")
    folder = parser.parse_args().folder.absolute()
    try:
        manifest = json.loads((HERE / "manifest.json").read_bytes())
        check_machine(manifest)
        names = check_files()
        program = install(folder, [HERE / name for name in names if name.startswith("wheels/")])
        add_data(program, manifest["skills"])
        smoke_test(program)
    except (InstallError, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    if any(name.startswith("models/") for name in names):
        print(f"The model files are in {HERE / 'models'}; give them to your model server.")
    print(f"Installed. The command is {program}; `buckstop doctor` checks the rest of the set-up.")
    return 0


def check_machine(manifest: dict[str, Any]) -> None:
    python, platform = f"{sys.version_info.major}.{sys.version_info.minor}", sysconfig.get_platform()
    # The middle of a macOS name is the version that Python was built for.
    own, made = ([each.split("-")[0], each.split("-")[-1]] for each in (platform, manifest["platform"]))
    if (python, own) != (manifest["python"], made):
        raise InstallError(
            f"this bundle is for Python {manifest['python']} on {manifest['platform']}, not {python} on {platform}"
        )


def check_files() -> list[str]:
    print("Checking the files", flush=True)
    sums = {line[66:]: line[:64] for line in (HERE / "SHA256SUMS").read_text("utf-8").splitlines()}
    for name, digest in sums.items():
        with (HERE / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != digest:
                raise InstallError(f"{name} does not match its checksum; copy the bundle again. Nothing was installed")
    return list(sums)


def install(folder: Path, wheels: list[Path]) -> Path:
    """Over an earlier installation too. The data folder lies elsewhere."""
    print(f"Installing into {folder}", flush=True)
    if folder.is_dir() and any(folder.iterdir()) and not (folder / "pyvenv.cfg").is_file():
        raise InstallError(f"{folder} holds other files; name a new folder")
    try:
        venv.create(folder, with_pip=True)
    except (subprocess.CalledProcessError, SystemExit) as error:
        raise InstallError("this Python cannot make a venv; install the package python3-venv") from error
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    options = ["--no-index", "--no-deps", "--force-reinstall", "--no-compile", "--disable-pip-version-check"]
    run(programs / "python", "-m", "pip", "--isolated", "install", "-q", *options, *wheels)
    return programs / "buckstop"


def add_data(program: Path, skills: list[str]) -> None:
    """What this machine has of its own is never overwritten."""
    where = "from buckstop.settings import data_folder; print(data_folder())"
    home = Path(run(program.with_name("python"), "-X", "utf8", "-c", where).strip())
    if (HERE / "policy.yaml").is_file() and not (home / "policy.yaml").exists():
        home.mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE / "policy.yaml", home)
    steps: list[tuple[Any, ...]] = [("skills", "install", HERE / "skills" / name) for name in skills]
    if (HERE / "library.zip").is_file():
        steps.append(("restore", HERE / "library.zip"))
    for step in steps:
        try:
            print(run(program, *step).strip(), flush=True)
        except InstallError as error:
            print(f"{step[-1].name} was left out: {error}", flush=True)


def smoke_test(program: Path) -> None:
    """In a data folder of its own, so that a team's stricter policy cannot fail it and no run is left behind."""
    print(f"Smoke test: {REQUEST}", flush=True)
    with TemporaryDirectory() as scratch:
        bare = {name: value for name, value in ENVIRONMENT.items() if not name.startswith("BUCKSTOP_")}
        words = ("design", REQUEST, "--json", "--out", "out")
        answer = json.loads(run(program, *words, env=bare | {"BUCKSTOP_HOME": scratch}, cwd=scratch))
    print(f"{answer['status']}: {', '.join(line['mpn'] for line in answer['bom'][:2])}, {len(answer['checks'])} checks")


def run(*command: str | Path, env: dict[str, str] = ENVIRONMENT, cwd: str | None = None) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=env, cwd=cwd)
    if done.returncode:
        lines = (done.stdout.strip() or done.stderr.strip()).splitlines() or [f"exit code {done.returncode}"]
        raise InstallError(lines[-1].removeprefix("error: ")[:400])
    return done.stdout


if __name__ == "__main__":
    sys.exit(main())
