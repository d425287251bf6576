"""Deals in which the models play all seats, and the lessons drawn from them.

At a choice, several candidates are each played out on the same cards, and the ratings are pushed
into the order of the scores. The guessing models learn where the unseen cards really were.
"""

import math

import numpy as np
from numpy.typing import NDArray

from game.ai.search.compiler import compiled, helper
from game.ai.search.simd import scratch_floats
from game.ai.search.splitmix import Dice, below, uniform
from game.ai.skruuvi.solver.bitboards import SUIT
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.bid_margins import cost, partner_has_contract
from game.ai.skruuvi.strong.counting import suits_in
from game.ai.skruuvi.strong.deal import (
    AUCTION,
    BID,
    DEAL,
    DOUBLING,
    GRAND,
    MISERE,
    OFFER,
    OVER,
    PLAY,
    SECOND_AUCTION,
    YES,
    act,
    has_failed,
    score,
)
from game.ai.skruuvi.strong.inputs import INPUTS, rate
from game.ai.skruuvi.strong.knowledge import KNOWLEDGE, STOCK, assign, gather
from game.ai.skruuvi.strong.sampling import lay_out_holders, next_card, share
from tools.train.skruuvi_strong.contracts import deal_cards, set_drill
from tools.train.skruuvi_strong.habits import (
    HABITS,
    choose,
    draw_habits,
    guessing_weight,
    teaches_choosing,
)
from tools.train.skruuvi_strong.learning import Learner, backpropagate, teach_order

Doubles = NDArray[np.float64]

SETTINGS = np.dtype(
    [
        ("temperature", "f8"),
        ("failure_cost", "f8"),
        ("loose", "i8"),  # the seats that spar in a trial, where nobody has habits; or -1
        ("drills", "f8"),  # the share of deals in which a contract is set and played
        ("guesses", "f8"),  # the chance of a lesson in guessing at each turn
        ("lessons", "f8", OVER),  # and of one in choosing, by phase; the policy has its own
    ]
)
_TRIED = 4


@helper
def _finish(
    learner: Learner, deal: Record, inputs: Record, dice: Dice, habits: Record, seat: int
) -> float:
    """The seat's score, less the cost of a call that partner had to put right."""
    charged = 0.0
    while deal.phase != OVER:
        action = choose(learner, deal, inputs, 0.0, dice, habits)
        if deal.turn == seat ^ 2 and partner_has_contract(deal):
            charged += cost(deal, action) * (action >= BID)
        act(deal, action)
    return score(deal, seat) - charged


@helper
def _teach_choice(
    learner: Learner,
    deals: Records,
    all_inputs: Records,
    dice: Dice,
    habits: Record,
    caution: float,
) -> float:
    """`all_inputs[0]` holds the rated candidates of `deals[0]`. The loss is returned."""
    inputs, seat = all_inputs[0], deals[0].turn
    scores, tried = scratch_floats(), 0
    for nth in range(min(_TRIED, inputs.candidates)):
        chosen, best = 0, -math.inf
        for index in range(inputs.candidates):
            rating = inputs.ratings[index] - 0.6 * min(nth, 2) * math.log(-math.log(uniform(dice)))
            if rating > best and not tried >> index & 1:
                chosen, best = index, rating
        tried |= 1 << chosen
        deals[1] = deals[0]
        act(deals[1], inputs.actions[chosen])
        reached = _finish(learner, deals[1], all_inputs[1], dice, habits, seat)
        if deals[0].phase == AUCTION or deals[0].phase == SECOND_AUCTION:
            reached -= caution * has_failed(deals[1], seat)
        scores[0, chosen] = reached - cost(deals[0], inputs.actions[chosen])
    return teach_order(learner, inputs, tried, scores)


@helper
def _teach_guess(learner: Learner, deal: Record, known: Record, inputs: Record) -> float:
    """How much likelier than by room alone the model made the true holders, as a logarithm."""
    errors, gain = scratch_floats(), 0.0
    while known.pool:
        card, truth = next_card(deal, known), STOCK
        for seat in range(4):
            if deal.hands[seat] >> card & 1:
                truth = seat
        lay_out_holders(deal, known, card, inputs)
        if inputs.candidates > 1:
            rate(learner.models, inputs)
            total = plain = 0.0
            for index in range(inputs.candidates):
                room = share(known, inputs.actions[index])
                errors[0, index] = math.exp(inputs.ratings[index]) * room
                total, plain = total + errors[0, index], plain + room
            for index in range(inputs.candidates):
                right = inputs.actions[index] == truth
                errors[0, index] = errors[0, index] / total - right
                gain += (inputs.ratings[index] - math.log(total / plain)) * right
            backpropagate(learner, inputs, errors)
        assign(known, card, truth)
    return gain


@helper
def _signal(deal: Record, giver: int, dice: Dice) -> None:
    """What an ordered packet would say. One in four is sent by someone who does not signal."""
    packet, careless = deal.gave[giver, giver ^ 2], uniform(dice) < 0.25
    for start in range(0, 64, 16):
        suit = SUIT << start
        if packet & suit and suits_in(packet) <= 2:
            if below(dice, 2) if careless else deal.hands[giver] & suit:
                deal.said_held[giver] |= suit
            else:
                deal.said_void[giver] |= suit


def working_space() -> tuple[Records, Records, Records, Records]:
    return np.zeros(2, DEAL), np.zeros(2, INPUTS), np.zeros(1, KNOWLEDGE), np.zeros(1, HABITS)


@compiled
def play_deals(
    learner: Learner,
    all_settings: Records,
    blanks: Records,
    dice: Dice,
    space: tuple[Records, Records, Records, Records],
    tally: Doubles,
    ends: Records,
) -> None:
    """Fill `ends` with finished deals. `tally` gains each model's lessons and their losses."""
    settings, (deals, all_inputs, knowns, all_habits) = all_settings[0], space
    deal, habits = deals[0], all_habits[0]
    for number in range(len(ends)):
        deals[0] = blanks[below(dice, len(blanks))]
        deal_cards(deal, dice)
        if settings.loose < 0:
            draw_habits(deal, habits, dice)
        else:
            deal.loose = settings.loose
        habits.fixed = -1
        if uniform(dice) < settings.drills:
            habits.fixed = (0, 1, 2, 3, GRAND, GRAND, MISERE, MISERE)[below(dice, 8)]
            set_drill(deal, dice, habits.fixed)
        if deal.phase == OFFER:
            act(deal, YES)
        ordered = uniform(dice) < 0.3
        while deal.phase != OVER:
            seat = deal.turn
            often = 1 if AUCTION < deal.phase < DOUBLING else 0.4
            if uniform(dice) < settings.guesses * often * guessing_weight(deal, habits):
                gather(deal, seat, knowns[0])
                if knowns[0].pool:
                    gain = _teach_guess(learner, deal, knowns[0], all_inputs[0])
                    tally[all_inputs[0].model, 0] += 1
                    tally[all_inputs[0].model, 1] += gain
            temperature = settings.temperature * (0.7 if deal.phase == PLAY else 1.0)
            action = choose(learner, deal, all_inputs[0], temperature, dice, habits)
            free = teaches_choosing(deal, habits)
            if (
                free
                and all_inputs[0].candidates > 1
                and uniform(dice) < settings.lessons[deal.phase]
            ):
                tally[all_inputs[0].model, 0] += 1
                tally[all_inputs[0].model, 1] += _teach_choice(
                    learner, deals, all_inputs, dice, habits, settings.failure_cost
                )
            act(deal, action)
            if ordered and action < YES and deal.phase < PLAY and deal.sent[seat, seat ^ 2] == 4:
                _signal(deal, seat, dice)
        ends[number] = deals[0]
