"""What the commands of `buckstop failures` share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from buckstop.cli.output import progress

if TYPE_CHECKING:
    from buckstop.team.office import Caller

CaseArgument = Annotated[int, typer.Argument(metavar="CASE", help="Its number, from `failures list` or `digest`.")]


@contextmanager
def local_caller() -> Iterator[Caller]:
    from buckstop.design.workbench import Workbench
    from buckstop.team.accounts import LOCAL
    from buckstop.team.office import Caller, Office

    with Workbench(None, progress) as bench:
        yield Caller(Office(bench), LOCAL)
