"""The one way from a scene to a table, and what a person knows from its messages."""

from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.logic.actions import Prompt
from game.logic.events import Begun
from game.logic.log import DealLog
from game.logic.result import Outcome, Standing
from game.logic.view import View, view_of
from game.table.messages import Closed, LaidOpen, Message, Reconnecting, Said, Snapshot, Told
from game.table.requests import Request
from game.table.room import Room

CHAT_KEPT = 100


class Connection(Protocol):
    """Solo play, the host's own seat and a guest's all look like this. Nothing here blocks."""

    def send(self, request: Request) -> None: ...

    def poll(self) -> list[Message]:
        """The messages since the last call, in order."""

    def close(self) -> None:
        """Get up from the table. The seat and the saved game are kept."""


class TableState(Struct, frozen=True):
    """The messages so far, folded. A scene folds each one when it gets round to showing it."""

    room: Room | None = None
    state: int = 0
    """The number that an `Act`, a `Ready` or a `Rematch` must carry."""
    view: View | None = None
    turn: int | None = None
    outcomes: tuple[Outcome, ...] = ()
    standings: tuple[Standing, ...] = ()
    can_take_back: bool = False
    log: DealLog | None = None
    """The deal on the table, once it is over and if this person may review it."""
    chat: tuple[Said, ...] = ()
    reconnecting: bool = False
    closed: Closed | None = None

    @property
    def prompt(self) -> Prompt | None:
        return self.view.prompt if self.view else None

    @property
    def names(self) -> tuple[str, ...]:
        """By seat in the deal on the table, or by place before there is one."""
        players = self.room.players if self.room else ()
        places = self.view.plan.players if self.view else range(len(players))
        return tuple(players[place].name for place in places)

    @property
    def finished(self) -> bool:
        """Whether the session is over and its end is known. The room alone can be ahead."""
        over = self.room is not None and self.room.stage == "over" and not self.reconnecting
        return over and self.view is not None and self.view.result is not None

    @property
    def totals(self) -> dict[int, int]:
        """By place."""
        return {standing.player: standing.total for standing in self.standings}

    def after(self, message: Message) -> "TableState":
        match message:
            case Room() if message.is_elsewhere_than(self.room):
                return TableState(message, reconnecting=self.reconnecting)
            case Room():
                return replace(self, room=message)
            case Snapshot(seat=seat, events=events):
                view = view_of(seat, events) if events else None
                return replace(
                    self._at(message, view), outcomes=message.outcomes, reconnecting=False
                )
            case Told():
                return self._told(message)
            case LaidOpen(log):
                return replace(self, log=log)
            case Said():
                return replace(self, chat=(*self.chat, message)[-CHAT_KEPT:])
            case Reconnecting():
                return replace(self, reconnecting=True)
            case Closed():
                return replace(self, closed=message, reconnecting=False)
        return self

    def _told(self, told: Told) -> "TableState":
        if self.view is None or (told.events and isinstance(told.events[0], Begun)):
            view = view_of(told.seat, told.events)
        else:
            view = self.view.after_all(told.events)
        finished = (Outcome(view.plan, view.result),) if view.result else ()
        return replace(self._at(told, view), outcomes=self.outcomes + finished)

    def _at(self, message: Snapshot | Told, view: View | None) -> "TableState":
        return replace(
            self,
            state=message.state,
            view=view.prompted(message.prompt) if view else None,
            turn=message.turn,
            standings=message.standings or self.standings,
            can_take_back=message.can_take_back,
            log=None,
        )
