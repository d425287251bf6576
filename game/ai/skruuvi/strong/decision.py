"""One decision: sample the unseen cards, try each candidate on them, and compare the scores."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.player import Verdict
from game.ai.search.splitmix import Dice
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong import bid_margins, choices
from game.ai.skruuvi.strong.endings import Ending
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import Numbers, play_out
from game.ai.skruuvi.strong.policy import UNIT
from game.ai.skruuvi.strong.race import Prior, Race, Scores
from game.ai.skruuvi.strong.reading import Plan, action_of, plan_of, read
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Action, Call, Play
from game.logic.skruuvi import bolshevik, phases
from game.logic.skruuvi.bids import BOLSHEVIK, PASS
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.view import View


class Effort(NamedTuple):
    """A node is a card tried by the solver; one played or dealt by a model counts for `_RATED`."""

    card: int = 9_000_000
    call: int = 4_000_000
    packet: int = 15_000_000
    most_samples: int = 2500
    """Candidates that this many cannot tell apart are as good as each other."""
    solved_tricks: int = 13
    """From this many tricks before the end, samples are also solved with open cards."""
    solved_misere_tricks: int = 5
    solver_share: float = 0.4
    """The solver's part in the score. The rest is the playouts', where seats can go wrong."""
    misere_solver_share: float = 0.15


_RATED = 12
_SOLVER_START = 200
_TRUST, _CARD_TRUST = 60, 10
"""The samples that the models' ratings are worth."""
_LATER_SOLO = (-8.0, 5.0, 13.0, 20.0, 24.0, 28.0)
"""What playing the Bolshevik later is worth, by the hands that can still be turned down.

The first is the mean of the playouts over all hands, and each next the mean of the better of a
hand and the figure before.
"""


class Decision:
    def __init__(self, view: View, seed: int, effort: Effort) -> None:
        self._view, self._prompt, self._seed, self._effort = view, view.question, seed, effort
        self._deals: Records = read(view)
        self._ending: Ending | None = None
        if self._prompt.playable:
            ending = Ending(view, self._deals[0])
            solved = effort.solved_misere_tricks if ending.misere else effort.solved_tricks
            self._ending = ending if ending.tricks <= solved else None

    @cached_property
    def candidates(self) -> dict[Plan, float]:
        """With only one, there is no real choice."""
        if self._volunteering:
            return {plan_of(Call(code)): 0.0 for code in self._prompt.codes}
        return choices.candidates(self._view, self._deals, self._seed)

    def choice(self) -> Action:
        actions = [action_of(self._view, plan) for plan in self.candidates]
        if len(actions) == 1:
            return actions[0]
        deal = self._deals.view(np.recarray)[0]
        priors = [
            Prior(gap, gap * self._rating_worth + bid_margins.cost(deal, plan[0]))
            for plan, gap in self.candidates.items()
        ]
        caution = bid_margins.FAILURE_COST * (self._prompt.phase in phases.AUCTIONS)
        race = self._race(list(self.candidates), priors, self._seed, caution)
        return actions[race.winner(self._nodes)]

    def verdicts(self, also: Sequence[Action]) -> list[Verdict]:
        """The choice, then the rest from best to worst, with every call and playable card."""
        listed = [self.choice(), *(action_of(self._view, plan) for plan in self.candidates), *also]
        listed += [Call(code) for code in self._prompt.codes]
        listed += [Play(card) for card in self._prompt.playable]
        tried = {action: self._plan(action) for action in listed}
        plans = list(dict.fromkeys(tried.values()))
        # On new samples, which owe nothing to the luck that picked the winner.
        race = self._race(plans, [Prior()] * len(plans), self._seed + 1)
        standings = dict(zip(plans, race.standings(self._nodes), strict=True))
        scale = 3 if self._view.plan.kind == BOLSHEVIK_GAME and self._is_soloist() else 1
        verdicts = []
        for action, plan in tried.items():
            score, chance = standings[plan]
            waits = self._volunteering and action == Call(PASS)
            verdicts.append(Verdict(action, scale * score, None if waits else chance))
        return [verdicts[0], *sorted(verdicts[1:], key=lambda verdict: -verdict.score)]

    @property
    def _nodes(self) -> int:
        effort, prompt = self._effort, self._prompt
        return effort.packet if prompt.packet else effort.call if prompt.calls else effort.card

    @property
    def _group(self) -> int:
        """Where solving is dear, a sample is one deal solved and several played out."""
        return max(1, self._ending.tricks - 7) if self._ending else 1

    @property
    def _rating_worth(self) -> float:
        """The points that a card must make up for each unit that the policy rates it lower.

        Early in an all-pass the samples are so far from the truth that the policy is as good.
        """
        if not self._prompt.playable:
            return 0.0
        deal = self._deals[0]
        weight = 0.15 if deal["level"] else 0.1 * len(self._view.hand)
        return float(weight * UNIT * (1 + deal["multiplier"]) / 2)

    @property
    def _volunteering(self) -> bool:
        return self._prompt.phase in (phases.OFFER, phases.KEEP)

    def _is_soloist(self) -> bool:
        return self._volunteering or self._deals["winner"][0] == self._view.seat

    def _plan(self, action: Action) -> Plan:
        plan = plan_of(action)
        return choices.stand_in(self._view, self._deals, plan) if self._prompt.playable else plan

    def _race(self, plans: list[Plan], priors: list[Prior], seed: int, caution: float = 0) -> Race:
        table = np.array(plans, np.int64)
        trust = _CARD_TRUST / self._group**0.5 if self._prompt.playable else _TRUST
        return Race(
            lambda running, samples, dice: self._judge(table[running], samples, dice, caution),
            priors,
            0 if self._volunteering else trust,
            seed,
            self._effort.most_samples,
        )

    def _judge(
        self, plans: Numbers, samples: int, dice: Dice, caution: float
    ) -> tuple[Scores, int]:
        group = self._group
        worlds = sample(trained(), self._deals, samples * group, dice)
        ends = play_out(trained(), worlds, plans, dice)
        played = (ends.scores - caution * ends.failed).reshape(len(plans), samples, group)
        scores, chances = played.mean(axis=2), (played > 0).mean(axis=2)
        cards = 52 - 4 * len(self._view.tricks) if self._prompt.playable else 100
        nodes = _RATED * len(worlds) * (len(plans) + 1) * cards
        if self._volunteering:
            scores[plans[:, 0] != plan_of(Call(BOLSHEVIK))[0]] = self._later_solo()
        if self._ending:
            solved, searched = self._ending.scores(worlds[::group], plans[:, 0], scores)
            effort = self._effort
            share = effort.misere_solver_share if self._ending.misere else effort.solver_share
            scores += share * (solved - scores)
            nodes += searched + _SOLVER_START * samples
        return np.stack([scores, chances], axis=2), nodes

    def _later_solo(self) -> float:
        """Everyone plays alone once, so a pass is worth what a later hand is likely to bring."""
        plan = self._view.plan
        waiting = len(bolshevik.candidates(plan))
        spare = plan.facts.get("deals_left", bolshevik.DEALS) - waiting
        return _LATER_SOLO[min(len(_LATER_SOLO) - 1, max(0, spare - 1 + waiting // 2))]
