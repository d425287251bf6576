"""What a family of games supplies for its rules page."""

from collections.abc import Collection
from typing import NamedTuple

from game.scenes.learn.blocks import Block


class Topic(NamedTuple):
    """One tab of a rules page. Its label is `learn.topic.<name>`."""

    name: str
    blocks: tuple[Block, ...]
    phases: Collection[str] = ()
    """During these phases of a deal, the page opens here."""
