"""Handing a playouts' deal to the solver."""

import numpy as np

from game.ai.search.bits import members
from game.ai.skruuvi.solver import Position, Solver, Stakes
from game.ai.skruuvi.solver.bitboards import index_of
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.deal import MISERE
from game.ai.skruuvi.strong.playouts import Numbers
from game.ai.skruuvi.strong.race import Scores
from game.logic.view import View

_MOST_NODES = 120_000


class Ending:
    """The position of a view in card play, whichever hands are put into it."""

    def __init__(self, view: View, deal: Record) -> None:
        level = int(deal["level"])
        self.misere = bool(deal["denomination"] == MISERE)
        self.tricks = 13 - len(view.tricks)
        base = deal["worth"][int(self.misere), level - 5] if level else 13 - 2 * np.arange(14)
        self._worth: Numbers = base * deal["multiplier"]
        self._stakes = Stakes(int(deal["side"]), int(deal["trumps"]))
        if self.misere:
            allowed, waived = (7 - level, bool(deal["waived"])) if level else (-1, False)
            worth = tuple(self._worth.tolist())
            self._stakes = Stakes(self._stakes.side, 0, worth, allowed, waived)
        trick = tuple(index_of(card) for _, card in view.trick)
        turn, taken, aces = (int(deal[field]) for field in ("turn", "taken", "aces"))
        self._position = Position((), turn, trick, taken, aces * self.misere)
        self._sign = 1 if self._stakes.side >> turn & 1 else -1

    def figures(self, hands: list[int], budget: int) -> Numbers | None:
        """By card, the declaring side's tricks, or in misère its score."""
        position = self._position._replace(hands=tuple(hands))
        return Solver(self._stakes, self.tricks).values(position, budget)

    def scores(self, worlds: Records, cards: Numbers, guesses: Scores) -> tuple[Scores, int]:
        """By card and world, the score of the seat in turn; and the nodes that it took.

        A world that is too hard keeps its guesses.
        """
        solver, scores = Solver(self._stakes, self.tricks), guesses.copy()
        wanted = sum(1 << card for card in cards.tolist())
        for number, hands in enumerate(worlds["hands"].tolist()):
            position = self._position._replace(hands=tuple(hands))
            values = solver.values(position, solver.nodes + _MOST_NODES, wanted)
            if values is not None:
                figures = values[cards]
                scores[:, number] = self._sign * (figures if self.misere else self._worth[figures])
        return scores, solver.nodes

    def best_scores(self, worlds: Records, guesses: Scores) -> Scores:
        """By world, what the best card scores for the seat in turn."""
        scores, led = guesses.copy(), int(worlds["led"][0])
        for number, hands in enumerate(worlds["hands"].tolist()):
            hand = hands[self._position.turn]
            cards = np.array(members(hand & led or hand))
            guessed = np.full((len(cards), 1), guesses[number])
            scores[number] = self.scores(worlds[number : number + 1], cards, guessed)[0].max()
        return scores
