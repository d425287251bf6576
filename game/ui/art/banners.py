"""The pictures that the effects move about."""

import math
from collections.abc import Callable

from pygame import Surface

from game.ui.art.cache import PictureCache
from game.ui.art.fonts import font, text
from game.ui.art.palette import BLACK, WHITE, Colour, Look, mix, rgb
from game.ui.art.shapes import Size, stretch
from game.ui.art.svg import code, render

FRAMES = 12

_pieces = PictureCache(megabytes=4)
_CLOTH = {"win": rgb(0xB01E36), "lose": rgb(0x2B3A4D), "call": rgb(0x1B4A8A)}


def confetto(px: int, colour: Colour) -> tuple[Surface, ...]:
    """The frames of a tumbling scrap of paper."""
    return _frames(_scrap, px, colour)


def spark(px: int, colour: Colour) -> tuple[Surface, ...]:
    """The frames of a star that cools from white and shrinks."""
    return _frames(_star, px, colour)


def _scrap(colour: Colour, turn: float) -> str:
    facing = abs(math.cos(2 * math.pi * turn))
    shade = code(mix(colour, BLACK, 0.3 * (1 - facing)))
    pose = f"rotate({180 * turn:.0f}) scale(1 {max(0.2, facing):.2f})"
    return f'<path d="M-8-5H8V5H-8Z" fill="{shade}" transform="{pose}"/>'


def _star(colour: Colour, age: float) -> str:
    fill = code(mix(WHITE, colour, min(1, 0.3 + 3 * age)))
    pose = f"rotate({age * 90:.0f}) scale({1 - age**2 * 0.9:.2f})"
    return (
        f'<path d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z" fill="{fill}" transform="{pose}"/>'
    )


def _frames(draw: Callable[[Colour, float], str], px: int, colour: Colour) -> tuple[Surface, ...]:
    strip = _strip(draw, px, colour)
    return tuple(strip.subsurface(frame * px, 0, px, px) for frame in range(FRAMES))


@_pieces
def _strip(draw: Callable[[Colour, float], str], px: int, colour: Colour) -> Surface:
    body = "".join(
        f'<g transform="translate({20 * frame} 0)">{draw(colour, frame / FRAMES)}</g>'
        for frame in range(FRAMES)
    )
    return render(body, (FRAMES * px, px), (-10, -10, 20 * FRAMES, 20))


def ribbon(headline: str, detail: str, room: Size, kind: str, look: Look) -> Surface:
    """A swallow-tailed ribbon with its words, as large as suits `room`. It is not cached."""
    palette = look.palette
    px = max(12, round(min(room[0] / 9, room[1] / 8) * (0.68 if kind == "call" else 1)))
    while px > 8 and _needs(headline, detail, px) + 3.4 * px > room[0]:
        px = min(px - 1, round(px * 0.93))
    colour = palette.text if kind == "lose" else palette.gold_light
    band = round(px * (2.15 if detail else 1.65))
    trim = palette.muted if kind == "lose" else palette.gold
    ends = _ribbon_ends(px, band, BLACK if look.high_contrast else _CLOTH[kind], trim)
    width = max(ends.width + 1, _needs(headline, detail, px) + round(3.4 * px))
    picture = stretch(ends, (width, ends.height))
    for ink, drop in ((palette.night, max(1, px // 18)), (colour, 0)):
        line = text(headline, px, ink, "display")
        picture.blit(line, line.get_rect(center=(width // 2, round(px * 0.78) + drop)))
    if detail:
        line = text(detail, _small(px), palette.text, "bold")
        picture.blit(line, line.get_rect(center=(width // 2, round(px * 1.64))))
    return picture


def _small(px: int) -> int:
    return round(px * 0.4)


def _needs(headline: str, detail: str, px: int) -> int:
    return max(font(px, "display").size(headline)[0], font(_small(px), "bold").size(detail)[0])


@_pieces
def _ribbon_ends(px: int, band: int, cloth: Colour, trim: Colour) -> Surface:
    """Both ends of a ribbon side by side, drawn in hundredths of the type size."""
    high = band * 100 / px
    tail, fold = code(mix(cloth, BLACK, 0.3)), code(mix(cloth, BLACK, 0.65))
    end = (
        f'<path d="M-178 30H-30V{high + 26}H-178L-140 {high / 2 + 28}Z" fill="{tail}" '
        f'stroke="{code(mix(trim, BLACK, 0.3))}" stroke-width="3" stroke-linejoin="round"/>'
        f'<path d="M-80 {high}H-29V{high + 27}Z" fill="{fold}"/>'
    )
    body = (
        f'{end}<g transform="scale(-1 1)">{end}</g>'
        f'<rect x="-80" width="160" height="{high}" rx="4" fill="{code(cloth)}"/>'
        f'<rect x="-80" width="160" height="{high / 2}" fill="#fff" fill-opacity=".06"/>'
        f'<path d="M-80 3H80M-80 {high - 3}H80" stroke="{code(trim)}" stroke-width="6"/>'
        f'<path d="M-80 12H80M-80 {high - 12}H80" stroke="{code(trim)}" stroke-opacity=".5" '
        'stroke-width="1.5"/>'
    )
    size = round(3.64 * px), band + round(0.3 * px)
    return render(body, size, (-182, 0, 364, size[1] * 100 / px))
