"""The cards at a table: the session so far, and what each seat is told of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.actions import Action, Call, Prompt, Refusal
from game.logic.events import WATCHER, Event, told
from game.logic.games import GAMES
from game.logic.log import DealLog, Position, positions, replay
from game.logic.result import Outcome
from game.logic.session import Session
from game.logic.terms import Terms
from game.table.messages import Recap, Snapshot, Told
from game.table.room import Stage


class Dealer:
    """With `prepared`, the session is that one deal, from the point where its log ends."""

    def __init__(
        self, terms: Terms, logs: Sequence[DealLog] = (), prepared: DealLog | None = None
    ) -> None:
        self.prepared = prepared
        self.session = Session(terms)
        self.stage: Stage = "lobby"
        self.logs: list[DealLog] = []
        self.withheld: frozenset[str] = frozenset()
        """Calls that need no turn and that are left out of the prompts."""
        self._public: list[tuple[Event, ...]] = []
        self._decisions: list[tuple[int, int]] = []
        """The seat and the move's index, for each move of this deal that was a choice."""
        for log in logs:
            self._lay(log)

    @property
    def position(self) -> Position | None:
        return self.session.position

    @property
    def turn(self) -> int | None:
        return self.position.deal.turn if self.position else None

    @property
    def has_newer_calls(self) -> bool:
        """Whether release 0.1.0 could not replay the latest deal."""
        newer = GAMES[self.session.terms.game].newer_calls
        moves = self.logs[-1].moves if self.logs else ()
        return any(isinstance(m.action, Call) and m.action.code in newer for m in moves)

    def seat(self, place: int | None) -> int:
        if self.position is None or place is None:
            return WATCHER
        return self.position.log.plan.players.index(place)

    def deal(self, seed: int | None) -> None:
        if self.prepared:
            self._lay(self.prepared)
        else:
            self._begin(self.session.deal(seed))
        self._decisions = []

    def act(self, seat: int, action: Action) -> Refusal | None:
        before = self.position
        session = self.session.after(seat, action)
        if isinstance(session, Refusal):
            return session
        if before:
            self._note_decision(before, seat)
        self._move_to(session)
        return None

    def can_take_back(self, seat: int) -> bool:
        return self.stage == "playing" and any(mover == seat for mover, _ in self._decisions)

    def take_back(self, seat: int) -> None:
        index = max(index for mover, index in self._decisions if mover == seat)
        self._decisions = [decision for decision in self._decisions if decision[1] < index]
        log = replace(self.logs[-1], moves=self.logs[-1].moves[:index])
        self._move_to(replace(self.session, position=replay(log)))

    def snapshot(self, state: int, seat: int, can_take_back: bool) -> Snapshot:
        events = tuple(told(self.position.news, seat)) if self.position else ()
        outcomes, standings = self.session.outcomes, self.session.standings
        prompt = self.prompt(seat)
        return Snapshot(state, seat, events, prompt, self.turn, outcomes, standings, can_take_back)

    def latest(self, state: int, seat: int, can_take_back: bool) -> Told:
        events = tuple(told(self.position.latest, seat)) if self.position else ()
        standings = () if self.stage == "playing" else self.session.standings
        return Told(state, seat, events, self.prompt(seat), self.turn, standings, can_take_back)

    def recaps(self, first: int) -> list[Recap]:
        return [Recap(index, events) for index, events in enumerate(self._public)][first:]

    def prompt(self, seat: int) -> Prompt | None:
        if self.position is None:
            return None
        prompt = self.position.deal.prompt(seat)
        return replace(
            prompt, anytime=tuple(o for o in prompt.anytime if o.code not in self.withheld)
        )

    def _lay(self, log: DealLog) -> None:
        """Put a logged deal on the table. Raises `IllegalLogError` if the rules refuse it."""
        *befores, last = positions(log)
        self._decisions = []
        for before, move in zip(befores, log.moves, strict=True):
            self._note_decision(before, move.seat)
        result = last.deal.result
        finished = (Outcome(log.plan, result),) if result else ()
        self._begin(Session(self.session.terms, self.session.outcomes + finished, last))

    def _note_decision(self, before: Position, seat: int) -> None:
        if before.deal.prompt(seat).forced is None:
            self._decisions.append((seat, len(before.log.moves)))

    def _begin(self, session: Session) -> None:
        assert session.position
        self.logs.append(session.position.log)
        self._move_to(session)

    def _move_to(self, session: Session) -> None:
        assert session.position
        self.session = session
        self.logs[-1] = session.position.log
        if session.in_deal:
            self.stage = "playing"
        else:
            self.stage = "over" if self.prepared or session.over else "between"
            self._public.append(tuple(told(session.position.news, WATCHER)))
