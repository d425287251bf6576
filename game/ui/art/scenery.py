"""The table top, and the backdrop of the menus."""

import math
import random
from functools import cache

import pygame
from pygame import Rect, Surface

from game.ui.art.cache import PictureCache
from game.ui.art.palette import BLACK, WHITE, Colour, Look, mix, rgb
from game.ui.art.shapes import Size, rounded, stretch
from game.ui.art.svg import code, paint, parts, render

_grounds = PictureCache(megabytes=17)
_LEATHER = rgb(0x4A2616)
_GRAIN = 128


def rim_width(size: Size) -> int:
    """How far the table's rim reaches in from the edges of the window."""
    return max(5, round(min(size) * 0.0105))


@_grounds
def felt(size: Size, look: Look) -> Surface:
    """Lit cloth inside a padded rim."""
    palette = look.palette
    ground = _pool_of_light(size, palette.felt, palette.felt_dark, 0.46)
    if not look.high_contrast:
        _tile(ground, _grain(), pygame.BLEND_RGB_ADD)
    _frame(ground, _rim(rim_width(size), look))
    return ground


@_grounds
def backdrop(size: Size, look: Look) -> Surface:
    """Darker cloth with the suits woven into it."""
    palette = look.palette
    ground = _pool_of_light(size, mix(palette.felt, palette.night, 0.3), palette.night, 0.36)
    if not look.high_contrast:
        _tile(ground, _damask(max(48, min(size) // 4)))
        _tile(ground, _grain(), pygame.BLEND_RGB_ADD)
    return ground


def _pool_of_light(size: Size, lit: Colour, dark: Colour, centre: float) -> Surface:
    PictureCache.suit_screen(size)  # A ground is the first thing drawn after the window changes.
    steps = 48
    small = Surface((steps, steps), depth=32)
    for y in range(steps):
        for x in range(steps):
            distance = math.hypot(x / (steps - 1) - 0.5, y / (steps - 1) - centre)
            small.set_at((x, y), mix(dark, lit, math.exp(-((distance / 0.5) ** 2.2))))
    return pygame.transform.smoothscale(small, (max(1, size[0]), max(1, size[1])))


@cache
def _grain() -> Surface:
    """The nap of the cloth, which also hides the bands of the gradient."""
    levels = random.Random(1).choices(range(8), k=_GRAIN * _GRAIN)
    pixels = bytes(level for level in levels for _ in range(3))
    noise = pygame.image.frombytes(pixels, (_GRAIN, _GRAIN), "RGB")
    return noise.convert(Surface((1, 1), depth=32))


def _damask(px: int) -> Surface:
    centres = {"C": (100, 100), "H": (300, 100), "D": (200, 300), "S": (0, 300)}
    pips = [*centres.items(), ("S", (400, 300))]
    body = "".join(
        f'<g transform="translate({x} {y}) scale(.62)">{parts("suits")["french"][suit]}</g>'
        for suit, (x, y) in pips
    )
    return render(f'<g fill="#000" fill-opacity=".09">{body}</g>', (px, px), (0, 0, 400, 400))


def _tile(ground: Surface, tile: Surface, blend: int = 0) -> None:
    across, down = range(0, ground.width, tile.width), range(0, ground.height, tile.height)
    ground.fblits([(tile, (x, y)) for x in across for y in down], blend)


def _rim(width: int, look: Look) -> Surface:
    """The rim's four corners, as one small square."""
    palette = look.palette
    radius = width * 3
    size = (2 * radius + 6 * width + 1,) * 2
    leather = BLACK if look.high_contrast else _LEATHER

    def line(inset: float, thick: float, colour: str) -> str:
        return rounded(size, radius, inset, f'fill="none" {colour} stroke-width="{thick:.2f}"')

    shade = [
        line(width, width * step * 0.7, paint("stroke", (0, 0, 0, 13))) for step in range(1, 8)
    ]
    body = [
        *shade,
        line(-width, 2 * width + 2, f'stroke="{code(palette.night)}"'),
        line(width / 2, width, paint("stroke", mix(leather, BLACK, 0.35))),
        line(width * 0.48, width * 0.7, paint("stroke", leather)),
        *(line(width * 0.42, width * part, paint("stroke", (*WHITE, 11))) for part in (0.45, 0.2)),
        line(width, max(1, width / 8), paint("stroke", mix(palette.gold, palette.gold_dark, 0.5))),
    ]
    return render("".join(body), size)


def _frame(ground: Surface, corners: Surface) -> None:
    """Stretch the corners round the edges, without making a picture as large as the ground."""
    half = corners.width // 2
    if min(ground.size) <= corners.width:
        return
    wide = stretch(corners, (ground.width, corners.height))
    ground.blit(wide, (0, 0), Rect(0, 0, ground.width, half))
    ground.blit(wide, (0, ground.height - half), Rect(0, half + 1, ground.width, half))
    middle = corners.subsurface(0, half, corners.width, 1)
    sides = pygame.transform.scale(middle, (corners.width, ground.height - 2 * half))
    ground.blit(sides, (0, half), Rect(0, 0, half, sides.height))
    ground.blit(sides, (ground.width - half, half), Rect(half + 1, 0, half, sides.height))
