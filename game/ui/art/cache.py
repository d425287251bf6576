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


class Shelf:
    """Keeps what the decorated functions drew, and drops the longest unused when it is full."""

    def __init__(self, megabytes: float) -> None:
        self.limit = megabytes * MEGABYTE
        self.used = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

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
