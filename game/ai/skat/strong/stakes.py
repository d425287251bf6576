"""What outcomes are worth under the table's rules and scoring.

Everything is measured as a *lead*: a seat's score for the deal, less the mean of the others'.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.search.simd import Ints
from game.ai.skat.strong.playout import LOST, SCHWARZ, WON
from game.ai.skat.strong.trials import SWEPT
from game.logic.skat import rule_set
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS
from game.logic.skat.declaration import TO_WIN, Declaration
from game.logic.skat.scoring import TOURNAMENT
from game.logic.skat.value import SCHNEIDER_WITH, appraise, tournament_bonus
from game.logic.terms import Terms

Figures: TypeAlias = NDArray[np.float64]

_MATADORS = 12


class Stakes(NamedTuple):
    """A game's results for the declarer, by matadors and ending."""

    marks: Ints
    """The least points for each ending."""
    leads: Figures
    won: Figures

    def by_outcome(self, figures: Figures, blur: int = 0) -> Figures:
        """`leads` or `won` as a table that `trials`' outcomes index.

        With `blur`, a result counts partly as those within so many points of it.
        """
        points = np.minimum(np.arange(128)[:, None] + np.arange(-blur, blur + 1), ALL_POINTS)
        points[SWEPT] = SWEPT
        endings = np.searchsorted(self.marks[1:], points, side="right")
        table: Figures = figures[:, endings].mean(axis=2).ravel()
        return table

    @property
    def swing(self) -> float:
        """About what winning is worth over losing, with enough matadors for the bid."""
        leads = self.leads[max(int(self.won[:, WON].argmax()), 1)]
        return abs(float(leads[SCHWARZ] - leads[LOST])) or 1.0


@lru_cache(maxsize=4096)
def stakes(terms: Terms, game: Declaration, bid: int, multiplier: int) -> Stakes:
    marks = (0, SCHNEIDER_WITH + 1, TO_WIN, game.schneider_at, SWEPT)
    tricks = (1, 1, 0, 0, 0) if game.is_null else (1, 1, 1, 1, ALL_TRICKS)
    leads, won = np.zeros((2, _MATADORS, len(marks)))
    for matadors in range(_MATADORS):
        for end, mark in enumerate(marks):
            result = appraise(game, matadors, bid, min(mark, ALL_POINTS), tricks[end])
            own, others = tournament_bonus(result.won, seats(terms))
            bonus = own - others if terms.scoring == TOURNAMENT else 0
            leads[matadors, end], won[matadors, end] = multiplier * result.score + bonus, result.won
    return Stakes(np.array(marks), leads, won)


def seats(terms: Terms) -> int:
    return rule_set(terms.game).seats(terms.rules)


def defenders_share(terms: Terms) -> float:
    """A defender's lead for each point of the declarer's."""
    return -1 / (seats(terms) - 1)


def ramsch_leads(terms: Terms, outcomes: Ints, seat: int) -> tuple[Figures, Figures]:
    """A seat's undoubled lead in each outcome, and whether it escaped the loss."""
    distinct, back = np.unique(outcomes, return_inverse=True)
    rows = np.array([_reckoned(terms, outcome) for outcome in distinct.tolist()], float)[back]
    own = rows[..., seat]
    others = rows.sum(axis=-1) - own
    escaped = (own >= 0) & (others <= 0)
    return own + others * defenders_share(terms), escaped.astype(float)


@lru_cache(maxsize=1 << 14)
def _reckoned(terms: Terms, outcome: int) -> tuple[int, ...]:
    codes = [outcome >> shift & 127 for shift in (14, 7, 0)]
    taken = [max(code - 1, 0) for code in codes]
    winners = [seat for seat, code in enumerate(codes) if code]
    winners += [outcome >> 21] * (ALL_TRICKS - len(winners))
    reckoning = rule_set(terms.game).ramsch_reckoner(terms)(taken, winners, ALL_POINTS - sum(taken))
    return reckoning.scores
