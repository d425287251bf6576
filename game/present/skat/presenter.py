"""Skat on screen: the bid, the card points, the roles and the house rules in force."""

from game.ai.skat.heuristics import claims
from game.logic.actions import Call, Offer
from game.logic.cards import HIDDEN
from game.logic.events import ALL_SEEING
from game.logic.result import Exhibit
from game.logic.skat import calls
from game.logic.skat.cards import ALL_POINTS, points
from game.logic.skat.declaration import SCHWARZ
from game.logic.skat.knowledge import Knowledge, know
from game.logic.skat.scoring import TOURNAMENT
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.present.model import Aside, Chooser, Header, Limits, Meter, Notes, StandingOrder
from game.present.presenter import Presenter, contract_titles, progress
from game.present.reader import Preferences, Reader
from game.present.skat import limits
from game.present.skat.choosers import chooser
from game.present.skat.games import DECLARE, EMBLEMS

TRICKS = 10
BADGES = {"declarer": "crown", "partner": "people"}
POSITIONS = ("forehand", "middlehand", "rearhand")


class SkatPresenter(Presenter):
    stock = say("table.skat.skat")
    pass_code = calls.PASS
    doubles = (calls.KONTRA, calls.RE)

    def header(self, view: View, preferences: Preferences) -> Header:
        known, facts = know(view), progress(view, TRICKS)
        if view.contract is None:
            goal = say("table.skat.bid_so_far")
            seat = _declarer(view)
            title = say(
                "table.skat.ramsch_round" if view.plan.kind == "ramsch" else "table.skat.auction"
            )
            title = title if seat is None else say("table.skat.has_it", seat=seat)
            return Header((title,), facts, "cards", known.bid or None, goal)
        if known.bid:
            facts = (say("table.skat.bid", bid=known.bid), *facts)
        emblem = EMBLEMS[known.declaration.trump] if known.declaration else "warning"
        return Header(contract_titles(view), facts, emblem, *_standing(view, known, preferences))

    def roles(self, view: View, seat: int) -> tuple[Text, ...]:
        active, declarer = view.plan.active, _declarer(view)
        if seat not in active:
            return say("table.role.dealer"), say("table.role.sits_out")
        known, position = know(view), say(f"table.role.{POSITIONS[active.index(seat)]}")
        if known.bids[seat]:
            position = say("quick.bid", position=position, bid=known.bids[seat])
        elif seat in known.declined:
            position = say("quick.passed", position=position)
        return (
            (position,) if declarer is None else (position, say(f"table.role.{_role(view, seat)}"))
        )

    def badge(self, view: View, seat: int) -> str | None:
        playing = seat in view.plan.active and _declarer(view) is not None
        return BADGES.get(_role(view, seat)) if playing else None

    def aside(self, view: View) -> Aside | None:
        return Notes(view.plan.notes, bool(view.plan.kind)) if view.plan.notes else None

    def chooser(self, view: View, state: int, reader: Reader) -> Chooser | None:
        return chooser(view, state, reader)

    def limits(self, view: View, state: int) -> Limits | None:
        return limits.limits(view, state) if view.question.phase in limits.PHASES else None

    def sure_claim(self, view: View) -> Offer | None:
        claim = (offer for offer in view.question.anytime if offer.code == calls.CLAIM)
        return next(claim, None) if claims.way_out(view, know(view)) == calls.CLAIM else None

    def sure_answer(self, view: View) -> Call | None:
        asked = view.question.phase == "answer"
        return (
            Call(calls.CONCEDE) if asked and claims.nothing_to_play_for(view, know(view)) else None
        )

    def stands(self, view: View, order: StandingOrder) -> bool:
        if order.name == DECLARE:
            return view.contract is None and view.result is None
        return limits.stands(view)

    def follow(self, view: View, order: StandingOrder) -> Call | None:
        if order.name == DECLARE:
            return Call(order.value) if order.value in view.question.codes else None
        return limits.follow(view, order)

    def gain(self, view: View, preferences: Preferences) -> int:
        declaration = know(view).declaration
        counts = _counts(view, preferences) and not (declaration and declaration.is_null)
        return points(tuple(card for _, card in view.tricks[-1])) if counts else 0

    def wants_tricks(self, view: View, seat: int) -> bool:
        declaration = know(view).declaration
        return declaration is not None and not declaration.is_null

    def meter(self, view: View) -> Meter | None:
        game, facts = know(view).declaration, view.result.facts if view.result else {}
        if game is None or game.is_null or game.promise or facts.get("conceded", True):
            return None
        return Meter(say("table.skat.card_points"), facts["points"], ALL_POINTS, game.target)

    def exhibits(self, view: View) -> tuple[Exhibit, ...]:
        turned = know(view).turned
        return (Exhibit(say("table.skat.turned"), (turned,)),) if turned else ()

    def aim(self, view: View) -> Text | None:
        game = know(view).declaration
        if game is None:
            return say("table.aim.ramsch")
        return say("table.aim.null") if game.is_null else None

    def announcement(self, plan: Plan) -> Text | None:
        return say(f"table.skat.kind.{plan.kind}") if plan.kind else None


def _declarer(view: View) -> int | None:
    """Before the game is named, too."""
    if view.contract:
        return view.contract.declarer
    if view.prompt and view.prompt.to_act and view.prompt.phase == "choose":
        return view.seat
    return next((call.seat for call in view.calls if call.phase == "choose"), None)


def _role(view: View, seat: int) -> str:
    declarer = _declarer(view)
    if seat == declarer:
        return "declarer"
    partner = view.seat in view.plan.active and view.seat not in (seat, declarer)
    return "partner" if partner else "defender"


def _counts(view: View, preferences: Preferences) -> bool:
    """Whether card points are counted for the reader. In a tournament, players count their own."""
    allowed = preferences.count_points and view.terms.scoring != TOURNAMENT
    return allowed or view.seat == ALL_SEEING


def _standing(
    view: View, known: Knowledge, preferences: Preferences
) -> tuple[int | None, Text | None]:
    """The viewer's side against its target. A watcher follows the declarer."""
    game, declarer = known.declaration, known.declarer
    by_points = game is None or not (game.is_null or game.promise == SCHWARZ)
    if by_points and not _counts(view, preferences):
        return None, None
    if game is None or declarer is None:
        return known.points.get(view.seat), say("table.skat.points")
    taken = view.winners.count(declarer)
    if game.is_null:
        return taken, say("table.skat.no_trick", count=taken)
    defends = view.seat in known.active and view.seat != declarer
    if game.promise == SCHWARZ:
        goal = say("table.skat.tricks_of", target=1 if defends else TRICKS)
        return len(view.winners) - taken if defends else taken, goal
    if defends:
        ours = sum(known.points.values()) - known.points[declarer]
        return ours, say("table.skat.we_need", target=ALL_POINTS + 1 - game.target)
    laid_away = points(tuple(card for card in known.skat if card != HIDDEN))
    return known.points[declarer] + laid_away, say("table.of", target=game.target)
