"""What a member who is not playing on a screen should be told."""

from game.club.overview import Overview
from game.logic.text import Text, say


def whereabouts(overview: Overview, member: int | None) -> Text:
    assert overview.evening
    evening = overview.evening
    if member is None:
        return say("club.where.asked")
    if evening.over:
        return say("club.where.over")
    if member not in evening.present:
        return say("club.where.absent")
    if not evening.series:
        return say("club.where.checked_in")
    series, number = evening.series[-1], len(evening.series)
    if (chair := series.chair_of(member)) is None:
        return say("club.where.no_chair")
    state, table = overview.lists[-1][chair[0]], chair[0] + 1
    if not series.started:
        return say("club.where.drawn", series=number, table=table, place=chair[1] + 1)
    if state.done:
        last = number == evening.programme.series
        return say("club.where.done_last" if last else "club.where.done")
    return state.fault or say(f"club.where.{state.table.way}", series=number, table=table)
