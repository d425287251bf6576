import json

import pytest

from game.logic.terms import Terms
from game.store.settings import Settings, SettingsFile, Setup


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_changes_are_remembered():
    setup = Setup("pub", "strong", {"pub": Terms("skat", 9, rules=("kontra",))})
    SettingsFile().save({"name": "Åsa", "setup": setup})
    assert SettingsFile().load() == Settings(name="Åsa", setup=setup)


def test_two_windows_keep_each_others_changes():
    one, other = SettingsFile(), SettingsFile()
    assert one.load() == other.load()
    one.save({"name": "Åsa"})
    other.save({"volume": 0.5})
    assert SettingsFile().load() == Settings(name="Åsa", volume=0.5)


def test_a_bad_value_spoils_no_other(path):
    path.write_text('{"volume": 11, "language": "tlh", "setup": [], "high_contrast": true}')
    assert SettingsFile().load() == Settings(high_contrast=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_is_read(path, encoding):
    path.write_text('{\r\n"name": "Jörg"\r\n}', encoding)
    assert SettingsFile().load().name == "Jörg"


def test_what_a_later_version_wrote_is_kept(path):
    path.write_text('{"version": 2, "table_cloth": "red", "deck": "swiss"}')
    file = SettingsFile()
    file.load()
    file.save({"volume": 0.5})
    stored = json.loads(path.read_text())
    assert stored == {"version": 2, "table_cloth": "red", "deck": "swiss", "volume": 0.5}


@pytest.mark.parametrize("damage", [b"", b'{"name": "Ot', b"[1]", b"\xff\x00\xfe"])
def test_a_damaged_file_is_set_aside_with_a_message(path, damage):
    path.write_bytes(damage)
    file = SettingsFile()
    assert file.load() == Settings()
    assert [warning.key for warning in file.warnings] == ["settings.damaged"]
    assert [kept.read_bytes() for kept in path.parent.glob("settings-damaged-*")] == [damage]


def test_a_folder_that_cannot_be_written_gives_one_warning(home):
    home.write_text("a file stands where the folder should be")
    file = SettingsFile()
    file.load()
    file.save({"volume": 0.1})
    file.save({"volume": 0.2})
    assert [warning.key for warning in file.warnings] == ["settings.not_saved"]


def test_values_as_people_type_them_are_understood(path):
    path.write_text('{"language": " FI ", "speed": "1.5", "window": [900.0, 600], "name": "Al"}')
    assert SettingsFile().load() == Settings("fi", "Al", speed=1.5, window=(900, 600))
