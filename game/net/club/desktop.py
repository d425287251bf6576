"""What a desktop guest is told between tables, in the messages that every guest knows."""

from game.club import reports
from game.club.overview import Overview
from game.club.whereabouts import whereabouts
from game.logic.club.draw import drawn
from game.logic.club.evening import Programme
from game.logic.events import WATCHER
from game.logic.games import GAMES
from game.logic.result import Standing
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.table.messages import Snapshot
from game.table.names import COMPUTERS
from game.table.room import ClubComparison, ClubNote, ClubPlacing, Options, Player, Room
from game.words import english

_NEWER_RULES = frozenset({"skat-to-loser", "spitze", "revolution"})
"""Those of a club's rules that release 0.1.0 lacks."""


def likely_terms(programme: Programme, guests: int) -> Terms:
    """Of the first table, when so many come. Zero guests is an unknown number."""
    return programme.terms(min(4, len(drawn(programme, range(guests or 4))[0].seats)))


def beyond_first_release(terms: Terms, before: Terms | None = None) -> Text | None:
    """Why a guest of release 0.1.0 cannot sit down on these terms, in words that it can show."""
    if _NEWER_RULES & set(terms.rules) or GAMES[terms.game].objection(terms):
        return say("net.closed.unknown_game")
    if before not in (None, terms):
        return Text(english("club.refused.join_again"))  # It shows an unknown key as it is.
    return None


def waiting_room(overview: Overview, seal: str, terms: Terms, deal: int | None) -> Room:
    """A lobby that nobody sits down in. `deal` is the one to compare, or None for the latest."""
    assert overview.evening
    evening = overview.evening
    size = GAMES[terms.game].seats(terms.rules)
    standings = tuple(
        ClubPlacing(p.place, overview.name(p.member), round(float(p.total), 2))
        for p in overview.standings
    )
    line = whereabouts(overview, evening.seals.get(seal))
    return Room(
        terms=terms,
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
            club=overview.charter.name,
            line=line,
            standings=standings,
            over=evening.over,
            comparison=_comparison(overview, deal),
        ),
    )


def _comparison(overview: Overview, deal: int | None) -> ClubComparison | None:
    assert overview.evening
    if not (compared := reports.compared(overview)):
        return None
    deal = len(compared) - 1 if deal is None else min(deal, len(compared) - 1)
    series, at = compared[deal]
    taken, plays = overview.evening.programme.tables.TAKEN[1], reports.plays(overview, series, at)
    return ClubComparison(deal, len(compared), series + 1, at + 1, taken, tuple(plays))


def no_deal(room: Room) -> Snapshot:
    level = tuple(Standing(player, 0, 1) for player in range(len(room.players)))
    return Snapshot(0, WATCHER, (), None, None, (), level)
