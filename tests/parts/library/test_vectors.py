"""Search by meaning, against an embedding server on loopback."""

import json
import os
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from buckstop.parts.library import Library
from buckstop.store.database import Database

# The server's whole understanding: words of one topic lie on one axis.
TOPICS = [("clearance", "creepage"), ("capacitor",), ("铺铜",)]
REAL_URL = os.environ.get("BUCKSTOP_TEST_EMBEDDING_URL")
REAL_MODEL = os.environ.get("BUCKSTOP_TEST_EMBEDDING_MODEL", "minilm")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.texts += request["input"]
        vectors = [[*(sum(w in text.lower() for w in topic) for topic in TOPICS), 0.1] for text in request["input"]]
        rows = [{"index": place, "embedding": vector[:: self.server.order]} for place, vector in enumerate(vectors)]
        status, body = self.server.fault or (200, json.dumps({"data": rows[::-1]}))
        self.send_response(status if self.path == "/v1/embeddings" else 404)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(either_database, own_home, guide, monkeypatch):
    with closing(Database(own_home)) as database:
        Library(database).add(guide.name, guide.read_bytes())
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.texts, server.order, server.fault = [], 1, None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("BUCKSTOP_EMBEDDING_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("BUCKSTOP_EMBEDDING_MODEL", "fake")
        yield server
        server.shutdown()


def search(cli, query):
    return cli("datasheets", "search", query, "--json").json


def test_vectors_find_what_words_miss(cli, server, guide):
    before = search(cli, "creepage")
    assert (before["hits"], before["method"]) == ([], "text") and "no vectors yet" in before["notes"][0]
    assert cli("datasheets", "add", guide).code == 0
    after = search(cli, "creepage")
    assert after["method"] == "text and vectors" and "0.6 mm" in after["hits"][0]["text"] and not after["notes"]
    assert cli("datasheets", "embed", "--json").json["embedded"] == 0


def test_an_offline_search_sends_nothing(cli, server, own_home):
    cli("datasheets", "embed")
    server.texts.clear()
    with closing(Database(own_home)) as database:
        assert Library(database).search("clearance", offline=True).hits and not server.texts


def test_another_model_is_noticed_by_name_or_by_its_vectors(cli, server, monkeypatch):
    count = cli("datasheets", "embed", "--json").json["embedded"]
    server.order = -1
    assert "behind the name fake has changed" in search(cli, "clearance")["notes"][0]
    monkeypatch.setenv("BUCKSTOP_EMBEDDING_MODEL", "newer")
    stale = search(cli, "clearance")
    assert stale["hits"] and stale["method"] == "text" and "from fake to newer" in stale["notes"][0]
    assert cli("datasheets", "embed", "--json").json["embedded"] == count == 5
    assert "0.6 mm" in search(cli, "creepage")["hits"][0]["text"]


@pytest.mark.parametrize(
    "fault",
    [
        (401, "wrong key: secret-key-123"),
        (200, "<html>"),
        (200, '{"data": []}'),
        (200, '{"data": [{"embedding": [0, 0]}, {"embedding": [NaN, 1]}]}'),
        (200, '{"data": [{"embedding": [1]}, {"embedding": [1, 2]}]}'),
    ],
)
def test_a_failing_server_leaves_the_search_by_words(cli, server, monkeypatch, fault):
    cli("datasheets", "embed")
    monkeypatch.setenv("BUCKSTOP_EMBEDDING_API_KEY", "secret-key-123")
    server.fault = fault
    answer = search(cli, "clearance")
    assert answer["hits"] and answer["notes"][0].startswith("searched by words only: the embedding server")
    assert "secret-key" not in json.dumps(answer)
    assert cli("datasheets", "embed").code == 2


@pytest.mark.skipif(not REAL_URL, reason="opt-in: set BUCKSTOP_TEST_EMBEDDING_URL to a server with a real model")
def test_a_real_model_finds_a_paraphrase(cli, sheets, monkeypatch):
    monkeypatch.setenv("BUCKSTOP_EMBEDDING_URL", REAL_URL)
    monkeypatch.setenv("BUCKSTOP_EMBEDDING_MODEL", REAL_MODEL)
    assert cli("datasheets", "add", sheets / "MPS/MP1584.pdf").code == 0
    answer = search(cli, "MP1584 chip gets too hot")
    assert answer["method"] == "text and vectors"
    assert any("thermal" in hit["text"].lower() for hit in answer["hits"][:3])
