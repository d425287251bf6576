"""Ramsch: nobody declares, each plays alone, and the most points lose."""

from game.logic.events import Contract
from game.logic.game import Step
from game.logic.result import Exhibit, Result
from game.logic.skat.calls import RAMSCH
from game.logic.skat.cards import GRAND, order_of, points
from game.logic.skat.phase import Layout
from game.logic.skat.scoring import doubling_lines
from game.logic.skat.trick_play import TrickPlay
from game.logic.text import Text, say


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
