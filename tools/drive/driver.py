"""Plays the real scenes with posted events and a fake clock: for tests, the gallery and monkey."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game.ai.worker import Thinker
from game.scenes.context import Context
from game.scenes.standard_addons import standard_addons
from game.scenes.title import TitleScene
from game.store.database import Database
from game.store.settings import SettingsFile
from game.ui import audit
from game.ui.app import App
from game.ui.box import Point
from game.ui.controls import Control
from game.ui.motion import lerp
from game.ui.scene import Scene
from tools.drive.quick_thinker import QuickThinker

TICK = 0.05
_FINGER_TO_MOUSE = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


class Offscreen:
    """A display with no window. `density` is pixels to a point, as on a HiDPI screen."""

    def __init__(self, size: tuple[int, int], density: int = 1) -> None:
        self.surface = pygame.Surface(size)
        self.density = density
        self.fullscreen = False
        self.announced: str | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.width // self.density, self.surface.height // self.density

    def flip(self) -> None:
        pass

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on

    def lock(self, on: bool) -> None:
        pass

    def announce(self, text: str | None) -> None:
        self.announced = text


class Driver:
    """Starts at the title, with the settings and saves of `MATADOR_HOME`.

    To save time it paints no pixels until `save` is called or `app.painting` is set.
    """

    def __init__(
        self,
        size: tuple[int, int] = (800, 480),
        worker: Thinker | None = None,
        density: int = 1,
        **settings: Any,
    ) -> None:
        if not os.environ.get("MATADOR_HOME"):
            raise RuntimeError("set MATADOR_HOME, or the driver would play with your own saves")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or a tool would outlive SIGTERM
        pygame.display.init()
        if pygame.display.get_surface() is None:
            pygame.display.set_mode((1, 1))
        pygame.event.clear()
        self.display = Offscreen(size, density)
        self.app = App(self.display)
        self.app.painting = False
        file = SettingsFile()
        thinker = worker or QuickThinker()
        self.ctx = Context(self.app, file.load(), file, Database(), thinker, standard_addons)
        if settings:
            self.ctx.change(**settings)
        self.ctx.push(TitleScene(self.ctx))
        self.step()

    def __enter__(self) -> "Driver":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.ctx.close()

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def controls(self) -> list[str]:
        """The names of those that are enabled."""
        self.app.refresh()
        return [control.name for control in self.app.ui.controls if control.enabled]

    @property
    def texts(self) -> list[str]:
        self.app.refresh()
        return [written.text for written in self.app.ui.written]

    @property
    def focus(self) -> str | None:
        return self.scene.memory.focus if self.app.attention.keyboard else None

    def faults(self) -> list[str]:
        self.app.draw()
        return audit.faults(self.app.ui)

    def save(self, path: Path | str) -> None:
        pygame.image.save(self.picture(), path)

    def picture(self) -> pygame.Surface:
        painting, self.app.painting = self.app.painting, True
        self.app.draw()
        self.app.painting = painting
        return self.display.surface

    def step(self, seconds: float = TICK) -> bool:
        """One turn of the loop. True if a frame was drawn."""
        return self.app.step(seconds, pygame.event.get())

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / 0.1))):
            self.step(min(seconds, 0.1))

    def settle(self, limit: float = 30) -> None:
        """Wait until nothing moves, or for `limit` seconds."""
        quiet = 0
        for _ in range(round(limit / 0.1)):
            quiet = 0 if self.step(0.1) else quiet + 1
            if quiet == 2:
                return

    def until(self, done: Callable[[], object], limit: float = 120) -> None:
        for _ in range(round(limit / 0.1)):
            if done():
                return
            self.step(0.1)
        raise TimeoutError(f"{type(self.scene).__name__} still shows {self.texts} {self.controls}")

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.display.surface.size:
            self.display.surface = pygame.Surface(size)
        self.step(0)

    def speak(self, language: str) -> None:
        self.ctx.reset(replace(self.ctx.settings, language=language))

    def place(self, name: str) -> Point:
        """A point where the control lies on top, after scrolling to it."""
        while self.app.ignoring_taps:
            self.step(0.1)
        control = self._find(name)
        if control.scroller and control.clip and not control.clip.holds(control.box):
            control.scroller.reveal(control.box)
            self.app.draw()
            control = self._find(name)
        ui, box = self.app.ui, control.box
        shares = (0.5, 0.3, 0.7, 0.15, 0.85, 0.07, 0.93, 0.02)
        for point in ((box.x + box.w * x, box.y + box.h * y) for y in shares for x in shares):
            if ui.area.contains(point) and ui.control_at(point) is control:
                return point
        raise LookupError(f"{name} is covered or off screen")

    def _find(self, name: str) -> Control:
        self.app.refresh()
        control = self.app.ui.named(name)
        if control is None:
            raise LookupError(f"{type(self.scene).__name__} has no {name}, only {self.controls}")
        return control

    def _point(self, target: str | Point) -> Point:
        while self.app.ignoring_taps:
            self.step(0.1)
        return self.place(target) if isinstance(target, str) else target

    def finger(self, kind: int, point: Point, finger: int = 0) -> None:
        """Post what SDL posts: the finger's event, and a mouse event for the first finger."""
        area, (w, h) = self.app.ui.area, self.display.size
        x, y = point[0] / area.w, point[1] / area.h
        pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y))
        if finger == 0:
            mouse = _FINGER_TO_MOUSE[kind]
            pygame.event.post(pygame.Event(mouse, pos=(x * w, y * h), button=1, touch=True))

    def mouse(self, kind: int, point: Point) -> None:
        area, (w, h) = self.app.ui.area, self.display.size
        pos = (point[0] / area.w * w, point[1] / area.h * h)
        pygame.event.post(pygame.Event(kind, pos=pos, button=1, touch=False))

    def tap(self, target: str | Point) -> None:
        point = self._point(target)
        self.finger(pygame.FINGERDOWN, point)
        self.finger(pygame.FINGERUP, point)
        self.step()

    def click(self, target: str | Point) -> None:
        point = self._point(target)
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)
        self.step()

    def hold(self, target: str | Point, seconds: float = 1.0) -> None:
        point = self._point(target)
        self.finger(pygame.FINGERDOWN, point)
        self.step(0)
        self.wait(seconds)
        self.finger(pygame.FINGERUP, point)
        self.step()

    def drag(self, source: str | Point, target: str | Point, steps: int = 4) -> None:
        start, end = self._point(source), self._point(target)
        self.finger(pygame.FINGERDOWN, start)
        for step in range(1, steps + 1):
            share = step / steps
            between = (lerp(start[0], end[0], share), lerp(start[1], end[1], share))
            self.finger(pygame.FINGERMOTION, between)
            self.step()
        self.finger(pygame.FINGERUP, end)
        self.step()

    def press(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=mod))
            self.step()

    def type(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.step()
