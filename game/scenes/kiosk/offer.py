"""The three games that a visitor can start with one tap."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future

from game.ai.coach.first_deal import first_deal
from game.logic.games import GAMES
from game.logic.log import DealLog, replay
from game.logic.terms import Terms
from game.scenes import starting
from game.scenes.addon import Addon
from game.scenes.context import Context
from game.scenes.kiosk.phone_table import PhoneTable
from game.scenes.table import TableScene
from game.table import local

LEVEL = "medium"


def shortest(game: str) -> Terms:
    return Terms(game, min(GAMES[game].lengths(())), GAMES[game].scorings[0])


class Offer:
    def __init__(
        self, ctx: Context, coach: Callable[["Offer"], Addon], done: Callable[[], object]
    ) -> None:
        """`coach` makes the first game's add-on. Its end makes this offer again."""
        self._ctx = ctx
        self._coach = coach
        self.done = done
        """The visitor says that they are leaving."""
        self.phones = PhoneTable(ctx, LEVEL)
        self.family: str | None = None
        self._deals: dict[Terms, Future[tuple[DealLog, int]]] = {}

    @property
    def games(self) -> dict[str, str]:
        """By family, the first that the operator offers."""
        offered = self._ctx.policy.games
        firsts = {GAMES[game].family: game for game in reversed(offered)}
        return {GAMES[game].family: game for game in offered if game in firsts.values()}

    @property
    def terms(self) -> Terms:
        return shortest(self.games.get(self.family or "", self._ctx.policy.games[0]))

    def prepare(self) -> None:
        """Have the worker look for the next first game's deal, which may take seconds."""
        if self.terms not in self._deals:
            seed = secrets.randbits(31)
            self._deals[self.terms] = self._ctx.worker.run(first_deal, self.terms, seed)

    def first_game(self) -> None:
        ctx, ordered = self._ctx, self._deals.pop(self.terms, None)
        if ordered and ordered.done() and not ordered.exception():
            log, seat = ordered.result()
        else:
            log, seat = first_deal(self.terms, secrets.randbits(31))
        contract = replay(log).view(seat).contract
        # The computers all have one level, and a partner should not be weak.
        level = LEVEL if contract and len(contract.sides[0]) > 1 else "easy"
        ctx.sound.play("start")
        ctx.home()
        table = local.practice(log, seat, ctx.name, ctx.worker, level)
        ctx.push(TableScene(ctx, table, addons=[self._coach(self)]))

    def real_game(self) -> None:
        starting.play(self._ctx, self.terms, LEVEL)

    def with_friends(self) -> None:
        self.phones.show(self.terms)
