"""A page as a browser behind an MCP server shows it."""

from __future__ import annotations

import re
from typing import Any

from buckstop.errors import BuckstopError
from buckstop.harness.mcp_client import SEPARATOR
from buckstop.harness.prose import one_line
from buckstop.orders.toolbox import Toolbox
from buckstop.orders.web import require_allowed

# How Playwright's server reports a page. Another server's reply is taken as it is.
_FOUND_AT = re.compile(r"^- Page URL: (\S+)", re.M)
_STATUS = re.compile(r"^- HTTP status: ([45]\d\d)", re.M)
_TREE = re.compile(r"^```yaml\n(.*)^```", re.M | re.S)
_NODE = re.compile(r"""\s*- '?(/?\w+)(?: "((?:[^"\\]|\\.)*)")?(?: \[[^\]]*\])*'?(?::\s*"?(.*?)"?)?""")


def browse(url: str, order_id: str, box: Toolbox) -> tuple[str, str]:
    """The address at which the browser ended, and the page's text."""
    browser = box.config.orders.browser
    assert browser is not None
    require_allowed(url, box.allowed)

    def call(tool: str, **params: Any) -> str:
        name = f"{browser.server}{SEPARATOR}{tool}"
        if (risk := box.risk(name)) not in ("L0", "L1"):
            raise BuckstopError(f'{name} is {risk}; to browse with it, set {name} = "L0" under [orders.risk]')
        outcome = box.call(order_id, name, params)
        if not outcome.result or outcome.result.status != "pass":
            cause = outcome.result.text if outcome.result else outcome.error
            raise BuckstopError(f"the browser could not read {url[:200]}: {one_line(str(cause), 200)}")
        return str(outcome.result.data["text"])

    opened = call(browser.open, url=url)
    reply = call(browser.read) if browser.read else opened
    tree = _TREE.search(reply)
    heading = reply[: tree.start()] if tree else ""
    found_at = found[1] if (found := _FOUND_AT.search(heading)) else url
    require_allowed(found_at, box.allowed)
    if status := _STATUS.search(heading):
        raise BuckstopError(f"{found_at[:200]} answered {status[1]}")
    return found_at, "\n".join(filter(None, map(_words, tree[1].splitlines()))) if tree else reply


def _words(line: str) -> str:
    """One line of the accessibility tree, without roles, references and link targets."""
    if not (node := _NODE.fullmatch(line)):
        return line.strip()
    return "" if node[1].startswith("/") else " ".join(filter(None, node.groups()[1:])).replace('\\"', '"')
