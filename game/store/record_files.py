"""Files of records as people save them: packed or not, in any usual encoding, of any size."""

import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.logic import records
from game.logic.records import Record, RecordError
from game.logic.records.tags import LONGEST, OPENING, RECORD
from game.logic.text import Text, say
from game.store import decoding
from game.store.unpacking import Member, UnreadableError, members
from game.words import Words, english

__all__ = ["BadRecord", "Located", "read_located", "read_records"]

_SEAM = 128
"""More characters than an `OPENING` can have, kept so that none is cut in two between blocks."""
_REMAINS = re.compile(r"\(;|MV\[|mv\[")
"""What gives away a damaged record among titles and other text."""
_CLOSING = re.compile(r";\) *$", re.MULTILINE)


class BadRecord(NamedTuple):
    path: Path
    line: int | None
    """Where the record starts. None for a fault of the whole file."""
    reason: Text

    def describe(self, words: Words) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {words(self.reason)}"

    def __str__(self) -> str:
        return self.describe(english)


class Located(NamedTuple):
    path: Path
    line: int
    record: Record


def read_records(path: Path) -> Iterator[Record | BadRecord]:
    """Each record in turn. A bad one, or an unreadable file, is reported and never raised."""
    return (item.record if isinstance(item, Located) else item for item in read_located(path))


def read_located(
    path: Path, progress: Callable[[int], object] = lambda count: None
) -> Iterator[Located | BadRecord]:
    """The records with their places. `progress` is told how many more bytes have been read."""
    empty = True
    for member in members(path, progress):
        for item in _read(member, named=member.path == path):
            empty = False
            yield item
    if empty:
        yield BadRecord(path, None, say("records.no_records"))


def _read(member: Member, named: bool) -> Iterator[Located | BadRecord]:
    path, source = member.path, _Source(member.blocks)
    # A folder or zip also holds photos and the like, whose bytes may pass for a broken record.
    splitter = _Splitter(source.text(), trusted=named or ".sgf" in path.name.lower())
    for number, (line, found) in enumerate(splitter.split(), 1):
        if isinstance(found, Text):
            yield BadRecord(path, line, found)
            continue
        try:
            record = records.read(found)
        except RecordError as error:
            yield BadRecord(path, line, error.reason)
        else:
            yield Located(path, line, record if record.id else replace(record, id=str(number)))
    if source.failure:
        yield BadRecord(path, None, source.failure)


class _Source:
    """A file's text, block by block. After a failure, what came before it is still good."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self.failure: Text | None = None

    def text(self) -> Iterator[str]:
        try:
            start = next(self._blocks, b"")
            decoder = io.IncrementalNewlineDecoder(decoding.decoder(start), translate=True)
            yield decoder.decode(start)
            yield from map(decoder.decode, self._blocks)
            yield decoder.decode(b"", final=True)
        except UnreadableError as error:
            self.failure = error.reason


class _Splitter:
    """Finds the records in a stream of text, holding little more than one of them at a time."""

    def __init__(self, blocks: Iterator[str], trusted: bool) -> None:
        self._blocks, self._trusted = blocks, trusted
        self._text, self._at, self._line = "", 0, 1
        self._ended = False

    def split(self) -> Iterator[tuple[int, str | Text]]:
        """Each record's line, with its text or with what is wrong with it."""
        excused = not self._trusted  # Also, the rest of a bad record is not reported again.
        while self._refill():
            opening = OPENING.search(self._text, self._at)
            if opening and opening.start() == self._at:
                line, found = self._line, self._take(opening.end())
                excused = isinstance(found, Text)
                yield line, found
                continue
            stop = opening.start() if opening else len(self._text) - _SEAM * (not self._ended)
            if not excused and (remains := _REMAINS.search(self._text, self._at, stop)):
                self._skip_to(remains.start())
                excused = True
                yield self._line, say("records.cut_off")
            self._skip_to(stop)

    def _take(self, inside: int) -> str | Text:
        limit = min(len(self._text), self._at + LONGEST + 1)
        following = OPENING.search(self._text, inside, limit)
        stop = following.start() if following else limit
        whole = RECORD.match(self._text, self._at, stop)
        text = self._text[self._at : whole.end() if whole else stop]
        self._skip_to(whole.end() if whole else inside)
        if len(text) > LONGEST:
            return say("records.too_long", limit=LONGEST // 1024)
        if whole:
            return text
        return say("records.malformed" if _CLOSING.search(text) else "records.cut_off")

    def _refill(self) -> bool:
        """Have a longest record's worth of text ahead, and say whether any is left."""
        while not self._ended and len(self._text) - self._at < LONGEST + _SEAM:
            block = next(self._blocks, None)
            self._ended = block is None
            self._text, self._at = self._text[self._at :] + (block or ""), 0
        return self._at < len(self._text)

    def _skip_to(self, place: int) -> None:
        self._line += self._text.count("\n", self._at, place)
        self._at = place
