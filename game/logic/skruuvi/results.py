"""The result of a deal, with its working."""

from collections.abc import Iterator

from game.logic.result import Exhibit, Line, Result
from game.logic.skruuvi import scoring
from game.logic.skruuvi.bids import BIDS, THROWN_IN, TRICKS, Bid
from game.logic.skruuvi.bolshevik import OPPONENTS
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.skruuvi.seats import SEATS
from game.logic.skruuvi.state import State
from game.logic.text import Text, say


def thrown_in() -> Result:
    return Result((0,) * 4, say("skruuvi.result.thrown_in"), THROWN_IN, say("skruuvi.thrown_in"))


def played(state: State, takes_the_rest: tuple[int, ...] = ()) -> Result:
    """After the last trick, or with the unplayed ones going to the side that `takes_the_rest`."""
    contract = state.agreed
    bid, side = BIDS.get(contract.code), contract.sides[0]
    unplayed = TRICKS - len(state.tricks)
    tricks = sum(winner in side for winner in state.winners) + unplayed * (takes_the_rest == side)
    aces = scoring.fallen_aces(state.tricks, state.winners)
    own = [ace.cost for ace in aces if ace.seat in side]
    theirs = [ace.cost for ace in aces if ace.seat not in side]
    score = scoring.score(bid, tricks, contract.multiplier, sum(own), sum(theirs), state.rules)
    alone = state.plan.kind == BOLSHEVIK_GAME
    gain = score * OPPONENTS if alone else score
    scores = tuple(gain if seat in side else -score for seat in SEATS)

    lines = list(_contract_lines(bid, tricks) if bid else _trick_lines(contract.sides, tricks))
    notes = []
    if unplayed:
        notes.append(say("skruuvi.result.unplayed", count=unplayed, side=side_name(takes_the_rest)))
    if contract.multiplier > 1:
        name = "doubled" if contract.multiplier == scoring.DOUBLED else "redoubled"
        lines.append(Line(say(f"skruuvi.result.{name}"), "times", contract.multiplier))
    if scoring.aces_count(bid, tricks, state.rules):
        lines += _ace_lines(contract.sides[0], own, -1) + _ace_lines(contract.sides[1], theirs, 1)
    elif bid and bid.is_misere:
        notes.append(say("skruuvi.result.no_aces"))
    if alone:
        lines.append(Line(say("skruuvi.result.alone"), "times", OPPONENTS))
        notes.append(say("skruuvi.result.tally"))

    facts = {"tricks": tricks} | ({"level": bid.level, "margin": bid.margin(tricks)} if bid else {})
    return Result(
        scores,
        _headline(bid, side, tricks),
        contract.code,
        contract.label,
        contract.declarer,
        winners=tuple(seat for seat in SEATS if scores[seat] > 0),
        multiplier=contract.multiplier,
        lines=tuple(lines),
        subject=side[0],
        notes=tuple(notes),
        exhibits=(Exhibit(say("skruuvi.kitty"), state.kitty),) if state.kitty else (),
        feats=("slam",) if bid and bid.level == 7 and bid.margin(tricks) == 0 else (),
        facts=facts,
    )


def side_name(seats: tuple[int, ...]) -> Text:
    if len(seats) == 2:
        return say("skruuvi.side.pair", first_seat=seats[0], second_seat=seats[1])
    return (
        say("skruuvi.side.one", first_seat=seats[0])
        if len(seats) == 1
        else say("skruuvi.side.three")
    )


def _headline(bid: Bid | None, side: tuple[int, ...], tricks: int) -> Text:
    if bid is None:
        return say("skruuvi.result.all_pass", side=side_name(side), count=tricks)
    verdict = "made" if bid.margin(tricks) >= 0 else "failed"
    return say(f"skruuvi.result.{verdict}", side=side_name(side), bid=bid.label, count=tricks)


def _line(key: str, variant: str, number: int, /, **values: int | str | Text) -> Line:
    return Line(say(f"skruuvi.result.{key}", variant=variant, **values), "add", number)


def _contract_lines(bid: Bid, tricks: int) -> Iterator[Line]:
    value, margin = scoring.stakes(bid), bid.margin(tricks)
    key, first = ("contract", value.made)
    if margin < 0:
        key, first = ("first_undertrick", -value.first_undertrick)
    aim = "at_most" if bid.is_misere else "at_least"
    yield _line(key, aim, first, bid=bid.label, tricks=tricks, target=bid.target)
    if margin > 0:
        variant, each = "spared" if bid.is_misere else "each", value.overtrick
        yield _line("overtricks", variant, each * margin, count=margin, each=each)
    elif (further := -margin - 1) > 0:
        each = -value.further_undertrick
        yield _line("undertricks", "each", each * further, count=further, each=each)


def _trick_lines(sides: tuple[tuple[int, ...], ...], tricks: int) -> Iterator[Line]:
    yield _line("tricks", "each", TRICKS - tricks, side=side_name(sides[1]), each="+1")
    yield _line("tricks", "each", -tricks, side=side_name(sides[0]), each=-1)


def _ace_lines(side: tuple[int, ...], costs: list[int], sign: int) -> list[Line]:
    if not costs:
        return []
    listed = {"numbers": ", ".join(map(str, costs)), "sum": " + ".join(map(str, costs))}
    return [
        _line("aces", "sum", sign * sum(costs), side=side_name(side), count=len(costs), **listed)
    ]
