"""The parts of the attract mode, other than its puzzle."""

import gc
from collections.abc import Iterator
from itertools import count, cycle

from game.logic.text import say
from game.scenes.context import Context
from game.scenes.high_scores.tables import draw_scores
from game.scenes.kiosk.offer import LEVEL, Offer, shortest
from game.scenes.kiosk.open_deal import OpenDeal
from game.scenes.lan.phone_code import draw_phone_code
from game.scenes.table import TableScene
from game.scenes.terms_text import describe, headline
from game.scenes.title_cards import Fan
from game.store.high_scores import Contest, HighScores, Score
from game.store.kiosk_games import KioskGames
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui

_READING_SPEED = 22
"""Characters a second."""


class Act:
    seconds: float
    left = 0.0
    """Of its seconds. A touch may give it more."""

    def begin(self) -> bool:
        """False if there is nothing to show this time."""
        return True

    def update(self, dt: float) -> bool:
        """True asks for a frame."""
        return False

    def draw(self, ui: Ui, box: Box) -> None:
        """`box` is what the strip with the invitation leaves of the screen."""
        raise NotImplementedError

    def caption(self, ui: Ui) -> Label | None:
        """For the strip."""
        return None

    def close(self) -> None:
        pass


class ExplainedDeal(Act):
    """One deal of each game in turn, which goes on from where it was left."""

    seconds = 36.0

    def __init__(self, ctx: Context, seed: int) -> None:
        self._ctx = ctx
        self._seeds = count(seed)
        self._games = cycle(ctx.policy.games)
        self.deals = 0
        """How many have been played to their end."""
        self._deal_out()

    def update(self, dt: float) -> bool:
        changed = self.table.update(dt)
        self._reading -= dt
        if self.deal.finished:
            self.deals += 1
            self.table.leave()
            self._deal_out()
            gc.collect()  # The collector cannot see the megabytes of pixels that a table holds.
        elif self._reading <= 0 and not self.table.director.queue and self.deal.advance():
            self._let_read()
        else:
            return changed
        return True

    def draw(self, ui: Ui, box: Box) -> None:
        """The table is made smaller until it has the room that it would have on the screen."""
        area, scale, memory, words = ui.area, ui.scale, ui.memory, ui.words
        share = box.bottom / area.h
        ui.area, ui.scale = Box(0, 0, area.w / share, area.h), scale * share
        ui.memory = self.table.memory
        self.table.draw(ui)
        ui.forget()
        ui.area, ui.scale, ui.memory, ui.words = area, scale, memory, words

    def caption(self, ui: Ui) -> Label | None:
        return None if self.table.sheet else self._caption()

    def close(self) -> None:
        self.table.leave()

    def _caption(self) -> str:
        words = self._ctx.words.at_table(self.deal.names, None)
        return words(self.deal.caption) if self.deal.caption else ""

    def _let_read(self) -> None:
        self._reading = 0.6 + len(self._caption()) / _READING_SPEED

    def _deal_out(self) -> None:
        self.deal = OpenDeal(shortest(next(self._games)), self._ctx.worker, next(self._seeds))
        self.table = TableScene(self._ctx, self.deal, watch_only=True)
        self._let_read()


class BestScores(Act):
    """The day's, or those of all time while nobody has played today."""

    seconds = 8.0

    def __init__(self, ctx: Context, offer: Offer) -> None:
        self._ctx = ctx
        self._offer = offer
        self._turns = count()

    def begin(self) -> bool:
        lists = list(self._today()) or list(self._ever())
        self._heading, self._about, self._scores = lists[next(self._turns) % len(lists)]
        return True

    def _today(self) -> Iterator[tuple[Label, str, list[Score]]]:
        ctx, games = self._ctx, KioskGames(self._ctx.database)
        for terms in games.ranked_today():
            if terms.game in ctx.policy.games:
                yield (
                    say("kiosk.best_today"),
                    headline(terms, ctx.words),
                    games.today("real", terms),
                )

    def _ever(self) -> Iterator[tuple[Label, str, list[Score]]]:
        ctx, store = self._ctx, HighScores(self._ctx.database)
        played = [each for each in store.contests() if each.terms.game in ctx.policy.games]
        for contest in played or [Contest(self._offer.terms, LEVEL)]:
            level = ctx.words(f"level.{contest.level}.label")
            about = f"{describe(contest.terms, ctx.words)} · {level}"
            yield say("title.high_scores"), about, store.table(contest)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.backdrop()
        top, box = box.inset(14, 10).centered(900, 760).cut_top(48)
        heading = top.inset(70, 0)
        used = ui.text(self._heading, heading, 38, ui.theme.gold, align="center", display=True)
        for x in (used.x - 40, used.right + 40):
            ui.picture(art.trophy, Box.around((x, top.cy), 44, 44))
        line, box = box.cut_top(28, 8)
        ui.text(self._about, line, 19, ui.theme.on_felt, align="center", elide=True)
        draw_scores(ui, box, self._scores)

    def caption(self, ui: Ui) -> Label | None:
        best = self._scores[0].total if self._scores else 0
        return say("kiosk.beat", total=best) if best > 0 else say("kiosk.be_first")


class Poster(Act):
    """The logo, and the code for phones if there is a network."""

    seconds = 10.0

    def __init__(self, ctx: Context, offer: Offer) -> None:
        self._phones = offer.phones
        self._fan = Fan(ctx.app.motion)

    def begin(self) -> bool:
        self._fan.deal()
        return True

    def update(self, dt: float) -> bool:
        return self._fan.update(lively=True)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.backdrop()
        box = box.inset(14)
        if url := self._phones.url:
            box, code = box.rows((5, 6), 10) if ui.portrait else box.columns((3, 2), 14)
            draw_phone_code(ui, code.centered(*((520, 340) if ui.portrait else (330, 480))), url)
        width = min(box.w * 0.96, box.h * 1.1)
        top, rest = box.centered(width, width * 0.98).cut_top(width / 3.4, 4)
        self._fan.draw(ui, rest)
        if ui.painting:
            ui.image(art.logo(round(width * ui.scale)), top.center)

    def caption(self, ui: Ui) -> Label | None:
        return say("kiosk.scan" if self._phones.url else "kiosk.first.about")
