"""Skat on screen: the bid, the card points, the roles and the house rules in force."""

from collections.abc import Callable

from game.logic.cards import HIDDEN
from game.logic.result import Exhibit
from game.logic.skat import calls
from game.logic.skat.cards import ALL_POINTS, points
from game.logic.skat.declaration import SCHWARZ
from game.logic.skat.knowledge import Knowledge, know
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.table.calls import CallRow
from game.scenes.table.geometry import BAR, Layout
from game.scenes.table.skat_choice import EMBLEMS, Bidding, GameChoice
from game.scenes.table.skat_lines import LineChoice
from game.scenes.table.style import Chooser, Meter, Style, Summary, contract_titles, progress
from game.scenes.table.turn import Turn
from game.ui.theme import faded
from game.ui.widgets import Ui

TRICKS = 10
POSITIONS = ("forehand", "middlehand", "rearhand")


class SkatStyle(Style):
    stock = say("table.skat.skat")
    pass_code = calls.PASS
    doubles = (calls.KONTRA, calls.RE)

    def summary(self, view: View) -> Summary:
        known, facts = know(view), progress(view, TRICKS)
        if view.contract is None:
            goal = say("table.skat.bid_so_far")
            seat = _declarer(view)
            title = say(
                "table.skat.ramsch_round" if view.plan.kind == "ramsch" else "table.skat.auction"
            )
            title = title if seat is None else say("table.skat.has_it", seat=seat)
            return Summary((title,), facts, "cards", known.bid or None, goal)
        if known.bid:
            facts = (say("table.skat.bid", bid=known.bid), *facts)
        emblem = EMBLEMS[known.declaration.trump] if known.declaration else "warning"
        return Summary(contract_titles(view), facts, emblem, *_standing(view, known))

    def roles(self, view: View, seat: int) -> tuple[Text, ...]:
        active, declarer = view.plan.active, _declarer(view)
        if seat not in active:
            return say("table.role.dealer"), say("table.role.sits_out")
        position = say(f"table.role.{POSITIONS[active.index(seat)]}")
        if declarer is None:
            return (position,)
        if seat == declarer:
            return (say("table.role.declarer"),)
        partner = view.seat in active and view.seat not in (seat, declarer)
        return (say("table.role.partner" if partner else "table.role.defender"),)

    def draw_aside(
        self, ui: Ui, layout: Layout, view: View, on_tap: Callable[[], None] | None
    ) -> None:
        if not view.plan.notes:
            return
        lines = list(map(ui.say, view.plan.notes))
        room = layout.aside if layout.portrait else layout.aside.cut_bottom(BAR, 4)[1]
        if not layout.portrait and (max(view.seat, 0) - 1) % len(view.hands) in view.open_hands:
            # Under an open hand there is room for the first few, which matter most.
            room = room.cut_top(layout.chairs[-1].hand.bottom - room.y)[1]
            while (
                lines[1:] and ui.text_height("\n".join(lines), room.w - 16, 11, True) > room.h - 6
            ):
                lines.pop()
        notes = (" · " if layout.portrait else "\n").join(lines)
        height = min(ui.text_height(notes, room.w - 16, 13, True) + 10, room.h)
        width = ui.text_width(notes, 13, True) + 24 if layout.portrait else room.w
        box = room.cut_bottom(height)[0].centered(width, height)
        special = ui.theme.gold if view.plan.kind else None
        ui.plate(box, faded(ui.theme.night, 0.6), special, radius=10)
        ui.text(notes, box.inset(8, 3), 13, special, bold=True, align="center", wrap=True)

    def chooser(self, turn: Turn) -> Chooser | None:
        if turn.prompt.phase == "declare":
            return GameChoice(turn)
        if calls.TOURNEE in turn.offers:
            return LineChoice(turn)
        return Bidding(turn) if turn.prompt.phase == "bid" else CallRow(turn, calls.HOLD)

    def gain(self, view: View) -> int:
        declaration = know(view).declaration
        counts = not (declaration and declaration.is_null)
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


def _standing(view: View, known: Knowledge) -> tuple[int | None, Text | None]:
    """The viewer's side against its target. A watcher follows the declarer."""
    game, declarer = known.declaration, known.declarer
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
