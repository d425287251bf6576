"""The player's seat: it opens a turn for each prompt, and sends the answers."""

from msgspec.structs import replace

from game.logic.actions import Action, Play
from game.present.model import NO_ORDER, StandingOrder, TableModel
from game.present.reader import Reader
from game.present.table import may_act
from game.present.turn import automatic, standing
from game.scenes.context import Context
from game.scenes.table.board.board import Board
from game.scenes.table.controls.advice import Advice
from game.scenes.table.controls.choosers import ChooserControl, control_for
from game.scenes.table.controls.hand import Hand
from game.scenes.table.controls.turn import Turn
from game.scenes.table.director import Director
from game.table.connection import Connection
from game.table.requests import Act, Ready, Rematch, Request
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
        self.chooser: ChooserControl | None = None
        self._answered: int | None = None
        self._since_answer = DEAF_SECONDS
        self._order = NO_ORDER

    @property
    def reader(self) -> Reader:
        return Reader(self.ctx.preferences, self._order, self.answered)

    @property
    def answered(self) -> bool:
        return self._answered == self.director.state.state

    @property
    def free(self) -> bool:
        """Whether an action would meet the table as the player sees it."""
        behind = self.director.queue or self.answered or self.advice.waiting
        return not behind and may_act(self.director.moment.state)

    def act(self, action: Action) -> None:
        self.answer(Act(self.director.state.state, action))

    def answer(self, act: Act, order: StandingOrder | None = None) -> None:
        self._answered, self._since_answer = act.state, 0.0
        self.connection.send(act)
        self.keep(order)
        self.director.skip()
        self.advice.clear()
        self.turn = self.hand = self.chooser = None
        # The card that is played keeps its lift until it leaves.
        for sprite in self.board.pack.sprites:
            if act.action != Play(sprite.spot.card):
                sprite.lift = 0.0

    def send(self, request: Request) -> None:
        """A request that needs no turn. A call answers the latest state, shown or not."""
        if isinstance(request, Act):
            request = replace(request, state=self.director.latest)
        elif isinstance(request, Ready | Rematch):
            self._answered = request.state
        self.connection.send(request)

    def keep(self, order: StandingOrder | None) -> None:
        self._order = order or self._order

    def reset(self) -> None:
        """The table has refused the answer, or has jumped."""
        self._answered, self._order = None, NO_ORDER
        self.end_turn()

    def end_turn(self) -> None:
        if self.turn:
            self.advice.clear()
        self.turn = self.hand = self.chooser = None
        self.board.rearrange()
        for sprite in self.board.pack.sprites:
            sprite.lift, sprite.pinned = 0.0, None

    def ask_hint(self) -> None:
        if self.turn:
            self.advice.ask(self.turn.view, self.director.state.state)

    def update(self, dt: float, model: TableModel | None) -> bool:
        self._since_answer += dt
        changed, view = self.advice.update(dt), self.director.state.view
        self._order = standing(self.director.view, self._order)
        if self.turn and self.turn.view is not view:
            self.end_turn()
            changed = True
        if self.turn or not (self.free and view and model):
            return changed
        if action := automatic(view, self.reader):
            if self.director.wait == 0:
                self.act(action)
            return changed
        # Buttons wait for what is being shown. Cards do not, but a double tap is one tap.
        dealing = self.board.moving and model.dealing
        playing = any(card.state == "playable" for card in model.hand)
        early = (dealing or self.director.wait > BUTTONS_EARLY) and not playing
        if early or self._since_answer < DEAF_SECONDS or model.turn is None:
            return changed
        turn = self.turn = Turn(self.ctx, view, model.turn, model.hand, self.advice, self.answer)
        self.hand = Hand(turn, self.board)
        self.chooser = control_for(turn, model.turn.chooser) if model.turn.chooser else None
        if self.director.room and self.director.room.lan:
            self.ctx.sound.play("turn")
        return True
