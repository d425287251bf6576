"""Who is at a table and how it is set up, as one person is shown it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.logic.terms import Terms
from game.logic.text import Text

Stage: TypeAlias = Literal["lobby", "playing", "between", "over"]

Presence: TypeAlias = Literal["computer", "here", "missing", "away"]
"""A `missing` person's link is down and the table waits. For one `away`, a computer plays."""

Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=86_400)]


class Options(Struct, frozen=True):
    """The host's switches."""

    hints: bool = True
    open_review: bool = False
    """Whether seated guests are sent all the cards of a deal once it is over."""
    grace: Seconds = 30.0
    """How long the table waits for a missing person before a computer plays the seat."""
    turn_clock: Seconds = 0.0
    """How long it waits for a person who is here. Zero is for ever."""
    count_points: bool = True
    """Whether everybody is shown the running count of card points."""
    voice: bool = False
    """Whether people may talk to each other."""


class Player(Struct, frozen=True):
    """One place in the lobby. `Plan.players` says which seat it has in a deal."""

    name: str
    level: str
    """Of the computer that has this place, or that would stand in."""
    presence: Presence
    person: int | None = None
    """The number that `Remove` takes, if a person has this place."""
    host: bool = False
    ready: bool = False
    phone: bool = False
    """A phone that is `missing` has most likely just gone dark."""
    seconds_left: Annotated[int, Meta(ge=0)] | None = None
    """Of the grace time or the turn clock, if one runs. The room is sent again each second."""
    claimant: int | None = None
    """The number of a newcomer who gave this absent person's name, for `GiveSeat`."""
    character: str = ""
    """A computer's, unless it has the usual one."""


class Watcher(Struct, frozen=True):
    name: str
    person: int
    claim: int | None = None
    """The computer's place that this watcher takes over when the deal ends."""


class ClubPlacing(Struct, frozen=True, array_like=True):
    place: int
    name: str
    total: float


class ClubPlay(Struct, frozen=True, array_like=True):
    table: int
    declarer: Text | str | None
    game: Text
    taken: int | None
    value: int


class ClubComparison(Struct, frozen=True):
    """How each table played one deal of a duplicate evening."""

    deal: int
    deals: int
    """With `deal`, from 0: which of how many that every table has played."""
    series: int
    number: int
    taken: Text
    """What `ClubPlay.taken` counts: card points or tricks."""
    plays: tuple[ClubPlay, ...]


class ClubNote(Struct, frozen=True, omit_defaults=True):
    """Where in a club's evening a guest is. Between tables the three numbers are 0."""

    series: int = 0
    table: int = 0
    sitting: int = 0
    """From 1. A table of five sits down afresh for each set."""
    club: str = ""
    line: Text | None = None
    """Between tables: what happens next."""
    standings: tuple[ClubPlacing, ...] = ()
    over: bool = False
    comparison: ClubComparison | None = None

    @property
    def where(self) -> tuple[int, int, int]:
        return self.series, self.table, self.sitting


class Room(Struct, frozen=True, tag="room"):
    """Sent first, and again whenever any of it changes."""

    terms: Terms
    stage: Stage
    players: tuple[Player, ...]
    watchers: tuple[Watcher, ...]
    options: Options
    person: int
    """The reader's own number."""
    place: int | None
    """The reader's index in `players`, or None for a watcher."""
    host: bool
    """Whether the reader is the host. In solo play it always is."""
    lan: bool = False
    locked: bool = False
    """Whether newcomers need the PIN."""
    paused: bool = False
    gathering: bool = False
    """A continued LAN table waits until everybody is back or the host sends `Start`."""
    assisted: bool = False
    """A hint or a take-back was used, which keeps the session out of the high scores."""
    practice: bool = False
    """One prepared deal that is not saved."""
    seed: int | None = None
    """Never set at a LAN table."""
    name: str = ""
    """The host's, who may have no place and be no watcher."""
    leader: int | None = None
    """The person who may send a `LeaderRequest` besides the host. Release 0.1.0 names nobody."""
    assigned: bool = False
    """The host gives out the places, and nobody else moves, starts or asks for a rematch."""
    can_swap: bool = False
    """Whether `Swap` is taken now. A host of release 0.1.0 would hang up on it."""
    lots: int = 0
    """How often lots have been drawn for the places."""

    @property
    def host_name(self) -> str:
        return self.name or next((player.name for player in self.players if player.host), "")

    club: ClubNote | None = None

    def is_elsewhere_than(self, before: "Room | None") -> bool:
        """Whether a club has moved the reader, who must then forget the table before."""
        return bool(self.club and before and before.club and before.club.where != self.club.where)

    @property
    def shared_screen(self) -> bool:
        """Whether the reader is a host that is no person."""
        watches = any(watcher.person == self.person for watcher in self.watchers)
        return self.lan and self.host and self.place is None and not watches

    @property
    def leads(self) -> bool:
        return self.host or self.leader == self.person
