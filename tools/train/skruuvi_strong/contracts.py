"""Deals for training, and the contracts that they are played in."""

import math

from game.ai.search.bits import count
from game.ai.search.compiler import compiled, helper
from game.ai.search.splitmix import Dice, below, some_of, uniform
from game.ai.skruuvi.solver.bitboards import PACK
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.counting import exposure, holding, points
from game.ai.skruuvi.strong.deal import (
    AUCTION,
    BID,
    BOLSHEVIK_GAME,
    GRAND,
    KITTY_GAME,
    KOTKA_GAME,
    MISERE,
    NAME,
    OFFER,
    PASS,
    PLAY,
    SECOND_AUCTION,
    YES,
    act,
    bid,
)
from game.ai.skruuvi.strong.models import Models
from game.ai.skruuvi.strong.playouts import pick
from game.ai.skruuvi.strong.policy import ALL_PASS, DUCKING

_DRILLS, _BOLSHEVIKS = 0.2, 0.08


@helper
def deal_cards(deal: Record, dice: Dice) -> None:
    rest = PACK
    for seat in range(4):
        deal.hands[seat] = some_of(dice, rest, 13 if deal.kind == KOTKA_GAME else 12)
        rest &= ~deal.hands[seat]
    deal.kitty = rest
    deal.dealer = deal.turn = below(dice, 4)


@helper
def set_drill(deal: Record, dice: Dice, name: int) -> None:
    """Give the auction to the side that suits the denomination best."""
    seat, best = 0, -math.inf
    for each in range(4):
        merit = 6 * uniform(dice)
        for hand in (deal.hands[each], deal.hands[each ^ (0 if deal.phase == OFFER else 2)]):
            merit += -exposure(hand) if name == MISERE else points(hand)
            merit += 3 * count(holding(hand, name)) if name < GRAND else 0
        if merit > best:
            seat, best = each, merit
    deal.turn = seat
    if deal.phase == AUCTION:
        act(deal, bid(6 if deal.kind == KOTKA_GAME else 1 + below(dice, 5), name))
        for _ in range(8):
            act(deal, PASS)


@helper
def drilled(deal: Record, action: int, name: int) -> int:
    """The action, or in its place one that keeps the declaring side to a drill's denomination."""
    if name < 0 or not SECOND_AUCTION <= deal.phase <= NAME:
        return action
    if deal.phase == NAME or deal.level < 5:
        return bid(7 if deal.phase == NAME else 5, name)
    return action if action & 7 == name and action >= BID else PASS


@helper
def _is_wanted(deal: Record, part: int) -> bool:
    """As far as can be told. Once the first auction is over, the denomination seldom changes."""
    if deal.kind == BOLSHEVIK_GAME:
        return True
    if part == ALL_PASS:
        return not deal.level
    if deal.phase == AUCTION:
        return True
    return bool(deal.level and (deal.denomination == MISERE) == (part == DUCKING))


@helper
def _bid_for(
    models: Models, deal: Record, part: int, drill: bool, dice: Dice, inputs: Record
) -> bool:
    """Deal, and go on to the first lead. False if the contract is not one for the part."""
    deal_cards(deal, dice)
    name = -1 if not drill else MISERE if part == DUCKING else min(below(dice, 6), GRAND)
    if drill:
        set_drill(deal, dice, name)
    if deal.phase == OFFER:
        act(deal, YES)
    while deal.phase != PLAY and _is_wanted(deal, part):
        act(deal, drilled(deal, pick(models, deal, inputs, 0.15, dice), name))
    return _is_wanted(deal, part)


@compiled
def find_contracts(
    models: Models, blanks: Records, part: int, dice: Dice, all_inputs: Records, deals: Records
) -> None:
    """Fill `deals` with those for a part of the policy and its opposite, at the first lead."""
    for number in range(len(deals)):
        lot, found = 1.0 if part == ALL_PASS else uniform(dice), False
        while not found:
            kind = KOTKA_GAME if below(dice, 2) else KITTY_GAME
            deals[number] = blanks[BOLSHEVIK_GAME if lot < _BOLSHEVIKS else kind]
            found = _bid_for(models, deals[number], part, lot < _DRILLS, dice, all_inputs[0])
