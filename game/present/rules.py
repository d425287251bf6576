"""The rules pages as data. `game.present.<family>.rules` has a family's own `topics`."""

from collections.abc import Collection
from typing import NamedTuple, TypeAlias

from game.logic.cards import Cards
from game.logic.games import GAMES, part
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.present.model import Model


class Heading(Model, frozen=True, tag="heading"):
    text: Text


class Fan(Model, frozen=True, tag="fan"):
    """Cards in a row, each with a figure beneath it if there are `tags`."""

    cards: Cards
    tags: tuple[str, ...] = ()


class Grid(Model, frozen=True, tag="grid"):
    """A small table. Its first row and column are headings."""

    rows: tuple[tuple[Text | str, ...], ...]
    first_column: float = 2
    """Its width, where the others have one."""


Block: TypeAlias = Text | Heading | Fan | Grid


class Topic(NamedTuple):
    """One tab of a rules page. Its label is `learn.topic.<name>`."""

    name: str
    blocks: tuple[Block, ...]
    phases: Collection[str] = ()
    """During these phases of a deal, the page opens here."""


class RulesTopic(Model, frozen=True):
    name: str
    label: Text
    blocks: tuple[Block, ...]


class RulesPage(Model, frozen=True):
    title: Text
    topics: tuple[RulesTopic, ...]
    opening: str
    """The name of the topic that is shown first."""


def topics(terms: Terms) -> list[Topic]:
    """The game's own, and last the scoring and switches in force."""
    game = GAMES[terms.game]
    agreed = [f"scoring.{terms.scoring}"] * (len(game.scorings) > 1)
    agreed += [f"switch.{rule}" for rule in terms.rules]
    blocks: list[Block] = []
    for key in (f"game.{game.name}", *agreed):
        blocks += [Heading(say(f"{key}.label")), say(f"{key}.help")]
    if not terms.rules:
        blocks.append(say("learn.no_options"))
    own = part("game.present.{family}.rules", terms.game)
    return [*(own.topics(terms) if own else ()), Topic("options", tuple(blocks))]


def rules_page(terms: Terms, phase: str | None) -> RulesPage:
    every = topics(terms)
    return RulesPage(
        say("learn.rules_of", game=say(f"game.{terms.game}.label")),
        tuple(RulesTopic(t.name, say(f"learn.topic.{t.name}"), t.blocks) for t in every),
        next((topic for topic in every if phase in topic.phases), every[0]).name,
    )
