"""The table's scene. It keeps the model up to date, has it drawn, and carries out its buttons."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from game.logic.text import Text, say
from game.logic.view import View
from game.present.events import EventModel, Moment
from game.present.model import Button, Page, TableModel
from game.present.presenter import presenter_of
from game.present.reader import Preferences, Reader
from game.present.table import table_model
from game.scenes.addon import Addon, AddonButton, Location
from game.scenes.context import Context, Screen
from game.scenes.table.board.animations import Animations
from game.scenes.table.board.board import Board
from game.scenes.table.board.frame_cache import FrameCache
from game.scenes.table.clock import TurnClock
from game.scenes.table.controls.seat import Seat
from game.scenes.table.director import Director
from game.scenes.table.guard import Guard
from game.scenes.table.menu import table_menu
from game.scenes.table.playing import Playing
from game.scenes.table.sheets.auction import AuctionGrid
from game.scenes.table.sheets.look_back import LastTrick
from game.scenes.table.sheets.result import ResultSheet
from game.scenes.table.sheets.score_list import ScoreList
from game.scenes.table.sheets.sheet import Sheet
from game.scenes.table.sheets.standings import StandingsSheet
from game.table.connection import Connection, TableState
from game.table.messages import Closed, Message, Notice, Refused, Said, Snapshot, Told
from game.ui.box import Box, Point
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
        super().__init__(ctx)
        self.connection = connection
        self.watch_only = watch_only
        self.addons = [*addons, *([] if watch_only else ctx.table_addons(ctx))]
        self.board = Board(ctx, controls=True)
        self.animations = Animations(ctx, self.board, silent=watch_only)
        self.director = Director(self, state or TableState())
        self.seat = Seat(ctx, connection, self.director, self.board)
        self.frames = FrameCache()
        self.clock = TurnClock()
        self.model: TableModel | None = None
        self.sheet: Sheet | None = None
        self._playing = Playing(self, self.seat, self.frames)
        self._presented: tuple[Moment, Reader] | None = None
        self._guard = Guard()
        self._on_leave = on_leave
        self._backlog = list(backlog)
        self._guide: Addon | None = None
        self._arrived = True
        """Nothing has been animated since the table jumped to where it is."""
        with self._guard.over(self.director):
            self._present()

    @property
    def state(self) -> TableState:
        return self.director.state

    @property
    def view(self) -> View | None:
        """The one on screen."""
        return self.director.view

    # What the director asks for

    @property
    def preferences(self) -> Preferences:
        return self.ctx.preferences

    def perform(self, event: EventModel) -> None:
        self._arrived = False
        if event.new_deal:
            self.sheet = None
            self.board.expect(self.director.dealt)
            self.seat.advice.clear()
        self.board.rearrange()
        self._present()
        self.animations.perform(event)

    def holds(self, message: Told) -> bool:
        room, view, sheet = self.director.room, self.state.view, self.sheet
        hidden = self.stack is not None and not self.on_top and not (room and room.lan)
        unread = not (sheet and (self.seat.answered or sheet.age > READING_TIME))
        finished = view is not None and view.result is not None
        return self.director.paused or self.seat.advice.waiting or hidden or (finished and unread)

    def shown(self, message: Message) -> None:
        match message:
            case Snapshot():
                self._arrived, self.sheet = True, None
                self.seat.reset()
                self.animations.cut()
            case Refused(reason):
                self.seat.reset()
                (self.ctx.toast if self.sheet else self.seat.advice.refuse)(reason)
            case Notice(text, warning):
                self.ctx.toast(text, warning)
            case Said():
                self._chat(message)
            case Closed(reason) if not (self.state.view and self.state.view.result):
                self._say_closed(reason)
        self._present()
        for addon in self.addons:
            addon.shown(self, message)
        if isinstance(message, Snapshot | Told):
            self.refresh()

    # What add-ons give and may ask for

    def buttons(self, location: Location) -> list[AddonButton]:
        return [button for addon in self.addons for button in addon.buttons(self, location)]

    def notes(self, location: Location) -> list[Text]:
        return [note for addon in self.addons for note in addon.notes(self, location)]

    def draw_addons(self, ui: Ui, plates: Mapping[int, Box]) -> None:
        for addon in self.addons:
            addon.draw(self, ui, plates)

    def refresh(self) -> None:
        cues = ((addon, addon.cue(self)) for addon in self.addons)
        self._guide, cue = next((pair for pair in cues if pair[1]), (None, None))
        self.seat.advice.hear(cue)
        self.ctx.app.redraw()

    def leave_table(self) -> None:
        if self._on_leave:
            self.connection.close()
            self._on_leave()
        else:
            self.close()

    # What the buttons do

    def press(self, button: Button) -> None:
        if button.request:
            self.seat.send(button.request)
        self.seat.keep(button.order)
        if button.opens:
            self.open(button.opens)

    def open(self, page: Page) -> None:
        ctx, model, room, view = self.ctx, self.model, self.director.room, self.view
        if page == "leave":
            self.leave_table()
        elif page == "hint":
            self.seat.ask_hint()
        elif page == "play_forced":
            ctx.change(play_forced=True)
            ctx.toast(say("quick.forced_on"))
        elif not (model and room and view):
            return
        elif page == "scores":
            ctx.push(ScoreList(ctx, model.board, room, self.state.outcomes))
        elif page == "calls":
            ctx.push(AuctionGrid(ctx, model.board, presenter_of(view.terms.game).auction(view)))
        elif page == "last_trick" and model.look_back:
            ctx.push(LastTrick(ctx, model.board, model.look_back))
        elif page == "seats":
            answers = [Answer(b.name, b.label, partial(self.press, b)) for b in model.free_seats]
            ctx.push(Menu(say("table.take_a_seat"), [*answers, Answer("no", say("ui.cancel"))]))
        elif page == "standings" and model.standings:
            self.animations.end_session(any(s.own and s.rank == 1 for s in model.standings.scores))
            self._open_sheet(StandingsSheet(ctx, self, self.frames, model.standings))

    def open_menu(self) -> None:
        # Calls that need no turn are to be had in the middle of an animation too.
        state = replace(self.director.moment.state, view=self.state.view)
        model = None if self._guard.tripped else table_model(Moment(state), self.seat.reader)
        self.ctx.push(table_menu(self.ctx, self, state, model))

    def skip(self) -> None:
        if self.seat.advice.waiting and self._guide:
            self._guide.heard(self)
            self.refresh()
            return
        self.director.skip()
        self.animations.effects.skip()
        if self.sheet:
            self.sheet.skip()

    # The scene

    def leave(self) -> None:
        for addon in self.addons:
            addon.left(self)
        self.seat.advice.clear()
        self.connection.close()
        self.board.release()
        self.animations.effects.skip()
        self.frames.clear()

    def back(self) -> None:
        if not self.watch_only:
            self.open_menu()

    def tapped(self, point: Point) -> None:
        if self.watch_only or self.model is None:
            return
        director, card = self.director, self.board.card_at(point)
        held = next((held for held in self.model.hand if held.card == card), None)
        busy = self.seat.turn or self.model.stoppage or self.seat.advice.waiting or self.sheet
        if held and not busy and (held.order or not (director.queue or self.seat.answered)):
            self.seat.tap_out_of_turn(held)
        elif not director.paused:
            self.seat.advice.dismiss()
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
        if self.model and not self._guard.tripped:
            with self._guard.over(self.director):
                self._present()
                layout = self.board.prepare(ui, ui.area)
                if not (self.sheet and self.sheet.covers_table):
                    self._playing.draw(ui, layout, self.model, self.clock.share)
                if self.sheet:
                    self.sheet.draw(ui)
                    self.draw_addons(ui, {})
                self.animations.effects.draw(ui.surface)
                return
        ui.forget()
        self._playing.draw_bare(ui)

    def _update(self, dt: float) -> bool:
        messages, self._backlog = [*self._backlog, *self.connection.poll()], []
        for message in messages:
            if isinstance(message, Told | Snapshot):
                self.clock.restart()
            self.director.receive(message)
        changes = [
            bool(messages),
            self.director.update(dt),
            self._present(),
            self.seat.update(dt, self.model),
            self.board.update(dt, busy=self.animations.effects.active or self.sheet is not None),
            self.animations.update(dt),
            self._update_sheet(dt),
            self._update_clock(dt),
            *(addon.update(self) for addon in self.addons),
        ]
        return any(changes)

    def _present(self) -> bool:
        """Bring the model up to date. True if it was not."""
        presented = self.director.moment, replace(self.seat.reader, for_show=self.watch_only)
        if presented == self._presented:
            return False
        self._presented = presented
        # Between the sessions of a rematch the last deal stays on the table.
        self.model = table_model(*presented) or self.model
        if self.model:
            self.board.show(self.model.board)
            if self.sheet:
                self.sheet.show(self.model)
        return True

    def _update_sheet(self, dt: float) -> bool:
        sheet, model = self.sheet, self.model
        if sheet:
            if self.watch_only and sheet.age > READING_TIME and not self.seat.answered:
                sheet.go_on()
            return sheet.update(dt)
        busy = self.director.wait > 0 or self.seat.advice.waiting or self.state.view is None
        if model is None or model.result is None or busy:
            return False
        slides, count = not self._arrived, partial(self.animations.sound, "count")
        self._open_sheet(ResultSheet(self.ctx, self, self.frames, model.result, slides, count))
        return True

    def _open_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.memory.had_default = False
        self.ctx.app.ignore_taps()
        for addon in self.addons:
            addon.opened(self, sheet.location)

    def _update_clock(self, dt: float) -> bool:
        room = self.director.room
        running = room is not None and not (room.paused or room.gathering)
        return self.clock.update(dt, self.model.clock if self.model else 0, running)

    def _chat(self, said: Said) -> None:
        view, words = self.view, said.phrase or said.words or ""
        self.animations.sound("chat")
        if view and said.place is not None and self.sheet is None:
            self.board.expressions.speak(view.plan.players.index(said.place), words)
        elif self.on_top:
            self.ctx.toast(say("table.said", name=said.name, words=words))

    def _say_closed(self, reason: Text) -> None:
        answers = [Answer("ok", say("ui.ok"), self.leave_table, "primary")]
        self.ctx.push(Dialog(say("table.closed"), reason, answers, self.leave_table))
