"""The table's menu."""

from functools import partial

from game.logic.text import say
from game.present.model import Button, TableModel
from game.scenes.context import Context
from game.scenes.settings import SettingsScene
from game.scenes.table.controls.turn import confirm
from game.scenes.table.screen import TableScreen
from game.table.connection import TableState
from game.table.requests import Leave
from game.ui.dialog import Answer, Dialog, Menu

_FOR_GOOD = Button("for_good", say("table.leaving.for_good"), Leave(), opens="leave")


def table_menu(
    ctx: Context, screen: TableScreen, state: TableState, model: TableModel | None
) -> Menu:
    room = state.room
    answers = [Answer("resume", say("table.back_to_table"), kind="primary", icon="play")]
    if room and model:
        if not room.practice:
            scores = partial(screen.open, "scores")
            answers.append(Answer("scores", say("table.score_list"), scores, icon="chart"))
        if state.view and state.view.calls:
            calls = partial(screen.open, "calls")
            answers.append(Answer("calls", say("table.calls"), calls, icon="chat"))
        for button in model.anytime:
            ask = partial(confirm, ctx, room.terms.game, button, partial(screen.press, button))
            answers.append(Answer(button.name, button.label, ask, icon="flag"))
    extras = [*(screen.buttons("tools") if model and model.result else ()), *screen.buttons("menu")]
    extras = [extra for extra in extras if not extra.held]
    answers += [Answer(f"entry.{n}", b.label, b.run, icon=b.icon) for n, b in enumerate(extras)]
    settings = partial(ctx.push, SettingsScene(ctx))
    answers.append(Answer("settings", say("table.settings"), settings, icon="settings"))
    kept = room and not (room.lan or room.practice or room.stage == "over" or ctx.policy.kiosk)
    label = say("table.save_and_leave" if kept else "table.leave")
    answers.append(Answer("leave", label, partial(_leave, ctx, screen, state), icon="home"))
    menu = Menu(say("table.tool.menu"), answers)
    if room and room.lan and room.watchers:
        menu.body = say("table.watchers", names=", ".join(who.name for who in room.watchers))
    return menu


def _leave(ctx: Context, screen: TableScreen, state: TableState) -> None:
    room, for_good = state.room, partial(screen.press, _FOR_GOOD)
    if room is None or state.closed or not room.lan:
        screen.leave_table()
    elif room.place is None or room.stage == "over":
        for_good()
    else:
        answers = [
            Answer("stay", say("table.leaving.stay"), kind="primary"),
            Answer("for_now", say("table.leaving.for_now"), screen.leave_table),
            Answer(_FOR_GOOD.name, _FOR_GOOD.label, for_good, "danger"),
        ]
        body = say(f"table.leaving.{'host' if room.host else 'guest'}")
        ctx.push(Dialog(say("table.leaving.title"), body, answers))
