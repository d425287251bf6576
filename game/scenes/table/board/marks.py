"""Small things that several parts of the table draw."""

from collections.abc import Sequence
from functools import partial

from game.logic.cards import SUITS, Cards
from game.scenes.table.board.geometry import TALL
from game.ui import art
from game.ui.box import Box, Point
from game.ui.canvas import Align, Label, Maker
from game.ui.theme import Color, faded
from game.ui.widgets import Ui


def score_colour(ui: Ui, score: int) -> Color:
    return ui.theme.good if score > 0 else ui.theme.bad if score < 0 else ui.theme.muted


def emblem(ui: Ui, name: str, on_dark: bool = True) -> Maker:
    """A suit's sign, or an icon."""
    if len(name) == 1 and name in SUITS:
        return partial(art.suit, name, look=ui.look, on_dark=on_dark)
    return lambda px: art.icon(name, px, ui.theme.text if on_dark else ui.theme.ink)


def portrait(ui: Ui, box: Box, name: str, computer: bool, mood: str = "calm") -> None:
    ui.picture(lambda px: art.portrait(name, px, mood, computer), box)


def tag(ui: Ui, label: Label, at: Point, fill: Color, ink: Color, size: float = 13) -> None:
    """A pill round a word or a figure, kept on the screen."""
    height = size + 7
    box = Box.around(at, max(ui.text_width(label, size, True) + 14, height), height)
    box = box._replace(x=min(max(box.x, 2), ui.area.w - box.w - 2))
    ui.plate(box, fill, radius=height / 2)
    ui.cover_text(box)
    ui.text(label, box, size, ink, bold=True, align="center")


def caption(ui: Ui, label: Label, at: Point) -> None:
    tag(ui, label, at, faded(ui.theme.night, 0.86), ui.theme.text, 12)


def halo(ui: Ui, box: Box) -> None:
    """Marks a button as advised, by a star as well as by colour. Draw it after the button."""
    ui.plate(box.inset(-3), None, ui.theme.gold_light, radius=15, edge_width=3)
    badge(ui, "star", (box.right - 7, box.y + 4), ui.theme.gold_light)


def badge(ui: Ui, icon: str, at: Point, fill: Color, side: float = 20) -> None:
    box = Box.around(at, side, side)
    ui.plate(box, fill, ui.theme.night, radius=side / 2)
    ui.icon(icon, box.inset(side * 0.17), ui.theme.ink)


def alarm(ui: Ui, at: Point) -> None:
    """Marks a call that comes with a warning."""
    box = Box.around(at, 20, 20)
    ui.plate(box, ui.theme.warn, ui.theme.night, radius=10)
    ui.image(art.text("!", round(16 * ui.scale), ui.theme.ink, "bold"), at)


def fitting(ui: Ui, parts: Sequence[Label], width: float, size: float) -> str:
    """As many of the parts as fit, and always the first."""
    words = [ui.say(part) for part in parts]
    while len(words) > 1 and ui.text_width(" · ".join(words), size, True) > width:
        words.pop()
    return " · ".join(words)


def snug(
    ui: Ui, label: Label, box: Box, size: float, colour: Color, bold: bool, align: Align = "center"
) -> None:
    """One line if that takes only a little shrinking, or else two smaller ones."""
    one_line = ui.text_width(label, size, bold) * 13.5 / size <= box.w
    ui.text(label, box, size if one_line else min(size, 14), colour, bold, align, wrap=not one_line)


def card_row(ui: Ui, cards: Cards, box: Box, glow: Cards = ()) -> list[Box]:
    """Cards side by side, as high as the box, overlapping if they must."""
    width = box.h / TALL
    step = min(width * 1.08, (box.w - width) / max(len(cards) - 1, 1))
    first = box.cx - step * (len(cards) - 1) / 2
    boxes = [Box.around((first + step * n, box.cy), width, box.h) for n in range(len(cards))]
    if ui.painting:
        for card, place in zip(cards, boxes, strict=True):
            pixels = round(width * ui.scale)
            ui.image(art.card_sprite(card, pixels, ui.look, glow=card in glow), place.center)
    return boxes
