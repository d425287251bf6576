"""A limit that is named once, up to which the auction then runs by itself."""

from game.logic.actions import Call
from game.logic.skat import calls
from game.logic.skat.cards import matadors
from game.logic.skat.knowledge import know
from game.logic.text import say
from game.logic.view import View
from game.present.model import Button, Limits, StandingOrder
from game.present.skat.games import EMBLEMS
from game.table.requests import Act

LIMIT = "limit"
PHASES = ("bid", "hold")
SUGGESTED = 6
LISTED = 30
BOLDEST = 2
"""No limit is suggested for "without" more than so many, since the skat may hold one of them."""


def limits(view: View, state: int) -> Limits | None:
    """Those that the hand's own games suggest, and the next rungs of the ladder."""
    known, (call, value) = know(view), _next_call(view)
    left_alone = len(known.declined) == len(known.active) - 1
    if call is None or left_alone:
        return None

    def button(limit: int, icon: str | None = None) -> Button:
        line = say("quick.going_up", bid=limit)
        order = StandingOrder(LIMIT, str(limit), len(view.events), line)
        label = say("quick.limit", bid=limit)
        return Button(f"limit.{limit}", label, Act(state, call), order, icon=icon, figure=limit)

    worths: dict[int, str | None] = {}
    for trump, emblem in EMBLEMS.items():
        count = matadors(view.hand, trump)
        games = [game for game in known.rules.declarations.values() if game.trump == trump]
        cheapest = min((game.worth(max(count, -BOLDEST)) for game in games), default=0)
        if cheapest >= value:
            worths[cheapest] = emblem if count >= -BOLDEST or games[0].is_null else None
    rungs = [rung for rung in known.rules.ladder if rung >= value]
    return Limits(
        say("quick.limits"),
        tuple(button(limit, worths[limit]) for limit in sorted(worths)[:SUGGESTED]),
        tuple(map(button, rungs[:LISTED])),
    )


def stands(view: View) -> bool:
    known = know(view)
    in_auction = all(call.phase in PHASES for call in view.calls) and view.result is None
    over = view.prompt is not None and view.prompt.phase not in PHASES
    return in_auction and not over and view.seat not in known.declined


def follow(view: View, order: StandingOrder) -> Call:
    call, value = _next_call(view)
    return call if call and value <= int(order.value) else Call(calls.PASS)


def _next_call(view: View) -> tuple[Call | None, int]:
    """How the reader would stay in the auction, and at what value."""
    codes = view.question.codes
    if calls.HOLD in codes:
        return Call(calls.HOLD), know(view).bid
    bids = [int(code) for code in codes if code.isdigit()]
    return (Call(str(min(bids))), min(bids)) if bids else (None, 0)
