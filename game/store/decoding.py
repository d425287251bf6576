"""The one place where bytes become text: UTF-8, UTF-16 or Windows-1252, as editors save them."""

import codecs
import json


def decode(data: bytes) -> str:
    """Never raises. A byte order mark is dropped, and line ends stay as they are."""
    return decoder(data).decode(data, final=True)


def decoder(start: bytes) -> codecs.IncrementalDecoder:
    """For a stream of which `start` holds at least the first four bytes."""
    # This tells the forms of Unicode apart for certain. A statistical detector takes a short
    # line such as `name=ÄÖÜ` for Chinese.
    return codecs.getincrementaldecoder(json.detect_encoding(start))("windows-1252")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows)
