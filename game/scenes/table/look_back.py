"""Overlays for looking back: the last trick with the cards that were shown, and the calls."""

from collections.abc import Sequence

from game.logic.cards import HIDDEN
from game.logic.events import STOCK
from game.logic.result import Exhibit
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.context import Context, Screen
from game.scenes.table.marks import card_row, tag
from game.scenes.table.plates import Sitter
from game.scenes.table.styles import style_of
from game.ui.box import Box, Point
from game.ui.dialog import sheet
from game.ui.widgets import Ui


class Overlay(Screen):
    """A titled sheet over the table. A tap beside its controls closes it."""

    overlay = True

    def __init__(self, ctx: Context, view: View, sitters: Sequence[Sitter]) -> None:
        super().__init__(ctx)
        self.view = view
        self.sitters = sitters

    def frame(self, ui: Ui, title: Text, width: float, height: float) -> Box:
        """Draw the sheet round a body of this size, and return the body's box."""
        game, names = self.view.terms.game, [sitter.name for sitter in self.sitters]
        ui.look, ui.words = self.ctx.look_for(game), self.ctx.words_for(game).at_table(names, None)
        top, body = sheet(ui, width + 32, height + 80).inset(16, 12).cut_top(48, 8)
        close, top = top.cut_right(48, 8)
        ui.text(title, top, 24, ui.theme.gold, display=True)
        ui.button("close", close, None, self.close, icon="close", default=True)
        return body

    def tapped(self, point: Point) -> None:
        self.close()


def exhibits(view: View) -> list[Exhibit]:
    """What was shown to all, and what this seat itself put away."""
    laid = [move for move in view.passes if move.source == view.seat and move.target == STOCK]
    own = [
        Exhibit(say("table.you_laid_away"), move.cards) for move in laid if HIDDEN not in move.cards
    ]
    return [*style_of(view.terms.game).exhibits(view), *own]


def can_look_back(view: View) -> bool:
    return bool(view.tricks or exhibits(view))


class LastTrick(Overlay):
    def draw(self, ui: Ui) -> None:
        view, shown = self.view, exhibits(self.view)
        if not view.tricks:
            shown, (first, *_) = shown[1:], shown
        title = say("table.last_trick") if view.tricks else first.label
        body = self.frame(ui, title, 440, 200 + 130 * bool(shown))
        top, rest = body.cut_top(190, 10)
        if view.tricks:
            self._draw_trick(ui, top)
        else:
            card_row(ui, first.cards, top.centered(top.w, 140))
        for exhibit, box in zip(shown, rest.columns(len(shown), 12), strict=True):
            label, cards = box.cut_top(24, 4)
            ui.text(exhibit.label, label, 15, ui.theme.muted, bold=True, align="center")
            card_row(ui, exhibit.cards, cards.cut_top(94)[0])

    def _draw_trick(self, ui: Ui, box: Box) -> None:
        theme, trick, winner = ui.theme, self.view.tricks[-1], self.view.winners[-1]
        best = tuple(card for seat, card in trick if seat == winner)
        places = card_row(ui, tuple(card for _, card in trick), box.cut_top(136)[0], best)
        for number, ((seat, _), place) in enumerate(zip(trick, places, strict=True)):
            name = Box(place.x, place.bottom + 8, place.w, 20)
            ui.text(self.sitters[seat].name, name, 16, bold=True, align="center", elide=True)
            led, at = number == 0, (name.cx, name.bottom + 14)
            if seat == winner:
                tag(
                    ui,
                    say("table.mark.led_and_won" if led else "table.mark.won"),
                    at,
                    theme.gold,
                    theme.on_gold,
                    12,
                )
            elif led:
                tag(ui, say("table.mark.led"), at, theme.raised, theme.text, 12)


class Calls(Overlay):
    """Every call of the deal, with what the computers' bids mean."""

    def draw(self, ui: Ui) -> None:
        view, style = self.view, style_of(self.view.terms.game)
        width = min(620, ui.area.w - 52)
        rows = []
        for call in view.calls:
            bid = call.code != style.pass_code
            meaning = (
                style.meaning(view, call) if bid and self.sitters[call.seat].computer else None
            )
            height = ui.text_height(meaning, width - 230, 15) + 10 if meaning else 0
            rows.append((call, bid, meaning, max(height, 32 if bid else 22)))
        length = sum(row[-1] for row in rows)
        body = self.frame(ui, say("table.calls"), width, length)
        with ui.scroll("calls", body, length) as rest:
            for call, bid, meaning, height in rows:
                row, rest = rest.cut_top(height)
                ink, size = (ui.theme.text, 17) if bid else (ui.theme.muted, 14)
                if bid:
                    ui.plate(row.inset(0, 1), ui.theme.raised, radius=8)
                name, row = row.inset(8, 0).cut_left(84, 4)
                label, row = row.cut_left(108, 4)
                ui.text(self.sitters[call.seat].name, name, size, ink, elide=True)
                ui.text(call.label, label, size, ink, bold=bid)
                if meaning:
                    ui.text(meaning, row, 15, ui.theme.gold_light, wrap=True)
