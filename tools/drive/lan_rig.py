"""Tables and guests for the LAN tests and benchmarks, all on this machine's loopback."""

import os

from game.ai.worker import Inline, Thinker, checked_move
from game.logic.actions import Action
from game.logic.terms import Terms
from game.net.addresses import LOOPBACK, Address
from game.net.finding import Finder
from game.net.guest import Visit
from game.net.hosting import Hosted
from game.net.joining import Joined
from game.net.remote import Remote
from game.store.saves import Saves
from game.table.connection import TableState
from game.table.ledger import Ledger
from game.table.requests import Act, Ready
from game.table.room import Options
from game.table.seating import new_seating


def hosted(
    terms: Terms,
    name: str = "Hanna",
    pin: str = "",
    options: Options | None = None,
    thinker: Thinker | None = None,
    saves: Saves | None = None,
    level: str = "easy",
    place: int | None = 0,
) -> Hosted:
    """On ports that nothing else can be using."""
    os.environ["MATADOR_LAN"] = "loopback"
    ledger = Ledger(terms, new_seating(terms, name, level, place), options or Options(), pin=pin)
    return Hosted(ledger, thinker or Inline(), saves, port=0, discovery_ports=[0])


def joined(host: Hosted, name: str, watch: bool = False) -> Joined:
    visit = Visit(Address(LOOPBACK, host.port), name, host.pin, watch, first_patience=30)
    return Joined(visit, discovery_ports=())


def finder_of(*hosts: Hosted) -> Finder:
    os.environ["MATADOR_LAN"] = "loopback"
    return Finder([host.beacon.port for host in hosts if host.beacon.port])


class Player:
    """Plays a connection's seat as `easy` would, and remembers what it sent."""

    def __init__(self, connection: Remote) -> None:
        self.connection = connection
        self.state = TableState()
        self.sent: dict[int, Action] = {}
        self._answered: object = None

    @property
    def to_act(self) -> bool:
        return bool(self.state.prompt and self.state.prompt.to_act)

    def is_cut_off(self) -> bool:
        return self.state.reconnecting

    def is_back(self) -> bool:
        return self.state.view is not None and not self.state.reconnecting

    def read(self, seconds: float = 0) -> None:
        for message in self.connection.wait(seconds):
            self.state = self.state.after(message)
        if self.state.closed and not self.state.finished:
            raise ConnectionError(self.state.closed.reason.key)

    def choose(self) -> Act:
        state, view = self.state.state, self.state.view
        if view and state not in self.sent:
            self.sent[state] = checked_move("easy", view, state)
        return Act(state, self.sent[state])

    def step(self) -> None:
        """Answer the state once, and then read on."""
        view = self.state.view
        if view and self._answered != self.state.state and (self.to_act or view.result):
            self._answered = self.state.state
            self.connection.send(self.choose() if self.to_act else Ready(self.state.state))
        self.read()


class Figures:
    """Prints each figure beside its target. `status` is 1 once one has been missed."""

    def __init__(self) -> None:
        self.status = 0

    def note(self, name: str, figure: float, unit: str = "") -> None:
        print(f"{name:52}{figure:10.{0 if isinstance(figure, int) else 2}f} {unit}", flush=True)

    def at_most(self, name: str, figure: float, target: float, unit: str = "") -> None:
        self.status |= figure > target
        self.note(name, figure, f"{unit:3} target {target}{' MISSED' * (figure > target)}")

    def holds(self, claim: str, true: bool) -> None:
        self.status |= not true
        print(f"{claim:52}{'yes' if true else 'NO':>10}", flush=True)
