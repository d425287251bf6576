"""Whether the chances that `strong` quotes come true, for the challenger in a duel's log."""

import argparse
import json
import math
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from game.ai.skat import strong
from game.logic import records
from game.logic.actions import Action, Play
from game.logic.log import Position, positions
from game.logic.view import View

_KINDS = {"G": "grand", "N": "null"}


def choices_in(moves: str) -> Iterator[tuple[Position, View, Action]]:
    """Each real choice of a logged play, with the view of the seat that made it."""
    log = records.read(f"(;GM[Skat]MV[{moves}];)").position.log
    for position, move in zip(positions(log), log.moves, strict=False):
        view = position.view(move.seat)
        if view.question.phase == "declare" or not view.question.forced:
            yield position, view, move.action


def forecasts(moves: str, seat: int) -> Iterator[tuple[bool, float]]:
    """The seat's chance as it names its game and at its first choice of a card, marked True."""
    for _, view, action in choices_in(moves):
        if view.seat == seat and view.question.phase in ("declare", "play"):
            chance = next(v.chance for v in strong.weigh(view, 1) if v.action == action)
            assert chance is not None
            yield isinstance(action, Play), chance
            if isinstance(action, Play):
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, nargs="+", help="of tools.bench.duel")
    lines = [line for log in parser.parse_args().log for line in log.read_text().splitlines()]
    groups: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for play in (play for line in lines for play in json.loads(line)["plays"] if play["game"]):
        won = (play["value"] > 0) == (play["declarer"] == play["position"])
        for in_play, chance in forecasts(play["moves"], play["position"]):
            fifth = 20 * min(int(5 * chance), 4)
            kind = _KINDS.get(play["game"][0], "suit")
            name = f"first card, {fifth} to {fifth + 20}%" if in_play else f"naming a {kind} game"
            groups[name].append((chance, won))
    for name, pairs in sorted(groups.items()):
        forecast, outcome = (statistics.fmean(column) for column in zip(*pairs, strict=True))
        margin = 1.96 * math.sqrt(sum(chance * (1 - chance) for chance, _ in pairs)) / len(pairs)
        print(
            f"{name}: {len(pairs)} plays, {forecast:.1%} ± {margin:.1%} forecast, {outcome:.1%} won"
        )


if __name__ == "__main__":
    main()
