"""Time the Skruuvi solver beside DDS on contracts that were really bid, and time a review."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from game.ai import matches
from game.ai.coach import review
from game.ai.skruuvi import strong
from game.ai.skruuvi.solver.bitboards import bits_of, index_of
from game.ai.skruuvi.strong.endings import Ending
from game.ai.skruuvi.strong.reading import read
from game.ai.worker import checked_move
from game.logic.actions import Action, Play
from game.logic.events import ALL_SEEING
from game.logic.log import DealLog, positions
from game.logic.terms import Terms
from game.logic.view import View

Answer = TypeVar("Answer")


def timed(work: Callable[..., Answer], seconds: list[float], *arguments: object) -> Answer:
    start = time.process_time()
    answer = work(*arguments)
    seconds.append(time.process_time() - start)
    return answer


def no_claim(level: str, view: View, seed: int) -> Action:
    return checked_move(level, view.prompted(replace(view.question, anytime=())), seed)


def deals(seed: int, misere: bool) -> Iterator[DealLog]:
    for played in matches.duplicate(Terms("skruuvi", 10**6), ["medium"] * 4, seed, no_claim):
        if misere != (played.result.contract[1] in "SCDHG"):
            yield played.position.log


def with_tricks_left(log: DealLog, tricks: int) -> View:
    return list(positions(log))[-1 - 4 * tricks].view(ALL_SEEING)


def solve(view: View, seconds: list[float]) -> dict[str, int]:
    """For each lead, the declaring side's figure."""
    deal = read(view)[0]
    hands = [bits_of(hand) for hand in view.hands]
    figures = timed(Ending(view, deal).figures, seconds, hands, 1 << 62)
    assert figures is not None
    return {card: int(figures[index_of(card)]) for card in view.hands[deal["turn"]]}


def spread_of(seconds: list[float]) -> str:
    median, mean = statistics.median(seconds), statistics.fmean(seconds)
    return f"median {1000 * median:.1f} ms, mean {1000 * mean:.1f} ms"


def compare(logs: list[DealLog], tricks: int) -> None:
    ours: list[float] = []
    theirs: list[float] = []
    differing = 0
    for log in logs:
        view = with_tricks_left(log, tricks)
        found = solve(view, ours)
        if find_spec("endplay"):
            from tools.bench import dds

            assert view.contract is not None
            leader, side = int(read(view)["turn"][0]), view.contract.sides[0]
            values = timed(dds.card_values, theirs, view.hands, view.contract.code[1], leader)
            taken = sum(winner in side for winner in view.winners)
            more = {card: n if leader in side else tricks - n for card, n in values.items()}
            differing += found != {card: taken + n for card, n in more.items()}
    print(f"Trumps and grand, every lead with {tricks} tricks left: {spread_of(ours)}")
    if theirs:
        print(f"  DDS: {spread_of(theirs)}; {differing} of {len(logs)} answers differ")


def go_over(log: DealLog) -> None:
    for number, move in enumerate(log.moves):
        if isinstance(move.action, Play) and (valuation := review.value_card(log, number)).cost:
            review.judge(log, number, valuation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--reviews", type=int, default=4, help="of each of the two kinds")
    parser.add_argument("--seed", type=int, default=9000)
    args = parser.parse_args()
    strong.warm_up()
    trumps, miseres = (list(islice(deals(args.seed, m), args.deals)) for m in (False, True))
    for tricks in (8, 10, 13):
        compare(trumps, tricks)
    for tricks in (5, 7):
        seconds: list[float] = []
        for log in miseres:
            solve(with_tricks_left(log, tricks), seconds)
        print(f"Misère, every lead with {tricks} tricks left: {spread_of(seconds)}")
    seconds = []
    for log in trumps[: args.reviews] + miseres[: args.reviews]:
        timed(go_over, seconds, log)
    print(
        f"A deal's review: mean {statistics.fmean(seconds):.1f} s, most {max(seconds):.1f} s (20)"
    )


if __name__ == "__main__":
    main()
