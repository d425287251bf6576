"""Compiled inference: deals drawn to fit the auction, then weighed by the cards played.

A *world* is a row of three hands and the skat as they were at the first lead, or as dealt while
there is no game yet. Its cards lie as in grand.
"""

import math

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import compiled, helper
from game.ai.search.policy import Policy
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.search.splitmix import Dice, below, uniform
from game.ai.skat.solver.layout import arranged
from game.ai.skat.strong.customs import customary
from game.ai.skat.strong.playout import (
    HAND,
    SKAT,
    TURN,
    begin,
    choices,
    equals_of,
    play,
)
from game.ai.skat.strong.policy import rate
from game.ai.skat.strong.value import appetite, plausibility

GAME, GAME_KIND, DECLARER, SKAT_SEEN, VIEWER, LEVEL = range(6)
"""The fields of a *setup*: the game in play, and who is thinking about it."""

REACHED, DECLINED, TRUST, TILT = range(4)
"""What is known about each place of a world. For a bidder: how many rungs the seat has bid or
held, and how many its pass rules out. How much to believe that, or a declarer's choice. Then
for each card, the log of how much likelier it is there."""

_WARMING = 32
"""The worlds that a walk passes before it keeps any."""
_CAUTION, _WHIM = 0.1, 0.17
"""Others are taken to bid when `appetite` exceeds the first, give or take the second."""
TEMPER, SLIPS, CUSTOM = range(3)
HABITS = np.array([0.2, 0.12, 0.1])
"""How far below the best rating their cards may be, how often they play just any card, and what
a custom adds to a card's rating."""


@helper
def lay_out(deal: Ints, setup: Ints, world: Ints) -> None:
    for seat in range(3):
        deal[HAND + seat] = arranged(setup[GAME], world[seat])
    deal[SKAT] = arranged(setup[GAME], world[3])
    begin(deal, setup[GAME_KIND], setup[DECLARER], setup[SKAT_SEEN])


@helper
def _bids_fit(nets: Floats, hand: int, seat: int, reached: int, declined: int) -> float:
    """The chance that a hand bids so far and no further."""
    gains, least = scratch_floats(), 9.0
    appetite(nets, hand, seat, gains)
    goes_on, stops = 1.0, 0.0
    for rung in range(1, max(reached, declined) + 1):
        least = min(least, gains[0, rung - 1])
        if rung == reached:
            goes_on = 1 / (1 + math.exp((_CAUTION - least) / _WHIM))
        if rung == declined:
            stops = 1 / (1 + math.exp((_CAUTION - least) / _WHIM))
    # A player who has bid may drop out anywhere; one who passes may have been outbid or shy.
    return goes_on * (1 - 0.9 * stops / goes_on) + 0.004


@helper
def calls_fit(
    bidder: Floats, declarer: Floats, setup: Ints, told: Floats, world: Ints, seat: int
) -> float:
    """The log of how well a seat's cards fit what it has said."""
    trust: float = told[seat, TRUST]
    if not trust:
        return 0.0
    if seat != setup[DECLARER]:
        reached, declined = int(told[seat, REACHED]), int(told[seat, DECLINED])
        return trust * math.log(_bids_fit(bidder, world[seat], seat, reached, declined))
    hand, laid = arranged(setup[GAME], world[seat]), arranged(setup[GAME], world[3])
    laid = laid if setup[SKAT_SEEN] else 0
    return trust * plausibility(declarer, setup[GAME_KIND], hand, laid, setup[LEVEL])


@helper
def _place_of(world: Ints, card: int) -> int:
    place = 0
    while not world[place] >> card & 1:
        place += 1
    return place


@compiled
def wander(
    dice: Dice,
    bidder: Floats,
    declarer: Floats,
    setup: Ints,
    told: Floats,
    allowed: Ints,
    world: Ints,
    worlds: Ints,
    stride: int,
) -> None:
    """Fill `worlds` by a Metropolis walk from `world`, which exchanges two cards at a step.

    `allowed` has for each place the hidden cards that may be there.
    """
    cards, fits, new = scratch_ints(), scratch_floats(), scratch_floats()
    hidden = allowed[0] | allowed[1] | allowed[2] | allowed[3]
    number = count(hidden)
    for index in range(number):
        cards[index] = lowest(hidden)
        hidden &= hidden - 1
    for seat in range(3):
        fits[0, seat] = calls_fit(bidder, declarer, setup, told, world, seat)
    for step in range(-_WARMING * stride, len(worlds) * stride):
        one, other = (cards[below(dice, number)], cards[below(dice, number)]) if number else (0, 0)
        here, there = _place_of(world, one), _place_of(world, other)
        if here != there and allowed[there] >> one & allowed[here] >> other & 1:
            pair = 1 << one | 1 << other
            world[here], world[there] = world[here] ^ pair, world[there] ^ pair
            gain = told[there, TILT + one] + told[here, TILT + other]
            gain -= told[here, TILT + one] + told[there, TILT + other]
            for seat in range(3):
                new[0, seat] = fits[0, seat]
                if seat in (here, there) or (seat == setup[DECLARER] and 3 in (here, there)):
                    new[0, seat] = calls_fit(bidder, declarer, setup, told, world, seat)
                gain += new[0, seat] - fits[0, seat]
            # The walk starts blind, or it would cling to a start such as two jacks in the skat.
            gain *= min(max(1.5 + 2 * step / (_WARMING * stride), 0.0), 1.0)
            if gain >= 0 or uniform(dice) < math.exp(gain):
                fits[0, 0], fits[0, 1], fits[0, 2] = new[0, 0], new[0, 1], new[0, 2]
            else:
                world[here], world[there] = world[here] ^ pair, world[there] ^ pair
        for place in range(4):
            worlds[max(step, 0) // stride, place] = world[place]


@helper
def _chance_of(policy: Policy, habits: NDArray[np.float64], deal: Ints, card: int) -> float:
    """How likely the seat in turn was to play this card."""
    cards = choices(deal)
    stand_in = highest(cards & (2 << card) - 1)
    equals = count(equals_of(deal, stand_in))
    number = count(cards)
    if number == 1:
        return 1 / equals
    ratings, total, own = scratch_floats(), 0.0, 0.0
    rate(policy, deal, cards, ratings)
    called_for, ruled_out = customary(deal)
    while cards:
        each = lowest(cards)
        ratings[0, each] += habits[CUSTOM] * ((called_for >> each & 1) - (ruled_out >> each & 1))
        odds = math.exp(float(ratings[0, each]) / habits[TEMPER])
        total, own = total + odds, odds if each == stand_in else own
        cards &= cards - 1
    slips: float = habits[SLIPS]
    return ((1 - slips) * own / total + slips / number) / equals


@compiled
def weigh_plays(
    policy: Policy,
    habits: NDArray[np.float64],
    setup: Ints,
    history: Ints,
    worlds: Ints,
    weights: Floats,
) -> None:
    """Write for each world how likely the others were to play the cards they did."""
    deal = scratch_ints()
    for index in range(len(worlds)):
        lay_out(deal, setup, worlds[index])
        weight = 1.0
        for card in history:
            if deal[TURN] != setup[VIEWER]:
                weight *= 2 * _chance_of(policy, habits, deal, card)
            play(deal, card)
        weights[index] = weight
