"""Calls a player who has looked away: by the window's title, and by sound."""

from game.logic.text import say
from game.present.waiting import Waiting
from game.scenes.context import Context
from game.table.connection import TableState

REMIND_AFTER = 20.0
"""Seconds of a turn, and without any input, after which its sound is played once more."""


class TurnAlert:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._turn: int | None = None
        """The number of the state that waits for the reader."""
        self._idle_before = 0.0
        self._reminded = False
        self._urgent = False

    def update(self, waiting: Waiting, state: TableState) -> None:
        ctx, idle = self._ctx, self._ctx.app.idle
        turn = state.state if waiting.own_turn and not state.closed else None
        if turn != self._turn:
            self._turn, self._idle_before, self._reminded = turn, idle, False
            ctx.app.display.announce(None if turn is None else ctx.words(say("waiting.your_turn")))
            # In a deal, the seat plays this sound when the cards have come to rest.
            if turn is not None and state.view and state.view.result:
                ctx.sound.play("turn")
        self._idle_before = min(self._idle_before, idle)
        if turn is not None and not self._reminded and idle - self._idle_before >= REMIND_AFTER:
            self._reminded = True
            ctx.sound.play("turn")
        if waiting.urgent and not self._urgent:
            ctx.sound.play("double")
        self._urgent = waiting.urgent

    def close(self) -> None:
        self._ctx.app.display.announce(None)
