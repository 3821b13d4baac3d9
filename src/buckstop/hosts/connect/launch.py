"""How a host starts Buckstop. A host has its own PATH, folder and environment, so nothing is left to those."""

from __future__ import annotations

import os
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buckstop.settings import data_folder, load_settings


@dataclass(frozen=True, slots=True)
class Launch:
    home: Path
    config: Path | None
    python_path: str
    folder: Path | None

    @classmethod
    def of_this_process(cls, folder: Path | None) -> Launch:
        entries = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
        python_path, config = os.pathsep.join(str(Path(each).absolute()) for each in entries), load_settings().path
        return cls(data_folder().absolute(), config and config.absolute(), python_path, folder)

    @property
    def server(self) -> dict[str, Any]:
        return self._started("mcp", *(("--folder", str(self.folder)) if self.folder else ()))

    @property
    def dsh_gate(self) -> dict[str, Any]:
        return self._started("hook", "dsh")

    @property
    def claude_hook(self) -> str:
        """For a shell. With forward slashes, a Windows path needs no quotes, which PowerShell would read otherwise."""
        words = [Path(sys.executable).as_posix(), *self._started("hook", "claude-code")["args"]]
        words += ["--home", self.home.as_posix(), *(("--config", self.config.as_posix()) if self.config else ())]
        return f"PYTHONPATH={shlex.quote(self.python_path)} " * bool(self.python_path) + shlex.join(words)

    def _started(self, *words: str) -> dict[str, Any]:
        """-P keeps a project's own modules from standing in for Buckstop's. No key or password is copied."""
        variables = {"BUCKSTOP_HOME": self.home, "BUCKSTOP_CONFIG": self.config, "PYTHONPATH": self.python_path}
        env = {name: str(value) for name, value in variables.items() if value}
        return {"command": sys.executable, "args": ["-P", "-m", "buckstop", *words], "env": env}
