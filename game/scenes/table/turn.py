"""One prompt that waits for the player, and the answer as it is being put together."""

from collections.abc import Callable

from game.logic.actions import Action, Call, Give, Offer, Play, Prompt, objection
from game.logic.cards import Card, Ranking
from game.logic.text import say
from game.logic.view import View
from game.scenes.context import Context
from game.scenes.table.advice import Advice
from game.ui.dialog import Answer, Dialog


class Turn:
    def __init__(
        self,
        ctx: Context,
        view: View,
        advice: Advice,
        send: Callable[[Action], None],
        pass_to_end: Callable[[], None],
    ) -> None:
        assert view.prompt
        self.ctx = ctx
        self.view = view
        self.prompt: Prompt = view.prompt
        self.advice = advice
        self.pass_to_end = pass_to_end
        self.offers = {offer.code: offer for offer in self.prompt.calls}
        self.picked: list[Card | None] = [None] * len(
            view.prompt.packet.to if view.prompt.packet else ()
        )
        """For each place of the packet."""
        self.raised: Card | None = None
        """The card that a second tap plays."""
        self.order: Ranking | None = None
        """How to sort the hand for the game that is being considered."""
        self._send = send

    @property
    def advised_cards(self) -> set[Card]:
        advised = self.advice.advised
        given = {card for action in advised if isinstance(action, Give) for card in action.cards}
        return given | {action.card for action in advised if isinstance(action, Play)}

    @property
    def advised_codes(self) -> list[str]:
        return [action.code for action in self.advice.advised if isinstance(action, Call)]

    def act(self, action: Action) -> bool:
        """Send the action, or say why not."""
        if reason := objection(self.prompt, action):
            self.advice.refuse(reason)
        elif self.advice.allows(action):
            self._send(action)
            return True
        return False

    def call(self, offer: Offer) -> None:
        if offer.warning and not offer.barred:
            confirm(self.ctx, self.view, offer, lambda: self.act(Call(offer.code)))
        else:
            self.act(Call(offer.code))


def confirm(ctx: Context, view: View, offer: Offer, go_on: Callable[[], object]) -> None:
    """Let the player read a call's warning before making it."""
    words = ctx.words_for(view.terms.game)
    label, warning = words(offer.label), words(offer.warning) if offer.warning else None
    answers = [Answer("no", say("ui.cancel")), Answer("yes", label, go_on, "primary")]
    ctx.push(Dialog(label, warning, answers))
