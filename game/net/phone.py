"""A guest in a browser. The host does its presenting, from what its seat was told and no more."""

import logging
from collections import deque
from concurrent.futures import Future
from typing import Any, cast

from msgspec import json
from msgspec.structs import replace

from game.ai import coach
from game.logic.text import say
from game.net import phone_wire as wire
from game.net.peer import Peer, PeerHost, PeerServer
from game.net.wire import shaped
from game.present.events import moments
from game.present.model import NO_ORDER, StandingOrder
from game.present.reader import Preferences, Reader
from game.present.screen import pages, screen
from game.present.table import may_act, table_model
from game.present.turn import automatic, standing
from game.present.wording import worded, words_for
from game.table.connection import TableState
from game.table.messages import Closed, Message, Notice, Refused, Said, Snapshot, Told
from game.table.requests import Act, Ready, Rematch, Request, UseHint
from game.table.room import Room
from game.table.seating import Person
from game.words import Words

_log = logging.getLogger(__name__)

_SCREENS_KEPT = 8
"""A page may lag this many screens behind and still give an order from the one that it shows."""


class Phone(Peer):
    is_phone = True

    def __init__(self, server: PeerServer, address: str) -> None:
        super().__init__(server, address)
        self._prefers = wire.Prefer()
        self._state = TableState()
        self._reader = Reader()
        self._ready_at: int | None = None
        self._changed = self._fresh = False
        self._screens: deque[bytes] = deque(maxlen=_SCREENS_KEPT)
        self._hint: tuple[int, Future[coach.Hint]] | None = None
        self._custom: wire.Custom | None = None

    @property
    def language(self) -> str:
        return self._prefers.language

    @property
    def words(self) -> Words:
        return self._words_at(self._state)

    def show(self, module: str, data: object) -> None:
        """Have `assets/web/<module>` draw `data`, in which each `Text` becomes a string."""
        self._changed, self._custom = False, wire.Custom(module, data)
        self._present(self._custom)

    def attached(self, host: PeerHost, person: Person) -> None:
        super().attached(host, person)
        self._state, self._ready_at = TableState(), None
        self._reader = Reader(self._reader.preferences)

    def handle(self, fields: dict[str, Any]) -> None:
        if fields.get("type") not in wire.FROM_PHONE:
            super().handle(fields)
            return
        match shaped(fields, cast("type[wire.FromPhone]", wire.FromPhone)):
            case wire.Prefer() as prefers:
                self._prefer(prefers)
            case wire.KeepOrder(order, request):
                self._keep(order)
                if request:
                    self.ask(request)
            case wire.OpenPage(name) if self._state.room:
                self._present(pages(name, self._state.room, self._state))
        self.settled()

    def ask(self, request: Request) -> None:
        if isinstance(request, Ready | Rematch):
            self._ready_at, self._changed = request.state, True
        elif isinstance(request, UseHint):
            self._think()
        super().ask(request)
        self.settled()

    def forward(self, message: Message) -> None:
        match message:
            case Said(name, _, words, phrase):
                own = self.person is not None and name == self.person.name
                self._present(wire.ChatLine(name, phrase or words or "", own))
            case Notice(text):
                self._present(wire.Remark(text))
            case Refused(reason):
                self._present(wire.Remark(reason, refusal=True))
            case Closed(reason, adjourned):
                self._show_screen()
                self._present(wire.Ended(reason, reason.key, adjourned))
            case Room() | Snapshot() | Told():
                self._fold(message)

    def settled(self) -> None:
        self._show_screen()
        state = self._state
        may = self.host and state.view and may_act(state)
        if may and state.view and (action := automatic(state.view, self._reader)):
            super().ask(Act(state.state, action))

    def tick(self) -> None:
        super().tick()
        if self._hint and self._hint[1].done():
            (state, thought), self._hint = self._hint, None
            if thought.cancelled() or thought.exception():
                _log.error("no hint: %r", thought)
                self._present(wire.Advice(state, say("table.hint.failed")))
            else:
                hint = thought.result()
                self._present(wire.Advice(state, hint.reason, Act(state, hint.action)))
        self._show_screen()

    def _fold(self, message: Room | Snapshot | Told) -> None:
        if isinstance(message, Told):
            for moment in moments(self._state, message, self._reader.preferences):
                if moment.event and (table := table_model(moment, self._reader)):
                    step = wire.Step(moment.event, table)
                    self.send(worded(step, self._words_at(moment.state)))
        self._state = self._state.after(message)
        self._reader = replace(self._reader, order=standing(self._state.view, self._reader.order))
        self._fresh |= isinstance(message, Snapshot)
        # A new room alone, such as when somebody leaves, does not push a custom screen away.
        if self._custom is None or not isinstance(message, Room):
            self._changed, self._custom = True, None

    def _show_screen(self) -> None:
        state, room = self._state, self._state.room
        if not self._changed or self._custom or room is None:
            return
        ready = room.place is not None and room.players[room.place].ready
        reader = replace(self._reader, answered=ready or self._ready_at == state.state)
        shown = worded(screen(room, state, reader, fresh=self._fresh), self.words)
        self._changed = self._fresh = False
        self._screens.append(json.encode(shown))
        self.send(shown)

    def _prefer(self, prefers: wire.Prefer) -> None:
        self._prefers, self._changed = prefers, True
        chosen = Preferences(prefers.sort_order, prefers.speed, trick_pause=1 / prefers.speed)
        self._reader = replace(self._reader, preferences=chosen)
        if self._custom:
            self._present(self._custom)

    def _keep(self, order: StandingOrder) -> None:
        """Only an order that the phone was offered: a game's presenter trusts its own."""
        encoded = json.encode(order)
        if order == NO_ORDER or any(encoded in shown for shown in self._screens):
            self._reader = replace(self._reader, order=standing(self._state.view, order))
        self._changed = True

    def _think(self) -> None:
        state, room = self._state, self._state.room
        allowed = room and room.options.hints and may_act(state)
        if allowed and self.host and state.view and not self._hint:
            self._hint = state.state, self.host.thinker.run(coach.hint, state.view, state.state)

    def _present(self, message: wire.ToPhone) -> None:
        self.send(worded(message, self.words))

    def _words_at(self, state: TableState) -> Words:
        if state.room is None:
            return Words(self.language)
        words = words_for(state.room.terms.game, self.language, self._prefers.deck)
        return words.at_table(state.names, state.view.seat if state.view else None)
