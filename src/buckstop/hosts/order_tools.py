"""Work orders for another agent. It may write, run and read one; approving and answering stay with a person."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.harness import Argument, Context, Result, Tool, ToolError, tool
from buckstop.hosts.review_tools import in_folder
from buckstop.hosts.words import say
from buckstop.language import Language

if TYPE_CHECKING:
    from buckstop.orders.desk import Desk
    from buckstop.orders.record import Record

_PATH = Argument("The order's file, in the project's folder", "order.yaml", origin="free")
_EXAMPLE = (
    "{goal: The BOM was exported, risk_level: low, steps: [{expected_claims: "
    "[{claim: It exists, check: path_exists, args: {path: out/bom.csv}}]}]}"
)
_REPORTED = ("verdict", "id", "goal", "risk_level", "verified", "refuted", "unverifiable", "waiting")


class OrderTools:
    def __init__(self, bench: Workbench, folder: Path) -> None:
        self._bench, self._folder = bench, folder

    def declared(self) -> list[Tool]:
        return [
            tool(
                purpose="Vets a work order that you wrote, blanks what the user did not say, and saves it.",
                preconditions="the user's job, and the order as YAML or JSON.",
                avoid="running it.",
                risk="L1",
            )(self.order_plan),
            tool(
                purpose="Runs a saved order's steps and sends its claims through the gates.",
                preconditions="the order's file.",
                avoid="approving a risky step, which only a person can.",
                risk="L1",
                timeout=600,
            )(self.order_run),
            tool(
                purpose="Shows where an earlier order stands.",
                preconditions="the id that order_run gave.",
                avoid="running anything.",
            )(self.order_show),
        ]

    def order_plan(
        self,
        context: Context,
        job: Annotated[str, Argument("The job, in the user's words", "Check that out/bom.csv exists", origin="free")],
        order: Annotated[str, Argument("The order, as YAML or JSON", _EXAMPLE, origin="free")],
        path: Annotated[str, _PATH] = "order.yaml",
        vendor: Annotated[str, Argument("Who made you, so that another reviews", "deepseek", origin="free")] = "",
        replace: Annotated[bool, Argument("Whether to replace an order in that file", True, origin="free")] = False,
    ) -> Result:
        from buckstop.orders.order import Planner
        from buckstop.orders.planner import adopt_plan

        file, language = in_folder(self._folder, path), context.language
        # Where the user's own words are known, the agent's account of them counts for nothing.
        words = "\n".join(context.said) or job
        with self._desk(context) as desk:
            plan = adopt_plan(desk, order, words, file, Planner(vendor=vendor), replace=replace)
        lines = [say("planned", language, file=path, risk=plan.order.risk_level)]
        lines += [f"- {place}: {question}" for place, question in plan.questions.items()]
        data = {key: value for key, value in plan.to_json().items() if key != "status"}
        return Result(status="ask" if plan.questions else "pass", text="\n".join(lines), data=data)

    def order_run(self, context: Context, path: Annotated[str, _PATH]) -> Result:
        file = in_folder(self._folder, path)
        with self._desk(context) as desk:
            return _reported(desk.run(file), context.language)

    def order_show(
        self, context: Context, id: Annotated[str, Argument("The order's id", "3fa85f64", origin="free")]
    ) -> Result:
        from buckstop.orders.saving import load_record

        try:
            record = load_record(self._bench.database, id)
        except BuckstopError:
            record = None
        if record is None or not Path(record.file).is_relative_to(self._folder):
            raise ToolError("bad_arguments", "the project's folder has no order with that id")
        return _reported(record, context.language)

    @contextmanager
    def _desk(self, context: Context) -> Iterator[Desk]:
        """An order keeps its own journal, so a refusal leaves nothing in doubt."""
        from buckstop.agent.order_checks import order_pack
        from buckstop.orders.desk import Desk

        try:
            yield Desk(self._bench.database, [order_pack(self._bench)], f"agent of {context.user}", lambda _: None)
        except BuckstopError as error:
            raise ToolError("bad_arguments", str(error)) from error


def _reported(record: Record, language: Language) -> Result:
    from buckstop.orders.outcome import OrderReport

    report = OrderReport(record)
    written = report.to_json()
    claims = [
        {key: each[key] for key in ("id", "claim", "gate", "outcome", "reason")} | {"fact": judged.fact}
        for each, judged in zip(written["claims"], report.claims, strict=True)
    ]
    lines = [say("order", language, id=record.id, verdict=report.verdict)]
    lines += [f"- {each['id']} {each['claim']}: {each['gate']} {each['outcome']}. {each['reason']}" for each in claims]
    if report.items:
        lines += [say("order_waits", language, id=record.id), *(f"- {each.text}" for each in report.items)]
    return Result(
        status=report.status,
        text="\n".join(lines),
        ledger=report.ledger,
        state={"order": report.status},
        data={key: written[key] for key in _REPORTED} | {"claims": claims},
    )
