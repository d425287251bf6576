"""Measure one strong Skruuvi player at a table of others, as a person would meet it.

Each deal is played with `strong` in seat 0 and again with `medium` there. The figure is the gain.
"""

import argparse
import random
from collections.abc import Sequence
from typing import NamedTuple

from game.ai import matches
from game.ai.skruuvi import strong
from game.ai.worker import checked_move
from game.logic.actions import Action, Call
from game.logic.games import GAMES
from game.logic.log import Position, deal_out, positions
from game.logic.result import Result
from game.logic.shuffle import shuffled
from game.logic.skruuvi import bolshevik, phases, reading
from game.logic.skruuvi.bids import BIDS, LOWEST_CONTRACT, PASS
from game.logic.skruuvi.game import make_plan
from game.logic.skruuvi.options import BOLSHEVIK_GAME, ORDERED_PACKETS
from game.logic.skruuvi.seats import partner
from game.logic.terms import Terms
from game.logic.view import View
from tools.bench import skruuvi_page


class Table(NamedTuple):
    partner: str = "medium"
    rules: tuple[str, ...] = ()
    soloists: tuple[int, ...] = ()
    """For a Bolshevik, the seats that are made to play it, deal by deal."""


TABLES = {
    "medium": Table(),
    "page": Table("page"),
    "easy": Table("easy"),
    "wayward": Table("wayward"),
    "ordered": Table(rules=(ORDERED_PACKETS,)),
    "soloist": Table(soloists=(0,)),
    "defender": Table(soloists=(1, 2, 3)),
}


def move(level: str, view: View, seed: int) -> Action:
    """`wayward` is a `medium` that ignores the convention. `meek` never overbids its partner."""
    if level == "meek":
        return Call(PASS) if _partner_has_contract(view) else checked_move("strong", view, seed)
    if level == "page":
        return skruuvi_page.choose(view, seed)
    if level != "wayward":
        return checked_move(level, view, seed)
    action = checked_move("medium", view, seed)
    low = [
        code for code in view.question.codes if code in BIDS and BIDS[code].level < LOWEST_CONTRACT
    ]
    if isinstance(action, Call) and action.code in low:
        return Call(random.Random(seed).choice(low[:6]))
    return action


def _partner_has_contract(view: View) -> bool:
    """Whether the seat is to call over a bid of its partner's that would be played as it stands."""
    if view.prompt is None or view.prompt.phase != phases.SECOND_AUCTION:
        return False
    auction = reading.auction(view)
    return auction.bidder == partner(view.seat) and not auction.too_low


def _deal(table: Table, number: int, seed: int) -> Position:
    # The deal moves every fourth time, so that each seat deals both kinds.
    kind = GAMES["skruuvi"].fresh_plan(Terms("skruuvi", 12), number).kind
    plan = make_plan(number, number, kind, dealer=number // 4 % 4)
    if table.soloists:
        alone = table.soloists[number % len(table.soloists)]
        facts = {"soloists": 0b1111 ^ 1 << alone, "deals_left": 1}
        plan = make_plan(number, number, BOLSHEVIK_GAME, facts=facts)
    cards = shuffled(GAMES["skruuvi"].pack, seed, number)
    return deal_out(Terms("skruuvi", 12, rules=table.rules), plan, cards)


def _result(position: Position) -> Result:
    assert position.deal.result is not None
    return position.deal.result


def _offers(end: Position) -> list[tuple[Position, Action]]:
    """Each time that seat 0 called over its partner's contract, and what it called."""
    steps = zip(positions(end.log), end.log.moves, strict=False)
    return [
        (position, step.action)
        for position, step in steps
        if step.seat == 0 and _partner_has_contract(position.view(0))
    ]


def measure(name: str, deals: int, seed: int) -> None:
    table = TABLES[name]
    others = ("medium", table.partner, "medium")
    gains, offered, overbids = [], 0, []

    def finish(position: Position, level: str) -> Position:
        return matches.play_out(position, (level, *others), seed, move)

    for number in range(1, deals + 1):
        start = _deal(table, number, seed)
        end = finish(start, "strong")
        score = _result(end).scores[0]
        gains.append(score - _result(finish(start, "medium")).scores[0])
        offers = _offers(end)
        offered += bool(offers)
        if before := next((position for position, call in offers if call != Call(PASS)), None):
            left = _result(finish(before, "meek"))
            overbids.append((score - left.scores[0], left.facts["margin"] >= 0))
    # The round's tallies are divided by three before they count.
    scale = bolshevik.OPPONENTS if table.soloists else 1
    print(f"{name}: {matches.estimate([gain / scale for gain in gains])} over {deals} deals")
    if overbids:
        _report_overbids(offered, overbids)


def _report_overbids(offered: int, overbids: Sequence[tuple[int, bool]]) -> None:
    gains, made = zip(*overbids, strict=True)
    print(
        f"  overbid {len(overbids)} of partner's {offered} contracts, for {matches.estimate(gains)}"
        f" each; {sum(made)} of them would have been made",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--deals", type=int, default=16)
    parser.add_argument("--seed", type=int, default=9000)
    args = parser.parse_args()
    strong.warm_up()
    for name in args.tables:
        measure(name, args.deals, args.seed)


if __name__ == "__main__":
    main()
