"""The final standings, on a podium."""

from game.present.model import ResultModel, Score
from game.scenes.context import Context
from game.scenes.table.board.frame_cache import FrameCache
from game.scenes.table.board.marks import portrait
from game.scenes.table.screen import TableScreen
from game.scenes.table.sheets.sheet import Sheet
from game.ui import art
from game.ui.box import Box
from game.ui.motion import Tween, overshoot
from game.ui.widgets import Ui
from game.words import signed

STEPS = {1: 1.0, 2: 0.74, 3: 0.54, 4: 0.38}
"""The height of each rank's step."""


class StandingsSheet(Sheet):
    location = "standings"

    def __init__(
        self, ctx: Context, screen: TableScreen, frames: FrameCache, model: ResultModel
    ) -> None:
        super().__init__(ctx, screen, frames, model, slides=False)
        motion, last = ctx.app.motion, len(model.scores) - 1
        self._rises = [
            Tween(motion).to(1, 0.6, overshoot, 0.3 * (last - n)) for n in range(last + 1)
        ]

    def skip(self) -> None:
        for rise in self._rises:
            rise.finish()

    def body(self, ui: Ui, box: Box) -> None:
        theme, model = ui.theme, self.model
        top, box = box.cut_top(84 if ui.portrait else 58, 4)
        small, top = top.cut_top(16)
        ui.text(model.caption or "", small, 13, theme.muted, bold=True, align="center")
        ui.text(model.headline, top, 34, theme.gold, align="center", wrap=True, display=True)
        if notes := "\n".join(map(ui.say, self.notes())):
            foot, box = box.cut_bottom(min(ui.text_height(notes, box.w, 16), box.h * 0.3), 8)
            ui.text(notes, foot, 16, theme.gold_light, align="center", wrap=True)
        count = len(model.scores)
        columns = box.centered(170 * count, 460).columns(count, 6)
        if ui.painting and not self._rises[0].moving:
            side = min(columns[1].w * 0.7, columns[1].h * 0.26)
            rays = Box.around((columns[1].cx, columns[1].y + side * 0.8), side * 3.4, side * 3.4)
            ui.picture(lambda px: art.rays(px, theme.gold), rays)
        # The winner stands in the middle, with the second on the left.
        for rank, column in zip((1, 0, 2, 3), columns, strict=False):
            self._draw_step(ui, column, model.scores[rank], self._rises[rank].value)

    def _draw_step(self, ui: Ui, column: Box, standing: Score, risen: float) -> None:
        theme, player, first = ui.theme, standing.person, standing.rank == 1
        side = min(column.w * 0.7, column.h * 0.26)
        height = (column.h - side * 1.3 - 58) * STEPS[standing.rank]
        step = column.cut_bottom(height)[0]
        sunk = height * max(1 - risen, 0)
        with ui.clipped(column):
            if ui.painting:
                picture = art.podium(standing.rank, ui.px(step).size, ui.look)
                ui.image(picture, step.moved(0, sunk).center)
        total = Box(column.x, step.y + height * (1 - risen) - 32, column.w, 30)
        name = Box(column.x, total.y - 24, column.w, 24)
        face = Box.around((column.cx, name.y - side / 2 - 2), side, side)
        portrait(ui, face, player.name, player.computer, standing.mood if risen >= 1 else "calm")
        if first and risen >= 1:
            ui.icon(
                "crown",
                Box.around((face.cx, face.y - side * 0.1), side * 0.46, side * 0.46),
                theme.gold,
            )
        ink = theme.gold if standing.own else theme.text
        ui.text(player.name, name, 19, ink, bold=True, align="center", elide=True)
        points = signed(round(standing.score * min(risen, 1)))
        ui.text(points, total, 25, theme.gold_light, align="center", display=True)
