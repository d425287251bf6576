"""What is particular to a family of games on screen.

`game.present.<family>` has a subclass as its `PRESENTER`. A family without one gets the plain one.
"""

from msgspec.structs import replace

from game.logic.actions import Call, Offer
from game.logic.cards import Card, Cards
from game.logic.games import GAMES, part
from game.logic.result import Exhibit
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.present.buttons import call_row
from game.present.model import (
    Aside,
    Auction,
    AuctionCell,
    Chooser,
    Header,
    Limits,
    Meter,
    StandingOrder,
)
from game.present.reader import Preferences, Reader


class Presenter:
    stock = say("table.stock")
    section = "table.round"
    pass_code = ""
    doubles: tuple[str, ...] = ()
    """The calls that get a banner."""

    def header(self, view: View, preferences: Preferences) -> Header:
        game = GAMES[view.terms.game]
        titles = contract_titles(view) if view.contract else (say(f"game.{game.name}.label"),)
        header = Header(titles, progress(view, len(view.tricks) + _tricks_left(view)))
        if view.seat < 0:
            return header
        return replace(header, figure=view.winners.count(view.seat), goal=say("table.tricks"))

    def roles(self, view: View, seat: int) -> tuple[Text, ...]:
        """The most important first."""
        return (say("table.role.dealer"),) if seat == view.plan.dealer else ()

    def badge(self, view: View, seat: int) -> str | None:
        return None

    def aside(self, view: View) -> Aside | None:
        return None

    def chooser(self, view: View, state: int, reader: Reader) -> Chooser | None:
        """For the calls of a prompt that asks for no card, or to go with a packet."""
        prompt = view.question
        return None if prompt.packet else call_row(state, prompt.calls)

    def limits(self, view: View, state: int) -> Limits | None:
        return None

    def sure_claim(self, view: View) -> Offer | None:
        """The prompt's call that claims the rest, if the rest is certain."""
        return None

    def sure_answer(self, view: View) -> Call | None:
        """The agreement to another's claim, if no card could change the score."""
        return None

    def stands(self, view: View, order: StandingOrder) -> bool:
        """Whether an order that one of this family's buttons gave is still in force."""
        return False

    def follow(self, view: View, order: StandingOrder) -> Call | None:
        """The answer to the prompt under an order that stands."""
        return None

    def auction(self, view: View) -> Auction:
        """Every call so far, in a grid by seat."""
        return auction_grid(view, view.plan.active, dict(enumerate(self.cells(view))))

    def cells(self, view: View) -> list[AuctionCell]:
        """One for each of the view's calls."""
        return [
            AuctionCell(call.label, "" if call.code == self.pass_code else call.code)
            for call in view.calls
        ]

    def meaning(self, view: View, number: int) -> Text | None:
        """What a computer tells its partner by the call with this number."""
        return None

    def received(self, view: View) -> Cards:
        """The cards to mark as new in the hand."""
        came = {card for move in view.passes if move.target == view.seat for card in move.cards}
        return () if view.trick or view.tricks else tuple(c for c in view.hand if c in came)

    def tags(self, view: View) -> dict[Card, str]:
        """Figures to pin to the cards of the trick."""
        return {}

    def gain(self, view: View, preferences: Preferences) -> int:
        """What the trick just taken counts for its winner, or 0 if only its number matters."""
        return 0

    def wants_tricks(self, view: View, seat: int) -> bool:
        return True

    def meter(self, view: View) -> Meter | None:
        """For the result of a finished deal."""
        return None

    def exhibits(self, view: View) -> tuple[Exhibit, ...]:
        """The cards that the viewer may look at again."""
        return ()

    def aim(self, view: View) -> Text | None:
        """For the contract's banner, where tricks are not what is wanted."""
        return None

    def announcement(self, plan: Plan) -> Text | None:
        """A banner for the start of an unusual deal."""
        return None

    def partner(self, view: View) -> int | None:
        """The viewer's, where the seats alone decide that."""
        return None


def presenter_of(game: str) -> Presenter:
    module = part("game.present.{family}", game)
    presenter: Presenter = module.PRESENTER if module else Presenter()
    return presenter


def progress(view: View, tricks: int) -> tuple[Text, ...]:
    plan = view.plan
    deal = say("table.deal" if plan.of else "quick.deal", number=plan.number, of=plan.of)
    if view.contract is None:
        return (deal,)
    number = len(view.tricks) + (view.result is None or not view.tricks)
    return deal, say("table.trick", number=min(number, tricks), of=tricks)


def deal_heading(plan: Plan) -> Text:
    return say("table.deal_of" if plan.of else "quick.deal_heading", number=plan.number, of=plan.of)


def contract_titles(view: View) -> tuple[Text, ...]:
    assert view.contract
    label, declarer = view.contract.label, view.contract.declarer
    if view.contract.multiplier > 1:
        label = say("table.times", game=label, times=view.contract.multiplier)
    return (label,) if declarer is None else (say("table.plays", seat=declarer, game=label), label)


def auction_grid(view: View, seats: tuple[int, ...], cells: dict[int, AuctionCell]) -> Auction:
    """`cells` are by the number of the call. A round ends when the turn comes round again."""
    rounds: list[list[AuctionCell | None]] = []
    last = len(seats)
    for number, cell in cells.items():
        column = seats.index(view.calls[number].seat)
        if column <= last:
            rounds.append([None] * len(seats))
        rounds[-1][column], last = cell, column
    return Auction(seats, tuple(map(tuple, rounds)))


def _tricks_left(view: View) -> int:
    played = {seat for seat, _ in view.trick}
    return max(len(hand) + (seat in played) for seat, hand in enumerate(view.hands))
