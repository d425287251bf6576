"""The score list: every deal's scores and the running totals, by round or set."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.logic.games import GAMES
from game.logic.result import Outcome
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.present.model import Model
from game.present.presenter import presenter_of
from game.table.room import Room


class ScoreRow(Model, frozen=True):
    """A deal, or without a number the heading of a section with its sums."""

    number: int | None
    label: Text
    scores: list[int]
    totals: list[int]
    declarer: int | None = None
    """Like the scores and totals, by player."""


class ScoreListModel(Model, frozen=True):
    names: tuple[str, ...]
    rows: tuple[ScoreRow, ...]
    totals: list[int]


def score_list(room: Room, outcomes: Sequence[Outcome]) -> ScoreListModel:
    terms, names = room.terms, tuple(player.name for player in room.players)
    totals = GAMES[terms.game].totals(terms, outcomes)
    return ScoreListModel(names, tuple(_rows(terms, outcomes)), totals)


def _rows(terms: Terms, outcomes: Sequence[Outcome]) -> Iterator[ScoreRow]:
    game, counted = GAMES[terms.game], 0
    for section, group in groupby(outcomes, lambda outcome: outcome.plan.section):
        deals, before = [], game.totals(terms, outcomes[:counted])
        for outcome in group:
            counted += 1
            players, result = outcome.plan.players, outcome.result
            if result.void:
                continue
            scores = [score for _, score in sorted(zip(players, result.scores, strict=True))]
            declarer = None if result.declarer is None else players[result.declarer]
            label = result.label
            if result.multiplier > 1:
                label = say("table.times", game=label, times=result.multiplier)
            totals = game.totals(terms, outcomes[:counted])
            deals.append(ScoreRow(outcome.plan.number, label, scores, totals, declarer))
        if deals:
            sums = [now - then for now, then in zip(deals[-1].totals, before, strict=True)]
            yield ScoreRow(None, say(presenter_of(terms.game).section, number=section), sums, [])
            yield from deals
