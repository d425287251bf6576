"""The pace of the table: messages wait in a queue and are shown one event at a time."""

from collections import deque
from typing import Protocol

from game.logic.actions import Prompt
from game.logic.cards import Cards
from game.logic.events import Begun, Event, Moved, TrickWon
from game.logic.view import View, first_view
from game.table.connection import TableState
from game.table.messages import Closed, LaidOpen, Message, Reconnecting, Snapshot, Told
from game.table.room import Room

BEHIND = 8
"""With more messages than this waiting, a LAN table hurries to catch up."""
_IN_ORDER = (Room, LaidOpen, Closed)
"""These wait for the cards. Chat and notices do not."""


class Stage(Protocol):
    def perform(self, event: Event, view: View) -> float:
        """Show the view that an event has led to. Returns the seconds that it needs."""

    def crown(self, seat: int) -> float:
        """Show who has won the full trick. Returns the seconds for which it stays."""

    def shown(self, message: Message) -> None: ...

    def holds(self, message: Told) -> bool:
        """Whether the message has to wait, as for a pause or a result that is being read."""


class Director:
    def __init__(self, stage: Stage, state: TableState) -> None:
        self.stage = stage
        self.state = state
        self.view = state.view
        """It runs ahead of `state.view` while a message is being shown."""
        self.room = state.room
        """The latest, which may still be in the queue."""
        self.reconnecting = state.reconnecting
        self.queue: deque[Message] = deque()
        self.wait = 0.0
        self._done = 0
        self._crowned = False

    @property
    def prompt(self) -> Prompt | None:
        """Only when the table is not already further on."""
        return None if self.queue else self.state.prompt

    @property
    def latest(self) -> int:
        """The number of the table's state, which may not have been shown yet."""
        told = (message.state for message in reversed(self.queue) if isinstance(message, Told))
        return next(told, self.state.state)

    @property
    def dealt(self) -> Cards:
        """The faces that the message now being shown hands out."""
        events = self.queue[0].events if isinstance(self.queue[0], Told) else ()
        return tuple({card for e in events if isinstance(e, Moved) for card in e.cards})

    @property
    def paused(self) -> bool:
        closing = bool(self.queue) and isinstance(self.queue[-1], Closed)
        return self.room is not None and self.room.paused and not closing

    def receive(self, message: Message) -> None:
        if isinstance(message, Room):
            self.room = message
        if isinstance(message, Room | Reconnecting | Closed):
            self.reconnecting = isinstance(message, Reconnecting)
        if isinstance(message, Snapshot):
            self._cut_to(message)
        elif isinstance(message, Told) or (self.queue and isinstance(message, _IN_ORDER)):
            self.queue.append(message)
        else:
            self._fold(message)

    def skip(self) -> None:
        self.wait = 0.0

    def update(self, dt: float) -> bool:
        """Whether anything new is to be seen."""
        late = self.room is not None and self.room.lan and len(self.queue) > BEHIND
        self.wait = max(self.wait - dt * (3 if late else 1), 0.0)
        changed = False
        while self.queue and self._step(self.queue[0]):
            changed = True
        return changed

    def _step(self, message: Message) -> bool:
        if not isinstance(message, Told) or self._done == len(message.events):
            self._done = 0
            self._fold(self.queue.popleft())
            return True
        if self.wait > 0 or (self._done == 0 and self.stage.holds(message)):
            return False
        event = message.events[self._done]
        if isinstance(event, TrickWon) and not self._crowned:
            self._crowned, self.wait = True, self.stage.crown(event.seat)
            return True
        if isinstance(event, Begun):
            self.view = first_view(message.seat, event)
        elif self.view:
            self.view = self.view.after(event)
        self._done, self._crowned = self._done + 1, False
        self.wait = self.stage.perform(event, self.view) if self.view else 0.0
        return True

    def _cut_to(self, snapshot: Snapshot) -> None:
        """A snapshot replaces whatever had not been shown yet."""
        for message in self.queue:
            self.state = self.state.after(message)
        self.queue.clear()
        self.wait, self._done, self._crowned = 0.0, 0, False
        self._fold(snapshot)

    def _fold(self, message: Message) -> None:
        self.state = self.state.after(message)
        if isinstance(message, Snapshot | Told):
            self.view = self.state.view
        self.stage.shown(message)
