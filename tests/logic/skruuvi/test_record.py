import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic import records
from game.logic.events import ALL_SEEING
from game.logic.terms import Terms
from game.words import english
from tests.logic.skruuvi.deals import GAME, after, contracted, played_out
from tests.playouts import random_session

MANUAL = Path(__file__).parents[3] / "docs" / "skruuvi.md"
POSITION = played_out(after(contracted("5H", hands=["C:AKQJT98", "C:765 S:A"]), "pass double"))
TEXT = records.write(POSITION.log, ["Aino", "E]er\\o", "Kalle", "Väinö"], "x1")


def complaint(text):
    with pytest.raises(records.RecordError) as caught:
        records.read(text)
    return english(caught.value.reason)


def test_every_deal_of_a_session_with_every_option_is_read_back_as_it_was():
    terms = Terms("skruuvi", 12, rules=tuple(switch.name for switch in GAME.switches))
    for session in random_session(terms, seed=2):
        record = records.read(records.write(session.position.log))
        assert record.position.view(ALL_SEEING) == session.position.view(ALL_SEEING)
        assert record.dispute is None


def test_the_record_printed_in_the_manual_stays_readable():
    text = re.search(r"\(;GM\[Skruuvi\]VERSION.*?;\)", MANUAL.read_text("utf-8"), re.DOTALL)[0]
    record = records.read(text)
    assert (record.end, record.dispute) == ("played", None)


def test_names_and_id_stay_text():
    record = records.read(TEXT)
    assert (record.id, record.names) == ("x1", ("Aino", "E]er\\o", "Kalle", "Väinö"))


@pytest.mark.parametrize("width", [7, 31, 72])
def test_a_record_may_be_wrapped_anywhere(width):
    text = records.write(POSITION.log, id="49128140")
    chopped = "\r\n".join(text[start : start + width] for start in range(0, len(text), width))
    for wrapped in (chopped, textwrap.fill(text, width, subsequent_indent="  ")):
        record = records.read(wrapped)
        assert (record.id, record.position.log.moves) == ("49128140", POSITION.log.moves)


def test_unknown_tags_are_skipped_and_the_result_is_optional():
    bare = re.sub(r"(CONTRACT|\bR|DEAL|OF|SET|PLAYERS)\[[^]]*\]", "", TEXT)
    record = records.read(bare.replace("KIND[", "NOTE[windy]KIND["))
    assert record.position.deal.result == POSITION.deal.result


def test_a_stated_score_that_the_moves_do_not_give_is_disputed():
    record = records.read(re.sub(r"\]R\[[^]]*", "]R[1,-1,1,-1", TEXT))
    assert "states the score 1,-1,1,-1" in english(record.dispute)


def test_a_record_that_stops_early_is_unfinished():
    record = records.read(records.write(contracted("5H").log))
    assert (record.end, record.position.deal.turn) == ("unfinished", 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("VERSION[1]", "VERSION[3]", "version 3, which this release cannot read"),
        ("KIND[kitty]", "", "no KIND tag"),
        ("KIND[kitty]", "KIND[kotka]", "HAND0 tag needs 13 cards and has 12"),
        ("DEALER[0]", "DEALER[4]", 'DEALER tag cannot be "4"'),
        ("PLAYERS[0,1,2,3]", "PLAYERS[0,1,1,3]", "PLAYERS tag cannot be"),
        ("KIND[", "RULES[kontra]KIND[", "no rule named kontra"),
        ("HAND0[CA", "HAND0[C1", '"C1", which is not a card'),
        ("HAND0[CA", "HAND0[CK", "CK is dealt twice"),
        ("MV[0:", "MV[w:", "a move must start with"),
        ("MV[0:5H", "MV[1:5H", "move 1 (1:5H): it is the turn of seat 0"),
        ("MV[0:5H", "MV[0:8H", "there is no such move"),
        ("5H 1:pass", "5H 1:5S", "move 2 (1:5S): the bid is too low"),
        ("0:CA.CK.CQ.CJ", "0:CA.CK.CQ.SA", "does not hold that card"),
        ("0:CA.CK.CQ.CJ", "0:CA.CK.CQ", "Choose 4 different cards"),
        ("]CONTRACT", " 0:pass]CONTRACT", "already over"),
        (" ;)", "", "cut off"),
    ],
)
def test_an_error_names_its_cause(old, new, cause):
    assert old in TEXT
    assert cause in complaint(TEXT.replace(old, new, 1))


def test_a_revoke_and_a_card_played_twice_are_named():
    (_, led), (seat, card), *_ = POSITION.view(0).tricks[0]
    held = [c for trick in POSITION.view(0).tricks for s, c in trick if s == seat]
    wrong = next(c for c in held if c[0] != led[0])
    assert "a revoke" in complaint(TEXT.replace(f"{seat}:{card} ", f"{seat}:{wrong} "))
    assert "played twice" in complaint(TEXT.replace(f"{seat}:{card} ", f"{seat}:{led} "))


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text("0123:.,[]AH -", max_size=5))
def test_a_damaged_record_is_refused_cleanly_or_survives_a_round_trip(start, length, filler):
    try:
        log = records.read(TEXT[:start] + filler + TEXT[start + length :]).position.log
    except records.RecordError as error:
        assert not english(error.reason).startswith("records.")
    else:
        assert records.read(records.write(log)).position.log.moves == log.moves
