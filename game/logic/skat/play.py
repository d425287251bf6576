"""The play of a declared game, and the calls that may interrupt it."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.logic.actions import Offer, Prompt
from game.logic.cards import Cards
from game.logic.events import Contract, News, Shown
from game.logic.game import Step
from game.logic.result import Result
from game.logic.skat.calls import CLAIM, CONCEDE, KONTRA, PLAY_ON, RE
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS, points
from game.logic.skat.declaration import SCHWARZ, Declaration
from game.logic.skat.phase import Layout, Phase, finish, following, offer
from game.logic.skat.revolution import start_exchange
from game.logic.skat.scoring import Ending, Tally, score_game
from game.logic.skat.trick_play import TrickPlay
from game.logic.text import say

FREE_CONCESSION = 9
"""A declarer who gives up while holding this many cards is not made schneider."""


def announcement(layout: Layout, declarer: int, game: Declaration) -> Contract:
    sides = ((declarer,), layout.others(declarer))
    order = game.order
    return Contract(
        game.code, game.label, declarer, sides, order.trumps, order.ranks, layout.multiplier
    )


def start_play(layout: Layout, declarer: int, game: Declaration) -> Step:
    shown = (Shown(declarer, layout.hands[declarer]),) if game.open else ()
    lead = _FirstLead(declarer, game)
    step = start_exchange(layout, declarer, lead) if game.revolution else lead(layout)
    return following(*shown, step=step)


class _FirstLead(Struct, frozen=True):
    declarer: int
    game: Declaration

    def __call__(self, layout: Layout) -> Step:
        play = Playing(
            layout,
            layout.plan.active[0],
            order=self.game.order,
            declarer=self.declarer,
            game=self.game,
            twelve=layout.hands[self.declarer] + layout.skat,
            doublers=layout.rules.doublers(layout, self.declarer),
        )
        return Step(play, ())


class Playing(TrickPlay, frozen=True, kw_only=True):
    declarer: int
    game: Declaration
    twelve: Cards
    doublers: tuple[int, ...]
    """The defenders who may say Kontra before their first card."""
    claimed: bool = False
    conceders: tuple[int, ...] = ()
    """The defenders who are ready to throw in. Play goes on until both are."""

    def ask(self) -> Prompt:
        prompt = super().ask()
        if self.turn in self.doublers and not self.winners:
            return replace(prompt, calls=(offer(KONTRA, "kontra"),))
        return prompt

    def anytime(self, seat: int) -> tuple[Offer, ...]:
        return self.ways_out(seat) + super().anytime(seat)

    def ways_out(self, seat: int) -> tuple[Offer, ...]:
        """The calls with which a seat can shorten the game."""
        layout = self.layout
        if not layout.rules.ends_early or seat not in layout.plan.active or seat in self.conceders:
            return ()
        if seat != self.declarer:
            return (offer(CONCEDE, warning="last_defender" if self.conceders else "defender"),)
        lost = self.game.is_null or len(layout.hands[seat]) >= FREE_CONCESSION
        concede = offer(CONCEDE, warning="concede_early" if lost else "concede_late")
        claim = offer(CLAIM, warning="claim_null" if self.game.is_null else "claim")
        return (concede,) if self.claimed else (claim, concede)

    def call(self, seat: int, code: str) -> Step:
        if code == KONTRA:
            doubled = replace(self, doublers=()).doubled(KONTRA)
            news: News = (self.said(seat, code), doubled.contract)
            return Step(Redoubling(doubled.layout, self.declarer, doubled), news)
        if code == CLAIM:
            return following(self.said(seat, code), step=self._claim())
        if seat == self.declarer:
            return following(self.said(seat, code), step=finish(self.layout, self._given_up()))
        partners = tuple(other for other in self.defenders if other != seat)
        return following(self.said(seat, code), step=self.conceded_by(seat).put_to(partners, seat))

    @property
    def defenders(self) -> tuple[int, ...]:
        return self.layout.others(self.declarer)

    @property
    def contract(self) -> Contract:
        return announcement(self.layout, self.declarer, self.game)

    def doubled(self, reason: str) -> "Playing":
        return replace(self, layout=self.layout.doubled(reason))

    def conceded_by(self, seat: int) -> "Playing":
        return replace(self, conceders=(*self.conceders, seat))

    def put_to(self, seats: tuple[int, ...], asker: int) -> Step:
        """Ask these defenders in turn whether they throw in, unless that is settled."""
        if len(self.conceders) == len(self.defenders):
            return finish(self.layout, self._thrown_in())
        waiting = tuple(seat for seat in seats if seat not in self.conceders)
        if not waiting:
            return Step(self, ())
        return Step(Answering(self.layout, waiting[0], self, asker, waiting), ())

    def is_settled(self) -> bool:
        lost_last = self.turn != self.declarer
        if self.game.is_null:
            return not lost_last
        if self.game.promise == SCHWARZ:
            return lost_last
        return bool(self.game.promise) and ALL_POINTS - self._defenders_points < self.game.target

    def score(self) -> Result:
        return self._scored(self._declarers_points, self.winners.count(self.declarer), "played")

    @property
    def _declarers_points(self) -> int:
        return self.taken[self.declarer] + points(self.layout.skat)

    @property
    def _defenders_points(self) -> int:
        return sum(self.taken) - self.taken[self.declarer]

    def _claim(self) -> Step:
        hand = self.layout.hands[self.declarer]
        shown = () if self.game.open else (Shown(self.declarer, hand),)
        asked = replace(self, claimed=True).put_to(self.defenders, self.declarer)
        return following(*shown, step=asked)

    def _given_up(self) -> Result:
        early = self.game.is_null or len(self.layout.hands[self.declarer]) >= FREE_CONCESSION
        tricks = self.winners.count(self.declarer)
        return self._scored(self._declarers_points, tricks, "unplayed" if early else "given_up")

    def _thrown_in(self) -> Result:
        if self.game.is_null:
            return self._scored(self._declarers_points, 0, "thrown_in")
        tricks = ALL_TRICKS - len(self.winners) + self.winners.count(self.declarer)
        return self._scored(ALL_POINTS - self._defenders_points, tricks, "thrown_in")

    def _scored(self, card_points: int, tricks: int, ending: Ending) -> Result:
        missed = self.game.spitze and not self._makes_spitze(ending)
        tally = Tally(self.declarer, self.game, self.twelve, card_points, tricks, ending, missed)
        return score_game(self.layout, tally)

    def _makes_spitze(self, ending: Ending) -> bool:
        """Defenders who throw in grant it, as long as the card is left for the last trick."""
        card = self.game.lowest_trump
        if len(self.winners) == ALL_TRICKS:
            return self.winning_card == card
        in_last_trick = len(self.winners) == ALL_TRICKS - 1 and (self.declarer, card) in self.trick
        return ending == "thrown_in" and (in_last_trick or card in self.layout.hands[self.declarer])


class Redoubling(Phase, frozen=True):
    name: ClassVar[str] = "re"
    paused: Playing

    def offers(self) -> tuple[Offer, ...]:
        return (offer(RE, "re"), offer(PLAY_ON))

    def call(self, seat: int, code: str) -> Step:
        if code == PLAY_ON:
            return Step(self.paused, (self.said(seat, code),))
        redoubled = self.paused.doubled(RE)
        return Step(redoubled, (self.said(seat, code), redoubled.contract))


class Answering(Phase, frozen=True):
    """A defender answers the declarer's claim, or the partner's wish to throw in."""

    name: ClassVar[str] = "answer"
    paused: Playing
    asker: int
    waiting: tuple[int, ...]

    def ask(self) -> Prompt:
        if self.asker != self.paused.declarer:
            question = "concession"
        else:
            question = "claim_null" if self.paused.game.is_null else "claim"
        agree = Offer(CONCEDE, say(f"skat.call.accept_{question.removesuffix('_null')}"))
        line = say(f"skat.ask.{question}", asker_seat=self.asker)
        return Prompt(self.name, line, (agree, offer(PLAY_ON)))

    def call(self, seat: int, code: str) -> Step:
        if code == PLAY_ON:
            return Step(self.paused, (self.said(seat, code),))
        said = self.said(seat, code, say("skat.said.agreed"))
        return following(said, step=self.paused.conceded_by(seat).put_to(self.waiting, self.asker))
