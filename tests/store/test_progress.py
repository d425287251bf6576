import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.logic.actions import Call
from game.logic.drill import Drill, Study
from game.logic.text import say
from game.store.database import Database
from game.store.progress import Progress
from tests.logic.skat.deals import after

SAMPLE = Path(__file__).parent / "progress-1.sql"
TODAY = date(2027, 3, 1)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield database


def drill(moves):
    return Drill("call", after(moves).log, 0, say("skat.call.p"), (Call("p"),), say("skat.call.p"))


def test_a_mistake_comes_back_until_it_is_solved(database):
    progress, first, second = Progress(database), drill("18"), drill("20")
    progress.keep_study("a", 0, Study({"bidding": 9.0}), (first, second))
    asked = []
    for right in (False, True, False, True):
        asked.append(progress.next_unsolved())
        progress.answered(asked[-1], right)
    assert asked == [first, second, first, first]
    progress.keep_study("a", 0, Study({"bidding": 9.0}), (first,))
    assert (progress.unsolved, progress.next_unsolved()) == (0, None)


def test_a_fresh_drill_is_kept_only_if_it_is_missed(database):
    progress = Progress(database)
    progress.answered(drill("18"), True)
    progress.answered(drill("20"), False)
    assert (progress.unsolved, progress.next_unsolved()) == (1, drill("20"))


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("", (0, 0)),
        ("++.", (2, 2)),
        ("+++", (3, 3)),
        ("++-", (0, 2)),
        ("+++.+.", (1, 3)),
        ("+..", (0, 1)),
    ],
)
def test_the_streak_counts_days_solved_in_a_row(database, days, streak):
    progress = Progress(database)
    for ago, mark in enumerate(reversed(days)):
        if mark != ".":
            progress.answered_daily(TODAY - timedelta(ago), mark == "+")
            progress.answered_daily(TODAY - timedelta(ago), True)
    assert progress.streak(TODAY) == streak


def test_damaged_rows_are_passed_over(database):
    progress = Progress(database)
    progress.keep_study("a", 0, Study({}), (drill("18"), drill("20")))
    progress.keep_study("a", 1, None)
    database.write(
        ("UPDATE studies SET study = 'x' WHERE number = 0", ()),
        ("UPDATE drills SET drill = replace(drill, '\"18\"', '\"19\"')", ()),
        ("INSERT INTO daily_puzzles VALUES ('x', 1)", ()),
    )
    assert progress.studies("a") == {1: None}
    assert progress.next_unsolved() == drill("20")
    assert progress.streak(TODAY) == (0, 0)


def test_the_first_version_of_the_format_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "matador.db")) as connection:
        connection.executescript(SAMPLE.read_text("utf-8"))
    with closing(Database(tmp_path)) as database:
        progress = Progress(database)
        assert progress.studies("a")[0].mistakes[0].cost == 9
        assert progress.next_unsolved().view.prompt.phase == "hold"
        assert progress.streak(TODAY) == (1, 1)
        assert database.take_warnings() == []
