"""What a seat can do, and the prompt that says what it may do now."""

from typing import TypeAlias

from msgspec import Struct

from game.logic.cards import Card, Cards
from game.logic.text import Text, say


class Call(Struct, frozen=True, tag="call"):
    """Anything said: a bid, a pass, a declaration, a double, a concession."""

    code: str


class Play(Struct, frozen=True, tag="play"):
    card: Card


class Give(Struct, frozen=True, tag="give"):
    """Cards handed over, one for each entry of `Packet.to`."""

    cards: Cards


Action: TypeAlias = Call | Play | Give


class Offer(Struct, frozen=True, omit_defaults=True):
    """A call, with all that a player should know before making it."""

    code: str
    label: Text
    detail: Text | None = None
    """What it is worth or what it promises."""
    warning: Text | None = None
    """A risk to read before committing, such as an overbid."""
    barred: Text | None = None
    """Why it cannot be made now. A barred call is listed so that the player learns the reason."""


class Packet(Struct, frozen=True, omit_defaults=True):
    """Cards to choose from the hand."""

    to: tuple[int, ...]
    """Where each goes: a seat, or `events.STOCK`."""
    choices: Cards
    ordered: bool = False
    """Whether one recipient learns the order in which its cards were listed."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    """All that a seat may do. For a seat that is not to act, at most `anytime` is filled."""

    phase: str
    line: Text
    """What is happening and what to do, in one line."""
    calls: tuple[Offer, ...] = ()
    playable: Cards = ()
    packet: Packet | None = None
    why_not: Text | None = None
    """Why the hand's other cards cannot be played or given."""
    anytime: tuple[Offer, ...] = ()
    """Calls that need no turn, such as conceding."""

    @property
    def to_act(self) -> bool:
        return bool(self.calls or self.playable or self.packet)

    @property
    def codes(self) -> list[str]:
        """The calls that can be made in turn."""
        return [offer.code for offer in self.calls if not offer.barred]

    @property
    def forced(self) -> Action | None:
        """The action, if there is only one."""
        actions: list[Action] = [*map(Call, self.codes), *map(Play, self.playable)]
        return actions[0] if len(actions) == 1 and not self.packet else None


class Refusal(Struct, frozen=True):
    reason: Text


def objection(prompt: Prompt, action: Action) -> Text | None:
    """Why the prompt does not allow the action. Every legality check ends here."""
    if isinstance(action, Call):
        for offer in prompt.calls + prompt.anytime:
            if offer.code == action.code:
                return offer.barred
    elif isinstance(action, Play):
        if action.card in prompt.playable:
            return None
        if prompt.playable:
            return prompt.why_not or say("rules.not_held")
    elif prompt.packet:
        count = len(prompt.packet.to)
        if not len(action.cards) == len(set(action.cards)) == count:
            return say("rules.choose_cards", count=count)
        if set(action.cards) <= set(prompt.packet.choices):
            return None
        return prompt.why_not or say("rules.not_held")
    return say("rules.not_now" if prompt.to_act else "rules.not_your_turn")
