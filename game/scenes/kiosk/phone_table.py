"""The table that is open while the kiosk is free, so that its code can be scanned at any time."""

import logging

from game.logic.terms import Terms
from game.logic.text import Text, say
from game.net.hosting import CannotHostError, Hosted
from game.scenes.context import Context
from game.scenes.lan import LobbyScene
from game.table.ledger import Ledger
from game.table.messages import Message, Notice
from game.table.names import NAMELESS
from game.table.room import Room
from game.table.seating import automatic_seating

SETTLE_SECONDS = 1.0
"""For the last table to let go of its ports, so that the code stays the same."""
RETRY_SECONDS = 30.0
_LOOK_AGAIN = 3.0
"""Seconds between looks at this machine's address, which changes with the Wi-Fi."""

_log = logging.getLogger(__name__)


class PhoneTable:
    """Each party gets a new one, and so inherits no seat, name or chat."""

    def __init__(self, ctx: Context, level: str) -> None:
        self._ctx = ctx
        self._level = level
        self.name = NAMELESS
        self.hosted: Hosted | None = None
        self.url: str | None = None
        self._made_for: tuple[Terms, str] | None = None
        self._messages: list[Message] = []
        self._wait = SETTLE_SECONDS

    def update(self, dt: float, terms: Terms | None) -> bool:
        """`terms` is None while the kiosk is in use. True if the code has changed."""
        url = self.url
        if self.hosted and self._has_guests():
            self._hand_over()
        elif terms is None or (self.hosted and self._made_for != (terms, self.name)):
            self.close()
        elif self._tick(dt):
            if not self.hosted:
                self._open(terms)
            self.url = next(iter(self.hosted.urls()), None) if self.hosted else None
        return url != self.url

    def show(self, terms: Terms) -> None:
        """Put the lobby on the screen, with its code."""
        if self._made_for != (terms, self.name):
            self.close()
        if not self.hosted and (reason := self._open(terms)):
            self._ctx.toast(reason, warning=True)
        elif self.hosted and self.hosted.urls():
            self._hand_over()
        else:
            self._ctx.toast(say("kiosk.no_network"), warning=True)

    def close(self) -> None:
        if self.hosted:
            self.hosted.close()
        self._forget()

    def _tick(self, dt: float) -> bool:
        self._wait -= dt
        due = self._wait <= 0
        self._wait = _LOOK_AGAIN if due else self._wait
        return due

    def _open(self, terms: Terms) -> Text | None:
        ledger = Ledger(terms, automatic_seating(terms, self.name, self._level))
        try:
            self.hosted = Hosted(ledger, self._ctx.worker, None)
        except CannotHostError as error:
            _log.warning("no table for phones: %s", error.reason.key)
            self._wait = RETRY_SECONDS
            return error.reason
        self._made_for = terms, self.name
        return None

    def _has_guests(self) -> bool:
        assert self.hosted
        self._messages += [m for m in self.hosted.poll() if not isinstance(m, Notice)]
        room = next((m for m in reversed(self._messages) if isinstance(m, Room)), None)
        if room is None:
            return False
        return bool(room.watchers) or any(player.person is not None for player in room.players)

    def _hand_over(self) -> None:
        ctx, hosted, messages = self._ctx, self.hosted, self._messages
        assert hosted
        self._forget()
        ctx.app.idle = 0.0
        ctx.sound.play("join")
        ctx.home()
        ctx.push(LobbyScene(ctx, hosted, messages))

    def _forget(self) -> None:
        self.hosted = self.url = self._made_for = None
        self._messages, self._wait = [], SETTLE_SECONDS
