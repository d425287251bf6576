"""The faces round the table, put together from `assets/art/portraits.toml`."""

import zlib
from typing import Any

import pygame
from pygame import Surface

from game.ui.art.cache import PictureCache
from game.ui.art.palette import WHITE
from game.ui.art.shapes import disc
from game.ui.art.svg import parts, render

MOODS = ("calm", "thinking", "talking", "happy", "sad", "surprised")

_portraits = PictureCache(megabytes=3)
_WALLS_AND_SCARVES = (
    ("#f6dfa4", "#1f7f6b"),
    ("#9fd4ea", "#c8283a"),
    ("#b9dd9c", "#7c3f8c"),
    ("#f5bfc0", "#2c559c"),
    ("#c9bdee", "#e0a020"),
)
_TILTS = {"thinking": -5, "happy": 4, "sad": -3}


def _number(name: str) -> int:
    return zlib.crc32(name.casefold().encode(errors="replace"))


def _character(name: str, computer: bool) -> dict[str, Any]:
    computers: dict[str, dict[str, Any]] = parts("portraits")["computers"]
    if computer and (known := computers.get(name.partition(" ")[0].casefold())):
        return known
    animals, number = [*parts("portraits")["people"].values()], _number(name)
    animal = animals[number % len(animals)]
    wall, scarf = _WALLS_AND_SCARVES[number % len(_WALLS_AND_SCARVES)]
    return {**animal, "colours": {**animal["colours"], "wall": wall, "cloth": scarf}}


@_portraits
def portrait(name: str, px: int, mood: str = "calm", computer: bool = True) -> Surface:
    """A round portrait. A name always has the same face: an animal, unless it is a computer's."""
    character, feeling = _character(name, computer), parts("portraits")["moods"][mood]
    figure = character["behind"] + feeling["face"] + character["before"] + feeling.get("extra", "")
    body = (
        '<rect x="-50" y="-50" width="100" height="100" fill="{wall}"/>'
        '<circle r="39" fill="#fff" fill-opacity=".22"/>'
        f'<g transform="translate(0 2) rotate({_TILTS.get(mood, 0)} 0 30)">{figure}</g>'
    )
    names = parts("portraits")["pieces"] | character["colours"]
    while "{" in body:
        body = body.format_map(names)
    picture = render(body, (px, px), (-48, -48, 96, 96))
    picture.blit(disc(px, WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return picture
