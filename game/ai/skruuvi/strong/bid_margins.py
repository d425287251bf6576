"""What a call is charged beyond its score. The training charges it too."""

from game.ai.search.compiler import helper
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.deal import BID, DOUBLING, NAME, YES

FAILURE_COST = 8.0
"""In an auction, for a contract of one's own side that fails.

The scoring makes many a sacrifice worth a point or two. A partner would rather do without those.
"""
BID_COST = 0.4
"""So that auctions do not crawl."""
RAISE_COST, TAKE_OUT_COST = 2.0, 6.0
"""For a bid over partner's contract, in its denomination and in another."""
DOUBLE_COST = 1.5
"""The declarers chose the contract with their cards in view, which the samples only guess at."""


@helper
def partner_has_contract(deal: Record) -> bool:
    """Whether the standing bid is partner's, and high enough to be played as it stands."""
    return bool(deal.level >= 5 and deal.bidder == deal.turn ^ 2)


@helper
def cost(deal: Record, action: int) -> float:
    if deal.phase == DOUBLING and action == YES and deal.level:
        return DOUBLE_COST
    if action < BID or deal.phase == NAME:
        return 0.0
    if not partner_has_contract(deal):
        return BID_COST
    return RAISE_COST if action & 7 == deal.denomination else TAKE_OUT_COST
