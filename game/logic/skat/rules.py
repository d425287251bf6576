"""What all Skat rule sets share. A rule set overrides only where it differs."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.logic.actions import Offer
from game.logic.cards import Cards
from game.logic.events import DECK, STOCK, Begun, passed_face_down
from game.logic.game import Game, Step
from game.logic.result import Outcome, Result
from game.logic.skat.auction import open_auction
from game.logic.skat.calls import PASS
from game.logic.skat.cards import JACKS, PACK, PLAIN_RANKS, packets
from game.logic.skat.choice import Choosing
from game.logic.skat.declaration import Declaration, ladder_of
from game.logic.skat.offers import matador_words
from game.logic.skat.phase import Layout, finish, following, offer
from game.logic.skat.ramsch import announcement, start_ramsch
from game.logic.skat.reckoning import Reckoner, reckon_pub
from game.logic.skat.scoring import passed_in
from game.logic.terms import Plan, Switch, Terms
from game.logic.text import Text, say

FOUR_PLAYERS = "four-players"
OPEN_END = "open-end"
LAST_ROUND_FACT = "last"
"""It is 1 in the result of the deal in which the last round is called, and in the plans after."""
MOST_ROUNDS = 120
"""Where a table with no fixed length stops by itself, as one of computers alone has to."""


class RuleSet(Game):
    family = "skat"
    pack = PACK
    default_deals = 9
    switches: tuple[Switch, ...] = (Switch(FOUR_PLAYERS), Switch(OPEN_END))
    open_ends: tuple[str, ...] = (OPEN_END,)
    rounds: tuple[int, ...] = (1, 3, 6, 12)
    """The lengths that set-up offers, in rounds of one deal for each player."""
    ends_early = True
    """Whether claims and concessions are allowed."""
    allows_overbid_null = False

    def __init__(self, declarations: Iterable[Declaration]) -> None:
        self.declarations = {game.code: game for game in declarations}
        self.ladder = ladder_of(self.declarations.values())

    # The session

    def seats(self, rules: tuple[str, ...]) -> int:
        return 4 if FOUR_PLAYERS in rules else 3

    def lengths(self, rules: tuple[str, ...]) -> tuple[int, ...]:
        return tuple(rounds * self.seats(rules) for rounds in self.rounds)

    def usual_length(self, rules: tuple[str, ...]) -> int:
        return 3 * self.seats(rules)

    def length_objection(self, terms: Terms) -> Text | None:
        seats = self.seats(terms.rules)
        if terms.deals > 0 and terms.deals % seats == 0:
            return None
        return say("skat.whole_rounds", game=self.name, seats=seats)

    def plan(self, terms: Terms, outcomes: Sequence[Outcome]) -> Plan | None:
        if not outcomes:
            return self.fresh_plan(terms, 1)
        last, seats = outcomes[-1], self.seats(terms.rules)
        number = last.plan.number + (not self.deals_again(last))
        facts = self.carried(terms, outcomes, number)
        if LAST_ROUND_FACT in facts:
            end = last.plan.section * seats
        else:
            end = MOST_ROUNDS * seats if self.is_open_ended(terms) else terms.deals
        return self.plan_with(terms, number, facts) if number <= end else None

    def deals_again(self, outcome: Outcome) -> bool:
        """Whether the same dealer deals the same number once more."""
        return outcome.result.void

    def carried(self, terms: Terms, outcomes: Sequence[Outcome], number: int) -> dict[str, int]:
        """The `Plan.facts` of deal `number`, which follows these."""
        last = outcomes[-1]
        called = LAST_ROUND_FACT in last.plan.facts or LAST_ROUND_FACT in last.result.facts
        return {LAST_ROUND_FACT: 1} if called else {}

    def fresh_plan(self, terms: Terms, number: int) -> Plan:
        return self.plan_with(terms, number, {})

    def plan_with(self, terms: Terms, number: int, facts: dict[str, int]) -> Plan:
        seats = self.seats(terms.rules)
        dealer = (number - 2) % seats
        active = tuple((dealer + step) % seats for step in (1, 2, 3))
        section = (number - 1) // seats + 1
        of, notes = 0 if self.is_open_ended(terms) else terms.deals, []
        if LAST_ROUND_FACT in facts:
            of, notes = section * seats, [say("skat.in_force.last_round")]
        elif OPEN_END in terms.rules:
            notes = [say("skat.in_force.open_end")]
        players = tuple(range(seats))
        return Plan(number, of, dealer, players, active, "", section, tuple(notes), facts)

    def entered(self, layout: Layout, result: Result) -> Result:
        """A deal's result as it goes on the list."""
        if not layout.last_round_called:
            return result
        return replace(result, facts={**result.facts, LAST_ROUND_FACT: 1})

    # The deal

    def start(self, terms: Terms, plan: Plan, cards: Cards) -> Step:
        places = (*plan.active, STOCK)
        dealt = [(places[place], packet) for place, packet in packets(cards)]
        piles: dict[int, Cards] = dict.fromkeys((*range(len(plan.players)), STOCK), ())
        for place, packet in dealt:
            piles[place] += packet
        skat = piles.pop(STOCK)
        layout = Layout(self, terms, plan, tuple(piles.values()), skat, skat)
        if OPEN_END in terms.rules and LAST_ROUND_FACT not in plan.facts:
            layout = replace(layout, may_call_last_round=True)
        return following(
            Begun(terms, plan, JACKS, PLAIN_RANKS),
            *(passed_face_down(DECK, place, packet, "deal") for place, packet in dealt),
            step=self.opening(layout),
        )

    def opening(self, layout: Layout) -> Step:
        """What follows the dealing."""
        return open_auction(layout)

    def bids_above(self, terms: Terms, bid: int) -> tuple[int, ...]:
        return self.ladder[bisect_right(self.ladder, bid) :]

    def last_pass(self, terms: Terms) -> Offer:
        """The pass of a forehand whom the others have left alone."""
        return offer(PASS, "ramsch" if self.ramsch_if_all_pass(terms) else "passed_in")

    def ramsch_if_all_pass(self, terms: Terms) -> bool:
        return False

    def all_pass(self, layout: Layout) -> Step:
        if self.ramsch_if_all_pass(layout.terms):
            return following(announcement(layout), step=start_ramsch(layout))
        return finish(layout, passed_in(layout))

    def choose(self, layout: Layout, declarer: int) -> Step:
        """What follows the auction."""
        return Step(Choosing(layout, declarer), ())

    def named(self, code: str) -> Declaration:
        """A game by its code. Unlike `declarations`, this knows the games of house rules too."""
        return self.declarations[code]

    def games_for(self, terms: Terms, hand: Cards) -> list[Declaration]:
        """The games that a declarer who keeps these ten cards may choose from."""
        return list(self.declarations.values())

    def describe(self, game: Declaration, matadors: int) -> Text:
        """What a game is worth, in a few words for its button."""
        if game.is_null:
            return say("skat.detail.flat", value=game.base)
        return say(
            "skat.detail.value", matadors=matador_words(matadors), value=game.worth(matadors)
        )

    def doublers(self, layout: Layout, declarer: int) -> tuple[int, ...]:
        """The defenders who may say Kontra."""
        return ()

    def ramsch_reckoner(self, terms: Terms) -> Reckoner:
        return reckon_pub
