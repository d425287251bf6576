"""The final standings, on a podium."""

from typing import TYPE_CHECKING

from game.logic.result import Standing
from game.logic.text import Text, say
from game.scenes.table import company
from game.scenes.table.addon import Entry
from game.scenes.table.marks import portrait
from game.scenes.table.sheets import Sheet
from game.table.requests import Rematch
from game.ui import art
from game.ui.box import Box
from game.ui.motion import Tween, overshoot
from game.ui.widgets import Ui
from game.words import signed

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene

STEPS = {1: 1.0, 2: 0.74, 3: 0.54, 4: 0.38}
"""The height of each place's step."""


class StandingsSheet(Sheet):
    place = "standings"

    def __init__(self, table: "TableScene") -> None:
        super().__init__(table, slides=False)
        state, motion = table.state, table.ctx.app.motion
        assert state.room
        self.standings = state.standings
        self.own = state.room.place
        self.players = [
            company.sitter(state.room, state, n) for n in range(len(state.room.players))
        ]
        self.winners = [standing.player for standing in self.standings if standing.place == 1]
        last = len(self.standings) - 1
        self._rises = [
            Tween(motion).to(1, 0.6, overshoot, 0.3 * (last - n)) for n in range(last + 1)
        ]

    def skip(self) -> None:
        for rise in self._rises:
            rise.finish()

    def onward(self) -> Entry | None:
        if self.table.state.closed:
            return Entry(say("table.leave"), self.table.leave_table)
        return Entry(say("table.rematch"), self.go_on)

    def go_on(self) -> None:
        self.send(Rematch(self.number))

    def buttons(self) -> list[tuple[str, Entry]]:
        leave = ("leave", Entry(say("table.leave"), self.table.leave_table))
        return super().buttons() if self.table.state.closed else [leave, *super().buttons()]

    def body(self, ui: Ui, box: Box) -> None:
        theme, terms = ui.theme, self.view.terms
        top, box = box.cut_top(84 if ui.portrait else 58, 4)
        small, top = top.cut_top(16)
        played = say("table.played", game=say(f"game.{terms.game}.label"), count=terms.deals)
        ui.text(played, small, 13, theme.muted, bold=True, align="center")
        ui.text(self._headline(), top, 34, theme.gold, align="center", wrap=True, display=True)
        if notes := "\n".join(map(ui.say, self.notes())):
            foot, box = box.cut_bottom(min(ui.text_height(notes, box.w, 16), box.h * 0.3), 8)
            ui.text(notes, foot, 16, theme.gold_light, align="center", wrap=True)
        count = len(self.standings)
        columns = box.centered(170 * count, 460).columns(count, 6)
        if ui.painting and not self._rises[0].moving:
            side = min(columns[1].w * 0.7, columns[1].h * 0.26)
            rays = Box.around((columns[1].cx, columns[1].y + side * 0.8), side * 3.4, side * 3.4)
            ui.picture(lambda px: art.rays(px, theme.gold), rays)
        # The winner stands in the middle, with the second on the left.
        for rank, column in zip((1, 0, 2, 3), columns, strict=False):
            self._draw_place(ui, column, self.standings[rank], self._rises[rank].value)

    def _headline(self) -> Text:
        if self.winners == [self.own]:
            return say("table.you_win_session")
        names = " & ".join(self.players[player].name for player in self.winners)
        return say("table.wins_session", names=names, count=len(self.winners))

    def _draw_place(self, ui: Ui, column: Box, standing: Standing, risen: float) -> None:
        theme, player, first = ui.theme, self.players[standing.player], standing.place == 1
        side = min(column.w * 0.7, column.h * 0.26)
        height = (column.h - side * 1.3 - 58) * STEPS[standing.place]
        step = column.cut_bottom(height)[0]
        sunk = height * max(1 - risen, 0)
        with ui.clipped(column):
            if ui.painting:
                picture = art.podium(standing.place, ui.px(step).size, ui.look)
                ui.image(picture, step.moved(0, sunk).center)
        total = Box(column.x, step.y + height * (1 - risen) - 32, column.w, 30)
        name = Box(column.x, total.y - 24, column.w, 24)
        face = Box.around((column.cx, name.y - side / 2 - 2), side, side)
        last = standing.place == self.standings[-1].place
        mood = "calm" if risen < 1 else "happy" if first else "sad" if last else "calm"
        portrait(ui, face, player.name, player.computer, mood)
        if first and risen >= 1:
            ui.icon(
                "crown",
                Box.around((face.cx, face.y - side * 0.1), side * 0.46, side * 0.46),
                theme.gold,
            )
        ink = theme.gold if standing.player == self.own else theme.text
        ui.text(player.name, name, 19, ink, bold=True, align="center", elide=True)
        points = signed(round(standing.total * min(risen, 1)))
        ui.text(points, total, 25, theme.gold_light, align="center", display=True)
