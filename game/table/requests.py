"""What a person can ask of a table."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.logic.actions import Action
from game.table.room import Options

PHRASES = ("hello", "good_luck", "well_played", "thanks", "sorry", "hurry", "moment", "again")
"""One-tap chat. Their words are `phrase.<name>`."""


class Act(Struct, frozen=True, tag="act"):
    """An answer to the prompt of state number `state`. A stale one is dropped in silence."""

    state: int
    action: Action


class Ready(Struct, frozen=True, tag="ready"):
    """Done with the result shown at `state`. The next deal starts when everybody is."""

    state: int


class Rematch(Struct, frozen=True, tag="rematch"):
    """Ready for another session with the same people, after the one that ended at `state`."""

    state: int


class Back(Struct, frozen=True, tag="back"):
    """Take the seat back from the computer that the turn clock put there."""


class Sit(Struct, frozen=True, tag="sit"):
    """Take a computer's place, or with None stand up to watch."""

    place: int | None


class Swap(Struct, frozen=True, tag="swap"):
    """In the lobby, a seated person changes places with whoever has `place`.

    It names the outcome, so two people who ask for the same swap do not undo it. Only the host
    and the leader may move somebody else.
    """

    person: int
    place: int


class Chat(Struct, frozen=True, tag="chat"):
    text: str


class Phrase(Struct, frozen=True, tag="phrase"):
    name: str


class UseHint(Struct, frozen=True, tag="hint"):
    """A hint is being shown, so the session is marked as assisted."""


class TakeBack(Struct, frozen=True, tag="take_back"):
    """In solo play, return to the player's last decision of this deal."""


class Leave(Struct, frozen=True, tag="leave"):
    """Give up the seat for good. From a LAN host, it ends the table for good."""


class Compare(Struct, frozen=True, tag="compare"):
    """Between a club's tables: which of a duplicate evening's deals to show, from 0."""

    deal: Annotated[int, Meta(ge=0)]


class Start(Struct, frozen=True, tag="start"):
    """Start the session, or go on without those who are not ready or not back."""


class Pause(Struct, frozen=True, tag="pause"):
    """Host only: stop or resume the computers and the clocks."""

    paused: bool


class SetLevel(Struct, frozen=True, tag="level"):
    place: int
    level: str


class DrawLots(Struct, frozen=True, tag="lots"):
    """In the lobby, give everybody a place at random."""


class WaitLonger(Struct, frozen=True, tag="wait_longer"):
    """Add a minute to the clock that runs for this place."""

    place: int


class StandIn(Struct, frozen=True, tag="stand_in"):
    """Let the computer play now for the person who is missing from this place."""

    place: int


class SetOptions(Struct, frozen=True, tag="options"):
    """Host only."""

    options: Options


class SetPin(Struct, frozen=True, tag="pin"):
    """Host only. An empty PIN opens the table to all."""

    pin: str


class Remove(Struct, frozen=True, tag="remove"):
    """Host only: send a guest or a watcher away."""

    person: int


class ShareScreen(Struct, frozen=True, tag="share_screen"):
    """Host only, in the lobby: give up the seat and be no person here. `Sit` undoes it."""


class Rename(Struct, frozen=True, tag="rename"):
    """Host only, in the lobby: for a table that was opened before its host had given a name."""

    name: str


class GiveSeat(Struct, frozen=True, tag="give_seat"):
    """Host only: a person takes an absent one's place, name and cards. The old token is void."""

    person: int
    place: int


LeaderRequest: TypeAlias = Start | SetLevel | DrawLots | WaitLonger | StandIn
HostRequest: TypeAlias = (
    LeaderRequest | Pause | SetOptions | SetPin | Remove | GiveSeat | ShareScreen | Rename
)
Request: TypeAlias = (
    Act
    | Ready
    | Rematch
    | Back
    | Sit
    | Swap
    | Chat
    | Phrase
    | UseHint
    | TakeBack
    | Leave
    | Compare
    | HostRequest
)
