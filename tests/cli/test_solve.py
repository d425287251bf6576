import json

import pytest

from game.cli import main

DEAL = (
    "CJ.SJ.HJ.DJ.CA.CT.SA.ST.HA.D7.C7.C8.C9.S7.S8.H7.H8.H9.DA.DK."
    "CK.CQ.SK.SQ.S9.HT.HK.HQ.DT.DQ.D8.D9"
)


@pytest.fixture
def solve(tmp_path, capsys):
    def run(moves, *options):
        path = tmp_path / "games.sgf"
        lines = (f"(;GM[Skat]ID[{n}]MV[w {DEAL} {each} ] ;)\n" for n, each in enumerate(moves, 1))
        path.write_text("".join(lines))
        status = main(["solve", str(path), *options])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


GRAND, NULL, PASSED = "1 p 2 p 0 18 0 GH", "1 p 2 p 0 18 0 NH", "1 p 2 p 0 p"


def test_it_gives_the_points_from_the_first_lead_whatever_was_played(solve):
    status, lines, _ = solve([GRAND, GRAND + " 0 D7"], "--json")
    first, second = map(json.loads, lines)
    assert status == 0
    assert first["points"] == second["points"] == 99  # only the diamond is lost, with ace and ten
    assert first["nodes"] == second["nodes"] > 0
    assert set(first) == {"id", "points", "nodes", "seconds"}


@pytest.mark.parametrize(("target", "reached"), [("99", True), ("100", False)])
def test_a_target_is_reached_or_not(solve, target, reached):
    line = json.loads(solve([GRAND], "--target", target, "--json")[1][0])
    assert line["reached"] is reached
    assert "points" not in line


def test_a_null_is_reached_or_not_and_a_passed_deal_has_no_answer(solve):
    status, lines, _ = solve([NULL, PASSED])
    assert status == 0
    assert "not reached" in lines[0]
    assert "no game to solve" in lines[1]


def test_it_goes_on_after_a_bad_record(solve):
    status, lines, err = solve(["0 18", GRAND])
    assert (status, len(lines)) == (1, 1)
    assert "games.sgf:1" in err


def test_an_impossible_target_is_a_wrong_call(solve):
    status, _, err = solve([GRAND], "--target", "121")
    assert status == 2
    assert "from 0 to 120" in err
