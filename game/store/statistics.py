"""What the saved sessions say of each player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.logic.games import GAMES
from game.logic.result import Outcome
from game.logic.text import Text
from game.store.saves import Header
from game.words import LANGUAGES, Words, english


class Who(NamedTuple):
    """A computer at another level is another player."""

    name: str
    level: str | None


@dataclass
class Rate:
    played: int = 0
    won: int = 0

    def count(self, won: bool) -> None:
        self.played += 1
        self.won += won

    @property
    def percent(self) -> int | None:
        return round(100 * self.won / self.played) if self.played else None


@dataclass
class Career:
    """One player's figures in one family of games."""

    matches: Rate = field(default_factory=Rate)
    """Finished sessions. A shared first place is a win."""
    declared: Rate = field(default_factory=Rate)
    defended: Rate = field(default_factory=Rate)
    deals: int = 0
    contracts: dict[str, Rate] = field(default_factory=dict)
    """As declarer, by the contract's code."""
    labels: dict[str, Text] = field(default_factory=dict)
    sessions: list[Header] = field(default_factory=list)


class Statistics:
    def __init__(self, words: Words = english) -> None:
        # Somebody who gave no name is the same player in every language.
        unnamed = "ui.default_name"
        self._aliases = {Words(language)(unnamed): words(unnamed) for language in LANGUAGES}
        self._aliases["Spieler"] = words(unnamed)  # the German one that release 0.1.0 stored
        self.careers: dict[Who, dict[str, Career]] = {}
        """By player, and then by the family of games."""

    def add(self, header: Header, outcomes: Sequence[Outcome]) -> None:
        counted = [outcome for outcome in outcomes if not outcome.result.void]
        if not counted:
            return
        game = GAMES[header.terms.game]
        places = {s.player: s.place for s in game.standings(header.terms, outcomes)}
        names = [self._aliases.get(name, name) for name in header.names]
        for player, who in enumerate(map(Who, names, header.levels)):
            career = self.careers.setdefault(who, {}).setdefault(game.family, Career())
            career.sessions.append(header)
            if header.finished:
                career.matches.count(places[player] == 1)
            for outcome in counted:
                _count_deal(career, outcome, outcome.plan.players.index(player))

    @property
    def players(self) -> list[Who]:
        """People before computers, each in the order in which they were added."""
        return sorted(self.careers, key=lambda who: who.level is not None)


def _count_deal(career: Career, outcome: Outcome, seat: int) -> None:
    result = outcome.result
    if seat not in outcome.plan.active:
        return
    career.deals += 1
    if result.declarer is None:
        return
    won = seat in result.winners
    if seat == result.declarer:
        career.declared.count(won)
        career.contracts.setdefault(result.contract, Rate()).count(won)
        career.labels.setdefault(result.contract, result.label)
    elif won != (result.declarer in result.winners):
        career.defended.count(won)


def totals_by_deal(header: Header, outcomes: Sequence[Outcome]) -> list[list[int]]:
    """For each player, the total at the start and after every deal that counted."""
    game = GAMES[header.terms.game]
    ends = [0, *(end for end, outcome in enumerate(outcomes, 1) if not outcome.result.void)]
    steps = [game.totals(header.terms, outcomes[:end]) for end in ends]
    return [list(totals) for totals in zip(*steps, strict=True)]
