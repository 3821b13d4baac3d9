"""Which names this server answers to, and whether a request comes from another site's page."""

from __future__ import annotations

import ipaddress
import re
import socket
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?", re.ASCII)
_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def host_in(header: str) -> str:
    """Without the port. Empty if the header is not a host."""
    match = _HOST.fullmatch(header.lower())
    return match[1] or match[2] if match else ""


class Site:
    """`host` is where the server listens, and `names` are the further names under which it is reached."""

    def __init__(self, host: str = "127.0.0.1", names: Iterable[str] = ()) -> None:
        self._names = {host_in(name) for name in names}
        self._is_on_loopback = is_loopback(host)
        self.is_private = self._is_on_loopback and all(map(is_loopback, self._names))
        if not self._is_on_loopback:
            self._names |= {host.lower(), socket.gethostname().lower()}

    def check(self, method: str, headers: Headers) -> None:
        written = headers.get("host", "").lower()
        host = host_in(written)
        # Another site can point its own name at this machine, but not an address.
        if not (host and (is_loopback(host) or host in self._names or (_address(host) and not self._is_on_loopback))):
            raise HTTPException(400, "this server does not answer to that host name; `serve --name` adds one")
        origin = headers.get("origin")
        is_foreign = origin is not None and origin.lower() not in (f"http://{written}", f"https://{written}")
        is_a_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
        if is_foreign or (headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_a_link):
            raise HTTPException(403, "another site's page may not call this server")

    def is_direct(self, headers: Headers) -> bool:
        """Whether the request is from this machine, and not passed on by a proxy."""
        return self.is_private and not any(name in headers for name in _FORWARDED)


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
