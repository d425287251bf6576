"""The table during a deal: the board, the player's controls, the line and the tool bar."""

from collections.abc import Callable
from functools import partial

import pygame

from game.logic.text import Text, say
from game.present.model import Stoppage, TableModel
from game.scenes.table.board.board import draw_felt
from game.scenes.table.board.frame_cache import FrameCache
from game.scenes.table.board.geometry import BAR, Layout
from game.scenes.table.board.marks import badge, snug
from game.scenes.table.controls.buttons import draw_call
from game.scenes.table.controls.limits import draw_limits
from game.scenes.table.controls.seat import Seat
from game.scenes.table.controls.tool_bar import draw_tools, tools_of
from game.scenes.table.screen import TableScreen
from game.table.requests import Act
from game.ui.box import Box
from game.ui.theme import BLACK, faded
from game.ui.widgets import Ui


class Playing:
    def __init__(self, screen: TableScreen, seat: Seat, frames: FrameCache) -> None:
        self.screen = screen
        self.seat = seat
        self.board = seat.board
        self.frames = frames

    def draw_bare(self, ui: Ui) -> None:
        """Before the first deal. There is a way out even if it never comes."""
        draw_felt(ui)
        if not self.screen.watch_only:
            corner = ui.area.inset(8, 6).cut_top(BAR)[0].cut_right(BAR)[0]
            ui.button("menu", corner, None, self.screen.open_menu, icon="menu")

    def draw(self, ui: Ui, layout: Layout, model: TableModel, clock: float | None) -> None:
        # While dealing nearly every card moves, so they are quicker to draw straight on the screen.
        dealing = self.board.moving and model.dealing
        with self.frames.keeping(ui):
            self._draw_ground(ui, layout, model, clock)
            if not dealing:
                self._draw_game(ui, layout, model)
        if dealing:
            self._draw_game(ui, layout, model)

    def _draw_ground(self, ui: Ui, layout: Layout, model: TableModel, clock: float | None) -> None:
        screen, seat = self.screen, self.seat
        asked, watched = seat.free and seat.turn is not None, bool(model.watchers)
        can_hint = asked and not seat.advice.thinking
        tools = [] if screen.watch_only else tools_of(screen, model, can_hint)

        def paint() -> None:
            draw_felt(ui)
            if tools:
                # While there is nothing to answer, the keyboard rests here and Enter skips ahead.
                ui.control("skip", layout.line, screen.skip, loose=True, focusable=not asked)
                scores = partial(screen.open, "scores")
                if ui.control("scores", layout.header, scores, key=pygame.K_s).focused:
                    ui.focus_ring(layout.header, 14)
            draw_tools(ui, layout, tools, watched)
            calls = partial(screen.open, "calls") if tools else None
            self.board.draw_furniture(ui, layout, clock, calls)

        faces = [(tool.name, tool.label, tool.enabled) for tool in tools]
        self.frames.draw(ui, (self.board.furniture(), clock, faces, watched, asked), paint)

    def _draw_game(self, ui: Ui, layout: Layout, model: TableModel) -> None:
        board, seat, watch_only = self.board, self.seat, self.screen.watch_only
        hand, chooser = (seat.hand, seat.chooser) if seat.free else (None, None)
        beside = None if watch_only else self._beside(model)
        if not seat.advice.waiting:
            self._draw_line(ui, layout, model, narrow=layout.portrait and beside is not None)
        if hand:
            hand.offer(ui, layout)
            hand.draw_slots(ui)
            board.draw_cards(ui, hand.glow, hand.dim)
        else:
            board.draw_cards(ui)
        seats = enumerate(model.board.seats)
        self.screen.draw_addons(ui, {s.player: board.chair(number).plate for number, s in seats})
        board.draw_speech(ui, None if watch_only else seat.advice.explain)
        if beside:
            box = Box.around(layout.line.center, 200, BAR) if seat.advice.waiting else layout.spare
            ui.cover(box)
            beside(ui, box)
        if hand:
            hand.draw_marks(ui)
            hand.draw_tray(ui, layout)
        if chooser:
            chooser.draw(ui, layout)
        if hand and hand.turn.model.limits:
            draw_limits(ui, layout, hand.turn, hand.turn.model.limits)
        if note := seat.advice.note:
            self._draw_note(ui, layout, model, note)
        board.draw_chat(ui)
        if model.stoppage:
            self._draw_stoppage(ui, layout, model.stoppage)

    def _line(self, model: TableModel) -> Text | None:
        turn, advice = self.seat.turn, self.seat.advice
        if urgent := advice.refusal or model.holdup:
            return urgent
        if turn and turn.raised:
            return say("table.tap_again", card=turn.raised)
        return None if advice.strict and turn else model.line

    def _draw_line(self, ui: Ui, layout: Layout, model: TableModel, narrow: bool) -> None:
        theme, seat = ui.theme, self.seat
        room = layout.line.cut_right(layout.spare.w, 6)[1] if narrow else layout.line
        words = self._line(model)
        if words is None:
            return
        width = ui.text_width(words, 17, True) + 36
        box = room.centered(width, 34 if width * 0.82 <= room.w else room.h)
        if seat.advice.refusal:
            fill, edge, ink = theme.danger, theme.paper, theme.text
        elif seat.turn and seat.free:
            fill, edge, ink = theme.paper, theme.gold, theme.ink
        else:
            ui.plate(box, faded(theme.night, 0.7), radius=17)
            snug(ui, words, box.inset(14, 1), 16, theme.text, bold=False)
            return
        ui.plate(box, fill, edge, radius=17, edge_width=2)
        snug(ui, words, box.inset(14, 1), 17, ink, bold=True)

    def _beside(self, model: TableModel) -> Callable[[Ui, Box], object] | None:
        """Draws the one button that the moment calls for beside the line."""
        seat, button = self.seat, model.beside
        if seat.advice.waiting:
            label, skip = say("table.next"), self.screen.skip
            return lambda ui, box: ui.button("next", box, label, skip, "primary", size=16)
        answers = button is not None and isinstance(button.request, Act)
        if not answers and (extras := self.screen.buttons("beside")):
            extra = extras[0]
            return lambda ui, box: ui.button("beside", box, extra.label, extra.run, size=16)
        if button is None:
            return None
        if isinstance(button.request, Act):
            turn = seat.turn if seat.free else None
            return partial(draw_call, turn=turn, button=button, size=18) if turn else None
        press = partial(self.screen.press, button)
        return lambda ui, box: ui.button(
            button.name, box, button.label, press, button.kind, size=16
        )

    def _draw_note(self, ui: Ui, layout: Layout, model: TableModel, text: Text) -> None:
        theme, room, note, board, size = ui.theme, layout.note, ui.say(text), model.board, 16
        note = note[:1].upper() + note[1:]
        if layout.portrait and any(seat.laid_open for seat in board.seats):
            room = layout.aside
        if self.seat.advice.waiting and not (board.trick or board.stock.turned_up):
            room, size = layout.middle.centered(460, layout.middle.h - 8), 20
        box = room.cut_bottom(min(ui.text_height(note, room.w - 20, size) + 18, room.h))[0]
        ui.cover(box)
        ui.plate(box.moved(0, 3), faded(BLACK, 0.35))
        ui.plate(box, theme.paper, theme.gold, edge_width=2)
        ui.text(note, box.inset(10, 4), size, theme.ink, wrap=True)
        badge(ui, "hint", (box.right - 8, box.y + 2), theme.gold)
        ui.control("note", box, self._dismiss_note, loose=True, focusable=False)

    def _dismiss_note(self) -> None:
        if not self.seat.advice.dismiss():
            self.screen.skip()

    def _draw_stoppage(self, ui: Ui, layout: Layout, stoppage: Stoppage) -> None:
        box = layout.middle.centered(340, 150)
        ui.cover(box)
        ui.panel(box, edge=ui.theme.warn if stoppage.trouble else ui.theme.gold)
        foot, top = box.inset(16).cut_bottom(52, 8)
        ui.text(stoppage.title, top, 28, ui.theme.gold, align="center", display=True)
        if button := stoppage.button:
            press = partial(self.screen.press, button)
            ui.button(
                button.name, foot.centered(220, 52), button.label, press, "primary", icon="play"
            )
        elif stoppage.help:
            ui.text(stoppage.help, foot, 16, align="center", wrap=True)
