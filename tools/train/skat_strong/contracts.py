"""Deals with an auction and a declaration, made by the networks with some chance mixed in."""

import math
from typing import NamedTuple

from game.ai.search.bits import count
from game.ai.search.compiler import helper
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.search.splitmix import Dice, any_of, below, some_of, uniform
from game.ai.skat.solver.layout import (
    GRAND_GAME,
    NULL,
    NULL_GAME,
    PACK,
    SUIT,
    TRUMPS,
    arranged,
    kind_of,
)
from game.ai.skat.strong.playout import (
    ENDINGS,
    HAND,
    LOST,
    SCHNEIDER,
    SCHNEIDERED,
    SKAT,
    WON,
    begin,
)
from game.ai.skat.strong.value import (
    OPEN_NULL,
    RUNGS,
    appetite,
    best_discard,
    chances,
    matadors,
    promise,
    setting,
)

HOPELESS = -400.0


class Contract(NamedTuple):
    declarer: int
    bid: int
    game: int
    hand: int
    """The ten cards to play with, arranged for the game."""
    laid: int
    """The discard, or nothing in a hand game."""
    where: int
    """The `setting`."""


@helper
def normal(dice: Dice) -> float:
    return math.sqrt(-2 * math.log(uniform(dice))) * math.cos(2 * math.pi * uniform(dice))


@helper
def shuffle(dice: Dice, dealt: Ints) -> None:
    """Three hands and the skat."""
    left = PACK
    for place in range(4):
        dealt[place] = some_of(dice, left, min(10, count(left)))
        left ^= dealt[place]


@helper
def worth(nets: Floats, game: int, hand: int, laid: int, where: int, bid: int) -> float:
    """The lead over the defenders to expect under international rules and tournament scoring."""
    shares, kind = scratch_floats(), kind_of(game)
    if kind == NULL:
        value = 23 if laid else 35
        chances(nets, NULL if bid <= value else OPEN_NULL, hand, laid, where, shares)
        value = value if bid <= value else (46 if laid else 59)
        return HOPELESS if bid > value else _lead(shares[0, WON], value)
    chances(nets, kind, hand, laid, where, shares)
    base, total = 24 if game == GRAND_GAME else 9 + game, 0.0
    plain = matadors(kind, hand | laid) + (1 if laid else 2)
    for end in range(ENDINGS):
        value = base * (plain + (end == SCHNEIDERED) + max(end + 1 - SCHNEIDER, 0))
        won = 1.0 if end > LOST and value >= bid else 0.0
        total += shares[0, end] * _lead(won, max(value, (bid + base - 1) // base * base))
    return total


@helper
def _lead(chance: float, value: int) -> float:
    return chance * (value + 50) - (1 - chance) * (2 * value + 90)


@helper
def is_thinkable(game: int, cards: int) -> bool:
    """Whether twelve arranged cards have enough trumps to be worth a look."""
    return kind_of(game) != SUIT or count(cards & TRUMPS[SUIT]) > 3


@helper
def _limit(dice: Dice, nets: Floats, hand: int, seat: int) -> int:
    gains, limit = scratch_floats(), 0
    appetite(nets, hand, seat, gains)
    mood = 0.2 * normal(dice) - 0.05
    for rung in range(len(RUNGS)):
        if gains[0, rung] + mood < 0:
            break
        limit = rung + 1
    return limit


@helper
def auction(dice: Dice, nets: Floats, dealt: Ints, bids: Ints) -> int:
    """The declarer or -1, with each seat's last bid left in `bids`."""
    limits, holder, rung = scratch_ints(), 0, 0
    for seat in range(3):
        limits[seat], bids[seat] = _limit(dice, nets, dealt[seat], seat), 0
    for bidder in range(1, 3):
        while holder != bidder and limits[bidder] > rung:
            bids[bidder] = RUNGS[rung]
            if limits[holder] > rung:
                bids[holder] = RUNGS[rung]
            else:
                holder = bidder
            rung += 1
    if not rung and limits[0]:
        bids[0] = RUNGS[0]
    return holder if bids[holder] else -1


@helper
def declared(nets: Floats, dealt: Ints, bids: Ints, seat: int, game: int, take: bool) -> Contract:
    hand, where = arranged(game, dealt[seat] | (dealt[3] if take else 0)), setting(game, seat, bids)
    laid = best_discard(nets, kind_of(game), hand, where) if take else 0
    return Contract(seat, bids[seat], game, hand ^ laid, laid, where)


@helper
def best_game(
    dice: Dice, nets: Floats, dealt: Ints, bids: Ints, seat: int, take: bool, whim: float
) -> Contract:
    """The game that is worth most, give or take `whim` points."""
    best, most = Contract(seat, 0, 0, 0, 0, 0), 10 * HOPELESS
    for game in range(NULL_GAME + 1):
        if is_thinkable(game, arranged(game, dealt[seat] | (dealt[3] if take else 0))):
            it = declared(nets, dealt, bids, seat, game, take)
            lead = worth(nets, game, it.hand, it.laid, it.where, it.bid) + whim * normal(dice)
            if lead > most:
                best, most = it, lead
    return best


@helper
def with_other_discard(dice: Dice, nets: Floats, it: Contract) -> Contract:
    """The better of two discards that differ from the contract's in one card."""
    kind, twelve = kind_of(it.game), it.hand | it.laid
    plain = it.hand & ~TRUMPS[kind]
    best, most = 0, -1.0
    for _ in range(2):
        laid = 1 << any_of(dice, it.laid) | 1 << any_of(dice, plain if plain else it.hand)
        chance = promise(nets, kind, twelve ^ laid, laid, it.where)
        if chance > most:
            best, most = laid, chance
    return Contract(it.declarer, it.bid, it.game, twelve ^ best, best, it.where)


@helper
def any_auction(dice: Dice, bidder: Floats, dealt: Ints, bids: Ints) -> int:
    """Deal until somebody bids; the declarer."""
    seat = -1
    while seat < 0:
        shuffle(dice, dealt)
        seat = auction(dice, bidder, dealt, bids)
    return seat


@helper
def any_null(dice: Dice, nets: Floats, dealt: Ints, bids: Ints) -> Contract:
    """A null on the best of some hands. Auctions alone give too few to learn from."""
    seat, trial, most = below(dice, 3), scratch_ints(), -1.0
    for _ in range(4 + below(dice, 24)):
        shuffle(dice, trial)
        chance = promise(nets, NULL, arranged(NULL_GAME, trial[seat]), 0, seat)
        if chance > most:
            most = chance
            for place in range(4):
                dealt[place] = trial[place]
    for each in range(3):
        bids[each] = RUNGS[below(dice, 12)] if each == seat or below(dice, 2) else 0
    return declared(nets, dealt, bids, seat, NULL_GAME, below(dice, 4) > 0)


@helper
def lay_out(deal: Ints, dealt: Ints, it: Contract) -> None:
    """Make the contract ready for the first lead."""
    for seat in range(3):
        deal[HAND + seat] = it.hand if seat == it.declarer else arranged(it.game, dealt[seat])
    deal[SKAT] = it.laid if it.laid else arranged(it.game, dealt[3])
    begin(deal, kind_of(it.game), it.declarer, 1 if it.laid else 0)
