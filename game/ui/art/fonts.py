"""The bundled typefaces. No font of the system is used."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Font, Surface

from game.resources import ASSETS
from game.ui.art.cache import PictureCache
from game.ui.art.palette import Colour
from game.ui.art.svg import blank

_FILES = {"regular": "Lato-Medium.ttf", "bold": "Lato-Heavy.ttf", "display": "RobotoSlab-Bold.otf"}
_lines = PictureCache(megabytes=5)


def font_path(weight: str = "regular") -> Path:
    return ASSETS / "fonts" / _FILES[weight]


def font(px: int, weight: str = "regular") -> Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _open.cache_clear()
    return _open(max(1, px), weight)


@lru_cache(maxsize=48)
def _open(px: int, weight: str) -> Font:
    # A font does not outlive `pygame.quit`, which also forgets what was registered.
    if not _open.cache_info().currsize:
        pygame.register_quit(_open.cache_clear)
    return Font(font_path(weight), px)


@_lines
def text(string: str, px: int, colour: Colour, weight: str = "regular") -> Surface:
    """One line of text. Anything at all may be passed."""
    face = font(px, weight)
    visible = "".join(letter if letter.isprintable() else " " for letter in string)
    if not face.size(visible)[0]:
        return blank((1, face.get_height()))
    return face.render(visible, True, colour)


def lettering(string: str, height: int, widest: int, colour: Colour) -> Surface:
    """Display type whose capitals are `height` high, cut to its ink and narrowed to fit."""
    fine = 3 if height < 40 else 1  # Small type is drawn large, so that hinting cannot bend it.
    line = font(round(height * fine / 0.711), "display").render(string, True, colour)
    ink = line.subsurface(line.get_bounding_rect())
    size = min(widest, round(ink.width / fine)), round(ink.height / fine)
    return pygame.transform.smoothscale(ink, (max(1, size[0]), max(1, size[1])))
