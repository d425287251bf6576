import sqlite3
import sys
from contextlib import closing

import pytest

from game.store.database import FILE, Database

NOTES = [["CREATE TABLE notes (text TEXT)"]]
SIGNED_NOTES = [*NOTES, ["ALTER TABLE notes ADD COLUMN author TEXT DEFAULT 'nobody'"]]


def opened(migrations=NOTES, folder=None):
    database = Database(folder)
    database.define("notes", migrations)
    return database


def note(text):
    return "INSERT INTO notes (text) VALUES (?)", (text,)


def stored(*texts, migrations=NOTES):
    with closing(opened(migrations)) as database:
        assert database.write(*map(note, texts), durable=True)


def warnings(database):
    return [warning.key for warning in database.take_warnings()]


def test_an_older_format_is_migrated():
    stored("kept")
    assert opened(SIGNED_NOTES).read("SELECT * FROM notes") == [("kept", "nobody")]


def test_a_newer_format_is_left_alone(home):
    stored("kept", migrations=SIGNED_NOTES)
    database = opened()
    assert database.write(note("in memory"))
    assert warnings(database) == ["store.newer"]
    assert opened(SIGNED_NOTES).read("SELECT text FROM notes") == [("kept",)]


def test_a_write_is_all_or_nothing():
    database = opened()
    assert not database.write(note("first"), ("INSERT INTO nowhere VALUES (1)", ()))
    assert database.read("SELECT * FROM notes") == []


def test_a_file_that_is_no_database_is_set_aside(home):
    home.mkdir()
    (home / FILE).write_bytes(b"not a database" * 100)
    database = opened()
    assert warnings(database) == ["store.damaged_file"]
    assert [path.read_bytes() for path in home.glob("*damaged*.db")] == [b"not a database" * 100]
    assert database.write(note("new"))


def test_the_readable_rows_of_a_damaged_file_are_rescued(home):
    stored(*(f"{number:0100}" for number in range(500)))
    damaged = (home / FILE).read_bytes()[:-4096] + b"\xff" * 4096
    (home / FILE).write_bytes(damaged)
    (home / "matador-backup.db").unlink()
    database = opened()
    assert 400 < len(database.read("SELECT * FROM notes")) < 500
    assert warnings(database) == ["store.damaged_file"]
    assert [path.read_bytes() for path in home.glob("*damaged*.db")] == [damaged]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (b"TABLE notes", b"T\xc1BLE notes"),
        (b"notes (text", b"notes (texu"),
        (b"\x09notes", b"\x09nozes"),
        (b"version INTEGER", b"versiom INTEGER"),
    ],
)
def test_a_file_with_damaged_table_definitions_is_set_aside(home, good, bad):
    stored("kept")
    damaged = (home / FILE).read_bytes().replace(good, bad)
    (home / FILE).write_bytes(damaged)
    database = opened()
    assert database.write(note("new"))
    assert warnings(database) == ["store.damaged_file"]
    assert len(list(home.glob("*damaged*.db"))) == 1
    assert opened().read("SELECT text FROM notes") == [("kept",), ("new",)]


def test_a_full_disk_warns_once_and_writing_resumes_when_there_is_room():
    database = opened()
    database.read("PRAGMA max_page_count = 5")
    assert not database.write(note("x" * 50_000))
    assert not database.write(note("x" * 50_000))
    assert warnings(database) == ["store.full"]
    database.read("PRAGMA max_page_count = 1000")
    assert database.write(note("x" * 50_000))


def test_a_read_only_file_is_read_and_the_rest_goes_to_memory(home, monkeypatch):
    stored("kept")
    connect = sqlite3.connect

    def read_only(target, **options):
        if target == home / FILE:
            return connect(f"{target.as_uri()}?mode=ro", uri=True, **options)
        return connect(target, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    database = opened()
    database.write(note("lost"))
    assert database.read("SELECT * FROM notes")[0] == ("kept",)
    assert warnings(database) == ["store.unwritable"]


@pytest.mark.parametrize("name", ["file", "file/below"])
def test_a_home_that_cannot_be_made_warns_and_works_from_memory(tmp_path, name):
    (tmp_path / "file").touch()
    database = opened(folder=tmp_path / name)
    assert warnings(database) == ["store.unwritable"]
    assert database.write(note("in memory"))


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed there")
def test_a_program_follows_when_another_has_replaced_the_file(home):
    stored("kept")
    first = opened()
    first.read("SELECT * FROM notes")
    opened()._reopen(damaged=True)
    first.write(note("later"))
    assert opened().read("SELECT text FROM notes") == [("kept",), ("later",)]
