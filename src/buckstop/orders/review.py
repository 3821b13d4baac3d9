"""P1: an independent model holds one claim against its evidence. Its pass counts only with a true quotation."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.files import read_text
from buckstop.harness.prose import one_line
from buckstop.orders.folder import inside
from buckstop.orders.order import Claim
from buckstop.orders.panel import Brief, Panel, prompt
from buckstop.orders.quotations import is_quoted, unquoted_figures
from buckstop.orders.record import PASSING, Ruling, Usage
from buckstop.orders.rules import Args, Check, Finding, Scene
from buckstop.orders.values import plain_key, shown


class _Files(Args):
    paths: list[str]


def _are_there(args: _Files, scene: Scene) -> Finding:
    if empty := [name for name in args.paths if not scene.file(name).stat().st_size]:
        return Finding("fail", f"{empty[0]} is empty")
    return Finding("pass", f"the evidence is there: {', '.join(args.paths)}")


EVIDENCE_CHECK = Check("evidence", "1", "the files of evidence exist", _Files, _are_there)


def review(claim: Claim, measured: Ruling, folder: Path, panel: Panel) -> Ruling:
    spent: list[Usage] = []
    try:
        seat = panel.reviewer()
        files = (read_text(inside(folder, name)) for name in claim.evidence)
        brief = Brief(claim.claim, (measured.reason,) if claim.check else tuple(files))
        ruling = _ruling(seat.ask([prompt("reviewer"), brief.message()], spent), brief, has_rule=bool(claim.check))
    except BuckstopError as error:
        ruling = Ruling(gate="P1", outcome="unknown", reason=one_line(f"not reviewed: {error}", 400))
    ruling.models = spent
    return ruling


def _ruling(reply: dict[str, Any], brief: Brief, has_rule: bool) -> Ruling:
    verdict, reason, quote = (reply.get(key) or "" for key in ("verdict", "reason", "quote"))
    if not all(isinstance(each, str) for each in (verdict, reason, quote)):
        raise BuckstopError("the reviewer's reply is not in the form that was asked for")
    verdict, reason = plain_key(verdict), one_line(reason, 400) or "no reason given"
    if verdict == "revise":
        return Ruling(gate="P1", outcome="revise", reason=f"the reviewer says: {reason}")
    if verdict not in PASSING:
        raise BuckstopError("the reviewer gave no verdict")
    if not any(is_quoted(quote, text) for text in brief.evidence):
        fault = "quoted what is not in the evidence" if quote.strip() else "quoted no evidence"
    elif not has_rule and (absent := unquoted_figures(brief.claim, [quote])):
        fault = f"its quotation lacks the claim's figure {absent[0]}"
    else:
        reason = f"the reviewer says: {reason} Quoting {shown(quote, 300)}"
        return Ruling(gate="P1", outcome="pass" if verdict == "pass" else "pass_with_notes", reason=reason)
    return Ruling(gate="P1", outcome="unknown", reason=f"the reviewer agreed, but {fault}", stands=True)
