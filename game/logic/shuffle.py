"""Shuffles: unguessable by default, and the same on every machine and Python for a seed."""

import hashlib
import secrets

from game.logic.cards import Cards


def derive(*parts: object) -> int:
    """A 512-bit number that depends only on how the parts print."""
    return int.from_bytes(hashlib.sha512("/".join(map(str, parts)).encode()).digest())


def shuffled(pack: Cards, seed: int | None = None, number: int = 1, attempt: int = 0) -> Cards:
    """The pack for deal `number`; `attempt` counts the times it has been dealt again."""
    # `random.shuffle` may change between Python versions, and challenge codes must not.
    lot = secrets.randbits(512) if seed is None else derive(seed, number, attempt)
    left, cards = list(pack), []
    while left:
        lot, index = divmod(lot, len(left))
        cards.append(left.pop(index))
    return tuple(cards)
