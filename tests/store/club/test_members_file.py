import pytest

from game.store.club.members_file import read_members
from game.store.club.spreadsheet import SpreadsheetError
from game.words import english


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "members.csv").write_bytes(data)
        return read_members(tmp_path / "members.csv")

    return read


@pytest.mark.parametrize(
    "saved",
    [
        "Name,Number\nJörg Weiß,007\nAino Mäki,\nTotal,2\n".encode(),
        "Mitglieder 2026\n\nNr.;Name;Vorname;Ort\n007;Weiß;Jörg;Ulm\n;;;\n;Mäki;Aino;\n".encode(
            "cp1252"
        ),
        "Etunimi\tSukunimi\tJäsennumero\r\nJörg\tWeiß\t'007\r\nAino\tMäki\r\n".encode("utf-16"),
    ],
)
def test_a_list_of_members_as_spreadsheets_save_it(read, saved):
    assert read(saved) == [("Jörg Weiß", "007"), ("Aino Mäki", "")]


def test_a_members_number_loses_its_number_format(read):
    cells = ["1.003", "1,004", "1 005", "1.006,00", "1.000", "7,0", "007", "07.123", "A-1"]
    listed = read("".join(["Name;Nr\n", *(f"Anna;{cell}\n" for cell in cells)]).encode())
    numbers = ["1003", "1004", "1005", "1006", "1000", "7", "007", "07.123", "A-1"]
    assert [one.number for one in listed] == numbers


def test_a_single_column_needs_no_header(read):
    assert [listed.name for listed in read(b"Anna\n\nAnna\nBo\n")] == ["Anna", "Anna", "Bo"]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b"Name;Nr\nAnna;1\nBo;1\n", "line 3: The number 1 is in line 2 already"),
        (b"Name;Nr\n;1\n", "line 2: The cell under “name” is empty"),
        (b"Name\nWeiss; Jo\n", "line 2: The row has more cells"),
        (b"Number\n7\n", "line 2: “7” is not a name"),
        (b"Anna;Ulm\n", "No header row has a column “name”"),
        (b"Name\n" + b"A\n" * 2001, "2000 members at most"),
        (b"Name;Nr\nAnna;#12\nBo;#DIV/0!\n", "line 3: “#DIV/0!” is an error from"),
        (b"Name;Nr\nAnna;#NV\n", "line 2: “#NV” is an error from"),
        (b"Name;Nr\n#NAME?;1\n", "line 2: “#NAME?” is an error from"),
    ],
    ids=range(9),
)
def test_what_is_ambiguous_is_refused(read, saved, message):
    with pytest.raises(SpreadsheetError) as refusal:
        read(saved)
    assert message in english(refusal.value.reason)
