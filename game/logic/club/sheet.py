"""The Skat list and the Skruuvi sheet as data: a row for each deal, and a foot for each player."""

from collections.abc import Iterable, Sequence
from operator import add, sub

from msgspec import Struct
from msgspec.structs import astuple

from game.logic.games import GAMES
from game.logic.result import Outcome, Result
from game.logic.skat import rule_set
from game.logic.skat.scoring import TOURNAMENT
from game.logic.skat.value import DECLARERS_BONUS, DEFENDERS_BONUS
from game.logic.terms import Terms
from game.logic.text import Text

MARKS = ("hand", "schneider", "schneider_announced", "schwarz", "schwarz_announced", "ouvert")
"""The columns of a Skat list. Their words are `skat.level.<name>`."""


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
    def is_skat(self) -> bool:
        return is_skat(self.terms.game)

    def up_to(self, rows: int) -> "Sheet":
        """As it stood after so many rows."""
        if rows >= len(self.rows):
            return self
        feet = self.rows[rows - 1].running if rows else (Foot(),) * len(self.feet)
        return Sheet(self.terms, self.rows[:rows], feet, self.tournament)


def is_skat(game: str) -> bool:
    return GAMES[game].family == "skat"


def tournament_feet(own: Sequence[Foot]) -> tuple[Foot, ...]:
    """A table's feet with the Seeger-Fabian points that follow from games won and lost."""
    share, all_lost = DEFENDERS_BONUS[len(own)], sum(foot.lost for foot in own)
    return tuple(
        Foot(
            f.points, f.won, f.lost, share * (all_lost - f.lost), DECLARERS_BONUS * (f.won - f.lost)
        )
        for f in own
    )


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
    skat = is_skat(terms.game)
    tournament = skat and (terms.scoring == TOURNAMENT if tournament is None else tournament)
    counted = [outcome for outcome in outcomes if not outcome.result.void]
    running, rows = (Foot(),) * players, []
    for done, outcome in enumerate(counted, 1):
        if skat:
            row = _skat_row(terms, outcome, running, tournament)
        else:
            row = _skruuvi_row(outcome, running, _skruuvi_totals(terms, counted[:done], players))
        rows.append(row)
        running = row.running
    return Sheet(terms, tuple(rows), running, tournament)


def _skat_row(terms: Terms, outcome: Outcome, before: tuple[Foot, ...], tournament: bool) -> Row:
    plan, result = outcome.plan, outcome.result
    scores = tuple(_own_score(terms, result, plan.players.index(p)) for p in range(len(before)))
    scores = tournament_feet(scores) if tournament else scores
    game = None if result.declarer is None else rule_set(terms.game).named(result.contract)
    levels = {line.reason.key.removeprefix("skat.level.") for line in result.lines}
    if game:
        levels |= {name for name, on in (("hand", game.hand), ("ouvert", game.open)) if on}
    return Row(
        plan.number,
        plan.section,
        result.label,
        None if result.declarer is None else plan.players[result.declarer],
        scores,
        tuple(old + new for old, new in zip(before, scores, strict=True)),
        tuple(player for seat, player in enumerate(plan.players) if seat not in plan.active),
        result.multiplier,
        result.facts.get("plain", 0),
        game.base if game else 0,
        result.facts.get("matadors", 0),
        tuple(mark for mark in MARKS if mark in levels),
    )


def _own_score(terms: Terms, result: Result, seat: int) -> Foot:
    points = result.scores[seat]
    if result.declarer is None:
        return Foot(points)
    if terms.scoring == TOURNAMENT:
        points = result.facts["plain"] if seat == result.declarer else 0
    if seat != result.declarer:
        return Foot(points)
    return Foot(points, result.facts["won"], 1 - result.facts["won"])


def _skruuvi_totals(terms: Terms, outcomes: Sequence[Outcome], players: int) -> list[int]:
    game = GAMES[terms.game]
    if players == game.seats(terms.rules):
        return game.totals(terms, outcomes)
    by_player = [dict(zip(o.plan.players, o.result.scores, strict=True)) for o in outcomes]
    return [sum(scores.get(player, 0) for scores in by_player) for player in range(players)]


def _skruuvi_row(outcome: Outcome, before: tuple[Foot, ...], totals: Sequence[int]) -> Row:
    plan, result = outcome.plan, outcome.result
    declarer = None if result.declarer is None else plan.players[result.declarer]
    made = result.facts.get("margin", 0) >= 0
    scores = tuple(
        Foot(total - old.points, int(p == declarer and made), int(p == declarer and not made))
        for p, (old, total) in enumerate(zip(before, totals, strict=True))
    )
    seats = [result.subject] + [(result.subject + 2) % 4] * (plan.kind != "bolshevik")
    return Row(
        plan.number,
        plan.section,
        result.label,
        declarer,
        scores,
        tuple(old + new for old, new in zip(before, scores, strict=True)),
        tuple(player for player in range(len(before)) if player not in plan.players),
        result.multiplier,
        result.scores[result.subject],
        side=tuple(plan.players[seat] for seat in seats) if "tricks" in result.facts else (),
        tricks=result.facts.get("tricks"),
        aces=sum(line.number for line in result.lines if line.reason.key == "skruuvi.result.aces"),
    )
