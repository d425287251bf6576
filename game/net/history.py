"""A guest's own record of the sessions played at other people's tables."""

import time

from game.logic.log import DealLog
from game.logic.result import Outcome
from game.store.saves import Header, Save, SavedDeal, Saves
from game.table.connection import TableState


class Diary:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._logs: dict[int, DealLog] = {}
        self._started = time.time()
        self._written = ""

    def note(self, table: str, state: TableState) -> None:
        """Look at the state after each message."""
        room, view = state.room, state.view
        if room is None or view is None:
            self._logs, self._started = {}, time.time()
            return
        if state.log:
            self._logs[len(state.outcomes) - 1] = state.log
        # The last state's number names the session, so a rejoin cannot record it twice.
        id = f"{table}-{room.person}-{state.state}"
        if state.finished and view.seat >= 0 and id != self._written:
            self._written = id
            header = Header(
                terms=room.terms,
                names=tuple(player.name for player in room.players),
                levels=tuple(p.level if p.person is None else None for p in room.players),
                place=view.plan.players[view.seat],
                lan=True,
                guest=True,
                assisted=room.assisted,
                finished=True,
                id=id,
                started=self._started,
            )
            deals = [SavedDeal(self._log(at, o), o) for at, o in enumerate(state.outcomes)]
            self._saves.write(Save(header, tuple(deals)))

    def _log(self, index: int, outcome: Outcome) -> DealLog | None:
        log = self._logs.get(index)
        return log if log and log.plan == outcome.plan else None
