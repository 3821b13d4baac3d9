"""What a board's file leaves open, as checks that cannot pass and as notes on what to do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from buckstop.design.boards.board import Board, says
from buckstop.design.boards.items import Item, short_list
from buckstop.design.boards.section import Section
from buckstop.design.checks import Check
from buckstop.design.circuit import Design
from buckstop.design.rules.finding import Finding
from buckstop.design.spec import REQUIRED, Spec
from buckstop.design.topologies import SUPPORTED
from buckstop.design.wording import label, phrase

_IN_A_NAME = {"inverting": ("inverting", "inverter", "negative"), "buck_boost": ("buckboost", "buck boost", "升降压")}


def gaps(main: Section | None, items: Sequence[Item], design: Design, is_traced: bool) -> Iterator[Finding]:
    spec = design.spec
    if main is None:
        yield Finding(False, "evidence", key="regulator_found")
    if design.topology not in SUPPORTED:
        return
    if lacking := [label(key, spec.language) for key in REQUIRED if not spec.get(key)]:
        yield Finding(False, "evidence", key="operating_point", words={"lacking": ", ".join(lacking)})
    if main and main.part.mpn == "":
        yield Finding(False, "evidence", key="regulator_found")
    if main and not is_traced:
        yield Finding(False, "evidence", key="roles_known")
        yield from _absent(main, items)
    elif any(fitted.assumed for fitted in design.parts.values()):
        yield Finding(False, "evidence", key="banks_whole")


def _absent(main: Section, items: Sequence[Item]) -> Iterator[Finding]:
    """A list with no part of a kind lacks that role, whatever the roles of the rest."""
    present = {item.category for item in items if item.listed.is_fitted}
    needed = {
        "inductor": main.part.text("topology") not in ("", "ldo"),
        "diode": main.part.text("rectification") == "diode",
    }
    if absent := [role for role, is_needed in needed.items() if is_needed and role not in present]:
        yield Finding(False, key="required_parts", words={"roles": " ".join(absent)})


def notes(board: Board, sections: Sequence[Section], main: Section | None, spec: Spec) -> Iterator[str]:
    language = spec.language
    yield from (phrase(key, language, names=names) for key, names in board.remarks.items())
    if board.kind == "schematic":
        yield phrase("export_netlist", language)
    if main is None:
        return
    if board.kind == "netlist" and not main.nodes:
        yield phrase("pins_unnamed", language, name=main.regulator.name)
    if not main.regulator.fitted.catalogued and main.part.mpn:
        yield phrase("add_regulator", language, mpn=main.part.mpn)
    if len(sections) > 1 or len(main.regulator.components) > 1:
        listed = "; ".join(f"{each.regulator.name} {each.part.mpn}" for each in sections[:12])
        yield phrase("several_regulators", language, names=listed, name=main.regulator.name)
    for role, names in main.left_out.items():
        yield phrase("left_out", language, names=short_list(names), role=label(role, language))
    hinted = next((topology for topology, phrases in _IN_A_NAME.items() if says(board.name, phrases)), "")
    if hinted and not main.nodes and not spec.get("topology"):
        yield phrase("named_topology", language, topology=label(hinted, language))


def with_designators(check: Check, design: Design) -> Check:
    """A check of a part says which part of the board that is."""
    if check.role not in design.parts:
        return check
    names = design.parts[check.role].designators
    title = f"{check.title} {short_list(names)}"
    headline, message = (text.replace(check.title, title, 1) for text in (check.headline, check.message))
    return replace(check, title=title, headline=headline, message=message, designators=names)
