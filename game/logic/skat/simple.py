"""Simple Skat: no open games, no announcements, no jumps, and every game is played out."""

from game.logic.actions import Offer
from game.logic.game import Game, Step
from game.logic.skat.calls import PASS
from game.logic.skat.declaration import BASES, Declaration
from game.logic.skat.phase import Layout, finish, offer
from game.logic.skat.rules import FOUR_PLAYERS, RuleSet
from game.logic.skat.scoring import passed_in
from game.logic.terms import Terms
from game.logic.text import Text

DECLARATIONS = (
    *(Declaration(trump, "plain", base) for trump, base in BASES.items()),
    Declaration("N", "plain", 23),
    *(Declaration(t + "H", "hand", base, ("game", "hand"), hand=True) for t, base in BASES.items()),
    Declaration("NH", "hand", 35, hand=True),
)


class Simple(RuleSet):
    name = "skat-simple"
    rounds = (1, 3, 6)
    ends_early = False
    allows_overbid_null = True

    def __init__(self) -> None:
        super().__init__(DECLARATIONS)

    def length_objection(self, terms: Terms) -> Text | None:
        if FOUR_PLAYERS in terms.rules:
            return super().length_objection(terms)
        return Game.length_objection(self, terms)

    def bids_above(self, terms: Terms, bid: int) -> tuple[int, ...]:
        return super().bids_above(terms, bid)[:1]

    def last_pass(self, terms: Terms) -> Offer:
        return offer(PASS, "redeal")

    def all_pass(self, layout: Layout) -> Step:
        return finish(layout, passed_in(layout, void=True))
