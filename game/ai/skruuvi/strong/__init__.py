"""The strong player: every choice by its expected score over deals that fit what the seat knows.

`docs/development/skruuvi-strong.md` has the method and the figures.
"""

from collections.abc import Sequence

import numpy as np

from game.ai.player import OpenValue, Verdict
from game.ai.search.splitmix import new_dice
from game.ai.skruuvi import claims
from game.ai.skruuvi.solver import Position, Solver, Stakes
from game.ai.skruuvi.solver.bitboards import bits_of, index_of
from game.ai.skruuvi.strong.answers import weigh_answer
from game.ai.skruuvi.strong.decision import Decision, Effort
from game.ai.skruuvi.strong.endings import Ending
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import FREE, play_out
from game.ai.skruuvi.strong.reading import blank, read, replay
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Action, Call
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.options import BOLSHEVIK_GAME, KOTKA_GAME
from game.logic.text import say
from game.logic.tricks import playable
from game.logic.view import View

__all__ = ["choose", "open_value", "warm_up", "weigh"]

EFFORT = Effort()
COACH_EFFORT = Effort(card=1_500_000, call=2_000_000, packet=3_000_000, most_samples=500)
"""Less, since a review weighs every choice of a deal while somebody waits."""
_OPEN_NODES = 6_000_000
_OPEN_MISERE_TRICKS = 9
_OPEN_PLAYOUTS = 100


def choose(view: View, seed: int) -> Action:
    prompt = view.question
    if prompt.phase == phases.ANSWER:
        return weigh_answer(view, seed)[0].action
    if prompt.playable and (code := claims.proposal(view)):
        return Call(code)
    return prompt.forced or Decision(view, seed, EFFORT).choice()


def weigh(view: View, seed: int, also: Sequence[Action] = ()) -> list[Verdict]:
    """Every call and playable card, or of a packet the likely choices and those in `also`."""
    if view.question.phase == phases.ANSWER:
        return weigh_answer(view, seed)
    return Decision(view, seed, COACH_EFFORT).verdicts(also)


def open_value(view: View, seat: int) -> OpenValue:
    """Exact where the solver gets through in time, and otherwise the mean of playouts."""
    deals, bid = read(view), reading.contract_bid(view)
    ending, cards = Ending(view, deals[0]), playable(view.hands[seat], view.trick, view.order)
    indices = [index_of(card) for card in cards]
    solved = None
    if not ending.misere or ending.tricks <= _OPEN_MISERE_TRICKS:
        solved = ending.figures([bits_of(hand) for hand in view.hands], _OPEN_NODES)
    if solved is None:
        plans = np.full((len(indices) * _OPEN_PLAYOUTS, 4 * ending.tricks), FREE)
        plans[:, 0] = np.repeat(indices, _OPEN_PLAYOUTS)
        scores, tricks, _ = play_out(trained(), deals, plans, new_dice(0), temperature=0.1)
        ours = scores if deals["side"][0] >> seat & 1 else -scores
        figures = (ours if ending.misere else tricks).reshape(len(indices), -1).mean(axis=1)
    else:
        figures = solved[indices]
    scale = 3 if ending.misere and view.plan.kind == BOLSHEVIK_GAME else 1
    values = dict(zip(cards, (scale * figures.astype(float)).tolist(), strict=True))
    if ending.misere or bid is None:
        return OpenValue(values, say("skruuvi.unit.score"), True, None, solved is not None)
    return OpenValue(values, say("skruuvi.unit.tricks"), True, bid.target, solved is not None)


def warm_up() -> None:
    """Compile everything, or load it from numba's cache."""
    deals, dice = blank(KOTKA_GAME, 0, ()), new_dice(0)
    deals["hands"][0, 0] = (1 << 13) - 1
    replay(deals, np.zeros(0, np.int64))
    play_out(trained(), sample(trained(), deals, 1, dice), np.full((1, 1), FREE), dice)
    Solver(Stakes(side=0b0101), 1).values(Position((1, 2, 4, 8), 0))
