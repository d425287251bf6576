"""How the reader answers a prompt, and the answers that need no thought."""

from game.logic.actions import Action, Call, Packet, Play, Prompt
from game.logic.cards import Card, Cards
from game.logic.events import STOCK
from game.logic.text import Text, say
from game.logic.view import View
from game.present.buttons import call_button
from game.present.model import NO_ORDER, HandCard, PacketModel, StandingOrder, TurnModel
from game.present.presenter import presenter_of
from game.present.reader import Preferences, Reader
from game.table.requests import Act


def turn_model(view: View, state: int, preferences: Preferences) -> TurnModel:
    prompt, presenter = view.question, presenter_of(view.terms.game)
    chooser = None if prompt.playable else presenter.chooser(view, state, preferences)
    packet = _packet(prompt, prompt.packet, state) if prompt.packet else None
    return TurnModel(prompt.phase, chooser, packet)


def hand_model(cards: Cards, prompt: Prompt | None, state: int) -> tuple[HandCard, ...]:
    """`prompt` is the one that the reader can answer now."""
    return tuple(_hand_card(card, prompt, state) for card in cards)


def standing(view: View | None, order: StandingOrder) -> StandingOrder:
    """The order while it is in force. A screen that is given `NO_ORDER` forgets its own."""
    if view is None or order == NO_ORDER or order.since > len(view.events):
        return NO_ORDER
    return order if presenter_of(view.terms.game).stands(view, order) else NO_ORDER


def automatic(view: View, reader: Reader) -> Action | None:
    """What a screen answers by itself, once the events before the prompt have been shown."""
    prompt = view.prompt
    if prompt is None or not prompt.to_act:
        return None
    if isinstance(prompt.forced, Call):
        return prompt.forced
    if standing(view, reader.order) != NO_ORDER:
        return presenter_of(view.terms.game).follow(view, reader.order)
    return None


def _hand_card(card: Card, prompt: Prompt | None, state: int) -> HandCard:
    if prompt is None:
        return HandCard(card, "waiting", why_not=say("rules.not_your_turn"))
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
