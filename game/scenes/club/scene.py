"""The organiser's main screen: who is here, the tables and the standings, over the next step."""

import webbrowser
from functools import partial

from game.club import check_in
from game.club.club import Club
from game.logic.text import Text, say
from game.net.club.hosting import HostedClub
from game.scenes.club import archive
from game.scenes.club.desk import Desk
from game.scenes.club.members import MembersTab
from game.scenes.club.printing import Printer
from game.scenes.club.programme import ProgrammeScene
from game.scenes.club.standings import StandingsTab
from game.scenes.club.tables import TablesTab
from game.scenes.club.wall import WallScene
from game.scenes.context import Context
from game.scenes.page import Page
from game.store.club.store import ClubStoreError
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Do
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.widgets import Ui


def open_club(ctx: Context) -> None:
    try:
        ctx.push(ClubScene(ctx, HostedClub(ctx.worker)))
    except ClubStoreError as error:
        ctx.push(
            Dialog(
                say("club.desk.title"), error.reason, [Answer("ok", say("ui.ok"), kind="primary")]
            )
        )


class ClubScene(Page):
    """It takes `hosted` over, and goes on with the last evening. `pin` is for that or a new one."""

    widest = 1400.0

    def __init__(self, ctx: Context, hosted: HostedClub, pin: str | None = None) -> None:
        super().__init__(ctx)
        self.desk = Desk(ctx, hosted)
        self.tab = "members"
        self._pin = pin
        self._printer = Printer(self.desk)
        self._tabs: dict[str, MembersTab | TablesTab | StandingsTab] = {
            "members": MembersTab(self.desk),
            "tables": TablesTab(self.desk, self._printer),
            "standings": StandingsTab(self.desk),
        }
        self._seen: object = None

    def enter(self) -> None:
        archive.resume_last(self.desk)
        if evening := self.desk.open_evening:
            self.tab = "tables" if evening.series else "members"
            if self._pin is not None:
                self.desk.act(lambda club: club.change(pin=self._pin))

    def leave(self) -> None:
        self.desk.hosted.close()

    def back(self) -> None:
        if self.desk.open_evening and self.desk.overview.connected:
            self.desk.confirm(
                say("club.desk.leave_ask"), say("club.desk.leave_body"), say("ui.close"), self.close
            )
        else:
            self.close()

    def update(self, dt: float) -> bool:
        self.desk.hosted.language = self.ctx.settings.language
        for warning in self.desk.hosted.take_warnings():
            self.ctx.toast(warning, warning=True)
        seen, self._seen = self._seen, self.desk.overview
        return seen is not self._seen

    def heading(self) -> Label:
        return self.desk.overview.charter.name or say("club.desk.title")

    def tools(self, ui: Ui, bar: Box) -> Box:
        tools: list[tuple[str, str, Do]] = [
            ("more", "menu", self._open_menu),
            ("print", "export", self._printer.ask),
        ]
        if self.desk.overview.evening:
            tools.append(("wall", "fullscreen", lambda: self.push(WallScene(self.desk))))
        for name, icon, action in tools:
            worded = not ui.portrait and name != "more"
            place, bar = bar.cut_right(150 if worded else 52, 8)
            label = say(f"club.desk.{name}") if worded else None
            ui.button(name, place, label, action, icon=icon, size=16)
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        foot, box = box.cut_bottom(112 if ui.portrait else 52, 10)
        if ui.portrait:
            step, tabs = foot.rows(2, 8)
        else:
            step, tabs = foot.cut_right(max(270, foot.w * 0.3), 12)
        options = [(name, say(f"club.desk.tab.{name}")) for name in self._tabs]
        ui.choice("tab", tabs, options, self.tab, partial(setattr, self, "tab"))
        self._draw_step(ui, step)
        if claim := next(iter(self.desk.overview.claims.items()), None):
            banner, box = box.cut_top(48, 8)
            label = say("club.desk.claim", name=self.desk.overview.name(claim[1]))
            ui.button(
                "claim",
                banner,
                label,
                partial(self._ask_claim, *claim),
                "danger",
                icon="warning",
                size=16,
                elide=True,
            )
        self._tabs[self.tab].draw(ui, box)

    def _draw_step(self, ui: Ui, box: Box) -> None:
        name, label, action, ready = self._next_step()

        ui.button(name, box, label, action, "primary" if ready else "plain", size=18)

    def _next_step(self) -> tuple[str, Text, Do, bool]:
        """Its name, its label, what it does, and whether its time has come."""
        evening, done = self.desk.open_evening, self.desk.overview.series_done
        if evening is None:
            return "new", say("club.desk.new"), self._plan_evening, True
        drawn = len(evening.series)
        if drawn and not evening.series[-1].started:
            return "start", say("club.desk.start", number=drawn), self._start, True
        if drawn < evening.programme.series:
            return (
                "draw",
                say("club.desk.draw", number=drawn + 1),
                self._draw,
                done and bool(evening.present),
            )
        return "finish", say("club.desk.finish"), self._finish, done

    def _plan_evening(self) -> None:
        self.tab = "members"
        self.push(ProgrammeScene(self.desk, self._pin))

    def _draw(self) -> None:
        if self.desk.act(Club.draw):
            self.tab = "tables"

    def _start(self) -> None:
        if self.desk.act(Club.start) and (evening := self.desk.open_evening):
            self.tab = "tables"
            if evening.programme.level == "strong":
                self.ctx.worker.warm_up(evening.programme.game)

    def _finish(self) -> None:
        if self.desk.act(Club.finish):
            self.tab = "standings"

    def _ask_claim(self, seal: str, member: int) -> None:
        def deny(club: Club) -> Text | None:
            return check_in.deny(club, seal)

        answers = [
            Answer("deny", say("club.desk.deny"), partial(self.desk.act, deny)),
            Answer(
                "grant",
                say("club.desk.grant"),
                partial(self.desk.act, lambda club: check_in.grant(club, seal)),
                "primary",
            ),
        ]
        name = self.desk.overview.name(member)
        self.push(
            Dialog(
                say("club.desk.claim", name=name), say("club.desk.claim_body", name=name), answers
            )
        )

    def _open_menu(self) -> None:
        desk, evening = self.desk, self.desk.open_evening
        entries: list[tuple[str, Do, str]] = []
        if evening:
            entries.append(("programme", lambda: self.push(ProgrammeScene(desk)), "cards"))
            if evening.series and not evening.series[-1].started:
                entries.append(("redraw", self._draw, "refresh"))
            if self._next_step()[0] != "finish":
                entries.append(("finish_early", self._ask_finish, "flag"))
        elif desk.overview.evening:
            entries.append(("reopen", self._reopen, "refresh"))
        if url := desk.hosted.wall_url:
            entries.append(("wall_browser", partial(webbrowser.open, url), "globe"))
        entries += [
            ("charter", partial(archive.edit_charter, desk), "settings"),
            ("past", partial(archive.pick_evening, desk, self._printer), "history"),
            ("back_up", partial(archive.back_up, desk), "export"),
            ("restore", partial(archive.restore, desk), "folder"),
        ]
        answers = [
            Answer(name, say(f"club.desk.{name}"), run, icon=icon) for name, run, icon in entries
        ]
        self.push(Menu(say("club.desk.title"), answers))

    def _ask_finish(self) -> None:
        question, body = say("club.desk.finish_early"), say("club.desk.finish_body")
        self.desk.confirm(question, body, say("club.desk.finish"), self._finish)

    def _reopen(self) -> None:
        if self.desk.act(Club.reopen) and not self.desk.hosted.venue:
            self.desk.listen()
