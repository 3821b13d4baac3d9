"""What the power pack adds to work orders: three checks, the tool `design`, and datasheets as evidence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, ClassVar

from buckstop.agent.plugin_checks import checks_of
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.files import read_text
from buckstop.harness.results import Result, record
from buckstop.harness.tools import Argument, Tool, tool
from buckstop.orders.folder import inside
from buckstop.orders.record import Outcome
from buckstop.orders.rules import Args, Check, Finding, OrderPack, Scene, Source

_LARGEST_TEXT = 2 * 2**20
_PAGES = 3
_NAMED = 3


class _Checked(Args):
    aliases: ClassVar = {"design": "path"}
    path: str
    request: str | None = None


class _Part(Args):
    aliases: ClassVar = {"part": "mpn"}
    mpn: str
    maker: str = ""


def order_pack(bench: Workbench) -> OrderPack:
    checks: tuple[Check[Any], ...] = (
        Check("design_passes", "1", "a converter's design file passes its review", _Checked, partial(_design, bench)),
        Check("part_verified", "1", "a part is in the catalogue, and verified", _Part, partial(_part, bench)),
        Check("audit_clean", "1", "each figure and part in a text has a source", _Checked, partial(_audit, bench)),
        *checks_of(bench.plugins),
    )
    return OrderPack(
        checks, lambda folder: [_design_tool(bench, folder), *bench.plugins.tools], partial(_datasheets, bench)
    )


def _design(bench: Workbench, args: _Checked, scene: Scene) -> Finding:
    answer = bench.check_file(scene.file(args.path), args.request)
    if answer.review is None:
        return Finding("fail" if answer.status == "fail" else "unknown", _why_none(answer.to_json()), answer.status)
    checks = answer.review.checks
    outcome: Outcome = "pass" if answer.status == "pass" else "fail" if answer.status == "fail" else "unknown"
    worst = [f"{each.id} {each.message}" for each in checks if each.outcome == outcome != "pass"]
    warnings = [each.id for each in checks if each.outcome == "warn"]
    details = "; ".join(worst[:_NAMED]) or f"{len(checks)} checks, warnings: {', '.join(warnings) or 'none'}"
    return Finding(
        outcome, f"the review of {args.path} is {answer.status} (run {answer.run_id}): {details}", answer.status
    )


def _why_none(answer: dict[str, list[str]]) -> str:
    return " ".join((*answer["reasons"], *answer["questions"]))


def _part(bench: Workbench, args: _Part, _: Scene) -> Finding:
    from buckstop.parts.lookup import look_up
    from buckstop.parts.summaries import is_verified

    if (part := look_up(bench.catalogue, args.mpn, args.maker).part) is None:
        return Finding("fail", f"{args.mpn} is not in the catalogue")
    named = f"{part.mpn} ({part.maker}) is in the catalogue"
    if part.retired or not is_verified(part):
        return Finding("fail", f"{named}, but {'retired' if part.retired else 'not verified'}")
    documents = dict.fromkeys(getattr(each.fact.source, "document", "") for each in part.entries)
    return Finding("pass", f"{named}, verified against {', '.join(filter(None, documents))}", part.mpn)


def _audit(bench: Workbench, args: _Checked, scene: Scene) -> Finding:
    from buckstop.audit.claims import WORST_FIRST
    from buckstop.audit.job import audit_and_save

    audited, answer = audit_and_save(bench, read_text(scene.file(args.path), _LARGEST_TEXT), args.request, args.path)
    faulty = [each for verdict in WORST_FIRST[:3] for each in audited.claims if each.verdict == verdict]
    counts = ", ".join(f"{number} {verdict}" for verdict, number in audited.counts().items() if number)
    details = "; ".join([counts or "no figure or part in it", *(f"{c.text}: {c.reason}" for c in faulty[:_NAMED])])
    outcome: Outcome = "unknown" if audited.status == "incomplete" else audited.status
    return Finding(
        outcome, f"the audit of {args.path} is {audited.status} (run {answer['run']}): {details}", audited.status
    )


def _design_tool(bench: Workbench, folder: Path) -> Tool:
    def stays_inside(out: str) -> None:
        if (target := inside(folder, out)).exists() and not target.is_dir():
            raise BuckstopError(f"{out} is not a folder")
        for each in target.rglob("*"):
            inside(folder, each.relative_to(folder).as_posix())

    @tool(
        purpose="Design a DC-DC converter; writes design.yaml, bom.csv and report.html into the folder out.",
        preconditions="the request gives input, output and load.",
        avoid="reviewing a design that exists.",
        risk="L1",
        check=stays_inside,
        timeout=600,
    )
    def design(
        request: Annotated[str, Argument("The requirements, in words", "12 V to 5 V at 2 A")],
        out: Annotated[str, Argument("The folder to write", "out")],
    ) -> Result:
        from buckstop.design.specs import spec_of
        from buckstop.parts.library import Library
        from buckstop.report.folder import write_folder

        answer = bench.design(spec_of(request))
        whole = answer.to_json()
        if answer.review is None:
            return Result(status="fail", text=_why_none(whole))
        write_folder(answer, inside(folder, out), None, Library(bench.database))
        results = {name: each["value"] for name, each in whole["results"].items()}
        data = {"results": results, "bom": [each["mpn"] for each in whole["bom"]]}
        return Result(record(out, status=answer.status, run=answer.run_id), data=data)

    return design


def _datasheets(bench: Workbench, entity: str, claim: str) -> Sequence[Source]:
    from buckstop.parts.library import Library
    from buckstop.parts.library.names import documents_naming

    library = Library(bench.database)
    if not (named := documents_naming(library.store, entity)).hashes:
        return []
    # A sheet that only shares the start of the name is no evidence that this very part exists.
    is_about = named.own and (named.is_order_code or named.name == entity.strip().upper())
    return [
        Source(f"{hit.document.name} ({hit.document.sha256[:12]}), page {hit.page}", hit.text, is_about)
        for hit in library.search(claim, part=entity, limit=_PAGES).hits
    ]
