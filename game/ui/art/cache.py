"""Pictures are drawn once and kept, up to a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
MEGABYTE = 1 << 20
_BOOKKEEPING = 1024
"""What a surface and its key take beside the pixels, so that tiny pictures count too."""


def weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + _BOOKKEEPING


class PictureCache:
    """Keeps what the decorated functions drew, and drops the longest unused when it is full."""

    room = 1.0
    """Every cache's `megabytes` are for a screen of 1920×1080, and this multiplies them."""

    def __init__(self, megabytes: float) -> None:
        self._megabytes = megabytes
        self.used = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    @classmethod
    def suit_screen(cls, size: tuple[int, int]) -> None:
        """Pictures grow with the screen, and one frame's worth of them has to fit."""
        cls.room = max(0.9, size[0] * size[1] / (1920 * 1080))

    @property
    def limit(self) -> float:
        return self._megabytes * MEGABYTE * self.room

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def kept(*args: P.args, **options: P.kwargs) -> Surface:
            key = (draw, args, *options.items())
            picture = self._pictures.get(key)
            if picture is None:
                picture = draw(*args, **options)
                self._keep(key, picture)
            else:
                self._pictures.move_to_end(key)
            return picture

        return kept

    def _keep(self, key: Hashable, picture: Surface) -> None:
        self._pictures[key] = picture
        self.used += weight(picture)
        while self.used > self.limit and len(self._pictures) > 1:
            self.used -= weight(self._pictures.popitem(last=False)[1])
