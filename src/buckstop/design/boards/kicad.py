"""Reads KiCad's netlists, as S-expressions or XML, and the parts of its schematics."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from buckstop.design.boards.board import PART_FIELD, SPEC_FIELD, Board, Component, Pin, check_count, listing
from buckstop.errors import BuckstopError
from buckstop.files import read_text

MAX_BYTES = 32 * 2**20
_MAX_DEPTH = 40
_MAX_SHEETS = 200
_TOKEN = re.compile(r'[()]|"(?:[^"\\]++|\\.)*+"|[^\s()"]+|"', re.S)
# Atoms are kept in an element's text, with this between them.
_BETWEEN = "\x00"


def parse(text: str, name: str) -> Element:
    """Either syntax as one kind of tree. KiCad's own exporter writes both from the same one."""
    if text.lstrip().startswith("<"):
        if "<!DOCTYPE" in text:
            raise BuckstopError(f"{name} is not a KiCad netlist: it has a document type")
        try:
            return fromstring(text.lstrip())
        except ParseError as error:
            raise BuckstopError(f"{name} is cut short, or not valid XML: {error}") from error
    stack, opening = [Element("")], False
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == '"' or (token == ")" and (opening or len(stack) == 1)) or len(stack) > _MAX_DEPTH:
            line = text.count("\n", 0, match.start()) + 1
            raise BuckstopError(f"{name}, line {line}: a bracket or a quotation mark is out of place")
        if token == "(":
            stack.append(SubElement(stack[-1], ""))
        elif token == ")":
            stack.pop()
        elif opening:
            stack[-1].tag = token
        else:
            _add_atom(stack[-1], token)
        opening = token == "("
    if len(stack) > 1 or not len(stack[0]):
        raise BuckstopError(f"{name} is cut short: a bracket is never closed")
    return stack[0][0]


def _add_atom(node: Element, token: str) -> None:
    atom = (
        re.sub(r"\\(.)", lambda each: " " if each[1] in "nrt" else each[1], token[1:-1]) if token[0] == '"' else token
    )
    if node.text is None:
        node.text = atom
    elif _BETWEEN not in node.text:  # Nothing that is read here has a third.
        node.text += _BETWEEN + atom


def _get(node: Element | None, key: str) -> str:
    return "" if node is None else node.get(key) or node.findtext(key) or ""


def read_netlist(root: Element, name: str) -> Board:
    pin_names = {
        (_get(part, "lib"), _get(part, "part")): {_get(pin, "num"): _get(pin, "name") for pin in part.iter("pin")}
        for part in root.iterfind("libparts/libpart")
    }
    nodes: dict[str, list[tuple[Element, str]]] = {}
    for net in root.iterfind("nets/net"):
        net_name = _get(net, "name") or f"N-{_get(net, 'code')}"
        for node in net.iterfind("node"):
            nodes.setdefault(_get(node, "ref"), []).append((node, net_name))
    components, spec_text = {}, ""
    for part in root.iterfind("components/comp"):
        designator, source = _get(part, "ref"), part.find("libsource")
        if designator in components:
            raise BuckstopError(f"{name}: {designator[:20]} stands twice; annotate the schematic and export it again")
        fields = {_get(each, "name"): _get(each, "value") for each in part.iterfind("property")}
        fields |= {_get(each, "name"): each.text or "" for each in part.iterfind("fields/field")}
        spec_text = fields.get(SPEC_FIELD, spec_text)
        cells = [(key, _get(part, key)) for key in ("value", "footprint", "description")]
        cells += [("symbol", _get(source, "part")), ("description", _get(source, "description")), *fields.items()]
        names = pin_names.get((_get(source, "lib"), _get(source, "part")), {})
        pins = tuple(_pin(node, net, names) for node, net in nodes.get(designator, ()))
        # KiCad marks it by a property with no value.
        is_fitted = fields.get("dnp") != ""
        components[designator] = Component(designator, listing(cells, is_fitted, fields.get(PART_FIELD, "")), pins)
    return Board(name, "netlist", list(components.values()), spec_text)


def _pin(node: Element, net: str, names: dict[str, str]) -> Pin:
    number = _get(node, "pin")
    return Pin(number, names.get(number) or _get(node, "pinfunction").removesuffix(f"_{number}"), net)


def read_schematic(root: Element, path: Path) -> Board:
    """With the sheets below it, where their files are beside it or further down."""
    components: dict[str, Component] = {}
    queue, seen, absent = [(root, path)], {path.resolve()}, []
    for sheet, own_path in queue:
        for component in _symbols(sheet, len(components)):
            components.setdefault(component.designator, component)
        check_count(len(components), path.name)
        for file in _sheet_files(sheet):
            below = (own_path.parent / file).resolve()
            if below in seen:
                continue
            seen.add(below)
            if len(seen) <= _MAX_SHEETS and below.is_relative_to(path.resolve().parent) and below.is_file():
                queue.append((parse(read_text(below, MAX_BYTES), below.name), below))
            else:
                absent.append(file)
    remarks = {"sheets_absent": ", ".join(absent[:20])} if absent else {}
    return Board(path.name, "schematic", list(components.values()), remarks=remarks)


def _properties(node: Element) -> dict[str, str]:
    pairs = ((each.text or "").partition(_BETWEEN) for each in node.iterfind("property"))
    return {name: value for name, _, value in pairs}


def _sheet_files(sheet: Element) -> Iterator[str]:
    for each in sheet.iterfind("sheet"):
        yield from (file for key, file in _properties(each).items() if key in ("Sheetfile", "Sheet file"))


def _symbols(sheet: Element, before: int) -> Iterator[Component]:
    for place, symbol in enumerate(sheet.iterfind("symbol"), before + 1):
        fields = _properties(symbol)
        shown = fields.pop("Reference", "")
        if not shown or shown.startswith("#") or _get(symbol, "on_board") == "no":
            continue
        cells = [("symbol", _get(symbol, "lib_id").rpartition(":")[2]), *fields.items()]
        listed = listing(cells, _get(symbol, "dnp") != "yes")
        # A sheet that is used twice gives each symbol two designators. Other projects may have left theirs too.
        uses = (
            [_get(each, "reference") for each in use.iterfind("path")] for use in symbol.iterfind("instances/project")
        )
        for designator in next((each for each in uses if shown in each), [shown]):
            yield Component(designator + str(place) * designator.endswith("?"), listed)
