"""Puts a table into the store, and takes it out again."""

from itertools import zip_longest
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from game.logic.log import DealLog
from game.logic.text import Text, say
from game.store.saves import Header, Save, SavedDeal, Saves
from game.table.dealer import Dealer
from game.table.ledger import VERSION, Ledger

IN_USE = say("store.in_use")


class Saver:
    """Without `saves`, the table leaves no trace."""

    def __init__(self, saves: Saves | None) -> None:
        self._saves = saves
        self._claimed: str | None = None

    def save(self, ledger: Ledger, dealer: Dealer) -> list[Text]:
        """Keep the session as it stands. Returns the store's warnings, each of them once."""
        if self._saves is None:
            return []
        if self._claimed != ledger.session:
            self.close()
            if not self._saves.claim(ledger.session):
                return [IN_USE]
            self._claimed = ledger.session
        pairs = zip_longest(dealer.logs, dealer.session.outcomes)
        deals = tuple(SavedDeal(log, outcome) for log, outcome in pairs)
        self._saves.write(Save(_header(ledger, dealer.stage == "over"), deals, json.encode(ledger)))
        return self._saves.database.take_warnings()

    def discard(self, ledger: Ledger) -> None:
        if self._saves:
            self._saves.delete(ledger.session)

    def close(self) -> None:
        """Let another program continue the session."""
        if self._saves and self._claimed:
            self._saves.release(self._claimed)
        self._claimed = None


class Kept(NamedTuple):
    ledger: Ledger
    logs: list[DealLog]


class _Versioned(Struct):
    version: int


def load(saves: Saves, key: str) -> Kept | Text:
    """A saved table for this program alone to continue, or why it cannot."""
    if not saves.claim(key):
        return IN_USE
    kept = look_at(saves, key)
    if isinstance(kept, Text):
        saves.release(key)
    return kept


def look_at(saves: Saves, key: str) -> Kept | Text:
    """A saved table as it stands, or what is wrong with it. A damaged one is set aside."""
    earlier = saves.database.take_warnings()
    try:
        return _read(saves, key)
    finally:
        for warning in earlier:
            saves.database.warn(warning)


def _read(saves: Saves, key: str) -> Kept | Text:
    if found := saves.resume(key):
        save, _ = found
        try:
            if json.decode(save.seating, type=_Versioned).version > VERSION:
                return say("net.closed.newer_save")
            return Kept(_checked(json.decode(save.seating, type=Ledger), save), save.logs)
        except (DecodeError, ValueError) as error:
            saves.set_aside(key, error)
    return next(iter(saves.database.take_warnings()), say("net.closed.no_save"))


def _checked(ledger: Ledger, save: Save) -> Ledger:
    seating, places = ledger.seating, range(len(save.header.names))
    taken = [place for p in seating.people for place in (p.place, p.dealt, p.claim)]
    if (ledger.terms, ledger.session) != (save.header.terms, save.header.id) or not save.logs:
        raise ValueError("the table does not belong to these deals")
    if not len(seating.levels) == len(seating.computers) == len(places):
        raise ValueError("the players do not fill the table")
    if sum(p.host for p in seating.people) != 1 or not set(taken) <= {None, *places}:
        raise ValueError("the people do not fit the table")
    return ledger


def _header(ledger: Ledger, finished: bool) -> Header:
    players = ledger.seating.players()
    return Header(
        terms=ledger.terms,
        names=tuple(player.name for player in players),
        levels=tuple(player.level if player.person is None else None for player in players),
        place=ledger.seating.host.place,
        lan=ledger.lan,
        seed=ledger.seed,
        assisted=ledger.assisted,
        finished=finished,
        id=ledger.session,
        started=ledger.started,
    )
