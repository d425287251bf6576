import bz2
import gzip
import io
import lzma
import tracemalloc
import zipfile

import pytest

from game.logic import records
from game.store.record_files import BadRecord, read_records
from tests.logic.skat.deals import after, dealt, played_out

LOG = played_out(after("p p 18 s H7.D7 C")).log
NAMES = ("Jürgen", "Väinö", "Zoë ;)")
RECORD = records.write(LOG, NAMES)
TEXT = f"{RECORD}\n{RECORD}\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


EVENING = {
    "2024/März/a.sgf": RECORD.encode("cp1252"),
    "2024/März/b.txt.gz": gzip.compress(RECORD.encode()),
    "2024/photo.jpg": b"\xff\xd8(;\x00\x01MV[",
    "__MACOSX/2024/._a.sgf": b"(;",
    "read me.txt": b"Our games",
}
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
    "xz": lzma.compress(TEXT.encode()),
    "zip": zipped(EVENING),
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
    assert read(zipped(EVENING)[:-30]) == [": the packed file is damaged or cut off"]
    assert read(zipped({"notes.txt": "none"})) == [": the file holds no record"]
    assert "unpacked first" in read(zipped({"inner.zip": zipped(EVENING)}))[0]
    (bad,) = read_records(tmp_path / "missing")
    assert "cannot be read" in str(bad)


def test_a_folder_is_read_with_its_subfolders_and_a_fault_names_its_file(tmp_path):
    for name, content in {**EVENING, "c.sgf": RECORD[20:].encode()}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    *good, bad = read_records(tmp_path)
    assert good == [records.read(RECORD)] * 2
    assert bad.path == tmp_path / "c.sgf"


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lambda data: zipped({"a": data}),
        lambda data: zipped({"a.gz": gzip.compress(data)}),
    ],
)
def test_an_archive_that_unpacks_past_the_limit_is_refused(read, monkeypatch, pack):
    monkeypatch.setattr("game.store.unpacking.MOST_BYTES", 2**20)
    (refusal,) = read(pack(b" " * 2**21))
    assert refusal.endswith("it unpacks to more than 1 MB")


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
