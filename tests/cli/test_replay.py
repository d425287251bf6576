import json

from game.cli import main
from game.logic import records
from tests.logic.skat.deals import after

RECORD = records.write(after("18 p p s HA.HT S 1:RE").log, ["Ann", "Bo", "Cy"])


def replay(capsys, tmp_path, text, *options):
    path = tmp_path / "games.sgf"
    path.write_text(text)
    status = main(["replay", str(path), *options])
    out, err = capsys.readouterr()
    return status, out.splitlines(), err.replace(str(path), "FILE").splitlines()


def test_the_json_line(capsys, tmp_path):
    status, (line,), errors = replay(capsys, tmp_path, RECORD, "--json")
    expected = {"id": "1", "end": "conceded", "declarer": 1, "score": -44, "matadors": 1}
    assert (status, errors) == (0, [])
    assert json.loads(line).items() >= expected.items()


def test_it_goes_on_after_a_bad_record_and_fails_at_the_end(capsys, tmp_path):
    text = "\n".join([RECORD[:99], RECORD.replace("v:-44", "v:22"), RECORD])
    status, lines, errors = replay(capsys, tmp_path, text)
    assert status == 1
    assert [line.endswith("Bo loses: Spades") for line in lines] == [True, True]
    assert errors == [
        "matador: FILE:1: the record is cut off",
        "matador: FILE:2: the record states the score 22, but its moves give -44",
    ]
