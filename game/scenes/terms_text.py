"""A table's terms in words."""

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.logic.text import say
from game.words import Words


def headline(terms: Terms, words: Words) -> str:
    """The game and its length."""
    game = GAMES.get(terms.game)
    length = game.length_text(terms) if game else say("setup.deals", count=terms.deals)
    return f"{words(f'game.{terms.game}.label')} · {words(length)}"


def particulars(terms: Terms, words: Words) -> list[str]:
    """The scoring, unless it is the usual one, and the switches that are on."""
    usual = terms.game not in GAMES or terms.scoring == GAMES[terms.game].scorings[0]
    scoring = [] if usual else [words(f"scoring.{terms.scoring}.label")]
    return scoring + [words(f"switch.{rule}.label") for rule in terms.rules]


def describe(terms: Terms, words: Words) -> str:
    return " · ".join([headline(terms, words), *particulars(terms, words)])
