"""The pace of the table: messages wait in a queue and are shown one event at a time."""

from collections import deque
from typing import Protocol

from msgspec.structs import replace

from game.logic.cards import Cards
from game.logic.events import Moved
from game.present.events import EventModel, Moment, moments
from game.present.reader import Preferences
from game.table.connection import TableState
from game.table.messages import Closed, LaidOpen, Message, Reconnecting, Snapshot, Told
from game.table.room import Room

BEHIND = 8
"""With more messages than this waiting, a LAN table hurries to catch up."""
_IN_ORDER = (Room, LaidOpen, Closed)
"""These wait for the cards. Chat and notices do not."""


class Stage(Protocol):
    @property
    def preferences(self) -> Preferences: ...

    def perform(self, event: EventModel) -> None:
        """Show an event. The director's moment is the one that it has led to."""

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
        self._event: EventModel | None = None
        self._to_show: deque[Moment] | None = None
        """What is left of the message at the head of the queue, once it has been started."""

    @property
    def moment(self) -> Moment:
        """What is on screen: the deal as far as it has been shown, among the latest company."""
        room, shown = self.room, self.state.room
        room = room and replace(room, stage=(shown or room).stage, paused=self.paused)
        turn = None if self._event else self.state.turn
        state = replace(
            self.state, room=room, view=self.view, turn=turn, reconnecting=self.reconnecting
        )
        return Moment(state, self._event)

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
        if isinstance(message, Told) and message.events and self._to_show is None:
            if self.wait > 0 or self.stage.holds(message):
                return False
            self._to_show = deque(moments(self.state, message, self.stage.preferences))
        if not self._to_show:
            self._fold(self.queue.popleft())
            return True
        if self.wait > 0:
            return False
        moment = self._to_show.popleft()
        assert moment.event
        self.view, self._event, self.wait = moment.state.view, moment.event, moment.event.seconds
        self.stage.perform(moment.event)
        return True

    def _cut_to(self, snapshot: Snapshot) -> None:
        """A snapshot replaces whatever had not been shown yet."""
        for message in self.queue:
            self.state = self.state.after(message)
        self.queue.clear()
        self.wait = 0.0
        self._fold(snapshot)

    def _fold(self, message: Message) -> None:
        self.state = self.state.after(message)
        if isinstance(message, Snapshot | Told):
            self.view, self._event, self._to_show = self.state.view, None, None
        self.stage.shown(message)
