"""Text entry by finger or by a real keyboard."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

import pygame

from game.logic.text import say
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import TOUCH_SIZE
from game.ui.dialog import sheet
from game.ui.scene import Scene
from game.ui.widgets import Ui

Keys: TypeAlias = Literal["text", "address", "digits", "pin", "code"]

_LETTERS = ("qwertyuiopåü", "asdfghjklöäß", "zxcvbnm,.-?!")
_SIGNS = ("1234567890+=", "éèáàšžçñøæõ€", "@&/()':;_*#%")
# Eight keys of finger size are all that fit across a phone.
_NARROW_LETTERS = ("abcdefgh", "ijklmnop", "qrstuvwx", "yzåäöüß-")
_NARROW_SIGNS = ("12345678", "90.,?!':", "éèášžçñø", "@&/()+_#")
_CODE = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm")
_NARROW_CODE = ("12345678", "90abcdef", "ghijklmn", "opqrstuv", "wxyz-")
_DIGITS = ("123", "456", "789", "0")
_PADS = {"digits": _DIGITS, "pin": _DIGITS, "address": (*_DIGITS[:-1], ".0:")}
_GAP = 5
_KEY = 54


class Entry(Scene):
    """Asks for one line. Its controls are `key.<character>`, `erase`, `ok` and `cancel`."""

    overlay = True

    def __init__(
        self,
        title: Label,
        value: str,
        on_done: Callable[[str], object],
        length: int = 16,
        keys: Keys = "text",
        secret: bool = False,
    ) -> None:
        self.title = title
        self.value = value[:length]
        self.on_done = on_done
        self.length = length
        self.keys = keys
        self.secret = secret
        self._shift = keys == "text" and not value
        self._other_page = False

    def typed(self, text: str) -> None:
        self._add(text)
        self.memory.focus = "ok"

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self._erase()
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.typed(_clipboard())
        else:
            return bool(event.key == pygame.K_SPACE)  # it arrives as text too
        return True

    def _add(self, text: str) -> None:
        text = text.upper() if self.keys == "code" else text
        allowed = "".join(character for character in text if self._allows(character))
        self.value = (self.value + allowed)[: self.length]
        self._shift = False

    def _allows(self, character: str) -> bool:
        if self.keys in ("text", "pin"):
            return character.isprintable()
        if self.keys == "digits":
            return character in "0123456789"
        return character.isascii() and character.isprintable() and character != " "

    def _erase(self) -> None:
        self.value = self.value[:-1]
        self._shift = self.keys == "text" and not self.value

    def _clear(self) -> None:
        self.value = ""
        self._erase()

    def _done(self) -> None:
        self.close()
        self.on_done(self.value.strip())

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
        rows = self._rows(ui.portrait)
        columns = max(map(len, rows))
        count = len(rows) + (self.keys == "text")
        keys = count * (_KEY + _GAP) - _GAP
        box = sheet(ui, 780 if columns > 3 else 420, keys + 196).inset(14)
        top, box = box.cut_top(30, 8)
        ui.text(self.title, top, 22, ui.theme.gold, align="center", elide=True, display=True)
        line, box = box.cut_top(54, 12)
        erase, line = line.cut_right(64, 8)
        self._draw_value(ui, line)
        ui.button("erase", erase, None, self._erase, icon="backspace", on_hold=self._clear)
        foot, box = box.cut_bottom(52, 12)
        places = box.rows(count, _GAP)
        for row, place in zip(rows, places, strict=False):
            width = (place.w + _GAP) * len(row) / columns - _GAP
            cells = place.centered(width, place.h).columns(len(row), _GAP)
            for character, cell in zip(row, cells, strict=True):
                self._draw_key(ui, character, cell)
        if self.keys == "text":
            self._draw_space_row(ui, places[-1])
        self._draw_foot(ui, foot)

    def _draw_value(self, ui: Ui, box: Box) -> None:
        ui.plate(box, ui.theme.paper, ui.theme.gold)
        room = box.inset(14, 6)
        shown = "•" * len(self.value) if self.secret else self.value
        while ui.text_width(shown, 22, True) > room.w - 6:
            shown = "…" + shown[2:]
        used = ui.text(shown, room, 22, ui.theme.ink, bold=True)
        ui.plate(Box(used.right + 2, room.cy - 14, 2, 28), ui.theme.ink, radius=1)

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
        ui.button("ok", ok, say("ui.ok"), self._done, "primary", key=pygame.K_RETURN)

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _turn_page(self) -> None:
        self._other_page = not self._other_page


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
