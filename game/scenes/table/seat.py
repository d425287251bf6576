"""The player's seat: it turns prompts into turns, and makes the calls that need no thought."""

from game.logic.actions import Action, Call, Play
from game.logic.events import Called
from game.logic.view import View
from game.scenes.context import Context
from game.scenes.table.advice import Advice
from game.scenes.table.board import Board
from game.scenes.table.calls import CallRow
from game.scenes.table.director import Director
from game.scenes.table.hand import Hand
from game.scenes.table.style import Chooser
from game.scenes.table.styles import style_of
from game.scenes.table.turn import Turn
from game.table.connection import Connection
from game.table.requests import Act, UseHint
from game.ui.app import DEAF_SECONDS

BUTTONS_EARLY = 0.3
"""How many seconds before the last event has run its course."""


class Seat:
    def __init__(
        self, ctx: Context, connection: Connection, director: Director, board: Board
    ) -> None:
        self.ctx = ctx
        self.connection = connection
        self.director = director
        self.board = board
        self.advice = Advice(ctx)
        self.turn: Turn | None = None
        self.hand: Hand | None = None
        self.chooser: Chooser | None = None
        self._answered: int | None = None
        self._since_answer = DEAF_SECONDS
        self._passing: tuple[str, tuple[Called, ...], View] | None = None
        """The phase in which the player passes to the end, the bids until then, and the view."""

    @property
    def passing(self) -> bool:
        view = self.director.view
        if self._passing is None or view is None:
            return False
        phase, bids, first = self._passing
        calling = isinstance(view.events[-1], Called) or view is first
        return calling and _bids(view) == bids and (not view.prompt or view.prompt.phase == phase)

    @property
    def free(self) -> bool:
        """Whether an action would meet the table as the player sees it."""
        director, room = self.director, self.director.room
        held = director.paused or director.reconnecting or (room is not None and room.gathering)
        waits = director.state.closed is not None or self.advice.waiting
        return not (held or waits or director.queue or self._answered == director.state.state)

    def act(self, action: Action) -> None:
        self._answered, self._since_answer = self.director.state.state, 0.0
        self.connection.send(Act(self._answered, action))
        self.director.skip()
        self.advice.clear()
        self.turn = self.hand = self.chooser = None
        # The card that is played keeps its lift until it leaves.
        for sprite in self.board.pack.sprites:
            if action != Play(sprite.spot.card):
                sprite.lift = 0.0

    def interject(self, call: Call) -> None:
        """Make a call that needs no turn. It answers the latest state, shown or not."""
        self.connection.send(Act(self.director.latest, call))

    def reset(self) -> None:
        """The table has refused the answer, or has jumped."""
        self._answered = self._passing = None
        self.end_turn()

    def end_turn(self) -> None:
        if self.turn:
            self.advice.clear()
        self.turn = self.hand = self.chooser = None
        self.board.rearrange()
        for sprite in self.board.pack.sprites:
            sprite.lift, sprite.pinned = 0.0, None

    def stop_passing(self) -> None:
        self._passing = None

    def ask_hint(self) -> None:
        if self.turn:
            self.connection.send(UseHint())
            self.advice.ask(self.turn.view, self.director.state.state)

    def update(self, dt: float) -> bool:
        self._since_answer += dt
        changed, view = self.advice.update(dt), self.director.state.view
        if not self.passing:
            self._passing = None
        if self.turn and self.turn.view is not view:
            self.end_turn()
            changed = True
        if self.turn or not (self.free and view and view.prompt and view.prompt.to_act):
            return changed
        if action := self._without_thought(view):
            if self.director.wait == 0:
                self.act(action)
            return changed
        # Buttons wait for what is being shown. Cards do not, but a double tap is one tap.
        dealing = self.board.moving and not view.calls
        early = (dealing or self.director.wait > BUTTONS_EARLY) and not view.prompt.playable
        if early or self._since_answer < DEAF_SECONDS:
            return changed
        self._begin_turn(view)
        return True

    def _without_thought(self, view: View) -> Action | None:
        prompt, pass_code = view.prompt, style_of(view.terms.game).pass_code
        assert prompt
        if isinstance(prompt.forced, Call):
            return prompt.forced
        if self.passing and pass_code in prompt.codes:
            return Call(pass_code)
        self._passing = None
        return None

    def _begin_turn(self, view: View) -> None:
        turn = self.turn = Turn(self.ctx, view, self.advice, self.act, self._pass_to_end)
        self.hand = Hand(turn, self.board)
        if turn.prompt.calls and not (turn.prompt.playable or turn.prompt.packet):
            self.chooser = style_of(view.terms.game).chooser(turn) or CallRow(turn)
        if self.director.room and self.director.room.lan:
            self.ctx.sound.play("turn")

    def _pass_to_end(self) -> None:
        turn = self.turn
        if turn and turn.act(Call(style_of(turn.view.terms.game).pass_code)):
            self._passing = turn.prompt.phase, _bids(turn.view), turn.view


def _bids(view: View) -> tuple[Called, ...]:
    pass_code = style_of(view.terms.game).pass_code
    return tuple(call for call in view.calls if call.code != pass_code)
