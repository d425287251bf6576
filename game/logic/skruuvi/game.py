"""The session of Skruuvi: sets, partners and totals."""

from collections.abc import Sequence

from msgspec import Struct

from game.logic.actions import Action, Prompt
from game.logic.cards import RANKS, Cards, pack
from game.logic.game import Game, Step
from game.logic.result import Outcome, Result
from game.logic.skruuvi import bolshevik, moves, prompts
from game.logic.skruuvi.bids import EARLY_END
from game.logic.skruuvi.options import (
    BOLSHEVIK_GAME,
    BOLSHEVIK_ROUND,
    KITTY_GAME,
    KOTKA_GAME,
    SWITCHES,
)
from game.logic.skruuvi.seats import SEATS, clockwise_from, left
from game.logic.skruuvi.state import State
from game.logic.terms import Partnerships, Plan, Terms
from game.logic.text import say

SEATINGS = ((0, 1, 2, 3), (0, 3, 1, 2), (0, 2, 3, 1))
"""For each set, the player in each seat. Everyone partners everyone once."""
SET_LENGTHS = {4: 4, 12: 4, 24: 8}
"""By the length of the session. The first half of a set is Kitty games, the second Kotka."""


class SkruuviDeal(Struct, frozen=True):
    state: State

    @property
    def turn(self) -> int | None:
        return None if self.state.result else self.state.seat

    @property
    def result(self) -> Result | None:
        return self.state.result

    def prompt(self, seat: int) -> Prompt:
        return prompts.prompt(self.state, seat)

    def advance(self, seat: int, action: Action) -> Step:
        state, news = moves.advance(self.state, seat, action)
        return Step(SkruuviDeal(state), news)


class Skruuvi(Game):
    name = family = "skruuvi"
    pack = pack(RANKS)
    default_deals = 12
    switches = SWITCHES
    newer_calls = EARLY_END

    def seats(self, rules: tuple[str, ...]) -> int:
        return len(SEATS)

    def lengths(self, rules: tuple[str, ...]) -> tuple[int, ...]:
        return tuple(SET_LENGTHS)

    def plan(self, terms: Terms, outcomes: Sequence[Outcome]) -> Plan | None:
        done, length = len(outcomes), SET_LENGTHS.get(terms.deals, 4)
        section = min(done, terms.deals - 1) // length
        players = SEATINGS[section % len(SEATINGS)]
        if done < terms.deals:
            return make_plan(done + 1, terms.deals, _kind(done, length), players, section + 1)
        if BOLSHEVIK_ROUND not in terms.rules:
            return None
        most, facts = terms.deals + bolshevik.DEALS, bolshevik.facts(outcomes[terms.deals :])
        plan = make_plan(done + 1, most, BOLSHEVIK_GAME, players, section + 2, facts)
        return plan if bolshevik.candidates(plan) else None

    def fresh_plan(self, terms: Terms, number: int) -> Plan:
        return make_plan(number, terms.deals, _kind(number - 1, 4))

    def start(self, terms: Terms, plan: Plan, cards: Cards) -> Step:
        state, news = moves.deal(terms, plan, cards)
        return Step(SkruuviDeal(state), news)

    def seatings(self, rules: tuple[str, ...]) -> list[tuple[int, ...]]:
        return [(0, 1, 2, 3), (1, 2, 3, 0)]

    def partnerships(self, terms: Terms) -> list[Partnerships]:
        length = SET_LENGTHS.get(terms.deals, 4)
        return [
            Partnerships(done + 1, done + length, ((a, c), (b, d)))
            for done, (a, b, c, d) in zip(range(0, terms.deals, length), SEATINGS, strict=False)
        ]

    def totals(self, terms: Terms, outcomes: Sequence[Outcome]) -> list[int]:
        alone = [outcome for outcome in outcomes if outcome.plan.kind == BOLSHEVIK_GAME]
        paired = [outcome for outcome in outcomes if outcome.plan.kind != BOLSHEVIK_GAME]
        shares = bolshevik.settle(super().totals(terms, alone))
        return [sum(pair) for pair in zip(super().totals(terms, paired), shares, strict=True)]


def make_plan(
    number: int,
    of: int,
    kind: str,
    players: tuple[int, ...] = SEATS,
    section: int = 1,
    facts: dict[str, int] | None = None,
    dealer: int | None = None,
) -> Plan:
    """Unless a dealer is named, seat 0 deals first and the deal moves left."""
    dealer = (number - 1) % len(SEATS) if dealer is None else dealer
    active, notes = clockwise_from(left(dealer)), (say(f"skruuvi.kind.{kind}"),)
    return Plan(number, of, dealer, players, active, kind, section, notes, facts or {})


def _kind(deals_done: int, set_length: int) -> str:
    return KITTY_GAME if deals_done % set_length < set_length // 2 else KOTKA_GAME
