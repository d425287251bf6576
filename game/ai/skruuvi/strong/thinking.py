"""One decision: sample the unseen cards, try each candidate on them, and compare the scores."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.player import Verdict
from game.ai.search.chance import Dice
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong import choices
from game.ai.skruuvi.strong.endings import Ending
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import Numbers, play_out
from game.ai.skruuvi.strong.race import Race, Scores
from game.ai.skruuvi.strong.reading import Plan, action_of, plan_of, read
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Action, Call, Play
from game.logic.skruuvi import bolshevik, phases
from game.logic.skruuvi.bids import BOLSHEVIK, PASS
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.view import View


class Effort(NamedTuple):
    """A node is a card tried by the solver; one played or dealt by a model counts for `_RATED`."""

    card: int = 600_000
    call: int = 900_000
    packet: int = 3_000_000
    solved_tricks: int = 8
    """From this many tricks before the end, each sample is also solved exactly."""
    solved_misere_tricks: int = 5
    solver_share: float = 0.5
    """The solver's part in the score. The rest is the playout's, where seats can go wrong."""
    deference: float = 0.3
    """What a candidate must gain over the models' own choice, since noise favours the many."""


_RATED = 4
_SOLVER_START = 200
_LATER_SOLO = (-20.0, -10.0, -5.0, -1.0, 2.0, 4.0)
"""What playing the Bolshevik later is worth, by the hands that can still be turned down."""


class Thought:
    def __init__(self, view: View, seed: int, effort: Effort) -> None:
        assert view.prompt is not None
        self._view, self._prompt, self._seed, self._effort = view, view.prompt, seed, effort
        self._deals: Records = read(view)
        self._ending: Ending | None = None
        if view.prompt.playable:
            ending = Ending(view, self._deals[0])
            solved = effort.solved_misere_tricks if ending.misere else effort.solved_tricks
            self._ending = ending if ending.tricks <= solved else None

    @cached_property
    def plans(self) -> list[Plan]:
        """With only one, there is no real choice."""
        if self._volunteering:
            return [plan_of(Call(code)) for code in self._prompt.codes]
        return choices.candidates(self._view, self._deals, self._seed)

    def choice(self) -> Action:
        plans = self.plans
        return action_of(self._view, plans[self._race(plans).winner if plans[1:] else 0])

    def verdicts(self, also: Sequence[Action]) -> list[Verdict]:
        """The choice, then the rest from best to worst, with every call and playable card."""
        best, plans = self.choice(), self.plans
        listed: list[Action] = [*map(Call, self._prompt.codes), *map(Play, self._prompt.playable)]
        actions: list[Action] = list(dict.fromkeys([best, *self._actions(plans), *listed, *also]))
        tried = [self._plan(action) for action in actions]
        plans = list(dict.fromkeys(tried))
        race = self._race(plans, afresh=True)
        alone = self._view.plan.kind == BOLSHEVIK_GAME and self._is_soloist()
        verdicts = []
        for action, plan in zip(actions, tried, strict=True):
            score, chance = race.standing(plans.index(plan))
            waits = self._volunteering and action == Call(PASS)
            verdicts.append(Verdict(action, score * (3 if alone else 1), None if waits else chance))
        return [verdicts[0], *sorted(verdicts[1:], key=lambda verdict: -verdict.score)]

    @property
    def _volunteering(self) -> bool:
        return self._prompt.phase in (phases.OFFER, phases.KEEP)

    def _is_soloist(self) -> bool:
        return self._volunteering or self._deals["winner"][0] == self._view.seat

    def _plan(self, action: Action) -> Plan:
        plan = plan_of(action)
        return choices.stand_in(self._view, self._deals, plan) if self._prompt.playable else plan

    def _actions(self, plans: list[Plan]) -> list[Action]:
        return [action_of(self._view, plan) for plan in plans]

    def _race(self, plans: list[Plan], afresh: bool = False) -> Race:
        """`afresh` measures on new samples, which the winner's luck in the race has not seen."""
        effort, prompt = self._effort, self._prompt
        handicaps = [
            0.0 if afresh else choices.handicap(self._view, action) + effort.deference * (nth > 0)
            for nth, action in enumerate(self._actions(plans))
        ]
        table = np.array(plans, np.int64)
        race = Race(
            lambda running, samples, dice: self._judge(table[running], samples, dice),
            handicaps,
            self._seed + afresh,
        )
        nodes = effort.packet if prompt.packet else effort.call if prompt.calls else effort.card
        race.run(nodes * (1 + afresh), drops=not afresh)
        return race

    def _judge(self, plans: Numbers, samples: int, dice: Dice) -> tuple[Scores, int]:
        # Where solving is dear, a sample is one deal solved and several played out.
        group = max(1, 2 * (self._ending.tricks - 7)) if self._ending else 1
        worlds = sample(trained(), self._deals, samples * group, dice)
        played = play_out(trained(), worlds, plans, dice)[0].reshape(len(plans), samples, group)
        scores, chances = played.mean(axis=2), (played > 0).mean(axis=2)
        cards = 52 - 4 * len(self._view.tricks) if self._prompt.playable else 100
        nodes = _RATED * len(worlds) * (len(plans) + 1) * cards
        if self._volunteering:
            scores[plans[:, 0] != plan_of(Call(BOLSHEVIK))[0]] = self._later_solo()
        if self._ending:
            solved, searched = self._ending.scores(worlds[::group], plans[:, 0], scores)
            scores += self._effort.solver_share * (solved - scores)
            nodes += searched + _SOLVER_START * samples
        return np.stack([scores, chances], axis=2), nodes

    def _later_solo(self) -> float:
        """Everyone plays alone once, so a pass is worth what a later hand is likely to bring."""
        plan = self._view.plan
        waiting = len(bolshevik.candidates(plan))
        spare = plan.facts.get("deals_left", bolshevik.DEALS) - waiting
        return _LATER_SOLO[min(len(_LATER_SOLO) - 1, max(0, spare - 1 + waiting // 2))]
