"""Skat by the International Skat Order."""

from collections.abc import Iterator, Sequence

from game.logic.result import Outcome
from game.logic.shuffle import derive
from game.logic.skat.declaration import ANNOUNCED, BASES, SCHNEIDER, SCHWARZ, Declaration
from game.logic.skat.rules import RuleSet
from game.logic.skat.scoring import TOURNAMENT
from game.logic.terms import Terms

ANY_BID = "any-bid"
"""Not a switch to choose: it marks the record of a server that took a bid off the ladder."""


def _declarations() -> Iterator[Declaration]:
    for trump, base in BASES.items():
        yield Declaration(trump, "plain", base)
    yield Declaration("N", "plain", 23)
    yield Declaration("NO", "ouvert", 46, open=True)
    hand = ("game", "hand")
    schneider, schwarz = hand + ANNOUNCED[SCHNEIDER], hand + ANNOUNCED[SCHWARZ]
    for trump, base in BASES.items():
        yield Declaration(trump + "H", "hand", base, hand, hand=True)
        yield Declaration(trump + "HS", "schneider", base, schneider, hand=True, promise=SCHNEIDER)
        yield Declaration(trump + "HZ", "schwarz", base, schwarz, hand=True, promise=SCHWARZ)
        yield Declaration(
            trump + "O", "ouvert", base, (*schwarz, "ouvert"), hand=True, open=True, promise=SCHWARZ
        )
    yield Declaration("NH", "hand", 35, hand=True)
    yield Declaration("NOH", "ouvert_hand", 59, hand=True, open=True)


class International(RuleSet):
    name = "skat"
    scorings = ("plain", TOURNAMENT)

    def __init__(self) -> None:
        super().__init__(_declarations())

    def bids_above(self, terms: Terms, bid: int) -> tuple[int, ...]:
        if ANY_BID in terms.rules:
            return tuple(range(max(bid + 1, self.ladder[0]), self.ladder[-1] + 1))
        return super().bids_above(terms, bid)

    def tie_break(self, terms: Terms, outcomes: Sequence[Outcome], player: int) -> tuple[int, ...]:
        """In a tournament: more games won, then fewer lost, and at the very end the lot."""
        if terms.scoring != TOURNAMENT:
            return ()
        games = [o.result.facts["won"] for o in outcomes if o.result.declarer == player]
        lot = 0
        if outcomes and self.plan(terms, outcomes) is None:
            lot = derive("lot", player, *outcomes[-1].result.exhibits[0].cards)
        return (sum(games), sum(games) - len(games), lot)
