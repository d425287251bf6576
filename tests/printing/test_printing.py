import csv
import io
import re
import shutil
import subprocess

import pytest

from game.logic.club.grid import Amount, Column, Grid, GridRow
from game.logic.text import say
from game.printing.csv_file import as_csv
from game.printing.pdf import as_pdf, unprintable
from game.words import Words, english

NAMES = ["Jörg Weiß", "Łukasz", "Nguyễn", "Жанна", "Ελένη", "გიორგი", "김민수", "李明"]


def grid_of(*rows):
    columns = (Column(say("club.list.side"), 3, "left"), Column(say("club.list.total")))
    return Grid(say("club.list.title_skat"), (), columns, tuple(map(GridRow, rows)))


@pytest.mark.parametrize("name", ["=1+1", "+49", "-x", "@A", "007", "1.5.", "März 3", "WAHR"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    data = as_csv([grid_of((name, -96))], english).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(data)))[1] == [f"'{name}", "-96"]


def test_money_has_the_separator_and_decimal_mark_of_the_language():
    grid = grid_of(("Änne", Amount(-265, signed=True)), ("Bo", Amount(1263, signed=True)))
    assert as_csv([grid], Words("de")).endswith("Änne;-2,65\r\nBo;12,63\r\n".encode())
    assert as_csv([grid], english).endswith("Änne,-2.65\r\nBo,12.63\r\n".encode())


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_names_in_many_scripts_can_be_read_back_from_the_pdf():
    data = as_pdf([grid_of(*((name, 1) for name in NAMES))], english)
    text = subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True).stdout.decode()
    assert [name for name in NAMES if name not in text] == []


def test_a_letter_that_no_font_has_is_reported():
    assert unprintable([grid_of(*((name, 1) for name in [*NAMES, "ليلى", "שרה"]))], english) == ""
    assert unprintable([grid_of(("Ann ก", 1))], english) == "ก"


def test_a_long_grid_goes_on_over_pages_of_a4():
    data = as_pdf([grid_of(*((f"P{n}", n) for n in range(100)))], english)
    assert len(re.findall(rb"/Type /Page\b", data)) == 3
    assert b"/MediaBox [0 0 595.28 841.89]" in data
