"""Blunders that anybody could see, judged by a plain search of the tests' own."""

import json
import random
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai import matches
from game.ai.player import player
from game.ai.skat import easy, medium
from game.ai.skat.heuristics.claims import way_out
from game.cli.bot import answer
from game.logic.actions import Call, Play
from game.logic.cards import HIDDEN, without
from game.logic.log import deal_out
from game.logic.records.question import read_question
from game.logic.shuffle import shuffled
from game.logic.skat import PRESETS, rule_set
from game.logic.skat.cards import points
from game.logic.skat.knowledge import know
from game.logic.tricks import playable, winning
from tests.logic.skat.deals import after, dealt

LEVELS = pytest.mark.parametrize("level", ["medium", "strong"])
CASES = [
    json.loads(line) for line in Path(__file__).with_name("endings.jsonl").read_text().splitlines()
]
TERMS = PRESETS["tournament"]
ALL_ACES = """
    CJ SJ HJ CA CT SA ST HA HT DA
    C7 C8 C9 S7 S8 H7 H9 D7 D8 D9
    DJ CK CQ SK SQ HK HQ H8 DK DQ
    S9 DT
"""


def positions(seed, opening=""):
    """Each position of a deal that `easy` plays."""
    rules = rule_set("skat")
    position = deal_out(TERMS, rules.fresh_plan(TERMS, 1), shuffled(rules.pack, seed))
    position = after(opening, position)
    while (seat := position.deal.turn) is not None:
        yield position, position.view(seat)
        position = position.after(seat, easy.choose(position.view(seat), seed))


def worlds(view, known):
    first, second = (seat for seat in known.active if seat != view.seat)

    def hands(seat, left):
        possible = [card for card in left if view.order.suit[card] not in known.voids[seat]]
        shown = tuple(card for card in view.hands[seat] if card != HIDDEN)
        return [shown + c for c in combinations(possible, len(view.hands[seat]) - len(shown))]

    for one in hands(first, known.unseen):
        for other in hands(second, [card for card in known.unseen if card not in one]):
            by_seat = {view.seat: view.hand, first: one, second: other}
            yield tuple(by_seat[seat] for seat in range(3))


def winners(view, known):
    """The cards with which the seat's side wins in every possible deal."""
    order, declarer, null = view.order, known.declarer, known.declaration.is_null

    @cache
    def declarer_wins(hands, trick, seat, card, conceded):
        hands = tuple(without(h, (card,)) if s == seat else h for s, h in enumerate(hands))
        trick, seat = (*trick, (seat, card)), (seat + 1) % 3
        if len(trick) == 3:
            seat = winning(trick, order)[0]
            conceded += 0 if null or seat == declarer else points(card for _, card in trick)
            lost, trick = seat == declarer if null else conceded >= 60, ()
            if lost or not hands[seat]:
                return not lost
        cards = playable(hands[seat], trick, order)
        best = any if seat == declarer else all
        return best(declarer_wins(hands, trick, seat, each, conceded) for each in cards)

    so_far = 0 if null else sum(known.points.values()) - known.points[declarer]
    deals = list(worlds(view, known))
    return {
        card
        for card in view.prompt.playable
        if all(
            declarer_wins(hands, view.trick, view.seat, card, so_far) == (view.seat == declarer)
            for hands in deals
        )
    }


@cache
def decisive_positions(opening, most_cards, seeds):
    """Those in which some cards are sure to win and others are not. Few deals have one."""
    found = []
    for seed in seeds:
        for _, view in positions(seed, opening):
            known = know(view)
            if len(view.prompt.playable) < 2 or len(view.hand) > most_cards:
                continue
            conceded = sum(known.points.values()) - known.points[known.declarer]
            in_doubt = known.declaration.is_null or (30 < conceded < 60 and known.bid == 18)
            if in_doubt and 0 < len(sure := winners(view, known)) < len(view.prompt.playable):
                found.append((view.prompted(replace(view.prompt, anytime=())), sure))
    return found


@LEVELS
@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_it_wins_the_endings_that_the_first_release_lost(level, case):
    assert answer(read_question(case["question"]), level, 0) in case["accept"]


@LEVELS
def test_in_the_last_three_tricks_it_takes_a_line_that_is_sure_to_win(level):
    found = decisive_positions("", 3, (0, 9, 14, 21, 37, 43, 50, 75, 80, 97))
    assert {view.seat == view.contract.declarer for view, _ in found} == {True, False}
    assert [view for view, sure in found if player("skat", level)(view, 1).card not in sure] == []


@LEVELS
def test_it_finds_a_sure_defeat_of_an_open_null(level):
    found = decisive_positions("p p 18 h NOH", 4, (121, 445, 524, 535))
    found = [(view, sure) for view, sure in found if view.seat != 0]
    assert len(found) > 3
    assert [view for view, sure in found if player("skat", level)(view, 1).card not in sure] == []


@LEVELS
def test_it_finds_the_hole_in_an_open_null_at_the_first_lead(level):
    cards = """
        D7 D9 DT DJ DQ DK DA CJ CQ CK
        C7 C8 C9 CT S7 S8 S9 H7 H9 D8
        ST SJ SQ SK H8 HT HJ HQ HK HA
        CA SA
    """
    assert player("skat", level)(after("18 p p h NOH", dealt(cards=cards)).view(0), 1) == Play("D7")


@LEVELS
def test_with_the_game_safe_it_throws_no_ten_under_a_ruff(level):
    cards = """
        CJ SJ CA CT SA ST HT H7 D7 D8
        DJ C7 C8 S7 S8 HA H8 H9 DA DT
        HJ CK CQ SK SQ C9 S9 D9 DK DQ
        HK HQ
    """
    moves = "p p 18 h GH  CA C7 CK  CT C8 CQ  SA S7 SK  ST S8 SQ  CJ DJ HJ  D7 DA D9  HA C9"
    view = after(moves, dealt(cards=cards)).view(0)
    assert player("skat", level)(view.prompted(replace(view.prompt, anytime=())), 1) == Play("H7")


@LEVELS
def test_it_claims_only_once_the_rest_is_certain(level):
    def move(moves):
        return player("skat", level)(after(moves, dealt(cards=ALL_ACES)).view(0), 1)

    assert isinstance(move("p p 18 s S9.DT G"), Play)
    assert move("p p 18 s S9.DT G  CJ C7 DJ") == Call("SC")
    assert isinstance(move("p p 18 s CJ.SJ G  CA C7 CQ"), Play)


def test_the_bot_plays_on_where_the_table_would_claim():
    deal = "CJ.SJ.HJ.CA.CT.SA.ST.HA.HT.DA" + ".??" * 22
    question = read_question(f"0 w {deal} 1 p 2 p 0 18 0 GH 0 CJ 1 C7 2 DJ")
    assert medium.choose(question.view, 0) == Call("SC")
    assert answer(question, "medium", 0) in question.view.hand


def test_no_claim_or_concession_changes_the_score():
    def anything(level, view, seed):
        return Play(random.Random(seed).choice(view.prompt.playable))

    def plays_on(level, view, seed):
        declares = view.seat == view.contract.declarer
        view = view.prompted(replace(view.prompt, anytime=()))
        return medium.choose(view, seed) if declares else anything(level, view, seed)

    seen = Counter()
    for seed in range(50, 68):
        for position, view in positions(seed):
            if view.prompt.playable and (code := way_out(view, know(view))):
                seen[code, view.seat == view.contract.declarer] += 1
                if seen[code, view.seat == view.contract.declarer] > 6:
                    continue
                ended = position.after(view.seat, Call(code))
                ended = matches.play_out(ended, ["medium"] * 3, seed)
                played = matches.play_out(position, ["medium"] * 3, seed, plays_on)
                assert len(ended.view(0).tricks) == len(view.tricks)
                assert ended.deal.result.scores == played.deal.result.scores
    assert set(seen) == {("SC", True), ("RE", True), ("RE", False)}
