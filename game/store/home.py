"""The folder for settings and saved games."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`MATADOR_HOME`, or the platform's usual folder. It may not exist yet."""
    named = os.environ.get("MATADOR_HOME")
    # The Microsoft Store's Python writes somewhere else, and only resolving shows where.
    return Path(named).expanduser() if named else user_data_path("Matador", False).resolve()


def log_path() -> Path:
    return home() / "matador.log"


def aside(path: Path) -> Path:
    """An unused name beside a damaged file, to keep it under."""
    stem = f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
    return next(other for other in map(path.with_name, names) if not other.exists())
