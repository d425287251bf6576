"""A deal of Skruuvi played with real cards, scored by the code that scores a played one."""

from collections.abc import Iterator

from game.logic.cards import RANKS, SUITS
from game.logic.club.form import DECLARER, Choice, Entry, Form, Question, numbers
from game.logic.events import Contract
from game.logic.result import Result
from game.logic.skruuvi import bolshevik, results, scoring
from game.logic.skruuvi.bids import (
    ALL_PASS,
    BIDS,
    DOUBLE,
    LOWEST_CONTRACT,
    REDOUBLE,
    THROWN_IN,
    TRICKS,
    ladder,
)
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.skruuvi.seats import SEATS, partner
from game.logic.skruuvi.state import State
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

_SOLO_LEVEL = 7
_ACES = range(1, len(SUITS) + 1)
_ALL_PASS_SIDE = (0, 2)


def form(terms: Terms, plan: Plan) -> Form:
    """Names in it are seats."""
    alone = plan.kind == BOLSHEVIK_GAME
    if alone:
        barred = say("skruuvi.barred.forced_deal") if bolshevik.is_forced(plan) else None
        nobody = Choice(THROWN_IN, say("skruuvi.thrown_in"), True, barred)
    else:
        nobody = Choice(ALL_PASS, say("skruuvi.all_pass"))
    seats = sorted(bolshevik.candidates(plan)) if alone else SEATS
    names = [Choice(str(seat), say("club.entry.player", player_seat=seat)) for seat in seats]
    declared = {DECLARER: tuple(map(str, seats))}
    played = {DECLARER: (*declared[DECLARER], ALL_PASS)}
    lowest = _SOLO_LEVEL if alone else LOWEST_CONTRACT
    bids = [bid for bid in ladder(plan.kind, terms.rules) if bid.level >= lowest]
    contracts = tuple(Choice(bid.code, bid.label) for bid in bids)
    doublings = tuple(Choice(name, say(f"club.entry.{name}")) for name in (DOUBLE, REDOUBLE))
    miseres = declared | {"contract": tuple(bid.code for bid in bids if bid.is_misere)}
    pair, tricks = results.side_name(_ALL_PASS_SIDE), numbers(range(TRICKS + 1))
    all_pass: dict[str, tuple[str, ...]] = {DECLARER: (ALL_PASS,)}
    return (
        Question(DECLARER, say("club.entry.declarer"), (*names, nobody)),
        Question("contract", say("club.list.contract"), contracts, declared),
        Question("doubling", say("club.list.doubling"), doublings, played, optional=True),
        Question("tricks", say("club.entry.tricks"), tricks, declared),
        Question("tricks", say("club.entry.tricks_of", side=pair), tricks, all_pass),
        *_ace_questions(say("club.entry.declaring"), say("club.entry.defending"), miseres),
        *_ace_questions(pair, results.side_name((1, 3)), all_pass),
    )


def score(terms: Terms, plan: Plan, entry: Entry) -> Result | Text:
    """The result of an entry that answers the form, or why no deal can have gone that way."""
    if entry[DECLARER] == THROWN_IN:
        return results.thrown_in()
    contract = _contract(terms, plan, entry)
    aces = [int(entry[name]) for ace in _ACES if (name := f"ace{ace}") in entry]
    own, theirs = {n for n in aces if n > 0}, {-n for n in aces if n < 0}
    taken = int(entry["tricks"])
    if both := own & theirs:
        return say("club.entry.ace_trick_twice", number=min(both))
    for with_aces, tricks in ((own, taken), (theirs, TRICKS - taken)):
        if len(with_aces) > tricks:
            return say("club.entry.too_few_tricks", tricks=tricks, with_aces=len(with_aces))
    every = range(1, TRICKS + 1)
    own |= set([n for n in every if n not in own | theirs][: taken - len(own)])
    winners = tuple(contract.sides[number not in own][0] for number in every)
    fallen = list(zip(SUITS, aces, strict=False))
    cards = tuple(tuple((0, suit + "A") for suit, n in fallen if abs(n) == at) for at in every)
    ended = State(
        terms.rules, plan, (), (), "", (), contract=contract, tricks=cards, winners=winners
    )
    return results.played(ended)


def _ace_questions(own: Text, theirs: Text, when: dict[str, tuple[str, ...]]) -> Iterator[Question]:
    choices = tuple(
        Choice(str(sign * number), say("club.entry.ace_fell", side=side, number=number))
        for sign, side in ((1, own), (-1, theirs))
        for number in range(1, TRICKS + 1)
    )
    for ace in _ACES:
        yield Question(f"ace{ace}", say("club.entry.ace", number=ace), choices, when, long=True)


def _contract(terms: Terms, plan: Plan, entry: Entry) -> Contract:
    times = {DOUBLE: scoring.DOUBLED, REDOUBLE: scoring.redoubled(terms.rules)}
    multiplier = times.get(entry.get("doubling", ""), 1)
    declarer, side = None, tuple(_ALL_PASS_SIDE)
    code, label = ALL_PASS, say("skruuvi.all_pass")
    if entry[DECLARER] != ALL_PASS:
        declarer, code = int(entry[DECLARER]), entry["contract"]
        side = (declarer,) if plan.kind == BOLSHEVIK_GAME else (declarer, partner(declarer))
        label = BIDS[code].label
    sides = (side, tuple(seat for seat in SEATS if seat not in side))
    return Contract(code, label, declarer, sides, (), RANKS, multiplier)
