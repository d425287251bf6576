"""Labelled fields that are filled in and checked together. A field's control has its name."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import pygame

from game.logic.text import say
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import TOUCH_SIZE, Control
from game.ui.dialog import sheet
from game.ui.keyboard import Check, keyboard_for
from game.ui.lists import ListDialog, Row
from game.ui.scene import Scene
from game.ui.text_line import Keys, TextLine
from game.ui.widgets import Ui

Push: TypeAlias = Callable[[Scene], object]

_GAP = 8
_CAPTION = 24
_WIDE = 520
"""From this width on, a label stands beside its field and not above it."""
_WHOLE_NUMBER = re.compile(r"[+-]?(\d+|[1-9]\d{0,2}([.,]\d{3})+)")


class Field:
    value: Any

    def __init__(self, name: str, label: Label) -> None:
        self.name = name
        self.label = label

    def fault(self) -> Label | None:
        return None

    def draw(self, ui: Ui, box: Box, push: Push) -> None:
        raise NotImplementedError


class TextField(Field):
    def __init__(
        self,
        name: str,
        label: Label,
        value: str = "",
        length: int = 40,
        keys: Keys = "text",
        check: Check | None = None,
        secret: bool = False,
    ) -> None:
        super().__init__(name, label)
        self.line = TextLine(value, length, keys, secret, self._read)
        self._check = check
        self._read(self.line.value)

    def fault(self) -> Label | None:
        return self._check(self.value) if self._check else None

    def draw(self, ui: Ui, box: Box, push: Push) -> None:
        self.line.draw(ui, self.name, box, lambda: push(keyboard_for(self.line, self.label)))

    def _read(self, text: str) -> None:
        self.value = text.strip()


class NumberField(TextField):
    """A whole number. `1.402` and `1,402` are 1402."""

    def __init__(self, name: str, label: Label, value: int | None, low: int, high: int) -> None:
        self._low, self._high = low, high
        text = "" if value is None else str(value)
        super().__init__(name, label, text, 12, "number" if low < 0 or high > 999 else "digits")

    def fault(self) -> Label | None:
        if self.value is not None and self._low <= self.value <= self._high:
            return None
        return say("ui.form.range", low=self._low, high=self._high)

    def _read(self, text: str) -> None:
        text = text.replace("−", "-")
        self.value = int(re.sub("[.,]", "", text)) if _WHOLE_NUMBER.fullmatch(text) else None


class ChoiceField(Field):
    """A few options stand side by side, as `<name>.<value>`. More open a list."""

    def __init__(
        self, name: str, label: Label, value: object, options: Sequence[tuple[Any, Label]]
    ) -> None:
        super().__init__(name, label)
        self.value = value
        self.options = options

    def draw(self, ui: Ui, box: Box, push: Push) -> None:
        pick = partial(setattr, self, "value")
        wanted = sum(max(TOUCH_SIZE, ui.text_width(o, 15, True) + 20) for _, o in self.options)
        if len(self.options) <= 4 and wanted <= box.w:
            ui.choice(self.name, box, self.options, self.value, pick, 16)
            return
        rows = [Row(value, label, selected=value == self.value) for value, label in self.options]
        control = Control(self.name, box, lambda: push(ListDialog(self.label, rows, pick)))
        arrow, rest = ui.face(box, ui.add(control)).inset(14, 4).cut_right(22, 8)
        ui.icon("down", arrow, ui.theme.muted)
        chosen = next((row.label for row in rows if row.selected), "")
        ui.text(chosen, rest, bold=True, elide=True)


class SwitchField(Field):
    def __init__(self, name: str, label: Label, value: bool) -> None:
        super().__init__(name, label)
        self.value = value

    def draw(self, ui: Ui, box: Box, push: Push) -> None:
        label = say("ui.form.yes" if self.value else "ui.form.no")
        ui.switch(self.name, box, label, self.value, partial(setattr, self, "value"))


class Form:
    def __init__(self, fields: Sequence[Field], push: Push) -> None:
        self.fields = fields
        self._push = push
        self._checked = False
        """Faults show from the first try on, and go as they are put right."""
        self._wanted: Field | None = None

    def values(self) -> dict[str, Any] | None:
        """By the fields' names. None if one is wrong, which is then pointed out."""
        self._checked = True
        self._wanted = next((field for field in self.fields if field.fault()), None)
        return None if self._wanted else {field.name: field.value for field in self.fields}

    def height(self, width: float) -> float:
        return sum(self._heights(width)) + _GAP * (len(self.fields) - 1)

    def draw(self, ui: Ui, box: Box, name: str = "form") -> None:
        heights = self._heights(box.w)
        if self._wanted:
            above = heights[: self.fields.index(self._wanted)]
            ui.scroll_to(name, sum(above) + _GAP * len(above))
            ui.memory.focus, self._wanted = self._wanted.name, None
        with ui.scroll(name, box, self.height(box.w)) as content:
            for field, row in zip(self.fields, content.rows(heights, _GAP), strict=True):
                if fault := self._fault(field):
                    note, row = row.cut_bottom(_CAPTION)
                    ui.text(fault, note, 15, ui.theme.bad, bold=True, align="right")
                wide = box.w >= _WIDE
                caption, row = row.cut_left(row.w * 0.36, 10) if wide else row.cut_top(_CAPTION)
                ui.text(field.label, caption, 17, bold=True, wrap=wide)
                field.draw(ui, row, self._push)

    def _fault(self, field: Field) -> Label | None:
        return field.fault() if self._checked else None

    def _heights(self, width: float) -> list[float]:
        plain = TOUCH_SIZE + _CAPTION * (width < _WIDE)
        return [plain + _CAPTION * bool(self._fault(field)) for field in self.fields]


class FormDialog(Scene):
    """`on_done` may refuse the values by returning the reason, and the dialog then stays."""

    overlay = True

    def __init__(
        self,
        title: Label,
        fields: Sequence[Field],
        on_done: Callable[[dict[str, Any]], Label | None],
        ok: Label | None = None,
    ) -> None:
        self.title = title
        self.form = Form(fields, self.push)
        self._on_done = on_done
        self._ok = ok or say("ui.ok")
        self._refusal: Label | None = None

    def draw(self, ui: Ui) -> None:
        width = min(640, ui.area.w - 20) - 36
        note = ui.text_height(self._refusal, width, 16, True) + 8 if self._refusal else 0
        box = sheet(ui, width + 36, self.form.height(width) + note + 149).inset(18)
        top, box = box.cut_top(34, 12)
        ui.text(self.title, top, 22, ui.theme.gold, align="center", elide=True, display=True)
        foot, box = box.cut_bottom(52, 14)
        if self._refusal:
            line, box = box.cut_bottom(min(note, 90))
            bad = ui.theme.bad
            ui.text(self._refusal, line, 16, bad, True, "center", "bottom", wrap=True)
        self.form.draw(ui, box)
        cancel, ok = foot.centered(440, foot.h).columns(2, 8)
        ui.button("cancel", cancel, say("ui.cancel"), self.back)
        ui.button("ok", ok, self._ok, self._done, "primary", key=pygame.K_RETURN, default=False)

    def _done(self) -> None:
        values, stack = self.form.values(), self.stack
        if values is None or stack is None:
            return
        self.close()  # first, so that `on_done` can open the next scene
        self._refusal = self._on_done(values)
        if self._refusal:
            stack.push(self)
