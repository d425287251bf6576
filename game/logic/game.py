"""The one interface behind which every game stands."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple, Protocol

from game.logic.actions import Action, Prompt, Refusal, objection
from game.logic.cards import Cards
from game.logic.events import News
from game.logic.result import Outcome, Result, Standing
from game.logic.terms import Partnerships, Plan, Switch, Terms
from game.logic.text import Text, say


class Deal(Protocol):
    """One immutable state of a deal, with every card in it. Only the table may hold one."""

    @property
    def turn(self) -> int | None:
        """The one seat that is to act, or None when the deal is over."""

    @property
    def result(self) -> Result | None: ...

    def prompt(self, seat: int) -> Prompt:
        """What a seat, or `WATCHER`, may do. It holds nothing that the seat may not know."""

    def advance(self, seat: int, action: Action) -> "Step":
        """Carry out an action that the prompt allows. Callers use `apply`."""


class Step(NamedTuple):
    deal: Deal
    news: News


def apply(deal: Deal, seat: int, action: Action) -> Step | Refusal:
    reason = objection(deal.prompt(seat), action)
    return Refusal(reason) if reason else deal.advance(seat, action)


class Game(ABC):
    """A rule set. Its words are `game.<name>.label` and `game.<name>.help`."""

    name: str
    family: str
    """Rule sets of one family share their computer players, record format and look."""
    pack: Cards
    default_deals: int
    scorings: tuple[str, ...] = ("plain",)
    switches: tuple[Switch, ...] = ()
    open_ends: tuple[str, ...] = ()
    """The switches under which something other than `Terms.deals` ends a session."""
    newer_calls: frozenset[str] = frozenset()
    """Calls that release 0.1.0 cannot replay. They are not offered at a table with such a guest."""

    @abstractmethod
    def seats(self, rules: tuple[str, ...]) -> int: ...

    @abstractmethod
    def lengths(self, rules: tuple[str, ...]) -> tuple[int, ...]:
        """The numbers of deals that set-up offers."""

    @abstractmethod
    def plan(self, terms: Terms, outcomes: Sequence[Outcome]) -> Plan | None:
        """The deal that follows these, void ones included, or None when the session is over."""

    @abstractmethod
    def fresh_plan(self, terms: Terms, number: int) -> Plan:
        """Deal `number` of a duplicate match: nothing carried over, and nobody changes seats."""

    @abstractmethod
    def start(self, terms: Terms, plan: Plan, cards: Cards) -> Step:
        """Deal out a shuffled pack. The news starts with `Begun`."""

    def usual_length(self, rules: tuple[str, ...]) -> int:
        return self.default_deals

    def is_open_ended(self, terms: Terms) -> bool:
        """`Plan.of` is then 0 until the end is known."""
        return any(rule in terms.rules for rule in self.open_ends)

    def length_text(self, terms: Terms) -> Text:
        if self.is_open_ended(terms):
            return say("rules.open_ended")
        return say("setup.deals", count=terms.deals)

    def length_objection(self, terms: Terms) -> Text | None:
        lengths = self.lengths(terms.rules)
        if terms.deals in lengths:
            return None
        return say("rules.bad_length", game=self.name, allowed=", ".join(map(str, lengths)))

    def rules_objection(self, terms: Terms) -> Text | None:
        """Why the scoring or the switches do not fit this game."""
        if terms.scoring not in self.scorings:
            return say("rules.bad_scoring", game=self.name, scoring=terms.scoring)
        switches = {switch.name: switch for switch in self.switches}
        for rule in terms.rules:
            if rule not in switches:
                return say("rules.bad_rule", game=self.name, rule=rule)
            needs = switches[rule].needs
            if needs and not set(needs) & set(terms.rules):
                return say("rules.rule_needs", rule=rule, needs=" / ".join(needs))
        return None

    def objection(self, terms: Terms) -> Text | None:
        """Why a session cannot be played on these terms."""
        return self.rules_objection(terms) or self.length_objection(terms)

    def seatings(self, rules: tuple[str, ...]) -> list[tuple[int, ...]]:
        """The ways that a duplicate match may seat its players."""
        return list(permutations(range(self.seats(rules))))

    def partnerships(self, terms: Terms) -> list[Partnerships]:
        """Those that the seating settles before any card is dealt."""
        return []

    def totals(self, terms: Terms, outcomes: Sequence[Outcome]) -> list[int]:
        """By player."""
        totals = [0] * self.seats(terms.rules)
        for outcome in outcomes:
            for player, score in zip(outcome.plan.players, outcome.result.scores, strict=True):
                totals[player] += score
        return totals

    def tie_break(self, terms: Terms, outcomes: Sequence[Outcome], player: int) -> tuple[int, ...]:
        """Of players with equal totals, the one with the greater value is placed higher."""
        return ()

    def standings(self, terms: Terms, outcomes: Sequence[Outcome]) -> tuple[Standing, ...]:
        """From first place to last. Players whom nothing separates share a place."""
        totals = self.totals(terms, outcomes)
        merits = [(t, *self.tie_break(terms, outcomes, p)) for p, t in enumerate(totals)]
        standings = [
            Standing(player, total, 1 + sum(other > merits[player] for other in merits))
            for player, total in enumerate(totals)
        ]
        return tuple(sorted(standings, key=lambda standing: standing.place))
