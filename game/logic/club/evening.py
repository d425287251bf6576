"""What a club keeps: its members, and each evening's programme, draws and lists."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.logic.club.entries import Writing
from game.logic.club.money import Stakes
from game.logic.club.plans import FIVE
from game.logic.club.sheet import Foot
from game.logic.club.tables import Tables, tables_of
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.logic.text import Text, say

MOST_PLAYERS = 100
MOST_MEMBERS = 2000
MOST_SERIES = 8
MOST_DEALS = 96
NAME_LENGTH = 40

Way: TypeAlias = Literal["screens", "cards", "paper"]
WAYS: tuple[Way, ...] = ("screens", "cards", "paper")


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    number: str = ""
    """The club's own number for the member, if it has them."""
    former: bool = False
    """No longer listed, but still named in past evenings."""


class Programme(Struct, frozen=True):
    game: str = "skat"
    rules: tuple[str, ...] = ()
    series: int = 2
    deals: int = 48
    deals_at_three: int = 36
    duplicate: bool = False
    way: Way = "screens"
    """How a newly drawn table plays."""
    level: str = "medium"
    stakes: Stakes = Stakes()

    @classmethod
    def usual(cls, game: str) -> "Programme":
        deals, at_three = tables_of(game).LENGTHS[0]
        return cls(game, deals=deals, deals_at_three=at_three)

    @property
    def tables(self) -> Tables:
        return tables_of(self.game)

    def terms(self, players: int) -> Terms:
        """For a table of this size."""
        deals = self.deals_at_three if players == 3 else self.deals
        return self.tables.terms(self.game, self.rules, deals, players)

    @property
    def objection(self) -> Text | None:
        if not 1 <= self.series <= MOST_SERIES:
            return say("club.refused.series", most=MOST_SERIES)
        if not all(1 <= deals <= MOST_DEALS for deals in (self.deals, self.deals_at_three)):
            return say("club.refused.deals", most=MOST_DEALS)
        if unfit := set(self.rules) & self.tables.UNFIT_RULES:
            return say("club.refused.unfit_rule", rule=say(f"switch.{min(unfit)}.label"))
        if self.duplicate and (found := set(self.rules) & self.tables.CARRIED_RULES):
            return say("club.refused.duplicate_rule", rule=say(f"switch.{min(found)}.label"))
        return GAMES[self.game].rules_objection(self.terms(4))


class Handover(Struct, frozen=True):
    """From `row` on, a chair is somebody else's."""

    place: int
    row: int
    member: int | None


class TableList(Struct, frozen=True, omit_defaults=True):
    """One table in one series."""

    seats: Annotated[tuple[int | None, ...], Meta(min_length=3, max_length=FIVE)]
    """By place, the member who began there. None is a computer, outside the ranking."""
    way: Way
    scorer: int | None = None
    handovers: tuple[Handover, ...] = ()
    writings: tuple[Writing, ...] = ()
    feet: tuple[Foot, ...] = ()
    """What was typed in from paper."""
    begun: int = 0
    """How many deals it had begun in another way when it went on paper."""
    closed: bool = False
    """The organiser has ended it where it stood."""

    def sitters(self, row: int | None = None) -> tuple[int | None, ...]:
        """By place, who has the chair in that row, or after all handovers."""
        sitters = list(self.seats)
        for handover in self.handovers:
            if row is None or handover.row <= row:
                sitters[handover.place] = handover.member
        return tuple(sitters)

    @property
    def members(self) -> set[int]:
        """All who have sat here."""
        named = (*self.seats, *(handover.member for handover in self.handovers))
        return {member for member in named if member is not None}


class Series(Struct, frozen=True):
    tables: tuple[TableList, ...]
    started: bool = False

    def chair_of(self, member: int) -> tuple[int, int] | None:
        """The table's index and the place."""
        for index, table in enumerate(self.tables):
            if member in (sitters := table.sitters()):
                return index, sitters.index(member)
        return None


class SeriesScore(Struct, frozen=True):
    member: int
    foot: Foot


class Evening(Struct, frozen=True):
    id: str
    """Names the evening to its guests, as a table's id does."""
    date: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d$")]
    """As 2026-12-29."""
    programme: Programme
    seed: int
    """It decides the lots and the cards, so nobody is ever shown it."""
    pin: str = ""
    present: tuple[int, ...] = ()
    seals: dict[str, int] = {}
    """The member that each phone or desktop has checked in as."""
    barred: tuple[str, ...] = ()
    series: tuple[Series, ...] = ()
    over: bool = False
    scores: tuple[SeriesScore, ...] = ()
    """Written when the evening ends, for the season's table."""
    port: int = 0
    web_port: int = 0
    """Where it last listened, which is where its guests look first."""
    headless: bool = False


class Charter(Struct, frozen=True):
    """The club's own settings."""

    name: str = ""
    season_start: str = ""
    """A date. Evenings before it belong to earlier seasons."""
    least_series: int = 1
    """How many series a member must have played to be ranked in the season."""


def shown_names(members: Iterable[Member]) -> dict[int, str]:
    """By id. Members who share a name have their number after it, or else their id."""
    members = list(members)
    bearers = Counter(member.name.casefold() for member in members if not member.former)
    return {
        member.id: f"{member.name} ({member.number or f'#{member.id}'})"
        if bearers[member.name.casefold()] > (not member.former)
        else member.name
        for member in members
    }
