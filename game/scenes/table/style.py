"""What is particular to a game on screen. Each family of games has a subclass."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.logic.cards import Card, Cards
from game.logic.events import Called
from game.logic.result import Exhibit
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.table.geometry import Layout
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.table.turn import Turn


class Summary(NamedTuple):
    """What the header says."""

    titles: tuple[Text, ...]
    """The same thing at greater and lesser length. The first that fits is shown."""
    facts: tuple[Text, ...]
    """The most important first, since the last may not fit."""
    emblem: str = "cards"
    """A suit, or the name of an icon."""
    figure: int | None = None
    goal: Text | None = None


class Meter(NamedTuple):
    """How the declaring side and the others shared what there was to take."""

    unit: Text
    taken: int
    of: int
    target: int | None


class Chooser(Protocol):
    """The buttons for one prompt's calls."""

    def draw(self, ui: Ui, layout: Layout) -> None: ...


class Style:
    stock = say("table.stock")
    section = "table.round"
    pass_code = ""
    doubles: tuple[str, ...] = ()
    """The calls that get a banner."""

    def summary(self, view: View) -> Summary:
        raise NotImplementedError

    def roles(self, view: View, seat: int) -> tuple[Text, ...]:
        """The most important first."""
        raise NotImplementedError

    def draw_aside(
        self, ui: Ui, layout: Layout, view: View, on_tap: Callable[[], None] | None
    ) -> None:
        """`on_tap` opens the list of calls."""

    def chooser(self, turn: "Turn") -> Chooser | None:
        """None leaves the calls to a plain row of buttons."""
        return None

    def received(self, view: View) -> Cards:
        """The cards to mark as new in the hand."""
        came = {card for move in view.passes if move.target == view.seat for card in move.cards}
        return () if view.trick or view.tricks else tuple(c for c in view.hand if c in came)

    def tags(self, view: View) -> dict[Card, str]:
        """Figures to pin to the cards of the trick."""
        return {}

    def gain(self, view: View) -> int:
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

    def meaning(self, view: View, call: Called) -> Text | None:
        """What a computer tells its partner by a call."""
        return None

    def aim(self, view: View) -> Text | None:
        """For the contract's banner, where tricks are not what is wanted."""
        return None

    def announcement(self, plan: Plan) -> Text | None:
        """A banner for the start of an unusual deal."""
        return None


def progress(view: View, tricks: int) -> tuple[Text, ...]:
    deal = say("table.deal", number=view.plan.number, of=view.plan.of)
    if view.contract is None:
        return (deal,)
    number = len(view.tricks) + (view.result is None or not view.tricks)
    return deal, say("table.trick", number=min(number, tricks), of=tricks)


def contract_titles(view: View) -> tuple[Text, ...]:
    assert view.contract
    label, declarer = view.contract.label, view.contract.declarer
    if view.contract.multiplier > 1:
        label = say("table.times", game=label, times=view.contract.multiplier)
    return (label,) if declarer is None else (say("table.plays", seat=declarer, game=label), label)
