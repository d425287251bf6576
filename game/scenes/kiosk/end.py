"""The end of a visitor's game: where the total stands today, and the next game."""

from collections.abc import Sequence
from functools import partial

from game.logic.terms import Terms
from game.logic.text import Text, say
from game.scenes import starting
from game.scenes.addon import AddonButton, AtTable, Location
from game.scenes.context import Context, Screen
from game.scenes.high_scores import HighScoreAddon
from game.scenes.high_scores.initials import (
    InitialsScene,
    Ranked,
    contest_of,
    high_score,
    initials_of,
)
from game.scenes.high_scores.tables import draw_scores
from game.scenes.kiosk.offer import Offer
from game.scenes.terms_text import headline, particulars
from game.store.high_scores import PLACES, Score
from game.store.kiosk_games import Kind, KioskGames
from game.table.messages import Message
from game.table.room import Room
from game.ui.controls import Do
from game.ui.widgets import Ui
from game.words import signed

_SHOWN = 6


def rank_text(kind: Kind, today: Sequence[Score], key: str) -> Text | None:
    rank = next((rank for rank, score in enumerate(today, 1) if score.id == key), None)
    if rank is None:
        return None
    return say(f"kiosk.rank.{kind}", rank=rank, count=len(today))


class SessionAddon(HighScoreAddon):
    """Counts each session, enters its total in the day's list too, and leads to `EndScene`."""

    def __init__(self, ctx: Context, offer: Offer) -> None:
        super().__init__(ctx)
        self._offer = offer
        self._games = KioskGames(ctx.database)
        self._key: str | None = None
        self._finished = False

    def shown(self, table: AtTable, message: Message) -> None:
        super().shown(table, message)
        if not isinstance(message, Room) or message.practice:
            return
        if message.stage == "playing" and (self._key is None or self._finished):
            kind: Kind = "friends" if message.lan else "real"
            self._key, self._finished = self._games.start(kind, message.terms), False
        elif message.stage == "over" and self._key and not self._finished:
            self._finished = True
            usual = not particulars(message.terms, self._ctx.words)
            counts = usual and contest_of(message) and not message.assisted
            total = _total(table) if counts else None
            self._games.finish(self._key, total, initials_of(self._ctx.settings.name))

    def opened(self, table: AtTable, location: Location) -> None:
        """The initials wait for the button."""

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        room = table.state.room
        if location != "standings" or room is None:
            return []
        own = say("kiosk.end.rematch") if room.lan else self._standing(room.terms)
        return [*super().notes(table, location), *([own] if own else [])]

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        room = table.state.room
        if location != "standings" or room is None or room.lan:
            return []
        return [
            AddonButton(say("table.next"), partial(self._go_on, room, _total(table)), primary=True)
        ]

    def _standing(self, terms: Terms) -> Text | None:
        return rank_text("real", self._games.today("real", terms), self._key or "")

    def _go_on(self, room: Room, total: int) -> None:
        ctx, terms = self._ctx, room.terms
        levels = [player.level for player in room.players if player.presence == "computer"]
        heading = say("kiosk.end.total", total=signed(total))
        again = partial(starting.play, ctx, terms, levels)
        ahead = sum(score.total >= total for score in self._games.today("real", terms))
        standing = self._standing(terms) or say("kiosk.rank.would_be", rank=ahead + 1)
        end = partial(EndScene, ctx, self._offer, heading, standing, terms, again, self._key)
        ranked = self._to_sign(terms)
        ctx.replace(InitialsScene(ctx, ranked, end) if ranked else end())

    def _to_sign(self, terms: Terms) -> Ranked | None:
        best = self._games.today("real", terms)[:PLACES]
        own = next((score for score in best if score.id == self._key and score.total > 0), None)
        ever = high_score(self._ctx, *self._entered) if self._entered else None

        def sign(initials: str) -> None:
            self._games.sign(self._key or "", initials)
            if ever:
                ever.sign(initials)

        if ever:
            return ever._replace(sign=sign)
        return Ranked(say("kiosk.among_best"), best.index(own) + 1, own, sign) if own else None


def _total(table: AtTable) -> int:
    room = table.state.room
    return table.state.totals.get(room.place, 0) if room and room.place is not None else 0


class EndScene(Screen):
    """After a first game there is no `again`, and the real game is put forward."""

    def __init__(
        self,
        ctx: Context,
        offer: Offer,
        heading: Text,
        standing: Text | None,
        terms: Terms,
        again: Do | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__(ctx)
        self._offer = offer
        self._heading = heading
        self._standing = standing
        self._terms = terms
        self._again = again
        self._best = KioskGames(ctx.database).today("real", terms)
        self._own = next((score for score in self._best if score.id == key), None)

    def draw(self, ui: Ui) -> None:
        theme, offer = ui.theme, self._offer
        ui.backdrop()
        box = ui.area.inset(14).centered(*((560, 860) if ui.portrait else (860, 520)))
        top, box = box.cut_top(52)
        ui.text(self._heading, top, 40, theme.gold, align="center", display=True)
        line, box = box.cut_top(52 if ui.portrait else 34, 10)
        ui.text(self._standing or "", line, 21, bold=True, align="center", wrap=True)
        foot, box = box.cut_bottom(196 if ui.portrait else 84, 18)
        caption, box = box.cut_top(24, 6)
        best = f"{ui.words('kiosk.best_today')} · {headline(self._terms, ui.words)}"
        ui.text(best, caption, 17, theme.on_felt, align="center")
        draw_scores(ui, box, self._best, self._own, ranks=_SHOWN)
        main, rest = foot.cut_top(76, 8) if ui.portrait else foot.cut_right(foot.w * 0.38, 10)
        name, label = ("again", "kiosk.end.again") if self._again else ("real", "kiosk.end.real")
        start = self._again or offer.real_game
        ui.button(name, main, say(label), start, "primary", icon="play", size=24)
        others: list[tuple[str, Text, str, Do]] = [
            ("done", say("kiosk.end.done"), "home", offer.done)
        ]
        if not self._again:
            others.append(("first", say("kiosk.end.first"), "hint", offer.first_game))
        elif self.ctx.policy.lan:
            others.append(("friends", say("kiosk.friends.title"), "people", offer.with_friends))
        cells = rest.rows(len(others), 8)[::-1] if ui.portrait else rest.columns(len(others), 10)
        for (name, text, icon, run), cell in zip(others, cells, strict=True):
            ui.button(name, cell, text, run, icon=icon)
