"""One line of text to edit. pygame_gui keeps the caret and the selection, and copies and cuts."""

import sys
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeAlias

import pygame

from game.ui.box import Box, Point
from game.ui.canvas import Label, Written
from game.ui.controls import Control, Do, Drag
from game.ui.text import printable
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

    from game.ui.gui import Manager

Keys: TypeAlias = Literal["text", "address", "digits", "number", "pin", "code"]
"""What may be typed."""

_ONLY = {"digits": "0123456789", "number": "0123456789+-−.,"}
_HIDDEN = "•"
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_LEAVING = (pygame.K_RETURN, pygame.K_KP_ENTER)


class TextLine:
    def __init__(
        self,
        value: str = "",
        length: int = 40,
        keys: Keys = "text",
        secret: bool = False,
        on_change: Callable[[str], object] | None = None,
    ) -> None:
        self.value = printable(value).replace("\n", " ")[:length]
        self.length = length
        self.keys = keys
        self.secret = secret
        self._on_change = on_change
        self._selection = (len(self.value), len(self.value))
        """Where it began, and where the caret is."""
        self._composed = ""
        """What an input method or a dead key has begun. It shows, but is no part of the value."""
        self._built: tuple[Manager, UITextEntryLine] | None = None
        self._clicked_at = -1.0

    def set(self, value: str) -> None:
        self.select_all()
        self._replace_selection(value)

    def select_all(self) -> None:
        self._selection = (0, len(self.value))
        self._show()

    def type(self, text: str) -> None:
        if allowed := self._allowed(text):
            self._replace_selection(allowed)
        else:
            self.compose("")

    def compose(self, text: str) -> None:
        self._composed = printable(text).replace("\n", "")
        self._show()

    def erase(self) -> None:
        self.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0))

    def key(self, event: pygame.Event) -> bool:
        command = event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT
        character = event.key <= sys.maxunicode and chr(event.key).isprintable()
        if self._composed or (character and not command):
            return True  # The input method has the keys, and a character arrives as text too.
        shift_insert = event.key == pygame.K_INSERT and event.mod & pygame.KMOD_SHIFT
        with suppress(pygame.error):  # There may be no clipboard.
            if shift_insert or (command and event.key == pygame.K_v):
                # pygame_gui would paste line breaks, and nothing at all of a text too long.
                self.type(" ".join(pygame.scrap.get_text()[: 4 * self.length].split()))
                return True
            return event.key not in _LEAVING and self._send(event)
        return True

    def draw(
        self,
        ui: Ui,
        name: str,
        box: Box,
        on_touch: Do | None = None,
        placeholder: Label = "",
        size: float = 18,
        default: bool = False,
    ) -> None:
        """A finger's tap calls `on_touch`. The `default` line starts with the focus."""
        theme, inner = ui.theme, box.inset(12, 6)
        if not (self._built and self._built[0].suits(ui, inner, size)):
            self._build(ui, inner, size)
        assert self._built
        manager, element = self._built
        control = Control(name, box, editor=self, default=default)
        control.on_point = partial(self._tap, ui, name, inner, on_touch)
        control.on_drag = partial(self._drag, ui, name, inner)
        control.on_hold = self.select_all if on_touch is None else None
        state = ui.add(control)
        lines = [control.name for control in ui.controls if control.editor]
        active = ui.memory.focus == name or (default and ui.memory.focus not in lines)
        ui.plate(box, theme.paper, theme.gold if active else theme.edge, edge_width=2 + active)
        if ui.painting:
            element.cursor_has_moved_recently = False
            element.redraw()
            manager.paint(ui, inner)
            if active:
                _draw_caret(ui, inner, element)
        if element.text:
            shown = _HIDDEN * len(element.text) if self.secret else element.text
            ui.written.append(Written(shown, inner, ui.clip, False))
        else:
            ui.text(placeholder, inner.inset(6, 0), size, theme.faint, elide=True)
        if state.focused:
            ui.focus_ring(box)
        if active:  # The input method puts its suggestions beside this.
            pygame.key.set_text_input_rect([round(side / ui.density) for side in ui.px(box)])

    def _allowed(self, text: str) -> str:
        text = text.upper() if self.keys == "code" else text
        return "".join(filter(self._allows, unicodedata.normalize("NFC", text)))

    def _allows(self, character: str) -> bool:
        if self.keys in _ONLY:
            return character in _ONLY[self.keys]
        if self.keys in ("address", "code") and (character == " " or not character.isascii()):
            return False
        return character.isprintable()

    def _replace_selection(self, text: str) -> None:
        start, end = sorted(self._selection)
        before, after = self.value[:start], self.value[end:]
        before = unicodedata.normalize("NFC", before + self._allowed(text))
        before = before[: self.length - len(after)]
        self._selection, self._composed = (len(before), len(before)), ""
        self._change(before + after)
        self._show()

    def _change(self, value: str) -> None:
        changed, self.value = value != self.value, value
        if changed and self._on_change:
            self._on_change(value)

    def _build(self, ui: Ui, box: Box, size: float) -> None:
        # Imported with the title, pygame_gui would add a third to the wait for it.
        from pygame_gui.elements import UITextEntryLine

        from game.ui.gui import Manager

        manager = Manager(ui, box, size)
        element = UITextEntryLine(manager.rect, manager)
        element.hidden_font, element.hidden_text_char = element.font, _HIDDEN
        element.set_text_hidden(self.secret)
        element.is_focused = True  # `focus` would change the whole window's key repeat.
        self._built = manager, element
        self._show()

    def _show(self) -> None:
        """Give the element our text and selection. What is being composed shows as selected."""
        if self._built is None:
            return
        element, text, (anchor, caret) = self._built[1], self.value, self._selection
        if self._composed:
            anchor, end = sorted(self._selection)
            text, caret = text[:anchor] + self._composed + text[end:], anchor + len(self._composed)
        element.set_text(text)
        element.edit_position, element.select_range = caret, [anchor, caret]

    def _send(self, event: pygame.Event) -> bool:
        if self._built is None:
            return False
        element = self._built[1]
        taken = element.process_event(event)
        caret, (one, other) = element.edit_position, element.select_range
        self._selection = (caret if one == other else other if caret == one else one, caret)
        self._change(element.get_text())
        return taken

    def _tap(self, ui: Ui, name: str, inner: Box, on_touch: Do | None, point: Point) -> None:
        since, self._clicked_at = ui.motion.now - self._clicked_at, ui.motion.now
        self._select(ui, name, inner, (point, point), since)
        if on_touch and ui.attention.finger:
            on_touch()

    def _drag(self, ui: Ui, name: str, inner: Box, drag: Drag) -> None:
        self._select(ui, name, inner, (drag.start, drag.pos), since_click=60)

    def _select(
        self, ui: Ui, name: str, inner: Box, ends: tuple[Point, Point], since_click: float
    ) -> None:
        """As the mouse would: down at one end and up at the other. A double click takes a word."""
        assert self._built
        ui.memory.focus = name
        self.compose("")
        manager, element = self._built
        element.double_click_timer = since_click
        for kind, (x, _) in zip((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), ends, strict=True):
            across = min(max(1, round((x - inner.x) * ui.scale)), manager.rect.w - 2)
            self._send(pygame.Event(kind, button=1, pos=(across, manager.rect.centery)))


def _draw_caret(ui: Ui, inner: Box, element: "UITextEntryLine") -> None:
    """pygame_gui's own is one pixel wide, and its blink would cost frames on an idle screen."""
    layout = element.drawable_shape and element.drawable_shape.text_box_layout
    pixels = element.padding[0]
    if element.text and layout and (row := layout.cursor_text_row):
        pixels = row.x + row.cursor_draw_width - layout.x_scroll_offset
    caret = Box.around((inner.x + pixels / ui.scale, inner.cy), 2, inner.h * 0.72)
    ui.plate(caret, ui.theme.ink, radius=1)
