"""A grid's cells in the reader's language."""

from game.logic.club.grid import Amount, Cell, Column
from game.words import Words, numeral


def shown(cell: Cell, words: Words) -> str:
    if cell is None:
        return ""
    if isinstance(cell, Amount):
        sign = "−" if cell.hundredths < 0 else "+" if cell.signed and cell.hundredths else ""
        whole, part = divmod(abs(cell.hundredths), 100)
        return f"{sign}{whole}{'.' if words.language == 'en' else ','}{part:02}"
    if isinstance(cell, int):
        return numeral(cell)
    return cell if isinstance(cell, str) else words(cell)


def heading(column: Column, words: Words) -> str:
    """In one line, with its group's."""
    return f"{shown(column.group, words)} {shown(column.heading, words)}".strip()
