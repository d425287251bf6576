"""Deals for the strong player's tests."""

import random

from game.logic.actions import Call, Give
from game.logic.games import GAMES
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skruuvi.game import make_plan
from game.logic.terms import Terms
from tests.playouts import random_action

PACK = GAMES["skruuvi"].pack
KINDS = ("kitty", "kotka", "kitty", "bolshevik", "kitty")
RULES = ((), ("no-aces-if-failed", "ordered-packets"), ("kotka-ranking", "redouble-x4"))


def dealt(kind, cards, rules=(), dealer=0):
    return deal_out(Terms("skruuvi", 12, rules=rules), make_plan(dealer + 1, 12, kind), cards)


def with_hands(kind, *hands, rules=()):
    """The first seats get these cards, written as `SAK2 HT9`, and the rest fall by chance."""
    named = [suit[0] + rank for hand in hands for suit in hand.split() for rank in suit[1:]]
    return dealt(kind, (*named, *(card for card in shuffled(PACK, 1) if card not in named)), rules)


def after(position, *moves):
    """A string is calls, and a tuple a packet."""
    for move in moves:
        for action in map(Call, move.split()) if isinstance(move, str) else [Give(move)]:
            position = position.after(position.deal.turn, action)
    return position


def random_positions(seed):
    """Every position of a random deal. The seeds go through all kinds, options and all-pass."""
    rng = random.Random(seed)
    position = dealt(KINDS[seed % 5], shuffled(PACK, seed), RULES[seed % 3], seed % 4)
    steps = [position]
    while (seat := position.deal.turn) is not None:
        prompt = position.deal.prompt(seat)
        action = random_action(prompt, rng)
        misere = next((code for code in prompt.codes if code.endswith("M")), None)
        if prompt.phase == "auction" and (seed % 7 == 0 or len(steps) > 4):
            action = Call("pass")
        elif prompt.phase == "offer" and len(steps) == 2:
            action = Call("bolshevik")
        elif misere and seed % 2 and action != Call("pass"):
            action = Call(misere)
        position = position.after(seat, action)
        steps.append(position)
    return steps
