"""The ways of scoring a Ramsch."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.logic.result import Line, running_totals
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS
from game.logic.text import say

HISTORIC_LOSSES = (20, 30, 50)
"""By the number of players who took no trick."""


class Reckoning(NamedTuple):
    """Who scores, and how much each. Players are forehand 0, middlehand 1 and rearhand 2."""

    players: tuple[int, ...]
    lines: tuple[Line, ...]
    points: tuple[int, ...]
    """Each player's card points, with the skat where it went."""

    @property
    def scores(self) -> tuple[int, ...]:
        score = running_totals(self.lines)[-1] if self.lines else 0
        return tuple(score if player in self.players else 0 for player in range(3))


Reckoner: TypeAlias = Callable[[Sequence[int], Sequence[int], int], Reckoning]
"""From the points in each player's tricks, the winner of each trick and the skat's points."""


def reckon_pub(taken: Sequence[int], winners: Sequence[int], skat: int) -> Reckoning:
    """The skat goes to the winner of the last trick."""
    return reckon_skat_to_loser(_with_skat(taken, winners, skat), winners, 0)


def reckon_skat_to_loser(taken: Sequence[int], winners: Sequence[int], skat: int) -> Reckoning:
    losers = _with_most(taken)
    counted = tuple(own + skat * (player in losers) for player, own in enumerate(taken))
    if winners.count(winners[0]) == ALL_TRICKS:
        line = Line(say("skat.line.durchmarsch"), "add", ALL_POINTS)
        return Reckoning((winners[0],), (line,), counted)
    if len(losers) == len(taken):
        return Reckoning((), (), tuple(taken))
    lines = [Line(say("skat.line.most_points"), "add", -max(taken))]
    if skat:
        lines.append(Line(say("skat.exhibit.skat"), "add", -skat))
    if len(set(winners)) < len(taken):
        lines.append(Line(say("skat.line.jungfrau"), "times", 2))
    return Reckoning(losers, tuple(lines), counted)


def reckon_historic(taken: Sequence[int], winners: Sequence[int], skat: int) -> Reckoning:
    counted = _with_skat(taken, winners, skat)
    loser = next(player for player in reversed(winners) if player in _with_most(counted))
    maidens = len(taken) - len(set(winners))
    line = Line(say(f"skat.line.flat_ramsch_{maidens}"), "add", -HISTORIC_LOSSES[maidens])
    return Reckoning((loser,), (line,), counted)


def _with_skat(taken: Sequence[int], winners: Sequence[int], skat: int) -> tuple[int, ...]:
    return tuple(own + skat * (player == winners[-1]) for player, own in enumerate(taken))


def _with_most(taken: Sequence[int]) -> tuple[int, ...]:
    return tuple(player for player, own in enumerate(taken) if own == max(taken))
