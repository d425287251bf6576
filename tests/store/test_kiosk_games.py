import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.logic.terms import Terms
from game.store import kiosk_games
from game.store.database import Database
from game.store.kiosk_games import Day, KioskGames

SHORT = Terms("skat-simple", 3)


@pytest.fixture
def games(home):
    with closing(Database()) as database:
        yield KioskGames(database)


@pytest.fixture
def set_day(monkeypatch):
    def set_day(*day):
        fixed = type("fixed", (date,), {"today": lambda: date(*day)})
        monkeypatch.setattr(kiosk_games, "date", fixed)

    return set_day


def test_totals_compare_within_a_day_kind_and_length(games, set_day):
    set_day(2026, 5, 1)
    games.finish(games.start("real", SHORT), 500, "OLD")
    late = games.start("real", SHORT)
    set_day(2026, 5, 3)
    games.finish(late, 20, "AAA")
    for kind, terms, total in [
        ("real", SHORT, 20),
        ("real", SHORT, None),
        ("real", Terms("skat-simple", 9), 99),
        ("first", SHORT, 99),
    ]:
        games.finish(games.start(kind, terms), total, "BBB")
    games.start("friends", SHORT)
    assert [score[1:3] for score in games.today("real", SHORT)] == [("AAA", 20), ("BBB", 20)]
    assert games.ranked_today() == [SHORT, Terms("skat-simple", 9)]
    assert [day[1:] for day in games.days(3)] == [(1, 1), (0, 0), (6, 5)]


def test_old_days_are_dropped(games, set_day):
    for year in (2024, 2026):
        set_day(year, 5, 1)
        games.start("real", SHORT)
    assert sum(day.started for day in games.days(1000)) == 1


def test_the_first_version_of_the_table_opens(home, set_day):
    home.mkdir()
    with closing(sqlite3.connect(home / "matador.db")) as connection:
        connection.executescript((Path(__file__).parent / "kiosk-games-1.sql").read_text())
    set_day(2026, 5, 1)
    with closing(Database()) as database:
        games = KioskGames(database)
        assert games.days(1) == [Day(date(2026, 5, 1), 2, 1)]
        assert [score[1:3] for score in games.today("real", SHORT)] == [("EVA", 96)]
