"""Set-up, one level down: a character for each computer."""

from functools import partial

from msgspec.structs import replace

from game.ai.player import characters_of
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes.context import Context
from game.scenes.page import Page
from game.scenes.table.board.marks import portrait
from game.table.names import COMPUTERS
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui

_GAP = 10


def opponents(terms: Terms) -> tuple[str, ...]:
    return COMPUTERS[1 : GAMES[terms.game].seats(terms.rules)]


class CharactersScene(Page):
    def __init__(self, ctx: Context, terms: Terms) -> None:
        super().__init__(ctx)
        self._names, self._characters = opponents(terms), characters_of(terms.game)

    def heading(self) -> Label:
        return say("character.title")

    def body(self, ui: Ui, box: Box) -> None:
        foot, box = box.cut_bottom(52, 12)
        count = len(self._names)
        box = box.centered(760, count * (200 if ui.portrait else 130))
        for name, row in zip(self._names, box.rows(count, _GAP), strict=True):
            self._draw_computer(ui, name, row)
        done = foot.centered(280, foot.h)
        ui.button("done", done, say("ui.done"), self.close, "primary", icon="check", default=False)

    def _draw_computer(self, ui: Ui, name: str, box: Box) -> None:
        chosen = self.ctx.settings.setup.characters.get(name)
        chosen = chosen if chosen in self._characters else self._characters[0]
        ui.panel(box)
        choice, top = box.inset(10, 7).cut_bottom(48, 4)
        face, top = top.cut_left(min(top.h, 72), 10)
        portrait(ui, face.centered(face.w, face.w), name, True, "calm")
        caption, about = top.cut_top(30) if ui.portrait else top.cut_left(70, 6)
        ui.text(name, caption, 20, bold=True)
        ui.text(say(f"character.{chosen}.help"), about, 16, ui.theme.muted, wrap=True)
        options = [(each, say(f"character.{each}.label")) for each in self._characters]
        ui.choice(f"character.{name}", choice, options, chosen, partial(self._set, name))

    def _set(self, name: str, character: str) -> None:
        setup = self.ctx.settings.setup
        self.ctx.change(setup=replace(setup, characters=setup.characters | {name: character}))
