"""What medium expects of a contract, from a few counts of its hand and of what it has been told.

The weights are least-squares fits to medium's own play: see `tools/train/skruuvi_medium.py`.
"""

from functools import cache
from statistics import NormalDist
from typing import NamedTuple

import msgspec

from game.ai.skruuvi.convention import Promise, low_cards, promises
from game.ai.skruuvi.ducking import hand_danger
from game.ai.skruuvi.hands import KING, aces, height, losers, of_suit, points
from game.ai.skruuvi.memory import traces
from game.logic.cards import SUITS, Cards
from game.logic.skruuvi import reading
from game.logic.skruuvi.bids import GRAND, LOWEST_CONTRACT, MISERE, TRICKS, Bid
from game.logic.skruuvi.scoring import contract_score
from game.logic.skruuvi.seats import left, partner, right
from game.logic.view import View
from game.resources import ASSETS

WEIGHTS = ASSETS / "weights" / "medium-skruuvi.json"


class Fit(msgspec.Struct, frozen=True):
    tricks: list[float]
    spread: float
    aces: list[float]
    """For the other side's aces less our own. Empty outside misère."""


class Forecast(NamedTuple):
    tricks: NormalDist
    aces: float

    def contract(self, bid: Bid) -> float:
        """The mean score of a bid, raised to five if need be, before doubles and aces."""
        bid = Bid(max(bid.level, LOWEST_CONTRACT), bid.denomination)
        below = [0.0, *(self.tricks.cdf(tricks + 0.5) for tricks in range(TRICKS)), 1.0]
        return sum((below[n + 1] - below[n]) * contract_score(bid, n) for n in range(TRICKS + 1))

    def value(self, bid: Bid) -> float:
        """The same with aces, and with a double to be feared when the contract is poor."""
        score = self.contract(bid)
        return (score if score > 0 else 1.5 * score) + self.aces


@cache
def fits() -> dict[str, Fit]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, Fit])


def forecast(view: View, denomination: str, hand: Cards | None = None) -> Forecast:
    """For the viewer's side as declarers. `hand` is one that the viewer could be left with."""
    case, counts = describe(view, denomination, hand)
    fit = fits()[case]
    tricks = sum(weight * count for weight, count in zip(fit.tricks, counts, strict=True))
    ace_balance = sum(weight * count for weight, count in zip(fit.aces, counts, strict=False))
    return Forecast(NormalDist(tricks, fit.spread), ace_balance)


def describe(view: View, denomination: str, hand: Cards | None = None) -> tuple[str, list[float]]:
    """Which fit applies, and the counts that it weighs."""
    hand = hand or view.hand
    kind = {MISERE: "misere", GRAND: "grand"}.get(denomination, "suit")
    counts = [1.0, *_own(hand, denomination)]
    if not view.passes:
        return f"{view.plan.kind} {kind} dealt", counts + _heard(view, denomination)
    mate = partner(view.seat)
    sent = tuple(c for c, at in traces(view).items() if at.get(mate, 0) > 0.5 and c not in hand)
    first = reading.first_auction(view)
    planned = first.standing is not None and first.standing.denomination == denomination
    counts += [*_heard(view, denomination), planned, len(of_suit(sent, denomination))]
    counts += [points(sent), len(aces(sent))]
    if kind == "suit":
        role = "long" if len(of_suit(hand, denomination)) >= 5 else "short"
    else:
        role = "first" if first.bidder == view.seat else "second"
    return f"{view.plan.kind} {kind} {role}", counts


def _own(hand: Cards, denomination: str) -> list[float]:
    suits = [of_suit(hand, suit) for suit in SUITS if suit != denomination]
    if denomination == MISERE:
        twos = sum(height(card) <= 3 for card in hand)
        return [hand_danger(hand), low_cards(hand), twos, len(aces(hand)), points(hand)]
    side_aces = sum(len(aces(cards)) for cards in suits)
    open_suits = sum(bool(cards) and not aces(cards) for cards in suits)
    kings = sum(height(card) == KING for cards in suits for card in cards)
    counts: list[float] = [side_aces, kings, open_suits, sum(map(losers, suits))]
    if denomination == GRAND:
        running = sum(len(cards) - losers(cards) for cards in suits if aces(cards))
        return [*counts, points(hand), running]
    trumps = of_suit(hand, denomination)
    return [*counts, len(trumps), min(len(trumps), 7), points(trumps), len(aces(trumps))]


def _heard(view: View, denomination: str) -> list[float]:
    ours = promises(view, partner(view.seat))
    theirs = promises(view, left(view.seat)) | promises(view, right(view.seat))
    named = {promise for promise, name in ours if name == denomination}
    return [
        bool(named),
        bool(named - {Promise.SUPPORT, Promise.LOW_SUPPORT}),
        any(name not in (denomination, MISERE) for _, name in ours),
        any(name == MISERE != denomination for _, name in ours),
        any(name == denomination for _, name in theirs),
    ]
