"""The three decisions of a session that cost most, on the standings and on a page of their own."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

from game.logic.drill import Mistake
from game.logic.text import Text, say
from game.scenes.addon import Addon, AddonButton, AtTable, Location
from game.scenes.context import Context
from game.scenes.page import Page, draw_nothing_yet
from game.scenes.review import finished_session, review_saved
from game.scenes.studies import Studies, is_studied, running_studies, studies_of, study_module
from game.store.saves import Save
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Control
from game.ui.widgets import Ui

SHOWN = 3


class Costly(NamedTuple):
    deal: int
    """An index into the session's deals."""
    mistake: Mistake


def costliest(studies: Studies, save: Save) -> tuple[list[Costly], bool]:
    """With whether the coach is done."""
    found = studies.progress.studies(save.header.id)
    found = {deal: study for deal, study in found.items() if deal < len(save.outcomes)}
    made = [Costly(deal, m) for deal, study in found.items() if study for m in study.mistakes]
    done = len(found) >= len(save.outcomes) or not studies.busy
    return sorted(made, key=lambda costly: -costly.mistake.cost)[:SHOWN], done


def _title(save: Save, costly: Costly) -> Text:
    number = save.outcomes[costly.deal].plan.number
    return say("progress.costly", number=number, choice=costly.mistake.made)


class CostliestScene(Page):
    def __init__(self, ctx: Context, save: Save) -> None:
        super().__init__(ctx)
        self.save, self.studies = save, studies_of(ctx)
        self.studies.look_again(first=save.header.id)
        self._state = self.studies.version, self.studies.busy
        self.found, self.done = costliest(self.studies, save)

    def update(self, dt: float) -> bool:
        before, self._state = self._state, (self.studies.version, self.studies.busy)
        if changed := before != self._state and not self.done:
            self.found, self.done = costliest(self.studies, self.save)
        return changed

    def heading(self) -> Label:
        return say("progress.costliest")

    def body(self, ui: Ui, box: Box) -> None:
        if not self.done:
            draw_nothing_yet(ui, box, "search", say("review.thinking"))
        elif not (self.found or self.studies.progress.studies(self.save.header.id)):
            draw_nothing_yet(ui, box, "warning", say("review.failed"))
        elif not self.found:
            draw_nothing_yet(ui, box, "check", say("review.no_mistakes"))
        else:
            rows = box.centered(box.w, 660 if ui.portrait else 480).rows(SHOWN, 10)
            for rank, (costly, row) in enumerate(zip(self.found, rows, strict=False)):
                self._draw_row(ui, row, rank, costly)

    def _draw_row(self, ui: Ui, box: Box, rank: int, costly: Costly) -> None:
        header, theme, mistake = self.save.header, ui.theme, costly.mistake
        names = [header.names[player] for player in self.save.outcomes[costly.deal].plan.players]
        ui.words = self.ctx.words_for(header.terms.game).at_table(names, None)
        review = partial(review_saved, self.ctx, self.save, costly.deal, mistake.move)
        state = ui.add(Control(f"decision.{rank}", box, review, clicks=True))
        cost, box = ui.face(box, state).inset(12, 8).cut_left(78, 12)
        figure, unit = cost.centered(cost.w, 56).rows((38, 18))
        ui.text(f"−{mistake.cost:.0f}", figure, 32, theme.bad, align="center", display=True)
        ui.text(say("skat.unit.lead"), unit, 13, theme.muted, align="center")
        arrow, box = box.cut_right(24, 8)
        ui.icon("search", arrow, theme.muted)
        title, reason = box.cut_top(46 if ui.portrait else 26, 2)
        ui.text(_title(self.save, costly), title, 19, theme.gold, bold=True, wrap=True)
        ui.text(say("review.would", reason=mistake.reason), reason, 17, valign="top", wrap=True)


class Costliest(Addon):
    """Keeps the studies out of a deal's way, and brings their findings to the standings."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._save: Save | None = None
        self._seen: tuple[int, bool] | None = None

    def opened(self, table: AtTable, location: Location) -> None:
        room = table.state.room
        if room and is_studied(self.ctx, room):
            over = location == "standings"
            self._save = finished_session(self.ctx, table.state) if over else None
            if studies := running_studies(self.ctx):
                studies.look_again()
            table.refresh()

    def update(self, table: AtTable) -> bool:
        studies, room = running_studies(self.ctx), table.state.room
        if studies is None or room is None:
            return False
        resting = room.stage in ("between", "over") and not room.practice
        studies.give_way(between_deals=resting and study_module(room.terms.game) is not None)
        before, self._seen = self._seen, (studies.version, studies.busy)
        return before != self._seen and self._save is not None

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        studies, save = running_studies(self.ctx), self._save
        if not (studies and save and location == "standings"):
            return ()
        found, done = costliest(studies, save)
        items = [
            say("progress.priced", what=_title(save, c), cost=round(c.mistake.cost)) for c in found
        ]
        if not (done and items):
            return ()
        listed = reduce(lambda first, rest: say("progress.and", first=first, rest=rest), items)
        return [say("progress.costliest_were", decisions=listed)]

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        if location != "standings" or (save := self._save) is None:
            return ()
        show = partial(self._show, save)
        return [AddonButton(say("review.button"), show, "hint")]

    def _show(self, save: Save) -> None:
        self.ctx.push(CostliestScene(self.ctx, save))
