"""The power agent's tools as a service. It keeps nothing between calls, and only a harness has its token."""

from __future__ import annotations

from importlib.metadata import version

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from buckstop.agent.pack import PowerPack
from buckstop.design.workbench import Workbench
from buckstop.harness.remote import MAX_BODY
from buckstop.harness.service import bears, served
from buckstop.team.office import Office
from buckstop.web.responses import json_response


def create_tool_app(bench: Workbench, token: str) -> Starlette:
    office, pack = Office(bench), PowerPack(bench)
    tools = {name: tool for name, tool in pack.tools.items() if pack.risk(name) != "L3"}
    listed = [each.spec | {"risk": pack.risk(name), "version": each.version} for name, each in tools.items()]

    def run(name: str, body: bytes) -> Response:
        with office.bench() as own:
            status, reply = served(PowerPack(own).tools[name], body)
        return json_response(reply, status)

    async def call(request: Request) -> Response:
        if not bears(request.headers.get("authorization", ""), token):
            return _refused(401, "send the service's token as `Authorization: Bearer TOKEN`")
        name, body = request.path_params["name"], bytearray()
        if request.method != "POST" and not name:
            return json_response({"status": "pass", "version": version("buckstop"), "tools": listed})
        if request.method != "POST" or name not in tools:
            return _refused(404, "GET / lists the tools, and POST /NAME calls one")
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                return _refused(413, f"the request is larger than the limit of {MAX_BODY // 2**20} MB")
        return await run_in_threadpool(run, name, bytes(body))

    async def health(_: Request) -> Response:
        return json_response({"status": "pass"})

    return Starlette(routes=[Route("/healthz", health), Route("/{name:path}", call, methods=["GET", "POST"])])


def _refused(status: int, message: str) -> Response:
    return json_response({"status": "error", "message": message}, status)
