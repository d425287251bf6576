"""The table's menu."""

from functools import partial
from typing import TYPE_CHECKING

from game.logic.actions import Call, Offer
from game.logic.text import say
from game.scenes.settings import SettingsScene
from game.scenes.table.turn import confirm
from game.table.requests import Leave
from game.ui.dialog import Answer, Dialog, Menu

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene


def table_menu(table: "TableScene") -> Menu:
    ctx, room, view = table.ctx, table.director.room, table.state.view
    answers = [Answer("resume", say("table.back_to_table"), kind="primary", icon="play")]
    if view and not (room and room.practice):
        answers.append(Answer("scores", say("table.score_list"), table.open_scores, icon="chart"))
    for offer in view.prompt.anytime if view and view.prompt else ():
        if not offer.barred:
            ask = partial(_call_at_any_time, table, offer)
            answers.append(Answer(f"call.{offer.code}", offer.label, ask, icon="flag"))
    entries = [*(table.entries("tools") if table.sheet else ()), *table.entries("menu")]
    answers += [Answer(f"entry.{n}", e.label, e.run, icon=e.icon) for n, e in enumerate(entries)]
    settings = partial(ctx.push, SettingsScene(ctx))
    answers.append(Answer("settings", say("table.settings"), settings, icon="settings"))
    kept = room and not (room.lan or room.practice or room.stage == "over" or ctx.policy.kiosk)
    label = say("table.save_and_leave" if kept else "table.leave")
    answers.append(Answer("leave", label, partial(_leave, table), icon="home"))
    watchers = ", ".join(watcher.name for watcher in room.watchers) if room and room.lan else ""
    menu = Menu(say("table.tool.menu"), answers)
    menu.body = say("table.watchers", names=watchers) if watchers else None
    return menu


def _call_at_any_time(table: "TableScene", offer: Offer) -> None:
    if table.state.view:
        confirm(table.ctx, table.state.view, offer, partial(table.seat.interject, Call(offer.code)))


def _leave(table: "TableScene") -> None:
    room = table.director.room
    if room is None or table.state.closed or not room.lan:
        table.leave_table()
        return

    def for_good() -> None:
        table.connection.send(Leave())
        table.leave_table()

    if room.place is None or room.stage == "over":
        for_good()
        return
    who = "host" if room.host else "guest"
    answers = [
        Answer("stay", say("table.leaving.stay"), kind="primary"),
        Answer("for_now", say("table.leaving.for_now"), table.leave_table),
        Answer("for_good", say("table.leaving.for_good"), for_good, "danger"),
    ]
    table.ctx.push(Dialog(say("table.leaving.title"), say(f"table.leaving.{who}"), answers))
