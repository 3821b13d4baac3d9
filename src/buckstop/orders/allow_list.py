"""The hosts that may be fetched from."""

from __future__ import annotations

from collections.abc import Iterable

import httpx2

_PORTS = {"http": 80, "https": 443}


def address_of(url: str) -> tuple[str, int] | None:
    """Read by the client's own parser, so that the host that is tested is the host that is asked."""
    try:
        parts = httpx2.URL(url)
    except httpx2.InvalidURL:
        return None
    if parts.scheme not in _PORTS or not parts.raw_host or parts.userinfo:
        return None
    return parts.raw_host.decode(), parts.port or _PORTS[parts.scheme]


class AllowList:
    """An entry is `host`, `host:port` or `*.domain`. With no port, it means 80 and 443."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._allowed: set[tuple[str, int]] = set()
        for entry in entries:
            written = entry.strip().rstrip("/")
            scheme, _, host = written.rpartition("://")
            found = [address_of(f"{each}://{host.removeprefix('*.')}") for each in ([scheme] if scheme else _PORTS)]
            if None in found or "/" in host or "*" in host.removeprefix("*."):
                raise ValueError(f"'{entry[:60]}' is not host, host:port or *.domain")
            self._allowed |= {("." * host.startswith("*.") + name, port) for name, port in filter(None, found)}

    def admits(self, url: str) -> bool:
        if (address := address_of(url)) is None:
            return False
        host, port = address
        names = (host, *(host[place:] for place, char in enumerate(host) if char == "."))
        return not host.startswith(".") and any((name, port) in self._allowed for name in names)
