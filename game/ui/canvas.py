"""Painting in design units, whatever the size of the window."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game.logic.text import Text
from game.ui import art
from game.ui import text as typeset
from game.ui.box import Box, Point
from game.ui.theme import CLEAR, Color, theme_for
from game.words import Words

Label: TypeAlias = Text | str
"""A `Text` is translated. A string is shown as it is, so what a player types stays text."""

Maker: TypeAlias = Callable[[int], pygame.Surface]
"""Gives a picture of so many pixels' height."""

Align: TypeAlias = Literal["left", "center", "right"]
VerticalAlign: TypeAlias = Literal["top", "center", "bottom"]

SMALLEST = (800, 480)
SMALLEST_TEXT = 11
_SHARES = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}


def scale_for(size: tuple[int, int], density: float = 1.0) -> float:
    """Pixels to a unit. A large window gains up to a quarter more room before all simply grows."""
    fit = min(max(size) / SMALLEST[0], min(size) / SMALLEST[1]) / density
    return density * (fit if fit <= 1 else max(float(fit**0.75), fit / 1.25))


class Written(NamedTuple):
    """A text as it was drawn, for the audit."""

    text: str
    box: Box
    clip: Box | None
    clipped: bool


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float, look: art.Look, words: Words) -> None:
        self.surface = surface
        self.scale = scale
        self.density = 1.0
        """Pixels to one of the points in which the system measures the window."""
        self.look = look
        self.theme = theme_for(look.high_contrast)
        self.words = words
        self.area = Box(0, 0, surface.width / scale, surface.height / scale)
        self.portrait = surface.height > surface.width
        self.written: list[Written] = []
        self.clip: Box | None = None

    @property
    def painting(self) -> bool:
        """False where nothing would show, so that costly pictures can be left out."""
        return bool(self.surface.get_clip())

    def px(self, box: Box) -> pygame.Rect:
        """The size does not depend on the position, so that a moving box keeps its sprite."""
        s = self.scale
        return pygame.Rect(round(box.x * s), round(box.y * s), round(box.w * s), round(box.h * s))

    def say(self, label: Label) -> str:
        return label if isinstance(label, str) else self.words(label)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, pixels = self.clip, self.surface.get_clip()
        self.clip = (box.overlap(before) or Box(box.x, box.y, 0, 0)) if before else box
        self.surface.set_clip(self.px(self.clip).clip(pixels))
        try:
            yield
        finally:
            self.clip = before
            self.surface.set_clip(pixels)

    def text(
        self,
        label: Label,
        box: Box,
        size: float = 18,
        color: Color | None = None,
        bold: bool = False,
        align: Align = "left",
        valign: VerticalAlign = "center",
        wrap: bool = False,
        elide: bool = False,
        display: bool = False,
    ) -> Box:
        """Draw text as large as fits, up to `size`, and return the box that it takes.

        Text that does not fit at the smallest size ends in "…". That is a fault of the layout
        unless `elide` allows it, as for a name.
        """
        string, s = self.say(label), self.scale
        face = _face(bold, display)
        least = min(size, max(SMALLEST_TEXT, size * 0.75) if elide else SMALLEST_TEXT)
        room = (int(box.w * s + 1), int(box.h * s + 1))
        fitted = typeset.fit(string, room, (self._em(least), self._em(size)), face, wrap)
        if wrap and align == "center" and len(fitted.lines) > 1:
            fitted = typeset.balanced(string, fitted, face)
        top = box.y * s + (box.h * s - fitted.height) * _SHARES[valign]
        for number, line in enumerate(fitted.lines if self.painting else ()):
            middle = top + (number + 0.5) * fitted.size * typeset.LEADING
            sprite = typeset.render(line, fitted.size, face, color or self.theme.text)
            x = box.x * s + (box.w * s - sprite.width) * _SHARES[align]
            y = middle - typeset.middle_of(line, fitted.size, face)
            self.surface.blit(sprite, (round(x), round(y)))
        width = fitted.width / s
        used = Box(box.x + (box.w - width) * _SHARES[align], top / s, width, fitted.height / s)
        if string.strip():
            ink = used.inset(0, 0.2 * fitted.size / s)
            self.written.append(Written(string, ink, self.clip, fitted.clipped and not elide))
        return used

    def text_width(
        self, label: Label, size: float = 18, bold: bool = False, display: bool = False
    ) -> float:
        return typeset.width_of(self.say(label), self._em(size), _face(bold, display)) / self.scale

    def text_height(
        self,
        label: Label,
        width: float,
        size: float = 18,
        bold: bool = False,
        display: bool = False,
    ) -> float:
        """The height of the text, wrapped to this width."""
        room, em = (int(width * self.scale + 1), 1_000_000), self._em(size)
        fitted = typeset.fit(self.say(label), room, (em, em), _face(bold, display), True)
        return fitted.height / self.scale

    def _em(self, size: float) -> int:
        return max(1, round(size * self.scale))

    def plate(
        self,
        box: Box,
        fill: Color | None,
        edge: Color | None = None,
        radius: float = 12,
        edge_width: float | None = None,
        sheen: bool = False,
    ) -> None:
        """A rounded rectangle. A radius of half the height or more makes a pill or a disc."""
        rect = self.px(box)
        if rect.w < 1 or rect.h < 1 or not rect.colliderect(self.surface.get_clip()):
            return
        corner = min(round(radius * self.scale), rect.w // 2, rect.h // 2)
        line = max(1, round((edge_width or self.theme.edge_width) * self.scale))
        self.surface.blit(art.panel(rect.size, fill or CLEAR, corner, edge, line, sheen), rect)

    def panel(
        self, box: Box, fill: Color | None = None, edge: Color | None = None, radius: float = 14
    ) -> None:
        self.plate(box, fill or self.theme.panel, edge or self.theme.edge, radius)

    def image(self, sprite: pygame.Surface, center: Point) -> None:
        x, y = center[0] * self.scale - sprite.width / 2, center[1] * self.scale - sprite.height / 2
        self.surface.blit(sprite, (round(x), round(y)))

    def picture(self, maker: Maker, box: Box) -> None:
        """A picture as high as the box, in its middle."""
        if self.painting:
            self.image(maker(self._em(box.h)), box.center)

    def icon(self, name: str, box: Box, color: Color | None = None) -> None:
        self.image(
            art.icon(name, self._em(min(box.w, box.h)), color or self.theme.text), box.center
        )

    def backdrop(self) -> None:
        if self.painting:
            self.surface.blit(art.backdrop(self.surface.size, self.look), (0, 0))

    def line(self, points: Sequence[Point], color: Color, width: float = 1) -> None:
        pixels = [pygame.Vector2(point) * self.scale for point in points]
        thick = self._em(width)
        for start, end in pairwise(pixels):
            if start.x == end.x or start.y == end.y:
                pygame.draw.line(self.surface, color, start, end, thick)
                continue
            side = (end - start).normalize().rotate(90) * (thick - 1) / 2
            corners = [start + side, end + side, end - side, start - side]
            pygame.draw.polygon(self.surface, color, corners)
            pygame.draw.aalines(self.surface, color, True, corners)

    def dim(self, share: float = 0.6) -> None:
        """Darken all that has been drawn."""
        left = round(255 * (1 - share))
        self.surface.fill((left, left, left), special_flags=pygame.BLEND_RGB_MULT)


def _face(bold: bool, display: bool) -> typeset.Face:
    return "display" if display else "bold" if bold else "regular"
