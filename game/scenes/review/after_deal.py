"""The ways into the review and the export, from the table and from the history."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from game.logic.log import DealLog, IllegalLogError
from game.logic.text import say
from game.scenes.addon import Addon, AddonButton, AtTable, Location
from game.scenes.context import Context
from game.scenes.review.scene import ReviewScene
from game.scenes.studies import is_studied
from game.store.export import export, export_folder
from game.store.saves import Header, Save, SavedDeal
from game.table.connection import TableState
from game.ui.dialog import Answer, Dialog
from game.ui.files import FolderDialog


def review_saved(ctx: Context, save: Save, index: int, move: int | None = None) -> None:
    """It opens at `move`, or else at the first lead."""
    log = save.deals[index].log
    if log:
        try:
            _review(ctx, log, save.header.names, save.header.place, move)
        except IllegalLogError:
            ctx.toast(say("review.damaged"), warning=True)


def finished_session(ctx: Context, state: TableState) -> Save | None:
    """The save of the session that has just ended at a table."""
    latest = (ctx.saves.read(header.id) for header in ctx.saves.headers(finished=True, limit=5))
    return next((save for save in latest if save and tuple(save.outcomes) == state.outcomes), None)


def export_saved(ctx: Context, save: Save) -> None:
    ctx.push(FolderDialog(say("export.where"), export_folder(), partial(_export_to, ctx, save)))


def _export_to(ctx: Context, save: Save, folder: Path) -> None:
    try:
        paths = export(save, ctx.words_for(save.header.terms.game), folder)
    except OSError as error:
        cause = error.strerror or str(error)
        ctx.toast(say("export.failed", folder=str(folder), cause=cause), warning=True)
        return
    where = say("export.written", files=", ".join(path.name for path in paths), folder=str(folder))
    ctx.push(Dialog(say("export.done"), where, [Answer("ok", "OK", kind="primary")]))


def _review(
    ctx: Context, log: DealLog, names: Sequence[str], place: int | None, move: int | None = None
) -> None:
    players = log.plan.players
    seat = None if place is None else players.index(place)
    ctx.push(ReviewScene(ctx, log, [names[player] for player in players], seat, move))


class AfterDeal(Addon):
    """Review on the result and the standings, and Export on the standings."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        return list(self._buttons(table.state, location))

    def _buttons(self, state: TableState, location: Location) -> Iterator[AddonButton]:
        ctx, room = self.ctx, state.room
        if room is None or room.practice or location not in ("result", "standings"):
            return
        # The standings of a session that is studied lead to its costliest decisions instead.
        if state.log and not (location == "standings" and is_studied(ctx, room)):
            names = [player.name for player in room.players]
            review = partial(_review, ctx, state.log, names, room.place)
            yield AddonButton(say("review.button"), review, "search")
        if location == "standings" and ctx.policy.files:
            yield AddonButton(say("export.button"), partial(self._export, state), "export")

    def _export(self, state: TableState) -> None:
        """The saved session has every deal's cards. Without one there are still the scores."""
        assert state.room
        save, players = finished_session(self.ctx, state), state.room.players
        header = Header(state.room.terms, tuple(p.name for p in players), (None,) * len(players))
        deals = tuple(SavedDeal(None, outcome) for outcome in state.outcomes)
        export_saved(self.ctx, save or Save(header, deals))
