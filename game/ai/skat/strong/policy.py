"""The card that looks best at a glance: a network that learned by playing against itself.

It rates each card from what the seat in turn can know, in about a microsecond for a hand. The
search uses it to play sampled deals out, and to ask how likely the others' cards were.
"""

import numpy as np

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import (
    FACTS,
    FIRST_BIAS,
    Fact,
    both,
    embed,
    output,
    put,
    second_layer,
    upto,
    whether,
)
from game.ai.search.simd import Floats, Ints, load, scratch_floats, scratch_ints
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
    TAKEN,
    THROWN,
    TRICK,
    TURN,
    VOID,
    choices,
    is_over,
    known_skat,
    play,
)

SITUATIONS = 21
"""There is a network for each role and place in the trick: with trumps, in null, in Ramsch."""
UNIT = 0.2
"""A rating of 1 is worth this share of a won game."""

_MARKS = (7, 14, 21, 27, 30, 31, 36, 40, 43, 46, 49, 50, 53, 56, 58, 60, 61, 68, 75, 80, 86, 90)
_STAGE = np.searchsorted(_MARKS, np.arange(121), side="right")
_TRICK_STAGE = np.searchsorted([1, 3, 5, 9, 12, 16], np.arange(23), side="right")


@inlined
def situation(deal: Ints) -> int:
    laid: int = deal[LAID]
    if deal[KIND] == RAMSCH:
        return 18 + laid
    role: int = (deal[TURN] - deal[DECLARER] + 3) % 3
    return (9 if deal[KIND] == NULL else 0) + 3 * role + laid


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
def _others(deal: Ints, field: int, cards: int) -> Fact:
    """For each of the other two seats, whether that field of theirs has any of the cards."""
    after = NEXT[deal[TURN]]
    return both(whether(deal[field + after] & cards), whether(deal[field + NEXT[after]] & cards))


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


@helper
def describe_table(deal: Ints, rows: Ints) -> int:
    """List the facts that hold whichever card is played. Returns where the next rows begin."""
    kind, seat = deal[KIND], deal[TURN]
    mine, unseen, trumps = deal[HAND + seat], _unseen(deal), TRUMPS[kind]
    first, second = _points(deal)
    suit_game, own, out = whether(kind == SUIT), count(mine & trumps), count(unseen & trumps)
    rows[0] = 0
    at = put(rows, FACTS, both(suit_game, upto(count(mine), 10)))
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
    end = at
    for lane in range(3 if kind == SUIT else 4):
        end = _describe_suit(deal, rows, at, SUITS[kind, 8 * lane], unseen)
    return _describe_trick(deal, rows, end, unseen) if deal[LAID] else end


@inlined
def _describe_suit(deal: Ints, rows: Ints, at: int, suit: int, unseen: int) -> int:
    mine = deal[HAND + deal[TURN]] & suit
    lengths = both(upto(count(mine), 3), upto(count(unseen & suit), 4))
    at = put(rows, at, both(lengths, _key_cards(deal[KIND], suit, mine, unseen)))
    return put(rows, at, both(lengths, _others(deal, VOID, suit)))


@inlined
def _describe_trick(deal: Ints, rows: Ints, at: int, unseen: int) -> int:
    kind, led, best = deal[KIND], deal[LED], deal[BEST]
    points = 0 if kind == NULL else points_of(deal[TRICK])
    held_by_last = whether(NEXT[deal[HOLDER]] == deal[TURN])
    trump_led = whether(led & TRUMPS[kind])
    higher = upto(count(unseen & BEATERS[kind, best] & SUITS[kind, best]), 3)
    at = put(rows, at, both(held_by_last, (_TRICK_STAGE[points], 7)))
    at = put(rows, at, both(trump_led, _rank(kind, best)))
    at = put(rows, at, both(both(held_by_last, trump_led), higher))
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
    first, second = _points(deal)
    points = 0 if kind == NULL else points_of(deal[TRICK]) + POINTS[card]
    at = put(rows, at, both(takes, _stage(first + points)))
    return put(rows, at, both(takes, _stage(second + points)))


@helper
def rate(nets: Floats, deal: Ints, cards: int, ratings: Floats) -> int:
    """Write each card's rating to its place in `ratings[0]`. Returns the best card."""
    net, rows = nets[situation(deal)], scratch_ints()
    at = describe_table(deal, rows)
    table = embed(net, rows, load(net, FIRST_BIAS))
    best = lowest(cards)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rows[0] = 0
        describe_card(deal, card, rows, at)
        ratings[0, card] = output(net, second_layer(net, embed(net, rows, table)), 0)
        best = card if ratings[0, card] > ratings[0, best] else best
    return best


@helper
def play_out(nets: Floats, deal: Ints) -> None:
    """Let every seat follow the policy to the end of the deal."""
    ratings = scratch_floats()
    while not is_over(deal):
        cards = choices(deal)
        play(deal, rate(nets, deal, cards, ratings) if cards & cards - 1 else lowest(cards))
