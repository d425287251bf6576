"""Smooth-edged panels, shadows, discs and rings."""

import math

import pygame
from pygame import Rect, Surface

from game.ui.art.cache import PictureCache
from game.ui.art.palette import Paint
from game.ui.art.svg import blank, paint, render

Size = tuple[int, int]

_shapes = PictureCache(megabytes=18)
_TURNS = {"down": 0, "left": 90, "up": 180, "right": 270}


def stretch(picture: Surface, size: Size) -> Surface:
    """Enlarge a picture by repeating its middle row and column, which keeps its corners."""
    if picture.size == size:
        return picture
    result = blank(size)
    for source_x, source_width, x, width in _bands(picture.width, size[0]):
        for source_y, source_height, y, height in _bands(picture.height, size[1]):
            piece = picture.subsurface(source_x, source_y, source_width, source_height)
            pygame.transform.scale(piece, (width, height), result.subsurface(x, y, width, height))
    return result


def _bands(have: int, want: int) -> list[tuple[int, int, int, int]]:
    before, after = have // 2, have - have // 2 - 1
    bands = [
        (0, before, 0, before),
        (before, 1, before, want - before - after),
        (before + 1, after, want - after, after),
    ]
    return [band for band in bands if band[1] > 0 and band[3] > 0]


def rounded(size: Size, radius: float, inset: float, style: str) -> str:
    """An SVG rectangle with round corners, `inset` inside `size`."""
    return (
        f'<rect x="{inset:.2f}" y="{inset:.2f}" width="{size[0] - 2 * inset:.2f}" '
        f'height="{size[1] - 2 * inset:.2f}" rx="{max(0, radius - inset):.2f}" {style}/>'
    )


@_shapes
def panel(
    size: Size,
    fill: Paint,
    radius: int,
    border: Paint | None = None,
    border_width: int = 0,
    sheen: bool = False,
) -> Surface:
    """A rectangle with round corners. `sheen` lights it from above, as suits a button."""
    size = max(1, size[0]), max(1, size[1])
    radius = min(radius, min(size) // 2)
    least = 2 * max(radius, border_width) + 3
    core = min(size[0], least), size[1] if sheen else min(size[1], least)
    edge = border_width / 2 if border else 0
    body = rounded(core, radius, edge, paint("fill", fill))
    if sheen:
        body += _sheen(core[1]) + rounded(core, radius, edge, 'fill="url(#sheen)"')
    if border and border_width:
        style = f'fill="none" {paint("stroke", border)} stroke-width="{border_width}"'
        body += rounded(core, radius, edge, style)
    return stretch(render(body, core), size)


def _sheen(height: int) -> str:
    return (
        f'<linearGradient id="sheen" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{height}"><stop offset="0" stop-color="#fff" stop-opacity=".13"/>'
        '<stop offset=".5" stop-color="#fff" stop-opacity="0"/>'
        '<stop offset=".51" stop-color="#000" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#000" stop-opacity=".14"/></linearGradient>'
    )


@_shapes
def shadow(size: Size, radius: int, blur: int, colour: Paint = (0, 0, 0, 150)) -> Surface:
    """The shadow or glow of a panel: larger than it by twice `blur` on every side."""
    blur = max(1, blur)
    least = 2 * (radius + 2 * blur) + 1
    core = Rect(2 * blur, 2 * blur, max(1, min(size[0], least)), max(1, min(size[1], least)))
    whole = core.inflate(4 * blur, 4 * blur).size
    # Blurring is slow and has no detail to lose, so it is done on a small copy.
    shrink = max(1, blur // 3)
    sharp = blank(whole)
    sharp.fill((*colour[:3], 0))
    pygame.draw.rect(sharp, colour, core, border_radius=radius)
    small = pygame.transform.smoothscale(sharp, (whole[0] // shrink, whole[1] // shrink))
    soft = pygame.transform.gaussian_blur(small, max(1, round(1.4 * blur / shrink)))
    wanted = max(1, size[0]) + 4 * blur, max(1, size[1]) + 4 * blur
    return stretch(pygame.transform.smoothscale(soft, whole), wanted)


def disc(px: int, fill: Paint, border: Paint | None = None, border_width: int = 0) -> Surface:
    return panel((px, px), fill, px // 2, border, border_width)


def ring(px: int, colour: Paint, width: int, part: float = 1.0) -> Surface:
    """A circle's outline, or a part of it clockwise from the top."""
    return _ring(px, colour, width, round(90 * min(1, max(0, part))) * 4)


@_shapes
def _ring(px: int, colour: Paint, width: int, degrees: int) -> Surface:
    middle, radius = px / 2, (px - width) / 2
    style = f'fill="none" {paint("stroke", colour)} stroke-width="{width}" stroke-linecap="round"'
    if degrees == 360:
        return render(f'<circle cx="{middle}" cy="{middle}" r="{radius}" {style}/>', (px, px))
    x = middle + radius * math.sin(math.radians(degrees))
    y = middle - radius * math.cos(math.radians(degrees))
    arc = f"M{middle} {width / 2}A{radius} {radius} 0 {int(degrees > 180)} 1 {x:.2f} {y:.2f}"
    return render(f'<path d="{arc}" {style}/>' if degrees else "", (px, px))


@_shapes
def pointer(px: int, colour: Paint, towards: str = "down") -> Surface:
    """The tail of a speech bubble, in a square. Its base is the side opposite its tip."""
    shape = f'd="M-10-10H10Q4-6 1 3Q0 5-1 3Q-4-6-10-10Z" transform="rotate({_TURNS[towards]})"'
    return render(f"<path {shape} {paint('fill', colour)}/>", (px, px), (-10, -10, 20, 20))
