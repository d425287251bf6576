"""The Skat list: what a deal enters, and the columns that clubs know."""

from collections.abc import Iterator, Sequence

from game.logic.club.grid import Cell, Column, GridRow
from game.logic.club.money import Stakes
from game.logic.club.sheet import Foot, Row, Sheet
from game.logic.club.sheet_grid import CROSS, money_lines
from game.logic.result import Outcome, Result
from game.logic.skat import rule_set
from game.logic.skat.scoring import TOURNAMENT
from game.logic.skat.value import DECLARERS_BONUS, DEFENDERS_BONUS
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

TITLE = say("club.list.title_skat")
TOURNAMENT_SCORING = TOURNAMENT
MARKS = ("hand", "schneider", "schneider_announced", "schwarz", "schwarz_announced", "ouvert")
"""The columns of a Skat list. Their words are `skat.level.<name>`."""
_GAME_COLUMNS = 6 + len(MARKS)


def tournament_feet(own: Sequence[Foot]) -> tuple[Foot, ...]:
    """A table's feet with the Seeger-Fabian points that follow from games won and lost."""
    share, all_lost = DEFENDERS_BONUS[len(own)], sum(foot.lost for foot in own)
    return tuple(
        Foot(
            f.points, f.won, f.lost, share * (all_lost - f.lost), DECLARERS_BONUS * (f.won - f.lost)
        )
        for f in own
    )


def row(
    terms: Terms, outcomes: Sequence[Outcome], before: tuple[Foot, ...], tournament: bool
) -> Row:
    """Of the last of the outcomes."""
    plan, result = outcomes[-1].plan, outcomes[-1].result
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


def columns(names: Sequence[str]) -> Iterator[Column]:
    def narrow(heading: Text, width: float = 0.62) -> Column:
        return Column(heading, width, "centre", upright=True)

    yield narrow(say("club.list.number"), 0.8)
    yield narrow(say("club.list.base"), 0.8)
    yield from (narrow(say(f"club.list.{name}")) for name in ("with", "without"))
    yield from (narrow(say(f"club.list.mark.{mark}")) for mark in MARKS)
    yield from (Column(sign, 1.25, group=say("club.list.value")) for sign in "+−")
    for number, name in enumerate(names, 1):
        yield Column(say("club.list.points"), 1.7, group=name, group_number=number)
        for count in ("won", "lost"):
            yield Column(say(f"club.list.{count}"), 0.72, "centre", name, number, upright=True)
    yield narrow(say("club.list.passed"))


def rows(
    sheet: Sheet, names: Sequence[str], stakes: Stakes, to_come: Sequence[Plan]
) -> list[GridRow]:
    return [*_rows(sheet, to_come), *_foot(sheet, stakes, sheet.blank or bool(to_come))]


def _rows(sheet: Sheet, to_come: Sequence[Plan]) -> Iterator[GridRow]:
    def shaded(players: Sequence[int]) -> tuple[int, ...]:
        return tuple(_GAME_COLUMNS + 3 * player + step for player in players for step in range(3))

    section = 0
    for row in sheet.rows:
        cells: list[Cell] = [row.number, row.base or None]
        cells += [_positive(row.matadors), _positive(-row.matadors)]
        cells += [CROSS if mark in row.marks else None for mark in MARKS]
        cells += [_positive(row.value), _positive(-row.value)]
        for score, running in zip(row.scores, row.running, strict=True):
            changed = score.points or score.won or score.lost
            cells.append(running.points if changed else None)
            cells += [running.won if score.won else None, running.lost if score.lost else None]
        cells.append(CROSS if row.passed else None)
        yield GridRow(tuple(cells), ruled=row.section != section, shaded=shaded(row.sitting_out))
        section = row.section
    empty = (None,) * (_GAME_COLUMNS + 3 * len(sheet.feet))
    for plan in to_come:
        out = [player for seat, player in enumerate(plan.players) if seat not in plan.active]
        yield GridRow((plan.number, *empty), ruled=plan.section != section, shaded=shaded(out))
        section = plan.section


def _positive(number: int) -> int | None:
    return number if number > 0 else None


def _foot(sheet: Sheet, stakes: Stakes, blank: bool) -> Iterator[GridRow]:
    """It is left `blank` on a list that is to be finished with a pen."""

    def line(
        label: Text, own: Sequence[Sequence[Cell]], last: Cell = None, strong: bool = False
    ) -> GridRow:
        cells = [*(cell for three in own for cell in (*three, None, None)[:3]), last]
        shown = [None] * len(cells) if blank else cells
        gap = [None] * (_GAME_COLUMNS - 1)
        return GridRow((label, *gap, *shown), strong, strong, span=_GAME_COLUMNS)

    feet, passed = sheet.feet, sum(row.passed for row in sheet.rows)
    own = [(foot.points, foot.won, foot.lost) for foot in feet]
    yield line(say("club.list.sums"), own, passed or None, strong=True)
    if sheet.tournament:
        yield line(say("club.list.from_own"), [[foot.from_own] for foot in feet])
        share = say(f"club.list.from_others_{len(feet)}")
        yield line(share, [[foot.from_others] for foot in feet])
        yield line(say("club.list.total"), [[foot.total] for foot in feet], strong=True)
    for label, amounts in money_lines(feet, stakes):
        yield line(label, [[amount] for amount in amounts])
