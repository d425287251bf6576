"""Asks for one line of text, with keys on the screen for those who have no keyboard."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import pygame

from game.logic.text import say
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import TOUCH_SIZE
from game.ui.dialog import sheet
from game.ui.scene import Scene
from game.ui.text_line import Keys, TextLine
from game.ui.widgets import Ui

Check: TypeAlias = Callable[[str], Label | None]
"""Says what is wrong with a text, if anything."""

_LETTERS = ("qwertyuiopåü", "asdfghjklöäß", "zxcvbnm,.-?!")
_SIGNS = ("1234567890+=", "éèáàšžçñøæõ€", "@&/()':;_*#%")
# Eight keys of finger size are all that fit across a phone.
_NARROW_LETTERS = ("abcdefgh", "ijklmnop", "qrstuvwx", "yzåäöüß-")
_NARROW_SIGNS = ("12345678", "90.,?!':", "éèášžçñø", "@&/()+_#")
_CODE = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm")
_NARROW_CODE = ("12345678", "90abcdef", "ghijklmn", "opqrstuv", "wxyz-")
_DIGITS = ("123", "456", "789", "0")
_PADS = {"digits": _DIGITS, "pin": _DIGITS, "address": (*_DIGITS[:-1], ".0:")}
_PADS["number"] = (*_DIGITS[:-1], "-0,")
_GAP = 5
_KEY = 54


class TextDialog(Scene):
    """Its controls are `line`, `key.<character>`, `erase`, `ok` and `cancel`."""

    overlay = True

    def __init__(
        self,
        title: Label,
        value: str,
        on_done: Callable[[str], object],
        length: int = 16,
        keys: Keys = "text",
        secret: bool = False,
        check: Check | None = None,
    ) -> None:
        self.title = title
        self.on_done = on_done
        self.keys = keys
        self._line = TextLine(value, length, keys, secret, self._changed)
        self._check = check
        self._fault: Label | None = None
        self._shift = keys == "text" and not value
        self._other_page = False
        self._by_arrows = False
        """The keys on the screen are being chosen with the arrow keys."""

    @property
    def value(self) -> str:
        return self._line.value

    def typed(self, text: str) -> None:
        self._line.type(text)
        self.memory.focus = "line"

    def key(self, event: pygame.Event) -> bool:
        return event.key in (pygame.K_BACKSPACE, pygame.K_SPACE) and self._line.key(event)

    def _changed(self, value: str) -> None:
        self._fault = None
        self._shift = self.keys == "text" and not value

    def _edit(self, change: Callable[[], object]) -> None:
        change()
        if not self._by_arrows:
            self.memory.focus = "line"

    def _add(self, text: str) -> None:
        self._edit(partial(self._line.type, text))

    def _done(self) -> None:
        value = self.value.strip()
        self._fault = self._check(value) if self._check else None
        if self._fault is None:
            self.close()
            self.on_done(value)

    def _rows(self, narrow: bool) -> tuple[str, ...]:
        if self.keys == "code":
            return _NARROW_CODE if narrow else _CODE
        if self.keys in _PADS and not self._other_page:
            return _PADS[self.keys]
        if self.keys == "text" and self._other_page:
            return _NARROW_SIGNS if narrow else _SIGNS
        if self.keys in _PADS:
            return (*_NARROW_CODE[:-1], "wxyz-.:") if narrow else (*_CODE[:-1], "zxcvbnm.:")
        return _NARROW_LETTERS if narrow else _LETTERS

    def draw(self, ui: Ui) -> None:
        self._by_arrows = ui.attention.keyboard
        layout = self._rows(ui.portrait)
        columns = max(map(len, layout))
        count = len(layout) + (self.keys == "text")
        keys = count * (_KEY + _GAP) - _GAP
        box = sheet(ui, 780 if columns > 3 else 420, keys + 196).inset(14)
        top, box = box.cut_top(36, 2)
        if self._fault:
            ui.text(self._fault, top, 16, ui.theme.bad, bold=True, align="center", wrap=True)
        else:
            ui.text(self.title, top, 22, ui.theme.gold, align="center", elide=True, display=True)
        line, box = box.cut_top(54, 12)
        erase, line = line.cut_right(64, 8)
        self._line.draw(ui, "line", line, size=22, default=True)
        ui.button(
            "erase",
            erase,
            None,
            partial(self._edit, self._line.erase),
            icon="backspace",
            on_hold=partial(self._line.set, ""),
        )
        foot, box = box.cut_bottom(52, 12)
        rows = box.rows(count, _GAP)
        for characters, row in zip(layout, rows, strict=False):
            width = (row.w + _GAP) * len(characters) / columns - _GAP
            cells = row.centered(width, row.h).columns(len(characters), _GAP)
            for character, cell in zip(characters, cells, strict=True):
                self._draw_key(ui, character, cell)
        if self.keys == "text":
            self._draw_space_row(ui, rows[-1])
        self._draw_foot(ui, foot)

    def _draw_key(self, ui: Ui, character: str, box: Box) -> None:
        capital = (self._shift or self.keys == "code") and character != "ß"
        shown = character.upper() if capital else character
        ui.button(f"key.{character}", box, shown, partial(self._add, shown), size=22)

    def _draw_space_row(self, ui: Ui, box: Box) -> None:
        shift, space, page = box.columns((1, 3, 1), _GAP)
        ui.button("shift", shift, None, self._toggle_shift, icon="shift", selected=self._shift)
        ui.button("key.space", space, say("ui.space"), partial(self._add, " "), size=16)
        ui.button("page", page, "abc" if self._other_page else "123", self._turn_page)

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        if self.keys in ("address", "pin"):
            page, box = box.cut_left(TOUCH_SIZE + 20, 8)
            ui.button("page", page, "123" if self._other_page else "abc", self._turn_page)
        cancel, ok = box.centered(440, box.h).columns(2, 8)
        ui.button("cancel", cancel, say("ui.cancel"), self.back)
        ui.button("ok", ok, say("ui.ok"), self._done, "primary", key=pygame.K_RETURN, default=False)

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _turn_page(self) -> None:
        self._other_page = not self._other_page


def keyboard_for(line: TextLine, title: Label) -> TextDialog:
    """For a line that was touched: whoever uses a finger may have no other keys."""
    return TextDialog(title, line.value, line.set, line.length, line.keys, line.secret)
