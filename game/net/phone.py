"""A guest in a browser. The host does its presenting, from what its seat was told and no more."""

import logging
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Any, cast

from msgspec import Raw, json

from game.ai import coach
from game.logic.text import say
from game.net import phone_wire as wire
from game.net.peer import Peer, PeerHost, PeerServer
from game.net.phone_seat import PhoneSeat
from game.net.wire import shaped
from game.present.events import moments
from game.present.model import NO_ORDER, StandingOrder
from game.present.reader import Preferences, Reader
from game.present.screen import pages, screen
from game.present.table import may_act, table_model
from game.present.wording import worded, words_for
from game.table.connection import TableState
from game.table.messages import Closed, Message, Notice, Refused, Said, Snapshot, Told
from game.table.requests import Act, Ready, Rematch, Request, UseHint
from game.table.room import Room
from game.table.seating import Person
from game.words import Words

_log = logging.getLogger(__name__)

_OFFERS_KEPT = 24
"""A page may lag this many messages behind and still give an order from the one that it shows."""


class Phone(Peer):
    is_phone = True

    def __init__(self, server: PeerServer, address: str) -> None:
        super().__init__(server, address)
        self._prefers = wire.Prefer()
        self._seat = PhoneSeat(Preferences(), server.clock)
        self._changed = self._fresh = False
        self._steps: Iterator[tuple[wire.Step, TableState]] = iter(())
        self._offers: deque[bytes] = deque(maxlen=_OFFERS_KEPT)
        self._hint: tuple[int, Future[coach.Hint]] | None = None
        self._custom: wire.Custom | None = None

    @property
    def language(self) -> str:
        return self._prefers.language

    @property
    def words(self) -> Words:
        return self._words_at(self._seat.state)

    def show(self, module: str, data: object) -> None:
        """Have `assets/web/<module>` draw `data`, in which each `Text` becomes a string."""
        self._show_steps()
        self._custom = wire.Custom(module, data)
        self._present(self._custom)

    def attached(self, host: PeerHost, person: Person) -> None:
        super().attached(host, person)
        self._seat = PhoneSeat(self._seat.preferences, self._server.clock)
        self._offers.clear()

    def handle(self, fields: dict[str, Any]) -> None:
        if fields.get("type") not in wire.FROM_PHONE:
            super().handle(fields)
            return
        state = self._seat.state
        match shaped(fields, cast("type[wire.FromPhone]", wire.FromPhone)):
            case wire.Prefer() as prefers:
                self._prefer(prefers)
            case wire.KeepOrder(order, request):
                self._keep(order)
                if request:
                    self.ask(request)
            case wire.Picked(number, cards):
                self._seat.pick(number, cards)
                self._changed = True
            case wire.OpenPage(name) if state.room:
                self._present(pages(name, state.room, state))
        self.settled()

    def ask(self, request: Request) -> None:
        self._seat.note(request)
        self._changed |= isinstance(request, Ready | Rematch)
        if isinstance(request, UseHint):
            self._think()
        super().ask(request)
        self._show_screen()

    def forward(self, message: Message) -> None:
        self._show_steps()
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
        if act := self._seat.automatic():
            super().ask(act)

    def tick(self) -> None:
        super().tick()
        if self._hint and self._hint[1].done():
            (state, thought), self._hint = self._hint, None
            self._present(_advice(state, thought))
        self.settled()

    def _fold(self, message: Room | Snapshot | Told) -> None:
        if isinstance(message, Told):
            # The rest waits until the other phones too have their first, as when cards are dealt.
            self._steps = _steps(self._seat.state, message, self._seat.reader)
            self._show_steps(most=1)
        self._seat.fold(message)
        self._fresh |= isinstance(message, Snapshot)
        # A new room alone, such as when somebody leaves, does not push a custom screen away.
        if self._custom is None or not isinstance(message, Room):
            self._changed, self._custom = True, None

    def _show_steps(self, most: int | None = None) -> None:
        for step, state in islice(self._steps, most):
            self._offer(step, state)

    def _show_screen(self) -> None:
        self._show_steps()
        state, fresh = self._seat.state, self._fresh
        if self._changed and state.room and not self._custom:
            self._changed = self._fresh = False
            self._offer(screen(state.room, state, self._seat.reader, fresh=fresh), state)

    def _prefer(self, prefers: wire.Prefer) -> None:
        self._prefers, self._changed = prefers, True
        self._seat.preferences = Preferences(
            sort_order=prefers.sort_order,
            speed=prefers.speed,
            trick_pause=1 / prefers.speed,
            confirm_card=prefers.confirm_card,
            play_forced=prefers.play_forced,
        )
        if self._custom:
            self._present(self._custom)

    def _keep(self, order: StandingOrder) -> None:
        """Only an order that the phone was offered: a game's presenter trusts its own."""
        encoded = json.encode(order)
        if order == NO_ORDER or any(encoded in offer for offer in self._offers):
            self._seat.keep(order)
        self._changed = True

    def _think(self) -> None:
        state = self._seat.state
        allowed = state.room and state.room.options.hints and may_act(state)
        if allowed and self.host and state.view and not self._hint:
            self._hint = state.state, self.host.thinker.run(coach.hint, state.view, state.state)

    def _offer(self, message: wire.ToPhone, state: TableState) -> None:
        """Send a message whose controls may carry orders."""
        self._offers.append(json.encode(worded(message, self._words_at(state))))
        self.send(Raw(self._offers[-1]))

    def _present(self, message: wire.ToPhone) -> None:
        self.send(worded(message, self.words))

    def _words_at(self, state: TableState) -> Words:
        if state.room is None:
            return Words(self.language)
        words = words_for(state.room.terms.game, self.language, self._prefers.deck)
        return words.at_table(state.names, state.view.seat if state.view else None)


def _steps(state: TableState, told: Told, reader: Reader) -> Iterator[tuple[wire.Step, TableState]]:
    for moment in moments(state, told, reader.preferences):
        if moment.event and (table := table_model(moment, reader)):
            yield wire.Step(moment.event, table), moment.state


def _advice(state: int, thought: Future[coach.Hint]) -> wire.Advice:
    if thought.cancelled() or thought.exception():
        _log.error("no hint: %r", thought)
        return wire.Advice(state, say("table.hint.failed"))
    return wire.Advice(state, thought.result().reason, Act(state, thought.result().action))
