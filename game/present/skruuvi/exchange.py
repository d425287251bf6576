"""What the reader gave and was given, which stays on show all through the deal."""

from game.logic.events import STOCK
from game.logic.result import Exhibit
from game.logic.skruuvi import phases
from game.logic.text import say
from game.logic.view import View


def summary(view: View) -> tuple[Exhibit, ...]:
    """All that went and all that came, apart from a kitty that everybody saw."""
    moves = [move for move in view.passes if move.phase != phases.KITTY and view.seat >= 0]
    given = tuple(card for move in moves if move.source == view.seat for card in move.cards)
    received = tuple(card for move in moves if move.target == view.seat for card in move.cards)
    both = (("given", given), ("received", received))
    return tuple(Exhibit(say(f"skruuvi.passed.{key}"), cards) for key, cards in both if cards)


def one_by_one(view: View) -> tuple[Exhibit, ...]:
    """In the order in which it happened, each with the other player's name."""
    exhibits: list[Exhibit] = []
    for move in view.passes if view.seat >= 0 else ():
        if move.target == view.seat and move.phase != phases.KITTY:
            key = "shared" if move.source == STOCK else "from"
            exhibits.append(Exhibit(say(f"skruuvi.passed.{key}", seat=move.source), move.cards))
        elif move.source == view.seat:
            exhibits.append(Exhibit(say("skruuvi.passed.to", seat=move.target), move.cards))
    return tuple(exhibits)
