"""Seats in training that bid as people do, so that the models learn to sit with them."""

import math

import numpy as np

from game.ai.search.bits import count
from game.ai.search.compiler import helper
from game.ai.search.splitmix import Dice, uniform
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.allowed import is_loose
from game.ai.skruuvi.strong.bid_margins import partner_has_contract
from game.ai.skruuvi.strong.counting import exposure, holding, losers, points
from game.ai.skruuvi.strong.deal import (
    AUCTION,
    BOLSHEVIK_GAME,
    DOUBLING,
    GRAND,
    MISERE,
    PASS,
    PLAY,
    SECOND_AUCTION,
    level_of,
)
from game.ai.skruuvi.strong.models import Models
from game.ai.skruuvi.strong.playouts import pick
from tools.train.skruuvi_strong.contracts import drilled
from tools.train.skruuvi_strong.learning import Learner

HABITS = np.dtype(
    [
        ("fixed", "i8"),  # a drill's denomination, which the declaring side keeps to; or -1
        ("sparring", "i8"),  # the seats that the sparring models play, besides the loose ones
        ("caution", "f8", 4),  # by how much a sound seat must rate a bid above a pass; else 0
    ]
)
_LOOSE_PAIR, _LOOSE, _SOUND, _TIMID = 0.2, 0.05, 0.15, 0.03
_NEVER = 99.0
_RESPECT = 1.0
"""The caution that a sound seat adds before it bids over partner's contract."""


@helper
def draw_habits(deal: Record, habits: Record, dice: Dice) -> None:
    """Some people bid high on anything, some only on a sound hand, and some hardly at all."""
    for side in range(2):
        deal.loose |= (uniform(dice) < _LOOSE_PAIR) * 5 << side
    for seat in range(4):
        deal.loose |= (uniform(dice) < _LOOSE) << seat
        lot = 1.0 if deal.loose >> seat & 1 else uniform(dice)
        habits.caution[seat] = _NEVER if lot < _TIMID else (lot < _SOUND) * 0.5 * uniform(dice)


@helper
def _is_bound(deal: Record, habits: Record) -> bool:
    """Whether a habit, and not the model alone, makes the next call."""
    respects = deal.phase == SECOND_AUCTION and partner_has_contract(deal)
    return bool(habits.caution[deal.turn] and (deal.phase == AUCTION or respects))


@helper
def teaches_choosing(deal: Record, habits: Record) -> bool:
    """A drill's contract is mostly hopeless, and would teach the defenders to double anything."""
    drilled = habits.fixed >= 0 and DOUBLING <= deal.phase < PLAY and deal.kind != BOLSHEVIK_GAME
    return not (drilled or is_loose(deal) or _is_bound(deal, habits))


@helper
def guessing_weight(deal: Record, habits: Record) -> float:
    """How much a turn counts for guessing the unseen cards.

    A drill's bid says little of its hand.
    """
    if habits.fixed >= 0 and deal.kind != BOLSHEVIK_GAME:
        return 0.1 if deal.phase == PLAY else 0.0
    return 0.6 if not deal.level or deal.kind == BOLSHEVIK_GAME else 1.0


@helper
def _is_sound(deal: Record, name: int, level: int) -> bool:
    """The higher the bid, the better the hand: at level six, about the best one in ten."""
    hand, supported = deal.hands[deal.turn], deal.named[deal.turn ^ 2, name] > 0
    level -= supported
    if name == MISERE:
        return bool(exposure(hand) <= 44 - 4 * level)
    if name == GRAND:
        return bool(points(hand) >= 4 * level - 6)
    long_enough = supported or count(holding(hand, name)) >= level
    return bool(long_enough and losers(hand) <= 11 - level)


@helper
def _sound_call(deal: Record, inputs: Record, caution: float) -> int:
    """The best-rated bid that the hand is good for, if it is worth making or too good to pass."""
    bar = inputs.ratings[0] + caution + _RESPECT * partner_has_contract(deal)
    opposed = not deal.level or (deal.bidder ^ deal.turn) & 1
    action, best = PASS, -math.inf
    for index in range(1, inputs.candidates):
        call, rating = inputs.actions[index], inputs.ratings[index]
        name, level, wanted = call & 7, level_of(call), rating > bar
        if deal.phase == AUCTION:
            tempting = opposed and caution < _NEVER and _is_sound(deal, name, max(level, 5) + 1)
            wanted = bool(tempting or (wanted and _is_sound(deal, name, level)))
        if wanted and rating > best:
            action, best = call, rating
    return action


@helper
def choose(
    learner: Learner, deal: Record, inputs: Record, temperature: float, dice: Dice, habits: Record
) -> int:
    spars = (deal.loose | habits.sparring) >> deal.turn & 1
    models = Models(learner.sparring if spars else learner.models, learner.policy)
    action = pick(models, deal, inputs, temperature, dice)
    if habits.fixed >= 0 and deal.phase != AUCTION:
        return drilled(deal, action, habits.fixed)
    if _is_bound(deal, habits) and inputs.actions[0] == PASS:
        return _sound_call(deal, inputs, habits.caution[deal.turn])
    return action
