"""The wall view as a web page, for a projector beside the organiser's own screen."""

from html import escape

from game.club import reports
from game.club.overview import Overview
from game.logic.club.evening import Evening
from game.logic.club.grid import Grid
from game.logic.shuffle import derive
from game.printing.cells import heading, shown
from game.words import Words

_REFRESH_SECONDS = 10
_ROWS_A_PAGE = 16


def path(evening: Evening) -> str:
    """It asks for no PIN, so only the organiser is told where it is."""
    return f"/wall-{derive('wall', evening.seed, evening.id) % 2**48:012x}"


def page(overview: Overview, words: Words, url: str, seconds: float) -> tuple[str, bytes]:
    """It loads itself again and again, and what does not fit takes turns by the clock."""
    assert overview.evening
    grids = []
    if overview.lists and not overview.evening.over:
        grids.append(reports.draw_grid(overview, len(overview.lists) - 1))
    if overview.sheets:
        grids.append(reports.standings_grid(overview, brief=True))
    title = escape(overview.charter.name or words("club.desk.title"))
    turn = int(seconds // _REFRESH_SECONDS)
    sections = "".join(_section(grid, words, turn) for grid in grids)
    here = escape(words("club.wall.here", count=len(overview.evening.present)))
    html = (
        f'<!doctype html><html lang="{words.language}" class="wall"><meta charset="utf-8">'
        f'<meta http-equiv="refresh" content="{_REFRESH_SECONDS}"><title>{title}</title>'
        '<link rel="stylesheet" href="/css/base.css"><link rel="stylesheet" href="/club/club.css">'
        f"<header><h1>{title}</h1><h2>{escape(url)}</h2></header>"
        f"<main>{sections or f'<h2>{here}</h2>'}</main></html>"
    )
    return "text/html; charset=utf-8", html.encode()


def _section(grid: Grid, words: Words, turn: int) -> str:
    def line(tag: str, texts: list[str]) -> str:
        pairs = zip(grid.columns, texts, strict=True)
        return "<tr>" + "".join(f'<{tag} class="{c.align}">{escape(t)}</{tag}>' for c, t in pairs)

    first = turn % max(1, -(-len(grid.rows) // _ROWS_A_PAGE)) * _ROWS_A_PAGE
    head = line("th", [heading(column, words) for column in grid.columns])
    rows = grid.rows[first : first + _ROWS_A_PAGE]
    body = "".join(line("td", [shown(cell, words) for cell in row.cells]) for row in rows)
    title = escape(shown(grid.title, words))
    return f'<section class="club-figures"><h2>{title}</h2><table>{head}{body}</table></section>'
