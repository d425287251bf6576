"""Choosing a card: each is tried in the likely worlds, by playing them out and by solving them.

The two err in different ways. Played out by the policy, nobody sees another's cards, so guesses
stay guesses and traps can work, but fine lines are missed. The solver finds every line, and
wrongly expects everyone to. The choice goes by their mean.
"""

from typing import NamedTuple

import numpy as np

from game.ai.player import Verdict
from game.ai.search import spread
from game.ai.search.bits import highest, members
from game.ai.search.simd import Ints, scratch_floats
from game.ai.skat.heuristics.endings import sound_cards
from game.ai.skat.solver.layout import place_of
from game.ai.skat.solver.search import new_stack
from game.ai.skat.solver.transpositions import new_table
from game.ai.skat.strong import customs, trials
from game.ai.skat.strong.inference import GAME
from game.ai.skat.strong.models import models
from game.ai.skat.strong.policy import UNIT
from game.ai.skat.strong.stakes import Figures, Stakes, defenders_share, ramsch_leads, stakes
from game.ai.skat.strong.worlds import JOBS, Scene, likely_worlds, scene_of
from game.logic.actions import Play
from game.logic.cards import Card, Cards
from game.logic.shuffle import derive
from game.logic.skat.cards import JACKS
from game.logic.skat.declaration import SCHWARZ
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

DRAWN, KEPT = 1280, 400
"""Worlds drawn, and worlds in which the best cards are played out."""
NODES = 320_000
"""The solver's budget for a choice."""
SOLVED_FROM = 8
"""With more cards in hand, the budget would solve too few worlds to mean anything."""
FINALISTS = 3
"""The cards that are still tried after the first quarter of the worlds; one more late on."""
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
        room = (NODES // JOBS, new_stack(), new_table(13), outcomes)
        done = trials.solve_worlds(scene.setup, scene.history, rows[part], cards, marks, *room)
        return outcomes[:done], part[:done]

    outcomes, done = map(np.concatenate, zip(*spread(work, range(JOBS)), strict=True))
    return outcomes, done


class Outlook:
    """How the play stands for the seat that views it."""

    def __init__(self, view: View, known: Knowledge, seed: int) -> None:
        self.view, self.known = view, known
        self.scene = scene_of(view, known)
        self.worlds = likely_worlds(self.scene, seed, DRAWN, KEPT)
        self.declares = view.seat == known.declarer

    def stakes(self, doubled: int = 1) -> Stakes:
        known = self.known
        if known.declaration is None:
            raise ValueError("a Ramsch has no declarer")
        return stakes(self.view.terms, known.declaration, known.bid, known.multiplier * doubled)

    def worth(self, outcomes: Ints, weights: Figures, blur: int = 0, doubled: int = 1) -> Estimate:
        weights = weights / weights.sum()
        if self.known.ramsch:
            seat = self.known.active.index(self.view.seat)
            leads, escaped = ramsch_leads(self.view.terms, outcomes, seat)
            return Estimate(self.known.multiplier * weights @ leads, weights @ escaped)
        table = self.stakes(doubled)
        leads = weights @ table.by_outcome(table.leads, blur)[outcomes]
        won = weights @ table.by_outcome(table.won)[outcomes]
        if self.declares:
            return Estimate(leads, won)
        return Estimate(leads * defenders_share(self.view.terms), 1 - won)

    def by_policy(self, cards: Ints, part: slice) -> Estimate:
        outcomes = played_out(self.scene, self.worlds.rows[part], cards)
        return self.worth(outcomes, self.worlds.weights[part], self._blur)

    def by_solver(self, cards: Ints) -> tuple[Estimate, float] | None:
        """With how much the estimate should count, from 0 to 1. None if it is out of reach."""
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
        say = SOLVERS_SAY_OPEN if self.view.open_hands and not self.declares else SOLVERS_SAY
        return self.worth(outcomes, weights), say / (1 + doubt)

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


def weigh_cards(outlook: Outlook, playable: Cards, seed: int) -> list[Verdict]:
    """Every playable card, the best first."""
    scene, ratings = outlook.scene, scratch_floats()
    world = outlook.worlds.rows[0]
    arrays = (scene.setup, scene.history, world, ratings)
    distinct, called_for, ruled_out = trials.first_impression(models().policy, *arrays)
    cards = np.array(members(distinct))
    hunch = UNIT * outlook.swing * ratings[0, cards].astype(float)
    estimate = _estimate(outlook, cards, hunch)
    custom = (called_for >> cards & 1) - (ruled_out >> cards & 1)
    estimate.leads[:] += customs.WORTH * outlook.swing * custom
    runs: dict[int, list[Card]] = {}
    for card in reversed(outlook.view.order.sort(playable)):
        up_to_it = (2 << place_of(scene.setup[GAME], card)) - 1
        runs.setdefault(highest(distinct & up_to_it), []).append(card)
    figures = {
        card: (float(lead), float(np.clip(chance, 0, 1)))
        for choice, lead, chance in zip(cards, *estimate, strict=True)
        for card in _among_equals(outlook, runs[choice], seed)
    }
    sound = sound_cards(outlook.view, outlook.known, playable)
    ceiling = max(figures[card][0] for card in sound) - 0.01
    verdicts = [
        Verdict(Play(card), lead if card in sound else min(lead, ceiling), chance)
        for card, (lead, chance) in figures.items()
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.score)


def _estimate(outlook: Outlook, cards: Ints, hunch: Figures) -> Estimate:
    """All cards get a first look, and the best few the full effort."""
    held, worlds = len(outlook.view.hand), outlook.worlds
    places = FINALISTS + (held <= 6)
    first = len(worlds.rows) // 4 + 1 if len(cards) > places else len(worlds.rows)
    figures = np.array(outlook.by_policy(cards, slice(first)))
    finalists = np.argsort(-figures[0] - hunch, kind="stable")[:places]
    final = figures[:, finalists]
    if first < len(worlds.rows):
        later = outlook.by_policy(cards[finalists], slice(first, None))
        final += worlds.weights[first:].sum() * (later - final)
    if len(cards) > 1 and (exact := outlook.by_solver(cards[finalists])):
        final += exact[1] * (exact[0] - final)
    # The policy has seen far more deals, which is worth most early, while trials are noisy.
    trust = 0.04 + 0.045 * max(held - 3, 0)
    final[0] += trust * (_centred(hunch[finalists]) - _centred(final[0]))
    # The other cards keep their distance from the finalists, and stay behind the best.
    figures += (final - figures[:, finalists]).mean(axis=1, keepdims=True)
    figures[0] = np.minimum(figures[0], final[0].max() - 0.01)
    figures[:, finalists] = final
    return Estimate(*figures)


def _centred(figures: Figures) -> Figures:
    return figures - float(figures.mean())


def _among_equals(outlook: Outlook, run: list[Card], seed: int) -> list[Card]:
    """Cards that are equal to the seat, from low to high, in the order it would play them.

    A defender shows the highest jack to a partner who has yet to play, and otherwise plays the
    lowest card. A declarer's low jack invites a smear, and its small cards give nothing away.
    """
    view, known = outlook.view, outlook.known
    if outlook.declares and run[0] not in JACKS:
        return sorted(run, key=lambda card: derive(seed, card))
    played = {seat for seat, _ in view.trick}
    partner_to_play = bool(set(known.active) - played - {view.seat, known.declarer})
    shows = run[0] in view.order.trumps and run[0] in JACKS and partner_to_play
    return run[::-1] if shows and not outlook.declares and not known.ramsch else run
