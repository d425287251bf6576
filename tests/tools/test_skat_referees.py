import pytest

from game.cli.bot import answer
from game.logic import records
from game.logic.records.question import read_question
from tools.bench import duel
from tools.bench.referee import shuffles
from tools.train.skat_strong.calibrate import fitted


class InProcess(duel.Player):
    def __init__(self, level):
        self.level, self.answers, self.seconds = level, {}, []

    def ask(self, question):
        return answer(read_question(question), self.level, 0)


def test_the_referee_scores_as_the_game_does_and_equal_bots_draw():
    for cards in shuffles(1, 2):
        plays = duel.play_deal(cards, InProcess("easy"), InProcess("easy"), duel.PARTS["all"])[
            "plays"
        ]
        result = records.read(f"(;GM[Skat]MV[{plays[0]['moves']}];)").position.deal.result
        assert sum(play["lead"] for play in plays) == 0
        assert result.facts["won"] == (plays[0]["value"] > 0)
        assert abs(plays[0]["value"]) == result.facts["value"] * (2 - result.facts["won"])


def test_the_fitted_edge_turns_the_forecast_odds_into_those_seen():
    edge, low, high = fitted([2.0] * 100, [True, False] * 50)
    assert low < edge < high
    assert edge == pytest.approx(0.5, rel=0.02)
