"""Measure the strong Skruuvi player against the other levels.

It plays what `match --duplicate` plays for the same seats and seed, and times each real choice.
"""

import argparse
import json
import statistics
import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.ai import matches
from game.ai.skruuvi import easy, strong
from game.ai.skruuvi.strong.decision import Decision
from game.ai.worker import checked_move
from game.logic.actions import Action, Play
from game.logic.events import ALL_SEEING
from game.logic.log import DealLog, positions
from game.logic.skruuvi import phases
from game.logic.terms import Terms
from game.logic.view import View
from tools.bench.footprint import peak_megabytes

Row = dict[str, Any]
RIVALS = ("medium", "easy")


def _is_real_choice(view: View, seed: int) -> bool:
    answers = view.question.phase == phases.ANSWER
    return answers or len(Decision(view, seed, strong.EFFORT).candidates) > 1


def play(rival: str, deals: int, seed: int) -> Iterator[Row]:
    levels = ["strong", rival] * 2
    seconds: list[float] = []

    def timed(level: str, view: View, lot: int) -> Action:
        if rival == "easy":  # DDS grades every card, so all are played
            view = view.prompted(replace(view.question, anytime=()))
        start = time.process_time()
        action = checked_move(level, view, lot)
        spent = time.process_time() - start
        if level == "strong" and _is_real_choice(view, lot):
            seconds.append(round(spent, 4))
        return action

    for played in matches.duplicate(Terms("skruuvi", deals), levels, seed, timed):
        result, log = played.result, played.position.log
        seats = [levels[player] for player in played.players]
        yield {
            "rival": rival,
            "deal": f"{seed}/{log.plan.number}",
            "kind": log.plan.kind,
            "contract": result.contract,
            "declarer": None if result.declarer is None else seats[result.declarer],
            "score": result.scores[seats.index("strong")],
            "seconds": seconds.copy(),
            "megabytes": peak_megabytes(),
            "given": _given_away(log, seats, result.contract) if rival == "easy" else {},
        }
        seconds.clear()


def _given_away(log: DealLog, seats: list[str], contract: str) -> dict[str, int]:
    """Tricks for each level, and for easy when it is asked in strong's place."""
    if contract[1] not in "SCDHG" or not find_spec("endplay"):
        return {}
    from tools.bench import dds

    plays = [
        (position, move.seat, move.action.card)
        for position, move in zip(positions(log), log.moves, strict=False)
        if isinstance(move.action, Play)
    ]
    cards = [card for _, _, card in plays]
    start = plays[0][0].view(ALL_SEEING).hands, contract[1], plays[0][1]
    given = {"strong": 0, "easy": 0, "easy in its place": 0}
    for number, lost in enumerate(dds.tricks_given_away(*start, cards)):
        position, seat, card = plays[number]
        given[seats[seat]] += lost
        if seats[seat] == "strong":
            other = easy.choose(position.view(seat), 0)
            if isinstance(other, Play) and other.card != card:
                values = dds.card_values(*start, cards[:number])
                lost = max(values.values()) - values[other.card]
            given["easy in its place"] += lost
    return given


def _by_deal(rows: list[Row]) -> list[list[Row]]:
    """A deal's two plays share their luck, so they make one sample."""
    deals: dict[str, list[Row]] = {}
    for row in rows:
        deals.setdefault(row["deal"], []).append(row)
    return list(deals.values())


def _interval(rows: list[Row], field: str = "score") -> str:
    means = [statistics.fmean(row[field] for row in deal) for deal in _by_deal(rows)]
    return f"{matches.estimate(means)} over {len(means)} deals"


def report_given(rows: list[Row]) -> None:
    """Both sides play 26 cards, so the ratio of the tricks is that of the rates a card."""
    deals = _by_deal(rows)

    def tricks(level: str) -> list[int]:
        return [sum(row["given"][level] for row in deal) for deal in deals]

    ours = tricks("strong")
    print(f"  Tricks given away in {len(rows)} contracts: strong {sum(ours)}")
    for level in ("easy", "easy in its place"):
        theirs = tricks(level)
        ratio = sum(ours) / (sum(theirs) or 1)
        # The delta method for a ratio of two sums.
        residues = [one - ratio * other for one, other in zip(ours, theirs, strict=True)]
        margin = matches.estimate(residues).margin * len(deals) / (sum(theirs) or 1)
        print(f"    {ratio:.1%} ± {margin:.1%} of the {sum(theirs)} of {level}")


def report_match(rival: str, rows: list[Row]) -> None:
    print(f"Against {rival}: {_interval(rows)}")
    for kind in sorted({row["kind"] for row in rows}):
        print(f"  {kind}: {_interval([row for row in rows if row['kind'] == kind])}")
    for declarer in ("strong", rival, None):
        if scores := [row["score"] for row in rows if row["declarer"] == declarer]:
            share, name = (
                len(scores) / len(rows),
                f"{declarer} declares" if declarer else "all-pass",
            )
            print(f"  {name}: {share:.0%} of plays, mean {statistics.fmean(scores):+.1f}")
    if given := [row for row in rows if row["given"]]:
        report_given(given)


def report(rows: list[Row]) -> None:
    for rival in RIVALS:
        if played := [row for row in rows if row["rival"] == rival]:
            report_match(rival, played)
    seconds = sorted(each for row in rows for each in row["seconds"])
    print(
        f"{len(seconds)} real choices: mean {statistics.fmean(seconds):.3f} s,"
        f" p95 {seconds[len(seconds) * 95 // 100]:.3f} s, most {seconds[-1]:.3f} s"
    )
    # DDS has a large table of its own, so a run that has used it says nothing about the player.
    if peaks := [row["megabytes"] for row in rows if row["rival"] != "easy"]:
        print(f"Peak memory: {max(peaks):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="+", choices=RIVALS, default=RIVALS)
    parser.add_argument("--deals", type=int, default=12)
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--effort", nargs="+", default=[], metavar="FIELD=VALUE")
    parser.add_argument("--log", type=Path, help="add a JSON line for each deal played")
    parser.add_argument("--read", type=Path, nargs="+", help="report on such logs, and play none")
    args = parser.parse_args()
    if args.read:
        report([json.loads(line) for log in args.read for line in log.read_text().splitlines()])
        return
    changes = (change.split("=") for change in args.effort)
    strong.EFFORT = strong.EFFORT._replace(**{name: json.loads(value) for name, value in changes})
    strong.warm_up()
    rows = []
    for rival in args.against:
        for row in play(rival, args.deals, args.seed):
            rows.append(row)
            if args.log:
                with args.log.open("a", encoding="utf-8") as log:
                    print(json.dumps(row), file=log)
    report(rows)


if __name__ == "__main__":
    main()
