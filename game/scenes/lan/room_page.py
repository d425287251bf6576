"""Who is at the table, its rules and its address: the lobby's page, and the table's too."""

from game.logic.text import Text, say
from game.net.hosting import Hosted
from game.scenes.context import Context
from game.scenes.lan.chat import ChatLog, ChatScene
from game.scenes.lan.options import OptionsScene
from game.scenes.lan.people import GAP, ROW, People
from game.scenes.lan.present import Changes, Present
from game.scenes.page import Page
from game.scenes.terms_text import headline, particulars
from game.table.room import Room
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui

_PAD = 12
_LOOK_AGAIN = 3.0
"""Seconds between looks at this machine's addresses, which change with the Wi-Fi."""


class RoomPage(Page):
    def __init__(self, ctx: Context, present: Present) -> None:
        super().__init__(ctx)
        self._present = present
        self._changes = Changes(present)
        self._people = People(ctx, present.connection)
        self._log = ChatLog()
        self._addresses: list[str] = []
        self._since_look = _LOOK_AGAIN

    def heading(self) -> Label:
        room = self._present.state.room
        hosts = [player.name for player in room.players if player.host] if room else []
        return say("lan.table_of", name=hosts[0]) if hosts else say("lan.lobby.title")

    def update(self, dt: float) -> bool:
        before, connection = self._addresses, self._present.connection
        self._since_look += dt
        if isinstance(connection, Hosted) and self._since_look >= _LOOK_AGAIN:
            self._since_look, self._addresses = 0, list(map(str, connection.addresses()))
        return self._changes.happened() or before != self._addresses

    def body(self, ui: Ui, box: Box) -> None:
        room = self._present.state.room
        if room is None:
            return
        foot, box = box.cut_bottom(118 if ui.portrait else 56, 12)
        if ui.portrait:
            rows = min(len(room.players) + len(room.watchers), 4.5)
            seats, side = box.cut_top(rows * (ROW + GAP) - GAP, 10)
        else:
            seats, side = box.columns((58, 42), 12)
        self._people.draw(ui, seats, room)
        self._draw_side(ui, side, room)
        tools, main = foot.rows((52, 56), 10) if ui.portrait else foot.columns((58, 42), 12)
        self._draw_tools(ui, tools, room)
        self.draw_main(ui, main, room)

    def draw_main(self, ui: Ui, box: Box, room: Room) -> None:
        ui.button("done", box, say("ui.done"), self.close, "primary", icon="check")

    def _draw_tools(self, ui: Ui, box: Box, room: Room) -> None:
        chat, *options = box.columns(2 if room.host else 1, 10)
        ui.button("chat", chat, say("lan.chat.title"), self._open_chat, icon="chat")
        for cell in options:
            ui.button(
                "options", cell, say("lan.options.title"), self._open_options, icon="settings"
            )

    def _draw_side(self, ui: Ui, box: Box, room: Room) -> None:
        if self._addresses:
            card, box = box.cut_top(70 + 20 * (len(self._addresses) > 1), 8)
            self._draw_address(ui, card)
        chat = self._present.state.chat
        if chat:
            talk, box = box.cut_bottom(max(64, box.h * 0.42), 8)
            ui.panel(talk)
            self._log.draw(ui, talk.inset(_PAD, 8), chat[-6:], 15)
        self._draw_rules(ui, box, room)

    def _draw_address(self, ui: Ui, box: Box) -> None:
        connection, theme = self._present.connection, ui.theme
        pin = connection.pin if isinstance(connection, Hosted) else ""
        ui.panel(box)
        captions, rest = box.inset(_PAD, 8).cut_top(20)
        values, others = rest.cut_top(34)
        if pin:
            width = min(values.w * 0.4, ui.text_width(pin, 24, True) + 4)
            caption, captions = captions.cut_right(max(34, width), 8)
            value, values = values.cut_right(width, 12)
            ui.text(say("lan.pin"), caption, 14, theme.muted, align="right")
            ui.text(pin, value, 24, bold=True, align="right", elide=True)
        ui.text(say("lan.lobby.address"), captions, 14, theme.muted)
        ui.text(self._addresses[0], values, 24, theme.gold, bold=True)
        if len(self._addresses) > 1:
            ui.text(" · ".join(self._addresses[1:]), others, 14, theme.muted, elide=True)

    def _draw_rules(self, ui: Ui, box: Box, room: Room) -> None:
        ui.panel(box)
        box, words = box.inset(_PAD, 10), ui.words
        lines = [(headline(room.terms, words), 18, True)]
        rules = particulars(room.terms, words) or [words(f"game.{room.terms.game}.help")]
        lines.append((" · ".join(rules), 15, False))
        lines.append((" · ".join(map(words, _options(room))), 15, False))
        width = box.w - 12
        heights = [ui.text_height(text, width, size, bold) + 6 for text, size, bold in lines]
        with ui.scroll("rules", box, sum(heights)) as content:
            for (text, size, bold), row in zip(lines, content.rows(heights), strict=True):
                ink = None if bold else ui.theme.muted
                ui.text(text, row._replace(w=width), size, ink, bold, valign="top", wrap=True)

    def _open_chat(self) -> None:
        self.ctx.push(ChatScene(self.ctx, self._present))

    def _open_options(self) -> None:
        self.ctx.push(OptionsScene(self.ctx, self._present))


def _options(room: Room) -> list[Text]:
    options = room.options
    lines = [say("lan.lobby.hints" if options.hints else "lan.lobby.no_hints")]
    if options.turn_clock:
        lines.append(say("lan.lobby.turn_clock", count=round(options.turn_clock)))
    if options.open_review:
        lines.append(say("lan.lobby.open_review"))
    return lines
