"""A chat model on loopback that says what a test tells it to. The `scripted` fixture starts one.

A step of the script is one of:
    "words"                          an answer
    calls("tool", city="Beijing")    a tool call; `completion(...)` builds any other reply
    Raw(body, status, headers)       these bytes; a body that is an iterator is sent piece by piece
    a function of the request        which returns any of the above
The last step repeats. `requests` holds what the server was sent.
"""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from buckstop.llm.chat import OpenAIChat
from buckstop.settings import Endpoint


@dataclass
class Raw:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content="", finish="stop", **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    return {"id": "1", "object": "chat.completion", "model": "scripted", "choices": [choice], "usage": usage}


def calls(name, written=None, /, **arguments):
    """`written` is the arguments as raw text, for a model that cannot write JSON."""
    function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False) if written is None else written}
    return completion("", "tool_calls", tool_calls=[{"id": "call_1", "type": "function", "function": function}])


def refusal(status, message, **headers):
    return Raw(json.dumps({"error": {"message": message}}), status, headers)


def prompt_of(request):
    return "\n".join(message["content"] for message in request["messages"])


def citing(draft):
    """An answer in which each <<words>> becomes the reference on the prompt's last line with those words."""

    def step(request):
        lines = re.findall(r"^(\{\{\w+\}\}) (.*)", prompt_of(request), re.M)[::-1]
        return re.sub("<<(.*?)>>", lambda words: next(ref for ref, line in lines if words[1] in line), draft)

    return step


class ScriptedModel:
    def __init__(self, *steps):
        self.play(*steps)
        self._clients = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.environment = {"BUCKSTOP_MODEL_URL": self.url, "BUCKSTOP_MODEL": "scripted"}
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def play(self, *steps):
        """Starts a new script, and forgets the requests so far."""
        self._steps, self.requests, self.headers = steps, [], []
        return self

    def client(self, **settings):
        self._clients.append(OpenAIChat(Endpoint(self.url, "scripted", **settings)))
        return self._clients[-1]

    def close(self):
        for client in self._clients:
            client.close()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, request, headers):
        step = self._steps[min(len(self.requests), len(self._steps) - 1)]
        self.requests.append(request)
        self.headers.append(headers)
        step = step(request) if callable(step) else step
        step = completion(step) if isinstance(step, str) else step
        return step if isinstance(step, Raw) else Raw(json.dumps(step))


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.script.answer(request, self.headers)
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", **reply.headers}.items():
            self.send_header(name.replace("_", "-"), value)
        with suppress(ConnectionError):
            self.end_headers()
            for piece in [reply.body] if isinstance(reply.body, str | bytes) else reply.body:
                self.wfile.write(piece.encode() if isinstance(piece, str) else piece)

    def log_message(self, *_):
        pass
