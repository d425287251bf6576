"""Opens what a path holds: a file, packed or not, the members of a zip, or a folder's files."""

import bz2
import gzip
import io
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import IO, NamedTuple, cast

from game.logic.text import Text, say

MOST_BYTES = 256 * 2**20
MOST_GROWTH = 100
"""A packed file may unpack to `MOST_BYTES`, or to this many times its size if that is more."""

_BLOCK = 16 * 1024
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_UNSUPPORTED = (RuntimeError, ValueError)
"""What `zipfile` raises for a password, an unknown method or a broken name."""


class UnreadableError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Member(NamedTuple):
    path: Path
    """A zip's member is named as if the zip were a folder."""
    blocks: Iterator[bytes]
    """It may raise `UnreadableError`, and is to be read before the next member."""


def members(path: Path, progress: Callable[[int], object]) -> Iterator[Member]:
    """`progress` is told how many more bytes have been read from the disk."""
    for file in files(path):
        try:
            with file.open("rb") as stream:
                yield from _Container(file, stream, progress).members()
        except (*_DAMAGE, *_UNSUPPORTED) as error:
            yield Member(file, _failing(_reason(error)))


def files(path: Path) -> list[Path]:
    """The path itself, or all that is below a folder."""
    if not os.path.isdir(path):  # noqa: PTH112, since Path.is_dir may raise
        return [path]
    found: list[Path] = []
    # A folder that cannot be listed is kept, so that opening it reports the cause.
    walk = os.walk(path, onerror=lambda error: found.append(Path(error.filename)))
    for folder, folders, names in walk:
        folders[:] = [name for name in folders if not _is_hidden(PurePath(name))]
        paths = (Path(folder, name) for name in names if not _is_hidden(PurePath(name)))
        found += filter(os.path.isfile, paths)
    return sorted(found)


class _Container:
    def __init__(self, path: Path, file: io.BufferedReader, progress: Callable[[int], object]):
        self._path, self._file, self._progress = path, file, progress
        self._limit = max(MOST_BYTES, MOST_GROWTH * os.fstat(file.fileno()).st_size)
        self._unpacked = self._reported = 0

    def members(self) -> Iterator[Member]:
        if not self._file.peek(4).startswith(_ZIP):
            yield Member(self._path, self._blocks(lambda: self._file))
            return
        with zipfile.ZipFile(self._file) as archive:
            listed = sorted(archive.infolist(), key=lambda info: info.filename)
            if sum(info.file_size for info in listed) > self._limit:
                yield Member(self._path, _failing(self._too_large()))
                return
            for info in listed:
                if self._unpacked <= self._limit and not _is_hidden(PurePath(info.filename)):
                    blocks = self._blocks(partial(archive.open, info))
                    yield Member(self._path / info.filename.lstrip("/"), blocks)

    def _blocks(self, opener: Callable[[], IO[bytes]]) -> Iterator[bytes]:
        try:
            stream = _unpacked(cast(io.BufferedReader, opener()))
            block = stream.read(4)
            while block:
                self._unpacked += len(block) * (stream is not self._file)
                if self._unpacked > self._limit:
                    raise UnreadableError(self._too_large())
                yield block
                if self._file.seekable():
                    self._progress(self._file.tell() - self._reported)
                    self._reported = self._file.tell()
                block = stream.read1(_BLOCK)
        except (*_DAMAGE, *_UNSUPPORTED) as error:
            raise UnreadableError(_reason(error)) from error

    def _too_large(self) -> Text:
        return say("records.unpacks_too_large", limit=self._limit // 2**20)


def _unpacked(file: io.BufferedReader) -> io.BufferedIOBase:
    start = file.peek(6)
    if start.startswith(_ZIP):
        raise UnreadableError(say("records.zip_in_zip"))
    if start.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file)
    if start.startswith(b"\xfd7zXZ\0"):
        return lzma.LZMAFile(file)
    return bz2.BZ2File(file) if re.match(rb"BZh[1-9]", start) else file


def _is_hidden(path: PurePath) -> bool:
    return any(re.match(r"\.[^.]|__MACOSX$", part) for part in path.parts)


def _reason(error: Exception) -> Text:
    if isinstance(error, _UNSUPPORTED):
        return say("records.locked_zip")
    cause = getattr(error, "strerror", None)
    return say("records.unreadable", cause=cause) if cause else say("records.packing")


def _failing(reason: Text) -> Iterator[bytes]:
    yield from ()
    raise UnreadableError(reason)
