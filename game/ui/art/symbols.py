"""Suit symbols and icons."""

import re

from pygame import Surface

from game.ui.art.cache import PictureCache
from game.ui.art.palette import Look, Paint, rgb, suit_colour
from game.ui.art.svg import code, parts, render

ICONS = tuple(parts("icons"))

_symbols = PictureCache(megabytes=3)
_LIGHT = {"C": rgb(0xF2F0E8), "S": rgb(0x62D68F), "H": rgb(0xFF6670), "D": rgb(0xFFA940)}
_LIGHT_TWO = {**_LIGHT, "S": _LIGHT["C"], "D": _LIGHT["H"]}


@_symbols
def suit(letter: str, px: int, look: Look, on_dark: bool = False) -> Surface:
    """A suit's symbol in a square, for paper or for a dark panel."""
    light = _LIGHT_TWO if look.deck == "two" else _LIGHT
    colour = light[letter] if on_dark else suit_colour(letter, look)
    shape = parts("suits")["german" if look.deck == "german" else "french"][letter]
    if on_dark and look.deck == "german":
        # These have their own colours, some of them dark, so they get a light edge instead.
        edge = re.sub(r' (stroke|stroke-width)="[^"]*"', "", shape)
        outline = f'stroke="{code(look.palette.paper)}" stroke-width="10"'
        shape = f'<g transform="scale(.94)"><g {outline}>{edge}</g>{shape}</g>'
    return render(f'<g fill="{code(colour)}">{shape}</g>', (px, px), (-51, -51, 102, 102))


@_symbols
def icon(name: str, px: int, colour: Paint) -> Surface:
    lines, _, solid = parts("icons")[name].partition("|")
    body = (
        f'<g stroke="{code(colour)}" stroke-width="2.1" stroke-linecap="round" '
        f'stroke-linejoin="round"><path d="{lines}" fill="none"/>'
        f'<path d="{solid}" fill="{code(colour)}" stroke-width="1.2"/></g>'
    )
    return render(body, (px, px), (0, 0, 24, 24))
