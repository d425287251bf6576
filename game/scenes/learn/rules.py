"""The rules page for a table's terms, and the button that opens it during play."""

from collections.abc import Sequence
from functools import partial

from game.logic.terms import Terms
from game.logic.text import say
from game.present.rules import RulesTopic, rules_page
from game.scenes.addon import Addon, AddonButton, AtTable, Location
from game.scenes.context import Context
from game.scenes.learn.blocks import draw_blocks
from game.scenes.page import Page
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui

TAB = 50


class RulesScene(Page):
    def __init__(self, ctx: Context, terms: Terms, phase: str | None = None) -> None:
        super().__init__(ctx)
        self.terms = terms
        self.page = rules_page(terms, phase)
        self.topics = self.page.topics
        self.topic = next(topic for topic in self.topics if topic.name == self.page.opening)

    def heading(self) -> Label:
        return self.page.title

    def body(self, ui: Ui, box: Box) -> None:
        ui.words, ui.look = self.ctx.words_for(self.terms.game), self.ctx.look_for(self.terms.game)
        count = len(self.topics)
        if ui.portrait:
            tabs, box = box.cut_top(2 * TAB + 6, 10)
            cells = tabs.grid((count + 1) // 2, 2, 6)
        else:
            tabs, box = box.cut_left(160, 12)
            cells = tabs.cut_top(min(tabs.h, count * (TAB + 18)))[0].rows(count, 8)
        for topic, cell in zip(self.topics, cells, strict=False):
            label, pick = topic.label, partial(self._open, topic)
            ui.button(f"topic.{topic.name}", cell, label, pick, selected=topic is self.topic)
        draw_blocks(ui, f"text.{self.topic.name}", box, self.topic.blocks)

    def _open(self, topic: RulesTopic) -> None:
        self.topic = topic


class RulesButton(Addon):
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        if location not in ("rules", "menu"):
            return []
        return [AddonButton(say("learn.rules_button"), partial(self._open, table), "book")]

    def _open(self, table: AtTable) -> None:
        room, prompt = table.state.room, table.state.prompt
        if room:
            self.ctx.push(RulesScene(self.ctx, room.terms, prompt.phase if prompt else None))
