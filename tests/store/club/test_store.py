import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.ai.worker import Inline
from game.club.club import Club
from game.logic.club.evening import Member
from game.store.club.store import ClubStore, ClubStoreError
from game.store.database import Database

SAMPLES = Path(__file__).parents[1] / "samples"


def lay(dump, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text("utf-8"))
    return path


def test_the_first_format_opens_with_all_three_kinds_of_list(home):
    lay(SAMPLES / "club-1" / "club.sql", home / "club" / "matador.db")
    with closing(ClubStore()) as store, closing(Club(store, Inline(), time.monotonic)) as club:
        club.resume(store.evenings()[-1])
        overview = club.overview()
    assert {p.member: p.total for p in overview.standings} == {
        1: 186,
        7: 138,
        6: 40,
        8: 40,
        3: 40,
        4: 40,
        2: -110,
        9: -116,
        5: -590,
    }
    assert [state.rows for state in overview.lists[0]] == [2, 3, 1]
    assert overview.name(4) == "Väinö Mäkelä"


def test_a_club_leaves_the_home_of_the_first_release_as_it_is(home):
    before = lay(SAMPLES / "0.1.0" / "matador.sql", home / "matador.db").read_bytes()
    with closing(ClubStore()) as store:
        assert store.write_members([Member(1, "Anna")]) is None
    assert (home / "matador.db").read_bytes() == before


def test_a_newer_format_is_refused_and_left_alone(home):
    path = lay(SAMPLES / "club-1" / "club.sql", home / "club" / "matador.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE formats SET version = 99 WHERE name = 'club'")
    with pytest.raises(ClubStoreError, match="newer"):
        ClubStore()
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT COUNT(*) FROM club_members").fetchone() == (9,)


def test_a_backup_is_one_file_that_restores_on_another_machine(tmp_path):
    lay(SAMPLES / "club-1" / "club.sql", tmp_path / "one" / "matador.db")
    (tmp_path / "stick").mkdir()
    with closing(ClubStore(tmp_path / "one")) as one, closing(ClubStore(tmp_path / "two")) as two:
        one.back_up(tmp_path / "stick" / "club.matador-club")
        (backup,) = (tmp_path / "stick").iterdir()
        two.write_members([Member(1, "Before")])
        kept = two.restore(backup)
        assert two.members() == one.members()
        assert two.with_lists(two.evenings()[0]) == one.with_lists(one.evenings()[0])
        two.restore(kept)
        assert two.members() == [Member(1, "Before")]


@pytest.mark.parametrize("kind", ["text", "empty", "cut short", "saved games"])
def test_what_is_no_whole_backup_changes_nothing(tmp_path, kind):
    whole = lay(SAMPLES / "club-1" / "club.sql", tmp_path / "whole.db").read_bytes()
    Database(tmp_path).close()
    files = {"text": b"Name\n", "empty": b"", "cut short": whole[: len(whole) // 2]}
    (tmp_path / "file").write_bytes(files.get(kind, (tmp_path / "matador.db").read_bytes()))
    with closing(ClubStore()) as store:
        store.write_members([Member(1, "Anna")])
        with pytest.raises(ClubStoreError, match="no_backup"):
            store.restore(tmp_path / "file")
        assert store.members() == [Member(1, "Anna")]
