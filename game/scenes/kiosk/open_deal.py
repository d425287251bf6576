"""One deal among computers, shown with every card face up."""

import random
from concurrent.futures import Future

from game.ai.worker import Thinker
from game.logic.actions import Action
from game.logic.events import ALL_SEEING, WATCHER, told
from game.logic.games import GAMES
from game.logic.session import Session
from game.logic.terms import Terms
from game.table.messages import Message, Told
from game.table.names import COMPUTERS
from game.table.requests import Ready, Request
from game.table.room import Options, Player, Room

LEVEL = "medium"


class OpenDeal:
    """A `Connection` with no table behind it, since a table never shows anyone all the hands.

    The computers still see only their own.
    """

    def __init__(self, game: str, thinker: Thinker, seed: int | None = None) -> None:
        self.finished = False
        """The result has been read."""
        terms = Terms(game, GAMES[game].default_deals)
        self._session = Session(terms).deal(seed)
        self._thinker = thinker
        self._chance = random.Random(seed)
        self._thought: Future[Action] | None = None
        names = COMPUTERS[: GAMES[game].seats(terms.rules)]
        players = tuple(Player(name, LEVEL, "computer") for name in names)
        room = Room(terms, "playing", players, (), Options(hints=False), 0, None, host=False)
        self._messages: list[Message] = [room, self._latest()]

    def send(self, request: Request) -> None:
        self.finished |= isinstance(request, Ready)

    def poll(self) -> list[Message]:
        position = self._session.position
        if position and (seat := position.deal.turn) is not None:
            seed = self._chance.getrandbits(31)
            self._thought = self._thought or self._thinker.ask(LEVEL, position.view(seat), seed)
            if self._thought.done():
                self._play(seat, self._thought.result())
        messages, self._messages = self._messages, []
        return messages

    def close(self) -> None:
        self._messages = []

    def _play(self, seat: int, action: Action) -> None:
        session = self._session.after(seat, action)
        assert isinstance(session, Session), "the worker answers only with legal moves"
        self._session, self._thought = session, None
        self._messages.append(self._latest())

    def _latest(self) -> Told:
        session, position = self._session, self._session.position
        assert position
        events = tuple(told(position.latest, ALL_SEEING))
        prompt = position.deal.prompt(WATCHER)
        standings = () if session.in_deal else session.standings
        return Told(
            len(position.log.moves), ALL_SEEING, events, prompt, position.deal.turn, standings
        )
