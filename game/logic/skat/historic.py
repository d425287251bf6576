"""Skat as it was played about 1910: tournee, solo and gucki."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from game.logic.actions import Offer, Prompt
from game.logic.cards import SUITS, Card
from game.logic.events import STOCK, Secret, Shown
from game.logic.game import Step
from game.logic.skat import reckoning
from game.logic.skat.calls import HAND, REFUSE, TOURNEE
from game.logic.skat.cards import GRAND, JACKS
from game.logic.skat.choice import Declaring
from game.logic.skat.declaration import ANNOUNCED, BASES, SCHNEIDER, SCHWARZ, Declaration
from game.logic.skat.offers import offer_game
from game.logic.skat.phase import Layout, Phase, following, offer, take_skat
from game.logic.skat.play import announcement, start_play
from game.logic.skat.rules import RuleSet
from game.logic.terms import Switch, Terms
from game.logic.text import Text, say

NO_RAMSCH = "no-ramsch"
TURNED_UNITS = {"D": 5, "H": 6, "S": 7, "C": 8, GRAND: 12}
SOLO_UNITS = {**{suit: BASES[suit] for suit in reversed(SUITS)}, GRAND: 20}
GUCKIS = ("G", "N", "NO")


def _declarations() -> Iterator[Declaration]:
    game = partial(Declaration, loss=1, schneider_at=91)
    solo = partial(game, hand=True)
    schneider, schwarz = ("game", *ANNOUNCED[SCHNEIDER]), ("game", *ANNOUNCED[SCHWARZ])
    for trump, unit in TURNED_UNITS.items():
        name = "turned" if trump == GRAND else "tournee"
        yield game(trump + "1", name, unit, turned=1)
        yield game(trump + "2", name + "_second", unit, turned=2, loss=2)
    yield game("G", "gucki_grand", 16, loss=2)
    yield game("N", "gucki_nullo", 15, loss=2)
    yield game("NO", "open_gucki_nullo", 30, open=True, loss=2)
    for trump, unit in SOLO_UNITS.items():
        yield solo(trump + "H", "solo", unit)
        yield solo(trump + "HS", "solo_schneider", unit, schneider, promise=SCHNEIDER)
        yield solo(trump + "HZ", "solo_schwarz", unit, schwarz, promise=SCHWARZ)
    yield solo("GO", "open_grand", 24, schwarz, open=True, promise=SCHWARZ)
    yield solo("NH", "solo_nullo", 20)
    yield solo("NOH", "open_solo_nullo", 40, open=True)


class Historic(RuleSet):
    name = "skat-historic"
    switches = (*RuleSet.switches, Switch(NO_RAMSCH))

    def __init__(self) -> None:
        super().__init__(_declarations())

    def ramsch_if_all_pass(self, terms: Terms) -> bool:
        return NO_RAMSCH not in terms.rules

    def choose(self, layout: Layout, declarer: int) -> Step:
        return Step(ChoosingLine(layout, declarer), ())

    def describe(self, game: Declaration, matadors: int) -> Text:
        risk = say(f"skat.detail.loss_{game.loss}")
        if game.is_null:
            return say("skat.detail.flat_risk", value=game.base, risk=risk)
        value = game.worth(matadors)
        level = value // game.base
        return say("skat.detail.unit", unit=game.base, level=level, value=value, risk=risk)

    def ramsch_reckoner(self, terms: Terms) -> reckoning.Reckoner:
        return reckoning.reckon_historic


class ChoosingLine(Phase, frozen=True):
    """The declarer commits to a kind of game before touching the skat."""

    name: ClassVar[str] = "choose"

    def ask(self) -> Prompt:
        layout, hand = self.layout, self.layout.hands[self.turn]
        games = layout.rules.declarations
        guckis = (offer_game(layout, games[code], hand) for code in GUCKIS)
        solo = Offer(HAND, say("skat.call.solo"), say("skat.detail.solo"))
        calls = (self._tournee(), solo, *guckis)
        return Prompt(self.name, say("skat.ask.line", bid=layout.bid), calls)

    def call(self, seat: int, code: str) -> Step:
        layout = self.layout
        if code == TOURNEE:
            peek = Secret(Shown(STOCK, layout.skat[:1]), (seat,))
            return Step(Turning(layout, seat, 1), (self.said(seat, code), peek))
        if code == HAND:
            said = self.said(seat, code, say("skat.call.solo"))
            return Step(Declaring(layout, seat, from_hand=True), (said,))
        game = layout.rules.declarations[code]
        return following(self.said(seat, code, game.label), step=_exchange(layout, seat, game))

    def _tournee(self) -> Offer:
        """It warns unless even a turned diamond would cover the bid."""
        layout = self.layout
        cheapest = offer_game(layout, layout.rules.declarations["D1"], layout.hands[self.turn])
        warning = say("skat.warning.tournee", bid=layout.bid) if cheapest.warning else None
        return replace(offer(TOURNEE, "tournee"), warning=warning)


class Turning(Phase, frozen=True):
    name: ClassVar[str] = "turn"
    count: int
    """Whether the declarer is looking at the first card of the skat or the second."""

    @property
    def card(self) -> Card:
        return self.layout.skat[self.count - 1]

    def ask(self) -> Prompt:
        key = "turned_first" if self.count == 1 else "turned_jack"
        return Prompt(self.name, say(f"skat.ask.{key}", card=self.card), self.offers())

    def offers(self) -> tuple[Offer, ...]:
        layout = self.layout
        seen = layout.hands[self.turn] + layout.skat[: self.count]
        trumps = (self.card[0], GRAND) if self.card in JACKS else (self.card[0],)
        games = [layout.rules.declarations[f"{trump}{self.count}"] for trump in trumps]
        refusal = [offer(REFUSE, "refuse", "refuse")] if self.count == 1 else []
        return (*(offer_game(layout, game, seen) for game in games), *refusal)

    def call(self, seat: int, code: str) -> Step:
        if code == REFUSE:
            second = replace(self, count=2)
            step = (
                Step(second, ()) if second.card in JACKS else second._settle(second.card[0] + "2")
            )
            return following(self.said(seat, code), Shown(STOCK, (second.card,)), step=step)
        said = self.said(seat, code, self.layout.rules.declarations[code].label)
        shown = [Shown(STOCK, (self.card,))] if self.count == 1 else []
        return following(*shown, said, step=self._settle(code))

    def _settle(self, code: str) -> Step:
        return _exchange(self.layout, self.turn, self.layout.rules.declarations[code])


def _exchange(layout: Layout, declarer: int, game: Declaration) -> Step:
    """The game is fixed, and the declarer takes the skat and lays away two."""
    step = take_skat(layout, declarer, partial(start_play, game=game))
    return following(announcement(layout, declarer, game), step=step)
