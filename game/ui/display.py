"""The real window."""

import os
from contextlib import suppress
from typing import Protocol, TypeAlias

import pygame

from game.ui.canvas import SMALLEST

Size: TypeAlias = tuple[int, int]

_PREFERRED = (1280, 720)
_LEAST = (320, 320)
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Otherwise the click that brings the window forward is lost.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # QUIT then means a signal, and a kiosk can refuse the window's own close button.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    # Only a kiosk grabs the keyboard, and SDL would still let Alt+Tab leave it.
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
}


class Display(Protocol):
    fullscreen: bool

    @property
    def surface(self) -> pygame.Surface: ...

    @property
    def size(self) -> Size:
        """In the units of mouse events, which on a HiDPI screen are larger than pixels."""

    def flip(self) -> None: ...

    def set_fullscreen(self, on: bool) -> None: ...

    def lock(self, on: bool) -> None:
        """Hide the cursor, and keep the desktop's shortcuts from working."""

    def announce(self, text: str | None) -> None:
        """Put a text before the window's title, or with None take it away."""


class DisplayError(Exception):
    """No window can be opened."""


class Window:
    def __init__(
        self, title: str, size: Size | None, fullscreen: bool, last_size: Size | None = None
    ) -> None:
        """Without a `size` it takes the last one, if that still fits the screen."""
        try:
            _start_video(title)
            self._title = title
            desktop = pygame.display.get_desktop_sizes()[0]
            fits = last_size and last_size[0] <= desktop[0] and last_size[1] <= desktop[1]
            windowed = size or (last_size if last_size and fits else _fitting_size(desktop))
            # Without a window manager, as on a kiosk, a window never grows to fill the screen.
            self._shrink_to = windowed if fullscreen and not size else None
            self._window = pygame.Window(
                title, desktop if self._shrink_to else windowed, resizable=True, allow_high_dpi=True
            )
            self._window.minimum_size = _LEAST
            self.fullscreen = False
            self.set_fullscreen(fullscreen)
            self._window.get_surface()
        except pygame.error as error:
            raise DisplayError(str(error)) from error
        pygame.key.set_repeat(400, 70)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        return self._window.size

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def flip(self) -> None:
        self._window.flip()

    def set_fullscreen(self, on: bool) -> None:
        if on:
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen:
            self._window.set_windowed()
            if self._shrink_to:
                self._window.size, self._shrink_to = self._shrink_to, None
                self._window.position = pygame.WINDOWPOS_CENTERED
        self.fullscreen = on

    def lock(self, on: bool) -> None:
        pygame.mouse.set_visible(not on)
        self._window.grab_keyboard = on

    def announce(self, text: str | None) -> None:
        self._window.title = f"{text} – {self._title}" if text else self._title
        if text and not self._window.focused:
            with suppress(pygame.error):  # not every desktop can
                self._window.flash(pygame.FLASH_UNTIL_FOCUSED)


def _start_video(title: str) -> None:
    for name, value in {**_HINTS, "SDL_VIDEO_X11_WMCLASS": title}.items():
        os.environ.setdefault(name, value)
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise DisplayError("there is no display")
    if driver == "x11":
        # SDL would copy each frame through OpenGL: without a GPU, 100 MB and 20 ms.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fitting_size(desktop: Size) -> Size:
    """The preferred shape, turned for an upright screen and sized for a small or dense one."""
    wide, high = desktop
    w, h = _PREFERRED if wide >= high else _PREFERRED[::-1]
    room = min(wide / w, high / h)
    share = max(min(1.0, room * 0.9), room * 0.66, min(room, SMALLEST[1] / _PREFERRED[1]))
    return round(w * share), round(h * share)
