"""What each card leads to with all cards in sight, for the review of a finished deal."""

import numpy as np
from msgspec.structs import replace

from game.ai.player import OpenValue
from game.ai.skat.solver import Solver
from game.ai.skat.solver.layout import GRAND_GAME, place_of
from game.ai.skat.strong.outlook import played_out
from game.ai.skat.strong.stakes import ramsch_leads
from game.ai.skat.strong.worlds import scene_of
from game.logic.cards import Cards
from game.logic.skat.declaration import SCHWARZ
from game.logic.skat.knowledge import Knowledge, know
from game.logic.text import say
from game.logic.tricks import playable
from game.logic.view import View


def open_value(view: View, seat: int) -> OpenValue:
    known, cards = know(view), playable(view.hands[seat], view.trick, view.order)
    game = known.declaration
    if game is None:
        return _in_ramsch(view, known, seat, cards)
    solver = Solver(view)
    if game.is_null or game.promise == SCHWARZ:
        made = solver.wins_null if game.is_null else solver.takes_all
        return OpenValue({c: float(made(c)) for c in cards}, say("skat.unit.made"), True, 1, True)
    values: dict[str, float] = {}
    guess = game.target
    for card in view.order.sort(cards):
        values[card] = guess = solver.points(card, guess)
    return OpenValue(values, say("skat.unit.points"), True, game.target, True)


def _in_ramsch(view: View, known: Knowledge, seat: int, cards: Cards) -> OpenValue:
    """Three sides have no one best play, so this is forehand's lead after play by the policy.

    For the other two seats it is their own lead, negated: they count as forehand's opponents.
    """
    place = known.active.index(seat)
    scene = scene_of(replace(view, seat=seat), known)
    tried = np.array([place_of(GRAND_GAME, card) for card in cards])
    outcomes = played_out(scene, np.array([scene.known]), tried)
    leads = ramsch_leads(view.terms, outcomes, place)[0][0] * (-1 if place else 1)
    values = dict(zip(cards, (known.multiplier * leads).tolist(), strict=True))
    return OpenValue(values, say("skat.unit.lead"), True, None, False)
