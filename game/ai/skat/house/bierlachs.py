"""Bidding in Bierlachs. Far from the limit, the differences in score are those of plain Skat."""

from game.ai.skat.heuristics.hands import Setting
from game.ai.skat.heuristics.prospects import Prospects
from game.logic.skat import calls
from game.logic.skat.bierlachs import room
from game.logic.skat.cards import matadors
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

SURE = 0.8
"""The chance from which a game is risked although its loss would pay the round."""
LAST_HOPE = 0.25
"""About how often another's game is lost, which is all that passing leaves a doomed player."""


def near_the_limit(view: View, known: Knowledge, code: str) -> str:
    """The call to make in the auction, given the one that plain Skat suggests."""
    on = view.question.codes[0]
    if on == calls.PASS:
        return code
    bid = known.bid if on == calls.HOLD else int(on)
    rivals = [
        s for s in known.active if s != view.seat and known.bids[s] and s not in known.declined
    ]
    setting = Setting(known.active.index(view.seat), len(rivals))
    best = Prospects(known.rules, setting, bid, 0).best_line(view.hand)
    rooms = [room(view.terms, view.plan.facts, seat) for seat in range(len(view.hands))]
    own = rooms[view.seat]
    if rivals and own <= known.bid * known.multiplier and own == min(rooms):
        return on if best.chance > LAST_HOPE else code
    value = max(bid, best.game.worth(matadors(view.hand, best.game.trump)))
    fatal = best.game.loss * value * known.multiplier >= own
    return calls.PASS if fatal and best.chance < SURE else code
