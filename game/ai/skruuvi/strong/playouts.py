"""Playing sampled deals to their end, with the learned models in all four seats."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import lowest
from game.ai.search.compiler import compiled, helper, inlined
from game.ai.search.splitmix import Dice, uniform
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.calling import lay_out_bids, lay_out_double
from game.ai.skruuvi.strong.deal import (
    AUCTION,
    DOUBLING,
    NAME,
    OVER,
    PASS,
    PLAY,
    SECOND_AUCTION,
    act,
    has_failed,
    score,
)
from game.ai.skruuvi.strong.giving import lay_out_gift
from game.ai.skruuvi.strong.inputs import INPUTS, rate
from game.ai.skruuvi.strong.models import Models
from game.ai.skruuvi.strong.policy import distinct_cards, lay_out_play, rate_cards

Numbers = NDArray[np.int64]

FREE = -1
"""In a plan: the model chooses, and its choice is written in this one's place."""
_TO_THE_END = 1000


@inlined
def lay_out(deal: Record, inputs: Record) -> None:
    """The candidates of the seat in turn."""
    if deal.phase == PLAY:
        cards = distinct_cards(deal)
        if cards & (cards - 1):
            lay_out_play(deal, inputs, cards)
        else:
            inputs.candidates, inputs.actions[0] = 1, lowest(cards)
    elif deal.phase >= DOUBLING:
        lay_out_double(deal, inputs)
    elif deal.phase == AUCTION or SECOND_AUCTION <= deal.phase <= NAME:
        lay_out_bids(deal, inputs)
    else:
        lay_out_gift(deal, inputs)


@helper
def pick(models: Models, deal: Record, inputs: Record, temperature: float, dice: Dice) -> int:
    """The best-rated action, or with some `temperature` one drawn by its rating."""
    lay_out(deal, inputs)
    chosen, best = 0, -math.inf
    if inputs.candidates > 1:
        if deal.phase == PLAY:
            rate_cards(models.policy, inputs)
        else:
            rate(models.single, inputs)
        for index in range(inputs.candidates):
            rating = inputs.ratings[index]
            if temperature:
                rating -= temperature * math.log(-math.log(uniform(dice)))
            if rating > best:
                chosen, best = index, rating
    return int(inputs.actions[chosen])


@inlined
def _stands(deal: Record, seat: int) -> bool:
    """Whether the seat's call leaves a contract that a partner who keeps the convention will play.

    Only a first pass over its own bid does not: partner has yet to speak with the new cards.
    """
    unheard = deal.bidder == seat and deal.done == 1
    return bool(deal.phase == SECOND_AUCTION and deal.level >= 5 and not unheard)


@compiled
def _play_out(
    models: Models,
    worlds: Records,
    plans: Numbers,
    steps: int,
    temperature: float,
    dice: Dice,
    ends: Records,
    all_inputs: Records,
    scores: Numbers,
) -> None:
    deal = ends[0]
    for world in range(len(worlds)):
        for plan in range(len(plans)):
            ends[0] = worlds[world]
            step, calling, standing = 0, deal.phase == SECOND_AUCTION, False
            while deal.phase != OVER and step < steps:
                planned = step < plans.shape[1]
                action = plans[plan, step] if planned else FREE
                if standing and deal.phase == SECOND_AUCTION:
                    action = PASS
                if action == FREE:
                    action = pick(models, deal, all_inputs[0], temperature * planned, dice)
                if planned:
                    plans[plan, step] = action
                act(deal, action)
                if calling and not step:
                    standing = _stands(deal, worlds[world].turn)
                step += 1
            if deal.phase == OVER:
                scores[plan, world, 0] = score(deal, worlds[world].turn)
                scores[plan, world, 1] = deal.taken
                scores[plan, world, 2] = has_failed(deal, worlds[world].turn)


class Ends(NamedTuple):
    """How the playouts ended, by plan and world."""

    scores: Numbers
    """For the seat in turn."""
    tricks: Numbers
    """The declaring side's."""
    failed: Numbers
    """1 where the seat's side bid a contract and did not make it."""


def play_out(
    models: Models, worlds: Records, plans: Numbers, dice: Dice, temperature: float = 0.0
) -> Ends:
    """A plan is a row of the next actions of the seat in turn."""
    scores = np.empty((len(plans), len(worlds), 3), np.int64)
    space = worlds[:1].copy(), np.zeros(1, INPUTS)
    _play_out(models, worlds, plans, _TO_THE_END, temperature, dice, *space, scores)
    return Ends(*scores.transpose(2, 0, 1))


def suggest(
    models: Models, deals: Records, shape: tuple[int, int], dice: Dice, temperature: float
) -> tuple[Numbers, dict[int, float]]:
    """So many plans of so many actions for the seat in turn, and the ratings at its last step."""
    plans, all_inputs = np.full(shape, FREE), np.zeros(1, INPUTS)
    unused = np.empty((len(plans), 1, 3), np.int64)
    _play_out(models, deals, plans, shape[1], temperature, dice, deals.copy(), all_inputs, unused)
    actions = all_inputs["actions"][0, : all_inputs["candidates"][0]].tolist()
    return plans, dict(zip(actions, all_inputs["ratings"][0].tolist(), strict=False))
