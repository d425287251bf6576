"""Fit the weights by which Skruuvi's medium player judges a contract.

    python -m tools.train.skruuvi_medium [--deals N] [--seed N]

Contracts are drawn by lot, so that poor ones are seen too; medium passes and plays the cards.
The tricks and aces that follow are fitted to the counts in `game.ai.skruuvi.forecast`.
"""

import argparse
import json
from collections import defaultdict
from random import Random

import numpy as np
from tqdm import trange

from game.ai.skruuvi import convention, medium, passing
from game.ai.skruuvi.forecast import WEIGHTS, describe
from game.ai.skruuvi.hands import longest_suit, of_suit
from game.logic.actions import Action, Call, Give, Refusal
from game.logic.cards import SUITS
from game.logic.events import told
from game.logic.games import GAMES
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import BOLSHEVIK, GRAND, MISERE, PASS
from game.logic.skruuvi.game import make_plan
from game.logic.skruuvi.options import BOLSHEVIK_GAME, KITTY_GAME, KOTKA_GAME
from game.logic.terms import Terms
from game.logic.view import View

KINDS = (KITTY_GAME, KITTY_GAME, KOTKA_GAME, KITTY_GAME, KOTKA_GAME, BOLSHEVIK_GAME)
RIDGE = 10.0


class Trial:
    """One deal in which seat 0 takes a contract by lot, after a round of honest bids."""

    def __init__(self, lot: Random) -> None:
        self.lot = lot
        self.denomination = ""
        self.planned = ""
        self.samples: list[tuple[str, list[float]]] = []

    def act(self, view: View) -> Action:
        phase, codes = view.question.phase, view.question.codes
        if phase in (phases.AUCTION, phases.OFFER):
            return Call(self._first_call(view, codes))
        if phase == phases.HAND_ON and view.plan.kind == BOLSHEVIK_GAME:
            return Give(passing.discarded(view.hand, self.denomination))
        if phase in (phases.SECOND_AUCTION, phases.NAME):
            return Call(self._second_call(view, codes))
        return Call(PASS) if phase == phases.DOUBLING else medium.choose(view, 0)

    def _draw(self, view: View) -> str:
        suits = [suit for suit in SUITS if len(of_suit(view.hand, suit)) >= 3]
        names = [MISERE, GRAND, longest_suit(view.hand), self.lot.choice(suits)]
        return self.lot.choices(names, [3, 1.5, 4, 1.5])[0]

    def _first_call(self, view: View, codes: list[str]) -> str:
        if self.planned:
            return PASS
        name = self._draw(view)
        if view.seat != 0:
            low = [code for code in codes if code[1] == name and code[0] in "123"]
            return low[0] if low and convention.fits(view, low[0]) else PASS
        asked = [call.code[1] for call in view.calls if call.seat == 2 and call.code != PASS]
        if asked and self.lot.random() < 0.4:
            name = asked[0]
        self.planned = self.denomination = name
        self.samples.append(describe(view, name))
        return next((code for code in codes if code[1:] == name), BOLSHEVIK)

    def _second_call(self, view: View, codes: list[str]) -> str:
        spoken = [call.seat for call in view.calls if call.phase == phases.SECOND_AUCTION]
        if view.seat in spoken:
            return PASS
        if not spoken and self.lot.random() < 0.15:
            self.denomination, self.samples = self._draw(view), []
        self.samples.append(describe(view, self.denomination))
        bids = [code for code in codes if code[1:] == self.denomination and code[0] >= "5"]
        return PASS if spoken or not bids else bids[0]


def play(number: int, seed: int) -> list[tuple[str, list[float], int, int]]:
    """Each judgement that the declaring side had to make, with its tricks and ace balance."""
    plan = make_plan(1, 1, KINDS[number % len(KINDS)], dealer=1)
    cards = shuffled(GAMES["skruuvi"].pack, seed, number)
    position = deal_out(Terms("skruuvi", 1), plan, cards)
    trial, views = Trial(Random(f"{seed}/{number}")), [position.view(seat) for seat in range(4)]
    while (seat := position.deal.turn) is not None:
        after = position.after(seat, trial.act(views[seat].prompted(position.deal.prompt(seat))))
        assert not isinstance(after, Refusal)
        position = after
        views = [view.after_all(told(position.latest, view.seat)) for view in views]
    ours, theirs = reading.targets(views[0])
    return [(case, counts, ours.tricks, theirs.aces - ours.aces) for case, counts in trial.samples]


def fit(rows: list[list[float]], misere: bool) -> dict[str, object]:
    table = np.array(rows)
    counts, aims = table[:, :-2], table[:, -2:]
    penalty = RIDGE * np.diag([0] + [1] * (counts.shape[1] - 1))
    weights = np.linalg.solve(counts.T @ counts + penalty, counts.T @ aims)
    spread = float(np.std(counts @ weights[:, 0] - aims[:, 0]))
    tricks, aces = weights.T.round(3).tolist()
    return {"tricks": tricks, "spread": round(spread, 3), "aces": aces if misere else []}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=7200)
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    rows: dict[str, list[list[float]]] = defaultdict(list)
    for number in trange(args.deals, disable=None):
        for case, counts, tricks, aces in play(number, args.seed):
            rows[case].append([*counts, tricks, aces])
    lines = [f'"{case}": {json.dumps(fit(rows[case], "misere" in case))}' for case in sorted(rows)]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
