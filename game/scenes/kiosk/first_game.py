"""The coach at a visitor's side: it says what the game is about, then which card and why."""

from collections.abc import Sequence
from concurrent.futures import Future

from game.ai import coach
from game.ai.coach.first_deal import without_claims
from game.logic.actions import Action, Play
from game.logic.games import GAMES
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.addon import Addon, AddonButton, AtTable, Cue, Location
from game.scenes.context import Context
from game.scenes.kiosk.end import EndScene, rank_text
from game.scenes.kiosk.offer import LEVEL, Offer
from game.store.kiosk_games import KioskGames
from game.words import lookup, signed


class FirstGameCoach(Addon):
    """Its card only glows. The visitor may play any other."""

    def __init__(self, ctx: Context, offer: Offer) -> None:
        self._ctx = ctx
        self._offer = offer
        self._terms = offer.terms
        self._games = KioskGames(ctx.database)
        self._key = self._games.start("first", self._terms)
        keys = (
            f"kiosk.first.{GAMES[self._terms.game].family}.{part}" for part in ("goal", "trumps")
        )
        self._unread = [key for key in keys if lookup(key)]
        self._asked: tuple[View, Future[Action]] | None = None
        self._waiting = False
        self._standing: Text | None = None

    def cue(self, table: AtTable) -> Cue | None:
        view = table.state.view
        if view is None or view.contract is None or view.result:
            return None
        if self._unread:
            partners = [seat for seat in view.contract.sides[0] if seat != view.seat] or [view.seat]
            text = say(self._unread[0], game=view.contract.label, partner_seat=partners[0])
            return Cue(text, wait=True)
        if not (view.prompt and view.prompt.playable):
            return None
        if self._asked is None or self._asked[0] != view:
            self._asked = view, self._ctx.worker.ask(LEVEL, without_claims(view), len(view.events))
        self._waiting = not self._asked[1].done()
        return None if self._waiting else _advice(view, self._asked[1].result())

    def heard(self, table: AtTable) -> None:
        self._unread = self._unread[1:]

    def update(self, table: AtTable) -> bool:
        if self._waiting and self._asked and self._asked[1].done():
            self._waiting = False
            table.refresh()
        return False

    def opened(self, table: AtTable, location: Location) -> None:
        view = table.state.view
        if view and view.result:
            self._games.finish(self._key, view.result.scores[view.seat], "")
            today = self._games.today("first", self._terms)
            self._standing = rank_text("first", today, self._key)

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        return [self._standing] if self._standing and location == "result" else []

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        view = table.state.view
        if location != "result" or view is None or view.result is None:
            return []
        won = view.seat in view.result.winners
        total = signed(view.result.scores[view.seat])
        heading = say("kiosk.end.won" if won else "kiosk.end.lost", total=total)

        def end() -> None:
            self._ctx.replace(
                EndScene(self._ctx, self._offer, heading, self._standing, self._terms)
            )

        return [AddonButton(say("table.next"), end, primary=True)]


def _advice(view: View, action: Action) -> Cue | None:
    if not isinstance(action, Play):
        return None
    reason = say("kiosk.first.forced") if view.question.forced else coach.explain(view, action)
    if reason:
        return Cue(
            say("kiosk.first.play_why", card=action.card, reason=reason), highlight=(action,)
        )
    return Cue(say("kiosk.first.play", card=action.card), highlight=(action,))
