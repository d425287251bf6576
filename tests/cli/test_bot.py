import io
import re

import pytest
from msgspec.structs import replace

from game.cli import main
from game.logic.log import positions
from game.logic.records.iss_moves import write_moves
from game.logic.records.question import view_for
from game.logic.terms import Terms
from tests.playouts import random_deal

HIDDEN = ".".join(["??"] * 10)
HAND = "CJ.SJ.CA.CT.CK.C9.SA.S7.H8.D7"
MIDDLEHAND = f"1 w {HIDDEN}.{HAND}.{HIDDEN}.??.??"
FOREHAND = f"0 w {HAND}.{HIDDEN}.{HIDDEN}.??.?? 1 18 0 p 2 p"
NULL = "C7.C8.S8.S9.H7.H9.HJ.D8.D9.DT"


@pytest.fixture
def ask(monkeypatch, capsys):
    def ask(*questions, level="medium"):
        data = b"\n".join(q if isinstance(q, bytes) else q.encode() for q in questions)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(["bot", "--level", level]) == 0
        return capsys.readouterr().out.splitlines()

    return ask


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_each_kind_of_question(ask, level):
    bid, take, game, card, against_null, again = ask(
        MIDDLEHAND,
        MIDDLEHAND + " 1 18 0 p 2 p",
        MIDDLEHAND + " 1 18 0 p 2 p 1 s w C8.D8",
        FOREHAND + " 1 s w ??.?? 1 H.??.??",
        FOREHAND + f" 1 s w ??.?? 1 NO.??.??.{NULL} 1 SC 2 RE",
        FOREHAND + " 1 s w ??.?? 1 H.??.??",
        level=level,
    )
    assert (bid, again) == ("18", card)
    assert take in ("s", "CH", "GH")
    assert re.fullmatch(r"[CG](\.[SHD][78]){2}", game)
    assert {card, against_null} <= set(HAND.split("."))


def test_a_question_it_cannot_use_gets_an_error_and_it_reads_on(ask):
    bad = [
        "",
        "7 w",
        b"1 w \xff\xfe",
        "1 " + "w" * 200_000,
        MIDDLEHAND + " 1 18",
        MIDDLEHAND + " 1 p 2 p 0 p",
        MIDDLEHAND.replace("CJ", "??"),
        MIDDLEHAND + " 1 18 0 p 2 p 1 s",
        FOREHAND + " 1 NOH",
        FOREHAND + " 1 GH 0 CA 1 CA",
    ]
    *errors, answer = ask(*bad, MIDDLEHAND)
    assert [error.split()[0] for error in errors] == ["error"] * len(bad)
    assert answer == "18"


@pytest.mark.parametrize("seed", range(6))
def test_a_question_gives_the_view_that_the_seat_has_at_the_table(seed):
    for position in positions(random_deal(Terms("skat", 36, "seeger-fabian"), seed).log):
        seat = position.deal.turn
        view = position.view(seat) if seat is not None else None
        if view and view.prompt.phase != "declare" and not view.open_hands:
            asked = view_for(f"{seat} {write_moves(position.log)[0]}")
            assert replace(asked, events=()) == replace(view, events=())
