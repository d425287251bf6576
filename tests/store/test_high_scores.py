import shutil

import pytest

from game.logic.terms import Terms
from game.store.database import Database
from game.store.high_scores import PLACES, Contest, HighScores

SHORT = Contest(Terms("skat-simple", 3), "medium")


@pytest.fixture
def database():
    database = Database()
    yield database
    database.close()


@pytest.fixture
def scores(database):
    return HighScores(database)


def lines(scores, contest=SHORT):
    return [(score.initials, score.total) for score in scores.table(contest)]


def test_the_higher_total_leads_and_the_earlier_of_equals(scores):
    for initials, total in [("A", 40), ("B", 96), ("C", 40)]:
        scores.enter(SHORT, initials, total)
    assert lines(scores) == [("B", 96), ("A", 40), ("C", 40)]


def test_only_ten_are_kept(scores, database):
    for total in range(1, 31):
        assert scores.enter(SHORT, "A", total)
    assert not scores.enter(SHORT, "TIE", 21)
    assert [total for _, total in lines(scores)] == list(range(30, 20, -1))
    assert database.read("SELECT COUNT(*) FROM high_scores") == [(PLACES,)]


@pytest.mark.parametrize("total", [0, -48])
def test_a_total_must_be_above_zero(scores, total):
    assert scores.enter(SHORT, "A", total) is None
    assert scores.contests() == []


def test_each_game_length_level_and_set_of_rules_has_its_table(scores):
    contests = [
        SHORT,
        Contest(SHORT.terms, "easy"),
        Contest(Terms("skat-simple", 9), "medium"),
        Contest(Terms("skat", 3), "medium"),
        Contest(Terms("skat", 3, "seeger-fabian"), "medium"),
        Contest(Terms("skat", 3, rules=("bock", "kontra")), "medium"),
    ]
    for total, contest in enumerate(contests, 1):
        scores.enter(contest, "A", total)
    assert [lines(scores, contest) for contest in contests] == [[("A", n)] for n in range(1, 7)]
    assert scores.contests() == contests[::-1]
    assert lines(scores, Contest(Terms("skat", 3, rules=("kontra", "bock")), "medium"))


def test_an_entry_is_signed_and_cleared(scores):
    first, second = scores.enter(SHORT, "A", 2), scores.enter(SHORT, "B", 1)
    scores.sign(second, "ÄÖÅX")
    scores.clear(first)
    assert lines(scores) == [("ÄÖÅ", 1)]


def test_an_entry_is_on_the_disk_without_the_database_being_closed(
    scores, database, home, tmp_path
):
    scores.enter(SHORT, "PWR", 72)
    assert database.read("PRAGMA synchronous") == [(2,)]
    after_the_cut = Database(
        shutil.copytree(home, tmp_path / "cut", ignore=lambda *_: ["matador.db-shm"])
    )
    assert lines(HighScores(after_the_cut)) == [("PWR", 72)]
    after_the_cut.close()
