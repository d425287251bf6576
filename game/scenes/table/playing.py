"""The table during a deal: the board, the player's controls, the line and the tool bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.logic.text import Text, say
from game.scenes.table import company
from game.scenes.table.addon import Entry
from game.scenes.table.arrangement import turned_up
from game.scenes.table.board import draw_felt
from game.scenes.table.calls import call_button
from game.scenes.table.geometry import BAR, TOOL_GAP, TOOLS, Layout
from game.scenes.table.look_back import can_look_back
from game.scenes.table.marks import badge, snug
from game.scenes.table.styles import style_of
from game.table.requests import Pause, TakeBack
from game.ui.box import Box
from game.ui.controls import Do
from game.ui.theme import BLACK, faded
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene


class Tool(NamedTuple):
    name: str
    label: Text
    icon: str
    run: Do
    enabled: bool = True
    key: int | None = None


def draw_bare(table: "TableScene", ui: Ui) -> None:
    """Before the first deal. There is a way out even if it never comes."""
    draw_felt(ui)
    if not table.watch_only:
        corner = ui.area.inset(8, 6).cut_top(BAR)[0].cut_right(BAR)[0]
        ui.button("menu", corner, None, table.open_menu, icon="menu")


def draw_play(table: "TableScene", ui: Ui, layout: Layout) -> None:
    view = table.board.view
    # While dealing nearly every card moves, so they are quicker to draw straight on the screen.
    dealing = table.board.moving and view is not None and not view.calls
    with table.still.keeping(ui):
        _draw_ground(table, ui, layout)
        if not dealing:
            _draw_game(table, ui, layout)
    if dealing:
        _draw_game(table, ui, layout)


def _draw_ground(table: "TableScene", ui: Ui, layout: Layout) -> None:
    board, hand = table.board, table.seat.hand if table.seat.free else None
    board.glow = board.dim = ()
    tools, room = [] if table.watch_only else _tools(table), table.director.room
    watched = bool(room and room.lan and room.watchers)

    def paint() -> None:
        draw_felt(ui)
        if tools:
            # While there is nothing to answer, the keyboard rests here and Enter skips ahead.
            ui.control("skip", layout.line, table.skip, loose=True, focusable=hand is None)
            _offer_scores(table, ui, layout)
        _draw_tools(ui, layout, tools, watched)
        board.draw_furniture(ui, layout)

    faces = [(tool.name, tool.label, tool.enabled) for tool in tools]
    table.still.draw(ui, (board.furniture(), faces, watched, hand is None), paint)


def _draw_game(table: "TableScene", ui: Ui, layout: Layout) -> None:
    board, seat = table.board, table.seat
    hand, chooser = (seat.hand, seat.chooser) if seat.free else (None, None)
    spare = None if table.watch_only else _spare(table)
    if not seat.advice.waiting:
        _draw_line(table, ui, layout, narrow=layout.portrait and spare is not None)
    if hand:
        hand.offer(ui, layout)
        hand.draw_slots(ui)
    board.draw_cards(ui)
    board.draw_speech(ui)
    if spare:
        box = Box.around(layout.line.center, 200, BAR) if seat.advice.waiting else layout.spare
        ui.cover(box)
        spare(ui, box)
    if hand:
        hand.draw_marks(ui)
        hand.draw_tray(ui, layout)
    if chooser:
        chooser.draw(ui, layout)
    if note := seat.advice.note:
        _draw_note(table, ui, layout, note)
    board.draw_chat(ui)
    _draw_stoppage(table, ui, layout)


def _tools(table: "TableScene") -> list[Tool]:
    seat, room, view, send = (
        table.seat,
        table.director.room,
        table.board.view,
        table.connection.send,
    )
    assert room and view
    tools = []
    if room.options.hints and view.seat >= 0:
        ready = seat.free and seat.turn is not None and not seat.advice.thinking
        tools.append(Tool("hint", say("table.tool.hint"), "hint", seat.ask_hint, ready, pygame.K_h))
    if not room.lan and view.seat >= 0:
        back, able = partial(send, TakeBack()), table.state.can_take_back
        tools.append(
            Tool("take_back", say("table.tool.take_back"), "history", back, able, pygame.K_u)
        )
    for number, entry in enumerate(table.entries("tools")[:1] if room.lan else ()):
        tools.append(Tool(f"tool.{number}", entry.label, entry.icon or "star", entry.run))
    kitty = not view.tricks and style_of(view.terms.game).exhibits(view)
    label = say("table.tool.kitty" if kitty else "table.tool.last_trick")
    tools.append(Tool("last_trick", label, "eye", table.look_back, can_look_back(view), pygame.K_l))
    if room.host:
        name, icon = ("resume", "play") if room.paused else ("pause", "pause")
        toggle = partial(send, Pause(not room.paused))
        tools.append(Tool("pause", say(f"table.tool.{name}"), icon, toggle, key=pygame.K_p))
    for entry in table.entries("rules")[:1]:
        tools.append(Tool("rules", entry.label, entry.icon or "book", entry.run, key=pygame.K_F1))
    return [*tools, Tool("menu", say("table.tool.menu"), "menu", table.open_menu, key=pygame.K_m)]


def _offer_scores(table: "TableScene", ui: Ui, layout: Layout) -> None:
    if ui.control("scores", layout.header, table.open_scores, key=pygame.K_s).focused:
        ui.focus_ring(layout.header, 14)


def _draw_tools(ui: Ui, layout: Layout, tools: list[Tool], watched: bool) -> None:
    theme, boxes = ui.theme, layout.tools.columns(TOOLS, TOOL_GAP)
    for tool, box in zip(tools, boxes[TOOLS - len(tools) :], strict=True):
        state = ui.control(tool.name, box, tool.run, enabled=tool.enabled, key=tool.key)
        sign, word = ui.face(box, state, enabled=tool.enabled).inset(1, 4).rows((24, 15))
        lit = theme.gold if tool.name == "hint" else theme.text
        ui.icon(tool.icon, sign.centered(21, 21), lit if tool.enabled else theme.faint)
        ui.text(tool.label, word, 11, theme.text if tool.enabled else theme.faint, True, "center")
    if watched:
        badge(ui, "eye", (layout.tools.right - 4, layout.tools.y + 5), theme.paper, 18)


def _line(table: "TableScene") -> Text | None:
    director, turn, view = table.director, table.seat.turn, table.board.view
    assert director.room and view
    if holdup := company.holdup(director.room, table.state):
        return holdup
    if turn and turn.raised:
        return say("table.tap_again", card=turn.raised)
    if table.seat.passing:
        return say("table.passing")
    return None if table.seat.advice.strict and turn else table.narration


def _draw_line(table: "TableScene", ui: Ui, layout: Layout, narrow: bool) -> None:
    theme, seat = ui.theme, table.seat
    room = layout.line.cut_right(layout.spare.w, 6)[1] if narrow else layout.line
    words = seat.advice.refusal or _line(table)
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


def _spare(table: "TableScene") -> Callable[[Ui, Box], object] | None:
    """Draws the one button that the moment calls for beside the line."""
    seat, room, turn = table.seat, table.director.room, table.seat.turn
    assert room
    if seat.advice.waiting:
        name, entry = "next", Entry(say("table.next"), table.skip)
    elif remedy := company.remedy(room, table.connection):
        name, entry = remedy
    elif seat.passing:
        name, entry = "stop_passing", Entry(say("table.stop_passing"), seat.stop_passing)
    elif company.open_places(room, table.connection) and not company.own_claim(room):
        name, entry = "sit", Entry(say("table.take_a_seat"), table.open_seats)
    elif seat.free and turn and turn.prompt.playable and turn.prompt.calls:
        return partial(call_button, turn=turn, offer=turn.prompt.calls[0], kind="danger", size=18)
    else:
        return None
    return lambda ui, box: ui.button(name, box, entry.label, entry.run, "primary", size=16)


def _draw_note(table: "TableScene", ui: Ui, layout: Layout, text: Text) -> None:
    theme, room, note = ui.theme, layout.note, ui.say(text)
    note = note[:1].upper() + note[1:]
    view, size = table.board.view, 16
    if view and view.open_hands and layout.portrait:
        room = layout.aside
    if table.seat.advice.waiting and view and not (view.trick or turned_up(view)):
        room, size = layout.middle.centered(460, layout.middle.h - 8), 20
    box = room.cut_bottom(min(ui.text_height(note, room.w - 20, size) + 18, room.h))[0]
    ui.cover(box)
    ui.plate(box.moved(0, 3), faded(BLACK, 0.35))
    ui.plate(box, theme.paper, theme.gold, edge_width=2)
    ui.text(note, box.inset(10, 4), size, theme.ink, wrap=True)
    badge(ui, "hint", (box.right - 8, box.y + 2), theme.gold)
    ui.control("note", box, table.dismiss_note, loose=True, focusable=False)


def _draw_stoppage(table: "TableScene", ui: Ui, layout: Layout) -> None:
    director, room = table.director, table.director.room
    if not (room and (director.reconnecting or director.paused)):
        return
    key = "reconnecting" if director.reconnecting else "paused" if room.host else "paused_by_host"
    box = layout.middle.centered(340, 150)
    ui.cover(box)
    ui.panel(box, edge=ui.theme.warn if director.reconnecting else ui.theme.gold)
    foot, top = box.inset(16).cut_bottom(52, 8)
    ui.text(say(f"table.{key}.title"), top, 28, ui.theme.gold, align="center", display=True)
    if key == "paused":
        resume = partial(table.connection.send, Pause(False))
        ui.button(
            "resume", foot.centered(220, 52), say("table.resume"), resume, "primary", icon="play"
        )
    else:
        ui.text(say(f"table.{key}.help"), foot, 16, align="center", wrap=True)
