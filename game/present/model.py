"""All that a screen is told about a table. It is plain data, and its texts are still keys.

A `Text` is put into words by the reader. A `str` is shown as it is.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.logic.actions import Give
from game.logic.cards import Card, Cards
from game.logic.result import Exhibit
from game.logic.text import Text
from game.table.requests import Act, Request

Page: TypeAlias = Literal[
    "hint", "last_trick", "calls", "scores", "seats", "standings", "leave", "play_forced"
]
"""What a screen shows or does by itself. `play_forced` turns that preference on."""
Mood: TypeAlias = Literal["calm", "thinking", "talking", "surprised", "happy", "sad"]


class Model(Struct, frozen=True, omit_defaults=True):
    pass


# Controls


class StandingOrder(Model, frozen=True):
    """Calls that are to be made without asking again, such as passing to the end."""

    name: str
    value: str = ""
    since: int = 0
    """How many events the deal had when it was given."""
    line: Text | None = None
    """What the table says while it stands."""


NO_ORDER = StandingOrder("")


class Button(Model, frozen=True):
    """A press sends `request`, keeps `order` as the standing one, and opens `opens`."""

    name: str
    label: Text
    request: Request | None = None
    order: StandingOrder | None = None
    opens: Page | None = None
    kind: Literal["plain", "primary", "danger"] = "plain"
    icon: str | None = None
    """The name of an icon, or a suit."""
    figure: int | None = None
    """It can stand for the label where there is little room."""
    detail: Text | None = None
    """A second line: what the call is worth or promises."""
    story: Text | None = None
    """A sentence on what follows from it."""
    warning: Text | None = None
    """It has to be read and confirmed first."""
    barred: Text | None = None
    """Why it cannot be pressed."""
    enabled: bool = True


class CallRow(Model, frozen=True, tag="row"):
    buttons: tuple[Button, ...]


class CallCards(Model, frozen=True, tag="cards"):
    """Large buttons, each with its `story`."""

    buttons: tuple[Button, ...]
    help: Text


class BidSteps(Model, frozen=True, tag="steps"):
    """One of `steps` is shown at a time, beside `buttons`. Minus and plus go through them."""

    steps: tuple[Button, ...]
    buttons: tuple[Button, ...]


class Choice(Model, frozen=True):
    """A tab or a tile of a `Picker`."""

    key: str
    label: Text | str
    emblem: str | None = None
    """A suit, or the name of an icon."""
    short_label: Text | None = None


class Pick(Model, frozen=True):
    """What a tab and a tile come to. Its warning is on show, so it needs no second question."""

    tab: str
    tile: str
    confirm: Button
    remark: Text | None = None
    hand: Cards = ()
    """The hand as it is held for this game."""


class Picker(Model, frozen=True):
    """Choose a tab if there are any, then a tile, then confirm. Some pairs have no `Pick`."""

    tabs: tuple[Choice, ...]
    tiles: tuple[Choice, ...]
    picks: tuple[Pick, ...]
    help: Text
    unpicked: Text
    """What the confirming button says until there is a pick."""
    buttons: tuple[Button, ...] = ()

    def pick(self, tab: str, tile: str | None) -> Pick | None:
        return next((pick for pick in self.picks if (pick.tab, pick.tile) == (tab, tile)), None)


class GamePicker(Picker, frozen=True, tag="games"):
    """Each tile shows the `detail` of its pick.

    Beside a packet, confirming sends the packet, and keeps the pick's `order` if there is a pick.
    """


class BiddingBox(Picker, frozen=True, tag="box"):
    """A tile that the chosen tab lacks moves on to the first tab that has it."""


Chooser: TypeAlias = CallRow | CallCards | BidSteps | GamePicker | BiddingBox


class PacketModel(Model, frozen=True):
    """Cards to pick from the hand, one for each slot."""

    state: int
    slots: int
    captions: tuple[Text, ...]
    """One for each slot, or one for all."""
    labels: tuple[Text, ...]
    """Of the button that sends it, by the number of cards picked."""
    incomplete: Text
    buttons: tuple[Button, ...] = ()

    def request(self, cards: Cards) -> Act:
        return Act(self.state, Give(cards))


class HandCard(Model, frozen=True):
    card: Card
    state: Literal["waiting", "chosen", "playable", "pickable", "dimmed"]
    request: Act | None = None
    order: StandingOrder | None = None
    """Before the reader's turn, a tap chooses the card for it, or takes that back."""
    why_not: Text | None = None


class Limits(Model, frozen=True):
    """How far the auction is to run by itself."""

    caption: Text
    suggested: tuple[Button, ...]
    ladder: tuple[Button, ...]


class TurnModel(Model, frozen=True):
    """How the reader answers, apart from playing a card."""

    phase: str
    chooser: Chooser | None = None
    packet: PacketModel | None = None
    limits: Limits | None = None


# The board


class Person(Model, frozen=True):
    name: str
    computer: bool = True
    total: int | None = None
    trouble: Text | None = None
    """Shown in place of the role, for someone who is not there."""
    character: Text | None = None


class Bubble(Model, frozen=True):
    label: Text
    fresh: bool
    """It is the latest call of all."""
    meaning: Text | None = None
    """What a tap on it says."""
    passes: bool = False


class SeatModel(Model, frozen=True):
    player: int
    """It stays with a person who changes seats."""
    person: Person
    roles: tuple[Text, ...]
    """The most important first."""
    cards: Cards
    """In the order in which they are held, with `HIDDEN` for a back."""
    tricks: tuple[Cards, ...] = ()
    """They lie face down."""
    to_act: bool = False
    laid_open: bool = False
    badge: str | None = None
    """An icon for the role, since its name may not fit."""
    bubble: Bubble | None = None


class TrickCard(Model, frozen=True):
    seat: int
    card: Card
    caption: Text | None = None
    wins: bool = False


class StockModel(Model, frozen=True):
    label: Text
    cards: Cards
    face_up: Cards = ()
    turned_up: bool = False
    """Some of it is being shown to all, and so lies large."""
    parked: bool = False
    """It waits at the side during play."""


class Mark(Model, frozen=True):
    new: bool = False
    glow: bool = False
    dim: bool = False
    tag: str | None = None


class Header(Model, frozen=True):
    titles: tuple[Text, ...]
    """The same thing at greater and lesser length. The first that fits is shown."""
    facts: tuple[Text, ...]
    """The most important first, since the last may not fit."""
    emblem: str = "cards"
    """A suit, or the name of an icon."""
    figure: int | None = None
    goal: Text | None = None


class Notes(Model, frozen=True, tag="notes"):
    lines: tuple[Text, ...]
    special: bool = False


class Target(Model, frozen=True):
    """One side's tricks against what it needs."""

    whose: Text
    ours: bool
    text: Text
    taken: int
    of: int
    target: int | None
    at_most: bool = False
    penalty: Text | None = None
    penalised: bool = False


class Targets(Model, frozen=True, tag="targets"):
    sides: tuple[Target, ...]
    passed: tuple[Exhibit, ...] = ()
    """The cards that the reader gave and was given."""


class AuctionCell(Model, frozen=True):
    label: Text
    figure: str = ""
    """With `emblem`, the short form of a bid. A pass has none."""
    emblem: str | None = None
    meaning: Text | None = None


class Auction(Model, frozen=True, tag="auction"):
    seats: tuple[int, ...]
    """In the order in which they speak."""
    rounds: tuple[tuple[AuctionCell | None, ...], ...]
    """Each has a cell for each of `seats`."""


Aside: TypeAlias = Notes | Targets | Auction


class BoardModel(Model, frozen=True):
    game: str
    reader: int
    """A seat, or less than 0 for someone who has none."""
    bottom: int
    dealer: int
    seats: tuple[SeatModel, ...]
    trick: tuple[TrickCard, ...]
    stock: StockModel
    deck: int
    """How many cards have yet to be dealt."""
    header: Header
    declared: bool
    aside: Aside | None = None
    marks: dict[Card, Mark] = {}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.person.name for seat in self.seats)


class LookBack(Model, frozen=True):
    """The last trick, and the other cards that the reader may see again."""

    trick: tuple[TrickCard, ...]
    exhibits: tuple[Exhibit, ...]


# The end of a deal, and of a session


class Meter(Model, frozen=True):
    """How the declaring side and the others shared what there was to take."""

    unit: Text
    taken: int
    of: int
    target: int | None
    sides: tuple[str, ...] = ()


class WorkingLine(Model, frozen=True):
    reason: Text
    step: str
    total: int


class Score(Model, frozen=True):
    person: Person
    score: int
    mood: Mood
    own: bool
    before: int = 0
    """The total without this score."""
    rank: int = 0


class ResultModel(Model, frozen=True):
    caption: Text | None
    headline: Text
    scores: tuple[Score, ...]
    onward: Button
    buttons: tuple[Button, ...]
    waiting: tuple[Text, ...]
    """Why the table does not go on."""
    lines: tuple[WorkingLine, ...] = ()
    scored_by: str = ""
    score: int = 0
    """What the lines come to."""
    notes: tuple[Text, ...] = ()
    meter: Meter | None = None
    exhibits: tuple[Exhibit, ...] = ()


class Stoppage(Model, frozen=True):
    title: Text
    help: Text | None = None
    button: Button | None = None
    trouble: bool = False


class TableModel(Model, frozen=True):
    board: BoardModel
    hand: tuple[HandCard, ...]
    line: Text | None
    """What is happening, or what to do."""
    holdup: Text | None = None
    """It takes the place of `line` while the table waits for somebody who is not there."""
    character: Text | None = None
    dealing: bool = False
    """Nobody has spoken or played yet."""
    turn: TurnModel | None = None
    beside: Button | None = None
    """The one button that the moment calls for beside the line."""
    tools: tuple[Button, ...] = ()
    anytime: tuple[Button, ...] = ()
    """Calls that need no turn, for the menu."""
    free_seats: tuple[Button, ...] = ()
    look_back: LookBack | None = None
    stoppage: Stoppage | None = None
    clock: float = 0.0
    """The seconds that the seat to act has in all, or 0 if it has no limit."""
    watchers: tuple[str, ...] = ()
    result: ResultModel | None = None
    standings: ResultModel | None = None
    """Its scores are the totals, from first to last."""
