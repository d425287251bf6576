"""Teaches the policy the differences between the cards that `play` has tried."""

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import compiled, helper
from game.ai.search.network import FIRST_BIAS
from game.ai.search.policy import Policy, more_sums, table_sums
from game.ai.search.simd import Floats, Ints, load, plus, scratch_floats, scratch_ints, store
from game.ai.skat.strong import playout
from game.ai.skat.strong.facts import describe_card, describe_table
from game.ai.skat.strong.policy import UNIT, rate, situation
from tools.train.learning import add_to_rows, back_to_sums
from tools.train.policies import PolicyLearner

BATCH = 2048


def fact_rows() -> int:
    deal, rows = scratch_ints(), scratch_ints()
    deal[playout.HAND] = deal[playout.LAID] = 1
    return describe_card(deal, 0, rows, describe_table(deal, rows))


def study(learner: PolicyLearner, deals: Ints, tried: Ints, rewards: Floats, rate: float) -> None:
    for start in range(0, len(deals), BATCH):
        batch = slice(start, start + BATCH)
        _study_choices(learner.latest, *learner.slopes, deals[batch], tried[batch], rewards[batch])
        learner.step(rate)


@helper
def add_slopes(
    policy: Policy, net: int, facts: Floats, layers: Floats, deal: Ints, cards: int, errors: Floats
) -> None:
    """Add to a network's slopes for some cards' errors. The table's facts get the sum, once."""
    table_rows, rows, error = scratch_ints(), scratch_ints(), scratch_floats()
    at, place = describe_table(deal, table_rows), situation(deal)[1]
    table, slopes = table_sums(policy, net, place, table_rows), layers[place]
    total = plus(table, table, -1.0)
    for index in range(count(cards)):
        rows[0], error[0, 0] = 0, errors[0, index]
        describe_card(deal, lowest(cards), rows, at)
        cards &= cards - 1
        sums = more_sums(policy, net, rows, table)
        blame = back_to_sums(policy.layers[net, place], slopes, sums, error, 1)
        add_to_rows(facts, rows, blame)
        total = plus(total, blame, 1.0)
    add_to_rows(facts, table_rows, total)
    store(slopes, FIRST_BIAS, plus(load(slopes, FIRST_BIAS), total, 1.0))


@compiled
def _study_choices(
    policy: Policy, facts: Floats, layers: Floats, deals: Ints, tried: Ints, rewards: Floats
) -> None:
    """Add the slopes of the squared error in the differences between the cards tried."""
    ratings, errors = scratch_floats(), scratch_floats()
    for example in range(len(deals)):
        deal, cards = deals[example], tried[example]
        rate(policy, deal, cards, ratings)
        number, left, level = count(cards), cards, 0.0
        for index in range(number):
            errors[0, index] = (ratings[0, lowest(left)] - rewards[example, index] / UNIT) / 3
            level += errors[0, index] / number
            left &= left - 1
        for index in range(number):
            errors[0, index] -= level
        first = situation(deal)[0]
        for net in (first, first + 1):
            add_slopes(policy, net, facts[net], layers[net], deal, cards, errors)
