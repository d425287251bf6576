"""The high-score tables."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from typing import TypeVar

from game.ai.player import LEVELS
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes import presets
from game.scenes.context import Context
from game.scenes.page import Page
from game.scenes.terms_text import particulars
from game.store.high_scores import PLACES, Contest, HighScores, Score
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import numeral

T = TypeVar("T")


def draw_scores(
    ui: Ui,
    box: Box,
    scores: Sequence[Score],
    fresh: Score | None = None,
    on_clear: Callable[[Score], object] | None = None,
    ranks: int = PLACES,
) -> None:
    """All the ranks, taken or not: in two columns, or in one on an upright screen."""
    columns = box.columns(1 if ui.portrait else 2, 12)
    rows = [row for column in columns for row in column.rows(ranks // len(columns), 4)]
    for rank, row in enumerate(rows, 1):
        if rank > len(scores):
            ui.plate(row, faded(ui.theme.panel, 0.5), faded(ui.theme.edge, 0.4))
            number = row.inset(8, 0).cut_left(44)[0]
            ui.text(str(rank), number, 20, ui.theme.faint, align="center", display=True)
            continue
        score = scores[rank - 1]
        if on_clear:
            button, row = row.cut_right(52, 4)
            ui.button(
                f"clear.{rank}", button, None, partial(on_clear, score), "danger", icon="trash"
            )
        _draw_score(ui, row, rank, score, fresh is not None and score.id == fresh.id)


def _draw_score(ui: Ui, row: Box, rank: int, score: Score, fresh: bool) -> None:
    theme = ui.theme
    ink, soft, bright = (theme.ink,) * 3 if fresh else (theme.text, theme.muted, theme.gold)
    ui.plate(
        row,
        theme.paper if fresh else theme.panel,
        theme.gold if fresh else theme.edge,
        edge_width=3 if fresh else None,
    )
    number, rest = row.inset(8, 3).cut_left(44, 10)
    if rank <= 3:
        ui.picture(partial(art.medal, rank), number.centered(42, 42))
    else:
        ui.text(str(rank), number, 20, soft, align="center", display=True)
    initials, rest = rest.cut_left(84, 4)
    total, rest = rest.inset(6, 0).cut_right(80, 4)
    ui.text(score.initials, initials, 26, ink, display=True)
    ui.text(_when(score), rest, 14, soft, align="center")
    ui.text(numeral(score.total), total, 26, bright, align="right", display=True)


def _when(score: Score) -> Label:
    try:
        day = datetime.fromtimestamp(score.scored)
    except (OverflowError, OSError, ValueError):
        return ""
    if day.date() == date.today():
        return f"{day:%H:%M}"
    return say("scores.date", day=f"{day:%d}", month=f"{day:%m}", year=str(day.year))


def ask_to_clear(ctx: Context, score: Score, clear: Callable[[], object]) -> None:
    answers = [
        Answer("keep", say("scores.keep"), kind="primary"),
        Answer("clear", say("scores.clear"), clear, "danger", "trash"),
    ]
    question = say("scores.clear_this", initials=score.initials, total=score.total)
    ctx.push(Dialog(question, None, answers))


def _beside(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)]


class HighScoresScene(Page):
    """`fresh` is an entry to point out. With `editing`, each entry can be cleared."""

    def __init__(
        self,
        ctx: Context,
        contest: Contest | None = None,
        fresh: Score | None = None,
        editing: bool = False,
    ) -> None:
        super().__init__(ctx)
        self._store = HighScores(ctx.database)
        self._played = self._store.contests()
        self._fresh = fresh
        self._editing = editing
        # The operator must also reach the entries of a game that is no longer offered.
        offered = {
            *ctx.policy.games,
            *(each.terms.game for each in self._played if editing or each == contest),
        }
        self._games = [game for game in GAMES if game in offered]
        setup = ctx.settings.setup
        usual = Contest(presets.chosen(setup, ctx.policy.games)[1], setup.level)
        latest = next((each for each in self._played if each.terms.game in offered), usual)
        self._show(contest or latest)

    def heading(self) -> Label:
        return say("title.high_scores")

    def body(self, ui: Ui, box: Box) -> None:
        terms, level = self.contest.terms, self.contest.level
        bar, box = box.cut_top(152 if ui.portrait else 48, 2)
        game, length, levels = bar.rows(3, 4) if ui.portrait else bar.columns((9, 7.5, 9.5), 10)
        _draw_dial(
            ui, "game", game, say(f"game.{terms.game}.label"), self._turn_game, len(self._games) > 1
        )
        _draw_dial(
            ui, "length", length, say("setup.deals", count=terms.deals), self._turn_terms, True
        )
        options = [(name, say(f"level.{name}.label")) for name in LEVELS]
        ui.choice("level", levels, options, level, lambda name: self._show(Contest(terms, name)))
        line, box = box.cut_top(26, 2)
        note = " · ".join(particulars(terms, ui.words))
        hint = say("scores.rule" if self._scores else "scores.empty")
        ui.text(note or hint, line, 15, ui.theme.on_felt, align="center", elide=bool(note))
        draw_scores(ui, box, self._scores, self._fresh, self._ask if self._editing else None)

    def _show(self, contest: Contest) -> None:
        self.contest = contest
        self._scores = self._store.table(contest)

    def _terms_of(self, game: str) -> list[Terms]:
        """The plain lengths, and whatever else has been played."""
        plain = [Terms(game, deals, GAMES[game].scorings[0]) for deals in GAMES[game].lengths(())]
        played = [each.terms for each in (*self._played, self.contest) if each.terms.game == game]
        return sorted({*plain, *played}, key=lambda t: (t.deals, t.scoring, t.rules))

    def _turn_game(self, step: int) -> None:
        game = _beside(self._games, self.contest.terms.game, step)
        unplayed = Contest(Terms(game, GAMES[game].default_deals), self.contest.level)
        self._show(next((each for each in self._played if each.terms.game == game), unplayed))

    def _turn_terms(self, step: int) -> None:
        terms = self.contest.terms
        self._show(Contest(_beside(self._terms_of(terms.game), terms, step), self.contest.level))

    def _ask(self, score: Score) -> None:
        ask_to_clear(self.ctx, score, partial(self._clear, score))

    def _clear(self, score: Score) -> None:
        self._store.clear(score)
        self._show(self.contest)


def _draw_dial(
    ui: Ui, name: str, box: Box, label: Label, turn: Callable[[int], object], enabled: bool
) -> None:
    """A value between two arrows, which go round."""
    ui.plate(box, ui.theme.night, ui.theme.edge)
    left, rest = box.cut_left(48, 4)
    right, rest = rest.cut_right(48, 4)
    ui.button(f"{name}.back", left, None, partial(turn, -1), icon="back", enabled=enabled)
    ui.text(label, rest, 18, bold=True, align="center")
    ui.button(f"{name}.next", right, None, partial(turn, 1), icon="next", enabled=enabled)
