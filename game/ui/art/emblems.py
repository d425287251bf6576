"""The logo, the window's icon and the prizes."""

import pygame
from pygame import Surface

from game.ui.art.cache import Shelf
from game.ui.art.fonts import lettering
from game.ui.art.palette import BLACK, WHITE, Colour, Look, mix, rgb
from game.ui.art.shapes import Size, panel
from game.ui.art.svg import blank, code, drawing, render

_emblems = Shelf(megabytes=5)
_METALS = {1: rgb(0xF4B936), 2: rgb(0xC9D3DC), 3: rgb(0xD08A52)}


def _metal(place: int) -> Colour:
    return _METALS.get(place, rgb(0x7F9BA3))


@_emblems
def logo(width: int) -> Surface:
    return render(drawing("logo"), (width, round(width / 3.4)), (0, 0, 680, 200))


@_emblems
def window_icon(px: int = 128) -> Surface:
    return render(drawing("icon"), (px, px), (-64, -64, 128, 128))


@_emblems
def trophy(px: int) -> Surface:
    return render(drawing("trophy"), (px, px), (-50, -50, 100, 100))


@_emblems
def medal(place: int, px: int) -> Surface:
    """A medal with the number of its place."""
    metal = _metal(place)
    dark, light = mix(metal, BLACK, 0.35), mix(metal, WHITE, 0.45)
    studs = "".join(
        f'<circle cy="-42" r="7" transform="rotate({step * 22.5})"/>' for step in range(16)
    )
    body = (
        f'<g fill="{code(dark)}">{studs}</g><circle r="43" fill="{code(metal)}"/>'
        f'<path d="M-30 30A43 43 0 0 1 30-30Z" fill="{code(light)}" fill-opacity=".6"/>'
        f'<circle r="35" fill="none" stroke="{code(dark)}" stroke-width="2.5"/>'
    )
    picture = render(body, (px, px), (-50, -50, 100, 100))
    number = lettering(str(place), max(1, round(px * 0.4)), px // 2, mix(metal, BLACK, 0.75))
    picture.blit(number, number.get_rect(center=picture.get_rect().center))
    return picture


@_emblems
def podium(place: int, size: Size, look: Look) -> Surface:
    """One step of a podium, with the medal of its place on the front."""
    palette = look.palette
    width, height = max(8, size[0]), max(8, size[1])
    top = max(3, min(height // 4, width // 12))
    step = blank((width, height))
    front = blank((1, 2))
    front.set_at((0, 0), palette.hover)
    front.set_at((0, 1), palette.panel)
    step.blit(pygame.transform.smoothscale(front, (width - top, height - top)), (top // 2, top))
    step.fill(palette.night, (top // 2, top, width - top, top // 3))
    step.blit(panel((width, top), _metal(place), top // 3, sheen=True))
    badge = medal(place, max(4, round(min(width * 0.42, (height - top) * 0.74))))
    gap = min((height - top - badge.height) // 2, badge.height // 3)
    step.blit(badge, badge.get_rect(midtop=(width // 2, top + gap)))
    return step
