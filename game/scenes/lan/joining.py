"""The moment between choosing a table and being let in, and what to try if that fails."""

from functools import partial

from msgspec.structs import replace

from game.logic.text import Text, say
from game.net.addresses import Address
from game.net.admission import NEEDS_PIN, WRONG_PIN
from game.net.finding import Finder
from game.net.guest import Visit
from game.net.joining import Joined
from game.scenes.context import Context
from game.scenes.lan.club_guest import ClubGuestScene
from game.scenes.lan.lobby import LobbyScene
from game.scenes.naming import with_name
from game.store.tickets import Ticket, Tickets
from game.table.messages import Closed
from game.table.names import PIN_LENGTH
from game.table.room import Room
from game.ui.dialog import Answer, Dialog
from game.ui.keyboard import TextDialog

_SEARCH = 0.8
"""Seconds for which discovery may look for a table before its last address is tried."""


def join_table(
    ctx: Context, address: Address, name: str | None = None, pin: str = "", watch: bool = False
) -> None:
    """Without a `name`, a seat that this machine already has at the table is taken again."""

    def join() -> None:
        _join(ctx, Visit(address, name or ctx.name, pin, watch, any_ticket=name is None))

    if name:
        join()
    else:
        with_name(ctx, join)


def rejoin_table(ctx: Context, ticket: Ticket, finder: Finder | None = None) -> None:
    """Return to a ticket's table: where discovery finds it now, or else where it was."""
    if where := ticket.whereabouts:
        visit = Visit(Address(*where.address), ticket.name, "", where.watching, table=ticket.table)
        ctx.push(JoiningScene(ctx, visit, finder or Finder()))


def _join(ctx: Context, visit: Visit) -> None:
    ctx.push(JoiningScene(ctx, visit, Finder() if visit.table else None))


class JoiningScene(Dialog):
    def __init__(self, ctx: Context, visit: Visit, finder: Finder | None = None) -> None:
        body = say("lan.joining.body", address=str(visit.address))
        super().__init__(say("lan.joining.title"), body, [Answer("cancel", say("ui.cancel"))])
        self.ctx = ctx
        self._visit = visit
        self._finder = finder
        self._searched = 0.0
        self._joined = None if finder else Joined(visit, ctx.saves)

    def leave(self) -> None:
        if self._finder:
            self._finder.close()
        if self._joined:
            self._joined.close()

    def update(self, dt: float) -> bool:
        if self._finder:
            self._search(self._finder, dt)
        joined = self._joined
        messages = joined.poll() if joined else []
        if not joined or not messages:
            return False
        if isinstance(messages[0], Closed):
            self.close()
            self._explain(messages[0].reason)
        else:
            self._joined = None
            self.ctx.home()
            at_club = isinstance(messages[0], Room) and messages[0].club
            self.ctx.push((ClubGuestScene if at_club else LobbyScene)(self.ctx, joined, messages))
        return True

    def _search(self, finder: Finder, dt: float) -> None:
        self._searched += dt
        found = [one.address for one in finder.listings if one.advert.table == self._visit.table]
        if found or self._searched >= _SEARCH:
            finder.close()
            self._finder = None
            self._visit = replace(self._visit, address=next(iter(found), self._visit.address))
            self._joined = Joined(self._visit, self.ctx.saves)

    def _forget(self) -> None:
        """The title offers the table no more. The seat stays, for joining from the list."""
        if ticket := Tickets().find(self._visit.table or "", self._visit.name):
            ticket.note(None)
            ticket.release()
        self.ctx.app.scene.resume()

    def _explain(self, reason: Text) -> None:
        ctx, visit = self.ctx, self._visit
        if reason.key == NEEDS_PIN:
            self._ask_pin()
            return
        if reason.key == WRONG_PIN:
            remedy = Answer("again", say("lan.joining.enter_pin"), self._ask_pin, "primary")
        elif reason.key == "net.closed.full":
            watch = partial(_join, ctx, replace(visit, watch=True))
            remedy = Answer("watch", say("lan.watch"), watch, "primary", "eye")
        else:
            remedy = Answer(
                "again", say("lan.joining.again"), partial(_join, ctx, visit), "primary"
            )
        answers = [Answer("cancel", say("ui.close")), remedy]
        if visit.table:
            answers.insert(1, Answer("forget", say("lobby.forget"), self._forget))
        ctx.push(Dialog(say("lan.joining.failed"), reason, answers))

    def _ask_pin(self) -> None:
        def entered(pin: str) -> None:
            _join(self.ctx, replace(self._visit, pin=pin))

        self.ctx.push(TextDialog(say("lan.joining.pin"), "", entered, PIN_LENGTH, "pin"))
