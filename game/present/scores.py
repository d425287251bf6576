"""The score list as a club keeps it: a row for each deal, and a foot with the settlement."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.logic.club.grid import Grid
from game.logic.club.money import CENT, Stakes, settlement
from game.logic.club.sheet import Foot, Row, Sheet, sheet_of
from game.logic.club.sheet_grid import sheet_grid
from game.logic.result import Outcome
from game.logic.text import Text, say
from game.present.model import Model
from game.present.presenter import presenter_of
from game.table.room import Room
from game.words import numeral

STAKES = (0, CENT // 4, CENT // 2, CENT, 2 * CENT, 5 * CENT)
"""Those on offer, in hundredths of a cent a point."""


class ScoreRow(Model, frozen=True):
    """A deal, or without a number the heading of a section with its sums."""

    number: int | None
    label: Text
    scores: list[int]
    totals: list[int]
    """Without tournament points, which are added in the foot."""
    declarer: int | None = None
    """Like the scores and totals, by player."""
    detail: Text | None = None
    sitting_out: tuple[int, ...] = ()


class FootRow(Model, frozen=True):
    label: Text
    cells: tuple[Text | str, ...]
    strong: bool = False


class ScoreListModel(Model, frozen=True):
    names: tuple[str, ...]
    rows: tuple[ScoreRow, ...]
    foot: tuple[FootRow, ...]


def score_list(room: Room, outcomes: Sequence[Outcome], stake: int = CENT) -> ScoreListModel:
    sheet, names = sheet_of(room.terms, outcomes), tuple(player.name for player in room.players)
    return ScoreListModel(names, tuple(_rows(sheet, names)), tuple(_foot(sheet, stake)))


def printed_list(room: Room, outcomes: Sequence[Outcome], stake: int, day: str) -> Grid:
    names = [player.name for player in room.players]
    subtitle = say(f"game.{room.terms.game}.label"), day
    return sheet_grid(sheet_of(room.terms, outcomes), names, Stakes(stake), subtitle)


def stake_label(stake: int) -> Text:
    if stake == 0:
        return say("quick.no_stake")
    return say("quick.stake", cents={25: "¼", 50: "½"}.get(stake, f"{stake / CENT:g}"))


def _rows(sheet: Sheet, names: Sequence[str]) -> Iterator[ScoreRow]:
    presenter = presenter_of(sheet.terms.game)
    for section, group in groupby(sheet.rows, lambda row: row.section):
        rows = list(group)
        deals = list(map(_deal, rows))
        sums = [sum(scores) for scores in zip(*(deal.scores for deal in deals), strict=True)]
        pairs = _partnerships(rows, names)
        yield ScoreRow(None, say(presenter.section, number=section), sums, [], detail=pairs)
        yield from deals


def _partnerships(rows: Sequence[Row], names: Sequence[str]) -> Text | None:
    side = next((row.side for row in rows if len(row.side) == 2), None)
    if side is None:
        return None
    pairs = sorted([sorted(side), [player for player in range(len(names)) if player not in side]])
    first, second = (" + ".join(names[player] for player in pair) for pair in pairs)
    return say("quick.pairs", first=first, second=second)


def _deal(row: Row) -> ScoreRow:
    doubled = say("table.times", game=row.label, times=row.multiplier)
    detail = None
    if row.matadors:
        detail = say("skat.with" if row.matadors > 0 else "skat.without", count=abs(row.matadors))
    elif row.tricks is not None:
        detail = say("quick.tricks", count=row.tricks)
    return ScoreRow(
        row.number,
        doubled if row.multiplier > 1 else row.label,
        [foot.points for foot in row.scores],
        [foot.points for foot in row.running],
        row.declarer,
        detail,
        row.sitting_out,
    )


def _foot(sheet: Sheet, stake: int) -> Iterator[FootRow]:
    def figures(label: Text, numbers: Iterator[int], strong: bool = False) -> FootRow:
        return FootRow(label, tuple(map(numeral, numbers)), strong)

    feet: Sequence[Foot] = sheet.feet
    if any(foot.won or foot.lost for foot in feet):
        yield FootRow(say("quick.won_lost"), tuple(f"{foot.won} : {foot.lost}" for foot in feet))
    if sheet.tournament:
        yield figures(say("club.list.points"), (foot.points for foot in feet))
        yield figures(say("club.list.from_own"), (foot.from_own for foot in feet))
        others = say(f"club.list.from_others_{len(feet)}")
        yield figures(others, (foot.from_others for foot in feet))
    yield figures(say("table.total"), (foot.total for foot in feet), strong=True)
    if stake:
        label = say("quick.settlement", stake=stake_label(stake))
        yield FootRow(label, tuple(map(_money, settlement(feet, Stakes(stake)))))


def _money(cents: int) -> Text:
    euros, rest = divmod(abs(cents), 100)
    sign = "−" if cents < 0 else "+" if cents else ""
    return say("quick.money", euros=f"{sign}{euros}", cents=f"{rest:02}")
