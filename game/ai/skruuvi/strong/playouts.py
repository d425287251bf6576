"""Playing sampled deals to their end, with the learned models in all four seats."""

import math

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
    score,
)
from game.ai.skruuvi.strong.giving import lay_out_gift
from game.ai.skruuvi.strong.layer import Bytes
from game.ai.skruuvi.strong.playing import distinct_cards, lay_out_play
from game.ai.skruuvi.strong.sheet import SHEET, rate

Numbers = NDArray[np.int64]

FREE = -1
"""In a plan: the model chooses, and its choice is written in this one's place."""
_TO_THE_END = 1000


@inlined
def lay_out(deal: Record, sheet: Record) -> None:
    """The candidates of the seat in turn."""
    if deal.phase == PLAY:
        cards = distinct_cards(deal)
        if cards & (cards - 1):
            lay_out_play(deal, sheet, cards)
        else:
            sheet.candidates, sheet.actions[0] = 1, lowest(cards)
    elif deal.phase >= DOUBLING:
        lay_out_double(deal, sheet)
    elif deal.phase == AUCTION or SECOND_AUCTION <= deal.phase <= NAME:
        lay_out_bids(deal, sheet)
    else:
        lay_out_gift(deal, sheet)


@helper
def pick(models: Bytes, deal: Record, sheet: Record, heat: float, dice: Dice) -> int:
    """The best-rated action, or with some `heat` one drawn by its rating."""
    lay_out(deal, sheet)
    chosen, best = 0, -math.inf
    if sheet.candidates > 1:
        rate(models, sheet)
        for index in range(sheet.candidates):
            rating = sheet.ratings[index]
            if heat:
                rating -= heat * math.log(-math.log(uniform(dice)))
            if rating > best:
                chosen, best = index, rating
    return int(sheet.actions[chosen])


@inlined
def _stands(deal: Record, seat: int) -> bool:
    """Whether the seat's call leaves a contract that a partner who keeps the convention will play.

    Only a first pass over its own bid does not: partner has yet to speak with the new cards.
    """
    unheard = deal.bidder == seat and deal.done == 1
    return bool(deal.phase == SECOND_AUCTION and deal.level >= 5 and not unheard)


@compiled
def _play_out(
    models: Bytes,
    worlds: Records,
    plans: Numbers,
    steps: int,
    heat: float,
    dice: Dice,
    ends: Records,
    sheets: Records,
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
                    action = pick(models, deal, sheets[0], heat * planned, dice)
                if planned:
                    plans[plan, step] = action
                act(deal, action)
                if calling and not step:
                    standing = _stands(deal, worlds[world].turn)
                step += 1
            if deal.phase == OVER:
                scores[plan, world, 0] = score(deal, worlds[world].turn)
                scores[plan, world, 1] = deal.taken


def play_out(
    models: Bytes, worlds: Records, plans: Numbers, dice: Dice, heat: float = 0.0
) -> tuple[Numbers, Numbers]:
    """By plan and world, the score of the seat in turn, and the declaring side's tricks.

    A plan is a row of that seat's next actions.
    """
    scores = np.empty((len(plans), len(worlds), 2), np.int64)
    space = worlds[:1].copy(), np.zeros(1, SHEET)
    _play_out(models, worlds, plans, _TO_THE_END, heat, dice, *space, scores)
    return scores[..., 0], scores[..., 1]


def suggest(
    models: Bytes, deals: Records, shape: tuple[int, int], dice: Dice, heat: float
) -> tuple[Numbers, dict[int, float]]:
    """So many plans of so many actions for the seat in turn, and the ratings at its last step."""
    plans, sheets = np.full(shape, FREE), np.zeros(1, SHEET)
    unused = np.empty((len(plans), 1, 2), np.int64)
    _play_out(models, deals, plans, shape[1], heat, dice, deals.copy(), sheets, unused)
    actions = sheets["actions"][0, : sheets["candidates"][0]].tolist()
    return plans, dict(zip(actions, sheets["ratings"][0].tolist(), strict=False))
