import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.store import backup
from game.store.database import FILE, Database
from game.store.pages import Pages
from game.store.saves import Saves
from tests.store.test_saves import played

PAGE, SESSIONS = 4096, 60
BACKUP = "matador-backup.db"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A home with its sessions by id. Some rows are longer than a page."""
    folder, (save, _) = tmp_path_factory.mktemp("original"), played()
    sessions = {}
    with closing(Database(folder)) as database:
        saves = Saves(database)
        for number in range(SESSIONS):
            id, seating = f"{number:016}", b"s" * (9000 if number == 7 else 300)
            sessions[id] = replace(
                save, header=replace(save.header, id=id), deals=save.deals[:1], seating=seating
            )
            saves.write(sessions[id])
    return folder, sessions


def reopened(original, folder, damage, with_backup=False):
    """The sessions that come back whole, and the warnings."""
    source, sessions = original
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / FILE).write_bytes(damage((source / FILE).read_bytes()))
    if with_backup:
        shutil.copy(source / BACKUP, folder)
    with closing(Database(folder)) as database:
        saves = Saves(database)
        database.read("SELECT * FROM sessions JOIN deals ON id = session ORDER BY updated")
        database.read("SELECT * FROM sessions")
        whole = {id for id, save in sessions.items() if saves.read(id) == save}
        return whole, database.take_warnings()


def zeroed(number):
    return lambda data: data[: (number - 1) * PAGE] + bytes(PAGE) + data[number * PAGE :]


@pytest.mark.parametrize("page", [1, 2, 4, 5, 7, 8, 12, 20, 30])
def test_a_zeroed_page_costs_only_its_own_rows_and_they_are_counted(original, home, page):
    whole, warnings = reopened(original, home, zeroed(page))
    kind = (original[0] / FILE).read_bytes()[(page - 1) * PAGE]
    assert SESSIONS - len(whole) <= (8 if kind in (0, 13) and page > 2 else 0)
    assert warnings[0].key == "store.damaged_file"
    counts = [warning.values for warning in warnings if warning.key.startswith("store.losses")]
    assert counts[0] == {"lost": SESSIONS - len(whole), "restored": 0}
    assert list(home.glob("*damaged*.db"))


@pytest.mark.parametrize("missing", [100, PAGE, 3 * PAGE])
def test_a_file_that_is_cut_short_keeps_the_rest(original, home, missing):
    whole, warnings = reopened(original, home, lambda data: data[:-missing])
    assert len(whole) >= SESSIONS - 12
    assert warnings[1].values["lost"] == SESSIONS - len(whole)


@pytest.mark.parametrize(
    "damage", [zeroed(1), zeroed(20), lambda data: data[: 9 * PAGE], lambda data: b""], ids=range(4)
)
def test_the_backup_gives_what_cannot_be_read(original, home, damage):
    whole, warnings = reopened(original, home, damage, with_backup=True)
    assert len(whole) == SESSIONS
    assert warnings[1].values["lost"] == 0


def test_deleting_and_writing_just_before_a_kill_still_count(original, home, tmp_path):
    folder, sessions = original
    shutil.copytree(folder, tmp_path / "live")
    saves, (deleted, changed, *_) = Saves(Database(tmp_path / "live")), sessions
    saves.delete(deleted)
    saves.write(latest := replace(sessions[changed], seating=b"latest"))
    home.mkdir()
    for name in (FILE, f"{FILE}-wal", BACKUP):
        shutil.copy(tmp_path / "live" / name, home)
    data = (home / FILE).read_bytes()
    (home / FILE).write_bytes(zeroed(data.index(b'"id":"0000000000000030"') // PAGE + 1)(data))
    saves = Saves(Database())
    assert len(saves.headers()) == SESSIONS - 1
    assert (saves.read(deleted), saves.read(changed)) == (None, latest)
    assert saves.database.take_warnings()[0].key == "store.damaged_file"


def test_a_damaged_file_does_not_replace_a_sound_backup(original, home):
    shutil.copytree(original[0], home)
    (home / FILE).write_bytes(zeroed(20)((home / FILE).read_bytes()))
    backup.Backup(home / FILE).make()
    assert (home / BACKUP).read_bytes() == (original[0] / BACKUP).read_bytes()


def test_pages_are_read_as_sqlite_reads_them(tmp_path):
    values = [
        None,
        0,
        1,
        -1,
        300,
        2**40,
        -(2**63),
        1.5,
        "",
        "Väinö",
        b"",
        b"b" * 4058,
        "t" * 70_000,
    ]
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.execute("CREATE TABLE t (a, b)")
        connection.executemany(
            "INSERT INTO t VALUES (?, ?)", zip(values, values[::-1], strict=True)
        )
        rows = connection.execute("SELECT rowid, * FROM t").fetchall()
    tree = Pages(tmp_path / "db").tree(2)
    assert tree.whole and sorted((row.rowid, *row.values) for row in tree.rows) == rows
