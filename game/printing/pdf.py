"""Grids as a PDF for A4, each starting on a new page."""

import logging
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import accumulate, groupby
from pathlib import Path

from fontTools.ttLib import TTFont
from fpdf import FPDF

from game.logic.club.grid import Grid, GridRow
from game.printing.cells import shown
from game.resources import ASSETS
from game.words import Words

_OWN_FONTS = {"": "Lato-Medium.ttf", "B": "Lato-Heavy.ttf"}
_OTHER_SCRIPTS = ("NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansGeorgian", "NotoSansKR")
"""pygame_gui brings these, and the last has Japanese and most Chinese characters too."""
_ALIGN = {"left": "L", "centre": "C", "right": "R"}

_MARGIN, _TOP, _BOTTOM = 12.0, 29.0, 283.0
_WIDTH = 210 - 2 * _MARGIN
_LOWEST_ROW, _TALLEST_ROW = 3.9, 8.0
_GROUP_HEIGHT, _UPRIGHT_HEIGHT, _LEVEL_HEIGHT, _NOTE_HEIGHT = 7.0, 21.0, 7.0, 4.5
_LEAST_SIZE = 7.5
_THIN, _THICK = 0.1, 0.4
_SHADE, _THIN_GREY = 228, 120

# It remarks on the date in a font's header each time that it embeds the font.
logging.getLogger("fontTools").setLevel(logging.ERROR)


def as_pdf(grids: Sequence[Grid], words: Words) -> bytes:
    document = _Document(words, _letters(grids, words))
    document.set_title(shown(grids[0].title, words))
    for grid in grids:
        document.add_grid(grid)
    return bytes(document.output())


def unprintable(grids: Sequence[Grid], words: Words) -> str:
    """The characters for which no font is at hand."""
    return "".join(sorted(_fonts_for(_letters(grids, words))[1]))


def _letters(grids: Sequence[Grid], words: Words) -> set[str]:
    def texts(grid: Grid) -> Iterator[str]:
        cells = [grid.title, *grid.subtitle, *grid.notes]
        yield from (shown(cell, words) for cell in cells)
        yield from (shown(part, words) for c in grid.columns for part in (c.heading, c.group))
        yield from (shown(cell, words) for row in grid.rows for cell in row.cells)

    return {letter for grid in grids for text in texts(grid) for letter in text}


@cache
def _coverage(path: Path) -> frozenset[str]:
    with TTFont(path, lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


def _fonts_for(letters: set[str]) -> tuple[list[Path], set[str]]:
    """The further fonts that these letters need, and the letters that none has."""
    spec = find_spec("pygame_gui")
    folder = Path(spec.origin).parent / "data" if spec and spec.origin else ASSETS
    missing, needed = letters - _coverage(ASSETS / "fonts" / _OWN_FONTS[""]), []
    for path in (folder / f"{name}-Regular.ttf" for name in _OTHER_SCRIPTS):
        if missing and path.exists() and missing & _coverage(path):
            needed.append(path)
            missing -= _coverage(path)
    return needed, missing


class _Document(FPDF):
    def __init__(self, words: Words, letters: set[str]) -> None:
        super().__init__(format="A4")
        self._words = words
        self.set_auto_page_break(False)
        self.set_creator("Matador")
        self.set_lang(words.language)
        self.c_margin = 0.7
        for style, name in _OWN_FONTS.items():
            self.add_font("own", style, ASSETS / "fonts" / name)
        others, _ = _fonts_for(letters)
        for path in others:
            self.add_font(path.stem, "", path)
        self.set_fallback_fonts([path.stem for path in others], exact_match=False)
        self._foreign = letters - _coverage(ASSETS / "fonts" / _OWN_FONTS[""])

    def add_grid(self, grid: Grid) -> None:
        scale = _WIDTH / sum(column.width for column in grid.columns)
        edges = list(accumulate((c.width * scale for c in grid.columns), initial=_MARGIN))
        top = self._start_page(grid, edges)
        room = _BOTTOM - top - _NOTE_HEIGHT * len(grid.notes)
        height = min(_TALLEST_ROW, room / max(1, len(grid.rows)))
        height = height if height >= _LOWEST_ROW else 5.5
        for row in grid.rows:
            if top + height > _BOTTOM + 0.01:
                self._rule(top)
                top = self._start_page(grid, edges)
            self._row(grid, row, edges, top, height)
            top += height
        self._rule(top)
        for note in grid.notes:
            if top + _NOTE_HEIGHT > _BOTTOM + 0.01:
                self.add_page()
                top = _MARGIN
            self._write(shown(note, self._words), _MARGIN, top + 1, _WIDTH, _NOTE_HEIGHT, 8)
            top += _NOTE_HEIGHT

    def _start_page(self, grid: Grid, edges: list[float]) -> float:
        """Print the title and the headings, and return where the rows begin."""
        self.add_page()
        words = self._words
        self._write(shown(grid.title, words), _MARGIN, 11, _WIDTH, 9, 18, bold=True)
        subtitle = "  ·  ".join(shown(part, words) for part in grid.subtitle)
        self._write(subtitle, _MARGIN, 20, _WIDTH, 6, 10.5)
        self._write(f"Matador  ·  {self.page}", _MARGIN, _BOTTOM + 2, _WIDTH, 4, 7, "R")
        return self._headings(grid, edges)

    def _headings(self, grid: Grid, edges: list[float]) -> float:
        columns = grid.columns
        split = _TOP + _GROUP_HEIGHT * any(c.group or c.group_number for c in columns)
        bottom = split + (_UPRIGHT_HEIGHT if any(c.upright for c in columns) else _LEVEL_HEIGHT)
        for (group, number), run in groupby(
            enumerate(columns), lambda c: (c[1].group, c[1].group_number)
        ):
            members = [index for index, _ in run]
            top = split if group or number else _TOP
            if group or number:
                left, width = edges[members[0]], edges[members[-1] + 1] - edges[members[0]]
                self._box(left, _TOP, width, _GROUP_HEIGHT)
                self._write(
                    shown(group, self._words), left, _TOP, width, _GROUP_HEIGHT, 10, "C", True
                )
            for index in members:
                column, left, width = columns[index], edges[index], edges[index + 1] - edges[index]
                text = shown(column.heading, self._words)
                self._box(left, top, width, bottom - top)
                if column.upright:
                    with self.rotation(90, left, bottom):
                        self._write(text, left, bottom, bottom - top, width, 8)
                else:
                    line = bottom - _LEVEL_HEIGHT
                    self._write(
                        text, left, line, width, _LEVEL_HEIGHT, 9, _ALIGN[column.align], True
                    )
        self._dividers(grid, edges, _TOP, bottom)
        self._rule(_TOP)
        self._rule(bottom)
        return bottom

    def _row(self, grid: Grid, row: GridRow, edges: list[float], top: float, height: float) -> None:
        size = min(11.0, height * 2.1)
        for index in (0, *range(row.span, len(row.cells))):
            left = edges[index]
            width = edges[index + (1 if index else row.span)] - left
            align = "L" if row.span > 1 and not index else _ALIGN[grid.columns[index].align]
            self._box(left, top, width, height, index in row.shaded)
            text = shown(row.cells[index], self._words)
            self._write(text, left, top, width, height, size, align, row.strong)
        self._dividers(grid, edges, top, top + height, row.span)
        if row.ruled:
            self._rule(top)

    def _dividers(
        self, grid: Grid, edges: list[float], top: float, bottom: float, first: int = 1
    ) -> None:
        groups = [(column.group, column.group_number) for column in grid.columns]
        between = [at for at in range(first, len(groups)) if groups[at] != groups[at - 1]]
        self.set_line_width(_THICK)
        for index in (0, *between, len(groups)):
            self.line(edges[index], top, edges[index], bottom)

    def _rule(self, top: float) -> None:
        self.set_line_width(_THICK)
        self.line(_MARGIN, top, _MARGIN + _WIDTH, top)

    def _box(
        self, left: float, top: float, width: float, height: float, shaded: bool = False
    ) -> None:
        self.set_line_width(_THIN)
        self.set_fill_color(_SHADE)
        self.set_draw_color(_THIN_GREY)
        self.rect(left, top, width, height, "DF" if shaded else "D")
        self.set_draw_color(0)

    def _write(
        self,
        text: str,
        left: float,
        top: float,
        width: float,
        height: float,
        size: float,
        align: str = "L",
        bold: bool = False,
    ) -> None:
        """Made smaller until it fits, or put on two lines where one would be too small."""
        if not text:
            return
        # Shaping joins Arabic letters and turns the direction, but it is slow for a page of digits.
        self.set_text_shaping(not self._foreign.isdisjoint(text))
        self.set_font("own", "B" if bold else "", size)
        needed, room = self.get_string_width(text), width - 2 * self.c_margin
        spaces = [at for at, letter in enumerate(text) if letter == " "]
        if size * room < _LEAST_SIZE * needed and spaces and height >= _LEVEL_HEIGHT:
            cut, half = min(spaces, key=lambda at: abs(2 * at - len(text))), height / 2 - 0.5
            for line, at in ((text[:cut], top + 0.5), (text[cut + 1 :], top + height / 2)):
                self._write(line, left, at, width, half, _LEAST_SIZE, align, bold)
            return
        if needed > room:
            self.set_font_size(size * room / needed)
        self.set_xy(left, top)
        self.cell(width, height, text, align=align)
