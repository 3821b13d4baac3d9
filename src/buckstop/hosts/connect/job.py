"""Connecting and disconnecting, as the command does it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.hosts.connect.journal import Journal
from buckstop.hosts.connect.launch import Launch
from buckstop.hosts.connect.setups import Host, edits_for
from buckstop.settings import FILE_NAME

_NOTES = {
    "dsh": "Restart DeepSeek Harness. It will withhold a faulty answer, and will not start without the gate. "
    "Its telemetry, log upload and web search are off.",
    "claude-code": "Restart Claude Code, and allow the server `buckstop` if it asks. "
    "It will be made to correct a faulty answer, which you will have seen by then.",
    "workbuddy": "Restart WorkBuddy, and trust the server `buckstop` among its connectors. "
    "Its answers are not gated: only what a tool returns is checked.",
}


def connect(
    host: Host, project: Path | None, *, for_user: bool, undo: bool, dry_run: bool, progress: Callable[[str], None]
) -> dict[str, Any]:
    """With no `project`, tools use the folder that the host starts them in, if that is a project's."""
    here = (project or Path.cwd()).resolve()
    is_per_project = host == "claude-code" and not for_user
    launch = Launch.of_this_process(here if project or is_per_project or host == "workbuddy" else None)
    journal = Journal(launch.home / "connections", edits_for(host, launch, here if is_per_project else None))
    changes = journal.planned(undo=undo)
    answer: dict[str, Any] = {"status": "pass", "host": host, "undo": undo, "dry_run": dry_run, "handshake": None}
    answer["changes"] = [each.to_json() for each in changes if each.new != each.old]
    kept = (each.path for each in changes if each.is_whole and each.new is not None and each.new == each.bare)
    answer["notes"] = notes = [f"{path} is not as Buckstop wrote it, and is left alone." for path in kept]
    if dry_run:
        return answer
    journal.apply(changes)
    if undo:
        return answer
    from buckstop.hosts.connect.handshake import handshake

    progress("trying the server in a clean environment")
    try:
        answer["handshake"] = handshake(host, launch)
    except BuckstopError as error:
        journal.revert(changes)
        raise BuckstopError(f"{error}. The host's files are as they were") from error
    notes += [*_not_passed_on(launch), _NOTES[host]]
    return answer


def _not_passed_on(launch: Launch) -> Iterator[str]:
    file = launch.config or launch.home / FILE_NAME
    for key, loss in (("database_url", "use the local database"), ("model_url", "have no second model")):
        if os.environ.get(variable := f"BUCKSTOP_{key.upper()}"):
            yield f"{variable} is not copied, so the host's tools may {loss}. Set {key} in {file}, and connect again."
