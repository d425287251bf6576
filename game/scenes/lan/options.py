"""The host's switches."""

from functools import partial

from msgspec.structs import replace

from game.logic.text import Text, say
from game.net.hosting import Hosted
from game.scenes.context import Context
from game.scenes.lan.connected import Connected
from game.scenes.page import Page
from game.table.names import PIN_LENGTH
from game.table.requests import SetOptions, SetPin
from game.table.room import Options
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.keyboard import TextDialog
from game.ui.widgets import Ui

_TURN_CLOCKS = (0, 30, 60, 120)
_GRACES = (10, 30, 120, 600)
_SWITCHES = ("voice", "hints", "count_points", "open_review")
_CELL = 88
_GAP = 10


class OptionsScene(Page):
    def __init__(self, ctx: Context, table: Connected) -> None:
        super().__init__(ctx)
        self._table = table
        self._options = table.state.room.options if table.state.room else Options()
        self._pin = table.connection.pin if isinstance(table.connection, Hosted) else ""

    def heading(self) -> Label:
        return say("lan.options.title")

    def body(self, ui: Ui, box: Box) -> None:
        columns, rows = (1, 8) if ui.portrait else (2, 4)
        box = box._replace(h=min(box.h, rows * (_CELL + _GAP)))
        *switches, clock, grace, pin, done = box.grid(columns, rows, _GAP)
        for name, cell in zip(_SWITCHES, switches, strict=True):
            label, detail = say(f"lan.options.{name}.label"), say(f"lan.options.{name}.help")
            on = getattr(self._options, name)
            ui.switch(name, cell, label, on, partial(self._set, name), detail)
        self._draw_seconds(ui, clock, "turn_clock", _TURN_CLOCKS)
        self._draw_seconds(ui, grace, "grace", _GRACES)
        field = _captioned(ui, pin, say("lan.options.pin"))
        ui.field("pin", field, self._pin, self._ask_pin, say("lan.options.no_pin"))
        ui.button("done", _under_caption(done), say("ui.done"), self.close, "primary")

    def _draw_seconds(self, ui: Ui, box: Box, name: str, usual: tuple[int, ...]) -> None:
        current = round(getattr(self._options, name))
        choices = [(seconds, _duration(seconds)) for seconds in sorted({*usual, current})]
        box = _captioned(ui, box, say(f"lan.options.{name}"))
        ui.choice(name, box, choices, current, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        self._options = replace(self._options, **{name: value})
        self._table.connection.send(SetOptions(self._options))

    def _ask_pin(self) -> None:
        self.ctx.push(TextDialog(say("lan.pin"), self._pin, self._set_pin, PIN_LENGTH, "digits"))

    def _set_pin(self, pin: str) -> None:
        self._pin = pin
        self._table.connection.send(SetPin(pin))


def _duration(seconds: int) -> Text:
    if seconds == 0:
        return say("lan.options.off")
    if seconds % 60:
        return say("lan.options.seconds", count=seconds)
    return say("lan.options.minutes", count=seconds // 60)


def _captioned(ui: Ui, box: Box, caption: Text) -> Box:
    ui.text(caption, box.cut_top(22)[0].inset(4, 0), 15, ui.theme.on_felt, bold=True)
    return _under_caption(box)


def _under_caption(box: Box) -> Box:
    rest = box.cut_top(22, 4)[1]
    return rest._replace(h=min(rest.h, 54))
