"""The result of a declared game: its scores, their working and what needs explaining."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from game.logic.cards import Cards, without
from game.logic.result import Exhibit, Line, Result
from game.logic.skat.calls import KONTRA, PASSED, RE
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS, GRAND, matadors
from game.logic.skat.declaration import SCHNEIDER, SCHWARZ, TO_WIN, Declaration
from game.logic.skat.offers import matador_words
from game.logic.skat.phase import Layout
from game.logic.skat.value import (
    Appraisal,
    appraise,
    appraise_missed,
    appraise_unplayed,
    tournament_bonus,
)
from game.logic.text import Text, say

TOURNAMENT = "seeger-fabian"

Ending: TypeAlias = Literal["played", "unplayed", "given_up", "thrown_in"]
"""Played out; given up by the declarer at the start, or later; thrown in by the defenders."""


class Tally(NamedTuple):
    """How a game ended for its declarer."""

    declarer: int
    game: Declaration
    twelve: Cards
    points: int
    tricks: int
    ending: Ending = "played"
    spitze_missed: bool = False

    @property
    def matadors(self) -> int:
        return matadors(self.twelve, self.game.trump)


def score_game(layout: Layout, tally: Tally) -> Result:
    game, declarer, seats = tally.game, tally.declarer, len(layout.hands)
    if tally.ending == "unplayed":
        worth = appraise_unplayed(game, tally.matadors, layout.bid)
    elif tally.spitze_missed:
        worth = appraise_missed(game, tally.matadors, layout.bid, tally.points, tally.tricks)
    else:
        worth = appraise(game, tally.matadors, layout.bid, tally.points, tally.tricks)
    plain = worth.score * layout.multiplier
    bonus, share = (0, 0)
    if layout.terms.scoring == TOURNAMENT:
        bonus, share = tournament_bonus(worth.won, seats)
    verdict = "won" if worth.won else "lost"
    return Result(
        scores=tuple(plain + bonus if seat == declarer else share for seat in range(seats)),
        headline=say(f"skat.headline.{verdict}", seat=declarer, game=game.label),
        contract=game.code,
        label=game.label,
        declarer=declarer,
        winners=(declarer,) if worth.won else layout.others(declarer),
        multiplier=layout.multiplier,
        lines=(
            *_value_lines(tally, worth, layout.bid),
            *doubling_lines(layout),
            *([Line(say(f"skat.line.tournament_{verdict}"), "add", bonus)] if bonus else []),
        ),
        subject=declarer,
        notes=(
            *_course(tally, worth),
            *_surprises(layout, tally, worth),
            *([say("skat.note.share", points=share)] if share else []),
        ),
        exhibits=_exhibits(layout),
        feats=tuple(_feats(game, worth)),
        facts={
            "points": tally.points,
            "tricks": tally.tricks,
            "matadors": tally.matadors,
            "bid": layout.bid,
            "value": worth.value,
            "plain": plain,
            "won": int(worth.won),
            "overbid": int(worth.overbid),
            "conceded": int(tally.ending != "played"),
            "kontra": int(KONTRA in layout.doublings),
            "re": int(RE in layout.doublings),
        },
    )


def passed_in(layout: Layout, *, void: bool = False) -> Result:
    return Result(
        scores=(0,) * len(layout.hands),
        headline=say("skat.headline.redeal" if void else "skat.headline.passed"),
        contract=PASSED,
        label=say("skat.contract.passed"),
        exhibits=_exhibits(layout),
        void=void,
    )


def doubling_lines(layout: Layout) -> list[Line]:
    return [Line(say(f"skat.doubling.{reason}"), "times", 2) for reason in layout.doublings]


def _value_lines(tally: Tally, worth: Appraisal, bid: int) -> Iterator[Line]:
    game = tally.game
    if game.is_null:
        yield Line(game.label, "add", game.base)
    else:
        yield Line(matador_words(tally.matadors), "add", abs(tally.matadors))
        yield from (Line(say(f"skat.level.{level}"), "add", 1) for level in worth.levels)
        yield Line(say(f"skat.trump.{game.trump}"), "times", game.base)
    if worth.overbid:
        yield Line(say("skat.line.overbid", bid=bid), "becomes", worth.value)
    if not worth.won:
        yield Line(
            say("skat.line.lost_double" if game.loss > 1 else "skat.line.lost"), "times", -game.loss
        )


def _course(tally: Tally, worth: Appraisal) -> Iterator[Text]:
    """How the play went."""
    game = tally.game
    if tally.ending != "played":
        null = "_null" if game.is_null else ""
        yield say(f"skat.note.{tally.ending}{null}")
    elif game.is_null:
        yield say("skat.note.null_lost" if tally.tricks else "skat.note.null_won")
    elif game.promise == SCHWARZ and tally.tricks < ALL_TRICKS and not worth.overbid:
        yield say("skat.note.schwarz_failed")
    elif game.promise == SCHNEIDER and tally.points < game.target:
        yield say("skat.note.schneider_failed", points=game.target)
    elif tally.spitze_missed:
        yield say("skat.note.spitze_missed", card=game.lowest_trump)
    if game.is_null or tally.ending == "unplayed" or (game.promise and not worth.won):
        return
    yield say("skat.note.points", declarer=tally.points, defenders=ALL_POINTS - tally.points)
    if tally.points == TO_WIN - 1:
        yield say("skat.note.sixty")
    elif ALL_POINTS - tally.points == 30 and "schneider" not in worth.levels:
        yield say("skat.note.thirty_is_out")


def _surprises(layout: Layout, tally: Tally, worth: Appraisal) -> Iterator[Text]:
    """Why the value is not what the declarer may have reckoned with."""
    game = tally.game
    expected = matadors(without(tally.twelve, layout.dealt_skat), game.trump)
    if expected != tally.matadors and (game.hand or worth.overbid):
        card = game.order.sort(layout.dealt_skat)[0]
        now, before = matador_words(tally.matadors), matador_words(expected)
        yield say("skat.note.skat_changed", card=card, now=now, before=before)
    if worth.overbid:
        value = game.worth(tally.matadors, max(0, len(worth.levels) - len(game.levels)))
        yield say("skat.note.overbid", value=value, bid=layout.bid)
    if game.turned == 2 and not worth.won:
        yield say("skat.note.second_card")


def _exhibits(layout: Layout) -> tuple[Exhibit, ...]:
    dealt = Exhibit(say("skat.exhibit.skat"), layout.dealt_skat)
    if set(layout.skat) == set(layout.dealt_skat):
        return (dealt,)
    return (dealt, Exhibit(say("skat.exhibit.laid_away"), layout.skat))


def _feats(game: Declaration, worth: Appraisal) -> Iterator[str]:
    """The rarest first."""
    if worth.won and game.open:
        yield "ouvert"
    if worth.won or not (game.promise or worth.overbid):
        yield from [level for level in ("schwarz", "schneider") if level in worth.levels][:1]
    if worth.won and game.is_null:
        yield "null"
    if worth.won and game.trump == GRAND and game.hand:
        yield "grand-hand"
