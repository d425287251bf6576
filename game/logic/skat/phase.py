"""What every phase of a Skat deal has. Each phase is a `Deal` that leads to the next one."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar, Protocol, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.logic.actions import Action, Call, Give, Offer, Packet, Play, Prompt
from game.logic.cards import Card, Cards, without
from game.logic.events import STOCK, Called, Event, News, Scored, Secret, passed_face_down
from game.logic.game import Step
from game.logic.result import Result
from game.logic.skat.calls import LAST_ROUND
from game.logic.skat.declaration import Declaration
from game.logic.skat.reckoning import Reckoner
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say


class Rules(Protocol):
    """What the phases ask of a rule set. `rules.RuleSet` describes each."""

    declarations: dict[str, Declaration]
    ladder: tuple[int, ...]
    ends_early: bool
    allows_overbid_null: bool

    def __hash__(self) -> int: ...
    def bids_above(self, terms: Terms, bid: int) -> tuple[int, ...]: ...
    def named(self, code: str) -> Declaration: ...
    def games_for(self, terms: Terms, hand: Cards) -> list[Declaration]: ...
    def entered(self, layout: "Layout", result: Result) -> Result: ...
    def last_pass(self, terms: Terms) -> Offer: ...
    def all_pass(self, layout: "Layout") -> Step: ...
    def choose(self, layout: "Layout", declarer: int) -> Step: ...
    def describe(self, game: Declaration, matadors: int) -> Text: ...
    def doublers(self, layout: "Layout", declarer: int) -> tuple[int, ...]: ...
    def ramsch_reckoner(self, terms: Terms) -> Reckoner: ...


class Layout(Struct, frozen=True):
    """Where the cards lie and what has been settled, as one phase hands it to the next."""

    rules: Rules
    terms: Terms
    plan: Plan
    hands: tuple[Cards, ...]
    skat: Cards
    dealt_skat: Cards
    bid: int = 0
    bidders: frozenset[int] = frozenset()
    """The seats that have bid or held."""
    doublings: tuple[str, ...] = ()
    """Each doubles the score. Their words are `skat.doubling.<name>`."""
    may_call_last_round: bool = False
    last_round_called: bool = False

    @property
    def multiplier(self) -> int:
        return 1 << len(self.doublings)

    def others(self, seat: int) -> tuple[int, ...]:
        """The other two players of this deal, clockwise."""
        active = self.plan.active
        place = active.index(seat)
        return active[place + 1 :] + active[:place]

    def holding(self, seat: int, hand: Cards) -> "Layout":
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def doubled(self, reason: str) -> "Layout":
        return replace(self, doublings=(*self.doublings, reason))


class Phase(Struct, frozen=True):
    """A deal that waits for the seat `turn`. Its words are `skat.ask.<name>` and `.wait.<name>`."""

    name: ClassVar[str]
    takes_last_round: ClassVar[bool] = False
    """Whether the last round may be called now. Questions and packets are not interrupted."""
    layout: Layout
    turn: int

    @property
    def result(self) -> Result | None:
        return None

    def prompt(self, seat: int) -> Prompt:
        prompt = self.ask() if seat == self.turn else self.wait()
        anytime = self.anytime(seat)
        return replace(prompt, anytime=anytime) if anytime else prompt

    def wait(self) -> Prompt:
        return Prompt(self.name, say(f"skat.wait.{self.name}", seat=self.turn))

    def anytime(self, seat: int) -> tuple[Offer, ...]:
        layout = self.layout
        if self.takes_last_round and layout.may_call_last_round and seat in layout.plan.active:
            return (offer(LAST_ROUND, warning="last"),)
        return ()

    def ask(self) -> Prompt:
        return Prompt(self.name, say(f"skat.ask.{self.name}"), self.offers())

    def offers(self) -> tuple[Offer, ...]:
        return ()

    def advance(self, seat: int, action: Action) -> Step:
        if isinstance(action, Call) and action.code == LAST_ROUND:
            layout = replace(self.layout, may_call_last_round=False, last_round_called=True)
            return Step(replace(self, layout=layout), (self.said(seat, LAST_ROUND),))
        if isinstance(action, Call):
            return self.call(seat, action.code)
        return self.play(action.card) if isinstance(action, Play) else self.give(action)

    def call(self, seat: int, code: str) -> Step:
        raise NotImplementedError

    def play(self, card: Card) -> Step:
        raise NotImplementedError

    def give(self, action: Give) -> Step:
        raise NotImplementedError

    def said(self, seat: int, code: str, label: Text | None = None) -> Called:
        return Called(seat, code, self.name, label or say(f"skat.said.{code}"))


class Over(Struct, frozen=True):
    result: Result
    turn: None = None

    def prompt(self, seat: int) -> Prompt:
        return Prompt("over", say("rules.deal_over"))

    def advance(self, seat: int, action: Action) -> Step:
        raise ValueError("the deal is over")


Sequel: TypeAlias = Callable[[Layout, int], Step]
"""What follows for a seat once a phase is done."""


class LayingAway(Phase, frozen=True):
    """A seat that has taken the skat puts two cards back."""

    name: ClassVar[str] = "lay-away"
    sequel: Sequel

    def ask(self) -> Prompt:
        packet = Packet((STOCK, STOCK), self.layout.hands[self.turn])
        return Prompt(self.name, say(f"skat.ask.{self.name}"), packet=packet)

    def give(self, action: Give) -> Step:
        hand = without(self.layout.hands[self.turn], action.cards)
        layout = replace(self.layout.holding(self.turn, hand), skat=action.cards)
        laid = passed_face_down(self.turn, STOCK, action.cards, self.name)
        return following(laid, step=self.sequel(layout, self.turn))


def take_skat(
    layout: Layout, seat: int, sequel: Sequel, phase: type[LayingAway] = LayingAway
) -> Step:
    taken = replace(layout.holding(seat, layout.hands[seat] + layout.skat), skat=())
    return Step(
        phase(taken, seat, sequel), (passed_face_down(STOCK, seat, layout.skat, phase.name),)
    )


def following(*events: Event | Secret, step: Step) -> Step:
    """The step, with these events told first."""
    news: News = events + step.news
    return Step(step.deal, news)


def finish(layout: Layout, result: Result) -> Step:
    result = layout.rules.entered(layout, result)
    return Step(Over(result), (Scored(result),))


@cache
def offer(code: str, detail: str = "", warning: str = "") -> Offer:
    """A plain call, with the names of its `skat.detail` and `skat.warning` if it has them."""
    return Offer(
        code,
        say(f"skat.call.{code}"),
        say(f"skat.detail.{detail}") if detail else None,
        say(f"skat.warning.{warning}") if warning else None,
    )
