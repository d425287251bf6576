"""A flag for each language."""

import pygame
from pygame import Surface

from game.ui.art.cache import PictureCache
from game.ui.art.palette import WHITE
from game.ui.art.shapes import panel
from game.ui.art.svg import parts, render

_flags = PictureCache(megabytes=1)


@_flags
def flag(language: str, height: int) -> Surface:
    size = round(height * 1.5), height
    picture = render(parts("flags")[language], size, (0, 0, 60, 40))
    picture.blit(panel(size, WHITE, height // 7), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
