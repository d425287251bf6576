import json

import pytest

from game.cli import main

CLEAN = """series,table,player,points,won,lost
1,1,Anna,612,12,1
1,1,Jörg,230,9,3
1,1,Väinö,-45,7,4
1,1,Dora,388,9,1
1,2,Emil,1402,10,2
1,2,Fritz,300,11,1
1,2,Gerd,-96,6,4
"""
GERMAN = CLEAN.replace(
    "series,table,player,points,won,lost", "Serie,Tisch,Spieler,Punkte,Gewonnen,Verloren"
)
FINNISH = CLEAN.replace(
    "series,table,player,points,won,lost", "SARJA,PÖYTÄ,PELAAJA,PISTEET,VOITOT,TAPPIOT"
)
TOTALS = {
    "Emil": 2002,
    "Anna": 1402,
    "Fritz": 1040,
    "Dora": 1028,
    "Jörg": 710,
    "Väinö": 255,
    "Gerd": 124,
}


@pytest.fixture
def standings(tmp_path, capsys):
    def run(*files):
        paths = [tmp_path / f"{number}.csv" for number in range(len(files))]
        for path, data in zip(paths, files, strict=True):
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        status = main(["standings", *map(str, paths), "--json"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_a_line_a_player_best_first(standings):
    status, lines, err = standings(CLEAN)
    assert (status, err) == (0, "")
    assert lines[1] == {"place": 2, "name": "Anna", "total": 1402, "won": 12, "lost": 1}
    assert [(line["name"], line["total"]) for line in lines] == list(TOTALS.items())


@pytest.mark.parametrize(
    "saved",
    [
        ("Skatabend;;\n;;\n" + GERMAN.replace(",", ";").replace("1402", "1.402")).encode("cp1252"),
        FINNISH.replace(",", ";")
        .replace("1402", "1\u00a0402")
        .replace("-", "−")
        .encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("1402", '"1,402"').replace("612", "612.00").replace("-96", "(96)"),
        "sep=;\n" + GERMAN.replace(",", ";").replace("1402", "1.402,00").replace("\n", "\n;;;;;\n"),
        "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()),
        CLEAN.replace("1,1,", ",,").replace(",,Anna", "1,Table 1,Anna") + "Total,,,2791,64,16\n",
        CLEAN.replace("1,2,Emil", "series,table,player,points,won,lost\n1,2,Emil"),
    ],
)
def test_a_file_as_a_spreadsheet_saves_it_gives_the_same(standings, saved):
    assert standings(saved) == standings(CLEAN)


def test_a_round_thousand_is_not_taken_for_one(standings):
    assert standings(CLEAN.replace("1402", "1.000"))[1][0]["total"] == 1600


def test_series_add_up_across_files_and_letter_case(standings):
    _, lines, _ = standings(CLEAN, CLEAN.replace("\n1,", "\n2,").replace("Anna", " ANNA "))
    assert {line["name"]: line["total"] for line in lines} == {n: 2 * t for n, t in TOTALS.items()}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("612", "61.2", "line 2: “61.2” under “points” is not a whole number"),
        ("612", "612.000", "line 2: “612.000” under “points” is not between"),
        ("1402", "1,402", "line 6: The row has more cells than the header"),
        ("9,3", "9,", "line 3: The cell under “lost” is empty"),
        ("9,3", "-9,3", "line 3: “-9” under “won” is not between"),
        ("Fritz", "anna", "line 7: anna is in series 1 already"),
        ("1,2,Gerd", "1,1,Gerd", "line 2: Table 1 of series 1 needs three or four rows, and has 5"),
        ("lost\n", "luck\n", "No header row has a column “lost”"),
        ("lost\n", "lost,Punkte\n", "line 1: Two columns could be “points”"),
        ("series", "PK\x03\x04", "This is a workbook"),
    ],
)
def test_what_is_ambiguous_names_the_line_and_the_cause(standings, old, new, message):
    status, lines, err = standings(CLEAN.replace(old, new))
    assert (status, lines) == (1, [])
    assert message in err


def test_a_sum_that_cannot_be_is_ranked_but_remarked_on(standings):
    status, lines, err = standings(CLEAN.replace("612", "-612"))
    assert (status, len(lines)) == (0, 7)
    assert "line 2: Please check Anna" in err


def test_the_standings_can_be_printed(tmp_path):
    (tmp_path / "feet.csv").write_text(CLEAN, "utf-8")
    assert main(["standings", str(tmp_path / "feet.csv"), "--pdf", str(tmp_path / "out.pdf")]) == 0
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_letters_that_cannot_be_printed_are_named(tmp_path, capsys):
    (tmp_path / "feet.csv").write_text(CLEAN.replace("Anna", "Ann ก"), "utf-8")
    assert main(["standings", str(tmp_path / "feet.csv"), "--pdf", str(tmp_path / "out.pdf")]) == 0
    assert "these letters: ก" in capsys.readouterr().err
