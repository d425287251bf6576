"""What a desktop guest is told between tables, in the messages that every guest knows."""

from game.club.overview import Overview
from game.club.whereabouts import whereabouts
from game.logic.club.draw import drawn
from game.logic.events import WATCHER
from game.logic.result import Standing
from game.table.messages import Snapshot
from game.table.names import COMPUTERS
from game.table.room import ClubNote, ClubPlacing, Options, Player, Room


def waiting_room(overview: Overview, seal: str, guests: int) -> Room:
    """A lobby that nobody sits down in.

    A guest of release 0.1.0 cannot follow a change of rules, so these are its likeliest table's.
    """
    assert overview.evening
    evening = overview.evening
    size = min(4, len(drawn(evening.programme, range(guests or 4))[0].seats))
    standings = tuple(
        ClubPlacing(p.place, overview.name(p.member), round(float(p.total), 2))
        for p in overview.standings
    )
    line = whereabouts(overview, evening.seals.get(seal))
    return Room(
        terms=evening.programme.terms(size),
        stage="lobby",
        players=tuple(
            Player(name, evening.programme.level, "computer") for name in COMPUTERS[:size]
        ),
        watchers=(),
        options=Options(hints=False),
        person=0,
        place=None,
        host=False,
        lan=True,
        assigned=True,
        club=ClubNote(
            club=overview.charter.name, line=line, standings=standings, over=evening.over
        ),
    )


def no_deal(room: Room) -> Snapshot:
    level = tuple(Standing(player, 0, 1) for player in range(len(room.players)))
    return Snapshot(0, WATCHER, (), None, None, (), level)
