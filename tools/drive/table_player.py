"""Plays the person's seat by tapping the real table, for tests, the gallery and benchmarks."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.ai.worker import quick_move
from game.logic.actions import Action, Call, Give, Play, objection
from game.logic.games import GAMES
from game.logic.log import Position, deal_out
from game.logic.shuffle import shuffled
from game.logic.terms import Terms
from game.logic.view import View
from game.present.model import BiddingBox, Picker
from game.scenes.table import TableScene
from game.table import local
from game.table.connection import Connection
from game.table.requests import Act
from tools.drive.driver import Driver

Choose = Callable[[View], Action]


def sensible(view: View) -> Action:
    return quick_move(view, 0)


def sit_down(d: Driver, terms: Terms, seed: int, level: str = "medium") -> TableScene:
    return open_table(d, local.solo(terms, d.ctx.name, level, d.ctx.worker, None, seed))


def open_table(d: Driver, connection: Connection) -> TableScene:
    d.ctx.home()
    table = TableScene(d.ctx, connection)
    d.ctx.push(table)
    return table


def hurry(d: Driver, table: TableScene, done: Callable[[], object]) -> None:
    """Let the table run, without the pauses between events and without drawing."""
    for _ in range(5000):
        if done():
            d.app.draw()
            return
        table.director.skip()
        table.update(0.25)
    raise TimeoutError(f"the table still shows {d.texts}")


def wait_for_turn(d: Driver, table: TableScene) -> None:
    """Until the player has something to answer, or a result to read."""
    hurry(d, table, lambda: table.seat.turn or (table.sheet and not table.seat.answered))


def trick_is_full(table: TableScene) -> bool:
    return table.model is not None and any(played.wins for played in table.model.board.trick)


def tap_action(d: Driver, table: TableScene, action: Action) -> None:
    chooser = table.seat.turn.model.chooser if table.seat.turn else None
    picks = chooser.picks if isinstance(chooser, Picker) else ()
    request = Act(table.state.state, action)
    pick = next((pick for pick in picks if pick.confirm.request == request), None)
    match action:
        case Play(card):
            d.tap(f"card.{card}")
        case Give(cards):
            for card in cards:
                d.tap(f"card.{card}")
            d.tap("send")
        case Call() if pick and isinstance(chooser, BiddingBox):
            for name in (f"level.{pick.tab}", f"suit.{pick.tile}", "bid"):
                d.tap(name)
        case Call() if pick:
            if pick.tab:
                d.tap(f"variant.{pick.tab}")
            d.tap(f"game.{pick.tile}")
            d.tap("declare")
        case Call(code) if table.model and any(b.request == request for b in table.model.anytime):
            turn = table.seat.turn
            for name in ("menu", f"call.{code}", "yes"):
                d.tap(name)
            hurry(d, table, lambda: turn is None or table.seat.turn is not turn)
        case Call(code):
            while f"call.{code}" not in d.controls and "plus" in d.controls:
                d.tap("plus")
            d.tap(f"call.{code}")
            if d.scene is not table:
                d.tap("yes")


def go_on(d: Driver, table: TableScene) -> None:
    """Press the main button of the result or the standings."""
    d.wait(0.5)
    d.tap("next")


def play_until(
    d: Driver, table: TableScene, done: Callable[[], object], choose: Choose = sensible
) -> None:
    """`done` is asked at each of the player's turns and at each result."""
    for _ in range(5000):
        wait_for_turn(d, table)
        if done():
            return
        if turn := table.seat.turn:
            tap_action(d, table, choose(turn.view))
            assert table.seat.turn is not turn, f"the taps did not answer {turn.view.question.line}"
        else:
            go_on(d, table)
    raise TimeoutError(f"the table still shows {d.texts}")


def find(
    terms: Terms, wanted: Callable[[View], object], calls: Sequence[str] = (), kind: str = ""
) -> Position:
    """The first position in seeded deals that is `wanted` by the seat to act, or at its end.

    Everybody makes the first of `calls` that is allowed, and otherwise plays sensibly.
    """
    game = GAMES[terms.game]
    plan = game.fresh_plan(terms, 1)
    plan = replace(plan, kind=kind or plan.kind)
    for seed in range(200):
        position = deal_out(terms, plan, shuffled(game.pack, seed, 1, 0))
        while True:
            seat = position.deal.turn
            view = position.view(seat or 0)
            if wanted(view):
                return position
            if seat is None or view.prompt is None:
                break
            prompt = view.prompt
            code = next((code for code in calls if not objection(prompt, Call(code))), None)
            after = position.after(seat, Call(code) if code else sensible(view))
            assert isinstance(after, Position)
            position = after
    raise LookupError("no such position came up")


def join_at(d: Driver, position: Position, seat: int | None = None) -> TableScene:
    """A practice table at this position, by default in the seat that is to act."""
    seat = position.deal.turn or 0 if seat is None else seat
    table = open_table(d, local.practice(position.log, seat, d.ctx.name, d.ctx.worker))
    wait_for_turn(d, table)
    return table


def in_phase(phase: str, tricks: int = 0, cards: int = 0) -> Callable[[View], bool]:
    """With at least so many tricks played, and so many cards in the present one."""
    return lambda view: (
        view.prompt is not None
        and view.prompt.phase == phase
        and len(view.tricks) >= tricks
        and len(view.trick) >= cards
    )
