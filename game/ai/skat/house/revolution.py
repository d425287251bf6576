"""Revolution, in which the defenders see every card and choose their own hands.

A suit can be caught if the defenders hold more cards below one of the declarer's than the
declarer does. One of them then takes the whole suit and leads it from the bottom.
"""

from itertools import permutations

from game.logic.actions import Action, Call, Give, Play
from game.logic.cards import SUITS, Card, Cards, without
from game.logic.skat import calls
from game.logic.skat.cards import NULL, PACK, order_of
from game.logic.skat.house_games import REVOLUTION_GAME
from game.logic.skat.knowledge import Knowledge
from game.logic.tricks import winning
from game.logic.view import View

_ORDER = order_of(NULL)
_HAND_SIZE = 10


def go_for_it(view: View, known: Knowledge) -> Action | None:
    """The call that leads to a Revolution, with a hand that no exchange can catch."""
    prompt, hand = view.question, view.hand
    if known.skat or known.found or not prompt.calls:
        return None
    others = without(PACK, hand)
    leads = view.seat == known.active[0]
    if _weak_suits(hand, others) or (leads and not _safe_leads(hand, others)):
        return None
    code = prompt.codes[0]
    if prompt.phase in ("bid", "hold") and code != calls.PASS:
        bid = known.bid if code == calls.HOLD else int(code)
        return Call(code) if bid <= REVOLUTION_GAME.base else None
    wanted = {"choose": calls.HAND, "declare": REVOLUTION_GAME.code}.get(prompt.phase)
    return Call(wanted) if wanted in prompt.codes and known.bid <= REVOLUTION_GAME.base else None


def act(view: View, known: Knowledge) -> Action:
    prompt, declarer = view.question, known.declarer
    assert declarer is not None
    if view.seat == declarer:
        return Play(_duck(view, known)) if prompt.playable else Call(calls.PLAY_ON)
    (partner,) = set(known.active) - {declarer, view.seat}
    theirs, ours = view.hands[declarer], view.hand + view.hands[partner]
    if prompt.playable:
        return Play(_catch(view, declarer, ours))
    if prompt.phase == "answer":
        safe = not view.trick and view.winners and not _weak_suits(theirs, ours)
        return Call(calls.CONCEDE if safe else calls.PLAY_ON)
    first = next(seat for seat in known.active if seat != declarer)
    attacker = _attackers_hand(theirs, ours)
    spare = without(view.hand, attacker if view.seat == first else without(ours, attacker))
    if prompt.packet:
        return Give(_ORDER.sort(spare or view.hand)[-1:])
    # A partner who gave the same card back has other plans, and is not asked again.
    returned = len(view.passes) > 1 and view.passes[-1].cards == view.passes[-2].cards
    return Call(calls.SWAP if spare and not returned else calls.KEEP)


def _rising(cards: Cards, suit: str) -> Cards:
    return _ORDER.sort(card for card in cards if card[0] == suit)[::-1]


def _weak_suits(hand: Cards, others: Cards) -> list[str]:
    return [
        suit
        for suit in SUITS
        if any(
            _ORDER.beats(own, other)
            for own, other in zip(_rising(hand, suit), _rising(others, suit), strict=False)
        )
    ]


def _safe_leads(hand: Cards, others: Cards) -> list[Card]:
    """Those that must be overtaken, and leave the suit safe when its top card does so."""
    return [
        card
        for card in hand
        if (out := _rising(others, card[0]))
        and _ORDER.beats(out[0], card)
        and card[0] not in _weak_suits(without(hand, (card,)), out[:-1])
    ]


def _attackers_hand(theirs: Cards, ours: Cards) -> Cards:
    """For the defender who comes first: a whole weak suit, and the top of the others to get in."""
    if weak := _weak_suits(theirs, ours):
        tops = [_rising(ours, suit)[-1:] for suit in SUITS]
        wanted = [*_rising(ours, weak[0]), *sum(tops, ()), *_ORDER.sort(ours)]
        return tuple(dict.fromkeys(wanted))[:_HAND_SIZE]

    def split_suits(hand: Cards) -> int:
        return len({card[0] for card in hand} & {card[0] for card in without(ours, hand)})

    # Whole suits punish a careless lead or discard best.
    hands = (
        sum((_rising(ours, s) for s in order), ())[:_HAND_SIZE] for order in permutations(SUITS)
    )
    return min(hands, key=split_suits)


def _catch(view: View, declarer: int, ours: Cards) -> Card:
    theirs, trick = view.hands[declarer], view.trick
    cards = sorted(view.question.playable, key=lambda card: _ORDER.ranks.index(card[1]))
    weak = _weak_suits(theirs, view.hand)
    if not trick:
        return next((card for card in reversed(cards) if card[0] in weak), cards[-1])
    if cards[0][0] != trick[0][1][0]:
        return next((card for card in cards if card[0] not in _weak_suits(theirs, ours)), cards[0])
    holder, best = winning(trick, _ORDER)
    if holder == declarer and not _ORDER.beats(cards[-1], best):
        return cards[-1]
    declarer_has_played = any(seat == declarer for seat, _ in trick)
    attacks = _weak_suits(theirs, without(view.hand, (cards[0],)))
    return cards[0] if declarer_has_played and attacks else cards[-1]


def _duck(view: View, known: Knowledge) -> Card:
    cards = sorted(view.question.playable, key=lambda card: _ORDER.ranks.index(card[1]))
    if not view.trick:
        return next(iter(_safe_leads(view.hand, known.unseen)), cards[-1])
    best = winning(view.trick, _ORDER)[1]
    under = [card for card in cards if not _ORDER.beats(card, best)]
    weak = _weak_suits(view.hand, known.unseen)
    return next((card for card in under if card[0] in weak), under[0]) if under else cards[-1]
