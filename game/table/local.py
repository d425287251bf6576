"""Tables with no listener: solo play and practice."""

import time
from collections.abc import Mapping, Sequence

from game.ai.worker import Thinker
from game.logic.log import DealLog, Move
from game.logic.terms import Terms
from game.logic.text import Text
from game.store.saves import Saves
from game.table.connection import Connection
from game.table.ledger import Ledger
from game.table.messages import Closed, Message
from game.table.requests import Request, Start
from game.table.saving import Saver, load
from game.table.seating import new_seating
from game.table.table import Table


class LocalConnection:
    """The host's seat at a table in the same thread. Polling is what moves the computers."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._person = table.seating.host
        table.connect(self._person)
        if table.stage == "lobby":
            self.send(Start())

    def send(self, request: Request) -> None:
        self._table.receive(self._person, request)

    def poll(self) -> list[Message]:
        self._table.tick()
        return [message for _, message in self._table.take()]

    def close(self) -> None:
        self._table.close()
        self._table.take()


class ClosedConnection:
    """To a table that could not be opened. It says why, once."""

    def __init__(self, reason: Text) -> None:
        self._messages: list[Message] = [Closed(reason)]

    def send(self, request: Request) -> None:
        pass

    def poll(self) -> list[Message]:
        messages, self._messages = self._messages, []
        return messages

    def close(self) -> None:
        pass


def solo(
    terms: Terms,
    name: str,
    levels: str | Sequence[str],
    thinker: Thinker,
    saves: Saves | None,
    seed: int | None = None,
    characters: Mapping[str, str] | None = None,
) -> Connection:
    """A new session against computers: all of one level, or each of its own."""
    ledger = Ledger(terms, new_seating(terms, name, levels, characters=characters), seed=seed)
    return LocalConnection(Table(ledger, thinker, Saver(saves), time.monotonic))


def resume(key: str, thinker: Thinker, saves: Saves) -> Connection:
    """The saved solo session with this `Header.id`, at the card where it stopped."""
    kept = load(saves, key)
    if isinstance(kept, Text):
        return ClosedConnection(kept)
    return LocalConnection(
        Table(kept.ledger, thinker, Saver(saves), time.monotonic, logs=kept.logs)
    )


def practice(
    log: DealLog,
    seat: int,
    name: str,
    thinker: Thinker,
    level: str = "medium",
    script: Sequence[Move] = (),
) -> Connection:
    """One unsaved deal, from where the log ends. Computers keep to `script` while they can."""
    ledger = Ledger(log.terms, new_seating(log.terms, name, level, log.plan.players[seat]))
    table = Table(ledger, thinker, Saver(None), time.monotonic, prepared=log, script=script)
    return LocalConnection(table)
