"""Choosing a card: each is tried in the likely worlds, by playing them out and by solving them.

The two err in different ways. Played out by the policy, nobody sees another's cards, so guesses
stay guesses and traps can work, but fine lines are missed. The solver finds every line, and
wrongly expects everyone to. The choice goes by their mean. While the best cards are too close
to tell apart, they are tried again in a new sample of worlds.
"""

import numpy as np

from game.ai.player import Verdict
from game.ai.search.bits import highest, members
from game.ai.search.pace import pace
from game.ai.search.simd import Ints, scratch_floats
from game.ai.skat.heuristics.endings import sound_cards
from game.ai.skat.heuristics.equals import undominated
from game.ai.skat.solver.layout import place_of
from game.ai.skat.strong import customs, trials
from game.ai.skat.strong.inference import GAME
from game.ai.skat.strong.models import models
from game.ai.skat.strong.outlook import Estimate, Outlook
from game.ai.skat.strong.policy import UNIT
from game.ai.skat.strong.stakes import Figures
from game.logic.actions import Play
from game.logic.cards import Card, Cards
from game.logic.shuffle import derive
from game.logic.skat.cards import JACKS

FINALISTS = 3
"""The cards that are still tried after the first quarter of the worlds; one more late on."""
SAMPLES = 8
"""The most that one choice may take."""
_AT_STAKE = 0.0004
"""No more are drawn once the choice is expected to miss less than this share of a won game."""


def weigh_cards(outlook: Outlook, playable: Cards, seed: int) -> list[Verdict]:
    """Every playable card, the best first."""
    scene, ratings = outlook.scene, scratch_floats()
    world = outlook.worlds.rows[0]
    arrays = (scene.setup, scene.history, world, ratings)
    distinct, called_for, ruled_out = trials.first_impression(models().policy, *arrays)
    cards = np.array(members(distinct))
    hunch = UNIT * outlook.swing * ratings[0, cards].astype(float)
    custom = (called_for >> cards & 1) - (ruled_out >> cards & 1)
    estimate = _estimate(outlook, cards, hunch, customs.WORTH * outlook.swing * custom, seed)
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
    sound = undominated(outlook.view, outlook.known, sound)
    ceiling = max(figures[card][0] for card in sound) - 0.01
    verdicts = [
        Verdict(Play(card), lead if card in sound else min(lead, ceiling), chance)
        for card, (lead, chance) in figures.items()
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.score)


class _Race:
    """What the samples so far say of some cards. Figures are by card, leads above chances."""

    def __init__(self, outlook: Outlook, hunch: Figures, custom: Figures) -> None:
        self._outlook, self._hunch, self._custom = outlook, hunch, custom
        self.running = np.arange(len(hunch))
        self._played: list[Figures] = []
        self._solved: list[Figures] = []
        self._doubts: list[float] = []
        self._variance = np.zeros((len(hunch), len(hunch)))
        """Of each pair's difference, summed over the samples."""
        self.figures = np.zeros((2, len(hunch)))

    def add(self, outlook: Outlook, cards: Ints, by_world: Figures) -> None:
        """Take in how the `running` cards were played out in a sample, and solve it."""
        weights, running = outlook.worlds.weights, self.running
        self._played.append(weights @ by_world)
        errors = (by_world[0] - self._played[-1][0]) * weights[:, None]
        self._variance += np.square(errors[:, :, None] - errors[:, None]).sum(axis=0)
        if len(running) > 1 and (exact := outlook.by_solver(cards)):
            self._solved.append(np.array(exact[0]))
            self._doubts.append(exact[1])
        samples, found = len(self._played), np.mean(self._played, axis=0)
        if self._solved:
            say = outlook.solvers_say / (1 + sum(self._doubts) / samples**2)
            found += say * (np.mean(self._solved, axis=0) - found)
        # The policy has seen far more deals, which is worth most while trials are few and noisy.
        trust = (0.04 + 0.045 * max(len(outlook.view.hand) - 3, 0)) / samples**0.4
        found[0] += trust * (_centred(self._hunch[running]) - _centred(found[0]))
        found[0] += self._custom[running]
        self.figures = _merged(self.figures, running, found)

    def narrow(self) -> bool:
        """Keep the cards that may yet be the best. False if that is only one."""
        leads = self.figures[0, self.running]
        error = np.sqrt(self._variance[leads.argmax()]) / len(self._played) + 1e-9
        behind = (leads.max() - leads) / error
        # Close to the expected excess of a normal variable over a bar so many errors above it.
        regret = 0.4 * error * np.exp(-1.25 * behind - 0.35 * behind**2)
        stays = regret > _AT_STAKE * self._outlook.swing
        stays[leads.argmax()] = True
        self.running, self._variance = self.running[stays], self._variance[stays][:, stays]
        self._played = [figures[:, stays] for figures in self._played]
        self._solved = [figures[:, stays] for figures in self._solved]
        return len(self.running) > 1


def _estimate(
    outlook: Outlook, cards: Ints, hunch: Figures, custom: Figures, seed: int
) -> Estimate:
    """All cards get a first look, and the best few as many samples as it takes."""
    weights, places = outlook.worlds.weights, FINALISTS + (len(outlook.view.hand) <= 6)
    first = len(weights) // 4 + 1 if len(cards) > places else len(weights)
    by_world = outlook.by_policy(cards, slice(first))
    figures = weights[:first] / weights[:first].sum() @ by_world
    finalists = np.argsort(-figures[0] - hunch - custom, kind="stable")[:places]
    cards, by_world = cards[finalists], by_world[..., finalists]
    if first < len(weights):
        by_world = np.concatenate([by_world, outlook.by_policy(cards, slice(first, None))], axis=1)
    race = _Race(outlook, hunch[finalists], custom[finalists])
    race.add(outlook, cards, by_world)
    for number in range(1, pace.of(SAMPLES)):
        if outlook.is_complete or not race.narrow():
            break
        again = Outlook(outlook.view, outlook.known, derive(seed, "sample", number))
        race.add(again, cards[race.running], again.by_policy(cards[race.running]))
    return Estimate(*_merged(figures, finalists, race.figures))


def _merged(figures: Figures, some: Ints, better: Figures) -> Figures:
    """The other cards keep their distance from those with better figures, and stay behind."""
    merged: Figures = figures + (better - figures[:, some]).mean(axis=1, keepdims=True)
    merged[0] = np.minimum(merged[0], better[0].max() - 0.01)
    merged[:, some] = better
    return merged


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
