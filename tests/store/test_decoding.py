"""Every encoding that release 0.1.0 read, with the result that it gave."""

import pytest

from game.logic import records
from game.store import kiosk
from game.store.record_files import read_records
from tests.logic.skat.deals import dealt

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
NAMES = ["Jürgen", "Väinö", "ÄÖÜ", "Öö", "Šimek €", "Ann"]


def record(name):
    return records.write(dealt().log, [name]) + "\n"


def first_names(path, data):
    path.write_bytes(data)
    return [found.names[0] for found in read_records(path)]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_survives_in_the_shortest_file(tmp_path, name, encoding):
    path = tmp_path / "file"
    assert first_names(path, record(name).encode(encoding)) == [name]
    path.write_bytes(f"name={name}".encode(encoding))
    assert kiosk.load(path).name == name


def test_files_in_two_encodings_may_have_been_joined(tmp_path):
    data = record("Väinö").encode("cp1252") + record("Łucja").encode()
    assert first_names(tmp_path / "file", data) == ["Väinö", "Łucja"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_first_umlaut_may_come_late(tmp_path, encoding):
    text = "-" * 200_000 + record("Jürgen")
    assert first_names(tmp_path / "file", text.encode(encoding)) == ["Jürgen"]


def test_bytes_that_mean_nothing_cost_only_themselves(tmp_path):
    assert first_names(tmp_path / "a", record("A*").encode().replace(b"*", b"\x81")) == ["A\ufffd"]
    assert first_names(tmp_path / "b", record("Ann").encode("utf-16")[:-1]) == ["Ann"]
    assert first_names(tmp_path / "c", record("Ann").encode() + bytes(4096)) == ["Ann"]
