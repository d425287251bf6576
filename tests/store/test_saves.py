import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.logic.games import GAMES
from game.store.database import Database
from game.store.saves import Header, Save, SavedDeal, Saves
from game.words import english
from tests.playouts import random_session, usual_terms


@pytest.fixture
def saves():
    return Saves(Database())


def played(game="skat", **header):
    terms = usual_terms(game)
    sessions, seats = list(random_session(terms)), GAMES[game].seats(())
    names, levels = ("Jörg", "Aino", "Eero", "Kalle"), (None, "easy", "easy", "easy")
    deals = tuple(SavedDeal(s.position.log, s.outcomes[-1]) for s in sessions)
    return Save(Header(terms, names[:seats], levels[:seats], **header), deals, b"x"), sessions[-1]


@pytest.mark.parametrize("game", GAMES)
def test_a_session_comes_back_whole(saves, game):
    save, session = played(game)
    assert saves.write(save)
    assert Saves(Database()).resume(save.header.id) == (save, session)
    assert saves.outcomes(save.header.id) == list(session.outcomes)


def test_a_session_can_get_shorter(saves):
    save, _ = played()
    taken_back = SavedDeal(replace(save.logs[1], moves=save.logs[1].moves[:1]))
    shorter = replace(save, deals=(save.deals[0], taken_back))
    saves.write(save)
    saves.write(shorter)
    assert saves.read(save.header.id) == shorter


def test_deals_missed_on_a_full_disk_are_written_later(saves):
    save, _ = played("skruuvi")
    saves.write(replace(save, deals=save.deals[:1]))
    saves.database.read("PRAGMA max_page_count = 1")
    assert not saves.write(replace(save, deals=save.deals[:-1]))
    saves.database.read("PRAGMA max_page_count = 10000")
    assert saves.write(save)
    assert saves.read(save.header.id) == save


def test_headers_come_latest_first_and_pruning_keeps_the_latest(saves):
    headers = [played(finished=finished)[0].header for finished in (True, False, True)]
    for header in headers:
        saves.write(Save(header))
    assert saves.headers() == headers[::-1]
    assert saves.headers(finished=False) == [headers[1]]
    saves.prune(2)
    assert saves.headers() == headers[:0:-1]
    saves.delete(headers[2].id)
    assert saves.headers() == [headers[1]]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE sessions SET header = x'00ff'",
        "UPDATE sessions SET header = 7",
        "UPDATE deals SET log = substr(log, 1, 50)",
        """UPDATE deals SET log = replace(log, '"card":"C', '"card":"S')""",
        """UPDATE deals SET log = replace(log, '"CJ"', '"XX"')""",
        "DELETE FROM deals WHERE number = 1",
        """UPDATE deals SET log = replace(log, '"players":[0', '"players":[4')""",
        """UPDATE deals SET outcome = replace(outcome, '"declarer":', '"declarer":7')""",
    ],
)
def test_a_damaged_save_is_set_aside_with_a_message_and_kept(saves, damage):
    save, _ = played()
    saves.write(save)
    saves.database.write((damage, ()))
    before = saves.database.read("SELECT * FROM deals")
    assert saves.resume(save.header.id) is None
    assert [warning.key for warning in saves.database.take_warnings()] == ["store.damaged_save"]
    assert saves.headers() == []
    saves.prune(0)
    assert saves.database.read("SELECT * FROM deals") == before


def test_a_damaged_result_does_not_reach_the_statistics(saves):
    save, _ = played()
    saves.write(save)
    damage = """UPDATE deals SET outcome = replace(outcome, '"players":[0', '"players":[4')"""
    saves.database.write((damage, ()))
    assert saves.outcomes(save.header.id) == []
    assert [warning.key for warning in saves.database.take_warnings()] == ["store.damaged_save"]


def test_tables_that_take_turns_write_only_what_changed(saves):
    tables = [played()[0], played("skruuvi")[0]]
    for save in tables:
        saves.write(save)
    rows = saves.database.read("SELECT rowid FROM deals")
    for save in tables:
        saves.write(save)
    assert saves.database.read("SELECT rowid FROM deals") == rows
    assert [saves.read(save.header.id) for save in tables] == tables


@pytest.mark.parametrize(
    ("ours", "theirs", "named"),
    [('"skat"', '"chess"', "chess"), ('"scoring":"plain"', '"scoring":"elo"', "elo")],
)
def test_a_save_from_a_later_release_is_named_and_left_as_it_is(saves, ours, theirs, named):
    save, _ = played()
    saves.write(save)
    saves.database.write(("UPDATE sessions SET header = replace(header, ?, ?)", (ours, theirs)))
    before = saves.database.read("SELECT * FROM sessions")
    assert saves.headers() == saves.headers() == []
    (warning,) = saves.database.take_warnings()
    assert warning.key == "store.unknown_terms" and named in english(warning)
    saves.prune(0)
    assert saves.database.read("SELECT * FROM sessions") == before


@pytest.mark.parametrize("fault", [ValueError, KeyError, TypeError])
def test_a_fault_of_ours_hides_a_save_only_until_the_next_start(saves, monkeypatch, fault):
    save, session = played()
    saves.write(save)
    with monkeypatch.context() as patch:
        patch.setattr("game.store.saves.resume", Mock(side_effect=fault("our slip")))
        assert saves.resume(save.header.id) is None
    assert "our slip" in english(saves.database.take_warnings()[0])
    assert Saves(Database()).resume(save.header.id) == (save, session)


def test_what_the_first_release_marked_is_offered_again_if_it_replays(saves):
    (sound, _), (broken, _) = played(), played()
    saves.write(sound)
    saves.write(replace(broken, deals=(SavedDeal(replace(broken.logs[0], cards=())),)))
    saves.database.write(("UPDATE sessions SET damaged = 1", ()))
    again = Saves(Database())
    assert again.headers() == [sound.header]
    assert again.database.take_warnings() == []


def test_the_last_session_played_comes_first_though_the_clock_was_set_back(saves, monkeypatch):
    (first, _), (second, _) = played(), played()
    saves.write(first)
    monkeypatch.setattr("time.time", lambda: 0.0)
    saves.write(second)
    assert saves.headers(limit=1) == [second.header]


OTHER_PROGRAM = """
from game.store.database import Database
from game.store.saves import Saves
print(Saves(Database()).claim("taken"), flush=True)
input()
"""


def test_a_session_has_one_writer_and_a_killed_one_leaves_no_lock(saves):
    saves.write(played(id="taken")[0])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    with subprocess.Popen([sys.executable, "-c", OTHER_PROGRAM], **pipes) as other:
        assert other.stdout.readline().strip() == b"True"
        assert not saves.claim("taken") and saves.claim("another")
        saves.delete("taken")
        assert [warning.key for warning in saves.database.take_warnings()] == ["store.in_use"]
        other.kill()
    assert saves.claim("taken") and saves.read("taken")
