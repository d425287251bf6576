"""What the policy is told about the table and about a card: only what the seat in turn knows.

A fact's rows follow those of the facts before it, so any change here means training again.
"""

import numpy as np

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import Fact, both, put, upto, whether
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import (
    BEATERS,
    NULL,
    PACK,
    POINTS,
    RAMSCH,
    SUIT,
    SUITS,
    TRUMPS,
    points_of,
)
from game.ai.skat.strong.playout import (
    BEST,
    DECLARER,
    GONE,
    HAND,
    HOLDER,
    KIND,
    LAID,
    LED,
    NEXT,
    OPENED,
    PLAYED,
    SKAT_SEEN,
    TAKEN,
    THROWN,
    TRICK,
    TURN,
    VOID,
    known_skat,
)

_MARKS = (7, 14, 21, 27, 30, 31, 36, 40, 43, 46, 49, 50, 53, 56, 58, 60, 61, 68, 75, 80, 86, 90)
_STAGE = np.searchsorted(_MARKS, np.arange(121), side="right")
_TRICK_STAGE = np.searchsorted([1, 3, 5, 9, 12, 16], np.arange(23), side="right")


@inlined
def _unseen(deal: Ints) -> int:
    seen: int = deal[HAND + deal[TURN]] | deal[GONE] | deal[TRICK] | known_skat(deal)
    return PACK & ~seen


@inlined
def _points(deal: Ints) -> tuple[int, int]:
    """The declarer's known points and the defenders'; in Ramsch, one's own and the worst other."""
    seat = deal[TURN] if deal[KIND] == RAMSCH else deal[DECLARER]
    after, before = NEXT[seat], NEXT[NEXT[seat]]
    second, third = points_of(deal[TAKEN + after]), points_of(deal[TAKEN + before])
    others = max(second, third) if deal[KIND] == RAMSCH else second + third
    own = points_of(deal[TAKEN + seat] | known_skat(deal))
    return (0, 0) if deal[KIND] == NULL else (own, others)


@inlined
def _stage(points: int) -> Fact:
    return _STAGE[min(points, 120)], len(_MARKS) + 1


@inlined
def _where(mine: int, unseen: int, card: int) -> Fact:
    return (mine >> card & 1) + 2 * (unseen >> card & 1), 3


@inlined
def _key_cards(kind: int, suit: int, mine: int, unseen: int) -> Fact:
    """Where a suit's ace and ten are; in null, its seven and eight."""
    card = lowest(suit) + (0 if kind == NULL else 5)
    return both(_where(mine, unseen, card), _where(mine, unseen, card + 1))


@inlined
def _other_seats(deal: Ints) -> tuple[int, int]:
    """For a defender, the declarer and then the partner. For anyone else, in the order of play."""
    after = NEXT[deal[TURN]]
    partner_first = deal[KIND] != RAMSCH and NEXT[after] == deal[DECLARER]
    return (NEXT[after], after) if partner_first else (after, NEXT[after])


@inlined
def _others(deal: Ints, field: int, cards: int) -> Fact:
    """For each of the other two seats, whether that field of theirs has any of the cards."""
    one, other = _other_seats(deal)
    return both(whether(deal[field + one] & cards), whether(deal[field + other] & cards))


@inlined
def _rank(kind: int, card: int) -> Fact:
    if kind == NULL:
        return card & 7, 18
    return (card - 14 if TRUMPS[kind] >> card & 1 else card % 7), 18


@helper
def _tops(kind: int, mine: int, unseen: int) -> Fact:
    """Which of a suit's four highest cards are one's own; in null, of its four lowest."""
    left, pattern = mine | unseen, 1
    for _ in range(min(count(left), 4)):
        card = lowest(left) if kind == NULL else highest(left)
        pattern = 2 * pattern + (mine >> card & 1)
        left ^= 1 << card
    return pattern, 32


@inlined
def _jacks(kind: int, cards: int) -> Fact:
    return (0 if kind == NULL else cards >> 28), 16


@inlined
def _holding(kind: int, suit: int, cards: int) -> Fact:
    """Exactly which cards of a suit; of eleven trumps, the highest eight."""
    return (cards & suit) >> max(lowest(suit), highest(suit) - 7), 256


@inlined
def _shown(deal: Ints, seat: int, suit: int) -> Fact:
    """How many cards of a suit a seat has played, and the lowest. A high one tells of few more."""
    cards = deal[PLAYED + seat] & suit
    least = lowest(cards) - lowest(suit) if cards else 0
    return both(upto(count(cards), 3), upto(least, 9))


@helper
def describe_table(deal: Ints, rows: Ints) -> int:
    """List the facts that hold whichever card is played. Returns where the next rows begin."""
    kind, seat = deal[KIND], deal[TURN]
    mine, unseen, trumps = deal[HAND + seat], _unseen(deal), TRUMPS[kind]
    first, second = _points(deal)
    suit_game, own, out = whether(kind == SUIT), count(mine & trumps), count(unseen & trumps)
    rows[0] = 0
    at = put(rows, 0, both(suit_game, upto(count(mine), 10)))
    at = put(rows, at, _stage(first))
    at = put(rows, at, _stage(second))
    at = put(rows, at, both(suit_game, upto(own, 7)))
    at = put(rows, at, both(upto(out, 7), _others(deal, VOID, trumps)))
    at = put(rows, at, both(upto(own, 5), upto(out, 7)))
    at = put(rows, at, both(suit_game, _tops(kind, mine & trumps, unseen & trumps)))
    high_trumps = both(_where(mine, unseen, 26), _where(mine, unseen, 27))
    at = put(rows, at, both(suit_game, high_trumps))
    at = put(rows, at, both(suit_game, upto(count(deal[PLAYED + deal[DECLARER]] & trumps), 5)))
    at = put(rows, at, both(whether(deal[TAKEN + seat]), _others(deal, TAKEN, PACK)))
    at = put(rows, at, both(suit_game, both(_jacks(kind, mine), _jacks(kind, unseen))))
    shown = _jacks(kind, deal[PLAYED + deal[DECLARER]])
    at = put(rows, at, both(both(suit_game, whether(deal[SKAT_SEEN])), shown))
    at = put(rows, at, both(upto(points_of(mine) // 6, 9), upto(points_of(unseen) // 10, 9)))
    end = at
    for lane in range(3 if kind == SUIT else 4):
        end = _describe_suit(deal, rows, at, SUITS[kind, 8 * lane], unseen)
    return _describe_trick(deal, rows, end, unseen) if deal[LAID] else end


@inlined
def _describe_suit(deal: Ints, rows: Ints, at: int, suit: int, unseen: int) -> int:
    mine = deal[HAND + deal[TURN]] & suit
    lengths = both(upto(count(mine), 3), upto(count(unseen & suit), 4))
    at = put(rows, at, both(lengths, _key_cards(deal[KIND], suit, mine, unseen)))
    at = put(rows, at, both(lengths, _others(deal, VOID, suit)))
    tops = _tops(deal[KIND], mine, unseen & suit)
    at = put(rows, at, both(whether(count(unseen & suit) > 2), tops))
    return put(rows, at, both(whether(mine), _shown(deal, deal[DECLARER], suit)))


@inlined
def _describe_trick(deal: Ints, rows: Ints, at: int, unseen: int) -> int:
    kind, led, best = deal[KIND], deal[LED], deal[BEST]
    points = 0 if kind == NULL else points_of(deal[TRICK])
    holder = both(whether(deal[HOLDER] == _other_seats(deal)[0]), whether(deal[LAID] == 2))
    trump_led = whether(led & TRUMPS[kind])
    higher = upto(count(unseen & BEATERS[kind, best] & SUITS[kind, best]), 3)
    at = put(rows, at, both(holder, (_TRICK_STAGE[points], 7)))
    at = put(rows, at, both(trump_led, _rank(kind, best)))
    at = put(rows, at, both(both(holder, trump_led), higher))
    at = put(
        rows, at, both(both(trump_led, _others(deal, VOID, led)), upto(count(unseen & led), 6))
    )
    return put(rows, at, both(trump_led, upto(points_of(unseen & led) // 5, 5)))


@helper
def describe_card(deal: Ints, card: int, rows: Ints, at: int) -> int:
    """Add the facts about playing one card to a list."""
    kind, seat = deal[KIND], deal[TURN]
    suit, above, below = SUITS[kind, card], -(2 << card), (1 << card) - 1
    mine, unseen = deal[HAND + seat] & suit, _unseen(deal) & suit
    trump, rank = whether(suit & TRUMPS[kind]), _rank(kind, card)
    at = put(rows, at, both(rank, upto(count(mine) - 1, 3)))
    at = put(rows, at, both(rank, _key_cards(kind, suit, mine, unseen)))
    around = both(upto(count(unseen & above), 4), upto(count(unseen & below), 4))
    at = put(rows, at, both(trump, around))
    at = put(
        rows, at, both(trump, both(upto(count(mine & above), 3), upto(count(mine & below), 3)))
    )
    at = put(rows, at, both(trump, both(upto(count(mine) - 1, 4), upto(count(unseen), 6))))
    at = put(rows, at, both(trump, _tops(kind, mine ^ 1 << card, unseen)))
    at = put(rows, at, both(trump, both(_others(deal, VOID, suit), upto(count(unseen), 4))))
    history = both(_others(deal, OPENED, suit), _others(deal, THROWN, suit))
    at = put(rows, at, both(history, whether(known_skat(deal) & suit)))
    takes = whether(deal[LAID] and BEATERS[kind, deal[BEST]] >> card & 1)
    at = put(rows, at, both(both(takes, whether(suit == deal[LED])), rank))
    at = put(rows, at, both(both(takes, upto(deal[LAID], 2)), rank))
    first, second = _points(deal)
    points = 0 if kind == NULL else points_of(deal[TRICK]) + POINTS[card]
    at = put(rows, at, both(takes, _stage(first + points)))
    at = put(rows, at, both(takes, _stage(second + points)))
    at = put(rows, at, both(trump, _holding(kind, suit, mine ^ 1 << card)))
    at = put(rows, at, both(trump, _holding(kind, suit, unseen)))
    for other in _other_seats(deal):
        at = put(rows, at, both(trump, _shown(deal, other, suit)))
    return put(rows, at, both(both(whether(kind == SUIT), rank), upto(count(unseen & above), 3)))
