"""Skruuvi deals set up and played from short text."""

from game.logic.actions import Call, Give, Play, Refusal
from game.logic.cards import RANKS
from game.logic.games import GAMES
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skruuvi.game import make_plan
from game.logic.terms import Terms

GAME = GAMES["skruuvi"]
EIGHT_PASSES = " pass" * 8
FOUR_PASSES = " pass" * 4


def holding(text):
    """Cards from `S:AK2 H:T9`."""
    return tuple(part[0] + rank for part in text.split() for rank in part[2:])


def dealt(kind="kitty", *rules, dealer=0, seed=1, hands=(), facts=None):
    """Seats beyond `hands` get the other cards, and so does a hand that is too short."""
    size = 13 if kind == "kotka" else 12
    wanted = [holding(hand) for hand in hands]
    rest = [c for c in shuffled(GAME.pack, seed) if not any(c in hand for hand in wanted)]
    cards = [c for hand in wanted for c in (*hand, *(rest.pop() for _ in range(size - len(hand))))]
    plan = make_plan(1, 12, kind, facts=facts, dealer=dealer)
    return deal_out(Terms("skruuvi", 12, rules=rules), plan, (*cards, *rest))


def prompt(position):
    return position.deal.prompt(position.deal.turn)


def view(position):
    return position.view(position.deal.turn)


def act(position, action):
    after = position.after(position.deal.turn, action)
    assert not isinstance(after, Refusal), after
    return after


def after(position, script):
    """Calls by their codes and cards by theirs. `give` hands over the first cards of the hand."""
    for word in script.split():
        asked = prompt(position)
        if word == "give":
            action = Give(asked.packet.choices[: len(asked.packet.to)])
        elif word[0] in "CSHD" and word[1] in RANKS:
            action = Give(tuple(word.split("."))) if asked.packet else Play(word)
        else:
            action = Call(word)
        position = act(position, action)
    return position


def turns(position, script):
    """Who acts at each step, and then who is to act."""
    seats = []
    for word in script.split():
        seats.append(position.deal.turn)
        position = after(position, word)
    return [*seats, position.deal.turn]


def contracted(bid, kind="kitty", *rules, **dealing):
    """The dealer's bid stands through both auctions."""
    return after(dealt(kind, *rules, **dealing), f"{bid}{EIGHT_PASSES} give give{FOUR_PASSES}")


def played_out(position):
    while position.deal.turn is not None:
        asked = prompt(position)
        if asked.playable:
            position = act(position, Play(asked.playable[0]))
        else:
            position = after(position, asked.codes[0] if asked.calls else "give")
    return position
