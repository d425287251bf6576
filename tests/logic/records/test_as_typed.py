"""Records as people type them give the clean record's deal, or an error that names the slip."""

import json
import re
from pathlib import Path

import pytest

from game.cli.bot import answer
from game.logic import records
from game.logic.records import RecordError
from game.logic.records.question import read_question
from game.logic.skat import PRESETS
from game.words import english
from tests.logic.records.test_iss import CLUBS, complaint, record, report
from tests.playouts import random_session, usual_terms

CASES = [
    json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()
]
SPELLINGS = {
    "lower case": str.lower,
    "capitals": str.upper,
    "cards in lower case": lambda text: re.sub(
        r"(?<=[ .:\[])[CSHD][AKQJT2-9](?=[ .\]])", lambda card: card[0].lower(), text
    ),
    "10 for T": lambda text: re.sub(r"(?<=[ .:\[][CSHD])T", "10", text),
    "GM last": lambda text: re.sub(r"(GM\[\w+\])(.*) ;", r"\2\1 ;", text),
}


@pytest.fixture(scope="module")
def deals():
    every = [*PRESETS.values(), usual_terms("skruuvi")]
    return [session.position.log for terms in every for session in random_session(terms)]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_another_spelling_gives_the_same_deal(deals, spelling):
    for log in deals:
        clean = records.write(log)
        typed = records.read(SPELLINGS[spelling](clean))
        assert (typed.position.log, typed.dispute) == (records.read(clean).position.log, None)


@pytest.mark.parametrize(
    ("moves", "contract"),
    [("0 s w CJ.DQ 0 s 0 H7.D7", "S"), ("0 s w CJ.DQ 0 H7.D7 0 s", "S"), ("0 sh", "SH")],
)
def test_s_means_spades_where_it_cannot_mean_the_skat(moves, contract):
    assert report(record(f"1 p 2 p 0 18 {moves}").lower())["contract"] == contract


def test_the_extension_is_read_in_any_case():
    read = records.read(record(CLUBS, "EX[Version:1,Scoring:Seeger-Fabian]"))
    assert read.position.log.terms.scoring == "seeger-fabian"


@pytest.mark.parametrize(
    ("tag", "named"),
    [
        ("EX[version:1,scorring:seeger-fabian]", '"scorring"'),
        ("EX[version:1,scoring=seeger-fabian]", '"scoring=seeger-fabian"'),
        ("EX[version:1,scoring:seeger-fabian,scoring:plain]", '"scoring" twice'),
        ("XE[version:1,scoring:seeger-fabian]", "is EX meant"),
    ],
)
def test_a_slip_that_would_change_the_rules_is_named(tag, named):
    assert named in complaint(record(CLUBS, tag))


def test_a_slip_in_a_skruuvi_tag_is_named(deals):
    assert "is DEALER meant" in complaint(records.write(deals[-1]).replace("DEALER[", "DEALLER["))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("0 G 0 S", "already been declared"),
        ("1 G", "turn of seat 0"),
        ("0 GH", "cannot be declared"),
    ],
)
def test_a_game_named_ahead_of_the_discard_is_checked_at_once(moves, cause):
    assert cause in complaint(record(f"1 p 2 p 0 18 0 s w CJ.DQ {moves} w TI.0"))


def reply(question):
    try:
        return answer(read_question(question), "medium", 0)
    except RecordError as error:
        return f"error {english(error.reason)}"


@pytest.mark.parametrize("case", CASES, ids=[case["about"] for case in CASES])
def test_the_worked_cases(case):
    if "question" in case:
        assert re.fullmatch(case["answer"], reply(case["question"]))
    elif case["expect"] == "error":
        assert complaint(case["record"])
    else:
        assert report(case["record"]).items() >= case["expect"].items()


@pytest.mark.parametrize(
    "moves",
    ["w C8", "w ??.??.??", "w ??.?? 0 G.??", "w ??.?? 0 GH.??.??", "w ??.?? 0 G.??.?? 0 ??"],
)
def test_an_error_quotes_no_card_that_the_question_lacks(moves):
    question = CASES[-1]["question"].partition(" 0 s ")[0] + f" 0 s {moves}"
    error = reply(question)
    assert error.startswith("error")
    assert all(card in question for card in re.findall(r"\b[CSHD][AKQJT7-9]\b", error))
