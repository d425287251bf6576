"""Skat with open cards: what the declarer takes if everyone sees everything and plays best."""

import numpy as np

from game.ai.skat.solver import search
from game.ai.skat.solver.layout import GAMES, NULL, SUITS, bits_of, kind_of, place_of
from game.ai.skat.solver.transpositions import new_table
from game.logic.cards import Card
from game.logic.events import Played, TrickWon
from game.logic.skat.cards import ALL_POINTS, points
from game.logic.tricks import winning
from game.logic.view import View

__all__ = ["Solver", "warm_up"]


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    search.search(np.zeros(3, np.int64), NULL, search.NO_TRICK, search.new_stack(), new_table(2))


class Solver:
    """Answers questions about a declared game in an all-seeing view, mid-trick too.

    Points are the declarer's at the end, with the skat. Each question may first have the seat
    in turn play a `card`. What one answer finds out speeds up the next.
    """

    def __init__(self, view: View) -> None:
        contract = view.contract
        if contract is None or contract.declarer is None:
            raise ValueError("no game has been declared")
        self.nodes = 0
        """The cards tried so far."""
        active, first = view.plan.active, view.plan.active.index(contract.declarer)
        self._view, self._game = view, GAMES.index(contract.code[0])
        self._seats = active[first:] + active[:first]
        self._stack, self._table = search.new_stack(), new_table(16)

    def reaches(self, target: int, card: Card | None = None) -> bool:
        return self._bound(search.FOR_POINTS, target, card) >= target

    def points(self, card: Card | None = None, guess: int = 61) -> int:
        lower, upper, step = 0, ALL_POINTS, 0
        while lower < upper:
            target = min(max(guess, lower + 1), upper)
            bound = self._bound(search.FOR_POINTS, target, card)
            # Widening steps find the neighbourhood; the searches close to the value cost most.
            if bound >= target:
                lower, guess = bound, min(bound + 1 + step, (bound + upper + 1) // 2)
            else:
                upper, guess = bound, max(bound - step, (lower + bound + 1) // 2)
            step += 3
        return lower

    def wins_null(self, card: Card | None = None) -> bool:
        return self._bound(search.NO_TRICK, 1, card) > 0

    def takes_all(self, card: Card | None = None) -> bool:
        return self._bound(search.EVERY_TRICK, 1, card) > 0

    def _bound(self, goal: int, target: int, card: Card | None) -> int:
        """At most the true value if it reaches the target, and at least that if not."""
        view = self._view if card is None else self._after(card)
        game, kind, declarer = self._game, kind_of(self._game), self._seats[0]
        if (kind == NULL) != (goal == search.NO_TRICK):
            raise ValueError("a null is played for no trick, and other games are not")
        so_far = 0
        if goal == search.FOR_POINTS:
            won = [t for t, seat in zip(view.tricks, view.winners, strict=True) if seat == declarer]
            so_far = points(view.stock) + points(card for trick in won for _, card in trick)
        elif any((seat == declarer) == (goal == search.NO_TRICK) for seat in view.winners):
            return 0
        root = self._stack[0]
        root[:] = 0
        root[search.SEAT], root[search.NEED] = self._seats.index(self._turn(view)), target - so_far
        if view.trick:
            holder, best = winning(view.trick, view.order)
            root[search.TRICK] = bits_of(game, (card for _, card in view.trick))
            root[search.LED] = SUITS[kind, place_of(game, view.trick[0][1])]
            root[search.BEST], root[search.HOLDER] = place_of(game, best), self._seats.index(holder)
        hands = np.array([bits_of(game, view.hands[seat]) for seat in self._seats])
        value, nodes = search.search(hands, kind, goal, self._stack, self._table)
        self.nodes += nodes
        return so_far + value

    def _turn(self, view: View) -> int:
        if view.trick:
            return self._seats[(self._seats.index(view.trick[-1][0]) + 1) % 3]
        return view.winners[-1] if view.winners else view.plan.active[0]

    def _after(self, card: Card) -> View:
        view = self._view.after(Played(self._turn(self._view), card))
        full = len(view.trick) == len(self._seats)
        return view.after(TrickWon(winning(view.trick, view.order)[0])) if full else view
