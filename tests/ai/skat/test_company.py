from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai import matches
from game.ai.player import level_module
from game.ai.skat.characters import CHARACTERS
from game.ai.worker import checked_move
from game.logic.actions import Call
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import PRESETS, rule_set
from tests.logic.skat.deals import after

TERMS = PRESETS["tournament"]


def test_easy_players_bid_and_play_every_kind_of_game():
    deals = matches.session(replace(TERMS, deals=150), ["easy"] * 3, 5)
    games = Counter(getattr(deal.position.view(0).contract, "code", "") for deal in deals)
    assert games[""] < 0.15 * 150
    assert {code[:1] for code in games} >= set("DHSCGN")
    assert any(code[1:] == "H" for code in games)


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_characters_can_be_told_apart(level):
    rules, choose = rule_set("skat"), level_module("skat", level).choose
    deals = [
        deal_out(TERMS, rules.fresh_plan(TERMS, 1), shuffled(rules.pack, n)) for n in range(40)
    ]

    def saying(moves, code, name):
        views = [after(moves, deal).view(0) for deal in deals]
        return {
            n for n, view in enumerate(views) if choose(view, 1, CHARACTERS[name]) == Call(code)
        }

    careful, steady, bold = (saying("p p", "18", name) for name in ("careful", "steady", "bold"))
    assert careful < steady < bold
    assert saying("p p 18", "h", "steady") < saying("p p 18", "h", "hand")


def test_a_character_reaches_the_player_by_its_name():
    rules = rule_set("skat")
    deals = [
        deal_out(TERMS, rules.fresh_plan(TERMS, 1), shuffled(rules.pack, n)) for n in range(40)
    ]

    def bids(name):
        return sum(checked_move("easy", deal.view(1), 1, name) == Call("18") for deal in deals)

    assert bids("careful") < bids("") == bids("of a later release") < bids("bold")
