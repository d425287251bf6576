"""The tables on the LAN, as they come and go."""

import sys
from functools import partial

from game.logic.terms import Terms
from game.logic.text import Text, say
from game.net.addresses import typed_address
from game.net.discovery import Details, Listing
from game.net.finding import Finder
from game.scenes.context import Context
from game.scenes.lan.joining import join_table
from game.scenes.page import Page
from game.scenes.settings import ask_name
from game.scenes.terms_text import describe, headline, particulars
from game.store.tickets import Tickets
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Control
from game.ui.dialog import Answer, Dialog
from game.ui.keyboard import TextDialog
from game.ui.widgets import Ui
from game.words import Words

_SEARCH = 2.5
"""Seconds after which an empty list says what to try."""
_ADDRESS_LENGTH = 60
_ADVICE = {"win32": "system.no_tables.win32", "darwin": "system.no_tables.darwin"}


class JoinScene(Page):
    widest = 860.0

    def __init__(self, ctx: Context, finder: Finder | None = None) -> None:
        super().__init__(ctx)
        self._finder = finder or Finder()
        self._listings: tuple[Listing, ...] = ()
        self._kept: dict[str, str | None] = {}
        """By table, the name under which this machine has a seat there."""
        self._waited = 0.0
        self._typed = ""

    def heading(self) -> Label:
        return say("lan.join.title")

    def leave(self) -> None:
        self._finder.close()

    def update(self, dt: float) -> bool:
        before, self._waited = self._waited, self._waited + dt
        listings = tuple(filter(self._is_offered, self._finder.listings))
        if listings == self._listings:
            return before < _SEARCH <= self._waited
        self._listings, tickets = listings, Tickets()
        self._kept = {one.advert.table: tickets.holder(one.advert.table) for one in listings}
        return True

    def _is_offered(self, listing: Listing) -> bool:
        details = listing.advert.details
        return details is None or details.terms.game in self.ctx.policy.games

    def body(self, ui: Ui, box: Box) -> None:
        foot, box = box.cut_bottom(114 if ui.portrait else 54, 12)
        name, address = foot.rows(2, 10) if ui.portrait else foot.columns(2, 16)
        label = say("lan.join.as", name=self.ctx.name)
        rename = partial(ask_name, self.ctx)
        ui.button("name", name, label, rename, icon="person", elide=True)
        ui.button("address", address, say("lan.join.address"), self._ask_address, icon="keyboard")
        if not self._listings:
            self._draw_empty(ui, box)
        for index, row in ui.rows("tables", box, len(self._listings), 112 if ui.portrait else 84):
            self._draw_listing(ui, row, index)

    def _draw_empty(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        icon, rest = box.inset(24, 10).centered(560, 230).cut_top(56, 12)
        line, advice = rest.cut_top(32, 8)
        ui.icon("search", icon.centered(56, 56), ui.theme.gold)
        ui.text(say("lan.join.looking"), line, 22, bold=True, align="center")
        if self._waited >= _SEARCH:
            help = say(_ADVICE.get(sys.platform, "lan.join.none"))
            ui.text(help, advice, 17, ui.theme.muted, align="center", valign="top", wrap=True)

    def _draw_listing(self, ui: Ui, box: Box, index: int) -> None:
        listing, theme = self._listings[index], ui.theme
        details = listing.advert.details
        control = Control(f"table.{index}", box, partial(self._offer, listing), clicks=True)
        control.default = index == 0
        box = ui.face(box, ui.add(control)).inset(16, 10)
        icon, box = box.cut_left(34, 14)
        ui.icon(
            "lock" if details and details.locked else "cards", icon.centered(34, 34), theme.gold
        )
        arrow, box = box.cut_right(20, 8)
        ui.icon("next", arrow.centered(20, 20), theme.muted)
        side, box = box.cut_bottom(24, 2) if ui.portrait else box.cut_right(210, 12)
        host, rules = box.rows((30, 26))
        ui.text(say("lan.table_of", name=listing.advert.host), host, 21, bold=True, elide=True)
        about = _in_short(details.terms, ui.words) if details else say("lan.join.other_version")
        ui.text(about, rules, 16, theme.muted, elide=True)
        if details:
            seats, welcoming = self._seats(listing, details)
            upper, lower = side.columns(2, 6) if ui.portrait else side.rows((30, 26))
            ink = theme.good if welcoming else theme.muted
            ui.text(seats, upper, 17, ink, bold=True, align="left" if ui.portrait else "right")
            ui.text(say(f"lan.stage.{details.stage}"), lower, 15, theme.muted, align="right")

    def _seats(self, listing: Listing, details: Details) -> tuple[Text, bool]:
        if self._kept.get(listing.advert.table):
            return say("lan.join.kept"), True
        if details.free:
            return say("lan.join.free", count=details.free), True
        return say("lan.join.full"), False

    def _offer(self, listing: Listing) -> None:
        """The whole of the rules, before sitting down."""
        advert, ctx = listing.advert, self.ctx
        join = partial(join_table, ctx, listing.address)
        if advert.details is None:
            join()  # the host's greeting says what differs
            return
        answers = [Answer("cancel", say("ui.cancel"))]
        if name := self._kept.get(advert.table):
            answers.append(Answer("sit", say("lan.join.return", name=name), join, "primary"))
        else:
            answers.append(Answer("watch", say("lan.watch"), partial(join, watch=True), icon="eye"))
            if advert.details.free:
                answers.append(Answer("sit", say("lan.join.sit"), join, "primary"))
        rules = describe(advert.details.terms, ctx.words)
        ctx.push(Dialog(say("lan.table_of", name=advert.host), rules, answers))

    def _ask_address(self) -> None:
        title = say("lan.join.address_title")
        self.ctx.push(TextDialog(title, self._typed, self._go_to, _ADDRESS_LENGTH, "address"))

    def _go_to(self, text: str) -> None:
        self._typed = text
        if address := typed_address(text):
            join_table(self.ctx, address)
        elif text:
            self.ctx.toast(say("lan.join.bad_address"), warning=True)
            self._ask_address()


def _in_short(terms: Terms, words: Words) -> str:
    count = len(particulars(terms, words))
    if count < 2:
        return describe(terms, words)
    return f"{headline(terms, words)} · {words('lan.join.rules', count=count)}"
