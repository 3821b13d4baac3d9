import json
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from scripted_model import ScriptedModel


class Job:
    """A folder with an order in it, and the commands that run it."""

    def __init__(self, folder, home, cli):
        self.folder, self.home, self.cli, self.file = folder, home, cli, folder / "order.json"
        self._settings = ""
        folder.mkdir()

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def write(self, *steps, risk="low", **more):
        """A step that is a list is its claims."""
        steps = [{"expected_claims": each} if isinstance(each, list) else each for each in steps]
        return self.put(self.file.name, json.dumps({"goal": "A job", "risk_level": risk, "steps": steps, **more}))

    def run(self, *steps, options=(), **more):
        return self.order("run", self.write(*steps, **more), *options)

    def order(self, *words):
        done = self.cli("order", *words, "--json")
        assert done.code == {"pass": 0, "fail": 1, "ask": 2, "error": 2, "incomplete": 3}[done.json["status"]]
        return done.json

    def configure(self, text):
        self._settings += f"{text}\n"
        (self.home / "buckstop.toml").write_text(self._settings, encoding="utf-8")

    def seat(self, model, vendor, *roles, **more):
        keys = {"url": model.url, "model": f"{vendor}-1", "vendor": vendor, "roles": roles, **more}
        lines = "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())
        self.configure(f"[models.{vendor}_{roles[0]}]\n{lines}")

    @staticmethod
    def rule(check, **args):
        return {"claim": f"The {check} check holds", "check": check, "args": args}


@pytest.fixture
def job(tmp_path, own_home, cli):
    return Job(tmp_path / "job", own_home, cli)


@pytest.fixture
def rival():
    """A second scripted model, for a second vendor."""
    with closing(ScriptedModel()) as model:
        yield model


class Site(ThreadingHTTPServer):
    """A page is HTML, JSON data, or (status, headers)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Page)
        self.pages, self.requests = {}, []
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Page(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        page = self.server.pages.get(urlsplit(self.path).path, (404, {}))
        kind = {"Content-Type": "text/html; charset=utf-8" if isinstance(page, str) else "application/json"}
        status, headers = page if isinstance(page, tuple) else (200, kind)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((page if isinstance(page, str) else json.dumps(page)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with closing(Site()) as server:
        yield server


@pytest.fixture
def other_site():
    with closing(Site()) as server:
        yield server


@pytest.fixture
def honest():
    """A model that agrees, as reviewer or debater, and quotes the line of evidence that is most like the claim."""

    def answer(request, stance="supported"):
        brief, _ = json.JSONDecoder().raw_decode(request["messages"][1]["content"])
        lines = [line for text in brief["evidence"] for line in text.splitlines()]
        quote = max(lines, key=lambda line: len(set(line.split()) & set(brief["claim"].split())))
        return json.dumps(
            {"verdict": "pass", "reason": "It does.", "quote": quote, "stance": stance, "quotes": [quote]}
        )

    return answer
