"""Chat: phrases that each player reads in their own language, and typed lines."""

import math
from collections.abc import Sequence
from functools import partial

from game.logic.text import say
from game.scenes.context import Context, Screen
from game.scenes.lan.connected import Changes, Connected
from game.table.messages import Said
from game.table.names import CHAT_LENGTH
from game.table.requests import PHRASES, Chat, Phrase
from game.ui.box import Box, Point
from game.ui.dialog import sheet
from game.ui.keyboard import TextDialog
from game.ui.widgets import Ui

_GAP = 8
_BUTTON = 52


class ChatLog:
    """The lines in a list that moves to its end whenever one is added."""

    def __init__(self) -> None:
        self._newest: Said | None = None

    def draw(self, ui: Ui, box: Box, chat: Sequence[Said], size: float) -> None:
        names = min(box.w * 0.32, max(ui.text_width(said.name, size, True) for said in chat) + 2)
        width = box.w - names - 22
        lines = [said.phrase or said.words or "" for said in chat]
        heights = [ui.text_height(line, width, size) + 4 for line in lines]
        if self._newest is not chat[-1]:
            self._newest = chat[-1]
            ui.scroll_to("chat", math.inf)
        with ui.scroll("chat", box, sum(heights)) as content:
            for said, line, row in zip(chat, lines, content.rows(heights), strict=True):
                if row.overlap(box):
                    name, rest = row.cut_left(names, 10)
                    ui.text(said.name, name, size, ui.theme.gold, True, valign="top", elide=True)
                    ui.text(line, rest._replace(w=width), size, valign="top", wrap=True, elide=True)


class ChatScene(Screen):
    """A phrase closes it, so that the player is back at the cards with one tap."""

    overlay = True

    def __init__(self, ctx: Context, table: Connected) -> None:
        super().__init__(ctx)
        self._table = table
        self._changes = Changes(table)
        self._log = ChatLog()
        self._box = Box(0, 0, 0, 0)

    def update(self, dt: float) -> bool:
        return self._changes.happened()

    def tapped(self, point: Point) -> None:
        if not self._box.contains(point):
            self.close()

    def typed(self, text: str) -> None:
        if text.strip():
            self._write(text)

    def draw(self, ui: Ui) -> None:
        self._box = sheet(ui, 740, 720 if ui.portrait else 460)
        foot, box = self._box.inset(16).cut_bottom(_BUTTON, 14)
        top, box = box.cut_top(30, 8)
        ui.text(say("lan.chat.title"), top, 22, ui.theme.gold, bold=True, align="center")
        columns = 2 if ui.portrait else 4
        rows = math.ceil(len(PHRASES) / columns)
        phrases, box = box.cut_bottom(rows * (_BUTTON + _GAP) - _GAP, 12)
        ui.plate(box, ui.theme.night, ui.theme.edge)
        if chat := self._table.state.chat:
            self._log.draw(ui, box.inset(14, 10), chat, 17)
        else:
            empty = say("lan.chat.empty")
            ui.text(empty, box.inset(20), 17, ui.theme.muted, align="center", wrap=True)
        for name, cell in zip(PHRASES, phrases.grid(columns, rows, _GAP), strict=False):
            ui.button(
                f"phrase.{name}", cell, say(f"phrase.{name}"), partial(self._say, name), size=17
            )
        close, write = foot.cut_right(140, _GAP)
        ui.field("write", write, "", self._write, say("lan.chat.write"))
        ui.button("close", close, say("ui.close"), self.close)

    def _say(self, phrase: str) -> None:
        self._table.connection.send(Phrase(phrase))
        self.close()

    def _write(self, start: str = "") -> None:
        self.ctx.push(TextDialog(say("lan.chat.title"), start, self._send, CHAT_LENGTH))

    def _send(self, text: str) -> None:
        if text:
            self._table.connection.send(Chat(text))
