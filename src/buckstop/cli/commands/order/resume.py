"""`buckstop order resume`."""

from __future__ import annotations

from buckstop.cli.arguments import ByOption
from buckstop.cli.orders import ApproveCallsOption, OrderArgument, PageOption, deliver, opened_desk
from buckstop.cli.output import JsonOption


def command(
    order: OrderArgument,
    approve_calls: ApproveCallsOption = False,
    by: ByOption = "",
    out: PageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Go on with an order after a kill, a fix or an outage. No finished call is made again."""
    with opened_desk(by) as desk:
        deliver(desk.resume(order, approve_calls=approve_calls), out, as_json)
