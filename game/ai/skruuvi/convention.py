"""What the computers' calls mean, and when they stop. `docs/skruuvi-convention.md` is the card.

A call describes the hand held at that moment. `strong/allowed.py` has the same rules in compiled
form, and a test holds the two together.
"""

from collections.abc import Sequence
from enum import StrEnum

from game.ai.skruuvi.hands import KING, QUEEN, aces, height, of_suit
from game.logic.cards import SUITS, Cards
from game.logic.events import Called
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import (
    BIDS,
    DOUBLE,
    GRAND,
    LOWEST_CONTRACT,
    MISERE,
    PASS,
    REDOUBLE,
    Bid,
)
from game.logic.skruuvi.seats import partner
from game.logic.text import Text, say
from game.logic.view import View

LOW_CARD = 6
"""The highest card that counts as low."""


class Promise(StrEnum):
    NOTHING = "nothing"
    SUIT = "suit"
    """Five cards or more, or four with the ace or king."""
    LONG_SUIT = "long_suit"
    """Five cards or more. Made by bidding one's own suit again."""
    STRONG_SUIT = "strong_suit"
    """Six cards or more, or five with two of the top three. From level five, without support."""
    SUPPORT = "support"
    """Three cards or more. Made by bidding a suit that partner named first."""
    ACES = "aces"
    """Two aces or more. Made by bidding grand."""
    THREE_ACES = "three_aces"
    """Made by bidding grand from level five."""
    LOW_HAND = "low_hand"
    """Six low cards or more. Made by bidding misère."""
    LOW_SUPPORT = "low_support"
    """Four low cards or more. Made by bidding misère after partner has."""
    VERY_LOW_HAND = "very_low_hand"
    """Seven low cards or more. Made by doubling or redoubling the all-pass misère."""


def bids_among(calls: Sequence[Called]) -> list[tuple[Called, Bid]]:
    return [(call, BIDS[call.code]) for call in calls if call.code in BIDS]


def named_by(calls: Sequence[Called], seat: int) -> set[str]:
    """The denominations that a seat has bid."""
    return {bid.denomination for call, bid in bids_among(calls) if call.seat == seat}


def promise(earlier: Sequence[Called], seat: int, code: str, phase: str) -> Promise:
    """What `seat` promises with this call after the `earlier` ones."""
    bids = bids_among(earlier)
    if code in (DOUBLE, REDOUBLE) and not bids:
        return Promise.VERY_LOW_HAND
    if code not in BIDS or phase not in phases.AUCTIONS:
        return Promise.NOTHING
    name, high = BIDS[code].denomination, BIDS[code].level >= LOWEST_CONTRACT
    if high and phase == phases.SECOND_AUCTION and name == bids[-1][1].denomination:
        return Promise.NOTHING
    if name == GRAND:
        return Promise.THREE_ACES if high else Promise.ACES
    ours = (seat, partner(seat))
    bidders = [call.seat for call, bid in bids if call.seat in ours and bid.denomination == name]
    if bidders[:1] == [partner(seat)]:
        return Promise.LOW_SUPPORT if name == MISERE else Promise.SUPPORT
    if name == MISERE:
        return Promise.LOW_HAND
    if high and partner(seat) not in bidders:
        return Promise.STRONG_SUIT
    return Promise.LONG_SUIT if bidders else Promise.SUIT


def keeps(hand: Cards, promised: Promise, denomination: str) -> bool:
    suit = of_suit(hand, denomination)
    match promised:
        case Promise.SUIT:
            return len(suit) >= 5 or (len(suit) == 4 and height(suit[0]) >= KING)
        case Promise.LONG_SUIT:
            return len(suit) >= 5
        case Promise.STRONG_SUIT:
            return len(suit) >= 6 or (len(suit) == 5 and height(suit[1]) >= QUEEN)
        case Promise.SUPPORT:
            return len(suit) >= 3
        case Promise.ACES:
            return len(aces(hand)) >= 2
        case Promise.THREE_ACES:
            return len(aces(hand)) >= 3
        case Promise.LOW_HAND:
            return low_cards(hand) >= 6
        case Promise.LOW_SUPPORT:
            return low_cards(hand) >= 4
        case Promise.VERY_LOW_HAND:
            return low_cards(hand) >= 7
    return True


def low_cards(hand: Cards) -> int:
    return sum(height(card) <= LOW_CARD for card in hand)


def fits(view: View, code: str) -> bool:
    """Whether the viewer's hand keeps the promise of this call, made now."""
    return keeps(view.hand, promise(view.calls, view.seat, code, view.question.phase), code[-1])


def promises(view: View, seat: int, phase: str | None = None) -> set[tuple[Promise, str]]:
    """What a seat's bids have promised, each with its denomination: all, or those of one phase."""
    return {
        (promise(view.calls[:index], seat, call.code, call.phase), call.code[1])
        for index, call in enumerate(view.calls)
        if call.seat == seat and call.code in BIDS and phase in (None, call.phase)
    }


def calls(view: View) -> list[str]:
    """The calls that the convention leaves to the viewer. There is always one."""
    prompt = view.question
    if prompt.phase not in phases.AUCTIONS:
        return [code for code in prompt.codes if fits(view, code)]
    bids = [code for code in prompt.codes if code != PASS and _is_called_for(view, BIDS[code])]
    if prompt.phase == phases.AUCTION:
        suits = _unanswered(view.calls, view.seat)
        owed = [code for code in bids if code[1] in suits and BIDS[code].level < LOWEST_CONTRACT]
        if good := [code for code in owed if len(of_suit(view.hand, code[1])) >= 4]:
            return good
        if owed_answer(view.calls, view.seat) in {code[1] for code in owed}:
            return bids
    return [PASS] * (PASS in prompt.codes) + bids


def _unanswered(earlier: Sequence[Called], seat: int) -> set[str]:
    """Partner's suits, until the two have bid the same denomination."""
    partners = named_by(earlier, partner(seat))
    return set() if partners & named_by(earlier, seat) else partners & set(SUITS)


def owed_answer(earlier: Sequence[Called], seat: int) -> str | None:
    """The suit of partner's standing bid, if it awaits support that can be given below five."""
    for call, bid in bids_among(earlier)[-1:]:
        if bid.level < LOWEST_CONTRACT - 1 and call.seat == partner(seat):
            return bid.denomination if bid.denomination in _unanswered(earlier, seat) else None
    return None


def _is_called_for(view: View, bid: Bid) -> bool:
    phase, high = view.question.phase, bid.level >= LOWEST_CONTRACT
    if high and phase == phases.SECOND_AUCTION:
        return not _has_named_contract(view.calls, view.seat) and fits(view, bid.code)
    cheapest = next(code for code in view.question.codes if code[1:] == bid.denomination)
    if bid.code != cheapest or not fits(view, bid.code):
        return False
    auction, ours = reading.auction(view), (view.seat, partner(view.seat))
    if auction.standing is None or auction.bidder not in ours:
        return True
    # The auction is ours, so a bid is made only to tell partner something new.
    agreed = all(auction.standing.denomination in named_by(view.calls, seat) for seat in ours)
    if high or (agreed and phase == phases.AUCTION):
        return False
    promised = promise(view.calls, view.seat, bid.code, phase)
    return (promised, bid.denomination) not in promises(view, view.seat, phase)


def _has_named_contract(earlier: Sequence[Called], seat: int) -> bool:
    """Each partner makes one bid of five or more in the second auction, and no more."""
    return any(
        (call.seat, call.phase) == (seat, phases.SECOND_AUCTION) and bid.level >= LOWEST_CONTRACT
        for call, bid in bids_among(earlier)
    )


def meaning(view: View, index: int) -> Text | None:
    """What `view.calls[index]` says."""
    call = view.calls[index]
    return _meaning(view.calls[:index], call.seat, call.code, call.phase)


def meaning_of_offer(view: View, code: str) -> Text | None:
    """What a computer partner will understand if the viewer makes this call now."""
    return _meaning(view.calls, view.seat, code, view.question.phase)


def _meaning(earlier: Sequence[Called], seat: int, code: str, phase: str) -> Text | None:
    promised = promise(earlier, seat, code, phase)
    if code in (DOUBLE, REDOUBLE):
        return say(f"skruuvi.meaning.{code if promised is Promise.NOTHING else promised}")
    if phase not in phases.AUCTIONS:
        return None
    if code == PASS:
        return _meaning_of_pass(earlier, seat, phase)
    bid = BIDS[code]
    if promised is Promise.NOTHING:
        raised = "completes" if bid.level == LOWEST_CONTRACT else "raises"
        return say(f"skruuvi.meaning.{raised}", bid=bid.label)
    shows = say(f"skruuvi.meaning.{promised}", **_suit(bid.denomination))
    if bid.level < LOWEST_CONTRACT:
        return shows
    bids = bids_among(earlier)
    contested = bids and (bids[-1][0].seat - seat) % 2
    return say(f"skruuvi.meaning.{'competes' if contested else 'to_play'}", shows=shows)


def _meaning_of_pass(earlier: Sequence[Called], seat: int, phase: str) -> Text:
    suit = owed_answer(earlier, seat) if phase == phases.AUCTION else None
    if suit:
        return say("skruuvi.meaning.no_support", **_suit(suit))
    return say("skruuvi.meaning.pass")


def _suit(name: str) -> dict[str, Text]:
    return {"suit": say(f"skruuvi.counted.{name}")} if name in SUITS else {}
