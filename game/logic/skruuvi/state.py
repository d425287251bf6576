"""Everything about a deal at one moment."""

from msgspec import Struct

from game.logic.cards import RANKS, Cards, Ranking, ranking
from game.logic.events import Contract
from game.logic.result import Result
from game.logic.skruuvi.auction import Auction
from game.logic.terms import Plan
from game.logic.tricks import Trick

PLAIN_ORDER = ranking((), RANKS)


class Proposal(Struct, frozen=True):
    """A claim or a concession that awaits its answers."""

    seat: int
    code: str
    turn: int
    """Who plays if it is refused."""


class State(Struct, frozen=True):
    rules: tuple[str, ...]
    plan: Plan
    hands: tuple[Cards, ...]
    """Always sorted, so that their order tells nothing of how the cards arrived."""
    kitty: Cards
    phase: str
    queue: tuple[int, ...]
    """The seat to act, then those who will be asked the same in this phase."""
    auction: Auction = Auction()
    first_level: int = 0
    """The level of the bid that won the first auction."""
    volunteers: tuple[int, ...] = ()
    """Who has offered to play the Bolshevik and not withdrawn."""
    contract: Contract | None = None
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    winners: tuple[int, ...] = ()
    proposal: Proposal | None = None
    proposed: tuple[tuple[int, str], ...] = ()
    """Each seat's claim and concession so far."""
    result: Result | None = None

    @property
    def seat(self) -> int:
        return self.queue[0]

    @property
    def agreed(self) -> Contract:
        """The contract, in a phase that has one."""
        assert self.contract is not None
        return self.contract

    @property
    def order(self) -> Ranking:
        return ranking(self.agreed.trumps, RANKS)
