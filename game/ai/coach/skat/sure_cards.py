"""The cards that win an ending however the unseen cards lie and whatever the others play.

The others' hands are never dealt. Each of them may play any unseen card that fits what the seat
has seen, so a line that is found here needs no knowledge but the seat's own, at any later trick.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.logic.cards import Card, Cards, without
from game.logic.skat.cards import ALL_POINTS, POINTS, points
from game.logic.skat.knowledge import know
from game.logic.tricks import Trick, playable, winning
from game.logic.view import View

_NODES = 1200
"""The positions that one question may take. An ending that needs more is no drill for people."""


class _TooDeepError(Exception):
    pass


class _Ending(NamedTuple):
    """Seats count from the viewer, clockwise."""

    hand: Cards
    unseen: Cards
    voids: tuple[frozenset[str], ...]
    trick: Trick
    turn: int
    needed: int


def points_so_far(view: View) -> tuple[int, int]:
    """The card points that the seat's side is known to have, and those that win a suit game."""
    known = know(view)
    assert known.declaration
    if view.seat == known.declarer:
        return known.points[view.seat] + points(known.skat), known.declaration.target
    ours = sum(taken for seat, taken in known.points.items() if seat != known.declarer)
    return ours, ALL_POINTS + 1 - known.declaration.target


def sure_cards(view: View) -> Cards:
    """For the seat in turn in a suit game or grand with no open hand. Empty if it is too deep."""
    known, order, suit = know(view), view.order, view.order.suit
    place = known.active.index(view.seat)
    seats = known.active[place:] + known.active[:place]
    declares = view.seat == known.declarer
    ours = {0} if declares else {at for at, seat in enumerate(seats) if seat != known.declarer}

    def can_be_dealt(at: _Ending) -> bool:
        played = {seat for seat, _ in at.trick}
        sizes = [len(at.hand) + (0 in played) - (seat in played) for seat in (1, 2)]
        left, right = ({c for c in at.unseen if suit[c] not in at.voids[seat]} for seat in (1, 2))
        return len(left) >= sizes[0] and len(right) >= sizes[1] and len(left | right) >= sum(sizes)

    def after(at: _Ending, card: Card) -> _Ending:
        voids, trick = list(at.voids), (*at.trick, (at.turn, card))
        if at.turn and suit[card] != suit[trick[0][1]]:
            voids[at.turn] |= {suit[trick[0][1]]}
        hand, unseen = without(at.hand, (card,)), without(at.unseen, (card,))
        if len(trick) < len(seats):
            return _Ending(hand, unseen, tuple(voids), trick, (at.turn + 1) % 3, at.needed)
        winner = winning(trick, order)[0]
        gain = sum(POINTS[card] for _, card in trick) * (winner in ours)
        return _Ending(hand, unseen, tuple(voids), (), winner, at.needed - gain)

    def replies(at: _Ending) -> Iterator[_Ending]:
        """The likeliest refutations first: an opponent's high cards, or a partner's low ones."""
        cards = [card for card in at.unseen if suit[card] not in at.voids[at.turn]]
        cards = cards[::-1] if at.turn in ours else cards
        return filter(can_be_dealt, (after(at, card) for card in cards))

    @cache
    def wins(at: _Ending) -> bool:
        if at.needed <= 0 or not (at.hand or at.trick):
            return at.needed <= 0
        if points((*at.hand, *at.unseen, *(card for _, card in at.trick))) < at.needed:
            return False
        if wins.cache_info().misses > _NODES:
            raise _TooDeepError
        if at.turn:
            return all(map(wins, replies(at)))
        return any(wins(after(at, card)) for card in playable(at.hand, at.trick, order))

    taken, target = points_so_far(view)
    trick = tuple((seats.index(seat), card) for seat, card in view.trick)
    voids = tuple(frozenset(known.voids[seat]) for seat in seats)
    start = _Ending(view.hand, order.sort(known.unseen), voids, trick, 0, target - taken)
    try:
        return tuple(card for card in view.question.playable if wins(after(start, card)))
    except _TooDeepError:
        return ()
