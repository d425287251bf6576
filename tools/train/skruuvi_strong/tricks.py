"""Card play for the policy's training: lessons from deals played out, and matches."""

import math

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import count
from game.ai.search.compiler import compiled, helper
from game.ai.search.network import FIRST_BIAS
from game.ai.search.policy import Policy, more_sums, table_sums
from game.ai.search.simd import Floats, load, plus, scratch_floats, store
from game.ai.search.splitmix import Dice, uniform
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.deal import MISERE, OVER, act, declares, score
from game.ai.skruuvi.strong.models import Models
from game.ai.skruuvi.strong.playouts import pick
from game.ai.skruuvi.strong.policy import SUIT_LISTS, UNIT, rate_cards
from tools.train.learning import add_to_rows, back_to_sums

_EARLY = 8
"""With this many cards in hand, a contract made or lost by a trick says little of the card."""


@helper
def _reward(end: Record, seat: int, cards: int) -> float:
    """In the ratings' unit. Doubled deals are scaled down, or they would drown the others."""
    if end.denomination == MISERE:
        return float(2 * score(end, seat) / (1 + end.multiplier) / UNIT)
    worth = end.worth[0, end.level - 5]
    near = (worth[max(end.taken - 1, 0)] + worth[min(end.taken + 1, 13)]) / 2
    points = worth[end.taken] + 0.4 * (cards >= _EARLY) * (near - worth[end.taken])
    return float((points if declares(end, seat) else -points) / UNIT)


@helper
def _worth_trying(inputs: Record, dice: Dice, chosen: int) -> int:
    """A bit for the favourite, and for other cards the less often the further behind they are."""
    top, tried = -math.inf, 0
    for index in range(inputs.candidates):
        top = max(top, inputs.ratings[index])
    for index in range(inputs.candidates):
        chance = math.exp((inputs.ratings[index] - top) / 0.2) + 0.06
        tried |= (uniform(dice) < chance or inputs.actions[index] == chosen) << index
    return tried


@helper
def add_slopes(
    policy: Policy, facts: Floats, layers: Floats, inputs: Record, errors: Floats
) -> None:
    """Add to both networks' slopes for the cards' errors. The table's facts get the sum, once."""
    error, place = scratch_floats(), inputs.place
    for net in range(inputs.model, inputs.model + 2):
        table, slopes = table_sums(policy, net, place, inputs.rows[0]), layers[net, place]
        total = plus(table, table, -1.0)
        for index in range(inputs.candidates):
            error[0, 0] = errors[0, index]
            if error[0, 0]:
                suit = inputs.rows[SUIT_LISTS + (inputs.actions[index] >> 4)]
                card = inputs.rows[index + 1]
                sums = more_sums(policy, net, card, more_sums(policy, net, suit, table))
                blame = back_to_sums(policy.layers[net, place], slopes, sums, error, 1)
                add_to_rows(facts[net], suit, blame)
                add_to_rows(facts[net], card, blame)
                total = plus(total, blame, 1.0)
        add_to_rows(facts[net], inputs.rows[0], total)
        store(slopes, FIRST_BIAS, plus(load(slopes, FIRST_BIAS), total, 1.0))


@helper
def _teach(
    policy: Policy, facts: Floats, layers: Floats, inputs: Record, tried: int, rewards: Floats
) -> None:
    """The loss is the squared error in the differences between the cards tried."""
    errors, level = scratch_floats(), 0.0
    rate_cards(policy, inputs)
    for index in range(inputs.candidates):
        wrong = inputs.ratings[index] - rewards[0, index] if tried >> index & 1 else 0.0
        errors[0, index] = wrong / 3
        level += errors[0, index] / count(tried)
    for index in range(inputs.candidates):
        errors[0, index] -= level * (tried >> index & 1)
    add_slopes(policy, facts, layers, inputs, errors)


@compiled
def study(
    models: Models,
    latest: Policy,
    facts: Floats,
    layers: Floats,
    deals: Records,
    room: Records,
    dice: Dice,
    all_inputs: Records,
) -> None:
    """Let the models play the deals, and add the slopes of `latest` for a lesson at each choice."""
    rewards, inputs, trial = scratch_floats(), all_inputs[0], room[0]
    for number in range(len(deals)):
        # How the deal ends if all play their favourites from here, once that has been played out.
        deal, taken, aces = deals[number], -1, 0
        while deal.phase != OVER:
            chosen = pick(models, deal, inputs, 0.04, dice)
            tried = _worth_trying(inputs, dice, chosen) if inputs.candidates > 1 else 0
            if count(tried) > 1:
                favourite = np.argmax(inputs.ratings[: inputs.candidates])
                known = taken, aces
                for index in range(inputs.candidates):
                    if not tried >> index & 1:
                        continue
                    room[0] = deals[number]
                    if index == favourite and known[0] >= 0:
                        trial.taken, trial.aces = known
                    else:
                        act(trial, inputs.actions[index])
                        while trial.phase != OVER:
                            act(trial, pick(models, trial, all_inputs[1], 0.0, dice))
                    rewards[0, index] = _reward(trial, deal.turn, count(deal.hands[deal.turn]))
                    if inputs.actions[index] == chosen:
                        taken, aces = trial.taken, trial.aces
                _teach(latest, facts, layers, inputs, tried, rewards)
            act(deal, chosen)


@compiled
def duplicate(
    ours: Models,
    theirs: Models,
    deals: Records,
    room: Records,
    dice: Dice,
    all_inputs: Records,
    gains: NDArray[np.float64],
) -> None:
    """Add to `gains` what our models make of each deal, as the mean of its two sides."""
    trial = room[0]
    for number in range(len(deals)):
        for side in range(2):
            room[0], seat = deals[number], 0
            while declares(trial, seat) != side:
                seat += 1
            while trial.phase != OVER:
                models = ours if declares(trial, trial.turn) == side else theirs
                act(trial, pick(models, trial, all_inputs[0], 0.0, dice))
            gains[number] += score(trial, seat) / 2
