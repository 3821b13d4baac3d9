"""What `serve` and `tools serve` share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from buckstop.cli.output import print_json, progress

if TYPE_CHECKING:
    from starlette.types import ASGIApp


def serve(app: ASGIApp, host: str, port: int, name: str, as_json: bool) -> None:
    from buckstop.web.listening import listen

    def announce(url: str) -> None:
        progress(f"{name} is at {url} (Ctrl+C stops it)")
        if as_json:
            print_json({"status": "pass", "url": url})

    listen(app, host, port, announce)
