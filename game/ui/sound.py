"""Sound effects by name. Without a sound device they are simply not heard."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import pygame

from game.resources import ASSETS
from game.ui.sound_device import NoDeviceError, require_device

NAMES = (
    *("tap", "back", "key", "start", "join", "leave", "chat", "hint"),
    *("shuffle", "deal", "flip", "select", "play", "sweep", "trick", "turn", "illegal"),
    *("bid", "pass", "declare", "double", "count", "win", "lose", "big_win", "fanfare"),
)
FOLDER = ASSETS / "sounds"
_SHORTEST_GAP = 0.035
"""Seconds within which a sound is not started again: skipped animations would pile it up."""

log = logging.getLogger(__name__)


def takes(name: str) -> list[Path]:
    return sorted([*FOLDER.glob(f"{name}.wav"), *FOLDER.glob(f"{name}-*.wav")])


class Sounds:
    def __init__(self, volume: float = 0.8) -> None:
        self.volume = volume
        self._takes: dict[str, Iterator[pygame.mixer.Sound]] = {}
        self._started: dict[str, float] = {}
        self._broken = False

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise KeyError(f"there is no sound called {name!r}")
        now = time.monotonic()
        if self._broken or self.volume <= 0 or now - self._started.get(name, 0) < _SHORTEST_GAP:
            return
        self._started[name] = now
        with self._or_silence():
            if sound := next(self._load(name), None):
                sound.set_volume(min(1.0, self.volume) ** 2)  # The ear hears ratios.
                sound.play()

    def prepare(self, name: str) -> None:
        """Load a sound before the frame in which it is first played."""
        if not self._broken and self.volume > 0:
            with self._or_silence():
                self._load(name)

    @contextmanager
    def _or_silence(self) -> Iterator[None]:
        try:
            yield
        except (pygame.error, OSError, NotImplementedError, NoDeviceError) as error:
            log.info("Playing without sound: %s", error)
            self._broken = True

    def close(self) -> None:
        self._takes.clear()
        if not self._broken and pygame.mixer.get_init():
            pygame.mixer.quit()

    def _load(self, name: str) -> Iterator["pygame.mixer.Sound"]:
        """The takes of a sound in turn, so that ten cards do not fall exactly alike."""
        if not pygame.mixer.get_init():
            self._takes.clear()
            require_device(capture=False)
            pygame.mixer.init(buffer=512)
            if not pygame.mixer.get_init():
                return iter(())  # pygame opens no mixer while voice alone keeps SDL's audio on.
            pygame.mixer.set_num_channels(16)
        if name not in self._takes:
            self._takes[name] = cycle([pygame.mixer.Sound(file) for file in takes(name)])
        return self._takes[name]
