"""Answers that the API and the pages both give: JSON, a file, and a job's progress."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_jsonable_python
from starlette.concurrency import run_in_threadpool

from buckstop.web.refusals import status_and_message

Progress = Callable[[str], None]
_TYPES = {".html": "text/html", ".md": "text/markdown", ".csv": "text/csv", ".svg": "image/svg+xml"}
_TYPES |= {".pdf": "application/pdf", ".png": "image/png"}
_SANDBOX = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
_QUIET_SECONDS = 15
# The loop keeps only weak references to its tasks, and a job goes on when its client has gone.
_running: set[asyncio.Task[None]] = set()


def json_response(answer: Mapping[str, Any], status: int = 200) -> Response:
    written = json.dumps(answer, ensure_ascii=False, allow_nan=False, default=to_jsonable_python)
    return Response(written.encode(errors="replace"), status, media_type="application/json")


def picture_response(png: bytes) -> Response:
    return Response(png, media_type="image/png")


def file_response(name: str, content: bytes) -> Response:
    """A download. Whatever it holds, nothing in it can run as this site."""
    path = PurePosixPath(name)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name, safe='')}"}
    kind = _TYPES.get(path.suffix.lower(), "text/plain")
    return Response(content, media_type=kind, headers=headers | {"Content-Security-Policy": _SANDBOX})


def event_stream(job: Callable[[Progress], Mapping[str, Any]]) -> StreamingResponse:
    """Server-sent events: any number of `progress`, then one `answer` or `error`. Each has JSON as its data."""
    return StreamingResponse(_events(job), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


async def _events(job: Callable[[Progress], Mapping[str, Any]]) -> AsyncIterator[str]:
    loop, queue = asyncio.get_running_loop(), asyncio.Queue[tuple[str, str]]()

    def put(event: str, data: Mapping[str, Any]) -> None:
        loop.call_soon_threadsafe(queue.put_nowait, (event, json.dumps(data)))

    def run() -> None:
        try:
            put("answer", job(lambda message: put("progress", {"message": message})))
        except Exception as error:
            status, message = status_and_message(error)
            if status == 500:
                logging.getLogger("buckstop").exception("a streamed job failed")
            put("error", {"status": "error", "message": message})

    task = asyncio.create_task(run_in_threadpool(run))
    _running.add(task)
    task.add_done_callback(_running.discard)
    event = "progress"
    while event == "progress":
        try:
            event, data = await asyncio.wait_for(queue.get(), _QUIET_SECONDS)
        except TimeoutError:
            # Proxies close a connection that stays silent.
            yield ": working\n\n"
        else:
            yield f"event: {event}\ndata: {data}\n\n"
