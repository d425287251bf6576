"""Fitting text into a box. All measures here are pixels."""

import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from pygame import Surface

from game.ui.art import Paint, font
from game.ui.art.cache import PictureCache

Face: TypeAlias = Literal["regular", "bold", "display"]

LEADING = 1.24
"""The height of a line, in ems."""

_lines = PictureCache(megabytes=8)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: int
    clipped: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def printable(text: str) -> str:
    """Without the control and zero-width characters on which SDL_ttf fails."""
    if text.isprintable():
        return text
    return "".join(c for c in text if c == "\n" or unicodedata.category(c)[0] != "C")


def _spaced(line: str, face: Face) -> str:
    """Lato kerns its own space, which at small sizes runs words together."""
    return line if face == "display" else line.replace(" ", "\u2005")


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, face: Face) -> int:
    return font(size, face).size(_spaced(printable(text), face))[0]


def wrapped(text: str, width: float, size: int, face: Face) -> list[str]:
    """Broken at spaces and after hyphens. A word wider than the line stays whole."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in paragraph.replace(" ", " \0").replace("-", "-\0").split("\0"):
            if line and width_of((line + piece).rstrip(" "), size, face) > width:
                lines.append(line.rstrip(" "))
                line = ""
            line += piece
        lines.append(line.rstrip(" "))
    return lines


@lru_cache(maxsize=256)
def balanced(text: str, fitted: Fitted, face: Face) -> Fitted:
    """The same number of lines, as even as can be, so that no word is left alone on the last."""
    width = fitted.width * 0.96
    while not fitted.clipped and width > fitted.size:
        lines = wrapped(printable(text), width, fitted.size, face)
        widest = max(width_of(line, fitted.size, face) for line in lines)
        if len(lines) != len(fitted.lines) or widest > width:
            break
        fitted, width = fitted._replace(lines=tuple(lines), width=widest), widest * 0.96
    return fitted


def _longest_start(text: str, width: float, size: int, face: Face, tail: str = "") -> int:
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if font(size, face).size(_spaced(text[:middle] + tail, face))[0] <= width:
            low = middle
        else:
            high = middle - 1
    return low


def _chopped(lines: list[str], width: float, size: int, face: Face) -> list[str]:
    pieces = []
    for line in lines:
        while len(line) > 1 and width_of(line, size, face) > width:
            end = max(1, _longest_start(line, width, size, face))
            pieces.append(line[:end])
            line = line[end:]
        pieces.append(line)
    return pieces


@lru_cache(maxsize=1024)
def fit(text: str, room: tuple[int, int], sizes: tuple[int, int], face: Face, wrap: bool) -> Fitted:
    """The largest of `sizes` (least, most) at which the text fits, or else the least, cut short."""
    text = printable(text)
    (width, height), (least, size) = room, sizes
    while True:
        lines = wrapped(text, width, size, face) if wrap else text.split("\n")
        widest = max(width_of(line, size, face) for line in lines)
        # The last line needs no leading below it.
        most_lines = int((height / size - 1) / LEADING + 1.001)
        if widest <= width and len(lines) <= most_lines:
            return Fitted(tuple(lines), size, widest, False)
        if size <= least:
            break
        size = max(least, min(size - 1, round(size * 0.95)))
    lines = _chopped(lines, width, size, face) if wrap else lines
    kept = lines[: max(1, most_lines)]
    clipped = len(lines) > most_lines
    for index, line in enumerate(kept):
        if width_of(line, size, face) > width or (len(lines) > len(kept) == index + 1):
            kept[index] = line[: _longest_start(line, width, size, face, "…")].rstrip() + "…"
            clipped = True
    return Fitted(tuple(kept), size, max(width_of(line, size, face) for line in kept), clipped)


@lru_cache(maxsize=1024)
def middle_of(line: str, size: int, face: Face) -> float:
    """How far below the top of a rendered line the middle of its capitals lies.

    SDL_ttf adds room above a line in which a letter, such as Ä, rises beyond the ascent.
    """
    tops = [metrics[3] for metrics in font(size, face).metrics("H" + line) if metrics]
    return max(font(size, face).get_ascent(), *tops) - tops[0] / 2


@_lines
def render(line: str, size: int, face: Face, color: Paint) -> Surface:
    """One of the lines that `fit` gave."""
    if not width_of(line, size, face):
        return Surface((0, 0))
    sprite = font(size, face).render(_spaced(line, face), True, color[:3])
    if len(color) == 4:
        sprite.set_alpha(color[3])
    return sprite
