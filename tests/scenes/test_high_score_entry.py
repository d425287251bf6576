import pygame
import pytest
from msgspec.structs import replace

from game.logic import session
from game.logic.games import GAMES
from game.logic.log import deal_out
from game.logic.result import Standing
from game.logic.terms import Terms
from game.scenes.high_scores import HighScoreAddon, HighScoresScene
from game.scenes.high_scores.initials import InitialsScene, contest_of, high_score
from game.store.high_scores import Contest, HighScores
from game.table import local
from game.table.connection import TableState
from game.table.room import Options, Player, Room
from tools.drive.table_player import go_on, open_table, play_until

SHORT = Terms("skat-simple", 3)
CONTEST = Contest(SHORT, "easy")
PLAYERS = (Player("Me", "easy", "here"), *[Player("C", "easy", "computer")] * 2)
OVER = Room(SHORT, "over", PLAYERS, (), Options(), 0, 0, host=True)


class Finished:
    def __init__(self, room):
        self.state = TableState(room, standings=(Standing(0, 72, 1),))


def lines(driver):
    return [score[1:3] for score in HighScores(driver.ctx.database).table(CONTEST)]


def stacked(pack, seed, number, attempt):
    """A pack that deals the first seat a grand that cannot be lost."""
    best = ["CJ", "SJ", "HJ", "DJ", "CA", "CT", "SA", "ST", "HA", "DA"]
    rest = [card for card in pack if card not in best]
    mine = deal_out(SHORT, GAMES[SHORT.game].fresh_plan(SHORT, number), pack).view(0).hand
    return tuple((best if card in mine else rest).pop() for card in pack)


def test_a_won_match_is_entered_and_signed(driver, monkeypatch):
    monkeypatch.setattr(session, "shuffled", stacked)
    table = open_table(driver, local.solo(SHORT, "Me", "easy", driver.ctx.worker, None))
    play_until(driver, table, lambda: table.state.room.stage == "over")
    total = table.state.totals[0]
    assert lines(driver) == [("???", total)]
    go_on(driver, table)
    driver.until(lambda: isinstance(driver.scene, InitialsScene))
    for button in ("key.Ä", "key.X", "erase", "key.B", "key.C", "key.D", "ok"):
        driver.tap(button)
    assert isinstance(driver.scene, HighScoresScene)
    assert lines(driver) == [("ÄBD", total)]
    assert "ÄBD" in driver.texts
    driver.tap("back")
    assert driver.scene is table


@pytest.mark.parametrize(
    "change",
    [
        {"assisted": True},
        {"lan": True},
        {"practice": True},
        {"seed": 0},
        {"place": None},
        {"stage": "between"},
    ],
)
def test_only_a_whole_unaided_game_against_computers_counts(driver, change):
    room = replace(OVER, **change)
    HighScoreAddon(driver.ctx).shown(Finished(room), room)
    assert lines(driver) == []


def test_a_session_is_entered_once_and_its_rematch_again(driver):
    driver.ctx.change(name="Jörg M.")
    addon = HighScoreAddon(driver.ctx)
    for room in (OVER, OVER, replace(OVER, stage="playing"), OVER):
        addon.shown(Finished(room), room)
    assert lines(driver) == [("JÖR", 72)] * 2


def test_a_mixed_table_counts_for_its_weakest_computer():
    players = (PLAYERS[0], Player("A", "strong", "computer"), Player("B", "medium", "computer"))
    assert contest_of(replace(OVER, players=players)).level == "medium"


def test_initials_can_be_typed_over_the_suggestion(driver):
    score = HighScores(driver.ctx.database).enter(CONTEST, "JÖR", 72)
    driver.ctx.push(
        InitialsScene(
            driver.ctx, high_score(driver.ctx, CONTEST, score), lambda: HighScoresScene(driver.ctx)
        )
    )
    driver.type("a-<")
    driver.type("7")
    driver.press(pygame.K_RETURN)
    assert lines(driver) == [("A7", 72)]


def test_every_table_can_be_reached_from_the_title(driver):
    scores = HighScores(driver.ctx.database)
    scores.enter(Contest(Terms("skat", 36, "seeger-fabian"), "strong"), "FAR", 900)
    scores.enter(CONTEST, "NEW", 50)
    driver.tap("high_scores")
    assert "NEW" in driver.texts
    driver.tap("level.medium")
    assert "NEW" not in driver.texts
    driver.tap("game.next")
    assert {"FAR", "900"} <= set(driver.texts)
    driver.tap("length.back")
    assert "FAR" not in driver.texts
    driver.tap("length.next")
    assert "FAR" in driver.texts
