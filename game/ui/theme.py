"""The palette, with what the widgets need besides."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from game.ui import art

Color: TypeAlias = art.Paint

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
CLEAR = (0, 0, 0, 0)

ROW_HEIGHT = 54
ROW_PADDING = 14
ROW_TEXT = 18
ICON_ROOM = 38
"""At the left of a list's rows, if they have icons or ticks."""
SCROLL_BAR = 10
"""The room beside a list for it."""


@dataclass(frozen=True, eq=False)
class Theme(art.Palette):
    edge: art.Colour
    on_gold: art.Colour
    danger: art.Colour
    edge_width: float
    sheen: bool


@cache
def theme_for(high_contrast: bool) -> Theme:
    palette = art.Look(high_contrast=high_contrast).palette
    return Theme(
        **vars(palette),
        edge=palette.line,
        on_gold=palette.ink,
        danger=(130, 0, 20) if high_contrast else (158, 36, 54),
        edge_width=2.0 if high_contrast else 1.5,
        sheen=not high_contrast,
    )


def mix(one: Color, other: Color, share: float) -> Color:
    """`one`, with its opacity, moved so far towards `other`."""
    blend = art.mix(one, other, share)
    return (*blend, one[3]) if len(one) == 4 else blend


def faded(color: Color, opacity: float) -> Color:
    return (color[0], color[1], color[2], round(255 * opacity))
