"""What goes into a bundle."""

from __future__ import annotations

import hashlib
import json
import sys
import sysconfig
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.team.backup import write_backup
from buckstop.team.bundle.wheels import with_dependencies, write_wheel

_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
PROGRAMS = {
    f"Python {_PYTHON} with venv": "required; on Debian and Ubuntu, python3-venv is a package of its own",
    "ngspice": "for `buckstop simulate`",
    "PostgreSQL with pgvector": "for a team's server",
    "vLLM, Ollama or llama.cpp": "to serve a model, for `buckstop ask` and the chat",
    "Chromium, Node.js and @playwright/mcp": "for work orders that read pages in a browser",
}


def write_bundle(
    bench: Workbench,
    file: Path,
    skills: Mapping[str, Mapping[str, bytes]],
    *,
    with_library: bool,
    models: Sequence[Path],
    progress: Callable[[str], None],
) -> dict[str, Any]:
    """`skills` are the team's own, each as its files. The archive appears whole or not at all."""
    if file.exists():
        raise BuckstopError(f"{file} exists already; give another name")
    members = {"install.py": Path(__file__).with_name("install.py"), **dict(_model_files(models))}
    if (policy := bench.database.folder / "policy.yaml").is_file():
        members["policy.yaml"] = policy
    plugins = list(dict.fromkeys(each.package for each in bench.plugins if not each.fault))
    wanted = ["buckstop[spice]" if find_spec("spicelib") else "buckstop", *plugins]
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".buckstop-", dir=file.parent) as name, ThreadPoolExecutor(4) as pool:
        scratch, packages = Path(name), with_dependencies(wanted)
        progress(f"packing {len(packages)} wheels")
        members |= {f"wheels/{each.name}": each for each in pool.map(partial(write_wheel, folder=scratch), packages)}
        if with_library:
            _ = bench.catalogue
            members["library.zip"] = write_backup(
                bench.database, scratch / "library.zip", progress, only_library=True
            ).file
        manifest = {"version": version("buckstop"), "python": _PYTHON, "platform": sysconfig.get_platform()}
        about = {**manifest, "install": wanted, "skills": list(skills), "programs": PROGRAMS}
        texts = {"manifest.json": json.dumps(about, indent=2).encode(), "README.txt": _read_me(about).encode()}
        texts |= {f"skills/{skill}/{name}": each for skill, files in skills.items() for name, each in files.items()}
        progress(f"writing {file}")
        _pack(scratch / "bundle.zip", texts, members).replace(file)
    counts = {
        "wheels": len(packages),
        "plugins": plugins,
        "library": with_library,
        "models": [each.name for each in models],
    }
    return {
        "status": "pass",
        "file": str(file),
        "bytes": file.stat().st_size,
        "sha256": _sha256(file),
        **about,
        **counts,
    }


def _model_files(models: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Links are followed, since a model hub's cache is made of them."""
    if len({each.absolute().name for each in models}) < len(models):
        raise BuckstopError("two of the models have the same name; rename one")
    for model in map(Path.absolute, models):
        for path in (each for each in sorted((model, *model.rglob("*"))) if each.is_file()):
            yield f"models/{path.relative_to(model.parent).as_posix()}", path


def _pack(file: Path, texts: Mapping[str, bytes], members: Mapping[str, Path]) -> Path:
    """Not compressed: wheels and the library are already, and weights gain nothing."""
    sums = {name: hashlib.sha256(each).hexdigest() for name, each in texts.items()}
    sums |= {name: _sha256(path) for name, path in members.items()}
    with ZipFile(file, "w", strict_timestamps=False) as archive:
        archive.writestr("SHA256SUMS", "".join(f"{digest}  {name}\n" for name, digest in sums.items()))
        for name, content in texts.items():
            archive.writestr(name, content)
        for name, path in members.items():
            archive.write(path, name)
    return file


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_me(about: Mapping[str, Any]) -> str:
    programs = "".join(f"  {name}: {use}\n" for name, use in PROGRAMS.items())
    return (
        f"Buckstop {about['version']}, for Python {about['python']} on {about['platform']}.\n\n"
        "Unpack this archive, and run:\n\n  python3 install.py FOLDER\n\n"
        f"It needs no network, and ends with a smoke test. These programs are not in it:\n\n{programs}"
    )
