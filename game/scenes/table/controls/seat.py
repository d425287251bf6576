"""The player's seat: it opens a turn for each prompt, and sends the answers."""

from msgspec.structs import replace

from game.logic.actions import Action, Play
from game.logic.view import View
from game.present.model import NO_ORDER, HandCard, StandingOrder, TableModel
from game.present.pace import Pace
from game.present.reader import Reader
from game.present.table import may_act
from game.present.turn import automatic, standing
from game.scenes.context import Context
from game.scenes.table.board.board import Board
from game.scenes.table.board.geometry import LIFT
from game.scenes.table.controls.advice import Advice
from game.scenes.table.controls.choosers import ChooserControl, control_for
from game.scenes.table.controls.hand import Hand
from game.scenes.table.controls.turn import Turn
from game.scenes.table.director import Director
from game.table.connection import Connection
from game.table.requests import Act, Ready, Rematch, Request
from game.ui.app import IGNORE_SECONDS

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
        self._since_answer = IGNORE_SECONDS
        self._order = NO_ORDER
        self._pace = Pace()
        self._asked_for = 0.0
        """How long the present prompt has been open."""
        self._pause: float | None = None

    @property
    def reader(self) -> Reader:
        picked, guided = self.turn.packet if self.turn else (), self.advice.guided
        return Reader(
            self.ctx.preferences, self._order, self.answered, picked=picked, guided=guided
        )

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
        if self.turn:
            self._pace.note(self.turn.view, self._asked_for)
        self._answered, self._since_answer, self._pause = act.state, 0.0, None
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

    def tap_out_of_turn(self, card: HandCard) -> None:
        if self._since_answer < IGNORE_SECONDS:
            return  # the second half of a double tap
        if card.order:
            self.keep(card.order)
            self.ctx.sound.play("select")
        elif card.why_not:
            self.advice.refuse(card.why_not)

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
        self._asked_for = self._asked_for + dt if self.free and self.director.wait == 0 else 0.0
        changed, view = self.advice.update(dt), self.director.state.view
        self._order = standing(self.director.view, self._order)
        if self.turn and self.turn.view is not view:
            self.end_turn()
            changed = True
        if model is None or view is None:
            return changed
        if not self.free:
            return self._lift_chosen(model) or changed
        if action := automatic(view, self.reader):
            if self.director.wait == 0 and self._asked_for >= self._pause_before(view):
                self.act(action)
            return changed
        if self.turn and model.turn:
            self.turn.model = model.turn
            return changed
        return self._begin_turn(view, model) or changed

    def _pause_before(self, view: View) -> float:
        if self._pause is None:
            room = self.director.room
            hides = room is not None and room.lan and self._order == NO_ORDER
            self._pause = self._pace.pause(view) if hides else 0.0
        return self._pause

    def _lift_chosen(self, model: TableModel) -> bool:
        if self.turn or self.answered:
            return False
        lifts = {card.card: LIFT if card.state == "chosen" else 0 for card in model.hand}
        moved = [s for s in self.board.pack.sprites if s.lift != lifts.get(s.spot.card, s.lift)]
        for sprite in moved:
            sprite.lift = lifts[sprite.spot.card]
        return bool(moved)

    def _begin_turn(self, view: View, model: TableModel) -> bool:
        # Buttons wait for what is being shown. Cards do not, but a double tap is one tap.
        dealing = self.board.moving and model.dealing
        playing = any(card.state == "playable" for card in model.hand)
        early = (dealing or self.director.wait > BUTTONS_EARLY) and not playing
        if early or self._since_answer < IGNORE_SECONDS or model.turn is None:
            return False
        turn = self.turn = Turn(self.ctx, view, model.turn, model.hand, self.advice, self.answer)
        self.hand = Hand(turn, self.board)
        self.chooser = control_for(turn, model.turn.chooser) if model.turn.chooser else None
        if self.director.room and self.director.room.lan:
            self.ctx.sound.play("turn")
        return True
