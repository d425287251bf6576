"""The Skat list and the Skruuvi sheet as data: a row for each deal, and a foot for each player."""

from collections.abc import Iterable, Sequence
from operator import add, sub
from types import ModuleType

from msgspec import Struct
from msgspec.structs import astuple

from game.logic.games import GAMES, part
from game.logic.result import Outcome
from game.logic.terms import Terms
from game.logic.text import Text

MOST_POINTS = 29_999
"""That can be typed in as a foot."""


class Foot(Struct, frozen=True):
    """One player's sums, over a deal, a list or an evening."""

    points: int = 0
    """Without tournament points."""
    won: int = 0
    lost: int = 0
    from_others: int = 0
    """The tournament points for games that the others lost."""
    from_own: int = 0
    """The tournament points for the player's own games, won less lost."""

    @property
    def total(self) -> int:
        return self.points + self.from_own + self.from_others

    def __add__(self, other: "Foot") -> "Foot":
        return Foot(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: "Foot") -> "Foot":
        return Foot(*map(sub, astuple(self), astuple(other)))


class Row(Struct, frozen=True):
    """One deal. Players are counted as in `Plan.players`, whatever their seats were."""

    number: int
    section: int
    """The round of Skat or the set of Skruuvi."""
    label: Text
    declarer: int | None
    scores: tuple[Foot, ...]
    """By player, what this deal adds."""
    running: tuple[Foot, ...]
    sitting_out: tuple[int, ...] = ()
    multiplier: int = 1
    value: int = 0
    """Skat's plus or minus value; Skruuvi's result for `side`."""
    base: int = 0
    matadors: int = 0
    """Positive for "with", negative for "without"."""
    marks: tuple[str, ...] = ()
    """Of `skat.sheet.MARKS`."""
    side: tuple[int, ...] = ()
    """In Skruuvi, the players whose tricks, aces and result the row gives."""
    tricks: int | None = None
    aces: int = 0

    @property
    def passed(self) -> bool:
        return self.declarer is None and not any(score.points for score in self.scores)


class Sheet(Struct, frozen=True):
    terms: Terms
    rows: tuple[Row, ...]
    feet: tuple[Foot, ...]
    tournament: bool = False
    """Whether the totals include Seeger-Fabian points."""

    @property
    def blank(self) -> bool:
        return not self.rows and all(foot == Foot() for foot in self.feet)

    def up_to(self, rows: int) -> "Sheet":
        """As it stood after so many rows."""
        if rows >= len(self.rows):
            return self
        feet = self.rows[rows - 1].running if rows else (Foot(),) * len(self.feet)
        return Sheet(self.terms, self.rows[:rows], feet, self.tournament)


def layout_of(game: str) -> ModuleType | None:
    """The family's own rows and columns. A game without them gets a plain list."""
    return part("game.logic.club.{family}.sheet", game)


def summed(feet: Iterable[Foot]) -> Foot:
    return sum(feet, Foot())


def sheet_of(
    terms: Terms,
    outcomes: Sequence[Outcome],
    players: int | None = None,
    tournament: bool | None = None,
) -> Sheet:
    """The list of a session. Void deals are left out.

    `players` is for Skruuvi with five. `tournament` overrides the scoring of the terms.
    """
    players = players or GAMES[terms.game].seats(terms.rules)
    own = layout_of(terms.game)
    scoring = own.TOURNAMENT_SCORING if own else None
    tournament = scoring is not None and (
        terms.scoring == scoring if tournament is None else tournament
    )
    counted = [outcome for outcome in outcomes if not outcome.result.void]
    running, rows = (Foot(),) * players, []
    for done in range(1, len(counted) + 1):
        so_far = counted[:done]
        rows.append(
            own.row(terms, so_far, running, tournament)
            if own
            else plain_row(terms, so_far, running)
        )
        running = rows[-1].running
    return Sheet(terms, tuple(rows), running, tournament)


def plain_row(
    terms: Terms, outcomes: Sequence[Outcome], before: tuple[Foot, ...], made: bool | None = None
) -> Row:
    """Of the last of the outcomes: what it adds to each player's total."""
    plan, result = outcomes[-1].plan, outcomes[-1].result
    declarer = None if result.declarer is None else plan.players[result.declarer]
    made = result.declarer in result.winners if made is None else made
    scores = tuple(
        Foot(total - old.points, int(p == declarer and made), int(p == declarer and not made))
        for p, (old, total) in enumerate(
            zip(before, _totals(terms, outcomes, len(before)), strict=True)
        )
    )
    return Row(
        plan.number,
        plan.section,
        result.label,
        declarer,
        scores,
        tuple(map(add, before, scores)),
        tuple(player for player in range(len(before)) if player not in plan.players),
        result.multiplier,
        result.scores[result.subject],
    )


def _totals(terms: Terms, outcomes: Sequence[Outcome], players: int) -> list[int]:
    game = GAMES[terms.game]
    if players == game.seats(terms.rules):
        return game.totals(terms, outcomes)
    by_player = [dict(zip(o.plan.players, o.result.scores, strict=True)) for o in outcomes]
    return [sum(scores.get(player, 0) for scores in by_player) for player in range(players)]
