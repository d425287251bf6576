"""A sample of a seat's likely worlds, and what cards lead to in it when played out or solved."""

from typing import NamedTuple

import numpy as np

from game.ai.search import spread
from game.ai.search.pace import pace
from game.ai.search.simd import Ints
from game.ai.skat.solver.search import new_stack
from game.ai.skat.solver.transpositions import new_table
from game.ai.skat.strong import trials
from game.ai.skat.strong.models import models
from game.ai.skat.strong.stakes import Figures, Stakes, defenders_share, ramsch_leads, stakes
from game.ai.skat.strong.worlds import JOBS, Scene, likely_worlds, scene_of
from game.logic.skat.declaration import SCHWARZ
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

DRAWN, KEPT = 1280, 400
"""For one sample: the worlds drawn, and those in which cards are played out."""
NODES = 320_000
"""The solver's budget for one sample."""
SOLVED_FROM = 8
"""With more cards in hand, the budget would solve too few worlds to mean anything."""
SOLVERS_SAY, SOLVERS_SAY_OPEN = 0.5, 0.9
"""The policy never looks at an open hand, so the solver then counts for more."""
_A_LOST_RAMSCH = 61 << 14 | 31 << 7 | 31
"""The outcome in which forehand takes 60 points and the others 30 each."""


class Estimate(NamedTuple):
    """For the seat, by card."""

    leads: Figures
    chances: Figures


def played_out(scene: Scene, rows: Ints, cards: Ints) -> Ints:
    """The outcomes by world and card."""

    def work(part: Ints) -> Ints:
        outcomes = np.empty((len(part), len(cards)), np.int64)
        trials.play_worlds(models().policy, scene.setup, scene.history, part, cards, outcomes)
        return outcomes

    return np.concatenate(spread(work, np.array_split(rows, JOBS)))


def solved(scene: Scene, rows: Ints, cards: Ints, marks: Ints) -> tuple[Ints, Ints]:
    """The outcomes with open cards, and the numbers of the worlds that the budget covered."""

    def work(job: int) -> tuple[Ints, Ints]:
        part = np.arange(job, len(rows), JOBS)
        outcomes = np.empty((len(part), len(cards)), np.int64)
        room = (pace.of(NODES) // JOBS, new_stack(), new_table(13), outcomes)
        done = trials.solve_worlds(scene.setup, scene.history, rows[part], cards, marks, *room)
        return outcomes[:done], part[:done]

    outcomes, done = map(np.concatenate, zip(*spread(work, range(JOBS)), strict=True))
    return outcomes, done


class Outlook:
    """How the play stands for the seat that views it."""

    def __init__(self, view: View, known: Knowledge, seed: int) -> None:
        self.view, self.known = view, known
        self.scene = scene_of(view, known)
        self.worlds = likely_worlds(self.scene, seed, pace.of(DRAWN), pace.of(KEPT))
        self.declares = view.seat == known.declarer

    def stakes(self, doubled: int = 1) -> Stakes:
        known = self.known
        if known.declaration is None:
            raise ValueError("a Ramsch has no declarer")
        return stakes(self.view.terms, known.declaration, known.bid, known.multiplier * doubled)

    def by_world(self, outcomes: Ints, blur: int = 0, doubled: int = 1) -> Figures:
        """The seat's lead and whether its side wins, by world and card."""
        if self.known.ramsch:
            seat = self.known.active.index(self.view.seat)
            leads, escaped = ramsch_leads(self.view.terms, outcomes, seat)
            return np.array([self.known.multiplier * leads, escaped])
        table = self.stakes(doubled)
        leads = table.by_outcome(table.leads, blur)[outcomes]
        won = table.by_outcome(table.won)[outcomes]
        if self.declares:
            return np.array([leads, won])
        return np.array([leads * defenders_share(self.view.terms), 1 - won])

    def worth(self, outcomes: Ints, weights: Figures, doubled: int = 1) -> Estimate:
        return Estimate(*weights / weights.sum() @ self.by_world(outcomes, 0, doubled))

    def by_policy(self, cards: Ints, part: slice = slice(None)) -> Figures:
        """`by_world`, for the cards played out."""
        return self.by_world(played_out(self.scene, self.worlds.rows[part], cards), self._blur)

    def by_solver(self, cards: Ints) -> tuple[Estimate, float] | None:
        """With its doubt, which is 0 if it covered every world. None if it is out of reach."""
        game = self.known.declaration
        if game is None:
            return None
        for_tricks = game.is_null or game.promise == SCHWARZ
        if len(self.view.hand) > SOLVED_FROM and not for_tricks:
            return None
        marks = self.stakes().marks
        marks = marks[[0, -1]] if for_tricks else marks
        outcomes, done = solved(self.scene, self.worlds.rows, cards, marks)
        weights = self.worlds.weights[done]
        unsolved = 1 - weights.sum()
        doubt = 40 * unsolved * (weights**2).sum() / weights.sum() ** 2
        return self.worth(outcomes, weights), doubt

    @property
    def solvers_say(self) -> float:
        return SOLVERS_SAY_OPEN if self.view.open_hands and not self.declares else SOLVERS_SAY

    @property
    def is_complete(self) -> bool:
        """Whether so few worlds are possible that another sample would bring the same ones."""
        return len(self.worlds.rows) < 0.6 * pace.of(KEPT)

    @property
    def swing(self) -> float:
        """About what the seat gains when its side wins rather than loses."""
        if self.known.ramsch:
            lost = ramsch_leads(self.view.terms, np.array(_A_LOST_RAMSCH), 0)[0]
            return -3 * float(lost) * self.known.multiplier
        share = 1.0 if self.declares else -defenders_share(self.view.terms)
        return share * self.stakes().swing

    @property
    def _blur(self) -> int:
        """Early on, a near miss is nearly as good a sign as a narrow win, and less noisy."""
        null = self.known.declaration and self.known.declaration.is_null
        return 0 if null else max(len(self.view.hand) - 5, 0)
