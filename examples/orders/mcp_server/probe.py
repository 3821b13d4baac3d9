"""probe.py CALL.json COMMAND...: starts an MCP server, makes one call, and prints the text of its reply.

It works in bytes and decodes strictly, so a server that writes in another encoding, or logs to standard output, fails.
"""

import json
import subprocess
import sys
from pathlib import Path


def send(server, **message):
    server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}, ensure_ascii=False).encode() + b"\n")
    server.stdin.flush()


def request(server, number, method, params):
    send(server, id=number, method=method, params=params)
    for line in server.stdout:
        reply = json.loads(line.decode("utf-8"))
        if reply.get("id") == number and "method" not in reply:
            return reply.get("result") or sys.exit(f"{method} failed: {reply.get('error')!a}")
    return sys.exit(f"the server ended before it answered {method}")


with subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
    client = {"name": "probe", "version": "1"}
    request(server, 1, "initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client})
    send(server, method="notifications/initialized")
    result = request(server, 2, "tools/call", json.loads(Path(sys.argv[1]).read_bytes()))
    sys.stdout.buffer.write("\n".join(part.get("text", "") for part in result["content"]).encode())
    sys.exit(bool(result.get("isError")))
