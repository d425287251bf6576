"""Loads what the first table needs while the title is up, so that opening it stalls no frame."""

import gc
import threading
from collections.abc import Iterator
from importlib import import_module

from game import words
from game.logic.games import GAMES, part
from game.scenes.context import Context, Screen
from game.ui import art, sound

AFTER = 0.7
"""Seconds that the title's own opening has to itself."""


class Preloader(Screen):
    """A layer. Code and words are read by a thread, and pictures and sounds one to a frame."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._age = 0.0
        self._reader = threading.Thread(target=self._read, name="preloader", daemon=True)
        self._steps = self._load()
        self.done = False

    def update(self, dt: float) -> bool:
        self._age += dt
        if self._age > AFTER:
            next(self._steps, None)
        return False

    def _load(self) -> Iterator[None]:
        app = self.ctx.app
        self._reader.start()
        yield
        art.felt(app.display.surface.size, app.look)
        yield
        art.portrait("", 1)
        for name in sound.NAMES:
            yield
            self.ctx.sound.prepare(name)
        while self._reader.is_alive():
            yield
        # What is loaded by now stays for good, and a full collection through it costs a frame.
        gc.freeze()
        self.done = True

    def _read(self) -> None:
        import_module("game.scenes.table")
        import_module("game.table.local")
        self.ctx.table_addons(self.ctx)
        for game in GAMES:
            part("game.present.{family}", game)
        for topic in words.topics():
            words.entries(topic)
