"""The points that a call must gain over a pass. The search and the training charge the same."""

from game.ai.search.compiler import helper
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.deal import AUCTION, BID, DOUBLING, NAME, YES, level_of

BID_COST = 0.4
"""So that auctions do not crawl."""
CONTRACT_COST = 3.0
"""For a bid of five or more in the first auction, which partner takes for an offer to play."""
RAISE_COST, TAKE_OUT_COST = 2.0, 8.0
"""For a bid over partner's contract, in its denomination and in another."""
DOUBLE_COST = 2.5
"""Declarers do better than the playouts think."""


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
    least = CONTRACT_COST if deal.phase == AUCTION and level_of(action) >= 5 else BID_COST
    if not partner_has_contract(deal):
        return least
    return max(least, RAISE_COST if action & 7 == deal.denomination else TAKE_OUT_COST)
