"""A beginner's opponent, and the fixed yardstick of the other levels. Do not improve it."""

from game.ai.skruuvi import claims
from game.ai.skruuvi.hands import aces, height, highest, longest_suit, lowest, of_suit, points
from game.logic.actions import Action, Call, Give, Packet, Play, Prompt
from game.logic.cards import RANKS, SUITS, Card, Cards, without
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import (
    BIDS,
    BOLSHEVIK,
    DOUBLE,
    KOTKA_LEVEL,
    LOWEST_CONTRACT,
    PASS,
    TRICKS,
    Bid,
)
from game.logic.skruuvi.options import KOTKA_GAME
from game.logic.skruuvi.seats import partner
from game.logic.tricks import winning
from game.logic.view import View


def choose(view: View, seed: int) -> Action:
    prompt = view.question
    if prompt.playable:
        return Play(_duck(view, prompt) if reading.is_misere(view) else _play(view, prompt))
    if prompt.calls:
        return Call(_call(view, prompt))
    assert prompt.packet is not None
    return Give(_give(view, prompt.packet))


def _call(view: View, prompt: Prompt) -> str:
    match prompt.phase:
        case phases.AUCTION:
            return _first_bid(view, prompt)
        case phases.SECOND_AUCTION if PASS not in prompt.codes:
            standing = reading.auction(view).standing
            suit = standing.denomination if standing and standing.trumps else None
            return Bid(LOWEST_CONTRACT, suit or longest_suit(view.hand)).code
        case phases.DOUBLING if _beats_contract(view):
            return DOUBLE
        case phases.NAME:
            return Bid(7, longest_suit(view.hand)).code
        case phases.ANSWER:
            return claims.answer(view)
    return PASS if PASS in prompt.codes else BOLSHEVIK


def _first_bid(view: View, prompt: Prompt) -> str:
    kotka = view.plan.kind == KOTKA_GAME
    strength, length, limit = (18, 6, KOTKA_LEVEL) if kotka else (14, 5, 4)
    suit, ours = longest_suit(view.hand), (view.seat, partner(view.seat))
    if any(call.seat in ours and call.code != PASS for call in view.calls):
        return PASS
    if points(view.hand) < strength or len(of_suit(view.hand, suit)) < length:
        return PASS
    bids = (BIDS[code] for code in prompt.codes if code != PASS)
    return next((b.code for b in bids if b.denomination == suit and b.level <= limit), PASS)


def _beats_contract(view: View) -> bool:
    bid = reading.contract_bid(view)
    if bid is None or bid.is_misere:
        return False
    trumps = [card[1] for card in view.hand if card in bid.trumps]
    guarded = ("K" in trumps and len(trumps) >= 2) + ("Q" in trumps and len(trumps) >= 3)
    return len(aces(view.hand)) + guarded > TRICKS - bid.target


def _give(view: View, packet: Packet) -> Cards:
    hand, count = view.hand, len(packet.to)
    bid = reading.contract_bid(view) or reading.auction(view).standing
    if reading.is_misere(view) or (bid and bid.is_misere):
        return tuple(sorted(hand, key=height, reverse=True)[:count])
    # A soloist has named no suit yet, and will name the longest.
    trumps = bid.denomination if bid else longest_suit(hand)
    if count == 4:
        return tuple(sorted(hand, key=lambda c: (c[0] == trumps, height(c)), reverse=True)[:4])
    given: Cards = ()
    for _ in range(count):
        given += (_lowest_of_shortest(without(hand, given), trumps),)
    return given


def _lowest_of_shortest(hand: Cards, trumps: str) -> Card:
    side_suits = [cards for suit in SUITS if suit != trumps and (cards := of_suit(hand, suit))]
    shortest = min(side_suits or [hand], key=len)
    return lowest(shortest)


def _play(view: View, prompt: Prompt) -> Card:
    order = view.order

    def price(card: Card) -> tuple[bool, int]:
        return card in order.trumps, height(card)

    if not view.trick:
        tops = [card for card in prompt.playable if _is_top(view, card)]
        return max(tops, key=price) if tops else min(prompt.playable, key=price)
    holder, best = winning(view.trick, order)
    takers = [card for card in prompt.playable if order.beats(card, best)]
    return min(takers if takers and not _is_ours(view, holder) else prompt.playable, key=price)


def _is_top(view: View, card: Card) -> bool:
    played = {card for trick in view.tricks for _, card in trick}
    return all(card[0] + rank in played for rank in RANKS[: RANKS.index(card[1])])


def _duck(view: View, prompt: Prompt) -> Card:
    if not view.trick:
        return lowest(prompt.playable)
    holder, best = winning(view.trick, view.order)
    losers = [card for card in prompt.playable if not view.order.beats(card, best)]
    if not losers:
        return lowest(prompt.playable)
    if _is_ours(view, holder):
        return highest(without(tuple(losers), aces(losers)) or losers)
    return highest(losers)


def _is_ours(view: View, seat: int) -> bool:
    assert view.contract is not None
    return any(seat in side and view.seat in side for side in view.contract.sides)
