"""Files of records as people save them: packed or not, in any usual encoding, of any size."""

import bz2
import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.logic import records
from game.logic.records import Record, RecordError
from game.logic.records.tags import LONGEST, OPENING, RECORD
from game.logic.text import Text, say
from game.store import decoding
from game.words import Words, english

__all__ = ["BadRecord", "Entry", "read_entries", "read_records"]

_BLOCK = 16 * 1024
_SEAM = 128
"""More characters than an `OPENING` can have, kept so that none is cut in two between blocks."""
_REMAINS = re.compile(r"\(;|MV\[")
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


class Entry(NamedTuple):
    line: int
    record: Record


def read_records(path: Path) -> Iterator[Record | BadRecord]:
    """Each record in turn. A bad one, or an unreadable file, is reported and never raised."""
    return (item.record if isinstance(item, Entry) else item for item in read_entries(path))


def read_entries(
    path: Path, progress: Callable[[int], object] = lambda count: None
) -> Iterator[Entry | BadRecord]:
    """The records with their lines. `progress` is told how many more bytes have been read."""
    source, number = _Source(path, progress), 0
    for number, (line, found) in enumerate(_Splitter(source.blocks()).split(), 1):
        if isinstance(found, Text):
            yield BadRecord(path, line, found)
            continue
        try:
            record = records.read(found)
        except RecordError as error:
            yield BadRecord(path, line, error.reason)
        else:
            yield Entry(line, record if record.id else replace(record, id=str(number)))
    if source.failure or not number:
        yield BadRecord(path, None, source.failure or say("records.no_records"))


class _Source:
    """A file's text, block by block. After a failure, what came before it is still good."""

    def __init__(self, path: Path, progress: Callable[[int], object]) -> None:
        self._path, self._progress = path, progress
        self.failure: Text | None = None

    def blocks(self) -> Iterator[str]:
        try:
            with self._path.open("rb") as file:
                yield from self._read(file)
        except (OSError, EOFError, zlib.error) as error:
            cause = getattr(error, "strerror", None)
            self.failure = (
                say("records.unreadable", cause=cause) if cause else say("records.packing")
            )

    def _read(self, file: io.BufferedReader) -> Iterator[str]:
        stream, done = _unpacked(file), 0
        block = stream.read(4)
        decoder = io.IncrementalNewlineDecoder(decoding.decoder(block), translate=True)
        while block:
            yield decoder.decode(block)
            if file.seekable():
                self._progress(file.tell() - done)
                done = file.tell()
            block = stream.read1(_BLOCK)
        yield decoder.decode(b"", final=True)


def _unpacked(file: io.BufferedReader) -> io.BufferedIOBase:
    start = file.peek(4)
    if start.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file)
    return bz2.BZ2File(file) if re.match(rb"BZh[1-9]", start) else file


class _Splitter:
    """Finds the records in a stream of text, holding little more than one of them at a time."""

    def __init__(self, blocks: Iterator[str]) -> None:
        self._blocks = blocks
        self._text, self._at, self._line = "", 0, 1
        self._ended = False

    def split(self) -> Iterator[tuple[int, str | Text]]:
        """Each record's line, with its text or with what is wrong with it."""
        excused = False  # The rest of a bad record is not reported again.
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
