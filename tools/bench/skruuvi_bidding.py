"""Measure Skruuvi bidding: how sound it is, whether it keeps the convention, and what it scores.

    python -m tools.bench.skruuvi_bidding --seats strong strong strong strong --deals 100
    python -m tools.bench.skruuvi_bidding --seats strong old-strong --old ../released --quick

Two seats stand for two pairs, which play each deal both ways. `old-LEVEL` is that level in
another checkout, and `page` bids by the printed convention alone.
"""

import argparse
import json
import statistics
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.ai import matches
from game.ai.search.splitmix import new_dice
from game.ai.skruuvi import convention, packets
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import FREE, play_out
from game.ai.skruuvi.strong.reading import plan_of, read
from game.ai.skruuvi.strong.sampling import sample
from game.ai.worker import checked_move
from game.logic.actions import Action, Call, Give
from game.logic.events import ALL_SEEING
from game.logic.games import GAMES
from game.logic.log import Position, deal_out
from game.logic.shuffle import derive, shuffled
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import BIDS, LOWEST_CONTRACT, PASS
from game.logic.skruuvi.game import make_plan
from game.logic.terms import Terms
from game.logic.view import View
from tools.bench import skruuvi_page
from tools.bench.skruuvi_rival import Rival

Row = dict[str, Any]
TERMS, GAME = Terms("skruuvi", 12), GAMES["skruuvi"]
_PLAYOUTS, _FORECAST_SAMPLES = 40, 200


def _move(seat_name: str, position: Position, view: View, seed: int, old: Rival | None) -> Action:
    if old and seat_name.startswith("old-"):
        return old.ask((seat_name.removeprefix("old-"), position.log, view.seat, seed))
    if seat_name == "page":
        return skruuvi_page.choose(view, seed)
    return checked_move(seat_name, view, seed)


def _outbids_itself(view: View, action: Action) -> bool:
    bids = convention.bids_among(view.calls)
    if not (bids and isinstance(action, Call) and action.code in BIDS):
        return False
    call, bid = bids[-1]
    own = (call.seat, call.phase) == (view.seat, view.question.phase)
    return own and bid.level >= LOWEST_CONTRACT


def _breaks_convention(view: View, action: Action) -> bool:
    if isinstance(action, Give):
        return not packets.fits(view, action.cards)
    return isinstance(action, Call) and not convention.fits(view, action.code)


def _forecasts(view: View, action: Action) -> list[float]:
    """What the playouts expect of a bid, and of a pass instead."""
    worlds = sample(trained(), read(view), _FORECAST_SAMPLES, new_dice(0))
    plans = np.array([plan_of(action), plan_of(Call(PASS))])
    means: list[float] = play_out(trained(), worlds, plans, new_dice(1)).scores.mean(1).tolist()
    return means


def _at_the_lead(position: Position) -> Row:
    """The contract, and how it fares when the models play it out and with open cards."""
    view = position.view(ALL_SEEING)
    assert view.contract is not None
    bid, side, deals = reading.contract_bid(view), view.contract.sides[0], read(view)
    ends = play_out(trained(), deals, np.full((_PLAYOUTS, 52), FREE), new_dice(0), 0.05)
    row: Row = {
        "contract": view.contract.code,
        "declarer": side[0],
        "doubled": view.contract.multiplier > 1,
        "score": ends.scores.mean() * (1 if position.deal.turn in side else -1),
        "made": bid and statistics.fmean(bid.margin(t) >= 0 for t in ends.tricks.ravel().tolist()),
        "playout tricks": ends.tricks.mean(),
    }
    if bid and not bid.is_misere and find_spec("endplay"):
        from tools.bench import dds

        leads = dds.card_values(view.hands, bid.denomination, reading.first_leader(view), [])
        row["open tricks"] = 13 - max(leads.values())
    return row


def play(seats: Sequence[str], number: int, args: argparse.Namespace, old: Rival | None) -> Row:
    kind = args.kind or GAME.fresh_plan(TERMS, number).kind
    plan = make_plan(number, number, kind, dealer=number // 4 % 4)
    position = deal_out(TERMS, plan, shuffled(GAME.pack, args.seed, number))
    row: Row = {"deal": f"{args.seed}/{number}", "kind": kind, "seats": list(seats)}
    row |= {"self-outbids": 0, "breaches": 0}
    last_bid: tuple[View, Action] | None = None
    while (seat := position.deal.turn) is not None:
        # An earlier release knows no claims.
        view = position.view(seat).prompted(replace(position.deal.prompt(seat), anytime=()))
        if view.question.playable and "contract" not in row:
            row |= _at_the_lead(position)
            if args.quick:
                break
        seed = derive(args.seed, number, len(position.log.moves)) % 2**31
        action = _move(seats[seat], position, view, seed, old)
        if not seats[seat].startswith("old-"):
            row["self-outbids"] += _outbids_itself(view, action)
            row["breaches"] += _breaks_convention(view, action)
        if view.question.phase == phases.AUCTION and action != Call(PASS):
            last_bid = (view, action) if seats[seat] == "strong" else None
        after = position.after(seat, action)
        assert isinstance(after, Position)
        position = after
    if last_bid:
        row["forecast"], row["forecast of a pass"] = _forecasts(*last_bid)
    if result := position.deal.result:
        made = result.facts.get("margin", 0) >= 0
        row |= {"score": result.scores[row["declarer"]], "made": made}
        row["tricks"] = result.facts["tricks"]
    calls = position.view(0).calls
    return row | {"calls": " ".join(f"{c.seat}:{c.code}" for c in calls if c.code != PASS)}


def run(args: argparse.Namespace) -> Iterator[Row]:
    old = Rival(args.old) if args.old else None
    pairs = len(args.seats) == 2
    tables = [args.seats * 2, args.seats[::-1] * 2] if pairs else [args.seats]
    for number in range(args.first, args.deals + 1):
        for turned, seats in enumerate(tables):
            row = play(seats, number, args, old)
            yield row | {"gain": row["score"] * (-1) ** (row["declarer"] + turned)}


def _mean(name: str, values: Sequence[float]) -> None:
    if values:
        print(f"  {name}: {matches.estimate(values)} over {len(values)}")


def _report_contracts(bid: list[Row]) -> None:
    _mean("made, %", [100 * row["made"] for row in bid])
    _mean("the declarers score", [row["score"] for row in bid])
    foreseen = [row for row in bid if "forecast" in row]
    _mean("forecast at the winning bid", [row["forecast"] for row in foreseen])
    for name, misere in (("misère", True), ("trumps and grand", False)):
        chosen = [row for row in foreseen if BIDS[row["contract"]].is_misere == misere]
        _mean(f"score less forecast in {name}", [row["score"] - row["forecast"] for row in chosen])
    sacrifices = [row for row in foreseen if row["forecast of a pass"] < row["forecast"] < 0]
    _mean("sacrifices score", [row["score"] for row in sacrifices])
    _mean("passing there was forecast", [row["forecast of a pass"] for row in sacrifices])
    solved = [row for row in bid if "open tricks" in row]
    for name in ("tricks", "playout tricks"):
        _mean(f"{name} less DDS's", [r[name] - r["open tricks"] for r in solved if name in r])
    margins = [BIDS[row["contract"]].margin(row["open tricks"]) for row in solved]
    _mean("DDS's tricks less those needed", margins)


def report(rows: list[Row]) -> None:
    deals: dict[str, list[float]] = {}
    for row in rows:
        deals.setdefault(row["deal"], []).append(row["gain"])
    print(" ".join(rows[0]["seats"]))
    _mean("the first pair's score", [statistics.fmean(gains) for gains in deals.values()])
    for count in ("self-outbids", "breaches"):
        print(f"  {count}: {sum(row[count] for row in rows)}")
    for kind in sorted({row["kind"] for row in rows}):
        played = [row for row in rows if row["kind"] == kind]
        bid = [row for row in played if row["contract"] in BIDS]
        doubled = sum(row["doubled"] for row in played if row not in bid)
        levels = [sum(row["contract"][0] == level for row in bid) for level in "567"]
        print(f"{kind}: {len(bid)} of {len(played)} bid, by level {levels}")
        print(f"  all-pass doubled: {doubled} of {len(played) - len(bid)}")
        _mean("the first pair's score", [row["gain"] for row in played])
        _report_contracts(bid)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seats", nargs="+", default=["strong"] * 4, help="two or four")
    parser.add_argument("--old", type=Path, help="the checkout that plays the old- seats")
    parser.add_argument("--deals", type=int, default=12)
    parser.add_argument("--first", type=int, default=1, help="go on from this deal")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--kind", choices=("kitty", "kotka"), help="deal only this kind")
    parser.add_argument("--quick", action="store_true", help="score by playouts from the lead on")
    parser.add_argument("--log", type=Path, help="add a JSON line for each deal played")
    parser.add_argument("--read", type=Path, nargs="+", help="report on such logs, and play none")
    args = parser.parse_args()
    rows = [json.loads(line) for log in args.read or () for line in log.read_text().splitlines()]
    for row in () if args.read else run(args):
        rows.append(row)
        if args.log:
            with args.log.open("a", encoding="utf-8") as log:
                print(json.dumps(row), file=log)
    report(rows)


if __name__ == "__main__":
    main()
