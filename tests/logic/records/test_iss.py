import os
import random
import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic import records
from game.logic.actions import Call
from game.logic.records import RecordError, format_of
from game.logic.session import Session
from game.logic.skat import PRESETS
from game.logic.terms import Terms
from game.words import english
from tests.logic.skat.deals import CARDS, after, dealt, played_out
from tests.playouts import random_action

DEAL = "w " + ".".join(CARDS.split())
CLUBS = "1 p 2 p 0 18 0 s w CJ.DQ 0 C.H7.D7 "
EVERY_RULE = (*PRESETS["pub"].rules, "bock-96", "skat-to-loser", "four-players")


def record(moves, more=""):
    return f"(;GM[Skat]ID[7]P0[Ann]P1[Bo]P2[Cy]MV[{DEAL} {moves} ]{more} ;)"


def report(text):
    read = records.read(text)
    return format_of(read.position.log).report(read)


def complaint(text):
    with pytest.raises(RecordError) as error:
        records.read(text)
    return english(error.value.reason)


@pytest.mark.parametrize(
    ("moves", "end", "score"),
    [
        ("1 p 2 p 0 p", "passed", None),
        (CLUBS + "0 CJ", "unfinished", None),
        (CLUBS + "0 CJ 2 RE", "unfinished", None),
        (CLUBS + "0 CJ w TI.1", "abandoned", None),
        (CLUBS + "0 ?? w LE.0", "abandoned", None),
        ("1 18 w LE.2", "abandoned", None),
        (CLUBS + "0 RE", "conceded", -96),
        (CLUBS + "0 SC 2 RE 0 CJ 2 RE 1 RE", "conceded", 72),
        (CLUBS + "0 RE w LE.1", "conceded", -96),
        ("1 p 2 p 0 18 0 s w DQ.CJ 0 C 0 H7.D7 0 RE", "conceded", -96),
        ("1 p 2 p 0 18 0 NHO 0 SA 1 S9 2 S7", "played", -118),
        ("1 p 2 p 0 18 0 CZH 0 H7 1 H8 2 H9 2 DA 0 D7", "played", -216),
        ("1 p 2 p 0 18 0 CHO.SJ.HJ.CA.CT.CK.C9.C8.SA.H7.D7 1 RE 2 RE", "conceded", 120),
        ("1 171 0 p 2 p 1 DH 1 RE", "conceded", -342),
    ],
)
def test_how_a_record_ends(moves, end, score):
    line = report(record(moves))
    assert (line["id"], line["end"], line["score"]) == ("7", end, score)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (record(CLUBS + "0 CJ 1 HA"), "move 9 (1 HA): a revoke"),
        (record(CLUBS + "0 CJ 1 CJ"), "played twice"),
        (record(CLUBS + "0 HA"), "does not hold"),
        (record(CLUBS + "1 DJ"), "turn of seat 0"),
        (record(CLUBS + "0 RE 1 DJ"), "already over"),
        (record(CLUBS + "0 XX"), "no such move"),
        (record(CLUBS + "5 CJ"), 'not "5"'),
        (record(CLUBS + "0"), "cut off"),
        (record(CLUBS)[:-20], "cut off"),
        (record("1 24 0 p 2 p 1 s w CJ.DQ 1 N.HA.HT"), "Worth only 23"),
        (record("1 18 0 p 2 p 1 s w CJ.D7"), "the skat is CJ.DQ"),
        (record("").replace("DQ", "CJ"), "CJ is dealt twice"),
        (record("").replace(".DQ", ""), "31 cards"),
        (record("").replace("DQ", "D2"), "not a Skat card"),
        (record("", "EX[version:2]"), "version 2"),
        (record("", "EX[version:1,rules:pmn]"), "no rule named pmn"),
        (record("", "MV[]"), "given twice"),
        (record("").replace("Skat", "Go"), 'no game named "Go"'),
        (record("", f"CO[{'x' * 70000}]"), "64 KB"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_record_names_its_cause(text, cause):
    assert cause in complaint(text)


def test_a_stated_score_that_differs_is_disputed():
    assert records.read(record(CLUBS + "0 RE", "R0[1.5]R[d:0 loss v:-96]")).dispute is None
    dispute = records.read(record(CLUBS + "0 RE", "R[d:0 loss v:-48]")).dispute
    assert english(dispute) == "the record states the score -48, but its moves give -96"


def test_an_international_deal_is_written_in_the_servers_form():
    log = after("p p 18 s H7.D7 C SC RE RE").log
    assert records.write(log, ["Ann", "Bo", "Cy"]) == (
        f"(;GM[Skat]PC[Matador]ID[1]P0[Ann]P1[Bo]P2[Cy]MV[{DEAL} {CLUBS}0 SC 1 RE 2 RE ]"
        "R[d:0 win v:72 m:3 bidok p:120 t:10 s:1 z:1 p0:0 p1:0 p2:0 l:-1 to:-1 r:1] ;)"
    )


def test_the_first_version_of_the_extension_stays_readable():
    historic = record(
        "1 p 2 p 0 10 0 t 0 pmn w CJ.DQ 0 H7.SA 0 RE", "EX[version:1,game:skat-historic]"
    )
    assert (report(historic)["contract"], report(historic)["score"]) == ("D2", -40)
    bock = "EX[version:1,game:skat,rules:kontra+bock-96+four-players,deal:6,of:12,bock:2]"
    doubled = report(record(CLUBS + "0 CJ 1 kontra 0 re 0 RE", bock))
    assert (doubled["declarer"], doubled["scores"]) == (0, [-768, 0, 0, 0])


def test_names_stay_text():
    names = ("a]MV[b", "(;GM[Skat]", "back\\slash ä")
    assert records.read(records.write(dealt().log, names)).names == names


@pytest.mark.parametrize(
    "terms",
    [*PRESETS.values(), Terms("skat", 24, rules=EVERY_RULE), Terms("skat-historic", 30)],
    ids=lambda terms: f"{terms.game}-{terms.deals}",
)
def test_random_deals_survive_a_round_trip(terms):
    dice, session = random.Random(1), Session(terms)
    while not session.over:
        session = session.deal(3)
        while session.in_deal:
            deal, seat = session.position.deal, dice.randrange(3)
            if (anytime := deal.prompt(seat).anytime) and dice.random() < 0.03:
                session = session.after(seat, Call(dice.choice(anytime).code))
            else:
                session = session.after(deal.turn, random_action(deal.prompt(deal.turn), dice))
        read = records.read(records.write(session.position.log))
        assert (read.position.log, read.dispute) == (session.position.log, None)


def test_a_record_may_be_wrapped_anywhere():
    text = records.write(played_out(after("20 y 22 y p 120 y p s H7.D7 C")).log, id="4912814")
    for width in range(9, 90, 2):
        folded = "\n".join(text[at : at + width] for at in range(0, len(text), width))
        for wrapped in (folded, textwrap.fill(text, width, subsequent_indent="  ")):
            assert report(wrapped) == report(text)
            assert records.read(wrapped).dispute is None


@given(st.data())
def test_any_damage_is_read_or_refused_cleanly(data):
    text = records.write(
        after("p p 18 s H7.D7 C CJ kontra re 0:SC RE RE", dealt("skat", "kontra")).log
    )
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 6))
    damaged = text[:at] + data.draw(st.text("w012 .\n[]\\:,CJ?²", max_size=4)) + text[at + cut :]
    try:
        assert report(damaged)["game"] == "skat"
    except RecordError as error:
        assert "records." not in english(error.reason)


@pytest.mark.skipif("MATADOR_RECORDS" not in os.environ, reason="needs the real records")
@pytest.mark.parametrize("name", ["iss.sgf", "xskat-selfplay.sgf"])
def test_real_games_give_the_stated_result(name):
    checked = 0
    for text in (Path(os.environ["MATADOR_RECORDS"]) / name).read_text().splitlines():
        line, stated = report(text), dict(re.findall(r"\b([dvmpt]):(-?\d+)", text))
        assert (line["end"] == "abandoned") == bool(re.search(r"w (TI|LE)\.", text))
        if line["score"] is not None:
            keys = {"d": "declarer", "v": "score", "m": "matadors", "p": "points", "t": "tricks"}
            assert {key: str(line[keys[key]]) for key in stated} == stated
            checked += 1
    assert checked > 50
