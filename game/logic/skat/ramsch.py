"""Ramsch: nobody declares, each plays alone, and the most points lose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.logic.events import Contract
from game.logic.game import Step
from game.logic.result import Exhibit, Line, Result, running_totals
from game.logic.skat.calls import RAMSCH
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS, GRAND, order_of, points
from game.logic.skat.phase import Layout
from game.logic.skat.scoring import doubling_lines
from game.logic.skat.trick_play import TrickPlay
from game.logic.text import Text, say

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


def announcement(layout: Layout) -> Contract:
    order, sides = order_of(GRAND), tuple((seat,) for seat in layout.plan.active)
    label = say("skat.contract.ramsch")
    return Contract(RAMSCH, label, None, sides, order.trumps, order.ranks, layout.multiplier)


def start_ramsch(layout: Layout) -> Step:
    return Step(PlayingRamsch(layout, layout.plan.active[0], order=order_of(GRAND)), ())


class PlayingRamsch(TrickPlay, frozen=True, kw_only=True):
    def score(self) -> Result:
        layout, active = self.layout, self.layout.plan.active
        reckoning = layout.rules.ramsch_reckoner(layout.terms)(
            [self.taken[seat] for seat in active],
            [active.index(seat) for seat in self.winners],
            points(layout.skat),
        )
        scores = dict(zip(active, reckoning.scores, strict=True))
        seats = [active[player] for player in reckoning.players]
        march = max(scores.values()) > 0
        spared = tuple(seat for seat in active if seat not in seats)
        return Result(
            scores=tuple(scores.get(s, 0) * layout.multiplier for s in range(len(layout.hands))),
            headline=_headline(seats, march),
            contract=RAMSCH,
            label=say("skat.contract.ramsch"),
            winners=tuple(seats) if march else spared if seats else (),
            multiplier=layout.multiplier,
            lines=(*reckoning.lines, *doubling_lines(layout)) if seats else (),
            subject=seats[0] if seats else active[0],
            notes=tuple(
                say("skat.note.ramsch_points", player_seat=seat, count=count)
                for seat, count in zip(active, reckoning.points, strict=True)
            ),
            exhibits=(Exhibit(say("skat.exhibit.skat"), layout.skat),),
            feats=("durchmarsch",) if march else (),
            facts={
                "points": max(reckoning.points),
                "plain": max(reckoning.scores, key=abs) * layout.multiplier,
            },
        )


def _headline(seats: list[int], march: bool) -> Text:
    if len(seats) == 1:
        return say("skat.headline.durchmarsch" if march else "skat.headline.ramsch", seat=seats[0])
    if not seats:
        return say("skat.headline.ramsch_tie")
    return say("skat.headline.ramsch_shared", first_seat=seats[0], second_seat=seats[1])


def _with_skat(taken: Sequence[int], winners: Sequence[int], skat: int) -> tuple[int, ...]:
    return tuple(own + skat * (player == winners[-1]) for player, own in enumerate(taken))


def _with_most(taken: Sequence[int]) -> tuple[int, ...]:
    return tuple(player for player, own in enumerate(taken) if own == max(taken))
