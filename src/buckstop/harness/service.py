"""Serves tools over HTTP, so that they can run apart from the harness."""

from __future__ import annotations

import hmac
import json
import logging
from collections.abc import Iterable, Mapping
from dataclasses import fields
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, get_args

from jsonschema import Draft202012Validator

from buckstop.errors import BuckstopError
from buckstop.evidence.facts import Fact
from buckstop.harness.prose import one_line
from buckstop.harness.registry import registered
from buckstop.harness.remote import MAX_BODY
from buckstop.harness.results import Result, ToolError
from buckstop.harness.tools import Context, Tool
from buckstop.harness.wire import packed
from buckstop.language import Language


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
            if not bears(self.headers.get("Authorization", ""), token):
                return self.send_error(401)
            status, reply = served(registry.get(self.path.removeprefix("/")), body)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())
            return None

        def log_message(self, *_: Any) -> None:
            """The harness keeps the trail."""

    return ThreadingHTTPServer((host, port), Handler)


def bears(authorization: str, token: str) -> bool:
    return hmac.compare_digest(authorization.encode(errors="replace"), f"Bearer {token}".encode())


def served(tool: Tool | None, body: bytes) -> tuple[int, Mapping[str, Any]]:
    """The HTTP status and the reply."""
    if tool is None:
        return 404, {}
    try:
        request = json.loads(body)
        arguments, context = request["arguments"], _context(request)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return 400, {"status": "error", "message": "send a JSON object with arguments, user and now"}
    try:
        if request.get("version", tool.version) != tool.version:
            raise ToolError("changed", "its service runs another version of it", "Tell the user; do not guess.")
        if not Draft202012Validator(tool.schema).is_valid(arguments):
            raise ToolError("bad_arguments", "the arguments do not fit the served tool")
        if tool.vet:
            tool.vet(context, arguments)
        return 200, {} if request.get("only_vet") else _reply(tool.run(context, arguments))
    except ToolError as error:
        return 200, {"error": error.to_json()}
    except Exception as error:
        if isinstance(error, BuckstopError) and tool.risk == "L0":
            return 200, {"error": ToolError("refused", one_line(str(error), 300), "Tell the user.").to_json()}
        logging.getLogger("buckstop").exception("the tool %s failed", tool.name)
        return 500, {}


def _context(request: Mapping[str, Any]) -> Context:
    sources = {name: Fact.from_json(fact) for name, fact in request.get("sources", {}).items()}
    facts = {fact.id: fact for fact in map(Fact.from_json, request.get("facts", ()))}
    language, state, said = request.get("language", "en"), dict(request.get("state", {})), request.get("said", ())
    if language not in get_args(Language):
        raise ValueError("no such language")
    now = datetime.fromisoformat(request["now"])
    return Context(str(request["user"]), now, language, state, sources, facts, list(map(str, said)))


def _reply(result: Result) -> dict[str, Any]:
    reply = {each.name: getattr(result, each.name) for each in fields(result)}
    reply |= {name: [fact.to_json() for fact in reply[name] or ()] for name in ("facts", "background", "ledger")}
    return reply | {name: packed(reply[name]) for name in ("cited", "state")}
