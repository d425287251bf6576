"""Fit `prospects.EDGES`: how the search changes a declarer's odds from those that `chances` gives.

Doubtful games say most about that, so only they are played. `strong` declares, at a quarter of its
effort, against `strong` and against `medium` in turn, since people defend somewhere between the
two. `medium` bids for trump games, and forehand is given the nulls at 18.
"""

import argparse
import json
from itertools import count
from pathlib import Path

import numpy as np

from game.ai import matches
from game.ai.search.pace import pace
from game.ai.skat import medium
from game.ai.skat.solver.layout import GRAND_GAME, cards_of
from game.ai.skat.strong import answers
from game.ai.skat.strong.prospects import Bargain, judged, pairs_of
from game.ai.skat.strong.worlds import dealt_bits
from game.logic import records
from game.logic.actions import Action, Call, Give
from game.logic.log import Position, deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import PRESETS, calls, rule_set
from game.logic.skat.knowledge import know
from game.logic.view import View

DEFENCES = ("strong", "medium")


def _after(position: Position, *actions: Action) -> Position:
    for action in actions:
        assert position.deal.turn is not None
        after = position.after(position.deal.turn, action)
        assert isinstance(after, Position)
        position = after
    return position


def doubtful_game(seed: int, null: bool) -> tuple[Position, float] | None:
    """The position at the first lead, and the declarer's odds without any edge."""
    rules, terms = rule_set("skat"), PRESETS["tournament"]
    position = deal_out(terms, rules.fresh_plan(terms, 1), shuffled(rules.pack, seed))
    position = _after(position, *map(Call, ["p", "p", "18"] * null))
    while (seat := position.deal.turn) is not None:
        if position.deal.prompt(seat).phase == "choose":
            break
        position = _after(position, medium.choose(position.view(seat), seed))
    else:
        return None
    position = _after(position, Call(calls.TAKE))
    view = position.view(seat)
    known, pairs = know(view), pairs_of(dealt_bits(view.hand))
    bargain = Bargain(view, known, seat, known.bid)
    found = judged(np.full(len(pairs), dealt_bits(view.hand)), pairs[:, None], bargain.wheres)
    games = [game for game in bargain.games(hand=False) if game.is_null == null and not game.open]
    table = np.array([bargain.prospect(game, *found) for game in games])
    game, pair = np.unravel_index(table[:, 0].argmax(), table[:, 0].shape)
    if not 0.58 < (chance := table[game, 1, pair]) < 0.92:
        return None
    laid = Give(cards_of(GRAND_GAME, int(pairs[pair])))
    odds = chance / (1 - chance)
    return _after(position, laid, Call(games[game].code)), float(odds)


def _move(level: str, view: View, seed: int) -> Action:
    prompt = view.question
    if level == "medium":
        return medium.choose(view, seed)
    return prompt.forced or answers.weigh_play(view, know(view), prompt, seed)[0].action


def fitted(odds: list[float], won: list[bool]) -> tuple[float, ...]:
    """The likeliest factor on the odds, and the ends of its 95% interval."""
    edges = np.geomspace(0.1, 10, 401)
    raised = edges[:, None] * odds
    logs = (np.log(raised) * won - np.log1p(raised)).sum(axis=1)
    likely = edges[logs > logs.max() - 1.92]
    return edges[logs.argmax()], likely[0], likely[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="JSON lines; an existing log is continued")
    parser.add_argument("--games", type=int, default=500, help="a third of them are nulls")
    args = parser.parse_args()
    lines = args.log.read_text().splitlines() if args.log.exists() else []
    games, pace.share = [json.loads(line) for line in lines], 0.25
    seeds = count(games[-1]["seed"] + 1 if games else 0)
    while len(games) < args.games:
        seed, null, defence = next(seeds), len(games) % 3 == 0, DEFENCES[len(games) % 2]
        if found := doubtful_game(seed, null):
            declarer = know(found[0].view(0)).declarer
            levels = ["strong" if seat == declarer else defence for seat in range(3)]
            end = matches.play_out(found[0], levels, seed, _move)
            assert end.deal.result
            game = {"seed": seed, "null": null, "defence": defence, "odds": found[1]}
            won, record = bool(end.deal.result.facts["won"]), records.write(end.log)
            games.append(game | {"won": won, "record": record})
            with args.log.open("a") as log:
                print(json.dumps(games[-1]), file=log)
    for name, null in (("trump games", False), ("closed nulls", True)):
        for defences in (DEFENCES[:1], DEFENCES[1:], DEFENCES):
            played = [g for g in games if g["null"] == null and g["defence"] in defences]
            odds, wins = [g["odds"] for g in played], [g["won"] for g in played]
            edge, low, high = fitted(odds, wins)
            print(
                f"{len(odds)} {name} against {' and '.join(defences)}:"
                f" {np.mean([each / (1 + each) for each in odds]):.0%} forecast,"
                f" {np.mean(wins):.0%} won, {edge:.2f} ({low:.2f} to {high:.2f})"
            )


if __name__ == "__main__":
    main()
