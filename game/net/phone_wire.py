"""The messages that only a phone sends or is sent. Their texts travel as finished words."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from game.logic.text import Text
from game.present.events import EventModel
from game.present.model import Model, StandingOrder, TableModel
from game.present.screen import PageName, Pages, Screen
from game.table.requests import Act


class Prefer(Struct, frozen=True, tag="prefer"):
    """Before the hello, and whenever a setting changes."""

    language: Literal["en", "de", "fi"] = "en"
    deck: Literal["french", "german"] = "french"
    sort_order: Literal["trumps_left", "trumps_right", "suits"] = "trumps_left"
    speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    confirm_card: bool = False
    play_forced: bool = False


class KeepOrder(Struct, frozen=True, tag="order"):
    """A control's standing order, with the request that the same press makes."""

    order: StandingOrder
    request: Act | None = None


class Picked(Struct, frozen=True, tag="picked"):
    """The cards chosen so far for the packet of this state."""

    state: int
    cards: tuple[str, ...]


class OpenPage(Struct, frozen=True, tag="open"):
    page: PageName


class Step(Model, frozen=True, tag="step"):
    """One event, and the table just after it. The page shows steps in turn, at their pace."""

    event: EventModel
    table: TableModel


class Advice(Model, frozen=True, tag="advice"):
    state: int
    reason: Text
    request: Act | None = None


class ChatLine(Model, frozen=True, tag="said"):
    name: str
    words: Text | str
    own: bool


class Remark(Model, frozen=True, tag="remark"):
    text: Text
    refusal: bool = False


class Ended(Model, frozen=True, tag="closed"):
    reason: Text
    key: str
    adjourned: bool


class Custom(Model, frozen=True, tag="custom"):
    """A screen that a module of the page draws in place of the lobby and the table."""

    module: str
    data: Any


FromPhone: TypeAlias = Prefer | KeepOrder | Picked | OpenPage
ToPhone: TypeAlias = Screen | Step | Pages | Advice | ChatLine | Remark | Ended | Custom

FROM_PHONE = ("prefer", "order", "picked", "open")
