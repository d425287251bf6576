"""How this computer's spreadsheets write lists and fractions."""

import sys
from contextlib import suppress
from typing import NamedTuple


class Marks(NamedTuple):
    separator: str
    decimal: str


def spreadsheet_marks(language: str) -> Marks:
    """Excel follows Windows' region without asking. Elsewhere the language is the best guess."""
    return _of_windows() or (Marks(",", ".") if language == "en" else Marks(";", ","))


def _of_windows() -> Marks | None:
    if sys.platform == "win32":
        import winreg

        place = winreg.HKEY_CURRENT_USER, r"Control Panel\International"
        with suppress(OSError), winreg.OpenKey(*place) as key:
            marks = Marks(*(winreg.QueryValueEx(key, name)[0] for name in ("sList", "sDecimal")))
            if len(marks.separator) == 1 and marks.separator != marks.decimal:
                return marks
    return None
