"""What the result and the standings share: a sheet that slides over the table, and its buttons."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.logic.text import Text, say
from game.scenes.table import company
from game.scenes.table.addon import Entry, Place
from game.scenes.table.board import draw_felt
from game.table.requests import Pause, Request, Start
from game.ui import art
from game.ui.box import Box
from game.ui.dialog import Answer, Menu
from game.ui.motion import Tween
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene

BUTTON = 52
GAP = 8
CORNER = 20


class Sheet:
    place: Place

    def __init__(self, table: "TableScene", slides: bool) -> None:
        assert table.state.view
        self.table = table
        self.view = table.state.view
        self.number = table.state.state
        self.age = 0.0
        self.answered = False
        self._risen = Tween(table.ctx.app.motion, float(not slides)).to(1, 0.4)

    @property
    def covers_table(self) -> bool:
        return not self._risen.moving

    def update(self, dt: float) -> bool:
        self.age += dt
        return False

    def skip(self) -> None:
        """Show at once what is still being built up."""

    def go_on(self) -> None:
        raise NotImplementedError

    def onward(self) -> Entry | None:
        """The main button."""
        raise NotImplementedError

    def body(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        ui.forget()
        box = ui.area.inset(8).centered(1060, 1060).moved(0, ui.area.h * (1 - self._risen.value))

        def paint() -> None:
            if self.covers_table:
                draw_felt(ui)
            _draw_paper(ui, box)

        if self.covers_table:
            with self.table.still.keeping(ui):
                self.table.still.draw(ui, "sheet", paint)
        else:
            paint()
        body = box.inset(14, 12)
        if not self.table.watch_only:
            foot, body = body.cut_bottom(2 * BUTTON + GAP if ui.portrait else BUTTON, 10)
            self._draw_buttons(ui, foot)
        self.body(ui, body)

    def send(self, request: Request) -> None:
        self.answered = True
        self.table.connection.send(request)

    def notes(self) -> list[Text]:
        """What others have to say, and who is being waited for."""
        table, room = self.table, self.table.director.room
        notes = table.notes(self.place)
        if table.director.reconnecting:
            notes.append(say("table.reconnecting.help"))
        elif table.state.closed:
            notes.append(table.state.closed.reason)
        elif room and room.paused and not room.host:
            notes.append(say("table.paused_by_host.help"))
        elif room and room.lan and self.answered and (names := company.unready(room)):
            notes.append(say("table.waiting_for", names=", ".join(names)))
        return notes

    def _main_button(self, entries: Sequence[Entry]) -> tuple[str, Entry | None]:
        table, room = self.table, self.table.director.room
        if chosen := next((entry for entry in entries if entry.primary), None):
            return "next", chosen
        if room and not table.state.closed and (named := company.remedy(room, table.connection)):
            return named
        if room and room.host and table.director.paused:
            return "resume", Entry(
                say("table.resume"), partial(table.connection.send, Pause(False))
            )
        if not self.answered or table.state.closed:
            return "next", self.onward()
        if table.director.reconnecting:
            # A host that has vanished says no farewell. The seat is kept all the same.
            return "next", Entry(say("table.leave"), table.leave_table)
        if room and room.lan and room.host and company.unready(room):
            return "start", Entry(
                say("table.go_on_without"), partial(table.connection.send, Start())
            )
        return "next", None

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        table, entries = self.table, self.table.entries(self.place)
        name, main = self._main_button(entries)
        last, rest = box.cut_bottom(BUTTON, GAP) if ui.portrait else box.cut_right(210, 16)
        label = main.label if main else say("table.waiting")
        run = main.run if main else None
        ui.button(name, last, label, run, "primary", enabled=bool(main), size=20)
        menu, rest = rest.cut_left(BUTTON, GAP)
        ui.button("menu", menu, None, table.open_menu, icon="menu")
        others = self.buttons()
        others += [(f"entry.{n}", entry) for n, entry in enumerate(entries) if not entry.primary]
        room = max(int((rest.w + GAP) // 118), 1)
        if len(others) > room:
            answers = [Answer(name, e.label, e.run, icon=e.icon) for name, e in others[room - 1 :]]
            more = partial(table.ctx.push, Menu(say("table.more"), answers))
            others = [*others[: room - 1], ("more", Entry(say("table.more"), more))]
        row = rest if ui.portrait else rest.cut_left(min(rest.w, 170 * len(others)))[0]
        for (name, entry), cell in zip(others, row.columns(len(others), GAP), strict=True):
            ui.button(name, cell, entry.label, entry.run, size=16)

    def buttons(self) -> list[tuple[str, Entry]]:
        """Those beside the main one, by name."""
        room = self.table.director.room
        if room and room.practice:
            return [("leave", Entry(say("table.leave"), self.table.leave_table))]
        return [("scores", Entry(say("table.score_list"), self.table.open_scores))]


def _draw_paper(ui: Ui, box: Box) -> None:
    """In bands, since one picture of nearly the whole screen is slow to make and to blend."""
    rect, band, theme = ui.px(box), round(CORNER * ui.scale) + 1, ui.theme
    edge = max(1, round(2 * ui.scale))
    short = art.panel((rect.w, 3 * band), theme.panel, band - 1, theme.gold, edge)
    foot = rect.bottom - band
    ui.surface.blit(short, rect.topleft, (0, 0, rect.w, band))
    for y in range(rect.y + band, foot, band):
        ui.surface.blit(short, (rect.x, y), (0, band, rect.w, min(band, foot - y)))
    ui.surface.blit(short, (rect.x, foot), (0, 2 * band, rect.w, band))
