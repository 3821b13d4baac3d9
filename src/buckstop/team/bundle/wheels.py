"""Packs installed packages into wheels again. So a bundle holds the very files that run here, and needs no index."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import json
from collections.abc import Iterable, Iterator
from email import message_from_string
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from buckstop.errors import BuckstopError

# What an installer adds. One of them names the folder that the package came from.
_INSTALLERS_OWN = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json", "uv_build.json")


def with_dependencies(wanted: Iterable[str]) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    due, seen = list(map(Requirement, wanted)), set[tuple[str, str]]()
    while due:
        requirement = due.pop()
        name = canonicalize_name(requirement.name)
        try:
            package = found.setdefault(name, distribution(name))
        except PackageNotFoundError as error:
            raise BuckstopError(f"{name} is needed and is not installed; `pip check` shows what is missing") from error
        for extra in (each for each in ("", *requirement.extras) if (name, each) not in seen):
            seen.add((name, extra))
            needs = map(Requirement, package.requires or ())
            due += [each for each in needs if not each.marker or each.marker.evaluate({"extra": extra})]
    return [found[name] for name in sorted(found)]


def write_wheel(package: Distribution, folder: Path) -> Path:
    tags = message_from_string(package.read_text("WHEEL") or "").get_all("Tag")
    if not (tags and package.files):
        raise BuckstopError(f"{package.name} was not installed from a wheel; bundle from a venv that pip has filled")
    parts = zip(*(tag.split("-") for tag in tags), strict=True)
    words = [canonicalize_name(package.name).replace("-", "_"), package.version]
    wheel = folder / f"{'-'.join([*words, *('.'.join(dict.fromkeys(each)) for each in parts)])}.whl"
    files = dict(_files_of(package))
    about = next(name for name in files if name.count("/") == 1 and name.endswith(".dist-info/METADATA"))
    record_name, record = about.replace("METADATA", "RECORD"), io.StringIO()
    with ZipFile(wheel, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name, path in files.items():
            content = path.read_bytes()
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
            csv.writer(record).writerow((name, f"sha256={digest}", len(content)))
            archive.write(path, name)
        csv.writer(record).writerow((record_name, "", ""))
        archive.writestr(record_name, record.getvalue())
    return wheel


def _files_of(package: Distribution) -> Iterator[tuple[str, Path]]:
    """Without commands, which pip makes anew from the entry points."""
    is_editable = json.loads(package.read_text("direct_url.json") or "{}").get("dir_info", {}).get("editable")
    for file in package.files or ():
        is_metadata = file.parts[0].endswith(".dist-info")
        is_made_here = file.parts[0] == ".." or file.suffix == ".pyc" or (is_metadata and file.name in _INSTALLERS_OWN)
        if not is_made_here and (is_metadata or not is_editable):
            yield file.as_posix(), Path(str(file.locate()))
    if is_editable:
        yield from _source_of(package)


def _source_of(package: Distribution) -> Iterator[tuple[str, Path]]:
    """An editable install lists no code. Buckstop and its plugins name theirs in their entry points."""
    modules = dict.fromkeys(point.module.partition(".")[0] for point in package.entry_points)
    specs = [spec for spec in map(find_spec, modules) if spec and spec.origin]
    if not specs:
        raise BuckstopError(f"{package.name} is installed in editable mode; install it without -e, and bundle again")
    for spec in specs:
        origin = Path(str(spec.origin))
        root = origin.parent if spec.submodule_search_locations else origin
        for path in sorted((root, *root.rglob("*"))):
            if path.is_file() and path.suffix != ".pyc":
                yield path.relative_to(root.parent).as_posix(), path
