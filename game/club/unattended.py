"""What an organiser would do, for an evening that has none."""

from game.club.club import Club
from game.logic.text import Text


def advance(club: Club, guests: int) -> Text | None:
    """Start when so many guests are connected, and go on whenever all tables are done."""
    evening = club.evening
    if evening.over:
        return None
    if not evening.series:
        if len(club.connected) < guests:
            return None
        here = tuple(member for member in evening.present if member in club.connected)
        return club.change(present=here) or club.draw() or club.start()
    if not evening.series[-1].started:
        return club.start()
    for index, screen in club.lists.screens.items():
        if screen.fault:
            return club.set_closed(index, True)
    shown = [screen.seen_by_all for screen in club.lists.screens.values()]
    if not (club.overview().series_done and all(shown)):
        return None
    if len(evening.series) < evening.programme.series and evening.present:
        return club.draw() or club.start()
    return club.finish()
