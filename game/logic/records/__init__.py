"""Records of single deals, one line each.

A family's format is `FORMAT` in the module of this package that has the family's name. A game
without one is played and saved like any other, but cannot be exported.
"""

from collections.abc import Sequence

from game.logic.games import GAMES, part
from game.logic.log import DealLog
from game.logic.records.format import Record, RecordError, RecordFormat, fault
from game.logic.records.tags import LONGEST, OPENING, excerpt, read_tags, squeezed

__all__ = ["Record", "RecordError", "format_for", "format_of", "read", "write"]


def format_for(game: str) -> RecordFormat | None:
    module = part("game.logic.records.{family}", game)
    form: RecordFormat | None = module.FORMAT if module else None
    return form


def format_of(log: DealLog) -> RecordFormat:
    """Raises `RecordError` if the game has none."""
    if form := format_for(log.terms.game):
        return form
    raise fault("no_format", game=log.terms.game)


def write(log: DealLog, names: Sequence[str] = (), id: str = "") -> str:
    """One line. The names are by seat, and the id is the deal's number unless given."""
    return format_of(log).write(log, names, id)


def read(text: str) -> Record:
    """Play one record of any game through the rules. Raises `RecordError`."""
    if len(text.encode(errors="replace")) > LONGEST:
        raise fault("too_long", limit=LONGEST // 1024)
    if not OPENING.match(text.lstrip()) or "GM" not in (tags := read_tags(text)):
        raise fault("not_a_record")
    for form in filter(None, map(format_for, GAMES)):
        if form.game_tag.casefold() == squeezed(tags["GM"]).casefold():
            return form.read(tags)
    raise fault("unknown_game", game=excerpt(tags["GM"]))
