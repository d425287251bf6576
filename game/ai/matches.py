"""Computers against computers: a session as people would play it, or a duplicate match."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from game.ai.worker import checked_move
from game.logic.actions import Action, Refusal
from game.logic.events import told
from game.logic.games import GAMES
from game.logic.log import Position, deal_out
from game.logic.result import Outcome, Result
from game.logic.session import Session
from game.logic.shuffle import derive, shuffled
from game.logic.terms import Terms
from game.logic.view import View

Mover: TypeAlias = Callable[[str, View, int], Action]
"""A level's move for a view and a seed. Measurements put their own in the usual one's place."""


class Played(NamedTuple):
    position: Position
    result: Result
    players: tuple[int, ...]
    """For each seat, the player's place in the list of levels."""


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% interval. It is infinite for a single deal."""

    def __str__(self) -> str:
        return (
            f"{self.mean:+.1f} ({self.mean - self.margin:+.1f} to {self.mean + self.margin:+.1f})"
        )


def play_out(
    position: Position, levels: Sequence[str], seed: int, move: Mover = checked_move
) -> Position:
    """Finish a deal with a computer of the given level in each seat."""
    views = [position.view(seat) for seat in range(len(levels))]
    while (seat := position.deal.turn) is not None:
        view = views[seat].prompted(position.deal.prompt(seat))
        lot = derive(seed, position.log.plan.number, len(position.log.moves)) % 2**31
        after = position.after(seat, move(levels[seat], view, lot))
        if isinstance(after, Refusal):
            raise ValueError(f"a checked move is refused ({after.reason.key})")
        position = after
        views = [view.after_all(told(position.latest, view.seat)) for view in views]
    return position


def session(terms: Terms, levels: Sequence[str], seed: int) -> Iterator[Played]:
    """Each deal of one session, void ones included."""
    outcomes: tuple[Outcome, ...] = ()
    while not Session(terms, outcomes).over:
        position = Session(terms, outcomes).deal(seed).position
        assert position
        played = _finish(position, position.log.plan.players, levels, seed, checked_move)
        outcomes += (Outcome(position.log.plan, played.result),)
        yield played


def seatings(terms: Terms, levels: Sequence[str]) -> list[tuple[int, ...]]:
    """One seating for each distinct order of the levels."""
    distinct: dict[tuple[str, ...], tuple[int, ...]] = {}
    for seating in GAMES[terms.game].seatings(terms.rules):
        distinct.setdefault(tuple(levels[player] for player in seating), seating)
    return list(distinct.values())


def duplicate(
    terms: Terms, levels: Sequence[str], seed: int, move: Mover = checked_move
) -> Iterator[Played]:
    """Each deal afresh, once for each seating, void ones included."""
    game, orders = GAMES[terms.game], seatings(terms, levels)
    for number in range(1, terms.deals + 1):
        plan = game.fresh_plan(terms, number)
        for players in orders:
            for attempt in count():
                position = deal_out(terms, plan, shuffled(game.pack, seed, number, attempt))
                played = _finish(position, players, levels, seed, move)
                yield played
                if not played.result.void:
                    break


class Tally:
    """Each level's own scores. A deal's seatings share their luck, so they make one sample."""

    def __init__(self, levels: Sequence[str]) -> None:
        self._levels = levels
        self._scores: dict[str, dict[int, list[int]]] = {level: {} for level in levels}

    def add(self, played: Played) -> None:
        number = played.position.log.plan.number
        for player, score in zip(played.players, played.result.scores, strict=True):
            self._scores[self._levels[player]].setdefault(number, []).append(score)

    def estimates(self) -> dict[str, Estimate]:
        return {
            level: estimate([statistics.fmean(scores) for scores in deals.values()])
            for level, deals in self._scores.items()
        }


def estimate(samples: Sequence[float]) -> Estimate:
    mean, size = statistics.fmean(samples), len(samples)
    if size < 2:
        return Estimate(mean, math.inf)
    return Estimate(mean, _student(size - 1) * statistics.stdev(samples) / math.sqrt(size))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, within 0.01."""
    small = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return small.get(freedom) or 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def _finish(
    position: Position, players: tuple[int, ...], levels: Sequence[str], seed: int, move: Mover
) -> Played:
    position = play_out(position, [levels[player] for player in players], seed, move)
    assert position.deal.result
    return Played(position, position.deal.result, players)
