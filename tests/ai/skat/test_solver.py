import os
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.skat.solver import Solver
from game.ai.skat.solver.layout import CARDS, GRAND_GAME, arranged, as_dealt, bits_of
from game.cli.solve import solved
from game.logic import records
from game.logic.actions import Play
from game.logic.events import ALL_SEEING
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import rule_set
from game.logic.terms import Terms
from tests.logic.skat.deals import after, dealt, prompt

AUCTIONS = ("p p 18", "18 p p", "p 18 p")


def ending(seed, code, cards_left):
    """A hand game after random play, in which the declarer tends to be doing well."""
    rules, terms, lot = rule_set("skat"), Terms("skat", 3), random.Random(seed)
    position = deal_out(terms, rules.fresh_plan(terms, 1), shuffled(rules.pack, seed))
    position = after(f"{lot.choice(AUCTIONS)} h {code}", position)
    for _ in range(30 - cards_left):
        onward = [after(card, position) for card in prompt(position).playable]
        going = [each for each in onward if each.deal.result is None]
        if not going:
            return ending(seed + 1, code, cards_left)
        position = lot.choice(going)
    return position


def minimax(deal, declarer, fact):
    """Plain minimax over the real rules."""
    if deal.result:
        return int(deal.result.facts[fact])
    plays = map(Play, deal.prompt(deal.turn).playable)
    values = [minimax(deal.advance(deal.turn, play).deal, declarer, fact) for play in plays]
    return max(values) if deal.turn == declarer else min(values)


@given(st.integers(0, 10**6), st.sampled_from("DHSCG"), st.integers(1, 11))
def test_points_are_those_of_plain_minimax(seed, trump, cards_left):
    position = ending(seed, trump + "H", cards_left)
    view = position.view(ALL_SEEING)
    declarer, solver = view.contract.declarer, Solver(view)
    values = {
        card: minimax(after(card, position).deal, declarer, "points")
        for card in prompt(position).playable
    }
    best = (max if position.deal.turn == declarer else min)(values.values())
    assert Solver(view).reaches(best)
    assert not Solver(view).reaches(best + 1)
    assert solver.points() == best
    assert {card: solver.points(card) for card in values} == values


@given(st.integers(0, 10**6), st.sampled_from(["NH", "GHZ", "CHZ"]), st.integers(6, 11))
def test_null_and_schwarz_are_those_of_plain_minimax(seed, code, cards_left):
    position = late_in_a_game_for_tricks(seed, code, cards_left)
    view = position.view(ALL_SEEING)
    made = Solver(view).wins_null() if code == "NH" else Solver(view).takes_all()
    assert made == minimax(position.deal, view.contract.declarer, "won")


def late_in_a_game_for_tricks(seed, code, cards_left):
    """Forehand has had the highest or lowest cards so far; the last twelve lie at random."""
    lot, order = random.Random(seed), rule_set("skat").declarations[code].order
    for _ in range(500):
        pack = list(shuffled(rule_set("skat").pack, lot.random()))
        rest = sorted(pack[12:], key=lambda c: (c in order.trumps, -order.ranks.find(c[1])))
        rest = rest if code == "NH" else rest[::-1]
        hands = [pack[:4] + rest[:6], pack[4:8] + rest[8::2], pack[8:12] + rest[9::2], rest[6:8]]
        position = after(f"p p 18 h {code}", dealt(cards="\n".join(map(" ".join, hands))))
        for _ in range(30 - cards_left):
            cards = sorted(prompt(position).playable, key=lambda card: card in pack[:12])
            onward = (after(card, position) for card in cards)
            position = next((each for each in onward if each.deal.result is None), None)
            if position is None:
                break
        else:
            return position
    raise AssertionError("no game lasted")


@pytest.mark.parametrize(("diamond", "other", "wins"), [("D7", "D8", True), ("D8", "D7", False)])
def test_a_bare_eight_loses_a_null_that_a_bare_seven_wins(diamond, other, wins):
    cards = f"""
        {other} D9 DT DJ DQ DK DA CJ CQ CK
        C7 C8 C9 CT S7 S8 S9 H7 H9 {diamond}
        ST SJ SQ SK H8 HT HJ HQ HK HA
        CA SA
    """
    assert Solver(after("18 p p h NH", dealt(cards=cards)).view(ALL_SEEING)).wins_null() == wins


def test_a_game_must_have_been_declared():
    with pytest.raises(ValueError, match="no game"):
        Solver(dealt().view(ALL_SEEING))


@given(st.sets(st.sampled_from(CARDS[GRAND_GAME])), st.integers(0, 5))
def test_cards_keep_their_identity_in_every_layout(cards, game):
    assert arranged(game, bits_of(GRAND_GAME, cards)) == bits_of(game, cards)
    assert as_dealt(game, bits_of(game, cards)) == bits_of(GRAND_GAME, cards)


@pytest.mark.skipif("MATADOR_RECORDS" not in os.environ, reason="needs the real records")
def test_the_known_answers():
    lines = (Path(os.environ["MATADOR_RECORDS"]) / "solver-positions.sgf").read_text().splitlines()
    answers = [solved(records.read(line).position.log, None)["points"] for line in lines]
    assert answers == [int(re.search(r"best play: (\d+)", line)[1]) for line in lines]
