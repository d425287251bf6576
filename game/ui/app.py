"""The main loop: a stack of scenes, the input that reaches the top one, and drawing on demand."""

import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.ui import focus
from game.ui.art import Look
from game.ui.box import Point
from game.ui.canvas import scale_for
from game.ui.controls import Attention, Control, Editor
from game.ui.display import Display
from game.ui.gestures import Gestures
from game.ui.motion import Motion, Tween, linear
from game.ui.pointer import FINGER_EVENTS, MOUSE_EVENTS, Contact, Pointer
from game.ui.scene import Scene
from game.ui.toasts import Toasts
from game.ui.widgets import Ui
from game.words import Words

IDLE_STEP = 1 / 30
"""How often input and connections are looked at while nothing moves."""
LONGEST_STEP = 0.1
"""Dragging the window stalls the loop, and animations should not leap afterwards."""
IGNORE_SECONDS = 0.2

_CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_REPEATING = focus.MOVING_KEYS | {pygame.K_BACKSPACE, pygame.K_DELETE}
_COMMAND_KEYS = {pygame.K_LGUI, pygame.K_RGUI}
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_log = logging.getLogger(__name__)


class App:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.motion = Motion()
        self.look = Look()
        self.words = Words()
        self.scenes: list[Scene] = []
        self.layers: list[Scene] = []
        """Always updated, and drawn over the scenes."""
        self.toasts = Toasts(self.motion)
        self.attention = Attention()
        self.on_click: Callable[[], object] = lambda: None
        self.on_drop: Callable[[list[Path]], object] = lambda paths: None
        self._dropped: list[Path] = []
        self.on_error: Callable[[Exception], object] | None = None
        """Is handed an unexpected error, once it is logged. Without it the loop ends."""
        self.running = True
        self.max_fps = 60
        self.painting = True
        """Off, a frame is laid out in full but leaves no pixels, which is much quicker."""
        self._locked = False
        self.idle = 0.0
        """Seconds since the last input."""
        self.frames = 0
        self.ui = self._blank_frame()
        """The frame last drawn, whose controls take the input."""
        self._pointer = Pointer()
        self._gestures = Gestures(self.attention, self._activate, self._missed)
        self._time = 0.0
        self._ignoring_until = 0.0
        self.keys_down: set[int] = set()
        self._dirty = True
        self._stale = True
        self._unshown = False
        self._old_picture: pygame.Surface | None = None
        self._fade = Tween(self.motion)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def ignoring_taps(self) -> bool:
        return self._time < self._ignoring_until

    @property
    def locked(self) -> bool:
        """A kiosk: no cursor, no F11, no switching away, and the window cannot be closed."""
        return self._locked

    @locked.setter
    def locked(self, on: bool) -> None:
        self._locked = on
        self.display.lock(on)

    def push(self, scene: Scene) -> None:
        self._begin_change()
        scene.stack = self
        self.scenes.append(scene)
        scene.enter()

    def replace(self, scene: Scene) -> None:
        """Swap the top scene for another. The bottom scene always stays."""
        self._close_down_to(max(1, len(self.scenes) - 1))
        self.push(scene)

    def remove(self, scene: Scene) -> None:
        if scene in self.scenes[1:]:
            self._close_down_to(self.scenes.index(scene))
            self.scene.resume()

    def home(self) -> None:
        """Close all but the bottom scene."""
        if len(self.scenes) > 1:
            self.remove(self.scenes[1])

    def close_all(self) -> None:
        self._close_down_to(0)

    def quit(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._dirty = True

    def ignore_taps(self) -> None:
        """Ignore taps for a moment, as when new buttons have appeared under the finger."""
        self._ignoring_until = self._time + IGNORE_SECONDS

    def refresh(self) -> None:
        """Draw, if input or a change of scene has put the last frame out of date."""
        if self._stale:
            self.draw()

    def _close_down_to(self, count: int) -> None:
        self._begin_change()
        while len(self.scenes) > count:
            scene = self.scenes.pop()
            scene.stack = None
            try:
                scene.leave()
            except Exception:
                if self.on_error is None:
                    raise
                _log.exception("%s failed as it closed", type(scene).__name__)

    def _begin_change(self) -> None:
        self._gestures.cancel()
        self.attention.hovered = None
        self.ignore_taps()
        self._dirty = self._stale = True
        if self.frames and self.painting and self.motion.time(1):
            self._old_picture = self.display.surface.copy()
            self._fade.jump(1.0).to(0.0, 0.2, linear)

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            # `event.get` would hold the GIL while it pumps, and stall the network thread.
            first = pygame.event.wait(1)
            events = [first] if first.type != pygame.NOEVENT else []
            events += pygame.event.get(pump=False)
            now = time.perf_counter()
            drawn = self.step(now - last, events)
            if drawn:
                self.display.flip()
            last = now
            pause = 1 / self.max_fps if drawn or self.idle < 1 else IDLE_STEP
            time.sleep(max(0.0, now + pause - 0.001 - time.perf_counter()))

    def step(self, elapsed: float, events: list[pygame.Event]) -> bool:
        """Let time pass, take the input, and draw if anything changed. True if it drew."""
        try:
            return self._step(elapsed, events)
        except Exception as error:
            if self.on_error is None:
                raise
            _log.exception("unexpected error in %s", [type(s).__name__ for s in self.scenes])
            self._gestures.press = self.attention.pressed = None
            self._dirty = self._stale = True
            self.on_error(error)
            return False

    def _step(self, elapsed: float, events: list[pygame.Event]) -> bool:
        dt = min(elapsed, LONGEST_STEP)
        self._time += elapsed
        self.idle += elapsed
        self.motion.advance(dt)
        for event in events:
            self._take(event)
        self._update(dt)
        if self._dirty or self.motion.moving or self.display.surface.size != self._drawn_size:
            self.draw()
        drawn, self._unshown = self._unshown, False
        return drawn

    def _update(self, dt: float) -> None:
        changes = [self._gestures.tick(self._time), self.toasts.update(dt)]
        changes += [scroller.coast(dt) for scroller in self.ui.scrollers]
        for scene in list(self.scenes):
            if scene.stack:
                changes.append(scene.update(dt) and scene in self._visible())
        changes += [layer.update(dt) for layer in list(self.layers)]
        self._dirty |= any(changes)

    def _visible(self) -> list[Scene]:
        opaque = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[max(opaque, default=0) :]

    def _blank_frame(self) -> Ui:
        surface = self.display.surface
        surface.set_clip(None if self.painting else (0, 0, 0, 0))
        self._drawn_size = surface.size
        density = surface.width / max(1, self.display.size[0])
        scale = scale_for(surface.size, density)
        ui = Ui(surface, scale, self.look, self.words, self.motion)
        ui.density = density
        return ui

    def draw(self) -> None:
        self._dirty = self._stale = False
        ui = self.ui = self._blank_frame()
        visible = self._visible()
        for scene in visible:
            if scene.overlay:
                ui.forget()
                ui.dim()
            ui.memory, ui.words = scene.memory, self.words
            ui.attention = self.attention if scene is visible[-1] else Attention()
            scene.draw(ui)
        for layer in self.layers:
            ui.words = self.words
            layer.draw(ui)
        self._draw_fade(ui)
        self.toasts.draw(ui)
        self._dirty |= focus.settle(ui, ui.memory) and self.attention.keyboard
        self._unshown = True
        self.frames += 1

    def _draw_fade(self, ui: Ui) -> None:
        old = self._old_picture
        if old and self._fade.moving and old.size == ui.surface.size:
            old.set_alpha(round(255 * self._fade.value))
            ui.surface.blit(old, (0, 0))
        else:
            self._old_picture = None

    def _take(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in FINGER_EVENTS or kind in MOUSE_EVENTS:
            for contact in self._pointer.read(event, self._time, self.display.size):
                self._input(partial(self._point, contact), acts=contact.phase == "up")
                self._dirty |= contact.phase != "move"
        elif kind == pygame.KEYDOWN:
            repeated = event.key in self.keys_down
            self.keys_down.add(event.key)
            if not repeated or event.key in _REPEATING:
                self._input(partial(self._key, event))
        elif kind == pygame.KEYUP:
            self.keys_down.discard(event.key)
        elif kind == pygame.TEXTINPUT and not (self.ignoring_taps and event.text == " "):
            # That space was the key that opened the scene.
            self._input(partial(self._type, event.text))
        elif kind == pygame.TEXTEDITING and (editor := self._editor()):
            self._input(partial(editor.compose, event.text))
        elif kind == pygame.MOUSEWHEEL:
            self._input(partial(self._wheel, event.y))
        elif kind == pygame.WINDOWFOCUSLOST:
            self.keys_down.clear()
            self._gestures.cancel()
            self._dirty = True
        else:
            self._take_from_desktop(event)

    def _take_from_desktop(self, event: pygame.Event) -> None:
        kind = event.type
        if kind == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif kind == pygame.DROPCOMPLETE and self._dropped:
            paths, self._dropped = self._dropped, []
            self._input(partial(self.on_drop, paths))
        elif kind == pygame.QUIT and self.locked and self.keys_down & _COMMAND_KEYS:
            return  # macOS sends the same event for Cmd+Q as for a signal
        elif kind in _REPAINT:
            self._dirty = True
        elif kind == pygame.QUIT or (kind == pygame.WINDOWCLOSE and not self.locked):
            self.quit()

    def _input(self, handle: Callable[[], object], acts: bool = True) -> None:
        self.refresh()  # or a second tap could meet a control that the first has done away with
        self.idle = 0.0
        handle()
        if acts:
            self._dirty = self._stale = True

    def _point(self, contact: Contact) -> None:
        ui, gestures, now = self.ui, self._gestures, self._time
        pos = (contact.pos[0] * ui.area.w, contact.pos[1] * ui.area.h)
        if contact.phase == "down" and not self.ignoring_taps:
            self.attention.keyboard = False
            gestures.down(ui, pos, now, contact.finger)
            press = gestures.press
            self._pointer.engaged = bool(press and (press.control or press.scroller))
        elif contact.phase == "up":
            gestures.up(ui, pos, now)
        elif contact.phase == "cancel":
            gestures.cancel()
        elif gestures.press:
            pressed = self.attention.pressed
            gestures.move(ui, pos, now)
            dragging = gestures.press is not None and gestures.press.mode in ("drag", "scroll")
            if dragging:
                self._pointer.moved(now)
            self._dirty |= dragging or pressed != self.attention.pressed
        elif not contact.finger:
            control = ui.control_at(pos)
            name = control.name if control else None
            self._dirty |= name != self.attention.hovered
            self.attention.hovered = name

    def _wheel(self, notches: float) -> None:
        ui, (x, y), (w, h) = self.ui, pygame.mouse.get_pos(), self.display.size
        under = ui.scroller_at((x / w * ui.area.w, y / h * ui.area.h))
        for scroller in [under] if under else ui.scrollers[-1:]:
            scroller.move(-notches * 48)

    def _editor(self) -> Editor | None:
        self.refresh()
        control = self.ui.named(self.scene.memory.focus)
        return control.editor if control else None

    def _type(self, text: str) -> None:
        """Typing goes to a line even if a button has the focus, but a space presses the button."""
        lines = sorted((c for c in self.ui.controls if c.editor), key=lambda c: not c.default)
        if lines and text != " " and self._editor() is None:
            self.scene.memory.focus = lines[0].name
        editor = self._editor()
        (editor.type if editor else self.scene.typed)(text)

    def _key(self, event: pygame.Event) -> None:
        key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
        ui, scene = self.ui, self.scene
        shortcut = next((c for c in reversed(ui.controls) if c.key == key and c.enabled), None)
        focused = ui.named(scene.memory.focus) if self.attention.keyboard else None
        editor = self._editor()
        if key == pygame.K_F11:
            if not self.locked:
                self.display.set_fullscreen(not self.display.fullscreen)
        elif (editor and editor.key(event)) or scene.key(event):
            return
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif key in _CONFIRM and focused and not editor:
            self._activate(focused)
        elif shortcut:
            shortcut.focusable &= editor is None  # If the text is refused, typing goes on.
            self._activate(shortcut)
        elif key in focus.MOVING_KEYS or key in _CONFIRM:
            self._move_focus(key, bool(event.mod & pygame.KMOD_SHIFT))

    def _move_focus(self, key: int, backwards: bool) -> None:
        """The first key only shows where the focus is."""
        shown = self.attention.keyboard or self._editor() is not None
        self.attention.keyboard = True
        if key in _CONFIRM:
            self._missed(self.ui.area.center)
        elif shown or key not in (pygame.K_TAB, *focus.WAYS):
            focus.move(self.ui, self.scene.memory, key, backwards)

    def _activate(self, control: Control) -> None:
        if control.focusable:
            self.scene.memory.focus = control.name
        action = control.on_tap if control.enabled else control.on_refused
        if action:
            if control.clicks and control.enabled:
                self.on_click()
            action()

    def _missed(self, point: Point) -> None:
        self.scene.tapped(point)
