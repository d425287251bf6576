"""The QR code that phones scan, with its address and what to try if the page does not come."""

from functools import lru_cache

import pygame
import segno

from game.logic.text import say
from game.ui.box import Box
from game.ui.theme import BLACK, WHITE
from game.ui.widgets import Ui

_QUIET_ZONE = 4
"""The white modules round the code that the standard asks for."""
_PAD = 10


def draw_phone_code(ui: Ui, box: Box, url: str) -> None:
    """A panel of any shape, from about 280×190 units."""
    ui.panel(box)
    box = box.inset(_PAD)
    line = min(box.w / 8.5, box.h / 5)
    if box.h > 1.15 * box.w:
        title, box = box.cut_top(line, 4)
        advice, box = box.cut_bottom(2 * line, 2)
        address, code = box.cut_bottom(line, 6)
    else:
        address, box = box.cut_bottom(line, 6)
        code, beside = box.cut_left(min(box.h, box.w * 0.56), _PAD)
        title, advice = beside.rows((1, 2.2), 4)
    draw_code(ui, code, url)
    size, theme = max(14, line * 0.4), ui.theme
    ui.text(say("phone.code.title"), title, size * 1.35, bold=True, align="center", wrap=True)
    ui.text(say("phone.code.advice"), advice, size, theme.muted, align="center", wrap=True)
    ui.text(typed(url), address, line * 0.8, theme.gold, align="center", display=True)


def draw_code(ui: Ui, box: Box, url: str) -> None:
    """The code alone, as large as whole pixels to a module allow."""
    side = min(box.w, box.h)
    ui.plate(box.centered(side, side), WHITE, radius=side * 0.03)
    if ui.painting:
        ui.image(_code(url, int(side * ui.scale)), box.center)


def typed(url: str) -> str:
    """As little as a browser needs."""
    return url.removeprefix("http://").removesuffix("/")


@lru_cache(maxsize=4)
def _code(url: str, pixels: int) -> pygame.Surface:
    # `make` could choose a Micro QR code, which many scanners cannot read.
    rows = segno.make_qr(url).matrix
    modules = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            modules.set_at((x, y), BLACK if dark else WHITE)
    return pygame.transform.scale_by(modules, max(1, pixels // (len(rows) + 2 * _QUIET_ZONE)))
