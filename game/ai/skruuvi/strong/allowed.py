"""The convention in compiled form: the calls and gifts that it leaves to a seat in a playout."""

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.skruuvi.solver.bitboards import ACES, SUIT, TWOS, above, under, under_all
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.counting import holding
from game.ai.skruuvi.strong.deal import (
    AUCTION,
    BOLSHEVIK_GAME,
    GRAND,
    MISERE,
    NAME,
    OPENING,
    PACKET,
    RETURN,
    SECOND_AUCTION,
    STRONG,
    SUPPORT,
    SWAP,
    cheapest,
    promise,
    recipient,
)

LOW_CARDS = TWOS * 0b11111


@inlined
def is_loose(deal: Record) -> bool:
    return bool(deal.loose >> deal.turn & 1)


@inlined
def keeps(hand: int, promised: int, denomination: int) -> bool:
    """`convention.keeps`."""
    if not promised:
        return True
    if denomination == GRAND:
        return count(hand & ACES) >= 2 + (promised == STRONG)
    if denomination == MISERE:
        return count(hand & LOW_CARDS) >= (4 if promised == SUPPORT else 6)
    held = holding(hand, denomination)
    if promised == SUPPORT:
        return count(held) >= 3
    if promised == STRONG:
        return count(held) + (count(held >> 10) >= 2) >= 6
    return count(held) >= 5 or (promised == OPENING and count(held) == 4 and held >> 11 != 0)


@inlined
def _agreed(deal: Record, denomination: int) -> bool:
    return bool(deal.named[deal.turn, denomination] and deal.named[deal.turn ^ 2, denomination])


@helper
def may_bid(deal: Record, level: int, denomination: int) -> bool:
    """For a legal bid, apart from the duty to support partner."""
    seat, second = deal.turn, deal.phase == SECOND_AUCTION
    promised = promise(deal, level, denomination)
    kept = keeps(deal.hands[seat], promised, denomination)
    if deal.phase == NAME:
        return True
    if level >= 5 and second:
        return is_loose(deal) or (kept and not deal.decided >> seat & 1)
    if level > cheapest(deal, denomination):
        return False
    if is_loose(deal) or not kept:
        return kept or (is_loose(deal) and level >= 5)
    if not deal.level or (deal.bidder ^ seat) & 1:
        return True
    if level >= 5 or (not second and _agreed(deal, deal.denomination)):
        return False
    return bool(deal.promised[int(second), seat, denomination] != promised)


@helper
def owed_support(deal: Record, cards: int) -> int:
    """A bit for each suit of partner's that awaits support and is held with that many cards."""
    suits = 0
    if deal.phase != AUCTION or is_loose(deal):
        return 0
    for name in range(6):
        if _agreed(deal, name):
            return 0
        if name < GRAND and deal.named[deal.turn ^ 2, name] and cheapest(deal, name) < 5:
            suits |= (count(holding(deal.hands[deal.turn], name)) >= cards) << name
    return suits


@inlined
def may_double(deal: Record) -> bool:
    return bool(deal.level or is_loose(deal) or count(deal.hands[deal.turn] & LOW_CARDS) >= 7)


@helper
def givable(deal: Record) -> int:
    """The cards that the seat in turn may give next, by `packets.gift`."""
    seat = deal.turn
    hand: int = deal.hands[seat]
    if is_loose(deal) or deal.kind == BOLSHEVIK_GAME or recipient(deal) != seat ^ 2:
        return hand
    given = deal.gave[seat, seat ^ 2]
    tops, bottoms = _tops(hand), hand & under_all(hand) + TWOS
    if deal.denomination == MISERE:
        return tops if deal.phase == PACKET else tops | bottoms
    trumps, sides = hand & deal.trumps, hand & ~deal.trumps
    if deal.phase >= SWAP:
        return bottoms | tops & _short_suits(sides)
    strength = losers = True
    while given:
        card = highest(given)
        given ^= 1 << card
        is_trump = deal.trumps >> card & 1
        strength = strength and not hand & above(card) and bool(is_trump or not trumps)
        losers = losers and not is_trump and (card & 15 == 12 or not hand & under(card))
    enough = count(sides) >= (4 - deal.done if deal.phase <= RETURN else 1)
    cards = tops & (trumps or hand) if strength else 0
    return cards | (sides & (bottoms | ACES) if losers and enough else 0)


@inlined
def _tops(hand: int) -> int:
    cards = 0
    for start in range(0, 64, 16):
        if hand & SUIT << start:
            cards |= 1 << highest(hand & SUIT << start)
    return cards


@inlined
def _short_suits(hand: int) -> int:
    cards = 0
    for start in range(0, 64, 16):
        if count(hand & SUIT << start) <= 2:
            cards |= hand & SUIT << start
    return cards
