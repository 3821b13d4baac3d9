"""An example plugin: two design rules, a tool and a check for work orders. The stores and the limits are made up."""

import csv
from pathlib import Path
from typing import Annotated

from buckstop.harness import Argument, Result, ToolError, record, tool
from buckstop.plugins import Circuit, Plugin, rule


@rule(
    "HR-1",
    ("House limit on junction temperature", "内部规定的结温上限"),
    advice=("The house keeps every regulator cooler than its datasheet asks.", "内部规定比数据手册更严。"),
)
def cool_junction(circuit: Circuit):
    return circuit.result("junction_temperature") <= "110 °C"


@rule("HR-2", ("House ban on tantalum", "内部规定禁用钽电容"), roles=["input_capacitor", "output_capacitor"])
def no_tantalum(circuit: Circuit, role: str):
    return circuit.text(role, "kind") != "tantalum"


@tool(
    purpose="Gives the bin and the stock of a part in the house stores.",
    preconditions="a part number.",
    avoid="prices, or a seller's stock.",
    fresh_for=3600,
)
def stores(mpn: Annotated[str, Argument("The part number", "TPS5430", ask=["Which part?", "哪个型号？"])]) -> Result:
    if (row := _row(mpn)) is None:
        raise ToolError("not_kept", "the stores do not list this part", "Tell the user; do not guess a count.")
    return Result(record(row["MPN"], bin=row["Bin"], stock=int(row["On hand"])))


def on_hand(mpn: str, at_least: int = 1) -> tuple[bool, str]:
    """The house stores hold enough of a part."""
    count = int(row["On hand"]) if (row := _row(mpn)) else 0
    return count >= at_least, f"the stores hold {count} of {mpn}"


def _row(mpn: str) -> dict[str, str] | None:
    with Path(__file__).with_name("stores.csv").open(encoding="utf-8", newline="") as file:
        return next((row for row in csv.DictReader(file) if row["MPN"] == mpn.strip().upper()), None)


plugin = Plugin(
    "The house's design rules and its stores.", tools=[stores], rules=[cool_junction, no_tantalum], checks=[on_hand]
)
