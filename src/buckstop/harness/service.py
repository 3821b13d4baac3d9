"""Serves tools over HTTP, so that they can run apart from the harness."""

from __future__ import annotations

import hmac
import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from jsonschema import Draft202012Validator

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.harness.registry import registered
from buckstop.harness.remote import MAX_BODY
from buckstop.harness.results import ToolError
from buckstop.harness.tools import Context, Tool


def tool_server(tools: Iterable[Tool], token: str, port: int = 0, host: str = "127.0.0.1") -> ThreadingHTTPServer:
    """Call `serve_forever()` on it. Whoever has the token is trusted to name the user and to have got approval."""
    if not token:
        raise BuckstopError("a tool server needs a token")
    registry = {name: tool for name, tool in registered(tools).items() if tool.risk != "L3"}

    class Handler(BaseHTTPRequestHandler):
        timeout = 30

        def do_POST(self) -> None:
            length = self.headers.get("Content-Length", "")
            if not length.isdecimal() or len(length) > 9 or int(length) > MAX_BODY:
                return self.send_error(413)
            body = self.rfile.read(int(length))
            if not hmac.compare_digest(self.headers.get("Authorization", "").encode(), f"Bearer {token}".encode()):
                return self.send_error(401)
            status, reply = _served(registry.get(self.path.removeprefix("/")), body)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())
            return None

        def log_message(self, *_: Any) -> None:
            """The harness keeps the trail."""

    return ThreadingHTTPServer((host, port), Handler)


def _served(tool: Tool | None, body: bytes) -> tuple[int, Mapping[str, Any]]:
    if tool is None:
        return 404, {}
    try:
        request = json.loads(body)
        arguments, now = request["arguments"], datetime.fromisoformat(request["now"])
        sources = {name: Fact.from_json(fact) for name, fact in request.get("sources", {}).items()}
        context = Context(request["user"], now, request.get("language", "en"), request.get("state", {}), sources)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return 400, {}
    try:
        if not Draft202012Validator(tool.schema).is_valid(arguments):
            raise ToolError("bad_arguments", "the arguments do not fit the served tool")
        if tool.vet:
            tool.vet(context, arguments)
        result = tool.run(context, arguments)
        reply = {each.name: getattr(result, each.name) for each in fields(result) if each.name != "cited"}
        # Ids change on the way, so the plain form travels without them.
        reply["text"] = "".join(each for each in result.cited if isinstance(each, str)) or result.text
        return 200, reply | {
            name: [fact.to_json() for fact in reply[name] or ()] for name in ("facts", "background", "ledger")
        }
    except ToolError as error:
        return 200, {"error": error.to_json()}
    except Exception:
        return 500, {}
