"""Adds many files: reads them on every core, and saves each as it is ready."""

from __future__ import annotations

import gc
import hashlib
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from buckstop.errors import BuckstopError
from buckstop.files import read_bytes
from buckstop.parts.library.library import Library
from buckstop.parts.library.limits import ENDINGS, MAX_PDF_BYTES
from buckstop.parts.library.reading import read_document
from buckstop.parts.library.vectors import configured_vectors
from buckstop.processes import end_with_parent
from buckstop.store.documents import Contents, Document, DocumentKind

_MOST_WORKERS = 4


@dataclass
class Intake:
    added: list[Document] = field(default_factory=list)
    known: list[Document] = field(default_factory=list)
    failed: dict[Path, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        status = "pass" if not self.failed and not self.notes else "incomplete" if self.added or self.known else "error"
        return {
            "status": status,
            **({"message": next(iter(self.failed.values()))} if status == "error" else {}),
            "added": [each.to_json() for each in self.added],
            "known": [each.to_json() for each in self.known],
            "failed": [{"file": str(path), "reason": reason} for path, reason in self.failed.items()],
            "notes": self.notes,
        }


class _Job(NamedTuple):
    path: Path
    content: bytes


def add_files(
    library: Library, paths: Sequence[Path], kind: DocumentKind | None, progress: Callable[[str], None]
) -> Intake:
    """A file that cannot be read is named, and the rest go on."""
    files, intake = list(dict.fromkeys(_files(paths))), Intake()
    if not files:
        raise BuckstopError(f"no PDF or Markdown file in {', '.join(map(str, paths))}")
    adder = _Adder(library, kind, intake, lambda message: progress(f"[{_done(intake)}/{len(files)}] {message}"))
    adder.add(files)
    if (intake.added or intake.known) and (vectors := configured_vectors(library.database)):
        try:
            vectors.update(progress)
        except BuckstopError as error:
            intake.notes.append(f"not all is embedded: {error}; search by words works, and `datasheets embed` goes on")
    return intake


def _done(intake: Intake) -> int:
    return len(intake.added) + len(intake.known) + len(intake.failed)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for folder, inner, names in os.walk(path):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            wanted = (name for name in sorted(names) if name.lower().endswith(ENDINGS) and not name.startswith("."))
            yield from (Path(folder, name) for name in wanted)


class _Adder:
    def __init__(self, library: Library, kind: DocumentKind | None, intake: Intake, say: Callable[[str], None]) -> None:
        self._library, self._kind, self._intake, self._say = library, kind, intake, say

    def add(self, files: Sequence[Path]) -> None:
        jobs = self._new(files)
        workers = min(len(files), os.cpu_count() or 1, _MOST_WORKERS)
        # A file that crashes the PDF reader takes the others in hand with it; alone, it shows which it was.
        while suspects := self._read(jobs, workers):
            for job in suspects:
                if self._read(iter([job]), 1):
                    self._fail(job.path, f"{job.path.name} is damaged: reading it stopped the PDF reader")

    def _new(self, files: Sequence[Path]) -> Iterator[_Job]:
        for path in files:
            try:
                if path.exists() and not (path.is_file() and path.name.lower().endswith(ENDINGS)):
                    raise BuckstopError(f"{path.name} is neither a PDF nor Markdown")
                content = read_bytes(path, MAX_PDF_BYTES)
            except BuckstopError as error:
                self._fail(path, str(error))
                continue
            if known := self._library.document(hashlib.sha256(content).hexdigest()):
                self._know(path, known)
            else:
                yield _Job(path, content)

    def _read(self, jobs: Iterator[_Job], workers: int) -> list[_Job]:
        """Until the jobs end or a worker dies. Returns the jobs that were in hand then."""
        running: dict[Future[Contents], _Job] = {}
        lost: list[_Job] = []
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
            while True:
                while not lost and len(running) <= workers and (job := next(jobs, None)):
                    try:
                        running[pool.submit(read_document, _name(job.path), job.content, self._kind)] = job
                    except BrokenProcessPool:
                        lost.append(job)
                if not running:
                    return lost
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    job = running.pop(future)
                    if isinstance(future.exception(), BrokenProcessPool):
                        lost.append(job)
                    else:
                        self._save(job, future)

    def _save(self, job: _Job, future: Future[Contents]) -> None:
        if error := future.exception():
            reason = f"{job.path.name} could not be read ({type(error).__name__}: {error})"
            self._fail(job.path, str(error) if isinstance(error, BuckstopError) else reason)
        elif self._library.store.save(future.result(), job.content):
            document = future.result().document
            self._intake.added.append(document)
            self._say(document.name + (f": no text on {document.unreadable_pages()}" if document.unreadable else ""))
        else:
            self._know(job.path, future.result().document)

    def _know(self, path: Path, document: Document) -> None:
        self._intake.known.append(document)
        self._say(f"{path.name}: already in the library")

    def _fail(self, path: Path, reason: str) -> None:
        self._intake.failed[path] = reason
        self._say(reason)


def _name(path: Path) -> str:
    """A name in another encoding, as from a zip file made on Windows, cannot be stored as it is."""
    return path.name.encode(errors="replace").decode()


def _start_worker() -> None:
    # A page is a million small objects, none in a cycle.
    gc.set_threshold(1_000_000)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    end_with_parent()
