import bz2
import gzip
import tracemalloc

import pytest

from game.logic import records
from game.store.record_files import BadRecord, read_records
from tests.logic.skat.deals import after, dealt, played_out

LOG = played_out(after("p p 18 s H7.D7 C")).log
NAMES = ("Jürgen", "Väinö", "Zoë ;)")
RECORD = records.write(LOG, NAMES)
TEXT = f"{RECORD}\n{RECORD}\n"

SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "utf-16 without bom": TEXT.encode("utf-16-le"),
    "latin-1": TEXT.encode("latin-1"),
    "title and blanks": f"Skatabend (März) [1]\n\n{RECORD}\n\n\n  {RECORD}".encode(),
    "one line": (RECORD * 2).encode(),
    "wrapped": TEXT.replace(" 1 ", "\r\n1 ").replace("]P", "]\nP").replace(".C", ".\nC").encode(),
    "gz": gzip.compress(TEXT.encode("utf-16")),
    "bz2": bz2.compress(TEXT.encode()),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "games.sgf"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return [
            str(item).removeprefix(str(path)) if isinstance(item, BadRecord) else item
            for item in read_records(path)
        ]

    return read


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_deals(read, form):
    assert read(SAVED[form]) == [records.read(RECORD)] * 2


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (RECORD[:200], "the record is cut off"),
        (RECORD[:-2], "the record is cut off"),
        (RECORD[:3], "the record is cut off"),
        (RECORD[20:], "the record is cut off"),
        (RECORD.replace("]MV", "]?MV"), "the record is not a list of TAG[value]"),
        (RECORD.replace("Matador", "x" * 300_000), "the record is longer than 64 KB"),
        (RECORD.replace("Matador", "ä" * 40_000), "the record is longer than 64 KB"),
        (RECORD.replace("DQ", "CJ", 1), "the card CJ is dealt twice"),
    ],
    ids=range(8),
)
def test_a_bad_record_is_reported_with_its_line_and_the_next_is_read(read, bad, cause):
    good = records.read(RECORD)
    assert read(f"{RECORD}\n\n{bad}\n{RECORD}") == [good, f":3: {cause}", good]


def test_faults_of_the_whole_file(read, tmp_path):
    assert read("") == read("a shopping list") == [": the file holds no record"]
    assert read(gzip.compress(TEXT.encode())[:-6])[-1] == ": the packed file is damaged or cut off"
    assert read(b"BZh9 and so on") == [": the packed file is damaged or cut off"]
    for path in (tmp_path / "missing", tmp_path):
        (bad,) = read_records(path)
        assert "cannot be read" in str(bad)


def test_a_record_without_an_id_is_known_by_its_number(read):
    assert [record.id for record in read(TEXT.replace("ID[1]", ""))] == ["1", "2"]


def test_a_long_file_streams(tmp_path):
    path, record = tmp_path / "long.gz", records.write(dealt().log)
    path.write_bytes(gzip.compress((f"{record}\n{'.' * 30_011}\n" * 200 + record[:50]).encode()))
    tracemalloc.start()
    try:
        bad = [item.line for item in read_records(path) if isinstance(item, BadRecord)]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert bad == [401]
    assert peak < 1_500_000
