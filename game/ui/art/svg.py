"""Drawings are SVG, so that they are sharp at every size."""

import io
import tomllib
from functools import cache, lru_cache
from typing import Any

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.ui.art.palette import Paint

ART = ASSETS / "art"

Box = tuple[float, float, float, float]


def render(body: str, size: tuple[int, int], view: Box | None = None) -> Surface:
    """Draw SVG elements so that `view` fills `size`. Without a view, a unit is a pixel."""
    width, height = max(1, size[0]), max(1, size[1])
    left, top, across, down = view or (0, 0, width, height)
    document = (
        f'<svg width="{width}" height="{height}"><g transform="scale({width / across:.6f} '
        f'{height / down:.6f}) translate({-left} {-top})">{body}</g></svg>'
    )
    picture = pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
    return picture.convert(blank((1, 1)))


def blank(size: tuple[int, int]) -> Surface:
    """A clear surface in the pixel format that blits fastest."""
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def code(colour: Paint) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def paint(attribute: str, colour: Paint) -> str:
    """A `fill` or `stroke` attribute, with its opacity."""
    opacity = colour[3] / 255 if len(colour) == 4 else 1
    return f'{attribute}="{code(colour)}" {attribute}-opacity="{opacity:.3f}"'


@lru_cache(maxsize=64)
def drawing(name: str) -> str:
    """The elements of `assets/art/<name>.svg`, without the outer tag."""
    document = (ART / f"{name}.svg").read_text("utf-8")
    return document.partition(">")[2].rpartition("</svg>")[0]


@cache
def parts(name: str) -> dict[str, Any]:
    """The named fragments in `assets/art/<name>.toml`."""
    return tomllib.loads((ART / f"{name}.toml").read_text("utf-8"))
