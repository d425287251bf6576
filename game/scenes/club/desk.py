"""What the organiser's screens share: the club, and the way to ask something of it."""

from collections.abc import Callable

from game.club.club import Club
from game.club.overview import Overview
from game.logic.club.evening import Evening
from game.logic.text import Text, say
from game.net.club.hosting import HostedClub
from game.net.serving import CannotHostError
from game.scenes.context import Context
from game.store.club.store import ClubStoreError
from game.ui.canvas import Label
from game.ui.controls import Do
from game.ui.dialog import Answer, Dialog


class Desk:
    def __init__(self, ctx: Context, hosted: HostedClub) -> None:
        self.ctx = ctx
        self.hosted = hosted

    @property
    def overview(self) -> Overview:
        return self.hosted.overview

    @property
    def open_evening(self) -> Evening | None:
        """The evening, unless there is none or it is over."""
        evening = self.overview.evening
        return None if evening is None or evening.over else evening

    def act(self, job: Callable[[Club], Text | None]) -> bool:
        """Say whether it was done. If not, the organiser is told why."""
        try:
            refusal = self.hosted.do(job)
        except ClubStoreError as error:
            refusal = error.reason
        if refusal:
            self.tell(say("club.desk.not_done"), refusal)
        return refusal is None

    def listen(self) -> None:
        """Without a network the evening can still be run on this screen alone."""
        try:
            self.hosted.listen()
        except CannotHostError as error:
            self.tell(say("club.desk.no_guests"), error.reason)

    def tell(self, title: Label, body: Label) -> None:
        self.ctx.push(Dialog(title, body, [Answer("ok", say("ui.ok"), kind="primary")]))

    def confirm(self, question: Label, body: Label, label: Label, action: Do) -> None:
        answers = [Answer("cancel", say("ui.cancel")), Answer("yes", label, action, "danger")]
        self.ctx.push(Dialog(question, body, answers))
