"""Answers that can be had at the start of a trick without playing it."""

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.skruuvi.solver.bitboards import SUIT
from game.ai.skruuvi.solver.frames import MISSED, OPEN, REACHED, Record, figure, on_side


@helper
def misere_bound(stakes: Record, frame: Record, target: int) -> int:
    frame.decisive = 0
    left = count(frame.live) // 4
    if left and stakes.waived:
        return OPEN
    swing = 13 * count(frame.live & stakes.costly)
    if figure(stakes, frame.taken + left, frame.aces - swing) >= target:
        return REACHED
    return MISSED if figure(stakes, frame.taken, frame.aces + swing) < target else OPEN


@helper
def trick_bound(stakes: Record, frame: Record, target: int) -> int:
    frame.decisive = 0
    needed = target - frame.taken
    to_stop = count(frame.live) // 4 - needed + 1
    if needed <= 0 or to_stop <= 0:
        return REACHED if needed <= 0 else MISSED
    for seat in range(4):
        ours = on_side(stakes, seat)
        if _has_trump_tricks(stakes, frame, seat, needed if ours else to_stop):
            return ours
    ours = on_side(stakes, frame.seat)
    return ours if _can_cash(stakes, frame, needed if ours else to_stop) else OPEN


@inlined
def _top(cards: int, number: int) -> int:
    """The highest so many of the cards."""
    for _ in range(count(cards) - number):
        cards &= cards - 1
    return cards


@inlined
def _has_trump_tricks(stakes: Record, frame: Record, seat: int, wanted: int) -> bool:
    """Each of a hand's trumps wins for its side, unless an opponent spends a higher one on it."""
    mine = frame.hands[seat] & stakes.trumps
    if count(mine) < wanted:
        return False
    theirs = 0
    for other in range(4):
        if on_side(stakes, other) != on_side(stakes, seat):
            theirs |= frame.hands[other] & stakes.trumps
    if count(mine) - count(theirs) >= wanted:
        return True
    sure = threats = 0
    while mine and sure < wanted:
        card = highest(mine | theirs)
        if theirs >> card & 1:
            threats += 1
        elif threats:
            threats -= 1
        else:
            sure += 1
        mine, theirs = mine & ~(1 << card), theirs & ~(1 << card)
        frame.decisive = 1 << card
    if sure < wanted:
        frame.decisive = 0
    return sure >= wanted


@inlined
def _winners(frame: Record, suit: int) -> tuple[int, int]:
    """How many rounds of a suit the leader wins from the top, and the cards whose rank does it."""
    mine = frame.hands[frame.seat] & suit
    tops = mine & -1 << highest(frame.live & suit & ~mine) + 1
    longest = 0
    for step in range(1, 4):
        longest = max(longest, count(frame.hands[(frame.seat + step) & 3] & suit))
    if count(tops) >= longest:
        return count(mine), _top(tops, longest)
    return count(tops), tops


@inlined
def _can_cash(stakes: Record, frame: Record, wanted: int) -> bool:
    """Whether the leader's own top cards, trumps first, take that many tricks."""
    drawn, decisive = _winners(frame, stakes.trumps)
    tricks, most = drawn, 13
    for start in range(0, 64, 16):
        suit = SUIT << start
        if tricks >= wanted or suit == stakes.trumps:
            continue
        rounds, tops = _winners(frame, suit)
        for step in range(1, 4):
            hand = frame.hands[(frame.seat + step) & 3]
            if count(hand & stakes.trumps) <= drawn:
                continue
            if on_side(stakes, frame.seat + step) == on_side(stakes, frame.seat):
                most = min(most, drawn + count(hand & ~stakes.trumps))  # then it has to ruff
            else:
                rounds = min(rounds, count(hand & suit))
        rounds = min(rounds, wanted - tricks)
        tricks += rounds
        decisive |= _top(tops, rounds)
    if min(tricks, most) < wanted:
        return False
    frame.decisive = decisive
    return True
