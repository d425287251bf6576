"""The real window."""

import os
from typing import Protocol

import pygame

from game.ui.canvas import SMALLEST

_PREFERRED = (1280, 720)


class Display(Protocol):
    fullscreen: bool

    @property
    def surface(self) -> pygame.Surface: ...

    @property
    def size(self) -> tuple[int, int]:
        """In the units of mouse events, which on a HiDPI screen are larger than pixels."""

    def flip(self) -> None: ...

    def set_fullscreen(self, on: bool) -> None: ...

    def lock(self, on: bool) -> None:
        """Hide the cursor, and keep the desktop's shortcuts from working."""


class DisplayError(Exception):
    """No window can be opened."""


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, fullscreen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", title)
        # Otherwise the click that brings the window forward is lost.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # With this, QUIT means a signal, and a kiosk can refuse the window's own close button.
        os.environ.setdefault("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise DisplayError("there is no display")
            if driver == "x11":
                # SDL would copy each frame through OpenGL: without a GPU, 100 MB and 20 ms.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.font.init()
            # Without a window manager, as on a kiosk, a window never grows to fill the screen.
            self._born_fullscreen = fullscreen and size is None
            if self._born_fullscreen:
                size = pygame.display.get_desktop_sizes()[0]
            self._window = pygame.Window(
                title, size or _fitting_size(), resizable=True, allow_high_dpi=True
            )
            self._window.minimum_size = (min(SMALLEST) * 2 // 3,) * 2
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
    def size(self) -> tuple[int, int]:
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
            if self._born_fullscreen:
                self._born_fullscreen = False
                self._window.size = _fitting_size()
                self._window.position = pygame.WINDOWPOS_CENTERED
        self.fullscreen = on

    def lock(self, on: bool) -> None:
        pygame.mouse.set_visible(not on)
        self._window.grab_keyboard = on


def _fitting_size() -> tuple[int, int]:
    """The preferred shape, turned for an upright screen and sized for a small or dense one."""
    wide, high = pygame.display.get_desktop_sizes()[0]
    w, h = _PREFERRED if wide >= high else _PREFERRED[::-1]
    room = min(wide / w, high / h)
    share = max(min(1.0, room * 0.9), room * 0.66, min(room, SMALLEST[1] / _PREFERRED[1]))
    return round(w * share), round(h * share)
