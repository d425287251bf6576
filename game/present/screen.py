"""All that a phone shows while its table is at rest, and the pages that it can ask for."""

from typing import Literal, TypeAlias

from game.logic.games import GAMES
from game.logic.text import Text, say
from game.present.events import Moment
from game.present.lobby import Lobby, lobby
from game.present.model import Auction, Model, TableModel
from game.present.presenter import presenter_of
from game.present.reader import Reader
from game.present.rules import RulesPage, rules_page
from game.present.scores import ScoreListModel, score_list
from game.present.table import table_model
from game.present.waiting import Waiting, waiting
from game.present.wording import has_german_suits
from game.table.connection import TableState
from game.table.room import Room

PageName: TypeAlias = Literal["scores", "calls", "rules"]


class Screen(Model, frozen=True, tag="screen"):
    state: int
    terms: tuple[Text, ...]
    """The game first, then its length and what was agreed."""
    german_suits: bool
    """Whether the German pack can show this game."""
    lobby: Lobby
    waiting: Waiting
    table: TableModel | None
    """None while people wait in the lobby."""
    fresh: bool = False
    """It does not follow from the screens before it, so nothing is to be animated."""


class Pages(Model, frozen=True, tag="pages"):
    scores: ScoreListModel | None = None
    calls: Auction | None = None
    rules: RulesPage | None = None


def screen(room: Room, state: TableState, reader: Reader, *, fresh: bool) -> Screen:
    terms = room.terms
    named = say(f"game.{terms.game}.label"), GAMES[terms.game].length_text(terms)
    switches = (say(f"switch.{rule}.label") for rule in terms.rules)
    return Screen(
        state=state.state,
        terms=(*named, *switches),
        german_suits=has_german_suits(terms.game),
        lobby=lobby(room),
        waiting=waiting(state),
        table=None if room.stage == "lobby" else table_model(Moment(state), reader),
        fresh=fresh,
    )


def pages(name: PageName, room: Room, state: TableState) -> Pages:
    """Only the one that is named is filled in."""
    if name == "scores":
        return Pages(scores=score_list(room, state.outcomes))
    if name == "rules":
        return Pages(rules=rules_page(room.terms, state.prompt.phase if state.prompt else None))
    return Pages(calls=presenter_of(room.terms.game).auction(state.view) if state.view else None)
