"""What the window owes the desktop around it: dropped files, and the screen saver."""

from functools import partial
from itertools import chain
from pathlib import Path

import pygame

from game.scenes.context import Context, Screen

AWAKE_SECONDS = 300.0
"""How long after the picture last changed the screen saver is still kept off."""


def install(ctx: Context) -> None:
    ctx.app.on_drop = partial(_review, ctx)
    ctx.app.layers.append(_ScreenSaver(ctx))


def _review(ctx: Context, paths: list[Path]) -> None:
    from game.scenes.review import review_records
    from game.store.record_files import read_records

    if ctx.policy.files:
        title = ", ".join(path.name for path in paths)
        review_records(ctx, title, chain.from_iterable(map(read_records, paths)))


class _ScreenSaver(Screen):
    """SDL keeps it off for good. That suits a kiosk, and a table that phones are playing at."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._frames, self._still = 0, 0.0

    def update(self, dt: float) -> bool:
        app = self.ctx.app
        self._still = self._still + dt if app.frames == self._frames else 0.0
        self._frames = app.frames
        allowed = self._still >= AWAKE_SECONDS and not self.ctx.policy.kiosk
        if allowed != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
        return False
