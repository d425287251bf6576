"""A report to attach to a bug: versions, the current deal and the log, with nothing private."""

import platform
import re
import sqlite3
from contextlib import suppress
from datetime import datetime
from importlib import metadata
from pathlib import Path

from game import __version__
from game.logic import records
from game.store.decoding import decode
from game.store.home import log_path
from game.store.saves import Saves

LIBRARIES = ("pygame-ce", "pygame_gui", "Twisted", "numba", "llvmlite", "numpy", "msgspec")

_PRIVATE = re.compile(
    r"""(\b(?:Chat|Said|SetPin|Hello)\(|\b(?:pin|token|seal|words|text)\b["']?\s*[=:]).*""",
    re.IGNORECASE,
)
"""Nothing logs these on purpose, but an error may quote a message that holds them."""
_TOKEN = re.compile(r"\b[0-9a-f]{32,}\b")


def suggested_name() -> str:
    return f"matador-report-{datetime.now():%Y-%m-%d-%H%M}.txt"


def report(saves: Saves, facts: dict[str, str]) -> str:
    """`facts` are further lines for the list of versions."""
    versions = {
        "Matador": __version__,
        "System": platform.platform(),
        "Python": platform.python_version(),
        "SQLite": sqlite3.sqlite_version,
        **{name: _version(name) for name in LIBRARIES},
        **facts,
    }
    parts = {
        "Versions": "\n".join(f"{name}: {value}" for name, value in versions.items()),
        "Deal": _current_deal(saves),
        "Log": _log(),
    }
    return "\n".join(f"== {title} ==\n{text.strip() or 'none'}\n" for title, text in parts.items())


def _version(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "unknown"


def _current_deal(saves: Saves) -> str:
    """Without names. Among people, only a finished deal, or the report would show their cards."""
    for header in saves.headers(limit=1):
        if (save := saves.read(header.id)) and records.format_for(header.terms.game):
            logs = [
                deal.log for deal in save.deals if deal.log and (deal.outcome or not header.lan)
            ]
            with suppress(Exception):  # a deal that cannot be replayed may be the very bug
                return records.write(logs[-1])
    return ""


def _log() -> str:
    text = ""
    for path in (Path(f"{log_path()}.1"), log_path()):
        with suppress(OSError):
            text += decode(path.read_bytes()).replace("\r\n", "\n")
    with suppress(RuntimeError):
        if len(Path.home().parts) > 1:
            text = text.replace(str(Path.home()), "~")
    return _TOKEN.sub("…", _PRIVATE.sub(r"\1…", text))
