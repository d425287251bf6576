"""Reads a damaged SQLite file page by page, as https://sqlite.org/fileformat.html lays it out.

SQL stops at a table's first bad page, and Python's `sqlite3` lacks SQLite's own recovery.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_FILE_HEADER = 100
_PAGE_SIZES = [2**power for power in range(9, 16)]
_USUAL_PAGE_SIZE = 4096
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_UNREADABLE = (LookupError, ValueError, struct.error)


class Row(NamedTuple):
    rowid: int
    """0 in an index."""
    values: tuple[Any, ...]


class Tree(NamedTuple):
    """What is left of a table or an index."""

    rows: list[Row]
    whole: bool


class Pages:
    def __init__(self, path: Path) -> None:
        data = memoryview(_contents(path))
        stated = _number(data, 16, 2)
        self._size = size = stated if stated in _PAGE_SIZES else _USUAL_PAGE_SIZE
        self._pages = {at // size + 1: data[at : at + size] for at in range(0, len(data), size)}
        self._apply_log(memoryview(_contents(Path(f"{path}-wal"))))
        self._visited: set[int] = set()

    def tree(self, root: int) -> Tree:
        rows: list[Row] = []
        whole, waiting = True, [root]
        while waiting:
            number = waiting.pop()
            whole &= number not in self._visited and self._read(number, rows, waiting)
        return Tree(rows, whole)

    def strays(self) -> list[Row]:
        """The rows of the pages that no tree read so far leads to."""
        rows: list[Row] = []
        for number in self._pages.keys() - self._visited - set(self._free()):
            if self._pages[number][0] == _TABLE_LEAF:
                self._read(number, rows, [])
        return rows

    def _apply_log(self, log: memoryview) -> None:
        """Take in the committed frames of the write-ahead log."""
        pending = {}
        for at in range(32, len(log) - self._size - 23, self._size + 24):
            if log[at + 8 : at + 16] != log[16:24]:  # left over from before a checkpoint
                break
            pending[_number(log, at, 4)] = log[at + 24 : at + 24 + self._size]
            if _number(log, at + 4, 4):
                self._pages |= pending
                pending = {}

    def _free(self) -> Iterator[int]:
        """Freed pages may still hold rows that were deleted."""
        trunks = set()
        trunk = _number(self._pages[1], 32, 4) if 1 in self._pages else 0
        while trunk in self._pages and trunk not in trunks:
            trunks.add(trunk)
            page = self._pages[trunk]
            leaves = min(_number(page, 4, 4), self._size // 4)
            yield from (trunk, *(_number(page, 8 + 4 * leaf, 4) for leaf in range(leaves)))
            trunk = _number(page, 0, 4)

    def _read(self, number: int, rows: list[Row], children: list[int]) -> bool:
        """Add a page's rows and children, and say whether all could be read."""
        self._visited.add(number)
        page, start = self._pages.get(number, memoryview(b"")), _FILE_HEADER * (number == 1)
        kind, whole = _number(page, start, 1), True
        if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            return False
        branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        if branch:
            children.append(_number(page, start + 8, 4))
        for cell in range(min(_number(page, start + 3, 2), self._size // 2)):
            at = _number(page, start + 8 + 4 * branch + 2 * cell, 2)
            if branch:
                children.append(_number(page, at, 4))
            try:
                if kind != _TABLE_BRANCH:
                    rows.append(self._row(page, at + 4 * branch, kind == _TABLE_LEAF))
            except _UNREADABLE:
                whole = False
        return whole

    def _row(self, page: memoryview, at: int, in_table: bool) -> Row:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at) if in_table else (0, at)
        most = self._size - 35 if in_table else (self._size - 12) * 64 // 255 - 23
        least, here = (self._size - 12) * 32 // 255 - 23, length
        if length > most:
            here = least + (length - least) % (self._size - 4)
            here = here if here <= most else least
        if length > len(self._pages) * self._size or rowid >= 2**63:
            raise ValueError("not a row")
        payload, following = bytearray(page[at : at + here]), _number(page, at + here, 4)
        while len(payload) < length:
            overflow = self._pages[following]
            if len(overflow) < self._size or not any(overflow):
                raise ValueError("the rest of the row is gone")
            payload += overflow[4:]
            following = _number(overflow, 0, 4)
        return Row(rowid, tuple(_values(memoryview(payload)[:length])))


def _contents(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""


def _number(data: memoryview, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size])


def _varint(data: memoryview, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = 0
    for size in count(1):
        byte = data[at + size - 1]
        number = number << 8 | byte if size == 9 else number << 7 | byte & 127
        if byte < 128 or size == 9:
            break
    return number, at + size


def _values(record: memoryview) -> Iterator[object]:
    body, at = _varint(record, 0)
    header_end = body
    while at < header_end:
        kind, at = _varint(record, at)
        size = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_SIZES.get(kind, 0)
        data, body = bytes(record[body : body + size]), body + size
        if kind >= 12:
            yield data.decode(errors="replace") if kind % 2 else data
        elif kind == 7:
            yield struct.unpack(">d", data)[0]
        else:
            yield int.from_bytes(data, signed=True) if size else _CONSTANTS[kind]
    if not 0 < body == len(record):
        raise ValueError("the values do not fill the row")
