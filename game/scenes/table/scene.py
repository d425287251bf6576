"""The table's scene. It joins the connection, the director, the board and the player's seat."""

import math
from collections.abc import Callable, Iterable

from game.logic.events import Begun, Called, Event
from game.logic.games import GAMES
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.context import Context, Screen
from game.scenes.table import company, narration
from game.scenes.table.addon import Addon, Entry, Place
from game.scenes.table.board import Board
from game.scenes.table.director import Director
from game.scenes.table.guard import Guard
from game.scenes.table.look_back import Calls, LastTrick
from game.scenes.table.menu import table_menu
from game.scenes.table.playing import draw_bare, draw_play
from game.scenes.table.result import ResultSheet
from game.scenes.table.score_list import ScoreList
from game.scenes.table.seat import Seat
from game.scenes.table.sheets import Sheet
from game.scenes.table.show import Show
from game.scenes.table.standings import StandingsSheet
from game.scenes.table.still import Still
from game.scenes.table.styles import style_of
from game.table.connection import Connection, TableState
from game.table.messages import Closed, Message, Notice, Refused, Said, Snapshot, Told
from game.table.room import Room
from game.ui.box import Point
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.widgets import Ui

READING_TIME = 6.0
"""How long a result stays when the table goes on without the player's word."""


class TableScene(Screen):
    def __init__(
        self,
        ctx: Context,
        connection: Connection,
        *,
        addons: Iterable[Addon] = (),
        watch_only: bool = False,
        state: TableState | None = None,
        backlog: Iterable[Message] = (),
        on_leave: Callable[[], object] | None = None,
    ) -> None:
        """`state` and `backlog` are what a lobby has folded, and what it has polled beyond that.

        A table that is `watch_only` is silent, has no controls and goes on by itself.
        """
        from game.scenes.addons import standard

        super().__init__(ctx)
        self.connection = connection
        self.watch_only = watch_only
        self.addons = [*addons, *([] if watch_only else standard(ctx))]
        self.board = Board(ctx, controls=True)
        self.show = Show(ctx, self.board, silent=watch_only)
        self.director = Director(self, state or TableState())
        self.seat = Seat(ctx, connection, self.director, self.board)
        self.still = Still()
        self._guard = Guard()
        self.sheet: Sheet | None = None
        self.narration: Text | None = None
        """What is happening, in one line."""
        self._on_leave = on_leave
        self._backlog = list(backlog)
        self._guide: Addon | None = None
        self._arrived = True
        """Nothing has been animated since the table jumped to where it is."""
        self._turn_age = 0.0
        if not watch_only:
            self.board.on_call, self.board.on_aside = self._explain, self._open_calls
        with self._guard.over(self.director):
            self._show_view(self.director.view)

    @property
    def state(self) -> TableState:
        return self.director.state

    # What the director asks for

    def perform(self, event: Event, view: View) -> float:
        self._arrived, self.board.turn = False, None
        if isinstance(event, Begun):
            self.sheet, self.board.coming = None, self.director.dealt
            self.seat.advice.clear()
        self.narration = narration.after_event(event, view, self.narration)
        self._show_view(view)
        return self.show.perform(event, view)

    def crown(self, seat: int) -> float:
        self.narration = say("table.takes_trick", seat=seat)
        return self.show.crown(seat)

    def holds(self, message: Told) -> bool:
        room, view, sheet = self.director.room, self.state.view, self.sheet
        hidden = self.stack is not None and not self.on_top and not (room and room.lan)
        unread = not (sheet and (sheet.answered or sheet.age > READING_TIME))
        finished = view is not None and view.result is not None
        return self.director.paused or self.seat.advice.waiting or hidden or (finished and unread)

    def shown(self, message: Message) -> None:
        match message:
            case Snapshot():
                self._arrived, self.sheet = True, None
                self.seat.reset()
                self.show.cut(self.state.view)
            case Refused(reason):
                self.seat.reset()
                self._refuse(reason)
            case Notice(text, warning):
                self.ctx.toast(text, warning)
            case Said():
                self._chat(message)
            case Closed(reason) if not (self.state.view and self.state.view.result):
                self._say_closed(reason)
        if isinstance(message, Snapshot | Told):
            self.board.turn = self.state.turn
            room = None if self.watch_only else self.director.room
            self.narration = narration.while_waiting(self.state, room)
        if isinstance(message, Snapshot | Told | Room):
            self._show_view(self.director.view)
        for addon in self.addons:
            addon.shown(self, message)
        if isinstance(message, Snapshot | Told):
            self.refresh()

    # What add-ons give and may ask for

    def entries(self, place: Place) -> list[Entry]:
        return [entry for addon in self.addons for entry in addon.entries(self, place)]

    def notes(self, place: Place) -> list[Text]:
        return [note for addon in self.addons for note in addon.notes(self, place)]

    def refresh(self) -> None:
        cues = ((addon, addon.cue(self)) for addon in self.addons)
        self._guide, self.seat.advice.cue = next((pair for pair in cues if pair[1]), (None, None))
        self.ctx.app.redraw()

    def leave_table(self) -> None:
        if self._on_leave:
            self.connection.close()
            self._on_leave()
        else:
            self.close()

    # What the buttons do

    def skip(self) -> None:
        if self.seat.advice.waiting and self._guide:
            self._guide.heard(self)
            self.refresh()
            return
        self.director.skip()
        self.show.effects.skip()
        if self.sheet:
            self.sheet.skip()

    def dismiss_note(self) -> None:
        if self.seat.advice.remark:
            self.seat.advice.remark = None
        else:
            self.skip()

    def open_menu(self) -> None:
        self.ctx.push(table_menu(self))

    def open_scores(self) -> None:
        room, state = self.director.room, self.state
        if room and state.view:
            players = [company.sitter(room, state, place) for place in range(len(room.players))]
            self.ctx.push(ScoreList(self.ctx, state.view, players, state.outcomes))

    def open_seats(self) -> None:
        places = (
            company.open_places(self.director.room, self.connection) if self.director.room else []
        )
        answers = [Answer(f"place.{n}", entry.label, entry.run) for n, entry in enumerate(places)]
        self.ctx.push(Menu(say("table.take_a_seat"), [*answers, Answer("no", say("ui.cancel"))]))

    def open_standings(self) -> None:
        standings = StandingsSheet(self)
        self.show.effects.skip()
        self.show.celebrate(standings.own in standings.winners)
        self._open(standings)

    def look_back(self) -> None:
        if self.board.view:
            self.ctx.push(LastTrick(self.ctx, self.board.view, self.board.sitters))

    def totals_before(self) -> list[int]:
        """By player, without the deal that has just been scored."""
        assert self.state.room
        terms = self.state.room.terms
        return GAMES[terms.game].totals(terms, self.state.outcomes[:-1])

    # The scene

    def leave(self) -> None:
        self.seat.advice.clear()
        self.connection.close()
        self.board.release()
        self.show.effects.skip()
        self.still = Still()

    def back(self) -> None:
        if not self.watch_only:
            self.open_menu()

    def tapped(self, point: Point) -> None:
        if self.watch_only:
            return
        view, director = self.board.view, self.director
        idle = self.seat.free and self.seat.turn is None and self.sheet is None
        if view and idle and not view.result and self.board.card_at(point) in view.hand:
            self.seat.advice.refuse(say("rules.not_your_turn"))
        elif not director.paused:
            self.seat.advice.remark = None
            self.skip()

    def update(self, dt: float) -> bool:
        guard = self._guard
        if not guard.tripped:
            with guard.over(self.director):
                return self._update(dt)
        if not guard.reported:
            guard.reported = True
            self.connection.close()
            self._say_closed(say("table.nonsense"))
        return False

    def draw(self, ui: Ui) -> None:
        if self.board.view and self.director.room and not self._guard.tripped:
            with self._guard.over(self.director):
                self._draw(ui)
                return
        ui.forget()
        draw_bare(self, ui)

    def _update(self, dt: float) -> bool:
        messages, self._backlog = [*self._backlog, *self.connection.poll()], []
        for message in messages:
            if isinstance(message, Told | Snapshot):
                self._turn_age = 0.0
            self.director.receive(message)
        changes = [
            bool(messages),
            self.director.update(dt),
            self.seat.update(dt),
            self.board.update(dt, busy=self.show.effects.active or self.sheet is not None),
            self.show.update(dt),
            self._update_sheet(dt),
            self._update_clock(dt),
            *(addon.update(self) for addon in self.addons),
        ]
        return any(changes)

    def _draw(self, ui: Ui) -> None:
        layout = self.board.prepare(ui, ui.area)
        if not (self.sheet and self.sheet.covers_table):
            draw_play(self, ui, layout)
        if self.sheet:
            self.sheet.draw(ui)
        self.show.effects.draw(ui.surface)

    def _show_view(self, view: View | None) -> None:
        room = self.director.room
        if view and room:
            self.board.numbered = not room.practice
            self.board.show(view, company.sitters(room, self.state, view))

    def _update_sheet(self, dt: float) -> bool:
        view, sheet = self.state.view, self.sheet
        if sheet:
            if self.watch_only and sheet.age > READING_TIME and not sheet.answered:
                sheet.go_on()
            return sheet.update(dt)
        busy = self.director.wait > 0 or self.seat.advice.waiting or self.director.view is not view
        if view is None or view.result is None or busy:
            return False
        self._open(ResultSheet(self, slides=not self._arrived))
        return True

    def _open(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.memory.had_default = False
        self.ctx.app.deafen()
        for addon in self.addons:
            addon.opened(self, sheet.place)

    def _update_clock(self, dt: float) -> bool:
        """The turn clock as this machine reckons it. The host's own decides."""
        room, view, turn = self.director.room, self.state.view, self.board.turn
        before, self.board.clock = self.board.clock, None
        if room and view and turn is not None and room.options.turn_clock:
            self._turn_age += 0 if room.paused or room.gathering else dt
            if room.players[view.plan.players[turn]].presence == "here":
                left = max(1 - self._turn_age / room.options.turn_clock, 0)
                self.board.clock = math.ceil(left * 40) / 40
        return before != self.board.clock

    def _explain(self, call: Called) -> None:
        view = self.board.view
        if (
            view
            and call in view.calls
            and (meaning := style_of(view.terms.game).meaning(view, call))
        ):
            self.seat.advice.remark = say(
                "table.means", seat=call.seat, call=call.label, meaning=meaning
            )

    def _open_calls(self) -> None:
        if self.board.view:
            self.ctx.push(Calls(self.ctx, self.board.view, self.board.sitters))

    def _refuse(self, reason: Text) -> None:
        if self.sheet:
            self.sheet.answered = False
            self.ctx.toast(reason)
        else:
            self.seat.advice.refuse(reason)

    def _chat(self, said: Said) -> None:
        view, words = self.board.view, said.phrase or said.words or ""
        self.show.sound("chat")
        if view and said.place is not None and self.sheet is None:
            self.show.chat(view.plan.players.index(said.place), words)
        elif self.on_top:
            self.ctx.toast(say("table.said", name=said.name, words=words))

    def _say_closed(self, reason: Text) -> None:
        answers = [Answer("ok", say("ui.ok"), self.leave_table, "primary")]
        self.ctx.push(Dialog(say("table.closed"), reason, answers, self.leave_table))
