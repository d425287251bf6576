"""Who is at the table, its rules and its address: the lobby's page, and the table's too."""

from functools import partial

from game.logic.text import say
from game.net.hosting import Hosted
from game.present.lobby import Lobby, lobby
from game.present.waiting import table_name
from game.scenes.context import Context
from game.scenes.lan.chat import ChatLog, ChatScene
from game.scenes.lan.connected import Changes, Connected
from game.scenes.lan.options import OptionsScene
from game.scenes.lan.phone_code import draw_phone_code
from game.scenes.lan.seats import PARTNERS_ROW, Seats, draw_partners, offer, press
from game.scenes.lan.voice import VoiceChat
from game.scenes.lan.voice_controls import MuteScene, draw_talk_button
from game.scenes.page import Page
from game.scenes.terms_text import headline, particulars
from game.table.room import Room
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Menu
from game.ui.widgets import Ui

_PAD = 12
_GAP = 8
_LOOK_AGAIN = 3.0
"""Seconds between looks at this machine's addresses, which change with the Wi-Fi."""


class RoomPage(Page):
    def __init__(self, ctx: Context, table: Connected, voice: VoiceChat) -> None:
        super().__init__(ctx)
        self._table = table
        self._voice = voice
        self._speaking = voice.speaking
        self.shows_chat = True
        """False where there is no room for it."""
        self._changes = Changes(table)
        self._seats = Seats(ctx, table.connection)
        self._log = ChatLog()
        self._addresses: list[str] = []
        self._urls: list[str] = []
        self._since_look = _LOOK_AGAIN

    def heading(self) -> Label:
        room = self._table.state.room
        return table_name(room) if room else say("lan.lobby.title")

    def update(self, dt: float) -> bool:
        before, connection = (self._addresses, self._speaking), self._table.connection
        self._speaking = self._voice.speaking
        self._since_look += dt
        if isinstance(connection, Hosted) and self._since_look >= _LOOK_AGAIN:
            self._since_look, self._urls = 0, connection.urls()
            self._addresses = list(map(str, connection.addresses()))
        return self._changes.happened() or before != (self._addresses, self._speaking)

    def tools(self, ui: Ui, bar: Box) -> Box:
        ctx, room, voice = self.ctx, self._table.state.room, self._voice
        if voice.on:
            cell, bar = bar.cut_right(52 if ui.portrait else 150, _GAP)
            draw_talk_button(ui, cell, ctx, voice)
            cell, bar = bar.cut_right(52, _GAP)
            icon, mute = (
                "mute" if voice.mixer.muted else "sound",
                MuteScene(ctx, self._table, voice),
            )
            ui.button("mute", cell, None, partial(ctx.push, mute), "quiet", icon=icon)
        if room and room.watchers:
            cell, bar = bar.cut_right(68, _GAP)
            count, show = str(len(room.watchers)), partial(self._show_watchers, lobby(room))
            ui.button("watchers", cell, count, show, "quiet", icon="eye")
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        room = self._table.state.room
        if room is None:
            return
        shown = lobby(room)
        foot, box = box.cut_bottom(114 if ui.portrait else 54, 10)
        if ui.portrait:
            shares = (3, 2) if not self._urls else (1, 1) if shown.partners else (4, 5)
            seats, side = box.rows(shares, _GAP)
        else:
            seats, side = box.columns((58, 42), 12)
        self._draw_seats(ui, seats, room, shown)
        self._draw_side(ui, side, room, shown)
        tools, main = foot.rows((50, 56), _GAP) if ui.portrait else foot.columns((58, 42), 12)
        self._draw_tools(ui, tools, room, shown)
        self.draw_main(ui, main, room)

    def draw_main(self, ui: Ui, box: Box, room: Room) -> None:
        ui.button("done", box, say("ui.done"), self.close, "primary", icon="check")

    def _draw_seats(self, ui: Ui, box: Box, room: Room, shown: Lobby) -> None:
        if shown.partners:
            partners, box = box.cut_bottom(len(shown.partners) * PARTNERS_ROW + 12, 4)
            draw_partners(ui, partners, shown)
        advice, box = box.cut_bottom(22, 4)
        if shown.advice:
            ui.text(shown.advice, advice, 15, ui.theme.on_felt, align="center")
        self._seats.draw(
            ui, box.centered(box.w, box.w * 0.62), shown, self._voice.places_speaking(room)
        )

    def _draw_tools(self, ui: Ui, box: Box, room: Room, shown: Lobby) -> None:
        ctx, table = self.ctx, self._table
        tools = [("chat", say("lan.chat.title"), "chat", lambda: ctx.push(ChatScene(ctx, table)))]
        if lots := shown.lots:
            draw = partial(press, ctx, table.connection, lots, lots.label)
            tools.append((lots.name, lots.label, "refresh", draw))
        if room.host and not ctx.policy.kiosk:
            label = say("lobby.options")
            tools.append(("options", label, "settings", lambda: ctx.push(OptionsScene(ctx, table))))
        for (name, label, icon, run), cell in zip(
            tools, box.columns(len(tools), _GAP), strict=True
        ):
            ui.button(name, cell, label, run, icon=icon, size=16)

    def _draw_side(self, ui: Ui, box: Box, room: Room, shown: Lobby) -> None:
        if self._urls:
            code, box = box.cut_top(max(186, box.h * (0.52 if ui.portrait else 0.58)), 6)
            draw_phone_code(ui, code, self._urls[0])
        if self._addresses:
            card, box = box.cut_top(46 + 16 * (len(self._addresses) > 1), 6)
            self._draw_address(ui, card)
        chat, self.shows_chat = self._table.state.chat, box.h >= 150
        if chat and self.shows_chat:
            talk, box = box.cut_bottom(box.h * 0.45, 6)
            ui.panel(talk)
            self._log.draw(ui, talk.inset(_PAD, 8), chat[-6:], 15)
        self._draw_rules(ui, box, room, shown)

    def _draw_address(self, ui: Ui, box: Box) -> None:
        connection, theme = self._table.connection, ui.theme
        pin = connection.pin if isinstance(connection, Hosted) else ""
        ui.panel(box)
        captions, rest = box.inset(_PAD, 4).cut_top(16)
        values, others = rest.cut_top(22)
        if pin:
            width = min(values.w * 0.4, ui.text_width(pin, 18, True) + 4)
            caption, captions = captions.cut_right(max(34, width), 8)
            value, values = values.cut_right(width, 12)
            ui.text(say("lan.pin"), caption, 13, theme.muted, align="right")
            ui.text(pin, value, 18, theme.gold, bold=True, align="right", elide=True)
        ui.text(say("lan.lobby.address"), captions, 13, theme.muted)
        ui.text(self._addresses[0], values, 18, bold=True)
        if len(self._addresses) > 1:
            ui.text(" · ".join(self._addresses[1:]), others, 13, theme.muted, elide=True)

    def _draw_rules(self, ui: Ui, box: Box, room: Room, shown: Lobby) -> None:
        ui.panel(box)
        box, words = box.inset(_PAD, min(10, box.h / 8)), ui.words
        lines = [(headline(room.terms, words), 18, True)]
        rules = particulars(room.terms, words) or [words(f"game.{room.terms.game}.help")]
        lines.append((" · ".join(rules), 15, False))
        lines.append((" · ".join(map(words, shown.options)), 15, False))
        width = box.w - 12
        heights = [ui.text_height(text, width, size, bold) + 6 for text, size, bold in lines]
        with ui.scroll("rules", box, sum(heights)) as content:
            for (text, size, bold), row in zip(lines, content.rows(heights), strict=True):
                ink = None if bold else ui.theme.muted
                ui.text(text, row._replace(w=width), size, ink, bold, valign="top", wrap=True)

    def _show_watchers(self, shown: Lobby) -> None:
        choose = partial(offer, self.ctx, self._table.connection)
        answers = [
            Answer(
                f"watcher.{index}",
                watcher.name,
                partial(choose, watcher.name, watcher.buttons) if watcher.buttons else None,
                detail=watcher.status,
            )
            for index, watcher in enumerate(shown.watchers)
        ]
        self.ctx.push(Menu(say("lobby.watchers"), answers))
