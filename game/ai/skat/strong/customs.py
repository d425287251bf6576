"""What club players expect of a defender where the cards leave a choice.

`docs/skat-customs.md` has them for players. `inference` reads the others' cards by them too.
"""

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import (
    ACES,
    BEATERS,
    JACKS,
    NULL,
    RAMSCH,
    SUITS,
    TENS,
    TRUMPS,
    following,
)
from game.ai.skat.strong.playout import (
    BEST,
    DECLARER,
    HAND,
    HOLDER,
    KIND,
    LAID,
    LED,
    NEXT,
    OPENED,
    TURN,
    VOID,
)

WORTH = 0.006
"""The share of a won game that a custom may cost."""


@helper
def customary(deal: Ints) -> tuple[int, int]:
    """The cards that the customs call for, and those that they rule out."""
    if deal[KIND] == RAMSCH or deal[TURN] == deal[DECLARER]:
        return 0, 0
    if deal[KIND] == NULL:
        return (0, 0) if deal[LAID] else _null_lead(deal)
    return _following(deal) if deal[LAID] else _lead(deal)


@inlined
def _partners_suits(deal: Ints) -> int:
    suits: int = deal[OPENED + 3 - deal[TURN] - deal[DECLARER]]
    return suits


@helper
def _suits_of_length(kind: int, cards: int, shortest: bool) -> int:
    """The cards of the shortest suits, or of the longest."""
    found, best = 0, 99
    while cards:
        suit = cards & SUITS[kind, lowest(cards)]
        cards ^= suit
        length = count(suit) if shortest else -count(suit)
        if length <= best:
            found, best = suit | (found if length == best else 0), length
    return found


@helper
def _lead(deal: Ints) -> tuple[int, int]:
    kind = deal[KIND]
    plain = deal[HAND + deal[TURN]] & ~TRUMPS[kind]
    under_aces, aces = 0, plain & ACES
    while aces:
        under_aces |= plain & SUITS[kind, lowest(aces)] & ~ACES
        aces &= aces - 1
    in_the_middle = NEXT[deal[TURN]] == deal[DECLARER]
    called_for = plain & _partners_suits(deal)
    if not called_for:
        called_for = _suits_of_length(kind, plain, not in_the_middle)
    return called_for & ~under_aces, under_aces


@helper
def _null_lead(deal: Ints) -> tuple[int, int]:
    mine = deal[HAND + deal[TURN]]
    lacked = mine & deal[VOID + deal[DECLARER]]
    called_for = mine & ~lacked & _partners_suits(deal)
    if not called_for:
        shortest = _suits_of_length(NULL, mine & ~lacked, True)
        if shortest and count(shortest & SUITS[NULL, highest(shortest)]) == 1:
            called_for = shortest
    return called_for, lacked


@helper
def _following(deal: Ints) -> tuple[int, int]:
    cards = following(deal[HAND + deal[TURN]], deal[LED])
    beating = cards & BEATERS[deal[KIND], deal[BEST]]
    counters = cards & (ACES | TENS)
    if deal[HOLDER] == deal[DECLARER]:
        # The partner who has yet to play may still take the trick.
        return 0, (counters & ~beating if deal[LAID] == 2 else 0)
    if deal[LAID] == 1:
        return 0, 0
    smears = counters & (deal[LED] | ~TRUMPS[deal[KIND]])
    # Whoever sits just before the declarer should take the trick, and lead through.
    if NEXT[deal[TURN]] == deal[DECLARER]:
        overtaking = beating & deal[LED] & ~JACKS
        return (overtaking if overtaking else smears), 0
    return smears, beating & ~smears
