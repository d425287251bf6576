"""A small whist for three, which nothing in `game/` knows of. Hearts are trumps."""

from msgspec import Struct
from msgspec.structs import replace

from game.logic.actions import Prompt
from game.logic.cards import pack, ranking, without
from game.logic.events import DECK, Begun, Contract, Played, Scored, TrickWon, passed_face_down
from game.logic.game import Game, Step
from game.logic.result import Line, Result
from game.logic.terms import Plan, Terms
from game.logic.text import say

RANKS = "AKQ"
ORDER = ranking(("HA", "HK", "HQ"), RANKS)
SEATS = (0, 1, 2)
TERMS = Terms("whist", 2)
LABEL = say("cards.suit.H")


class WhistDeal(Struct, frozen=True):
    hands: tuple
    turn: int | None
    trick: tuple = ()
    taken: tuple = (0, 0, 0)
    result: Result | None = None

    def prompt(self, seat):
        if seat != self.turn:
            waiting = say("rules.waiting_for_card", seat=self.turn or 0)
            return Prompt("play", say("rules.deal_over") if self.result else waiting)
        hand, led = self.hands[seat], self.trick[0][1][0] if self.trick else None
        playable = tuple(card for card in hand if card[0] == led) or hand
        return Prompt("play", say("rules.lead"), playable=playable, why_not=say("rules.not_now"))

    def advance(self, seat, action):
        hands = tuple(without(hand, (action.card,)) for hand in self.hands)
        trick, news = (*self.trick, (seat, action.card)), [Played(seat, action.card)]
        if len(trick) < len(SEATS):
            return Step(replace(self, hands=hands, trick=trick, turn=(seat + 1) % 3), tuple(news))
        winner, best = trick[0]
        for other, card in trick[1:]:
            if ORDER.beats(card, best):
                winner, best = other, card
        taken = tuple(count + (each == winner) for each, count in enumerate(self.taken))
        news.append(TrickWon(winner))
        if hands[0]:
            return Step(WhistDeal(hands, winner, (), taken), tuple(news))
        winners = tuple(each for each in SEATS if taken[each] == max(taken))
        lines = (Line(say("table.tricks"), "add", taken[0]),)
        result = Result(taken, say("rules.deal_over"), "H", LABEL, winners=winners, lines=lines)
        return Step(WhistDeal(hands, None, (), taken, result), (*news, Scored(result)))


class Whist(Game):
    name = family = "whist"
    pack = pack(RANKS)
    default_deals = 2

    def seats(self, rules):
        return len(SEATS)

    def lengths(self, rules):
        return (2, 3)

    def plan(self, terms, outcomes):
        return self.fresh_plan(terms, len(outcomes) + 1) if len(outcomes) < terms.deals else None

    def fresh_plan(self, terms, number):
        active = tuple((number + step) % 3 for step in SEATS)
        return Plan(number, terms.deals, active[-1], SEATS, active)

    def start(self, terms, plan, cards):
        hands = tuple(cards[seat::3] for seat in SEATS)
        news = (
            Begun(terms, plan, ORDER.trumps, RANKS),
            *(passed_face_down(DECK, seat, hands[seat], "deal") for seat in plan.active),
            Contract("H", LABEL, None, tuple((seat,) for seat in SEATS), ORDER.trumps, RANKS),
        )
        return Step(WhistDeal(hands, plan.active[0]), news)
