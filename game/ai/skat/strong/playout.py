"""The card play of one deal as a row of integers, for compiled code to play on quickly.

Seats count from forehand. Cards lie as `solver.layout` has them for the game.
"""

import numpy as np

from game.ai.search.compiler import helper, inlined
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import (
    BEATERS,
    NULL,
    NULL_STEPS,
    STEPS,
    SUITS,
    TRUMPS,
    distinct,
    following,
    points_of,
)

KIND, DECLARER, SKAT, SKAT_SEEN, TURN, GONE = range(6)
LAID, TRICK, LED, BEST, HOLDER = range(6, 11)
"""The trick: how many cards and which, the suit led, and the card and seat that hold it."""
HAND, PLAYED, VOID, OPENED, THROWN, TAKEN = range(11, 29, 3)
"""For each seat: its cards; those it played; the suits it showed out of, led first and threw
off; the cards of its tricks."""
SIZE = 29

SCHNEIDERED, LOST, WON, SCHNEIDER, SCHWARZ = range(5)
"""How a game ends for the declarer. A null is `LOST` or `WON`."""
ENDINGS = 5

NEXT = np.array([1, 2, 0])


@helper
def begin(deal: Ints, kind: int, declarer: int, skat_seen: int) -> None:
    """Clear everything but the hands and the skat."""
    for field in range(SIZE):
        if field != SKAT and not HAND <= field < PLAYED:
            deal[field] = 0
    deal[KIND], deal[DECLARER], deal[SKAT_SEEN] = kind, declarer, skat_seen


@inlined
def copy(source: Ints, target: Ints) -> None:
    for field in range(SIZE):
        target[field] = source[field]


@helper
def play(deal: Ints, card: int) -> None:
    seat, kind, bit = deal[TURN], deal[KIND], 1 << card
    suit = SUITS[kind, card]
    deal[HAND + seat] &= ~bit
    deal[PLAYED + seat] |= bit
    if not deal[LAID]:
        deal[LED] = suit
        deal[OPENED + seat] |= suit & ~(deal[OPENED] | deal[OPENED + 1] | deal[OPENED + 2])
    elif suit != deal[LED]:
        deal[VOID + seat] |= deal[LED]
        deal[THROWN + seat] |= suit & ~TRUMPS[kind]
    if not deal[LAID] or BEATERS[kind, deal[BEST]] & bit:
        deal[BEST], deal[HOLDER] = card, seat
    deal[TRICK] |= bit
    deal[LAID] += 1
    deal[TURN] = NEXT[seat]
    if deal[LAID] == 3:
        deal[TURN] = deal[HOLDER]
        deal[TAKEN + deal[HOLDER]] |= deal[TRICK]
        deal[GONE] |= deal[TRICK]
        deal[LAID] = deal[TRICK] = deal[LED] = 0


@inlined
def is_over(deal: Ints) -> bool:
    if deal[KIND] == NULL and deal[TAKEN + deal[DECLARER]]:
        return True
    return not deal[HAND + deal[TURN]]


@inlined
def known_skat(deal: Ints) -> int:
    """The skat, if the seat in turn has seen it."""
    return deal[SKAT] if deal[SKAT_SEEN] and deal[TURN] == deal[DECLARER] else 0


@helper
def choices(deal: Ints) -> int:
    """The playable cards, less those that the seat in turn knows to equal a lower one."""
    cards = following(deal[HAND + deal[TURN]], deal[LED])
    steps = NULL_STEPS if deal[KIND] == NULL else STEPS
    return distinct(cards, deal[GONE] | known_skat(deal), steps)


@helper
def equals_of(deal: Ints, choice: int) -> int:
    """One of the `choices`, with the higher cards that it stands for."""
    higher = choices(deal) & -(2 << choice)
    run = (higher & -higher) - (1 << choice)
    suit: int = SUITS[deal[KIND], choice]
    return following(deal[HAND + deal[TURN]], deal[LED]) & suit & run


@inlined
def declarer_points(deal: Ints) -> int:
    return points_of(deal[TAKEN + deal[DECLARER]] | deal[SKAT])


@helper
def ending(deal: Ints) -> int:
    taken = deal[TAKEN + deal[DECLARER]]
    if deal[KIND] == NULL:
        return LOST if taken else WON
    if taken == deal[GONE]:
        return SCHWARZ
    points = declarer_points(deal)
    return (points > 30) + (points > 60) + (points >= 90)


@inlined
def ramsch_points(deal: Ints, seat: int) -> int:
    """At the end of a Ramsch, with the skat going to the last trick."""
    return points_of(deal[TAKEN + seat] | (deal[SKAT] if seat == deal[TURN] else 0))


@helper
def ramsch_score(deal: Ints, seat: int) -> int:
    """A seat's score in a finished Ramsch that is played for points."""
    most = empty_handed = 0
    for each in range(3):
        most = max(most, ramsch_points(deal, each))
        empty_handed += not deal[TAKEN + each]
    if empty_handed == 2:
        return 120 if deal[TAKEN + seat] else 0
    if most == 40 or ramsch_points(deal, seat) < most:
        return 0
    return -most * (1 + empty_handed)
