"""The prepared deals of the Skat lessons."""

from msgspec.structs import replace

from game.logic.games import GAMES
from game.logic.log import DealLog
from game.logic.skat.cards import stacked
from game.logic.terms import Terms
from game.scenes.learn.lesson import cards

GAME = "skat-simple"


def dealt(number: int, *hands: str, skat: str, forehand: int = 0) -> DealLog:
    """The hands are those of forehand, middlehand and rearhand."""
    terms = Terms(GAME, 5)
    plan = replace(GAMES[GAME].fresh_plan(terms, forehand + 1), number=number)
    return DealLog(terms, plan, stacked([cards(hand) for hand in hands], cards(skat)))
