"""Checking in, and keeping a list for real cards."""

import pytest

from game.club import check_in
from game.logic.club.evening import MOST_PLAYERS, Programme
from game.logic.club.sheet import Foot
from game.store.club.members_file import Listed
from game.table.seating import seal
from tests.club.hall import Page
from tools.drive.club_rig import done

CLUBS = {"declarer": "0", "game": "C", "matadors": "2", "outcome": "won"}


@pytest.fixture
def world(hall):
    """Two tables with real cards. `pages` are by table and place, and the first keeps a list."""
    world = hall(Programme(way="cards"), list("ABCDEF"))
    pages = {name: Page(world, name) for name in "ABCDEF"}
    done(world.club.draw() or world.club.start())
    tables = world.club.evening.series[0].tables
    world.pages = [pages[world.club.roster.names[m]] for table in tables for m in table.seats]
    assert world.pages[0].ask("keep") == ""
    world.step()
    return world


def test_only_the_tables_scorer_can_write(world):
    scorer, neighbour, _, stranger, *_ = world.pages
    assert stranger.ask("keep") == ""
    for page in (neighbour, stranger):
        assert "Only this table’s scorer" in page.enter(CLUBS, table=0)
    assert "Only this table’s scorer" in neighbour.ask("keep")
    assert neighbour.shown["listing"]["pad"] is None
    assert scorer.ask("keep", member=world.member(neighbour.name)) == ""
    assert (neighbour.enter(CLUBS), bool(scorer.enter(CLUBS))) == ("", True)


def test_a_correction_is_shown_to_the_table(world):
    scorer, neighbour, *_ = world.pages
    scorer.enter(CLUBS), scorer.enter({"declarer": "passed"})
    assert scorer.enter(CLUBS | {"outcome": "lost"}, row=0) == ""
    assert "Only the last row" in scorer.enter(None, row=0)
    assert scorer.enter(None, row=1) == ""
    world.step()
    name, listing = scorer.name, neighbour.shown["listing"]
    assert listing["corrections"] == [
        f"Row 1 corrected by {name}: “{name}: Clubs, +36” is now “{name}: Clubs, −72”.",
        f"Row 2 struck out by {name}: “Passed in”.",
    ]
    assert [chair["total"] for chair in listing["chairs"]] == ["−122", "40", "40"]


def test_two_entries_for_one_deal_do_not_make_two_rows(world):
    scorer, where = world.pages[0], {"series": 0, "table": 0, "row": 0, "entry": CLUBS}
    assert scorer.ask("write", "one", **where) == scorer.ask("write", "one", **where) == ""
    assert "entered already" in scorer.ask("write", "two", **where)
    assert world.state(0).rows == 1


def test_an_entry_that_cannot_be_saved_is_not_confirmed(world):
    database = world.club.store.database
    database.read("PRAGMA query_only = ON")
    assert world.pages[0].enter(CLUBS).startswith("Not saved")
    assert world.state(0).rows == 0
    database.read("PRAGMA query_only = OFF")
    assert (world.pages[0].enter(CLUBS), world.state(0).rows) == ("", 1)


@pytest.mark.parametrize(
    "fields", [{"table": 9}, {"series": 5}, {"row": 7}, {"entry": {"x": "y"}}, {"entry": None}]
)
def test_a_write_that_fits_nothing_is_refused(world, fields):
    assert world.pages[0].ask(
        "write", **{"series": 0, "table": 0, "row": 0, "entry": CLUBS} | fields
    )


def test_a_list_can_go_on_on_paper_and_its_foot_is_checked(world):
    world.pages[0].enter(CLUBS)
    done(world.club.set_way(0, "paper"))
    assert world.club.set_way(0, "screens").key == "club.refused.way_fixed"
    assert world.club.type_feet(0, 0, [Foot(7, 1), Foot(), Foot()]).key == "club.paper.no_such_sum"
    assert (
        world.club.type_feet(0, 0, [Foot(0, -1), Foot(), Foot()]).key == "club.paper.out_of_range"
    )
    done(world.club.type_feet(0, 0, [Foot(400, 10, 2), Foot(300, 11, 1), Foot(-60, 6, 4)]))
    assert [world.totals()[m] for m in world.state(0).table.seats] == [1000, 1040, 160]


def test_a_list_closed_before_its_first_deal_does_not_count_for_the_season(world):
    world.pages[0].enter(CLUBS)
    done(world.club.set_closed(0, True) or world.club.set_closed(1, True) or world.club.finish())
    world.step()
    assert (world.pages[0].shown["tab"], len(world.pages[0].shown["figures"]["rows"])) == (
        "standings",
        6,
    )
    assert {score.member for score in world.club.evening.scores} == world.state(0).table.members


def test_a_new_phone_takes_a_members_place_only_when_the_organiser_agrees(world):
    old = world.pages[0]
    new = Page(world, old.name.lower())
    assert new.ask("identify", member=world.member(old.name)) == ""
    assert (new.shown["listing"], "Ask the organiser" in new.shown["line"]) == (None, True)
    done(check_in.grant(world.club, seal(new.token)))
    world.step()
    assert new.enter(CLUBS) == ""
    assert old.heard[-1]["type"] == "closed"
    old.connect()
    assert old.peer.ended


def test_namesakes_choose_who_they_are_and_a_name_may_change(hall):
    world = hall(Programme(), ["Anna Schmidt", "Anna Schmidt", "Bo"])
    page = Page(world, "anna")
    offered = page.shown["check_in"]["candidates"]
    assert [one["name"] for one in offered] == ["Anna Schmidt (101)", "Anna Schmidt (102)"]
    assert page.ask("identify", member=3)
    assert page.ask("identify", member=2) == ""
    assert world.club.roster.merge([Listed("Anna Vogt", "102"), Listed("bo", "")]) == (0, 2)
    world.step()
    assert (page.shown["name"], world.club.evening.present) == ("Anna Vogt", (2,))


def test_a_desktop_is_told_the_names_that_tell_namesakes_apart(hall):
    world = hall(Programme(), ["Anna Schmidt", "Anna Schmidt"])
    reason = world.join("Anna Schmidt").state.closed.reason
    assert reason.values["names"] == "Anna Schmidt 101, Anna Schmidt 102"
    world.join("Anna Schmidt 102")
    assert world.club.evening.present == (2,)


def test_importing_a_list_twice_adds_nobody(hall):
    roster = hall(Programme()).club.roster
    listed = [Listed("Anna", ""), Listed("Anna", ""), Listed("Bo", "7")]
    assert (roster.merge(listed), roster.merge(listed)) == ((3, 0), (0, 0))


def test_before_the_start_the_draw_follows_who_comes_and_goes(hall):
    club = hall(Programme(), list("ABCDEFG")).club

    def seats():
        return sorted(len(t.members) for t in club.evening.series[0].tables)

    for member in range(1, 6):
        club.set_present(member, True)
    done(club.draw())
    assert seats() == [2, 3]
    club.set_present(6, True), club.set_present(7, True)
    assert seats() == [3, 4]
    club.set_present(7, False)
    assert [table.seats.count(None) for table in club.evening.series[0].tables] == [0, 0]


def test_one_more_than_the_limit_is_refused_with_the_limit(hall):
    world = hall(Programme(), [f"P{n}" for n in range(MOST_PLAYERS)])
    done(world.club.change(present=tuple(world.club.roster.members)))
    assert Page(world, "Zed").heard[-1]["reason"] == "An evening takes 100 players at most."
    assert len(world.club.roster.members) == MOST_PLAYERS
