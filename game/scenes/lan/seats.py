"""The table with its seats, the partnerships, and the menu that a tap on a seat opens."""

from collections.abc import Collection, Sequence
from functools import partial

from game.logic.text import say
from game.present.lobby import Lobby, LobbySeat
from game.present.model import Button
from game.scenes.context import Context
from game.table.connection import Connection
from game.ui import art
from game.ui.box import Box, Point
from game.ui.canvas import Label
from game.ui.controls import Control
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.motion import lerp
from game.ui.theme import BLACK, Color, faded
from game.ui.widgets import Ui

PARTNERS_ROW = 23
_SPOTS: dict[int, tuple[Point, ...]] = {
    3: ((0.5, 1), (0, 0.12), (1, 0.12)),
    4: ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)),
}
"""By the number of seats, where each lies across and down, clockwise from the bottom."""
_SECOND_PAIR = (125, 200, 255)


def press(ctx: Context, connection: Connection, button: Button, title: Label) -> None:
    """Send a button's request, after its warning if it has one."""
    if button.request is None:
        return
    send = partial(connection.send, button.request)
    if button.warning:
        confirm = Answer(button.name, button.label, send, button.kind)
        ctx.push(Dialog(title, button.warning, [Answer("cancel", say("ui.cancel")), confirm]))
    else:
        send()


def offer(ctx: Context, connection: Connection, title: Label, buttons: Sequence[Button]) -> None:
    answers = [
        Answer(one.name, one.label, partial(press, ctx, connection, one, title), one.kind, one.icon)
        for one in buttons
    ]
    ctx.push(Menu(title, answers))


class Seats:
    def __init__(self, ctx: Context, connection: Connection) -> None:
        self._kiosk = ctx.policy.kiosk
        self._offer = partial(offer, ctx, connection)

    def draw(self, ui: Ui, box: Box, lobby: Lobby, speaking: Collection[int] = ()) -> None:
        """`speaking` has the places that are heard now."""
        width, height = min(box.w * 0.39, 210), min(max(52, box.h * 0.25), 70)
        top = box.inset(width * 0.32, height * 0.4)
        ui.plate(top.moved(0, 5), faded(BLACK, 0.35), radius=top.h / 2)
        ui.plate(top, ui.theme.felt_dark, ui.theme.gold_dark, radius=top.h / 2, edge_width=5)
        centres = box.inset(width / 2, height / 2)
        spots = _SPOTS.get(len(lobby.seats)) or _two_rows(len(lobby.seats))
        points = [
            (lerp(centres.x, centres.right, x), lerp(centres.y, centres.bottom, y))
            for x, y in spots
        ]
        for pair in {seat.pair for seat in lobby.seats if seat.pair is not None}:
            ends = [at for seat, at in zip(lobby.seats, points, strict=True) if seat.pair == pair]
            ui.line(ends, _pair_color(ui, pair), 4)
        for seat, (x, y) in zip(lobby.seats, points, strict=True):
            # Eased by name, so that people are seen to change seats.
            x = box.x + box.w * ui.ease(f"{seat.name}.x", (x - box.x) / box.w, 0.35)
            y = box.y + box.h * ui.ease(f"{seat.name}.y", (y - box.y) / box.h, 0.35)
            self._draw_seat(ui, Box.around((x, y), width, height), seat, seat.place in speaking)

    def _draw_seat(self, ui: Ui, box: Box, seat: LobbySeat, speaking: bool) -> None:
        theme = ui.theme
        # A kiosk's own screen takes no seat.
        buttons = [one for one in seat.buttons if not (self._kiosk and one.name == "sit")]
        if buttons:
            tap = partial(self._offer, seat.name, buttons)
            box = ui.face(box, ui.add(Control(f"seat.{seat.place}", box, tap, clicks=True)))
        else:
            ui.panel(box, radius=12)
        if speaking:
            ui.plate(box.inset(-3), None, theme.good, radius=15, edge_width=5)
        elif seat.pair is not None or seat.own:
            ui.plate(box, None, _pair_color(ui, seat.pair or 0), edge_width=2.5)
        face, rest = box.inset(6).cut_left(min(box.h - 12, 44), 7)
        face = face.centered(face.w, face.w)
        if speaking:
            ui.icon("sound", face.inset(6), theme.good)
        elif seat.absent:
            ui.icon("offline", face.inset(6), theme.bad)
        else:
            ui.picture(partial(art.portrait, seat.name, computer=seat.computer), face)
        name, status = rest.centered(rest.w, 42).rows((24, 18))
        ui.text(seat.name, name, 18, theme.gold if seat.own else None, bold=True, elide=True)
        ui.text(seat.status, status, 13, theme.bad if seat.absent else theme.muted, elide=True)


def draw_partners(ui: Ui, box: Box, lobby: Lobby) -> None:
    """One row for each set. The first is in the colours that join the seats."""
    ui.panel(box)
    rows = box.inset(12, 6).rows(len(lobby.partners))
    for index, (line, row) in enumerate(zip(lobby.partners, rows, strict=True)):
        deals, pairs = row.cut_left(92, 6)
        ui.text(line.deals, deals, 14, ui.theme.muted)
        for pair, cell in enumerate(pairs.columns(len(line.pairs), 8)):
            ink = ui.theme.text if index else _pair_color(ui, pair)
            ui.text(line.pairs[pair], cell, 15, ink, bold=not index, elide=True)


def _pair_color(ui: Ui, pair: int) -> Color:
    return _SECOND_PAIR if pair else ui.theme.gold


def _two_rows(count: int) -> tuple[Point, ...]:
    upper = count // 2
    lower = [(1 - index / max(1, count - upper - 1), 1.0) for index in range(count - upper)]
    return (*lower, *((index / max(1, upper - 1), 0.0) for index in range(upper)))
