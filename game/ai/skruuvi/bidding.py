"""Medium's calls. Each is the one with the best forecast among those that the convention allows."""

from game.ai.skruuvi import convention, passing
from game.ai.skruuvi.ducking import hand_danger
from game.ai.skruuvi.forecast import forecast
from game.ai.skruuvi.hands import ACE, aces, height, of_suit
from game.logic.cards import without
from game.logic.skruuvi import bolshevik, reading
from game.logic.skruuvi.auction import Auction
from game.logic.skruuvi.bids import BIDS, DENOMINATIONS, LOWEST_CONTRACT, PASS, TRICKS, Bid
from game.logic.skruuvi.options import KITTY_GAME
from game.logic.skruuvi.seats import partner
from game.logic.view import View

DEFENDING = {5: -8.0, 6: 4.0, 7: 20.0}
"""What it is worth to let the opponents play at each level."""
AVERAGE_DANGER = 1.0
SAFE_HAND = -2.2
"""A misère hand with less danger than this is worth a double."""
OPENING = 7.0
"""What a low opening bid is worth beyond its forecast: partner may know of something better."""
ALL_PASS_TRICK = 3.0
"""What a trick's worth of danger costs in the all-pass misère, with the aces that it draws."""
OVERRULE = 4.0
"""How much better a contract must look before partner's choice is changed."""
TRUST = 8.0
FORCED_SOLO = -30.0


def first_auction(view: View, codes: list[str]) -> str:
    auction = reading.auction(view)
    standing, mine = auction.standing, convention.promises(view, view.seat)
    values = _values(view, [BIDS[code] for code in codes if code != PASS])
    if PASS not in codes:
        return max(values, key=values.__getitem__).code
    if standing is None:
        stay = ALL_PASS_TRICK * (AVERAGE_DANGER - hand_danger(view.hand))
        stay -= OPENING if view.plan.kind == KITTY_GAME else 0
    elif auction.bidder in (view.seat, partner(view.seat)):
        stay = _staying(view, auction) + OVERRULE
        # Support makes the shorter trumps the winner of the auction, to be passed across.
        if auction.bidder != view.seat and standing.level < LOWEST_CONTRACT - 1:
            stay -= OVERRULE + 1
        # Once partner has answered a denomination, it is repeated only while that is cheap.
        values = {
            bid: value
            for bid, value in values.items()
            if all(name != bid.denomination for _, name in mine)
            or (bid.denomination != standing.denomination and bid.level < LOWEST_CONTRACT)
        }
    else:
        stay = DEFENDING[max(standing.level, LOWEST_CONTRACT)]
    best = max(values, key=values.__getitem__, default=None)
    return best.code if best and values[best] > stay else PASS


def second_auction(view: View, codes: list[str]) -> str:
    auction = reading.auction(view)
    standing = auction.standing
    assert standing is not None
    bids = [BIDS[code] for code in codes if code != PASS and BIDS[code].level >= LOWEST_CONTRACT]
    values = _values(view, bids)
    for bid in values:
        if bid.denomination != standing.denomination:
            values[bid] -= OVERRULE
    best = max(values, key=values.__getitem__, default=None)
    if best is None or auction.too_low:
        return best.code if best else PASS
    return best.code if values[best] > _staying(view, auction) + 1 else PASS


def _staying(view: View, auction: Auction) -> float:
    """The worth of our side's standing bid. Partner is trusted to have reasons to play one."""
    assert auction.standing is not None
    value = forecast(view, auction.standing.denomination).value(auction.standing)
    return value if auction.too_low or auction.bidder == view.seat else max(value, TRUST)


def _values(view: View, bids: list[Bid]) -> dict[Bid, float]:
    forecasts = {name: forecast(view, name) for name in {bid.denomination for bid in bids}}
    return {bid: forecasts[bid.denomination].value(bid) for bid in bids}


def doubles(view: View) -> bool:
    bid, hand = reading.contract_bid(view), view.hand
    if bid is None:
        return hand_danger(hand) < SAFE_HAND
    if bid.is_misere:
        return hand_danger(hand) < SAFE_HAND + bid.level - LOWEST_CONTRACT
    trumps = of_suit(hand, bid.denomination)
    sure = sum(ACE - height(card) < len(trumps) for card in trumps[:3]) + max(0, len(trumps) - 4)
    side_aces = len(aces(without(hand, trumps)))
    return sure + side_aces * (0.5 if bid.trumps else 1) >= TRICKS - bid.target + 1


def redoubles(view: View) -> bool:
    bid = reading.contract_bid(view)
    # The doubler has seen something, so a small edge is not enough.
    return bid is not None and forecast(view, bid.denomination).contract(bid) > 22


def goes_alone(view: View) -> bool:
    """The fewer deals there are to spare, the less it takes."""
    spare = view.plan.facts.get("deals_left", bolshevik.DEALS) - len(
        bolshevik.candidates(view.plan)
    )
    best = max(_values(view, [Bid(7, name) for name in DENOMINATIONS]).values())
    return best > FORCED_SOLO + 6 * spare


def solo(view: View) -> Bid:
    """The soloist's contract, judged after giving away the three cards that suit it least."""

    def value(bid: Bid) -> float:
        hand = view.hand
        if len(hand) > TRICKS:
            hand = without(hand, passing.discarded(hand, bid.denomination))
        return forecast(view, bid.denomination, hand).value(bid)

    return max((Bid(7, name) for name in DENOMINATIONS), key=value)
