"""Lists to choose from or tick off: pygame_gui's, scrolled by finger, with icons and columns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from game.logic.text import say
from game.ui import text as typeset
from game.ui.box import Box, Point
from game.ui.canvas import Label, Written
from game.ui.controls import Control, Scroller, State
from game.ui.dialog import sheet
from game.ui.scene import Scene
from game.ui.theme import ICON_ROOM, ROW_HEIGHT, ROW_PADDING, ROW_TEXT, SCROLL_BAR
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.gui import ListElement

K = TypeVar("K")

_HEADINGS = 24


class Row(NamedTuple, Generic[K]):
    key: K
    """What `on_pick` is given. The row's control is named `<list>.<key>`."""
    label: Label
    cells: Sequence[Label] = ()
    """One for each of the list's columns."""
    icon: str | None = None
    ticked: bool | None = None
    """None for a row without a box to tick."""
    selected: bool = False


class Column(NamedTuple):
    heading: Label
    width: float


def list_box(
    ui: Ui,
    name: str,
    box: Box,
    rows: Sequence[Row[K]],
    on_pick: Callable[[K], object],
    columns: Sequence[Column] = (),
    heading: Label = "",
) -> None:
    """`heading` stands over the labels, and `columns` to the right of them."""
    headings = None
    if heading or any(column.heading for column in columns):
        headings, box = box.cut_top(_HEADINGS, 4)
    pitch = round(ROW_HEIGHT * ui.scale) / ui.scale  # pygame_gui counts in whole pixels
    indent = ICON_ROOM * any(row.icon or row.ticked is not None for row in rows)
    with ui.scroll(name, box, len(rows) * pitch, bar=False) as content:
        scroller = ui.memory.scrollers[name]
        first = int(scroller.offset // pitch)
        shown = {}
        for index in range(max(0, first - 1), min(len(rows), first + int(box.h // pitch) + 3)):
            cell, key = Box(box.x, content.y + index * pitch, content.w, pitch), rows[index].key
            control = Control(f"{name}.{key}", cell, partial(on_pick, key), clicks=True)
            control.default = rows[index].selected
            shown[index] = cell, ui.add(control)
        room = _split(content, indent, columns)[0].w
        labels = {index: _elided(ui, rows[index].label, room) for index in shown}
        if ui.painting:
            faces = {n: (labels[n], _look(rows[n], state)) for n, (_, state) in shown.items()}
            share = scroller.offset / (scroller.limit + box.h)
            _element(ui, name, box, len(rows), bool(indent)).paint(ui, box, share, faces)
        with ui.clipped(box):
            for index, (cell, state) in shown.items():
                _draw_cells(ui, cell, rows[index], labels[index], indent, columns)
                if state.focused:
                    ui.focus_ring(cell.inset(5), 7)
    if scroller.limit:
        _offer_bar(ui, name, box, scroller)
    if headings:
        label, cells = _split(headings._replace(w=content.w), indent, columns)
        ui.text(heading, label, 14, ui.theme.muted, bold=True)
        for column, cell in zip(columns, cells, strict=True):
            ui.text(column.heading, cell, 14, ui.theme.muted, bold=True, align="right")


def _element(ui: Ui, name: str, box: Box, count: int, indented: bool) -> "ListElement":
    from game.ui.gui import ListElement  # pygame_gui is slow to import.

    element: ListElement | None = ui.memory.elements.get(name)
    if not (element and element.suits(ui, box, count, indented)):
        element = ui.memory.elements[name] = ListElement(ui, box, count, indented)
    return element


def _look(row: Row[K], state: State) -> str:
    if row.selected:
        return "selected"
    return "active" if state.pressed else "hovered" if state.hovered else "normal"


def _split(row: Box, indent: float, columns: Sequence[Column]) -> tuple[Box, list[Box]]:
    """The boxes of the label and of the cells."""
    rest, cells = row.inset(ROW_PADDING, 0).cut_left(indent)[1], []
    for column in reversed(columns):
        cell, rest = rest.cut_right(column.width, 8)
        cells.append(cell)
    return rest, cells[::-1]


def _elided(ui: Ui, label: Label, width: float) -> str:
    em = round(ROW_TEXT * ui.scale)
    room = (int((width - 6) * ui.scale), 2 * em)
    return typeset.fit(ui.say(label).replace("\n", " "), room, (em, em), "bold", False).lines[0]


def _draw_cells(
    ui: Ui, box: Box, row: Row[K], label: str, indent: float, columns: Sequence[Column]
) -> None:
    theme = ui.theme
    first, cells = _split(box.inset(0, 6), indent, columns)
    ui.written.append(Written(label, first, ui.clip, False))
    sign = Box.around((box.x + ROW_PADDING + 13, box.cy), 26, 26)
    if row.ticked is not None:
        ui.plate(sign, theme.gold if row.ticked else theme.night, theme.muted, radius=6)
        if row.ticked:
            ui.icon("check", sign.inset(3), theme.on_gold)
    elif row.icon:
        ui.icon(row.icon, sign, theme.ink if row.selected else theme.gold)
    for text, cell in zip(row.cells, cells, strict=False):
        ui.text(text, cell, 17, theme.ink if row.selected else None, align="right", elide=True)


def _offer_bar(ui: Ui, name: str, box: Box, scroller: Scroller) -> None:
    def jump(point: Point) -> None:
        middle = (point[1] - box.y) / box.h * (scroller.limit + box.h)
        scroller.move(middle - box.h / 2 - scroller.offset)

    bar = Control(f"{name}_bar", box.cut_right(SCROLL_BAR + 4)[0], loose=True, focusable=False)
    bar.on_point, bar.on_drag = jump, lambda drag: jump(drag.pos)
    ui.add(bar)


class ListDialog(Scene, Generic[K]):
    """Picks one of many. Its controls are `list.<key>` and `cancel`."""

    overlay = True

    def __init__(
        self,
        title: Label,
        rows: Sequence[Row[K]],
        on_pick: Callable[[K], object],
        columns: Sequence[Column] = (),
    ) -> None:
        self.title = title
        self._rows = rows
        self._on_pick = on_pick
        self._columns = columns

    def enter(self) -> None:
        chosen = next((index for index, row in enumerate(self._rows) if row.selected), 0)
        self.memory.scrollers["list"] = Scroller(offset=max(0, chosen - 2) * ROW_HEIGHT)

    def draw(self, ui: Ui) -> None:
        height = len(self._rows) * (ROW_HEIGHT + 1) + (_HEADINGS + 4) * bool(self._columns)
        box = sheet(ui, 520, height + 136).inset(16)
        top, box = box.cut_top(34, 8)
        ui.text(self.title, top, 22, ui.theme.gold, align="center", elide=True, display=True)
        foot, box = box.cut_bottom(52, 10)
        list_box(ui, "list", box, self._rows, self._pick, self._columns)
        ui.button("cancel", foot.centered(220, foot.h), say("ui.cancel"), self.back)

    def _pick(self, key: K) -> None:
        self.close()
        self._on_pick(key)
