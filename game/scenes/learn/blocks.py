"""Draws the pieces that primers and rules pages are made of."""

from collections.abc import Sequence

from game.present.rules import Block, Fan, Grid, Heading
from game.scenes.table.board.geometry import TALL
from game.scenes.table.board.marks import card_row
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui

GAP = 10
SCROLL_BAR = 14
SIZE = 18
LARGER_SIZES = (22, 20)
CARD_HEIGHT = 84
TAG_HEIGHT = 24
ROW_HEIGHT = 30


def draw_blocks(ui: Ui, name: str, box: Box, blocks: Sequence[Block], grow: bool = False) -> None:
    """On a panel that scrolls if it must. With `grow`, spare room goes to larger writing."""
    ui.panel(box)
    box = box.inset(16, 12)
    width = box.w - SCROLL_BAR
    for size in (*LARGER_SIZES * grow, SIZE):
        gap = GAP + 3 * (size - SIZE)
        heights = [_height(ui, block, width, size) for block in blocks]
        total = sum(heights) + gap * (len(blocks) - 1)
        if total <= box.h:
            break
    with ui.scroll(name, box, total) as rest:
        for block, height in zip(blocks, heights, strict=True):
            place, rest = rest.cut_top(height, gap)
            if place.overlap(box):
                _draw(ui, block, place.cut_left(width)[0], size)


def _height(ui: Ui, block: Block, width: float, size: float) -> float:
    match block:
        case Heading():
            return size + 8
        case Fan(_, tags):
            return CARD_HEIGHT + TAG_HEIGHT * bool(tags)
        case Grid(rows):
            return ROW_HEIGHT * len(rows)
    return ui.text_height(block, width, size) + 1


def _draw(ui: Ui, block: Block, box: Box, size: float) -> None:
    match block:
        case Heading(text):
            ui.text(text, box, size + 1, ui.theme.gold, bold=True, valign="bottom")
        case Fan():
            _draw_fan(ui, block, box)
        case Grid():
            _draw_grid(ui, block, box)
        case _:
            ui.text(block, box, size, valign="top", wrap=True)


def _draw_fan(ui: Ui, fan: Fan, box: Box) -> None:
    row, under = box.cut_top(CARD_HEIGHT)
    if fan.tags:
        # A figure belongs to a whole card, so these must not overlap.
        row = row.centered(row.w, row.w / len(fan.cards) / 1.08 * TALL)
    for place, tag in zip(card_row(ui, fan.cards, row), fan.tags, strict=False):
        cell = Box(place.x, under.y, place.w, under.h)
        ui.text(tag, cell, 19, ui.theme.gold_light, bold=True, align="center")


def _draw_grid(ui: Ui, grid: Grid, box: Box) -> None:
    theme = ui.theme
    widths = (grid.first_column, *[1] * (len(grid.rows[0]) - 1))
    for number, (labels, row) in enumerate(zip(grid.rows, box.rows(len(grid.rows)), strict=True)):
        if number % 2:
            ui.plate(row, faded(theme.raised, 0.7), radius=7)
        first, *cells = row.inset(8, 0).columns(widths, 4)
        ui.text(labels[0], first, 16, theme.text if number else theme.muted, bold=not number)
        for label, cell in zip(labels[1:], cells, strict=True):
            ink = theme.gold_light if number else theme.muted
            ui.text(label, cell, 16, ink, bold=True, align="center")
