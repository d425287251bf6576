"""One prompt that waits for the player, and the answer as it is being put together."""

from collections.abc import Callable

from game.logic.actions import Call, Give, Play
from game.logic.cards import Card, Cards
from game.logic.text import say
from game.logic.view import View
from game.present.model import Button, HandCard, StandingOrder, TurnModel
from game.scenes.context import Context
from game.scenes.table.controls.advice import Advice
from game.table.requests import Act
from game.ui.dialog import Answer, Dialog


class Turn:
    def __init__(
        self,
        ctx: Context,
        view: View,
        model: TurnModel,
        cards: tuple[HandCard, ...],
        advice: Advice,
        send: Callable[[Act, StandingOrder | None], None],
    ) -> None:
        self.ctx = ctx
        self.view = view
        """For the coach."""
        self.model = model
        self.cards = {card.card: card for card in cards}
        self.advice = advice
        self.picked: list[Card | None] = [None] * (model.packet.slots if model.packet else 0)
        self.raised: Card | None = None
        """The card that a second tap plays."""
        self.held: Cards = ()
        """The hand in the order of the game that is being considered."""
        self._send = send

    @property
    def packet(self) -> Cards:
        """The cards picked so far."""
        return tuple(filter(None, self.picked))

    @property
    def advised_cards(self) -> set[Card]:
        advised = self.advice.advised
        given = {card for action in advised if isinstance(action, Give) for card in action.cards}
        return given | {action.card for action in advised if isinstance(action, Play)}

    def advises(self, button: Button) -> bool:
        request = button.request
        call = request.action if isinstance(request, Act) else None
        return isinstance(call, Call) and call in self.advice.advised

    def send(self, act: Act, order: StandingOrder | None = None) -> bool:
        """False if a guide objects."""
        if allowed := self.advice.allows(act.action):
            self._send(act, order)
        return allowed

    def send_packet(self, order: StandingOrder | None = None) -> None:
        if packet := self.model.packet:
            if None in self.picked:
                self.advice.refuse(packet.incomplete)
            else:
                self.send(packet.request(self.packet), order)

    def press(self, button: Button, warned: bool = False) -> None:
        """With `warned`, its warning has been on show."""
        if button.barred:
            self.advice.refuse(button.barred)
        elif button.warning and not warned:
            confirm(self.ctx, self.view.terms.game, button, lambda: self.press(button, warned=True))
        elif isinstance(button.request, Act):
            self.send(button.request, button.order)


def confirm(ctx: Context, game: str, button: Button, go_on: Callable[[], object]) -> None:
    """Let the player read a call's warning before making it."""
    words = ctx.words_for(game)
    label, warning = words(button.label), words(button.warning) if button.warning else None
    answers = [Answer("no", say("ui.cancel")), Answer("yes", label, go_on, "primary")]
    ctx.push(Dialog(label, warning, answers))
