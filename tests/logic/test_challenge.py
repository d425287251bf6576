from itertools import combinations, product

import pytest

from game.logic import challenge
from game.logic.challenge import TERMS, Challenge, daily, fresh, read, recognise
from game.logic.games import GAMES
from game.logic.session import Session

TODAY = daily(TERMS[0], 2026, 12, 25)


@pytest.mark.parametrize("terms", TERMS)
def test_a_code_gives_back_its_playable_terms_and_its_seed(terms):
    made = fresh(terms)
    assert GAMES[terms.game].objection(terms) is None
    assert read(made.code) == made == recognise(terms, made.seed)


def test_a_date_gives_the_same_code_and_cards_in_every_release():
    assert TODAY.code == "09VM-NWX5"
    assert Session(TODAY.terms).deal(TODAY.seed).position.view(0).hand[:4] == (
        "S7",
        "CJ",
        "SA",
        "CT",
    )
    assert daily(TERMS[0], 2026, 12, 26) != TODAY


@pytest.mark.parametrize(
    "typing",
    [
        str.lower,
        " ".join,
        lambda code: f" {code.replace('-', '–')}\n",
        lambda c: c.replace("0", "o"),
    ],
)
def test_case_spacing_and_lookalikes_do_not_matter(typing):
    assert read(typing(TODAY.code)) == TODAY


def test_every_wrong_character_and_every_swap_is_noticed():
    code = daily(TERMS[7], 2027, 1, 1).code.replace("-", "")
    typos = {code[:at] + c + code[at + 1 :] for at, c in product(range(8), challenge._ALPHABET)}
    for a, b in combinations(range(8), 2):
        typos.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    assert [typo for typo in typos if isinstance(read(typo), Challenge)] == [code]


@pytest.mark.parametrize(
    ("code", "key"),
    [("", "wrong_length"), ("1234-56789", "wrong_length"), ("ÄÄÄÄUUUU", "mistyped")],
)
def test_a_bad_code_says_why(code, key):
    assert read(code).key == f"challenge.{key}"


def test_other_sessions_are_no_challenge():
    assert recognise(TERMS[0], None) is None
    assert recognise(TERMS[0], 5) is None
    assert recognise(TERMS[1], TODAY.seed) is None
