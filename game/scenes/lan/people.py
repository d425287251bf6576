"""The list of seats and watchers, with what the reader may do about each."""

from functools import partial

from game.ai.player import LEVELS
from game.logic.text import Text, say
from game.scenes.context import Context
from game.table.connection import Connection
from game.table.requests import Remove, SetLevel, Sit
from game.table.room import Player, Room, Watcher
from game.ui import art
from game.ui.box import Box
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.theme import Color
from game.ui.widgets import Ui

ROW = 62
GAP = 6
_BUTTON = 50
_ABSENCES = {"missing": "offline", "away": "clock"}


class People:
    def __init__(self, ctx: Context, connection: Connection) -> None:
        self._ctx = ctx
        self._send = connection.send

    def draw(self, ui: Ui, box: Box, room: Room) -> None:
        seats, count = len(room.players), len(room.players) + len(room.watchers)
        height = min(ROW * 1.4, max(ROW, (box.h + GAP) / count - GAP))
        for index, row in ui.rows("people", box, count, height, GAP):
            if index < seats:
                self._draw_player(ui, row, room, index)
            else:
                self._draw_watcher(ui, row, room, room.watchers[index - seats])

    def _draw_player(self, ui: Ui, box: Box, room: Room, place: int) -> None:
        player = room.players[place]
        box = _frame(ui, box, own=place == room.place)
        if player.presence == "computer":
            box = self._computer_buttons(ui, box, room, place)
        elif place == room.place and room.stage == "lobby":
            cell, box = _cut(box, 104)
            ui.button("stand", cell, say("lan.watch"), partial(self._send, Sit(None)), size=16)
        elif player.person is not None:
            box = self._remove_button(ui, box, room, player.person, player.name)
        face, box = _cut_face(box)
        absent = player.presence in _ABSENCES
        if absent:
            ui.icon(_ABSENCES[player.presence], face.inset(8), ui.theme.bad)
        else:
            ui.picture(partial(art.portrait, player.name, computer=player.person is None), face)
        ink = ui.theme.bad if absent else ui.theme.muted
        _draw_name(ui, box, player.name, _status(room, player, place), ink)

    def _draw_watcher(self, ui: Ui, box: Box, room: Room, watcher: Watcher) -> None:
        box = _frame(ui, box, own=watcher.person == room.person)
        box = self._remove_button(ui, box, room, watcher.person, watcher.name)
        status = say("lan.status.watching" if watcher.claim is None else "lan.status.next_deal")
        face, box = _cut_face(box)
        ui.icon("eye", face.inset(8), ui.theme.muted)
        _draw_name(ui, box, watcher.name, status, ui.theme.muted)

    def _computer_buttons(self, ui: Ui, box: Box, room: Room, place: int) -> Box:
        unclaimed = all(watcher.claim != place for watcher in room.watchers)
        if unclaimed and (room.place is None or room.stage == "lobby"):
            cell, box = _cut(box, 104)
            ui.button(
                f"sit.{place}", cell, say("lan.sit"), partial(self._send, Sit(place)), size=16
            )
        if room.host:
            player = room.players[place]
            cell, box = _cut(box, 122)
            ask, level = partial(self._ask_level, place, player), say(f"level.{player.level}.label")
            ui.button(f"level.{place}", cell, level, ask, icon="down", size=16)
        return box

    def _remove_button(self, ui: Ui, box: Box, room: Room, person: int, name: str) -> Box:
        if room.host and person != room.person:
            cell, box = _cut(box, 104)
            ask = partial(self._ask_to_remove, person, name)
            ui.button(f"remove.{person}", cell, say("lan.remove"), ask, "quiet", size=16)
        return box

    def _ask_level(self, place: int, player: Player) -> None:
        answers = [
            Answer(
                f"level.{level}",
                say(f"level.{level}.label"),
                partial(self._send, SetLevel(place, level)),
                icon="check" if level == player.level else None,
            )
            for level in LEVELS
        ]
        self._ctx.push(Menu(player.name, answers))

    def _ask_to_remove(self, person: int, name: str) -> None:
        remove = Answer("remove", say("lan.remove"), partial(self._send, Remove(person)), "danger")
        answers = [Answer("cancel", say("ui.cancel")), remove]
        self._ctx.push(Dialog(say("lan.remove_title", name=name), say("lan.remove_body"), answers))


def _frame(ui: Ui, box: Box, own: bool) -> Box:
    ui.panel(box, edge=ui.theme.gold if own else None)
    return box.inset(6, 0)


def _cut(box: Box, width: float) -> tuple[Box, Box]:
    cell, rest = box.cut_right(width, 6)
    return cell.centered(width, _BUTTON), rest


def _cut_face(box: Box) -> tuple[Box, Box]:
    face, rest = box.cut_left(48, 8)
    return face.centered(46, 46), rest


def _draw_name(ui: Ui, box: Box, name: str, status: Text, ink: Color) -> None:
    upper, lower = box.centered(box.w, 46).rows((26, 20))
    ui.text(name, upper, 19, bold=True, elide=True)
    ui.text(status, lower, 14, ink)


def _status(room: Room, player: Player, place: int) -> Text:
    if player.presence == "computer":
        level = say(f"level.{player.level}.label")
        return say("lan.status.computer") if room.host else say("lan.status.level", level=level)
    if player.presence != "here":
        return say("lan.status.awaited" if room.gathering else f"lan.status.{player.presence}")
    if place == room.place:
        return say("lan.status.you")
    return say("lan.status.host" if player.host else "lan.status.guest")
