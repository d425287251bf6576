"""Grids as the bytes of a file, in one call that can be given to the worker."""

from collections.abc import Sequence

from game.logic.club.grid import Grid
from game.printing.csv_file import as_csv
from game.words import Words

FORMATS = ("pdf", "csv")


def rendered(grids: Sequence[Grid], words: Words, format: str) -> tuple[bytes, str]:
    """The file, and the characters that it could not show."""
    if format == "csv":
        return as_csv(grids, words), ""
    from game.printing.pdf import as_pdf, unprintable

    return as_pdf(grids, words), unprintable(grids, words)
