"""Choosing a challenge, and how `strong` fares with its cards."""

import logging
from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date
from functools import partial

from game.ai.coach.rival import play_in_your_seat
from game.ai.player import LEVELS
from game.logic import challenge
from game.logic.challenge import Challenge
from game.logic.games import GAMES
from game.logic.result import Outcome
from game.logic.session import Session
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.scenes import starting
from game.scenes.addon import Addon, AtTable, Location
from game.scenes.context import Context
from game.scenes.page import Page
from game.table.room import Room
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog
from game.ui.keyboard import TextDialog
from game.ui.widgets import Ui
from game.words import signed

_log = logging.getLogger(__name__)


class ChallengeScene(Page):
    widest = 820.0

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._offered = [terms for terms in challenge.TERMS if terms.game in ctx.policy.games]
        self._terms = self._offered[0]
        self._level = "medium"

    def heading(self) -> Label:
        return say("challenge.title")

    def body(self, ui: Ui, box: Box) -> None:
        ui.panel(box.cut_top(380 if ui.portrait else 252)[0])
        form, box = box.cut_top(380 if ui.portrait else 252, 14)
        self._draw_form(ui, form.inset(14))
        today = date.today()
        daily = challenge.daily(self._terms, today.year, today.month, today.day)
        cells = (
            box.cut_top(252)[0].rows(3, 12) if ui.portrait else box.cut_top(92)[0].columns(3, 12)
        )
        play = partial(self._play, daily)
        ui.button(
            "daily",
            cells[0],
            say("challenge.daily"),
            play,
            "primary",
            icon="star",
            detail=daily.code,
        )
        for cell, name, icon, run in (
            (cells[1], "fresh", "plus", self._offer_fresh),
            (cells[2], "enter", "keyboard", self._ask_for_code),
        ):
            ui.button(
                name,
                cell,
                say(f"challenge.{name}"),
                run,
                icon=icon,
                detail=say(f"challenge.{name}_detail"),
            )

    def _draw_form(self, ui: Ui, box: Box) -> None:
        about, box = box.cut_top(84 if ui.portrait else 50, 10)
        ui.text(say("challenge.help"), about, 17, wrap=True)
        games = list(dict.fromkeys(terms.game for terms in self._offered))
        place, box = box.cut_top(106 if ui.portrait else 48, 10)
        for game, cell in zip(
            games, place.grid(*((2, 2) if ui.portrait else (len(games), 1)), 10), strict=False
        ):
            pick, chosen = partial(self._pick_game, game), game == self._terms.game
            ui.button(
                f"game.{game}", cell, say(f"game.{game}.label"), pick, selected=chosen, size=16
            )
        length, box = box.cut_top(48, 10)
        lengths = [
            (t.deals, say("challenge.deals", count=t.deals)) for t in self._of(self._terms.game)
        ]
        ui.choice("deals", length, lengths, self._terms.deals, self._pick_length)
        levels = [(level, say(f"level.{level}.label")) for level in LEVELS]
        ui.choice(
            "level", box.cut_top(48)[0], levels, self._level, partial(setattr, self, "_level")
        )

    def _of(self, game: str) -> list[Terms]:
        return [terms for terms in self._offered if terms.game == game]

    def _pick_game(self, game: str) -> None:
        self._terms = self._of(game)[0]

    def _pick_length(self, deals: int) -> None:
        self._terms = next(terms for terms in self._of(self._terms.game) if terms.deals == deals)

    def _offer_fresh(self) -> None:
        made = challenge.fresh(self._terms)
        play = Answer("play", say("challenge.play"), partial(self._play, made), "primary", "play")
        self.ctx.push(Dialog(made.code, say("challenge.pass_on"), [_CANCEL, play]))

    def _ask_for_code(self, typed: str = "") -> None:
        self.ctx.push(TextDialog(say("challenge.enter"), typed, self._read, length=20, keys="code"))

    def _read(self, typed: str) -> None:
        found = challenge.read(typed)
        if isinstance(found, Challenge) and found.terms not in self._offered:
            found = say("challenge.not_offered")
        if isinstance(found, Challenge):
            self._play(found)
        else:
            again = Answer(
                "correct", say("challenge.correct"), partial(self._ask_for_code, typed), "primary"
            )
            self.ctx.push(Dialog(typed or say("challenge.title"), found, [_CANCEL, again]))

    def _play(self, chosen: Challenge) -> None:
        starting.play(self.ctx, chosen.terms, self._level, chosen.seed)


_CANCEL = Answer("cancel", say("challenge.cancel"))


class Rival(Addon):
    """Has `strong` play a challenge's deals in the player's seat, each once the player has."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._outcomes: tuple[Outcome, ...] = ()
        self._job: Future[Outcome] | None = None
        self._failed = False

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        room = table.state.room
        found = room and challenge.recognise(room.terms, room.seed)
        if not (room and found and location == "standings"):
            return ()
        code, theirs = say("challenge.code", code=found.code), Session(room.terms, self._outcomes)
        if self._failed or room.place is None:
            return (code,)
        if plan := theirs.next_plan:
            return code, say("challenge.rival_playing", number=plan.number, of=plan.of)
        rival = GAMES[room.terms.game].totals(room.terms, self._outcomes)[room.place]
        own = table.state.totals[room.place]
        return code, say("challenge.rival", theirs=signed(rival), yours=signed(own))

    def update(self, table: AtTable) -> bool:
        if self._job and self._job.done():
            job, self._job = self._job, None
            if error := job.exception():
                _log.error("the challenge's rival failed: %s", error)
                self._failed = True
            else:
                self._outcomes += (job.result(),)
            return True
        room = table.state.room
        if room and not (self._job or self._failed) and room.stage in ("between", "over"):
            self._play_next(room, len(table.state.outcomes))
        return False

    def _play_next(self, room: Room, played: int) -> None:
        found = challenge.recognise(room.terms, room.seed)
        behind = room.stage == "over" or len(self._outcomes) < played
        if found and behind and not Session(room.terms, self._outcomes).over:
            levels = tuple(
                "strong" if at == room.place else p.level for at, p in enumerate(room.players)
            )
            self._job = self.ctx.worker.run(
                play_in_your_seat, room.terms, self._outcomes, found.seed, levels
            )
