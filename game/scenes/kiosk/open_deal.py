"""One deal among computers, shown with every card face up and a reason for each."""

from concurrent.futures import Future

from game.ai import coach
from game.ai.coach.first_deal import first_deal, without_claims
from game.ai.worker import Thinker
from game.logic.actions import Action, Play
from game.logic.events import ALL_SEEING, WATCHER, told
from game.logic.games import GAMES
from game.logic.log import Position, replay
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.logic.view import View
from game.table.messages import Message, Snapshot, Told
from game.table.names import COMPUTERS
from game.table.requests import Rematch, Request
from game.table.room import Options, Player, Room

LEVEL = "medium"


class OpenDeal:
    """A `Connection` with no table behind it, since a table never shows anyone all the hands.

    It begins at the first lead. The computers still see only their own cards.
    """

    def __init__(self, terms: Terms, thinker: Thinker, seed: int) -> None:
        self.finished = False
        """The result has been read."""
        log, declarer = first_deal(terms, seed)
        self._position = replay(log)
        self._thinker = thinker
        self._thought: Future[Action] | None = None
        self.names = COMPUTERS[: GAMES[terms.game].seats(terms.rules)]
        players = tuple(Player(name, LEVEL, "computer") for name in self.names)
        options = Options(hints=False)
        room = Room(terms, "playing", players, (), options, 0, None, host=False, practice=True)
        view = self._position.view(ALL_SEEING)
        game = view.contract.label if view.contract else say(f"game.{terms.game}.label")
        self.caption: Text | None = say("kiosk.watch.opening", seat=declarer, game=game)
        deal, state = self._position.deal, len(self._position.log.moves)
        start = Snapshot(state, ALL_SEEING, view.events, deal.prompt(WATCHER), deal.turn, (), ())
        self._messages: list[Message] = [room, start]

    def send(self, request: Request) -> None:
        self.finished |= isinstance(request, Rematch)

    def poll(self) -> list[Message]:
        messages, self._messages = self._messages, []
        return messages

    def close(self) -> None:
        self._messages = []

    def advance(self) -> bool:
        """Play the next card, if the computer has chosen it."""
        position, seat = self._position, self._position.deal.turn
        if seat is None:
            return False
        view = without_claims(position.view(seat))
        self._thought = self._thought or self._thinker.ask(LEVEL, view, len(view.events))
        if not self._thought.done():
            return False
        action, self._thought = self._thought.result(), None
        after = position.after(seat, action)
        assert isinstance(after, Position), "the worker answers only with legal moves"
        self._position, self.caption = after, _caption(view, action)
        events, prompt = tuple(told(after.latest, ALL_SEEING)), after.deal.prompt(WATCHER)
        self._messages.append(
            Told(len(after.log.moves), ALL_SEEING, events, prompt, after.deal.turn)
        )
        return True


def _caption(view: View, action: Action) -> Text | None:
    if not isinstance(action, Play):
        return None
    if view.question.forced:
        return say("kiosk.watch.forced", seat=view.seat, card=action.card)
    if reason := coach.explain(view, action):
        return say("kiosk.watch.why", seat=view.seat, card=action.card, reason=reason)
    return say("kiosk.watch.card", seat=view.seat, card=action.card)
