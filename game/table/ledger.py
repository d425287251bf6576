"""All that a table must remember besides its deals."""

import secrets
import time

from msgspec import Struct, field

from game.logic.terms import Terms
from game.table.room import Options
from game.table.seating import Seating

VERSION = 1


def new_id() -> str:
    return secrets.token_hex(8)


class Ledger(Struct):
    terms: Terms
    seating: Seating
    options: Options = Options()
    lan: bool = False
    pin: str = ""
    port: int = 0
    """Where a LAN table last listened, which is where its guests look first."""
    web_port: int = 0
    headless: bool = False
    assigned: bool = False
    """The host gives out the places, and nobody else moves, starts or asks for a rematch."""
    seed: int | None = None
    assisted: bool = False
    state: int = 0
    """It counts up with every change of the cards, through take-backs, rematches and restarts."""
    table: str = field(default_factory=new_id)
    """Names the table to its guests for as long as they stay together."""
    session: str = field(default_factory=new_id)
    """Names the saved game. A rematch has a new one."""
    started: float = field(default_factory=time.time)
    version: int = VERSION

    def renew(self) -> None:
        """For a rematch. It has new cards, so a seed does not carry over."""
        self.session, self.started = new_id(), time.time()
        self.seed, self.assisted = None, False
