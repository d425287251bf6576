"""Name plates, speech bubbles and the header."""

from game.present.model import Header, SeatModel
from game.scenes.table.board.geometry import BAR, Chair
from game.scenes.table.board.marks import emblem, fitting, portrait
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.theme import mix
from game.ui.widgets import Ui
from game.words import signed

FACE = BAR - 8


def draw_plate(
    ui: Ui, box: Box, seat: SeatModel, total: int | None, mood: str, clock: float | None = None
) -> None:
    """`total` is the figure as far as it has been counted up."""
    theme, person, roles, to_act = ui.theme, seat.person, seat.roles, seat.to_act
    fill = mix(theme.panel, theme.gold, 0.16) if to_act else theme.panel
    edge = theme.gold if to_act else theme.edge
    ui.plate(box, fill, edge, radius=box.h / 2, edge_width=3 if to_act else None)
    face, rest = box.inset(4).cut_left(FACE, 6)
    portrait(ui, face, person.name, person.computer, mood)
    if clock is not None:
        colour, width = theme.bad if clock < 0.25 else theme.gold_light, round(4 * ui.scale)
        ui.picture(lambda px: art.ring(px, colour, width, clock), face.inset(-3))
    top, foot = rest.cut_right(8)[1].rows((21, 17))
    top = top if roles or person.trouble else top.moved(0, 9)
    if total is not None:
        figure = signed(total)
        right, top = top.cut_right(ui.text_width(figure, 16, True) + 1, 4)
        ui.text(figure, right, 16, theme.gold, bold=True, align="right")
    ui.text(person.name, top, 16, bold=True, elide=True)
    role = fitting(ui, [person.trouble] if person.trouble else roles, foot.w, 12)
    ink = theme.warn if person.trouble else theme.gold_light if to_act else theme.muted
    ui.text(role, foot, 12, ink, bold=True)


def draw_bubble(
    ui: Ui, chair: Chair, label: Label, fresh: bool, rise: float, asks: bool = False
) -> Box:
    """`rise` goes from 0 to 1 as it appears. With `asks` it shows that a tap explains it."""
    theme, (x, y), way = ui.theme, chair.bubble, -1 if chair.bubble_above else 1
    extra = 20 if asks else 0
    room = chair.plate.w - 20 - extra
    size = 18 if ui.text_width(label, 18, True) <= room else 14
    width = min(ui.text_width(label, size, True) + 2, room)
    height = min(ui.text_height(label, room, size, True), 70) + 10
    y += way * 8 * (rise - 1)
    box = Box.around((x, y + way * (7 + height / 2)), max(width + 20 + extra, 48), height)
    fill = theme.paper if fresh else art.mix(theme.paper, theme.felt, 0.3)
    tail = art.pointer(round(14 * ui.scale), fill, "down" if chair.bubble_above else "up")
    ui.image(tail, (x, y + way * 4))
    ui.plate(box, fill, radius=12)
    ui.cover_text(box)
    mark, words = box.inset(10, 5).cut_right(extra)
    ui.text(label, words, size, theme.ink, True, "center", wrap=True, elide=isinstance(label, str))
    if asks:
        ui.icon("info", mark.moved(3, 0).centered(15, 15), theme.ink)
    return box


def draw_header(ui: Ui, box: Box, header: Header, counts: bool) -> None:
    """With `counts` the figure runs up to a new value, as points should and a bid should not."""
    theme = ui.theme
    ui.panel(box)
    if not counts:
        ui.memory.tweens.pop("figure", None)
    disc, rest = box.inset(6, 3).cut_left(36, 8)
    ui.plate(disc.centered(36, 36), theme.paper, radius=18)
    ui.picture(emblem(ui, header.emblem, on_dark=False), disc.centered(22, 22))
    if header.figure is not None and header.goal:
        right, rest = rest.cut_right(max(ui.text_width(header.goal, 12, True), 34) + 8, 4)
        top, foot = right.rows((26, 16))
        figure = round(ui.ease("figure", header.figure, 0.5)) if counts else header.figure
        ui.text(str(figure), top, 22, theme.gold, align="center", display=True)
        ui.text(header.goal, foot, 12, theme.muted, bold=True, align="center")
    top, foot = rest.rows((25, 17))
    fits = (title for title in header.titles if ui.text_width(title, 15, True) <= top.w)
    title = ui.say(next(fits, header.titles[-1]))
    if ui.text_width(title, 12, True) > top.w or not header.facts:
        ui.text(title, rest, 15 if header.facts else 18, bold=True, wrap=True)
        return
    ui.text(title, top, 18, bold=True)
    ui.text(fitting(ui, header.facts, foot.w, 12), foot, 12, theme.muted, bold=True)
