"""Where a seat knows that the unseen cards can and cannot be."""

import numpy as np

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.skruuvi.solver.bitboards import PACK
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.deal import BOLSHEVIK_GAME, KOTKA_GAME, OFFER

STOCK = 4

KNOWLEDGE = np.dtype(
    [
        ("viewer", "i8"),
        ("pool", "i8"),  # the cards still to be placed
        ("may", "i8", 5),  # what each seat, and the stock, may hold
        ("need", "i8", 5),  # how many more cards it must get
        ("held", "i8", 5),  # what it has been given so far
        ("marks", "i8", 4),  # the cards last seen going to each seat
        # A marked card can have moved only in a packet that the viewer did not see.
        ("may_gain", "i8", 4),
        ("may_lose", "i8", 4),
    ]
)


@helper
def gather(deal: Record, viewer: int, known: Record) -> None:
    """Read only what the viewer has seen of the deal."""
    kitty_game = deal.kind != KOTKA_GAME
    drawn = deal.phase > OFFER
    shown = kitty_game and drawn and (deal.level > 0 or deal.kind == BOLSHEVIK_GAME)
    known.viewer, known.pool = viewer, deal.live & ~deal.trick & ~deal.hands[viewer]
    known.may[STOCK], known.need[STOCK], known.held[STOCK] = PACK, 4 * (kitty_game > drawn), 0
    for seat in range(4):
        known.marks[seat] = deal.kitty if shown and seat == deal.winner else 0
        known.may[seat] = (PACK & ~deal.kitty if shown else PACK) | known.marks[seat]
        known.need[seat] = 12 + (not kitty_game or drawn > shown) + count(known.marks[seat])
        known.held[seat] = known.may_gain[seat] = known.may_lose[seat] = 0
    for index in range(deal.route_count):
        _follow(deal, known, deal.routes[index] >> 2, deal.routes[index] & 3)
    known.may[viewer] = known.need[viewer] = 0
    for seat in range(4):
        if seat != viewer:
            known.need[seat] -= count(deal.spent[seat])
            known.may[seat] &= ~deal.voids[seat]
            _count_strays(known, seat, deal.spent[seat])
        if seat != viewer and deal.open >> seat & 1:
            for other in range(4):
                known.may[other] &= deal.hands[seat] if other == seat else ~deal.hands[seat]
    for seat in range(4):
        elsewhere = known.may[STOCK] if known.need[STOCK] else 0
        for other in range(4):
            elsewhere |= known.may[other] if other != seat else 0
        certain = known.pool & ~elsewhere & known.may[seat]
        while certain:
            assign(known, highest(certain), seat)
            certain &= known.pool


@inlined
def _follow(deal: Record, known: Record, giver: int, taker: int) -> None:
    number = deal.sent[giver, taker]
    known.need[giver] -= number
    known.need[taker] += number
    if known.viewer != giver and known.viewer != taker:
        known.may[taker] |= known.may[giver]
        known.may_gain[taker] += number
        known.may_lose[giver] += number
        return
    cards = deal.gave[giver, taker]
    if giver != known.viewer:
        _count_strays(known, giver, cards)
    for seat in range(4):
        known.marks[seat] &= ~cards
        known.may[seat] &= ~cards
    known.marks[taker] |= cards
    known.may[taker] |= cards


@helper
def _count_strays(known: Record, seat: int, cards: int) -> None:
    """These cards turned up with the seat, which leaves less room for others to have moved."""
    for home in range(4):
        strays = count(cards & known.marks[home]) if home != seat else 0
        known.may_gain[seat] -= strays
        known.may_lose[home] -= strays
        if strays:
            for other in range(4):
                if other != seat and known.may_gain[seat] <= 0:
                    known.may[seat] &= ~known.marks[other]
                if other != home and known.may_lose[home] <= 0:
                    known.may[other] &= ~known.marks[home]


@inlined
def assign(known: Record, card: int, where: int) -> None:
    known.pool &= ~(1 << card)
    known.held[where] |= 1 << card
    known.need[where] -= 1
    if (known.marks[0] | known.marks[1] | known.marks[2] | known.marks[3]) >> card & 1:
        _count_strays(known, where, 1 << card)


@inlined
def fits(known: Record, card: int, where: int) -> bool:
    """Whether the card can go there and leave the other hands enough cards that they may hold."""
    if not known.need[where] or not known.may[where] >> card & 1:
        return False
    if where == STOCK:
        return True
    rest = known.pool & ~(1 << card)
    cards = need = 0
    for seat in range(4):
        if seat != where:
            if count(rest & known.may[seat]) < known.need[seat]:
                return False
            cards, need = cards | known.may[seat], need + known.need[seat]
    return count(rest & cards) >= need
