"""Asks the computer players for their moves without ever waiting for one."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from game.ai.worker import Thinker, Thought
from game.logic.actions import Action, Prompt, objection
from game.logic.log import Move, Position
from game.logic.shuffle import derive
from game.logic.text import Text, say

_SEEDS = 2**31


class Thinking:
    """At most one question at a time. An answer to an earlier state is never given out.

    Each seat makes its own moves of `script` in order, as long as they are legal. The script
    starts after the first `prepared` moves of the deal.
    """

    def __init__(self, thinker: Thinker, script: Sequence[Move] = (), prepared: int = 0):
        self.wake: Callable[[], None] = lambda: None
        """Called, from any thread, when an answer is there to be collected."""
        self.thinker = thinker
        self._script = script
        self._prepared = prepared
        self._asked: tuple[int, Future[Action]] | None = None
        self._excused: set[str] = set()

    def ask(
        self,
        state: int,
        position: Position,
        seat: int,
        prompt: Prompt | None,
        level: str,
        seed: int | None,
        character: str = "",
    ) -> None:
        if self._asked and self._asked[0] == state:
            return
        future: Future[Action] = Future()
        if scripted := self._scripted(position, seat):
            future.set_result(scripted)
        else:
            view = position.view(seat).prompted(prompt)
            future = self.thinker.ask(level, view, _move_seed(position, seed), character)
        self._asked = state, future
        future.add_done_callback(lambda _: self.wake())

    def answer(self, state: int) -> Action | None:
        """The answer to the question of this state, if it has come."""
        if self._asked is None or self._asked[0] != state or not self._asked[1].done():
            return None
        return self._asked[1].result()

    def take_excuse(self) -> Text | None:
        """Why `medium` answered for another level, or that this is over. Each is given once."""
        thought = self._asked[1] if self._asked else None
        excuse = thought.excuse if isinstance(thought, Thought) else None
        was_compiling = "computers.compiling" in self._excused
        if was_compiling and not excuse and isinstance(thought, Thought) and thought.warm:
            excuse = say("computers.ready", level=say("level.strong.label"))
        if excuse is None or excuse.key in self._excused:
            return None
        self._excused.add(excuse.key)
        return excuse

    def _scripted(self, position: Position, seat: int) -> Action | None:
        own = [move.action for move in self._script if move.seat == seat]
        made = sum(move.seat == seat for move in position.log.moves[self._prepared :])
        if made < len(own) and objection(position.deal.prompt(seat), own[made]) is None:
            return own[made]
        return None


def _move_seed(position: Position, seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(_SEEDS)
    return derive("move", seed, position.log.plan.number, len(position.log.moves)) % _SEEDS
