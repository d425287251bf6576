"""The themed widgets. Each is drawn, and offered to the player, by one call in a scene's `draw`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias, TypeVar

from game.ui.box import Box, Point
from game.ui.canvas import Label, Maker
from game.ui.controls import TOUCH_SIZE, Control, Do, State
from game.ui.frame import Frame
from game.ui.motion import clamp, lerp
from game.ui.theme import BLACK, WHITE, Color, faded, mix

T = TypeVar("T")
Kind: TypeAlias = Literal["plain", "primary", "danger", "quiet"]


def _note_size(size: float) -> float:
    return clamp(size * 0.74, 12, 15)


class Ui(Frame):
    def button(
        self,
        name: str,
        box: Box,
        label: Label | None,
        on_tap: Do | None,
        kind: Kind = "plain",
        *,
        icon: str | Maker | None = None,
        detail: Label | None = None,
        warning: Label | None = None,
        enabled: bool = True,
        selected: bool = False,
        on_refused: Do | None = None,
        on_hold: Do | None = None,
        size: float = 18,
        key: int | None = None,
        default: bool | None = None,
        stacked: bool = False,
        elide: bool = False,
    ) -> State:
        """A primary button takes the focus first. `stacked` puts the icon above the label."""
        control = Control(name, box, on_tap, on_refused=on_refused, enabled=enabled, key=key)
        control.clicks, control.on_hold = True, on_hold
        control.default = enabled and (kind == "primary" if default is None else default)
        state = self.add(control)
        inner = self.face(box, state, kind, enabled, selected, kind != "quiet").inset(
            min(10, box.w / 10), 4
        )
        ink, soft, alarm = self._inks(kind, enabled, selected)
        notes = [(note, color) for note, color in ((detail, soft), (warning, alarm)) if note]
        if icon and not label:
            self._emblem(icon, inner.centered(26, 26), ink)
        elif icon and label and stacked:
            top, foot = inner.centered(inner.w, 32 + size * 1.3).cut_top(26, 5)
            self._emblem(icon, top, ink)
            self.text(label, foot.inset(-4, 0), size, ink, bold=True, align="center")
        elif label:
            if icon:
                inner = self._beside(icon, inner, [label, *(note for note, _ in notes)], size, ink)
            self._captions(inner, label, notes, size, ink, elide)
        return state

    def face(
        self,
        box: Box,
        state: State,
        kind: Kind = "plain",
        enabled: bool = True,
        selected: bool = False,
        glossy: bool = False,
    ) -> Box:
        """Draw the body of a button, and return where it is, since a pressed one sinks."""
        theme = self.theme
        fill, edge = {
            "plain": (theme.raised, theme.edge),
            "primary": (theme.gold, mix(theme.gold, WHITE, 0.45)),
            "danger": (theme.danger, mix(theme.danger, WHITE, 0.3)),
            "quiet": (faded(theme.panel, 0.55), faded(theme.edge, 0.7)),
        }[kind]
        if selected:
            fill, edge = theme.paper, theme.gold
        if not enabled:
            fill, edge = faded(theme.panel, 0.8), faded(theme.edge, 0.45)
        elif state.pressed:
            fill, box = mix(fill, BLACK, 0.16), box.moved(0, 2)
        elif kind != "quiet":
            self.plate(box.moved(0, 3), faded(BLACK, 0.32))
        if state.hovered and not state.pressed:
            fill = mix(fill, WHITE, 0.1)
        width = 3 if selected else None
        self.plate(box, fill, edge, edge_width=width, sheen=theme.sheen and enabled and glossy)
        if state.focused:
            self.focus_ring(box)
        return box

    def _inks(self, kind: Kind, enabled: bool, selected: bool) -> tuple[Color, Color, Color]:
        """For the label, the detail and the warning."""
        theme = self.theme
        if not enabled:
            grey = mix(theme.muted, theme.panel, 0.35)
            return grey, grey, grey
        if selected or kind == "primary":
            return (
                theme.on_gold,
                mix(theme.on_gold, theme.gold, 0.15),
                mix(theme.danger, BLACK, 0.3),
            )
        return theme.text, theme.muted if kind != "danger" else theme.text, theme.bad

    def _emblem(self, icon: str | Maker, box: Box, ink: Color) -> None:
        if isinstance(icon, str):
            self.icon(icon, box, ink)
        else:
            self.picture(icon, box)

    def _beside(
        self, icon: str | Maker, box: Box, labels: Sequence[Label], size: float, ink: Color
    ) -> Box:
        """Centre an icon and its captions as a group, and return the captions' box."""
        side = min(size * 1.25, box.h)
        widths = [self.text_width(note, _note_size(size)) for note in labels[1:]]
        widest = max([self.text_width(labels[0], size, True), *widths])
        left, rest = box.centered(side + 9 + widest + 2, box.h).cut_left(side, 9)
        self._emblem(icon, left.centered(side, side), ink)
        return rest

    def _captions(
        self,
        box: Box,
        label: Label,
        notes: Sequence[tuple[Label, Color]],
        size: float,
        ink: Color,
        elide: bool,
    ) -> None:
        if not notes:
            # One slightly smaller line reads better than two.
            wrap = self.text_width(label, size, True) * 0.85 > box.w and not elide
            self.text(label, box, size, ink, bold=True, align="center", wrap=wrap, elide=elide)
            return
        small = _note_size(size)
        heights = [size * 1.24, *(self.text_height(note, box.w, small) for note, _ in notes)]
        if sum(heights) > box.h:
            heights[1:] = [self.text_height(note, box.w, 11) for note, _ in notes]
        top, *rows = box.centered(box.w, sum(heights)).rows(heights)
        self.text(label, top, size, ink, bold=True, align="center", elide=elide)
        for (note, color), row in zip(notes, rows, strict=True):
            self.text(note, row, small, color, align="center", wrap=True, elide=elide)

    def choice(
        self,
        name: str,
        box: Box,
        options: Sequence[tuple[T, Label]],
        current: T,
        on_pick: Callable[[T], object],
        size: float = 17,
    ) -> None:
        """One of a few, side by side. The controls are named `<name>.<value>`."""
        theme = self.theme
        self.plate(box, theme.night, theme.edge)
        wants = [self.text_width(label, size, True) + 20 for _, label in options]
        even = max(wants, default=0) * len(options) <= box.w
        spare = box.w - TOUCH_SIZE * len(options)
        extras = [max(1.0, want - TOUCH_SIZE) for want in wants]
        weights = [TOUCH_SIZE + spare * extra / sum(extras) for extra in extras]
        cells = box.columns(len(options) if even else weights)
        mark = None
        for (value, _), cell in zip(options, cells, strict=True):
            if value == current:
                x = box.x + box.w * self.ease(f"{name}.at", (cell.x - box.x) / box.w)
                mark = cell._replace(x=min(x, box.right - cell.w))
                self.plate(mark.inset(3), theme.paper, radius=9)
        for (value, label), cell in zip(options, cells, strict=True):
            state = self.add(Control(f"{name}.{value}", cell, partial(on_pick, value), clicks=True))
            if value != current and (state.hovered or state.pressed):
                self.plate(cell.inset(3), faded(theme.text, 0.12), radius=9)
            ink = theme.ink if mark and mark.contains(cell.center) else theme.text
            self._captions(cell.inset(7, 4), label, (), size, ink, elide=False)
            if state.focused:
                self.focus_ring(cell.inset(2), 9)

    def switch(
        self,
        name: str,
        box: Box,
        label: Label,
        on: bool,
        on_change: Callable[[bool], object],
        detail: Label | None = None,
    ) -> None:
        theme = self.theme
        state = self.add(Control(name, box, partial(on_change, not on), clicks=True))
        right, left = self.face(box, state).inset(14, 4).cut_right(54, 10)
        if detail:
            below = min(self.text_height(detail, left.w, 14), left.h - 21)
            top, foot = left.centered(left.w, 21 + below).cut_top(21)
            self.text(label, top, 17, bold=True)
            self.text(detail, foot, 14, theme.muted, valign="top", wrap=True)
        else:
            self.text(label, left, 17, bold=True, wrap=True)
        track, share = right.centered(54, 30), self.ease(name, float(on))
        self.plate(track, theme.gold if on else theme.panel, None if on else theme.edge, radius=15)
        knob = Box.around((lerp(track.x + 15, track.right - 15, share), track.cy), 24, 24)
        self.plate(knob, theme.on_gold if on else theme.muted, radius=12)
        if on:
            self.icon("check", knob.inset(4), theme.gold)

    def slider(
        self,
        name: str,
        box: Box,
        value: float,
        on_change: Callable[[float], object],
        low: float = 0.0,
        high: float = 1.0,
        step: float = 0.1,
    ) -> None:
        theme, track = self.theme, box.inset(16, 0).centered(box.w, 8)

        def settle(wanted: float) -> None:
            snapped = round(clamp(low + round((wanted - low) / step) * step, low, high), 6)
            if snapped != value:
                on_change(snapped)

        def point(at: Point) -> None:
            settle(lerp(low, high, (at[0] - track.x) / track.w))

        control = Control(name, box, on_point=point, on_drag=lambda drag: point(drag.pos))
        control.on_step = lambda way: settle(value + way * step)
        state = self.add(control)
        filled = track.w * clamp((value - low) / (high - low))
        self.plate(track, theme.night, theme.edge, radius=4)
        self.plate(track._replace(w=filled), theme.gold, radius=4)
        side = 32 if state.pressed or state.hovered else 28
        knob = Box.around((track.x + filled, track.cy), side, side)
        self.plate(knob, theme.paper, theme.gold, radius=16, edge_width=3)
        if state.focused:
            self.focus_ring(knob, 16)

    def stepper(
        self, name: str, box: Box, label: Label, on_less: Do | None, on_more: Do | None
    ) -> None:
        """A value between `<name>.less` and `<name>.more`. None stands for a limit reached."""
        self.plate(box, self.theme.night, self.theme.edge)
        less, rest = box.cut_left(TOUCH_SIZE, 4)
        more, rest = rest.cut_right(TOUCH_SIZE, 4)
        self.button(f"{name}.less", less, None, on_less, icon="minus", enabled=bool(on_less))
        self.text(label, rest, 18, bold=True, align="center", wrap=True)
        self.button(f"{name}.more", more, None, on_more, icon="plus", enabled=bool(on_more))

    def field(self, name: str, box: Box, value: str, on_tap: Do, placeholder: Label = "") -> None:
        """Shows a text that the player can change. `on_tap` opens a `TextDialog`."""
        theme = self.theme
        state = self.add(Control(name, box, on_tap, clicks=True))
        lit = state.hovered or state.pressed
        self.plate(box, theme.night, theme.gold if lit else theme.edge)
        pen, rest = box.inset(14, 4).cut_right(22, 8)
        self.icon("keyboard", pen, theme.muted)
        ink = theme.text if value else theme.muted
        self.text(value or placeholder, rest, 18, ink, bold=bool(value), elide=True)
        if state.focused:
            self.focus_ring(box)
