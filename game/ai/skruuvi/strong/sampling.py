"""Dealing out the unseen cards one by one: where they can be, and as likely as a model thinks."""

import math

import numpy as np

from game.ai.search.bits import count, highest
from game.ai.search.compiler import compiled, helper, inlined
from game.ai.search.network import both, upto, whether
from game.ai.search.simd import Bytes
from game.ai.search.splitmix import Dice, any_of, uniform
from game.ai.skruuvi.solver.bitboards import ACES, PACK, above, suit_of, under
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.allowed import LOW_CARDS, keeps
from game.ai.skruuvi.strong.counting import (
    contract_style,
    interest,
    leaning,
    points,
    role,
    stance,
    suits_in,
)
from game.ai.skruuvi.strong.deal import AUCTION, GRAND, MISERE, OFFER, PLAY, REPEAT, STRONG, SUPPORT
from game.ai.skruuvi.strong.inputs import INPUTS, begin, note, propose, rate
from game.ai.skruuvi.strong.knowledge import KNOWLEDGE, STOCK, assign, fits, gather
from game.ai.skruuvi.strong.models import GUESSING, Models

BROKEN_PROMISE, FALSE_SIGNAL = 0.03, 0.1
"""The chances of keeping such a sample. People do bend the convention."""
_SIGNAL_PULL = 5.0
_PATIENCE = 8
_MOST_TRIES = 2000


@inlined
def next_card(deal: Record, known: Record) -> int:
    """Suit by suit from the top: trumps, then what partner signalled while there is room for it."""
    signalled = deal.said_held[known.viewer ^ 2]
    return highest(known.pool & deal.trumps or known.pool & signalled or known.pool)


@inlined
def share(known: Record, where: int) -> float:
    """How likely a holder is to get a card when nothing but the free room is known."""
    return float(known.need[where] / count(known.pool & known.may[where]))


@helper
def lay_out_holders(deal: Record, known: Record, card: int, inputs: Record) -> None:
    stage = 0 if deal.phase <= OFFER else 1 if deal.phase < PLAY else 2 + contract_style(deal)
    suit = suit_of(card)
    begin(inputs, GUESSING + stage)
    facts = (
        upto(deal.phase, PLAY),
        role(deal, known.viewer),
        both(upto(contract_style(deal), 3), upto(max(0, deal.level - 4), 3)),
        both(upto(card & 15, 12), whether(suit == deal.trumps)),
        upto(count(known.pool & suit), 13),
        upto(suits_in(known.pool), 4),
        upto(count(deal.live) // 4, 13),
        upto(count((deal.hands[known.viewer] | deal.spent[known.viewer]) & suit), 8),
    )
    note(inputs, facts)
    for where in range(5):
        if fits(known, card, where):
            propose(inputs, where)
            if where != STOCK:
                _note_seat(deal, known, card, where, inputs)


@inlined
def _note_seat(deal: Record, known: Record, card: int, seat: int, inputs: Record) -> None:
    viewer, suit, name = known.viewer, suit_of(card), card >> 4
    whole = known.held[seat] | deal.spent[seat]
    own = whole & ~deal.gave[viewer, seat]
    # Before the contract, bids tell of the hand that was dealt.
    bid_on = own | deal.gave[seat, viewer]
    part = upto(role(deal, seat)[0] if deal.phase != AUCTION and deal.level else 5, 5)
    trumps, height = whether(suit == deal.trumps), upto(max(0, (card & 15) - 2) // 3, 3)
    promised = deal.promised[1, seat, name] or deal.promised[0, seat, name]
    signal = 1 if deal.said_void[seat] & suit else 2 if deal.said_held[seat] & suit else 0
    came = deal.gave[seat, viewer] & suit
    bit = 1 << card
    misere = deal.promised[1, seat, MISERE] or deal.promised[0, seat, MISERE]
    low = 0 if not misere else 4 if misere == SUPPORT else 6
    grand = deal.promised[1, seat, GRAND] or deal.promised[0, seat, GRAND]
    aces = 0 if not grand else 3 if grand == STRONG else 2
    sent_trumps = count(deal.gave[seat, viewer] & deal.trumps)
    ends = both(whether(came & above(card)), whether(came & under(card)))
    facts = (
        both(part, both(trumps, height)),
        both(part, upto(count(whole & suit), 8)),
        both(upto((seat - viewer) & 3, 3), whether(seat == deal.bidder)),
        both(upto(REPEAT if promised == STRONG else promised, 3), upto(count(bid_on & suit), 6)),
        both(interest(deal, seat, name), both(height, whether(bid_on & suit & ACES * 3 >> 1))),
        both(interest(deal, seat + 2, name), whether(deal.promised[1, seat, name])),
        both(leaning(deal, seat), height),
        both(upto(deal.highest[seat], 7), whether(deal.declined[seat])),
        both(stance(deal, seat), trumps),
        both(upto(count(bid_on & ACES), 2), whether(card & 15 == 12)),
        upto(count(bid_on & LOW_CARDS), 7),
        upto(points(whole) // 2, 11),
        upto(known.need[seat], 13),
        upto(suits_in(whole & ~suit), 3),
        upto(count(whole & deal.trumps), 10),
        both(upto(count(came), 4), upto(count(own & suit), 2)),
        ends,
        both(upto(signal, 2), whether(own & suit)),
        both(whether(known.marks[seat] & bit), whether(_marked(known) & bit)),
        both(upto(count(deal.gave[viewer, seat] & suit), 3), upto(count(_marked(known) & suit), 2)),
        both(whether(deal.opened[seat] & suit), whether(deal.shed[seat] & suit)),
        both(whether(deal.lower[seat] & bit), whether(deal.higher[seat] & bit)),
        both(whether(deal.winning[seat] & bit), upto(count(deal.spent[seat] & suit), 3)),
        both(whether(deal.voids[seat] & PACK), upto(count(deal.live & above(card)), 3)),
        both(upto(max(0, low - count(bid_on & LOW_CARDS)), 6), whether(bit & LOW_CARDS)),
        both(upto(max(0, aces - count(bid_on & ACES)), 2), whether(bit & ACES)),
        both(upto(sent_trumps, 4), trumps),
        both(ends, both(upto(contract_style(deal), 3), whether(sent_trumps))),
        both(whether(promised == STRONG), height),
    )
    note(inputs, facts)
    if deal.phase == PLAY:
        _note_play(deal, known, card, seat, inputs)


@inlined
def _note_play(deal: Record, known: Record, card: int, seat: int, inputs: Record) -> None:
    suit, bit = suit_of(card), 1 << card
    held, spent, denied = known.held[seat] & suit, deal.spent[seat] & suit, deal.denied[seat]
    used = both(whether(deal.opened[seat] & suit), whether(deal.shed[seat] & suit))
    facts = (
        both(both(whether(denied & bit), whether(denied & held)), upto(count(spent), 2)),
        both(both(whether(denied & bit), whether(bit & ACES)), used),
        both(both(whether(spent & above(card)), whether(spent & under(card))), used),
        both(upto(count(held), 4), used),
        both(upto(count(deal.live & under(card)), 5), used),
        both(upto(count(held), 3), upto(count(spent), 3)),
        both(upto(count(known.pool & suit & ~denied & ~bit), 4), whether(held)),
        both(
            upto(count(known.pool & known.may[seat] & ~denied) // known.need[seat], 3),
            whether(denied & bit),
        ),
        both(
            upto(suits_in(deal.shed[seat] & ~suit), 2),
            both(whether(deal.shed[seat] & suit), whether(bit & LOW_CARDS)),
        ),
    )
    note(inputs, facts)


@inlined
def _marked(known: Record) -> int:
    return int(known.marks[0] | known.marks[1] | known.marks[2] | known.marks[3])


@inlined
def _signal_pull(deal: Record, known: Record, card: int, where: int) -> float:
    """A surprising signal must turn up in samples before throwing others away can favour it."""
    if where == STOCK:
        return 1.0
    own = (known.held[where] | deal.spent[where]) & ~deal.gave[known.viewer, where]
    if deal.said_held[where] >> card & 1 and not own & suit_of(card):
        return _SIGNAL_PULL
    return 1 / _SIGNAL_PULL if deal.said_void[where] >> card & 1 else 1.0


@inlined
def _deal_out(
    models: Bytes, deal: Record, known: Record, inputs: Record, dice: Dice, guided: bool
) -> bool:
    """False if the limits on moved cards led to a dead end."""
    while known.pool:
        card = next_card(deal, known)
        lay_out_holders(deal, known, card, inputs)
        if not inputs.candidates:
            return False
        where, total = inputs.actions[0], 0.0
        if inputs.candidates > 1:
            rate(models, inputs)
            for index in range(inputs.candidates):
                likelihood = math.exp(inputs.ratings[index]) if guided else 1.0
                weight = likelihood * share(known, inputs.actions[index])
                weight *= _signal_pull(deal, known, card, inputs.actions[index])
                total += weight
                if uniform(dice) * total < weight:
                    where = inputs.actions[index]
        assign(known, card, where)
    return True


@inlined
def _credence(deal: Record, known: Record) -> float:
    """The chance of keeping a sample, by how its hands fit their bids and signals."""
    credence, viewer = 1.0, known.viewer
    for seat in range(4):
        if seat == viewer:
            continue
        now = known.held[seat] | deal.spent[seat]
        came, went = deal.gave[seat, viewer], deal.gave[viewer, seat]
        # The first auction spoke of the hand as dealt, which only some seats can work back to.
        traced = not came & went and (deal.phase == AUCTION or seat != deal.winner)
        for other in range(4):
            if other != viewer and deal.sent[seat, other] + deal.sent[other, seat]:
                traced = False
        dealt = (now | came) & ~went
        for name in range(6):
            first, second = deal.promised[0, seat, name], deal.promised[1, seat, name]
            if first and traced and not keeps(dealt, first, name):
                credence *= BROKEN_PROMISE
            if second and not keeps(now, second, name):
                credence *= BROKEN_PROMISE
        kept = now & ~went if seat == deal.winner else now
        said_held = deal.said_held[seat]
        if kept & deal.said_void[seat] or suits_in(kept & said_held) < suits_in(said_held):
            credence *= FALSE_SIGNAL
    return credence


@inlined
def _imagine_packets(world: Record, viewer: int, dice: Dice) -> None:
    """The other seats remember packets that the viewer never saw."""
    for index in range(world.route_count):
        giver, taker = world.routes[index] >> 2, world.routes[index] & 3
        if giver != viewer and taker != viewer:
            cards = (world.hands[taker] | world.spent[taker]) & ~world.gave[viewer, taker]
            packet = cards & world.kitty if giver == world.winner else 0
            while count(packet) < world.sent[giver, taker]:
                rest = cards & ~packet
                likely = rest & world.trumps if giver == world.winner else rest & ~world.trumps
                packet |= 1 << any_of(dice, likely or rest)
            world.gave[giver, taker] = packet


@compiled
def _sample(
    models: Bytes, deals: Records, dice: Dice, knowns: Records, all_inputs: Records, worlds: Records
) -> bool:
    deal, known = deals[0], knowns[1]
    gather(deal, deal.turn, knowns[0])
    patience = _PATIENCE
    for index in range(len(worlds)):
        for tries in range(_MOST_TRIES + 1):
            if tries == _MOST_TRIES:
                return False
            knowns[1] = knowns[0]
            if not _deal_out(models, deal, known, all_inputs[0], dice, tries < 4 * _PATIENCE):
                continue
            if tries >= patience:
                patience = max(1, patience - 1)  # the promise may be one that cannot be true
                break
            if uniform(dice) < _credence(deal, known):
                patience = _PATIENCE
                break
        worlds[index] = deals[0]
        world = worlds[index]
        for seat in range(4):
            if seat != deal.turn:
                world.hands[seat] = known.held[seat]
        world.kitty |= known.held[STOCK]
        _imagine_packets(world, deal.turn, dice)
    return True


def sample(models: Models, deals: Records, number: int, dice: Dice) -> Records:
    """Whole deals that agree with what the seat in turn knows of `deals[0]`."""
    worlds = np.empty(number, deals.dtype)
    space = np.zeros(2, KNOWLEDGE), np.zeros(1, INPUTS)
    if not _sample(models.single, deals, dice, *space, worlds):
        raise ValueError("no deal agrees with this view")
    return worlds
