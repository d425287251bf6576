"""What lies beside the trick: the rules in force, the auction so far, or both sides' targets."""

from game.logic.result import Exhibit
from game.logic.text import say
from game.present.model import Auction, AuctionCell, BoardModel, Notes, Target, Targets
from game.scenes.table.board.geometry import BAR, Layout
from game.scenes.table.board.marks import emblem
from game.ui.art.faces import index
from game.ui.box import Box
from game.ui.controls import Do
from game.ui.theme import faded
from game.ui.widgets import Ui

_PASSED = 18
"""The height of a line of cards given or received."""


def draw_aside(ui: Ui, layout: Layout, model: BoardModel, on_tap: Do | None) -> None:
    """`on_tap` opens the whole auction."""
    match model.aside:
        case Notes() as notes:
            _draw_notes(ui, layout, notes, model.seats[model.bottom - 1].laid_open)
        case Auction() as auction:
            _draw_auction(ui, layout, auction, model.reader, on_tap)
        case Targets() as targets:
            _draw_targets(ui, layout, targets, model.seats[model.bottom - 1].laid_open, on_tap)


def _draw_targets(
    ui: Ui, layout: Layout, targets: Targets, under_open_hand: bool, on_tap: Do | None
) -> None:
    sides, passed = targets.sides, targets.passed
    if layout.portrait:
        box, rest = layout.aside.centered(layout.aside.w, 58 + _PASSED + 3).cut_top(58, 3)
        boxes, lines = box.columns(len(sides), 6), rest.columns(len(sides), 6)
    else:
        box, rest = layout.aside.cut_bottom(min(max(layout.aside.h - 50, 90), 120), 3)
        boxes = box.rows(len(sides), 3)
        passed = () if under_open_hand else passed
        lines = rest.cut_bottom(_PASSED * len(passed))[0].rows(len(passed) or 1, 1)
    for side, side_box in zip(sides, boxes, strict=True):
        _draw_target(ui, side_box, side)
    for exhibit, line in zip(passed, lines, strict=False):
        _draw_passed(ui, line, exhibit)
    if on_tap and ui.control("auction", box, on_tap).focused:
        ui.focus_ring(box, 10)


def _draw_passed(ui: Ui, box: Box, exhibit: Exhibit) -> None:
    ui.plate(box, faded(ui.theme.night, 0.78), radius=8)
    cards, label = box.inset(6, 0).cut_right(26 * len(exhibit.cards))
    ui.text(exhibit.label, label, 12, ui.theme.muted, bold=True)
    for card, cell in zip(exhibit.cards, cards.columns(len(exhibit.cards)), strict=True):
        sign, rank = cell.cut_left(11)
        ui.picture(emblem(ui, card[0]), sign.centered(10, 10))
        ui.text(index(card[1], ui.look), rank, 12, bold=True)


def _draw_notes(ui: Ui, layout: Layout, notes: Notes, under_open_hand: bool) -> None:
    lines = list(map(ui.say, notes.lines))
    room = layout.aside if layout.portrait else layout.aside.cut_bottom(BAR, 4)[1]
    if under_open_hand and not layout.portrait:
        # There is room for the first few, which matter most.
        room = room.cut_top(layout.chairs[-1].hand.bottom - room.y)[1]
        while lines[1:] and ui.text_height("\n".join(lines), room.w - 16, 11, True) > room.h - 6:
            lines.pop()
    text = (" · " if layout.portrait else "\n").join(lines)
    height = min(ui.text_height(text, room.w - 16, 13, True) + 10, room.h)
    width = ui.text_width(text, 13, True) + 24 if layout.portrait else room.w
    box = room.cut_bottom(height)[0].centered(width, height)
    special = ui.theme.gold if notes.special else None
    ui.plate(box, faded(ui.theme.night, 0.6), special, radius=10)
    ui.text(text, box.inset(8, 3), 13, special, bold=True, align="center", wrap=True)


def _draw_target(ui: Ui, box: Box, side: Target) -> None:
    theme, ink = ui.theme, ui.theme.gold if side.ours else ui.theme.text
    ui.plate(box, faded(theme.night, 0.78), theme.gold if side.ours else None, radius=10)
    top, middle, foot = box.inset(9, 4 if box.h > 50 else 1.5).rows((16, 23, 9))
    if side.penalty:
        right, top = top.cut_right(ui.text_width(side.penalty, 12, True) + 1, 4)
        ui.text(
            side.penalty, right, 12, theme.bad if side.penalised else theme.muted, True, "right"
        )
    ui.text(side.whose, top, 12, theme.muted, True, elide=True)
    ui.text(side.text, middle, 18, ink, bold=True)
    for number, pip in enumerate(foot.centered(foot.w, 7).columns(side.of, 2)):
        within = side.target is None or number < side.target
        taken = theme.bad if side.at_most and not within else ink
        fill = taken if number < side.taken else faded(theme.text, 0.3 if within else 0.08)
        ui.plate(pip if within else pip.inset(0, 1.5), fill, radius=2)


def _draw_auction(ui: Ui, layout: Layout, auction: Auction, reader: int, on_tap: Do | None) -> None:
    """A line for each seat, with as many of the latest rounds as fit."""
    theme, box, seats = ui.theme, layout.aside, len(auction.seats)
    box = box if layout.portrait else box.cut_top(min(box.h - BAR - 4, 120))[0]
    lit = on_tap is not None and ui.control("auction", box, on_tap).focused
    ui.plate(box, faded(theme.night, 0.78), radius=10)
    if lit:
        ui.focus_ring(box, 10)
    names, rest = box.inset(6, 4).cut_left(84 if layout.portrait else 40)
    count, rounds = int(rest.w // (44 if layout.portrait else 29)), list(auction.rounds)
    # Rounds of passes go first, so that the bids stay in view.
    while len(rounds) > count:
        quiet = (cells for cells in rounds[:-1] if not any(c and c.figure for c in cells))
        rounds.remove(next(quiet, rounds[0]))
    lines = zip(auction.seats, names.rows(seats), rest.rows(seats), strict=True)
    for number, (seat, name, row) in enumerate(lines):
        ink = theme.gold if seat == reader else theme.muted
        ui.text(say("table.name", seat=seat), name, 12, ink, bold=True, elide=True)
        for cells, cell_box in zip(rounds, row.columns(count), strict=False):
            if cell := cells[number]:
                _draw_cell(ui, cell_box, cell)


def _draw_cell(ui: Ui, box: Box, cell: AuctionCell) -> None:
    if cell.emblem is None:
        ui.text("–", box, 14, ui.theme.muted, align="center")
        return
    level, sign = box.centered(21, box.h).cut_left(9)
    ui.text(cell.figure, level, 14, bold=True, align="right")
    ui.picture(emblem(ui, cell.emblem), sign.centered(12, 12))
