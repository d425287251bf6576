"""Turns the pointer's contacts into taps, long presses, drags and scrolling."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import Literal

from game.ui.box import Point
from game.ui.controls import Attention, Control, Drag, Scroller
from game.ui.frame import Frame

SLOP = 10
"""How far a press may wander before it drags or scrolls, in units."""
SWIPE = 30
"""A press that has wandered so far is no tap, even if it ends where it began."""
LONGEST_TAP = 1.5
"""A finger that stays for longer was resting."""


@dataclass(slots=True)
class Press:
    control: Control | None
    scroller: Scroller | None
    start: Point
    pos: Point
    began: float
    moved_at: float
    finger: bool
    mode: Literal["tap", "drag", "scroll", "spent"] = "tap"
    speed: float = 0.0


class Gestures:
    def __init__(
        self,
        attention: Attention,
        activate: Callable[[Control], None],
        missed: Callable[[Point], None],
    ) -> None:
        self.press: Press | None = None
        self._attention = attention
        self._activate = activate
        self._missed = missed

    def down(self, frame: Frame, pos: Point, now: float, finger: bool) -> None:
        self.cancel()
        control = frame.control_at(pos)
        scroller = control.scroller if control else frame.scroller_at(pos)
        self.press = Press(control, scroller, pos, pos, now, now, finger)
        self._attention.hovered, self._attention.finger = None, finger
        if scroller and abs(scroller.velocity) > 150:
            self.press.mode = "scroll"  # this touch only stops the list
        elif control:
            self._attention.pressed = control.name
        if scroller:
            scroller.velocity = 0.0

    def move(self, frame: Frame, pos: Point, now: float) -> None:
        press = self.press
        if press is None:
            return
        if press.mode == "tap" and dist(press.start, pos) > SLOP:
            press.mode = _mode_of(press, pos)
        control = self._current(frame)
        if press.mode == "scroll" and press.scroller:
            press.scroller.move(press.pos[1] - pos[1])
            speed = (press.pos[1] - pos[1]) / max(now - press.moved_at, 1 / 60)
            press.speed = (press.speed + speed) / 2
        elif press.mode == "drag" and control and control.enabled and control.on_drag:
            control.on_drag(Drag(press.start, pos))
        held = press.mode == "drag" or (press.mode == "tap" and self._still_on(control, pos))
        self._attention.pressed = control.name if control and held else None
        press.pos, press.moved_at = pos, now

    def up(self, frame: Frame, pos: Point, now: float) -> None:
        press = self.press
        if press is None:
            return
        if pos != press.pos:
            self.move(frame, pos, now)
        control = self._current(frame)
        if press.mode == "drag" and not (control and control.enabled):
            self.cancel()
            return
        on_it = self._still_on(control, pos)
        self.press = self._attention.pressed = None
        if press.mode == "drag" and control and control.on_drop:
            control.on_drop(Drag(press.start, pos))
        elif press.mode == "scroll" and press.scroller:
            flicked = now - press.moved_at < 0.1 and not frame.motion.reduced
            press.scroller.velocity = press.speed if flicked else 0.0
        elif press.mode != "tap" or (press.finger and now - press.began > LONGEST_TAP):
            return
        elif control and on_it and control.enabled and control.on_point:
            control.on_point(pos)
        elif control and on_it:
            self._activate(control)
        elif press.control is None and dist(press.start, pos) <= 2 * SLOP:
            self._missed(pos)

    def cancel(self) -> None:
        press, self.press, self._attention.pressed = self.press, None, None
        if press and press.mode == "drag" and press.control and press.control.on_drop:
            press.control.on_drop(Drag(press.start, press.pos, cancelled=True))

    def tick(self, now: float) -> bool:
        """Notice a long press, or a resting finger. True if there was one."""
        press = self.press
        if not (press and press.control and press.mode == "tap"):
            return False
        control = press.control
        hold = control.on_hold if control.enabled else None
        limit = control.hold_seconds if hold else LONGEST_TAP
        if now - press.began < limit or not (hold or press.finger):
            return False
        press.mode, self._attention.pressed = "spent", None
        if hold and self._still_on(control, press.pos):
            hold()
        return True

    def _current(self, frame: Frame) -> Control | None:
        """The pressed control as the latest frame has it, since it may have changed or gone."""
        return frame.named(self.press.control.name) if self.press and self.press.control else None

    def _still_on(self, control: Control | None, pos: Point) -> bool:
        press = self.press
        if control is None or press is None:
            return False
        return control.covers(pos) or dist(press.start, pos) <= SLOP


def _mode_of(press: Press, pos: Point) -> Literal["tap", "drag", "scroll", "spent"]:
    control = press.control
    drags = control is not None and control.enabled and bool(control.on_drag or control.on_drop)
    upright = abs(pos[1] - press.start[1]) > abs(pos[0] - press.start[0])
    if press.scroller and press.scroller.limit and upright:
        return "scroll"
    if drags:
        return "drag"
    return "spent" if dist(press.start, pos) > SWIPE else "tap"
