"""Matador's entry in a Linux desktop's menu, as the Desktop Entry Specification has it."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from game.resources import ASSETS
from game.store.home import home
from game.words import LANGUAGES, Words, english

POSSIBLE = sys.platform.startswith("linux")


def location() -> Path:
    return user_data_path() / "applications" / "matador.desktop"


def is_current() -> bool:
    """False also if Matador has been moved since the entry was made."""
    try:
        return location().read_bytes() == _entry().encode(errors="surrogateescape")
    except OSError:
        return False


def add(icon: bytes) -> None:
    """`icon` is a PNG. Raises `OSError`."""
    for path, data in {
        _icon(): icon,
        location(): _entry().encode(errors="surrogateescape"),
    }.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def remove() -> None:
    location().unlink(missing_ok=True)


def _icon() -> Path:
    return home().absolute() / "icon.png"


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = ASSETS.parent / "main.py"
    return [sys.executable, *([str(script)] if script.is_file() else ["-m", "game"])]


def _entry() -> str:
    keys = {
        "Type": "Application",
        "Name": "Matador",
        "Comment": english("title.tagline"),
        **{f"Comment[{code}]": Words(code)("title.tagline") for code in LANGUAGES},
        "Exec": " ".join([*map(_quoted, _command()), "%f"]),
        "Icon": str(_icon()),
        "Categories": "Game;CardGame;",
        "StartupWMClass": "Matador",
    }
    lines = (
        f"{key}={value}".replace("\\", r"\\").replace("\n", r"\n") for key, value in keys.items()
    )
    return "\n".join(["[Desktop Entry]", *lines, ""])


def _quoted(argument: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'
