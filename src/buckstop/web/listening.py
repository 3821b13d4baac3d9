"""Runs an app until it is stopped."""

from __future__ import annotations

import os
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from buckstop.errors import BuckstopError

_STOPPING_SECONDS = 10


def listen(app: ASGIApp, host: str, port: int, announce: Callable[[str], None]) -> None:
    """`announce` gets the address, once connections to it will be answered. Port 0 takes a free one."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise BuckstopError(f"cannot listen on {host}, port {port}: {cause}; try another --port or --host") from error
    with listener:
        # Connections inherit this. Without it, each reply on a kept connection waits 40 ms for its second packet.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(
            app, log_level="warning", ws="none", server_header=False, timeout_graceful_shutdown=_STOPPING_SECONDS
        )
        # Uvicorn raises the signal again once it has stopped, and by default that would skip the caller's clean-up.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        announce(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])
