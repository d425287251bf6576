"""The card that looks best at a glance: networks that learned by playing against themselves.

They rate each card from what the seat in turn can know, in about a microsecond a hand. The
search uses them to play sampled deals out, and to ask how likely the others' cards were.
"""

from game.ai.search.bits import lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.policy import Policy, rating, table_sums
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.skat.solver.layout import NULL, RAMSCH
from game.ai.skat.strong.facts import describe_card, describe_table
from game.ai.skat.strong.playout import DECLARER, KIND, LAID, TURN, choices, is_over, play

PARTS = 5
"""The declarer and the defenders with trumps, the same two in null, and anybody in Ramsch."""
PLACES = 6
"""Which defender, and how far the trick is."""
UNIT = 0.2
"""A rating of 1 is worth this share of a won game."""


@inlined
def situation(deal: Ints) -> tuple[int, int]:
    """The first of the two networks, and the place."""
    if deal[KIND] == RAMSCH:
        return 8, deal[LAID]
    role = (deal[TURN] - deal[DECLARER] + 3) % 3
    return 4 * (deal[KIND] == NULL) + 2 * (role > 0), deal[LAID] + 3 * (role == 2)


@helper
def rate(policy: Policy, deal: Ints, cards: int, ratings: Floats) -> int:
    """Write each card's rating to its place in `ratings[0]`. Returns the best card."""
    (net, place), rows = situation(deal), scratch_ints()
    at = describe_table(deal, rows)
    one, other = table_sums(policy, net, place, rows), table_sums(policy, net + 1, place, rows)
    best = lowest(cards)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rows[0] = 0
        describe_card(deal, card, rows, at)
        ratings[0, card] = rating(policy, net, place, rows, one)
        ratings[0, card] += rating(policy, net + 1, place, rows, other)
        best = card if ratings[0, card] > ratings[0, best] else best
    return best


@helper
def play_out(policy: Policy, deal: Ints) -> None:
    """Let every seat follow the policy to the end of the deal."""
    ratings = scratch_floats()
    while not is_over(deal):
        cards = choices(deal)
        play(deal, rate(policy, deal, cards, ratings) if cards & cards - 1 else lowest(cards))
