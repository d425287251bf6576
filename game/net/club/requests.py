"""What a phone's club page can ask: messages of the type `club`, told apart by `do`."""

from typing import Annotated, Any, TypeAlias, cast

from msgspec import Meta, Struct

from game.club import check_in, reports
from game.club.club import NOT_NOW, Club
from game.logic.club.entries import Writing
from game.logic.text import Text, say
from game.net.club.page import Answer, Reading, Tab, may_keep
from game.net.wire import shaped
from game.words import Words

TYPE = "club"
Short: TypeAlias = Annotated[str, Meta(max_length=32)]
Index: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)]


class _Asked(Struct, frozen=True, tag_field="do", tag=str.lower):
    id: Short


class Open(_Asked, frozen=True):
    tab: Tab
    row: Index | None = None


class Identify(_Asked, frozen=True):
    member: Index | None
    """None is somebody new."""


class Attend(_Asked, frozen=True):
    present: bool


class Keep(_Asked, frozen=True):
    """Take the list, or as its scorer pass it on."""

    member: Index | None = None


class Write(_Asked, frozen=True):
    series: Index
    table: Index
    row: Index
    entry: Annotated[dict[Short, Short], Meta(max_length=16)] | None
    correction: bool = False


Asked: TypeAlias = Open | Identify | Attend | Keep | Write


def carry_out(
    club: Club, seal: str, reading: Reading, fields: dict[str, Any], words: Words
) -> None:
    """Leave the answer in `reading`. Raises `WireError`."""
    asked: Asked = shaped(fields, cast("type[Asked]", Asked))
    member, refusal = club.evening.seals.get(seal), cast(Text | None, NOT_NOW)
    match asked:
        case Open(tab=tab, row=row):
            reading.tab, reading.row, refusal = tab, row, None
        case Identify(member=None) if member is None:
            refusal = check_in.as_newcomer(club, seal, reading.typed)
        case Identify(member=int(chosen)) if member is None:
            if any(found.id == chosen for found in check_in.candidates(club, reading.typed)):
                refusal = check_in.as_member(club, seal, chosen)
        case Attend(present=present) if member is not None:
            refusal = club.set_present(member, present)
        case Keep() if member is not None:
            refusal = _keep(club, member, asked.member)
        case Write() if member is not None:
            refusal, words = _write(club, member, asked, words)
            reading.row = reading.row if refusal else None
    reading.answer = Answer(asked.id, words(refusal) if refusal else "")


def _keep(club: Club, member: int, successor: int | None) -> Text | None:
    if not club.evening.series or (chair := club.evening.series[-1].chair_of(member)) is None:
        return NOT_NOW
    overview = club.overview()
    state = overview.lists[-1][chair[0]]
    if state.table.scorer != member and not may_keep(overview, state):
        return say("club.refused.not_scorer")
    return club.set_scorer(chair[0], member if successor is None else successor)


def _write(club: Club, member: int, asked: Write, words: Words) -> tuple[Text | None, Words]:
    """The refusal, and the words that know the seats which it names."""
    overview = club.overview()
    if asked.series >= len(overview.lists) or asked.table >= len(overview.lists[asked.series]):
        return NOT_NOW, words
    writing = Writing(asked.id, asked.row, asked.entry, asked.correction, member)
    words = reports.at_seats(overview, overview.lists[asked.series][asked.table], asked.row, words)
    return club.write(asked.series, asked.table, writing), words
