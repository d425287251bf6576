"""A table as a small card: who sits there, how it plays, and how far it has come."""

from game.club import reports
from game.club.overview import ListState, Overview
from game.logic.text import Text, say
from game.ui.box import Box
from game.ui.widgets import Ui
from game.words import numeral


def card_height(lists: tuple[ListState, ...], size: float) -> float:
    """For text of this size."""
    return size * (1.3 * max(len(state.table.seats) for state in lists) + 4.2)


def status(overview: Overview, series: int, state: ListState) -> tuple[Text, bool]:
    """A few words, and whether the organiser is needed."""
    assert overview.evening
    table = state.table
    if state.fault:
        return say("club.tables.stopped"), True
    if not overview.evening.series[series].started:
        away = table.way == "screens" and set(table.sitters()) - {None} - overview.connected
        return (
            (say("club.tables.no_phone", count=len(away)), True)
            if away
            else (say("club.tables.ready"), False)
        )
    if state.done:
        return say("club.tables.closed" if table.closed else "club.tables.done"), False
    if table.way == "paper":
        return say("club.tables.awaits_foot"), False
    if table.way == "cards" and table.scorer is None and not state.rows:
        return say("club.tables.no_scorer"), True
    if state.missing and not state.begun:
        return say("club.tables.no_phone", count=len(state.missing)), True
    fixes = sum(writing.correction for writing in table.writings)
    key = "club.tables.corrected" if fixes else "club.tables.progress"
    return say(key, rows=state.rows, deals=state.sheet.terms.deals, count=fixes), False


def draw_card(
    ui: Ui, box: Box, overview: Overview, series: int, index: int, size: float, public: bool = False
) -> None:
    """Its text, on a plate that the caller has drawn. A `public` one raises no alarm."""
    theme, state = ui.theme, overview.lists[series][index]
    box = box.inset(size * 0.6, size * 0.35)
    top, box = box.cut_top(size * 1.5)
    way, title = top.cut_right(top.w * 0.5, 4)
    ui.text(say("club.table.number", number=index + 1), title, size * 1.1, theme.gold, display=True)
    ui.text(
        say(f"club.way.{state.table.way}"),
        way,
        max(12, size * 0.78),
        theme.muted,
        align="right",
        elide=True,
    )
    bar, box = box.cut_bottom(size * 0.3, size * 0.15)
    foot, box = box.cut_bottom(size * 1.3)
    for place, member in enumerate(state.table.sitters()):
        line = Box(box.x, box.y + place * size * 1.3, box.w, size * 1.3)
        if state.rows and not state.table.handovers:
            total, line = line.cut_right(size * 3, 4)
            ui.text(
                numeral(state.sheet.feet[place].total),
                total,
                size * 0.9,
                theme.muted,
                align="right",
            )
        ink = (
            theme.muted
            if member is None
            else theme.bad
            if member in state.missing and not public
            else None
        )
        ui.text(
            reports.chair_name(overview, state.table, member),
            line,
            size,
            ink,
            bold=True,
            elide=True,
        )
    words, alarm = status(overview, series, state)
    if not (alarm and public):
        ui.text(
            words,
            foot,
            max(12, size * 0.82),
            theme.bad if alarm else theme.good if state.done else theme.muted,
            elide=True,
        )
    ui.plate(bar, theme.night, radius=3)
    share = 1 if state.done else min(1, state.rows / state.sheet.terms.deals)
    ui.plate(bar._replace(w=bar.w * share), theme.good if state.done else theme.gold, radius=3)
