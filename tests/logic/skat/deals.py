"""Skat deals written as text."""

from game.logic.actions import Call, Give, Play, Refusal
from game.logic.log import deal_out
from game.logic.skat import rule_set
from game.logic.skat.cards import PACK, stacked
from game.logic.terms import Terms
from game.words import english

CARDS = """
    SJ HJ CA CT CK C9 C8 SA H7 D7
    DJ CQ ST SK S9 HA HT H8 DK D8
    C7 SQ S8 S7 HK HQ H9 DA DT D9
    CJ DQ
"""
"""Forehand, middlehand, rearhand and the skat."""

FOREHAND_DECLARES = "p p 18 "


def dealt(game="skat", *rules, cards=CARDS, scoring="plain", plan=None):
    terms = Terms(game, 12, scoring, rules)
    *hands, skat = [tuple(line.split()) for line in cards.strip().splitlines()]
    return deal_out(terms, plan or rule_set(game).fresh_plan(terms, 1), stacked(hands, skat))


def attempt(position, move):
    """A move is a call, a card or `card.card`, after `seat:` if it is made out of turn."""
    seat, _, word = move.rpartition(":")
    action = Give(tuple(word.split("."))) if "." in word else (Play if word in PACK else Call)(word)
    return position.after(int(seat) if seat else position.deal.turn, action)


def after(moves, position=None):
    position = position or dealt()
    for move in moves.split():
        position = attempt(position, move)
        assert not isinstance(position, Refusal), f"{move}: {english(position.reason)}"
    return position


def refusal(position, move):
    return english(attempt(position, move).reason)


def played_out(position):
    """Everybody plays the first card allowed."""
    while position.deal.result is None:
        position = after(prompt(position).playable[0], position)
    return position


def prompt(position):
    return position.deal.prompt(position.deal.turn)


def offers(position):
    return {offer.code: offer for offer in prompt(position).calls}
