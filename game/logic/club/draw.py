"""Who sits at which table."""

from collections.abc import Sequence

from game.logic.club.evening import Programme, TableList
from game.logic.shuffle import derive


def by_lot(members: Sequence[int], seed: int, series: int) -> list[int]:
    order = sorted(range(len(members)), key=lambda index: derive("draw", seed, series, index))
    return [members[index] for index in order]


def drawn(programme: Programme, order: Sequence[int]) -> tuple[TableList, ...]:
    """The first of `order` sit at table 1. Computers are spread over the last tables."""
    sizes = programme.tables.sizes(len(order))
    computers = [0] * len(sizes)
    for spare in range(sum(sizes) - len(order)):
        computers[-1 - spare % len(sizes)] += 1
    waiting, tables = iter(order), []
    for size, filled in zip(sizes, computers, strict=True):
        seats = (*(next(waiting) for _ in range(size - filled)), *[None] * filled)
        tables.append(TableList(seats, "screens" if filled else programme.way))
    return tuple(tables)
