"""Who sits at which table."""

from collections.abc import Sequence

from game.logic.club.evening import Programme, TableList
from game.logic.club.sheet import is_skat
from game.logic.shuffle import derive


def skat_tables(players: int) -> list[int]:
    """The tables' sizes, those of three last. One, two or five players leave chairs to fill."""
    threes = -players % 4
    if 3 * threes > players:
        return [3] * -(-players // 3)
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def skruuvi_tables(players: int) -> list[int]:
    """Those of five last. Where fours and fives cannot seat everybody, chairs are left to fill."""
    fives = players % 4
    if 5 * fives > players:
        return [4] * -(-players // 4)
    return [4] * ((players - 5 * fives) // 4) + [5] * fives


def by_lot(members: Sequence[int], seed: int, series: int) -> list[int]:
    order = sorted(range(len(members)), key=lambda index: derive("draw", seed, series, index))
    return [members[index] for index in order]


def drawn(programme: Programme, order: Sequence[int]) -> tuple[TableList, ...]:
    """The first of `order` sit at table 1. Computers are spread over the last tables."""
    sizes = (skat_tables if is_skat(programme.game) else skruuvi_tables)(len(order))
    computers = [0] * len(sizes)
    for spare in range(sum(sizes) - len(order)):
        computers[-1 - spare % len(sizes)] += 1
    waiting, tables = iter(order), []
    for size, filled in zip(sizes, computers, strict=True):
        seats = (*(next(waiting) for _ in range(size - filled)), *[None] * filled)
        tables.append(TableList(seats, "screens" if filled else programme.way))
    return tuple(tables)
