from fractions import Fraction

import pytest

from game.logic.club.draw import by_lot, drawn
from game.logic.club.entries import outcomes_of
from game.logic.club.evening import (
    Evening,
    Handover,
    Member,
    Programme,
    Series,
    SeriesScore,
    TableList,
    shown_names,
)
from game.logic.club.money import CENT, Stakes
from game.logic.club.sheet import Foot, Sheet, sheet_of
from game.logic.club.standings import compared, season, standings

THREE = Programme().terms(3)


def evening_of(*tables, scores=(), **programme):
    series = (Series(tables, started=True),)
    return Evening("0" * 16, "2026-01-01", Programme(**programme), 1, series=series, scores=scores)


def sheet(*feet):
    return Sheet(THREE, (), tuple(Foot(*foot) for foot in feet))


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(6, [3, 3]), (7, [4, 3]), (9, [3, 3, 3]), (10, [4, 3, 3]), (13, [4, 3, 3, 3]), (5, [3, 3])],
)
def test_skat_is_played_in_fours_and_threes(players, sizes):
    assert Programme("skat").tables.sizes(players) == sizes


def test_skruuvi_is_played_in_fours_and_fives():
    assert [Programme("skruuvi").tables.sizes(n) for n in (5, 6, 9, 11, 14)] == [
        [5],
        [4, 4],
        [4, 5],
        [4, 4, 4],
        [4, 5, 5],
    ]


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_a_draw_seats_everybody_once_and_puts_computers_on_screens(game):
    for count in range(1, 101):
        order = by_lot(range(count), seed=count, series=1)
        tables = drawn(Programme(game, way="paper"), order)
        assert [m for table in tables for m in table.seats if m is not None] == order
        assert sorted(order) == list(range(count))
        assert all((table.way == "screens") == (None in table.seats) for table in tables)


def test_the_worked_case_of_duplicate():
    tables = TableList((1, 2, 3), "screens"), TableList((4, 5, 6), "screens")
    assert compared([[1100, 1000, 900], [1300, 850, 1000]]) == [[-75, 100, -25], [75, -100, 25]]
    game = {"declarer": "0", "game": "G", "matadors": "1"}
    sheets = [
        sheet_of(THREE, outcomes_of(THREE, 3, [game | {"outcome": how}])) for how in ("won", "lost")
    ]
    placings = standings(evening_of(*tables, duplicate=True), [sheets])
    # 98/0/0 against −146/40/40.
    third = Fraction(1, 3)
    assert {p.member: p.total for p in placings} == {
        1: 284 * third,
        2: -142 * third,
        3: -142 * third,
        4: -284 * third,
        5: 142 * third,
        6: 142 * third,
    }


def test_ties_go_to_more_games_won_and_then_to_fewer_lost():
    table = TableList((1, 2, 3), "paper")
    placings = standings(evening_of(table), [[sheet((500, 5, 2), (500, 5, 1), (500, 6, 3))]])
    assert [(p.place, p.member) for p in placings] == [(1, 3), (2, 2), (3, 1)]


def test_a_computer_is_outside_the_ranking_and_the_money():
    evening = evening_of(TableList((1, None, 3), "screens"), stakes=Stakes(CENT))
    placings = standings(evening, [[sheet((100,), (900,), (40,))]])
    assert [(p.member, p.settlement) for p in placings] == [(1, 60), (3, -60)]


def test_each_row_counts_for_whoever_had_the_chair():
    table = TableList((1, 2, 3), "cards", handovers=(Handover(0, 1, 4),))
    games = [{"declarer": "0", "game": g, "matadors": "1", "outcome": "won"} for g in "DG"]
    sheets = [[sheet_of(THREE, outcomes_of(THREE, 3, games))]]
    placings = {p.member: p for p in standings(evening_of(table, stakes=Stakes(CENT)), sheets)}
    assert {m: p.total for m, p in placings.items()} == {1: 68, 4: 98, 2: 0, 3: 0}
    assert {m: p.settlement for m, p in placings.items()} == {1: 36, 4: 96, 2: -66, 3: -66}


def test_a_season_ranks_by_average_among_those_with_enough_series():
    played = [(1, 900), (1, 1100), (2, 1500), (3, 1001), (3, 1000)]
    evening = evening_of(scores=tuple(SeriesScore(m, Foot(points)) for m, points in played))
    table = [(p.place, p.member, p.average) for p in season([evening], least_series=2)]
    assert table == [(1, 3, Fraction(2001, 2)), (2, 1, 1000), (None, 2, 1500)]


def test_members_who_share_a_name_can_be_told_apart():
    members = [Member(1, "Anna", "17"), Member(2, "anna"), Member(3, "Bo")]
    assert shown_names(members) == {1: "Anna (17)", 2: "anna (#2)", 3: "Bo"}
