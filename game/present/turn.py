"""How the reader answers a prompt, and the answers that need no thought."""

from game.logic.actions import Action, Call, Packet, Play, Prompt
from game.logic.cards import Card, Cards
from game.logic.events import STOCK, Played
from game.logic.text import Text, say
from game.logic.view import View
from game.present.buttons import call_button
from game.present.model import NO_ORDER, HandCard, PacketModel, StandingOrder, TurnModel
from game.present.presenter import presenter_of
from game.present.reader import Reader
from game.table.requests import Act

PLAYING = "play"
"""The phase in which cards are played, in every game."""
_CARD = "card"


def turn_model(view: View, state: int, reader: Reader) -> TurnModel:
    prompt, presenter = view.question, presenter_of(view.terms.game)
    return TurnModel(
        prompt.phase,
        chooser=None if prompt.playable else presenter.chooser(view, state, reader),
        packet=_packet(prompt, prompt.packet, state) if prompt.packet else None,
        limits=None if reader.guided else presenter.limits(view, state),
    )


def hand_in_turn(cards: Cards, prompt: Prompt, state: int) -> tuple[HandCard, ...]:
    return tuple(_hand_card(card, prompt, state) for card in cards)


def hand_out_of_turn(cards: Cards, view: View, reader: Reader) -> tuple[HandCard, ...]:
    """During the play, a card can be chosen for the coming turn."""
    playing = view.prompt.phase == PLAYING if view.prompt else bool(view.trick or view.tricks)
    careful = reader.preferences.confirm_card or reader.guided
    if not playing or careful or view.result or reader.answered:
        why_not = say("rules.not_your_turn")
        return tuple(HandCard(card, "waiting", why_not=why_not) for card in cards)
    order, since = standing(view, reader.order), len(view.events)
    return tuple(
        HandCard(card, "chosen", order=NO_ORDER)
        if (order.name, order.value) == (_CARD, card)
        else HandCard(
            card, "waiting", order=StandingOrder(_CARD, card, since, say("quick.chosen", card=card))
        )
        for card in cards
    )


def standing(view: View | None, order: StandingOrder) -> StandingOrder:
    """The order while it is in force. A screen that is given `NO_ORDER` forgets its own."""
    if view is None or order == NO_ORDER or order.since > len(view.events):
        return NO_ORDER
    if order.name == _CARD:
        return order if _may_yet_be_played(view, order) else NO_ORDER
    return order if presenter_of(view.terms.game).stands(view, order) else NO_ORDER


def can_be_stopped(order: StandingOrder) -> bool:
    """Whether it needs a button. A chosen card is taken back by a tap on it."""
    return order.line is not None and order.name != _CARD


def automatic(view: View, reader: Reader) -> Action | None:
    """What a screen answers by itself, once the events before the prompt have been shown.

    At a LAN table it first waits as long as `Pace` says.
    """
    prompt, order = view.prompt, standing(view, reader.order)
    if prompt is None or not prompt.to_act:
        return None
    if isinstance(prompt.forced, Call):
        return prompt.forced
    presenter = presenter_of(view.terms.game)
    if order.name == _CARD:
        return Play(order.value)
    if order != NO_ORDER:
        return presenter.follow(view, order)
    if reader.guided or not reader.preferences.play_forced:
        return None
    if prompt.forced is None:
        return presenter.sure_answer(view)
    # A claim saves more than the one card would.
    return None if len(view.hand) > 1 and presenter.sure_claim(view) else prompt.forced


def _may_yet_be_played(view: View, order: StandingOrder) -> bool:
    prompt, since = view.prompt, view.events[order.since :]
    if view.result or any(isinstance(e, Played) and e.seat == view.seat for e in since):
        return False
    # A call that is on offer, such as Kontra, must not be passed over.
    return not (prompt and prompt.to_act) or (order.value in prompt.playable and not prompt.calls)


def _hand_card(card: Card, prompt: Prompt, state: int) -> HandCard:
    if not (prompt.playable or prompt.packet):
        return HandCard(card, "waiting", why_not=say("rules.not_now"))
    if card in prompt.playable:
        return HandCard(card, "playable", Act(state, Play(card)))
    if prompt.packet and card in prompt.packet.choices:
        return HandCard(card, "pickable")
    return HandCard(card, "dimmed", why_not=prompt.why_not or say("rules.not_now"))


def _packet(prompt: Prompt, packet: Packet, state: int) -> PacketModel:
    count = len(packet.to)
    labels = (
        say("table.choose_more", count=count),
        *(say("table.choose_rest", count=left) for left in range(count - 1, 0, -1)),
        say("table.lay_away" if packet.to[0] == STOCK else "table.send", count=count),
    )
    buttons = tuple(call_button(state, offer) for offer in prompt.calls)
    incomplete = say("rules.choose_cards", count=count)
    return PacketModel(state, count, _captions(packet), labels, incomplete, buttons)


def _captions(packet: Packet) -> tuple[Text, ...]:
    if packet.ordered:
        later = (say("table.nth", number=n) for n in range(2, len(packet.to) + 1))
        return say("table.top_card"), *later
    if len(set(packet.to)) > 1:
        return tuple(say("table.name", seat=seat) for seat in packet.to)
    whither = packet.to[0]
    return (say("table.for_stock") if whither == STOCK else say("table.for", seat=whither),)
