"""A game of Skat played with real cards, scored by the code that scores a played deal."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.logic.cards import Cards
from game.logic.club.form import DECLARER, Choice, Entry, Form, Question, numbers
from game.logic.result import Result
from game.logic.skat import bock, house, rule_set
from game.logic.skat.calls import KONTRA, PASSED, PUSH, RAMSCH, RE
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS, GRAND, NULL, PACK, order_of
from game.logic.skat.declaration import SCHNEIDER, SCHWARZ, TO_WIN, Declaration
from game.logic.skat.offers import matador_words
from game.logic.skat.phase import Layout
from game.logic.skat.ramsch import PlayingRamsch
from game.logic.skat.scoring import Tally, passed_in, score_game
from game.logic.skat.value import SCHNEIDER_WITH
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

_TRUMPS = ("D", "H", "S", "C", GRAND)
_GRAND_HAND = GRAND + "H"
_REACHED = {"schneider": SCHNEIDER, "schwarz": SCHWARZ}


def form(terms: Terms, plan: Plan) -> Form:
    """Names in it are seats. An ordinary game is declarer, game, matadors, and won or lost."""
    rules = rule_set(terms.game)
    ramsch = plan.kind == bock.RAMSCH_DEAL or rules.ramsch_if_all_pass(terms)
    nobody = (
        Choice(RAMSCH, say("skat.contract.ramsch"))
        if ramsch
        else Choice(PASSED, say("skat.contract.passed"), final=True)
    )
    out = say("club.entry.dealer_sits_out", dealer_seat=plan.dealer)
    seats = [
        Choice(str(seat), _name(seat), barred=None if seat in plan.active else out)
        for seat in range(len(plan.players))
    ]
    return (
        Question(DECLARER, say("club.entry.declarer"), (*seats, nobody)),
        *_game_questions(terms, plan),
        *(_ramsch_questions(terms, plan) if ramsch else ()),
    )


def score(terms: Terms, plan: Plan, entry: Entry) -> Result | Text:
    """The result of an entry that answers the form, or why no deal can have gone that way."""
    rules = rule_set(terms.game)
    layout = Layout(rules, terms, plan, ((),) * len(plan.players), (), ())
    layout = layout.doubled(bock.BOCK_DEAL) if plan.kind == bock.BOCK_DEAL else layout
    if entry[DECLARER] == PASSED:
        return passed_in(layout)
    if entry[DECLARER] == RAMSCH:
        return _score_ramsch(layout, entry)
    game = rules.named(entry.get("kind") or _games(terms, plan, entry["game"])[0].code)
    matadors, won = int(entry.get("matadors", 0)), entry["outcome"] == "won"
    reached, bid = _REACHED.get(entry.get("reached", ""), 0), int(entry.get("bid", 0))
    if game.is_null and bid > game.base and not rules.allows_overbid_null and won:
        return say("skat.barred.null", value=game.base, bid=bid)
    if won and matadors < 0 and SCHWARZ in (reached, game.promise):
        return say("club.entry.schwarz_without")
    if reached > game.promise > 0 and not won:
        return say("club.entry.promise_lost")
    for doubling in {KONTRA: (KONTRA,), RE: (KONTRA, RE)}.get(entry.get("doubling", ""), ()):
        layout = layout.doubled(doubling)
    points, tricks = _taken(game, won, reached, entry["outcome"] == "sixty")
    tally = Tally(int(entry[DECLARER]), game, _holding(game, matadors), points, tricks)
    result = score_game(replace(layout, bid=bid), tally)
    if won and not result.facts["won"]:
        more = max(0, reached - game.promise)
        return say("club.entry.overbid", value=game.worth(matadors, more), bid=bid)
    return result


def _name(seat: int) -> Text:
    return say("club.entry.player", player_seat=seat)


def _games(terms: Terms, plan: Plan, trump: str) -> list[Declaration]:
    """The games with this trump that may be played in this deal, the plainest first."""
    games = [g for g in rule_set(terms.game).games_for(terms, PACK) if g.trump == trump]
    return [g for g in games if plan.kind != bock.RAMSCH_DEAL or g.code == _GRAND_HAND]


def _game_questions(terms: Terms, plan: Plan) -> Iterator[Question]:
    declared = {DECLARER: tuple(map(str, plan.active))}
    games = {trump: found for trump in (*_TRUMPS, NULL) if (found := _games(terms, plan, trump))}
    choices = tuple(Choice(trump, say(f"skat.trump.{trump}")) for trump in games)
    yield Question("game", say("club.entry.game"), choices, declared)
    for trump, found in games.items():
        chosen = declared | {"game": (trump,)}
        if counts := range(1, len(order_of(trump).trumps) + 1):
            # The usual ones first: with one to four, then without one to four.
            runs = [sign * count for sign in (1, -1) for count in counts]
            runs.sort(key=lambda run: (abs(run) - 1) // 4)
            choices = tuple(Choice(str(run), matador_words(run)) for run in runs)
            yield Question("matadors", say("club.entry.matadors"), choices, chosen)
        if choices := tuple(Choice(game.code, game.label) for game in found[1:]):
            yield Question("kind", say("club.entry.kind"), choices, chosen, optional=True)
    choices = tuple(Choice(name, say(f"club.list.mark.{name}")) for name in _REACHED)
    with_trumps = declared | {"game": _TRUMPS}
    yield Question("reached", say("club.entry.reached"), choices, with_trumps, optional=True)
    if plan.kind != bock.RAMSCH_DEAL:
        if house.KONTRA in terms.rules:
            choices = tuple(Choice(name, say(f"skat.doubling.{name}")) for name in (KONTRA, RE))
            yield Question("doubling", say("club.list.doubling"), choices, declared, optional=True)
        rules = rule_set(terms.game)
        bids = numbers(sorted({*rules.ladder, *rules.bids_above(terms, 0)}))
        yield Question("bid", say("club.entry.bid"), bids, declared, optional=True, long=True)
    endings = ("won", "lost", *(["sixty"] if bock.SIXTY in terms.rules else []))
    choices = tuple(Choice(name, say(f"club.entry.{name}"), final=True) for name in endings)
    yield Question("outcome", say("club.list.result"), choices, declared)


def _holding(game: Declaration, matadors: int) -> Cards:
    """Trumps with which the declarer has these matadors."""
    trumps = game.order.trumps
    return trumps[:matadors] if matadors >= 0 else trumps[-matadors:]


def _taken(game: Declaration, won: bool, reached: int, sixty: bool) -> tuple[int, int]:
    """Card points and tricks with which the game ends as entered."""
    if game.is_null:
        return 0, int(not won)
    if won:
        level = max(reached, game.promise)
        return [(TO_WIN, 5), (game.schneider_at, 8), (ALL_POINTS, ALL_TRICKS)][level]
    return [(TO_WIN - (1 if sixty else 2), 5), (SCHNEIDER_WITH, 2), (0, 0)][reached]


def _ramsch_questions(terms: Terms, plan: Plan) -> Iterator[Question]:
    chosen: dict[str, tuple[str, ...]] = {DECLARER: (RAMSCH,)}
    choices = (Choice("none", say("club.entry.no_trick")), *numbers(range(ALL_POINTS + 1)))
    for seat in plan.active:
        label = say("club.entry.card_points", player_seat=seat)
        yield Question(f"points{seat}", label, choices, chosen, long=True)
    if plan.kind == bock.RAMSCH_DEAL or house.SCHIEBERAMSCH in terms.rules:
        pushes = numbers(range(1, len(plan.active) + 1))
        yield Question("pushes", say("club.entry.pushes"), pushes, chosen, optional=True)


def _score_ramsch(layout: Layout, entry: Entry) -> Result | Text:
    answers = {seat: entry[f"points{seat}"] for seat in layout.plan.active}
    points = {seat: int(answer) for seat, answer in answers.items() if answer != "none"}
    if sum(points.values()) != ALL_POINTS:
        return say("club.entry.not_120", points=sum(points.values()))
    for _ in range(int(entry.get("pushes", 0))):
        layout = layout.doubled(PUSH)
    winners = (tuple(points) * ALL_TRICKS)[:ALL_TRICKS]
    taken = tuple(points.get(seat, 0) for seat in range(len(layout.hands)))
    ended = PlayingRamsch(layout, winners[-1], order=order_of(GRAND), winners=winners, taken=taken)
    return ended.score()
