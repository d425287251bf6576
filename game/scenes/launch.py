"""Opens the window and runs the scenes in it."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler

import pygame
from msgspec import convert
from msgspec.structs import replace

from game.ai.worker import Worker
from game.logic.text import say
from game.scenes import desktop
from game.scenes.context import Context
from game.scenes.preloading import Preloader
from game.scenes.standard_addons import standard_addons
from game.scenes.studies import Studies
from game.scenes.title import TitleScene
from game.store.database import Database
from game.store.home import home, log_path
from game.store.settings import Settings, SettingsFile
from game.ui import art
from game.ui.app import App
from game.ui.display import Window
from game.words import LANGUAGES

LOG_BYTES = 256 * 1024
"""For the log, and again for the one before it."""
_STUDIES_AFTER = 5.0
"""Seconds in which the title and a first game have the worker to themselves."""
_HOPELESS = 10
"""So many errors within two seconds mean that not even the title can be shown."""


class BrokenTitleError(Exception):
    """Going back to the title does not help."""


def launch(
    first: Callable[[Context], object] | None = None,
    size: tuple[int, int] | None = None,
    fullscreen: bool | None = None,
    language: str | None = None,
) -> None:
    """Run until the player quits. `first` may put a scene over the title."""
    with logging_to_file():
        try:
            _run(first, size, fullscreen, language)
        finally:
            pygame.quit()


def _run(
    first: Callable[[Context], object] | None,
    size: tuple[int, int] | None,
    fullscreen: bool | None,
    language: str | None,
) -> None:
    file = SettingsFile()
    settings = file.load(convert({"language": _system_language()}, Settings))
    settings = replace(settings, language=language or settings.language)
    fullscreen = settings.fullscreen if fullscreen is None else fullscreen
    window = Window("Matador", size, fullscreen, settings.window)
    opened_size = window.size
    window.set_icon(art.window_icon())
    ctx = Context(App(window), settings, file, Database(), Worker(), standard_addons)
    try:
        ctx.app.on_error = recovery(ctx)
        ctx.app.layers.append(Preloader(ctx))
        desktop.install(ctx)
        ctx.app.layers.append(Studies(ctx, delay=_STUDIES_AFTER))
        ctx.push(TitleScene(ctx))
        if first:
            first(ctx)
        ctx.app.run()
        if window.fullscreen != fullscreen:
            ctx.change(fullscreen=window.fullscreen)
        if not window.fullscreen and window.size != opened_size:
            ctx.change(window=window.size)
    finally:
        ctx.close()


def recovery(ctx: Context) -> Callable[[Exception], None]:
    """What to do after an unexpected error: say so, and go back to the title."""
    times: deque[float] = deque(maxlen=_HOPELESS)

    def recover(error: Exception) -> None:
        times.append(time.monotonic())
        if len(times) == _HOPELESS and times[-1] - times[0] < 2:
            raise BrokenTitleError(f"{error!r}; see {log_path()}") from error
        ctx.home()
        ctx.toast(say("ui.error"), warning=True)

    return recover


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full or read-only disk loses the line, and nothing else."""


@contextmanager
def logging_to_file() -> Iterator[None]:
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
    handler = _Log(log_path(), maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        with suppress(OSError):
            handler.close()


def _system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), "en")
