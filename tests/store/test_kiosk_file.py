import os
import tomllib

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.store import kiosk
from game.store.kiosk import Choices, KioskFileError

PROPER = """\
# The corner table
version = 1
pin = "0471"
games = [
    "skat",  # for the club
    "skruuvi",
]
language = "fi"
idle_seconds = 120
volume = 50
lan = false
name = "Pöytä #2"
"""
MEANT = Choices("0471", ("skat", "skruuvi"), "fi", 120, 50, False, "Pöytä #2")


def read(folder, content):
    path = folder / "kiosk.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return kiosk.load(path)


def test_no_file_gives_the_defaults_and_no_pin():
    assert kiosk.load() == Choices()
    assert not Choices().pin


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_the_file_reads_the_same_however_it_is_saved(tmp_path, encoding, ending):
    assert read(tmp_path, PROPER.replace("\n", ending).encode(encoding)) == MEANT


def test_the_file_reads_the_same_however_it_is_typed(tmp_path):
    typed = """[Kiosk]
    PIN: 0471
    ; no historic game
    Games = Skat, Skruuvi
    language\u00a0= “Suomi”
    idle-seconds = 2 min
    volume = 50 %
    LAN = Off;
    name = „Pöytä #2“"""
    assert read(tmp_path, typed) == MEANT


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("volume = 0.5", 50),
        ("volume = 0,25", 25),
        ("volume = 1.0", 100),
        ("volume = 1", 1),
        ("language = de_DE", "de"),
        ("games = 'skat simple'", ("skat-simple",)),
        ("games = skat skruuvi skat", ("skat", "skruuvi")),
        ("pin = 4711 # on the fridge", "4711"),
        ('pin = ""', ""),
        ("lan = True", True),
        ("name = Otto's bar", "Otto's bar"),
        ('name = "B\\u00e4r"', "Bär"),
    ],
)
def test_values_as_people_write_them(tmp_path, line, value):
    assert getattr(read(tmp_path, line), line.split()[0]) == value


def test_the_name_that_notepad_gives_is_found(home):
    home.mkdir()
    (home / "kiosk.toml.txt").write_text("volume = 5")
    assert kiosk.load().volume == 5


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("langauge = 'de'", "unknown key 'langauge'; did you mean language?"),
        ("idle = 60", "did you mean idle_seconds?"),
        ("zzz = 1", "choose from pin, games"),
        ("games = ['skat',\n 'scruvi']", "unknown game 'scruvi'; did you mean skruuvi?"),
        ("games = []", "at least one"),
        ("games = ['skat'\nvolume = 3", "needs both [ and ]"),
        ("language = 'sv'", "en, de or fi, not 'sv'"),
        ("volume = 120", "from 0 to 100, not '120'"),
        ("volume = -1", "from 0 to 100"),
        ("volume =", "from 0 to 100"),
        ("idle_seconds = soon", "from 5 to 3600, not 'soon'"),
        ("pin = 12", "4 to 12 digits"),
        ("lan = false", "lan is already set on line 2"),
        ("[sound]", "no sections"),
        ("just words", "expected a key"),
        ("version = 2", "reads version 1"),
        ("{\\rtf1\\ansi", "plain text"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, cause):
    with pytest.raises(KioskFileError) as caught:
        read(tmp_path, f"# first\r\nlan = true\r\n\r\n{line}\r\n")
    assert "kiosk.toml, line 4: " in str(caught.value)
    assert cause in str(caught.value)


def test_a_mistyped_pin_is_not_repeated(tmp_path):
    with pytest.raises(KioskFileError) as caught:
        read(tmp_path, "pin = 9876x")
    assert "9876" not in str(caught.value).rpartition("line")[2]


def test_a_folder_or_a_huge_file_is_refused(tmp_path):
    with pytest.raises(KioskFileError):
        kiosk.load(tmp_path)
    with pytest.raises(KioskFileError, match="larger than"):
        read(tmp_path, "#" * 70_000)


@given(st.sampled_from(["", "pin=", "games=", "volume=", "name='"]), st.binary(max_size=30))
def test_any_bytes_are_read_or_refused_in_one_line(tmp_path_factory, start, rest):
    try:
        assert read(tmp_path_factory.getbasetemp(), start.encode() + rest).games
    except KioskFileError as error:
        assert len(str(error).splitlines()) == 1


def save(folder, content, **changes):
    read(folder, content)
    choices = kiosk.save(changes, folder / "kiosk.toml")
    assert kiosk.load(folder / "kiosk.toml") == choices
    return (folder / "kiosk.toml").read_bytes().decode()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_change_leaves_the_rest_of_the_file_as_it_is(tmp_path, ending):
    before = PROPER.replace("volume = 50", "volume=50   # after ten").replace("\n", ending)
    after = save(tmp_path, before, volume=30, games=("skat", "skat-simple"))
    assert after == before.replace("=50", "=30").replace("skruuvi", "skat-simple")


def test_a_loosely_typed_file_becomes_toml_and_keeps_its_comments(tmp_path):
    typed = "[Kiosk]\nPIN: 0471 # “secret”\n; no Skruuvi\nGames = [Skat, # ours\n skat simple]\x1f"
    after = save(tmp_path, typed.encode("utf-16"), lan=False)
    assert tomllib.loads(after) == {"pin": "0471", "games": ["skat", "skat-simple"], "lan": False}
    assert all(comment in after for comment in ("# “secret”", "no Skruuvi", "# ours"))


def test_the_first_change_makes_a_file_that_only_its_owner_can_read():
    assert kiosk.save({"pin": "0471"}) == kiosk.load() == Choices(pin="0471")
    assert tomllib.loads(kiosk.location().read_text()) == {"version": 1, "pin": "0471"}
    assert os.name == "nt" or kiosk.location().stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("content", "volume"), [("volme = 1\n", 5), ("volume = 1\n", 500)])
def test_nothing_is_written_if_the_file_or_the_change_has_a_fault(tmp_path, content, volume):
    path = tmp_path / "kiosk.toml"
    path.write_text(content)
    with pytest.raises(KioskFileError, match="line 1"):
        kiosk.save({"volume": volume}, path)
    assert path.read_text() == content


@given(st.text("ab#=:[]\\\"';ä ", max_size=16).map(str.strip))
@example("a: [")
def test_any_name_comes_back_as_it_was_saved(tmp_path_factory, name):
    folder = tmp_path_factory.getbasetemp()
    save(folder, "name = ''\nlan = false\n", name=name)
    assert kiosk.load(folder / "kiosk.toml") == Choices(name=name, lan=False)
