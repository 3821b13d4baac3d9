"""An audit as a job on a data folder: with its policy and library, and saved as a run."""

from __future__ import annotations

from typing import Any

from buckstop.audit.auditor import audit
from buckstop.audit.claims import Audit
from buckstop.design.request import read_request
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.parts.library import Library
from buckstop.store.runs import run_id_of, save_run


def audit_and_save(bench: Workbench, text: str, request: str | None, name: str = "") -> tuple[Audit, dict[str, Any]]:
    """The audit, and its JSON with the id of the run."""
    if not text.strip():
        raise BuckstopError("there is no text to audit")
    spec = read_request(request) if request else None
    audited = audit(text, bench.catalogue, spec, policy=bench.policy, library=Library(bench.database))
    answer = audited.to_json() | {"spec": spec.values() if spec else {}}
    if not bench.saves:
        return audited, answer | {"run": run_id_of(answer)}
    title = name.strip("-") or text[:80].encode(errors="replace").decode().replace("\0", "")
    return audited, answer | {"run": save_run(bench.database, "audit", title, audited.language, answer)}
