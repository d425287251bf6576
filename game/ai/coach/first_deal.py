"""Deals for somebody who has never played, to play or to watch."""

from itertools import count

from msgspec.structs import replace

from game.ai.matches import play_out
from game.logic.actions import Play
from game.logic.games import GAMES
from game.logic.log import DealLog, deal_out
from game.logic.shuffle import shuffled
from game.logic.terms import Terms
from game.logic.view import View

_JACKS = 4
_FUSSY_DEALS = 40
"""After so many, any deal that is played will do, since a game may have no trumps or declarer."""


def first_deal(terms: Terms, seed: int) -> tuple[DealLog, int]:
    """Up to the first lead of a suit game that `medium` wins, with the declarer's seat."""
    game = GAMES[terms.game]
    plan, levels = game.fresh_plan(terms, 1), ["medium"] * game.seats(terms.rules)
    for number in count(1):
        end = play_out(deal_out(terms, plan, shuffled(game.pack, seed, number)), levels, seed)
        result, contract = end.deal.result, end.view(0).contract
        lead = next((n for n, m in enumerate(end.log.moves) if isinstance(m.action, Play)), None)
        if lead is None or result is None:
            continue
        plain = contract and len(contract.trumps) > _JACKS and contract.multiplier == 1
        if (plain and result.declarer in result.winners) or number > _FUSSY_DEALS:
            return replace(end.log, moves=end.log.moves[:lead]), result.declarer or 0
    raise AssertionError


def without_claims(view: View) -> View:
    """A beginner learns nothing from a deal that is cut short."""
    return view.prompted(replace(view.question, anytime=()))
