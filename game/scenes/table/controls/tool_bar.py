"""The row of small buttons: the model's own, those of add-ons, and the menu."""

from functools import partial
from typing import NamedTuple

import pygame

from game.logic.text import Text, say
from game.present.model import TableModel
from game.scenes.table.board.geometry import TOOL_GAP, TOOLS, Layout
from game.scenes.table.board.marks import badge
from game.scenes.table.screen import TableScreen
from game.ui.controls import Control, Do, held_control
from game.ui.widgets import Ui

KEYS = {
    "hint": pygame.K_h,
    "take_back": pygame.K_u,
    "last_trick": pygame.K_l,
    "pause": pygame.K_p,
    "rules": pygame.K_F1,
    "menu": pygame.K_m,
}


class Tool(NamedTuple):
    name: str
    label: Text
    icon: str
    run: Do
    enabled: bool = True
    held: bool = False


def tools_of(screen: TableScreen, model: TableModel, can_hint: bool) -> list[Tool]:
    tools = [
        Tool(
            button.name,
            button.label,
            button.icon or "star",
            partial(screen.press, button),
            button.enabled and (can_hint or button.opens != "hint"),
        )
        for button in model.tools
    ]
    for extra in screen.buttons("tools")[:1] if len(tools) < TOOLS - 2 else ():
        after_hint = sum(tool.name == "hint" for tool in tools)
        name, icon = extra.held or "tool.0", extra.icon or "star"
        tools.insert(after_hint, Tool(name, extra.label, icon, extra.run, held=bool(extra.held)))
    for rules in screen.buttons("rules")[:1]:
        tools.append(Tool("rules", rules.label, rules.icon or "book", rules.run))
    return [*tools, Tool("menu", say("table.tool.menu"), "menu", screen.open_menu)]


def draw_tools(ui: Ui, layout: Layout, tools: list[Tool], watched: bool) -> None:
    theme, boxes = ui.theme, layout.tools.columns(TOOLS, TOOL_GAP)
    for tool, box in zip(tools, boxes[TOOLS - len(tools) :], strict=True):
        control = Control(tool.name, box, tool.run, enabled=tool.enabled, key=KEYS.get(tool.name))
        state = ui.add(held_control(tool.name, box, tool.run) if tool.held else control)
        sign, word = ui.face(box, state, enabled=tool.enabled).inset(1, 4).rows((24, 15))
        lit = theme.gold if tool.name == "hint" else theme.text
        ui.icon(tool.icon, sign.centered(21, 21), lit if tool.enabled else theme.faint)
        ui.text(tool.label, word, 11, theme.text if tool.enabled else theme.faint, True, "center")
    if watched:
        badge(ui, "eye", (layout.tools.right - 4, layout.tools.y + 5), theme.paper, 18)
