"""A kiosk's title: the flags, and three big choices."""

from collections.abc import Callable
from functools import partial

from game.logic.text import Text, say
from game.scenes import sections, starting
from game.scenes.context import Context, Screen
from game.scenes.kiosk.offer import Offer
from game.scenes.lan.phone_code import draw_code
from game.scenes.naming import with_name
from game.scenes.settings import SettingsScene
from game.scenes.setup import SetupScene
from game.scenes.table.board.marks import card_row
from game.scenes.terms_text import headline
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Control, Do
from game.ui.dialog import Answer, Menu
from game.ui.widgets import Ui
from game.words import LANGUAGES

_GAP = 12
_QUIET_SECONDS = 0.5


class WelcomeScene(Screen):
    def __init__(self, ctx: Context, offer: Offer) -> None:
        super().__init__(ctx)
        self._offer = offer

    def enter(self) -> None:
        self.ctx.worker.warm_up(self._offer.terms.game)

    def update(self, dt: float) -> bool:
        if self.ctx.app.idle > _QUIET_SECONDS:
            self._offer.prepare()
        return False

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        box = ui.area.inset(14).centered(*((560, 960) if ui.portrait else (1000, 580)))
        top, box = box.cut_top(150 if ui.portrait else 76, _GAP)
        flags, logo = top.cut_bottom(56, 6) if ui.portrait else top.cut_right(264, 80)
        if ui.painting:
            ui.image(art.logo(round(logo.h * 3.3 * ui.scale)), logo.center)
        self._draw_flags(ui, flags.centered(264, 56))
        foot, box = box.cut_bottom(104 if ui.portrait else 48, _GAP)
        self._draw_choices(ui, box)
        self._draw_foot(ui, foot)

    def _draw_flags(self, ui: Ui, box: Box) -> None:
        ctx = self.ctx
        for code, cell in zip(LANGUAGES, box.columns(len(LANGUAGES), 6), strict=True):
            speak = partial(ctx.change, language=code)
            state = ui.add(Control(f"language.{code}", cell, speak, clicks=True))
            face = ui.face(cell, state, "quiet", selected=code == ctx.settings.language)
            ui.picture(partial(art.flag, code), face.inset(8))
            ui.plate(face.centered(60, 40), None, ui.theme.edge, radius=6, edge_width=1)

    def _draw_choices(self, ui: Ui, box: Box) -> None:
        offer = self._offer
        choices: list[tuple[str, Label, Callable[[Ui, Box], None], Do]] = [
            ("first", say("kiosk.first.about"), _draw_coach, offer.first_game),
            ("real", headline(offer.terms, ui.words), _draw_trophy, offer.real_game),
        ]
        if self.ctx.policy.lan:
            choices.append(
                ("friends", say("kiosk.friends.about"), self._draw_code, offer.with_friends)
            )
        cells = box.rows(len(choices), _GAP) if ui.portrait else box.columns(len(choices), _GAP)
        for (name, about, draw_picture, start), cell in zip(choices, cells, strict=True):
            first, theme = name == "first", ui.theme
            state = ui.add(Control(name, cell, start, default=first))
            inner = ui.face(cell, state, "primary" if first else "plain", glossy=True).inset(14)
            side = min(inner.h, inner.w * 0.36)
            picture, words = (
                inner.cut_left(side, 14) if ui.portrait else inner.cut_top(inner.h - 114, 8)
            )
            draw_picture(ui, picture.centered(picture.w, min(picture.w, 220)))
            height = 44 + ui.text_height(about, words.w) if ui.portrait else 106
            title, below = words.centered(words.w, height + 2).cut_top(44)
            ink, soft = (theme.on_gold,) * 2 if first else (theme.gold, theme.text)
            ui.text(say(f"kiosk.{name}.title"), title, 30, ink, align="center", display=True)
            ui.text(about, below, 18, soft, align="center", valign="top", wrap=True)

    def _draw_code(self, ui: Ui, box: Box) -> None:
        if url := self._offer.phones.url:
            draw_code(ui, box, url)
        else:
            ui.icon("people", box.inset(box.h * 0.15), ui.theme.gold)

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        ctx, offer = self.ctx, self._offer
        families, links = box.rows(2, 8) if ui.portrait else box.columns((1, 2), _GAP)
        if len(offer.games) > 1:
            options = [(name, say(f"learn.{name}.name")) for name in offer.games]
            chosen = next(name for name, game in offer.games.items() if game == offer.terms.game)
            ui.choice("family", families, options, chosen, partial(setattr, offer, "family"), 19)
        else:
            links = box.centered(links.w, links.h)
        scores, more = links.columns(2, _GAP)
        show_scores = partial(sections.high_scores, ctx)
        ui.button(
            "high_scores", scores, say("title.high_scores"), show_scores, "quiet", icon="trophy"
        )
        ui.button("more", more, say("kiosk.more"), self._show_more, "quiet", icon="menu")

    def _show_more(self) -> None:
        ctx = self.ctx
        links: list[tuple[str, Text, str, Do]] = [
            ("setup", say("title.setup"), "cards", lambda: ctx.push(SetupScene(ctx))),
            ("learn", say("title.learn"), "book", partial(sections.learn, ctx)),
            ("challenge", say("title.challenge"), "flag", partial(sections.challenge, ctx)),
            ("settings", say("settings.title"), "settings", lambda: ctx.push(SettingsScene(ctx))),
        ]
        if ctx.policy.lan:
            host = partial(with_name, ctx, lambda: ctx.push(SetupScene(ctx, hosting=True)))
            join = partial(with_name, ctx, partial(starting.join, ctx))
            links += [("host", say("title.host"), "network", host)]
            links += [("join", say("title.join"), "people", join)]
        answers = [Answer(name, label, run, icon=icon) for name, label, icon, run in links]
        ctx.push(Menu(say("kiosk.more"), answers))


def _draw_coach(ui: Ui, box: Box) -> None:
    card_row(ui, ("HA", "SJ", "CJ"), box.centered(box.w * 0.92, min(box.h, box.w * 0.72)), ("CJ",))


def _draw_trophy(ui: Ui, box: Box) -> None:
    ui.picture(art.trophy, box)
