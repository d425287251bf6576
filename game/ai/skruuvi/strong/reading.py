"""From a seat's view to the playouts' deal, and between their actions and the table's."""

from collections.abc import Sequence

import numpy as np

from game.ai.search.compiler import compiled
from game.ai.skruuvi import packets
from game.ai.skruuvi.solver.bitboards import PACK, SUIT, SUITS, bits_of, card_at, index_of
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong import deal as fast
from game.ai.skruuvi.strong.deal import act
from game.ai.skruuvi.strong.playouts import Numbers
from game.logic.actions import Action, Call, Give, Play
from game.logic.cards import HIDDEN, Cards, without
from game.logic.events import Called, Moved, Played
from game.logic.skruuvi import bids, options, phases, reading, scoring
from game.logic.skruuvi.seats import SEATS, left, partner, right
from game.logic.view import View

Plan = tuple[int, ...]
"""One action at the table as the playouts take it: a packet goes card by card."""

NAMES = SUITS + bids.GRAND + bids.MISERE
KINDS = (options.KITTY_GAME, options.KOTKA_GAME, options.BOLSHEVIK_GAME)
_NO_CALL_OF_THE_DEAL = (phases.OFFER, phases.KEEP, phases.PLAY, phases.ANSWER)
_WORTH = [
    [[scoring.contract_score(bids.Bid(level, name), t) for t in range(14)] for level in (5, 6, 7)]
    for name in (bids.GRAND, bids.MISERE)
]


def blank(kind: str, dealer: int, rules: tuple[str, ...]) -> Records:
    """A deal before the first call, without its cards."""
    deals = np.zeros(1, fast.DEAL)
    deals["kind"], deals["dealer"], deals["turn"] = KINDS.index(kind), dealer, dealer
    deals["phase"] = fast.OFFER if kind == options.BOLSHEVIK_GAME else fast.AUCTION
    deals["misere_rank"] = 0 if bids.denominations(kind, rules)[0] == bids.MISERE else 9
    deals["redoubled"] = scoring.redoubled(rules)
    deals["waived"] = options.NO_ACES_IF_FAILED in rules
    deals["worth"], deals["multiplier"], deals["live"] = _WORTH, 1, PACK
    return deals


def read(view: View) -> Records:
    """The deal as far as the viewer has seen it. Only the hands that it sees are right."""
    deals = blank(view.plan.kind, view.plan.dealer, view.terms.rules)
    deals["kitty"] = bits_of(reading.shown_kitty(view))
    actions: list[int] = []
    if view.plan.kind == options.BOLSHEVIK_GAME:
        soloist = next((move.target for move in view.passes if move.phase == phases.KITTY), None)
        deals["turn"] = view.seat if soloist is None else soloist
        actions += [fast.YES] * (soloist is not None)
    replay(deals, np.array(actions + _actions(view), np.int64))
    deals["hands"] = [bits_of(hand) for hand in view.hands]
    deals["open"] = sum(1 << seat for seat in set(view.open_hands))
    if options.ORDERED_PACKETS in view.terms.rules:
        _hear_signals(view, deals)
    return deals


def _actions(view: View) -> list[int]:
    actions: list[int] = []
    handed: dict[int, int] = {}
    for event in view.events:
        match event:
            case Played(_, card):
                actions.append(index_of(card))
            case Called(_, code, phase) if phase not in _NO_CALL_OF_THE_DEAL:
                actions.append(_call_number(code))
            case Moved(source, target, cards, phase) if source in SEATS:
                indices = [fast.UNSEEN if card == HIDDEN else index_of(card) for card in cards]
                if phase != phases.HAND_ON:
                    actions += indices
                    continue
                handed[target] = indices[0]
                if len(handed) == 3:
                    actions += [handed[to(source)] for to in (left, right, partner)]
    return actions


@compiled
def replay(deals: Records, actions: Numbers) -> None:
    for index in range(len(actions)):
        act(deals[0], actions[index])


def _hear_signals(view: View, deals: Records) -> None:
    for move in view.passes:
        if move.target == view.seat and move.phase in (phases.PACKET, phases.RETURN):
            for suit, void in packets.voids_shown(move.cards).items():
                field = "said_void" if void else "said_held"
                deals[field][0, move.source] |= SUIT << 16 * SUITS.index(suit)


def _call_number(code: str) -> int:
    if bid := bids.BIDS.get(code):
        return fast.bid(bid.level, NAMES.index(bid.denomination))
    return fast.PASS if code == bids.PASS else fast.YES


def plan_of(action: Action) -> Plan:
    match action:
        case Call(code):
            return (_call_number(code),)
        case Play(card):
            return (index_of(card),)
        case Give((to_left, to_partner, to_right)):
            return index_of(to_left), index_of(to_right), index_of(to_partner)
    return tuple(sorted(map(index_of, action.cards)))


def action_of(view: View, plan: Sequence[int]) -> Action:
    prompt = view.question
    if plan[0] > fast.UNSEEN:
        return Call(next(code for code in prompt.codes if _call_number(code) == plan[0]))
    cards: Cards = tuple(map(card_at, plan))
    if prompt.packet is None:
        return Play(cards[0])
    if prompt.phase == phases.HAND_ON:
        return Give((cards[0], cards[2], cards[1]))
    cards = view.order.sort(cards)
    ordered = prompt.packet.ordered
    return Give(packets.arrange(cards, without(view.hand, cards)) if ordered else cards)
