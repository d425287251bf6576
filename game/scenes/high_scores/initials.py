"""A finished session gets into the high scores, and the player signs it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.ai.player import LEVELS
from game.logic.games import GAMES
from game.logic.text import Text, say
from game.scenes.addon import Addon, AtTable, Location
from game.scenes.context import Context, Screen
from game.scenes.high_scores.tables import HighScoresScene
from game.store.high_scores import INITIALS, Contest, HighScores, Score
from game.table.messages import Message
from game.table.room import Room
from game.ui import art
from game.ui.box import Box
from game.ui.effects import Effects
from game.ui.widgets import Ui

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÅ"
UNSIGNED = "???"
PODIUM_SECONDS = 3.0


def contest_of(room: Room) -> Contest | None:
    """The table that a session counts for. Only one against computers, with unknown cards, does."""
    if room.lan or room.practice or room.place is None or room.seed is not None:
        return None
    if GAMES[room.terms.game].is_open_ended(room.terms):  # totals of any length do not compare
        return None
    levels = [player.level for player in room.players if player.presence == "computer"]
    return Contest(room.terms, min(levels, key=LEVELS.index)) if levels else None


def _letters(text: str) -> str:
    return "".join(letter for letter in text.upper() if letter in LETTERS + "0123456789")


class Ranked(NamedTuple):
    """A total that is to be signed."""

    heading: Text
    rank: int
    score: Score
    sign: Callable[[str], object]


def initials_of(name: str) -> str:
    return _letters(name)[:INITIALS] or UNSIGNED


def high_score(ctx: Context, contest: Contest, score: Score) -> Ranked:
    store = HighScores(ctx.database)
    ids = [other.id for other in store.table(contest)]
    rank = ids.index(score.id) + 1 if score.id in ids else len(ids) + 1
    return Ranked(say("scores.new"), rank, score, partial(store.sign, score))


class HighScoreAddon(Addon):
    """Enters the total as soon as the session is over, so that walking away loses nothing."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._over = False
        self._entered: tuple[Contest, Score] | None = None

    def shown(self, table: AtTable, message: Message) -> None:
        if not isinstance(message, Room) or self._over == (message.stage == "over"):
            return
        self._over, self._entered = not self._over, None
        contest = contest_of(message)
        if self._over and contest and message.place is not None and not message.assisted:
            initials = initials_of(self._ctx.settings.name)
            total = table.state.totals.get(message.place, 0)
            if score := HighScores(self._ctx.database).enter(contest, initials, total):
                self._entered = contest, score

    def opened(self, table: AtTable, location: Location) -> None:
        if location == "standings" and self._entered:
            ctx = self._ctx
            table_of_ten = partial(HighScoresScene, ctx, *self._entered)
            initials = InitialsScene(ctx, high_score(ctx, *self._entered), table_of_ten)
            ctx.app.layers.append(_AfterPodium(ctx, initials))
            self._entered = None

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        room = table.state.room
        if location == "standings" and room and room.assisted and contest_of(room):
            return [say("scores.assisted")]
        return ()


class _AfterPodium(Screen):
    """A layer that opens a scene once the standings have had their moment."""

    def __init__(self, ctx: Context, scene: Screen) -> None:
        super().__init__(ctx)
        self._scene = scene
        self._standings = ctx.app.scene
        self._left = PODIUM_SECONDS

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self._left <= 0 or not self._standings.stack:
            self.ctx.app.layers.remove(self)
            self.ctx.push(self._scene)
        return False


class InitialsScene(Screen):
    def __init__(self, ctx: Context, ranked: Ranked, next_scene: Callable[[], Screen]) -> None:
        super().__init__(ctx)
        self._ranked = ranked
        self._next_scene = next_scene
        self.initials = _letters(ranked.score.initials)
        self._suggested = True
        """The first letter replaces what was taken from the player's name."""
        self._effects = Effects(ctx.look, ctx.settings.reduced_motion)
        self._celebrated = False

    def enter(self) -> None:
        self.ctx.sound.play("big_win")

    def leave(self) -> None:
        if self.initials:
            self._ranked.sign(self.initials)

    def back(self) -> None:
        self.close()
        self.ctx.push(self._next_scene())

    def update(self, dt: float) -> bool:
        moving = self._effects.active
        self._effects.update(dt)
        return moving

    def typed(self, text: str) -> None:
        for letter in _letters(text):
            self._add(letter)
            self.memory.focus = "ok"

    def key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self._erase()
        return bool(event.key == pygame.K_BACKSPACE)

    def _add(self, letter: str) -> None:
        kept = "" if self._suggested else self.initials[: INITIALS - 1]
        self.initials, self._suggested = kept + letter, False

    def _erase(self) -> None:
        self.initials, self._suggested = self.initials[:-1], False

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        if not self._celebrated:
            self._celebrated = True
            self._effects.confetti(ui.surface.get_rect())
        self._effects.draw(ui.surface)
        box = ui.area.inset(14).centered(*((520, 772) if ui.portrait else (820, 480)))
        top, box = box.cut_top(52, 4)
        ui.text(self._ranked.heading, top, 40, ui.theme.gold, align="center", display=True)
        foot, box = box.cut_bottom(56, 14)
        keys, box = box.cut_bottom(324 if ui.portrait else 174, 10)
        prize, slots = box.rows((2, 3)) if ui.portrait else box.columns(2)
        self._draw_prize(ui, prize.centered(300, 96))
        self._draw_slots(ui, slots.centered(290, 132))
        grid = keys.grid(6, 5, 6) if ui.portrait else keys.grid(10, 3, 6)
        for letter, cell in zip(LETTERS, grid, strict=True):
            ui.button(f"key.{letter}", cell, letter, partial(self._add, letter), size=24)
        erase, done = foot.centered(452, foot.h).columns((1, 3), 10)
        ui.button("erase", erase, None, self._erase, icon="backspace")
        ui.button(
            "ok",
            done,
            say("scores.done"),
            self.back,
            "primary",
            icon="check",
            size=22,
            key=pygame.K_RETURN,
        )

    def _draw_prize(self, ui: Ui, box: Box) -> None:
        medal, rest = box.cut_left(96, 16)
        ui.image(art.rays(round(230 * ui.scale), ui.theme.gold), medal.center)
        ui.picture(partial(art.medal, self._ranked.rank), medal)
        total, caption = rest.rows((2, 1))
        ui.text(str(self._ranked.score.total), total, 54, display=True)
        ui.text(
            say("scores.place", place=self._ranked.rank), caption, 20, ui.theme.on_felt, bold=True
        )

    def _draw_slots(self, ui: Ui, box: Box) -> None:
        theme = ui.theme
        caption, box = box.cut_top(26, 4)
        ui.text(say("scores.initials"), caption, 18, theme.on_felt, align="center")
        cursor = 0 if self._suggested else min(len(self.initials), INITIALS - 1)
        for index, slot in enumerate(box.columns(INITIALS, 10)):
            current = index == cursor
            ui.plate(slot, theme.night, theme.gold if current else theme.edge, edge_width=3)
            letter = self.initials[index : index + 1]
            ui.text(letter, slot.inset(6), 60, theme.gold_light, align="center", display=True)
            if current:
                ui.plate(Box(slot.x + 18, slot.bottom - 16, slot.w - 36, 5), theme.gold, radius=2)
