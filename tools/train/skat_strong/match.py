"""Two policies play the same contracts, each once as the declarer against the other's defence."""

import numpy as np

from game.ai.matches import Estimate, estimate
from game.ai.search.compiler import compiled
from game.ai.search.policy import Policy
from game.ai.search.simd import Floats, Ints, scratch_ints
from game.ai.search.splitmix import Dice
from game.ai.skat.solver.layout import RAMSCH
from game.ai.skat.strong.playout import KIND, SIZE, WON, copy, ending
from game.ai.skat.strong.policy import PARTS, play_out
from tools.train.policies import copied
from tools.train.skat_strong.play import new_deal

_DECLARES = np.repeat(np.arange(PARTS) % 2 == 0, 2)
"""By network."""


@compiled
def _deal(dice: Dice, chances: Floats, bidder: Floats, deals: Ints) -> None:
    for deal in deals:
        deal[KIND] = RAMSCH
        while deal[KIND] == RAMSCH:
            new_deal(dice, chances, bidder, deal)


@compiled
def _play(policy: Policy, deals: Ints, won: Ints) -> None:
    trial = scratch_ints()
    for row in range(len(deals)):
        copy(deals[row], trial)
        play_out(policy, trial)
        won[row] = ending(trial) >= WON


class Match:
    def __init__(self, dice: Dice, chances: Floats, bidder: Floats, games: int) -> None:
        self._deals = np.zeros((games, SIZE), np.int64)
        _deal(dice, chances, bidder, self._deals)

    def _won(self, declarer: Policy, defenders: Policy) -> Ints:
        won = np.zeros(len(self._deals), np.int64)
        mixed = copied(defenders)
        mixed.facts[_DECLARES] = declarer.facts[_DECLARES]
        mixed.layers[_DECLARES] = declarer.layers[_DECLARES]
        _play(mixed, self._deals, won)
        return won

    def gain(self, challenger: Policy, champion: Policy) -> Estimate:
        """In games won out of a hundred, as declarer and as the defenders, added up."""
        gained = self._won(challenger, champion) - self._won(champion, challenger)
        return estimate((100 * gained).tolist())
