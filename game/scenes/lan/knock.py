"""The moment between choosing a table and being let in, and what to try if that fails."""

from functools import partial

from msgspec.structs import replace

from game.logic.text import Text, say
from game.net.addresses import Address
from game.net.admission import NEEDS_PIN, WRONG_PIN
from game.net.guest import Visit
from game.net.joining import Joined
from game.scenes.context import Context
from game.scenes.lan.lobby import LobbyScene
from game.table.messages import Closed
from game.table.names import PIN_LENGTH
from game.ui.dialog import Answer, Dialog
from game.ui.keyboard import Entry


def join_table(
    ctx: Context, address: Address, name: str | None = None, pin: str = "", watch: bool = False
) -> None:
    """Without a `name`, a seat that this machine already has at the table is taken again."""
    _knock(ctx, Visit(address, name or ctx.name, pin, watch, any_ticket=name is None))


def _knock(ctx: Context, visit: Visit) -> None:
    ctx.push(KnockScene(ctx, visit))


class KnockScene(Dialog):
    def __init__(self, ctx: Context, visit: Visit) -> None:
        body = say("lan.knock.body", address=str(visit.address))
        super().__init__(say("lan.knock.title"), body, [Answer("cancel", say("ui.cancel"))])
        self.ctx = ctx
        self._visit = visit
        self._joined: Joined | None = Joined(visit, ctx.saves)

    def leave(self) -> None:
        if self._joined:
            self._joined.close()

    def update(self, dt: float) -> bool:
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
            self.ctx.push(LobbyScene(self.ctx, joined, messages))
        return True

    def _explain(self, reason: Text) -> None:
        ctx, visit = self.ctx, self._visit
        if reason.key == NEEDS_PIN:
            self._ask_pin()
            return
        if reason.key == WRONG_PIN:
            remedy = Answer("again", say("lan.knock.enter_pin"), self._ask_pin, "primary")
        elif reason.key == "net.closed.full":
            watch = partial(_knock, ctx, replace(visit, watch=True))
            remedy = Answer("watch", say("lan.watch"), watch, "primary", "eye")
        else:
            remedy = Answer("again", say("lan.knock.again"), partial(_knock, ctx, visit), "primary")
        answers = [Answer("cancel", say("ui.close")), remedy]
        ctx.push(Dialog(say("lan.knock.failed"), reason, answers))

    def _ask_pin(self) -> None:
        def entered(pin: str) -> None:
            _knock(self.ctx, replace(self._visit, pin=pin))

        self.ctx.push(Entry(say("lan.knock.pin"), "", entered, PIN_LENGTH, "pin"))
