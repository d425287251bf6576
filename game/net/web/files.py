"""All that the web port serves from `assets/`. A request's path is only ever a key of this list."""

import gzip
import hashlib
import tomllib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import json

from game.logic.cards import RANKS, pack
from game.resources import ASSETS
from game.words import LANGUAGES, Words, entries

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".wav": "audio/wav",
}
_ART = ASSETS / "art"
_DRAWINGS = ("back", "frame", "sash", "vine", "wreath")
_TOPICS = ("phone", "deck", "phrase", "settings", "ui", "table", "quick", "lan")
"""Where the page finds its own labels. All other words come ready from the host."""


class File(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes
    etag: bytes


def find(path: str) -> File | None:
    path = "/index.html" if path == "/" else path
    return _load(path) if path in _sources() else None


@cache
def _load(path: str) -> File:
    body = _sources()[path]()
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'.encode()
    return File(_TYPES[PurePosixPath(path).suffix], body, gzip.compress(body, 6), etag)


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    web = ASSETS / "web"
    shared = [
        *(ASSETS / "sounds").glob("*.wav"),
        ASSETS / "fonts" / "RobotoSlab-Bold.otf",
        _ART / "icon.svg",
        _ART / "logo.svg",
    ]
    own = [path for path in web.rglob("*") if path.suffix in _TYPES]
    return {
        **{f"/{path.relative_to(ASSETS).as_posix()}": path.read_bytes for path in shared},
        **{f"/{path.relative_to(web).as_posix()}": path.read_bytes for path in own},
        **{f"/words/{language}.json": partial(_words, language) for language in LANGUAGES},
        "/art.json": _art,
    }


def _words(language: str) -> bytes:
    found = {key: entry for topic in _TOPICS for key, entry in entries(topic).items()}
    words = {key: entry.get(language) or entry["en"] for key, entry in found.items()}
    for deck in ("french", "german"):
        speak = Words(language, variants=(deck,))
        words |= {f"card.{card}.{deck}": speak("table.card", card=card) for card in pack(RANKS)}
    return json.encode(words)


def _art() -> bytes:
    """The parts from which the page puts cards, portraits and icons together."""
    paths = [*(_ART / f"{name}.svg" for name in _DRAWINGS), *sorted(_ART.glob("courts/*/*.svg"))]
    drawings = {path.relative_to(_ART).with_suffix("").as_posix(): _inner(path) for path in paths}
    parts = {
        name: tomllib.loads((_ART / f"{name}.toml").read_text("utf-8"))
        for name in ("suits", "icons", "portraits")
    }
    return json.encode({"drawings": drawings, **parts})


def _inner(path: Path) -> str:
    return path.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]
