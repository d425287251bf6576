"""What the host keeps for a phone, as a desktop guest keeps it for itself. It does no I/O."""

from collections.abc import Callable

from game.logic.cards import Cards
from game.present.model import NO_ORDER, StandingOrder
from game.present.pace import Pace
from game.present.reader import Preferences, Reader
from game.present.table import may_act
from game.present.turn import automatic, standing
from game.table.connection import TableState
from game.table.messages import Message
from game.table.requests import Act, Ready, Rematch, Request


class PhoneSeat:
    """One seat's messages folded, with its reader's standing order and half-made packet."""

    def __init__(self, preferences: Preferences, clock: Callable[[], float]) -> None:
        self.preferences = preferences
        self.state = TableState()
        self._clock = clock
        self._pace = Pace()
        self._order = NO_ORDER
        self._since = clock()
        self._pause: float | None = None
        self._picked: Cards = ()
        self._ready = False

    @property
    def reader(self) -> Reader:
        room = self.state.room
        ready = room is not None and room.place is not None and room.players[room.place].ready
        return Reader(self.preferences, self._order, ready or self._ready, picked=self._picked)

    def fold(self, message: Message) -> None:
        before, self.state = self.state.state, self.state.after(message)
        self.keep(self._order)
        if self.state.state != before:
            self._since = self._clock()
            self._pause, self._picked, self._ready = None, (), False

    def keep(self, order: StandingOrder) -> None:
        self._order = standing(self.state.view, order)

    def pick(self, state: int, cards: Cards) -> None:
        packet = self.state.prompt and self.state.prompt.packet
        if packet and state == self.state.state:
            offered = [card for card in packet.choices if card in cards]
            self._picked = tuple(offered[: len(packet.to)])

    def note(self, request: Request) -> None:
        """The reader is sending this by hand."""
        if not isinstance(request, Act | Ready | Rematch) or request.state != self.state.state:
            return
        if not isinstance(request, Act):
            self._ready = self.state.view is not None and self.state.view.result is not None
        elif self.state.view and may_act(self.state):
            self._pace.note(self.state.view, self._clock() - self._since)

    def automatic(self) -> Act | None:
        """The answer that needs no tap, once it is due."""
        view = self.state.view
        action = automatic(view, self.reader) if view and may_act(self.state) else None
        if view is None or action is None:
            return None
        if self._pause is None:
            self._pause = self._pace.pause(view) if self._order == NO_ORDER else 0.0
        due = self._clock() >= self._since + self._pause
        return Act(self.state.state, action) if due else None
