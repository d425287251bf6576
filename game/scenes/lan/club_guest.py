"""A desktop guest at a club: the screen between tables, which opens each table in its turn."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.logic.text import say
from game.scenes.context import Context
from game.scenes.lan.lobby import LobbyScene
from game.scenes.page import Page
from game.table.connection import Connection
from game.table.messages import Closed, Message, Reconnecting, Snapshot
from game.table.requests import Compare, Leave, Ready, Rematch, Request
from game.table.room import ClubComparison, ClubNote, Room
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog
from game.ui.lists import Column, Row, list_box
from game.ui.widgets import Ui
from game.words import numeral


class _OneTable:
    """The part of the connection that one table's screens see."""

    def __init__(self, connection: Connection, room: Room) -> None:
        self.room = room
        self.inbox: list[Message] = []
        self.current = True
        """False once the club has moved the guest on."""
        self.closed = self.dismissed = False
        self._connection = connection

    def send(self, request: Request) -> None:
        self.dismissed |= isinstance(request, Rematch)
        if self.current:
            self._connection.send(Ready(request.state) if isinstance(request, Rematch) else request)

    def poll(self) -> list[Message]:
        messages, self.inbox = self.inbox, []
        return messages

    def close(self) -> None:
        self.closed = True


class ClubGuestScene(Page):
    widest = 640.0

    def __init__(self, ctx: Context, connection: Connection, backlog: Sequence[Message]) -> None:
        super().__init__(ctx)
        self._connection = connection
        self._backlog = list(backlog)
        self._name = ""
        self._note = ClubNote()
        self._tab = "standings"
        self._table: _OneTable | None = None
        self._offline = self._ended = False

    def enter(self) -> None:
        self.update(0)

    def leave(self) -> None:
        self._connection.close()

    def back(self) -> None:
        if self._ended or self._note.over:
            self.close()
            return
        answers = [
            Answer("cancel", say("ui.cancel")),
            Answer("leave", say("phone.club.leave"), self._go_home, "danger"),
        ]
        self.push(Dialog(say("phone.club.title"), say("phone.club.leave_ask"), answers))

    def update(self, dt: float) -> bool:
        messages, self._backlog = [*self._backlog, *self._connection.poll()], []
        for message in messages:
            self._take(message)
        if (table := self._table) and (table.closed or table.dismissed):
            self._close_table()
            if table.current and table.room.stage != "over":
                self.close()  # The guest has got up from the table, and keeps the seat.
        return bool(messages)

    def heading(self) -> Label:
        return self._name or say("phone.club.title")

    def body(self, ui: Ui, box: Box) -> None:
        top, box = box.cut_top(56 if self._note.comparison else 84, 10)
        ui.panel(top)
        line = (
            say("club.where.offline")
            if self._offline
            else self._note.line or say("club.where.done")
        )
        ui.text(line, top.inset(14, 4), 20, bold=True, align="center", wrap=True, elide=True)
        if comparison := self._note.comparison:
            bar, box = box.cut_top(48, 6)
            tabs = [(tab, say(f"phone.club.tab.{tab}")) for tab in ("standings", "compare")]
            ui.choice("show", bar, tabs, self._tab, partial(setattr, self, "_tab"))
        if comparison and self._tab == "compare":
            self._draw_comparison(ui, box, comparison)
        elif standings := self._note.standings:
            rows = [
                Row(at, f"{p.place}   {p.name}", [f"{p.total:g}".replace("-", "−")])
                for at, p in enumerate(standings)
            ]
            columns = [Column(say("club.list.total"), 100)]
            list_box(
                ui, "standings", box, rows, lambda at: None, columns, say("club.report.standings")
            )

    def _draw_comparison(self, ui: Ui, box: Box, shown: ClubComparison) -> None:
        def turn(to: int) -> Callable[[], None] | None:
            there = 0 <= to < shown.deals and not (self._ended or self._offline)
            return partial(self._connection.send, Compare(to)) if there else None

        bar, box = box.cut_bottom(48, 6)
        which = say("club.page.compared", series=shown.series, number=shown.number)
        ui.stepper("deal", bar, which, turn(shown.deal - 1), turn(shown.deal + 1))
        rows = []
        for play in shown.plays:
            game = ": ".join(ui.say(part) for part in (play.declarer, play.game) if part)
            taken = "" if play.taken is None else numeral(play.taken)
            rows.append(Row(play.table, f"{play.table}   {game}", [taken, numeral(play.value)]))
        columns = [Column(shown.taken, 88), Column(say("club.list.result"), 64)]
        list_box(ui, "plays", box, rows, lambda table: None, columns, say("club.report.table"))

    def _take(self, message: Message) -> None:
        if isinstance(message, Room) and message.club:
            self._enter_room(message, message.club)
        elif isinstance(message, Reconnecting | Snapshot):
            self._offline = isinstance(message, Reconnecting)
        if self._table and self._table.current:
            self._table.inbox.append(message)
        elif isinstance(message, Closed):
            self._ended, self._offline = True, False
            self._note = replace(self._note, line=message.reason)

    def _enter_room(self, room: Room, note: ClubNote) -> None:
        table = self._table
        if table and table.current and not room.is_elsewhere_than(table.room):
            table.room = room
            return
        # A last result stays on show until the guest has read it, or the next table begins.
        if table and (note.table or table.room.stage != "over"):
            self._close_table()
        elif table:
            table.current = False
        if not note.table:
            self._name, self._note = note.club, note
        else:
            self._table = _OneTable(self._connection, room)
            self.push(LobbyScene(self.ctx, self._table))

    def _close_table(self) -> None:
        self._table = None
        if self.stack and not self.on_top:
            self.stack.scenes[self.stack.scenes.index(self) + 1].close()

    def _go_home(self) -> None:
        self._connection.send(Leave())
        self.close()
