"""A proxy on loopback that holds a browser to the allow-list.

A browser's own list does not cover redirects. Here every request passes: redirects, scripts, frames and pictures.
"""

from __future__ import annotations

import select
import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from buckstop.orders.allow_list import AllowList, address_of

_IDLE_SECONDS = 30
_OWN_HEADERS = ("connection", "proxy-connection", "proxy-authorization", "keep-alive", "host")


class Proxy(ThreadingHTTPServer):
    def __init__(self, allowed: AllowList) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.allowed = allowed
        self.url = f"http://127.0.0.1:{self.server_port}"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Proxy
    timeout = _IDLE_SECONDS

    def handle(self) -> None:
        with suppress(OSError):
            super().handle()

    def do_CONNECT(self) -> None:
        if upstream := self._connected(f"https://{self.path}"):
            with upstream:
                self.send_response(200)
                self.end_headers()
                self._relay(upstream, both_ways=True)

    def do_GET(self) -> None:
        if upstream := self._connected(self.path):
            parts = urlsplit(self.path)
            lines = [f"GET {parts.path or '/'}{parts.query and '?'}{parts.query} HTTP/1.0", f"Host: {parts.netloc}"]
            lines += [f"{name}: {value}" for name, value in self.headers.items() if name.lower() not in _OWN_HEADERS]
            with upstream:
                upstream.sendall("\r\n".join([*lines, "Connection: close", "", ""]).encode("latin-1"))
                self._relay(upstream, both_ways=False)

    def _connected(self, url: str) -> socket.socket | None:
        if not (address := address_of(url)) or not self.server.allowed.admits(url):
            self.send_error(403, "Not on the allow-list")
            return None
        try:
            return socket.create_connection(address, _IDLE_SECONDS)
        except OSError:
            self.send_error(502, "No answer")
            return None

    def _relay(self, upstream: socket.socket, both_ways: bool) -> None:
        peers = {upstream: self.connection} | ({self.connection: upstream} if both_ways else {})
        while ready := select.select(list(peers), [], [], _IDLE_SECONDS)[0]:
            for end in ready:
                if not (data := end.recv(2**16)):
                    return
                peers[end].sendall(data)

    def log_message(self, *_: object, **__: object) -> None:
        pass
