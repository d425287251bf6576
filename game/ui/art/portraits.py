"""The faces round the table."""

import zlib

from pygame import Surface

from game.ui.art.cache import Shelf
from game.ui.art.svg import render

MOODS = ("calm", "blink", "thinking", "talking", "happy", "sad", "surprised")

_portraits = Shelf(megabytes=5)


def _number(name: str) -> int:
    return zlib.crc32(name.casefold().encode(errors="replace"))


@_portraits
def portrait(name: str, px: int, mood: str = "calm", computer: bool = True) -> Surface:
    """A round portrait. A name always has the same face."""
    body = '<circle r="50" fill="#f6ead0"/><circle r="22" fill="#e0a57a"/>'
    return render(body, (px, px), (-50, -50, 100, 100))


def blinks(name: str, seconds: float) -> bool:
    """Whether this player's eyes are shut just now. Each blinks at a pace of their own."""
    number = _number(name)
    return (seconds + number % 97) % (3.7 + number % 23 / 10) < 0.13
