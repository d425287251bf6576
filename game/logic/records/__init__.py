"""Records of single deals, one line each. Every family of games has a format of its own."""

import re
from collections.abc import Sequence

from game.logic.games import GAMES
from game.logic.log import DealLog
from game.logic.records.format import Record, RecordError, RecordFormat, fault
from game.logic.records.iss import Iss
from game.logic.records.skruuvi import SkruuviRecords
from game.logic.records.tags import LONGEST, OPENING, excerpt, squeezed

__all__ = ["Record", "RecordError", "format_of", "read", "write"]

FORMATS: tuple[RecordFormat, ...] = (Iss(), SkruuviRecords())


def format_of(log: DealLog) -> RecordFormat:
    return next(form for form in FORMATS if form.family == GAMES[log.terms.game].family)


def write(log: DealLog, names: Sequence[str] = (), id: str = "") -> str:
    """One line. The names are by seat, and the id is the deal's number unless given."""
    return format_of(log).write(log, names, id)


def read(text: str) -> Record:
    """Play one record of any game through the rules. Raises `RecordError`."""
    if len(text.encode(errors="replace")) > LONGEST:
        raise fault("too_long", limit=LONGEST // 1024)
    opening = re.match(rf"\s*{OPENING.pattern}([^]]*)\]", text)
    if not opening:
        raise fault("not_a_record")
    for form in FORMATS:
        if form.game_tag.casefold() == squeezed(opening[1]).casefold():
            return form.read(text)
    raise fault("unknown_game", game=excerpt(opening[1]))
