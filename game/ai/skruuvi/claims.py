"""Claiming and conceding when the rest is certain, and answering without a search."""

from game.ai.skruuvi.hands import height, of_suit
from game.logic.cards import RANKS, SUITS, Cards, pack, without
from game.logic.skruuvi import reading
from game.logic.skruuvi.bids import ACCEPT, CLAIM, CONCEDE, PLAY_ON
from game.logic.view import View

_WORTH_ASKING = 3
"""Fewer tricks are played sooner than everybody is asked."""


def proposal(view: View) -> str | None:
    """For the seat on lead: a claim, or in misère a concession, if it must win every trick."""
    code = CONCEDE if reading.is_misere(view) else CLAIM
    if view.trick or len(view.hand) < _WORTH_ASKING:
        return None
    if all(offer.code != code for offer in view.question.anytime):
        return None
    unseen = _unseen(view)
    if code == CONCEDE:
        return code if _all_masters(view.hand, unseen) else None
    return code if wins_the_rest(view.hand, unseen, _trumps(view)) else None


def answer(view: View) -> str:
    return ACCEPT if is_plain(view) else PLAY_ON


def is_plain(view: View) -> bool:
    """Whether the viewer's own cards show that playing on gains nothing.

    Its partner is asked too, or has made the proposal, and answers for the other hand.
    """
    asked = next(call for call in reversed(view.calls) if call.code in (CLAIM, CONCEDE))
    leader, trumps = None if view.trick else _leader(view), _trumps(view)
    if reading.is_misere(view):
        if asked.code == CONCEDE and leader == asked.seat:
            return True
        return leader == view.seat and _all_masters(view.hand, _unseen(view))
    if asked.code == CONCEDE:
        suits = [of_suit(view.hand, suit) for suit in SUITS if suit != trumps]
        tops = [cards[:1] for cards in suits if cards]
        return not of_suit(view.hand, trumps) and not any(
            _all_masters(top, _unseen(view)) for top in tops
        )
    shown = view.hands[asked.seat]
    if leader == asked.seat:
        return wins_the_rest(shown, view.hand, trumps)
    only_trumps = len(of_suit(shown, trumps)) == len(shown)
    return not view.trick and only_trumps and _all_masters(shown, view.hand)


def wins_the_rest(hand: Cards, against: Cards, trumps: str) -> bool:
    """Whether a hand on lead takes every trick from the top, wherever the other cards lie."""
    if len(of_suit(against, trumps)) > len(of_suit(hand, trumps)) < len(hand):
        return False
    for suit in SUITS:
        theirs = of_suit(against, suit)
        # Once they have run out, any card will do.
        if not _all_masters(of_suit(hand, suit)[: len(theirs)], theirs):
            return False
    return True


def _all_masters(hand: Cards, against: Cards) -> bool:
    return all(height(card) > height(other) for card in hand for other in of_suit(against, card[0]))


def _unseen(view: View) -> Cards:
    played = [card for trick in (*view.tricks, view.trick) for _, card in trick]
    return without(pack(RANKS), (*view.hand, *played))


def _trumps(view: View) -> str:
    return view.order.trumps[0][0] if view.order.trumps else ""


def _leader(view: View) -> int:
    return view.winners[-1] if view.winners else reading.first_leader(view)
