"""Compiled trials: how cards and games turn out in sampled worlds.

An *outcome* of a game is `128 * matadors + points`, where the points are `SWEPT` for schwarz and
for a won null. That of a Ramsch is taken apart by `stakes.ramsch_leads`.
"""

from game.ai.search.compiler import compiled, helper
from game.ai.search.policy import Policy
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.skat.solver import search
from game.ai.skat.solver.layout import (
    NULL,
    NULL_GAME,
    RAMSCH,
    arranged,
    as_dealt,
    kind_of,
    points_of,
)
from game.ai.skat.strong.customs import customary
from game.ai.skat.strong.inference import lay_out
from game.ai.skat.strong.playout import (
    BEST,
    DECLARER,
    ENDINGS,
    GONE,
    HAND,
    HOLDER,
    KIND,
    LED,
    PLAYED,
    SKAT,
    TAKEN,
    TRICK,
    TURN,
    choices,
    copy,
    declarer_points,
    play,
)
from game.ai.skat.strong.policy import play_out, rate
from game.ai.skat.strong.value import OPEN_NULL, best_discard, chances, matadors

SWEPT = 121
NO_CARD = -1
"""Among the cards to try: leave the choice to the policy or the solver."""

OPEN_NULL_GAME = NULL_GAME + 1
GAME, CARDS, LAID, WHERE, MATADORS = range(5)
"""The columns of a game to judge: the cards lie as in grand and include those `LAID` away."""
ANY_DISCARD = -1


def with_points(outcomes: Ints, points: int) -> Ints:
    return outcomes // 128 * 128 + points


@helper
def _replay(deal: Ints, setup: Ints, world: Ints, history: Ints) -> None:
    lay_out(deal, setup, world)
    for card in history:
        play(deal, card)


@helper
def _outcome(deal: Ints, points: int) -> int:
    seat = deal[DECLARER]
    return 128 * matadors(deal[KIND], deal[HAND + seat] | deal[PLAYED + seat] | deal[SKAT]) + points


@helper
def _final_outcome(deal: Ints) -> int:
    if deal[KIND] == RAMSCH:
        outcome: int = deal[TURN]
        for seat in range(3):
            taken = deal[TAKEN + seat]
            outcome = outcome << 7 | (1 + points_of(taken) if taken else 0)
        return outcome
    taken = deal[TAKEN + deal[DECLARER]]
    if deal[KIND] == NULL:
        return 0 if taken else SWEPT
    return _outcome(deal, SWEPT if taken == deal[GONE] else declarer_points(deal))


@compiled
def play_worlds(
    policy: Policy, setup: Ints, history: Ints, worlds: Ints, cards: Ints, outcomes: Ints
) -> None:
    """Write by world and card the outcome when everyone plays on by the policy."""
    deal, trial = scratch_ints(), scratch_ints()
    for row in range(len(worlds)):
        _replay(deal, setup, worlds[row], history)
        for column in range(len(cards)):
            copy(deal, trial)
            if cards[column] != NO_CARD:
                play(trial, cards[column])
            play_out(policy, trial)
            outcomes[row, column] = _final_outcome(trial)


@compiled
def first_impression(
    policy: Policy, setup: Ints, history: Ints, world: Ints, ratings: Floats
) -> tuple[int, int, int]:
    """Write the policy's ratings. Returns the `choices` and `customary`. Any world will do."""
    deal = scratch_ints()
    _replay(deal, setup, world, history)
    rate(policy, deal, choices(deal), ratings)
    called_for, ruled_out = customary(deal)
    return choices(deal), called_for, ruled_out


@helper
def reaches(deal: Ints, mark: int, stack: Ints, table: Ints) -> tuple[bool, int]:
    """Whether the declarer gets to so many points with open cards, and the nodes it took."""
    seat, hands, root = deal[DECLARER], scratch_ints(), stack[0]
    goal, need = search.FOR_POINTS, mark - declarer_points(deal)
    if mark == SWEPT:
        null = deal[KIND] == NULL
        if deal[TAKEN + seat] != (0 if null else deal[GONE]):
            return False, 0
        goal, need = (search.NO_TRICK if null else search.EVERY_TRICK), 1
    for place in range(3):
        hands[place] = deal[HAND + (seat + place) % 3]
    root[search.SEAT], root[search.NEED] = (deal[TURN] - seat + 3) % 3, need
    root[search.TRICK], root[search.LED] = deal[TRICK], deal[LED]
    root[search.BEST], root[search.HOLDER] = deal[BEST], (deal[HOLDER] - seat + 3) % 3
    value, nodes = search.search(hands, deal[KIND], goal, stack, table)
    return value >= need, nodes


@compiled
def solve_worlds(
    setup: Ints,
    history: Ints,
    worlds: Ints,
    cards: Ints,
    marks: Ints,
    budget: int,
    stack: Ints,
    table: Ints,
    outcomes: Ints,
) -> int:
    """Write outcomes with open cards until the nodes are spent. Returns the worlds done.

    An outcome's points are the highest of `marks` that is reached. The first mark is 0.
    """
    deal, trial = scratch_ints(), scratch_ints()
    for row in range(len(worlds)):
        if budget <= 0:
            return row
        _replay(deal, setup, worlds[row], history)
        for column in range(len(cards)):
            copy(deal, trial)
            if cards[column] != NO_CARD:
                play(trial, cards[column])
            lower, upper = 0, len(marks)
            while upper - lower > 1:
                middle = (lower + upper) // 2
                reached, nodes = reaches(trial, marks[middle], stack, table)
                lower, upper = (middle, upper) if reached else (lower, middle)
                budget -= nodes
            outcomes[row, column] = _outcome(trial, marks[lower])
    return len(worlds)


@compiled
def judge_games(nets: Floats, games: Ints, shares: Floats) -> None:
    """Write each game's shares of the endings; fill in its matadors and any discard left open."""
    found = scratch_floats()
    for row in range(len(games)):
        game, where = min(games[row, GAME], NULL_GAME), games[row, WHERE]
        kind = OPEN_NULL if games[row, GAME] == OPEN_NULL_GAME else kind_of(game)
        cards = arranged(game, games[row, CARDS])
        if games[row, LAID] == ANY_DISCARD:
            games[row, LAID] = as_dealt(game, best_discard(nets, kind, cards, where))
        laid = arranged(game, games[row, LAID])
        games[row, MATADORS] = matadors(kind_of(game), cards)
        chances(nets, kind, cards ^ laid, laid, where, found)
        for end in range(ENDINGS):
            shares[row, end] = found[0, end]
