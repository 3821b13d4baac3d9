"""Where Buckstop keeps its data."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("BUCKSTOP_HOME") or user_data_path("buckstop", appauthor=False)).expanduser()
