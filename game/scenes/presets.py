"""The ready-made set-ups, and how the player's changes to them are kept in order."""

from collections.abc import Collection

from msgspec.structs import replace

from game.logic import skat
from game.logic.games import GAMES
from game.logic.terms import Switch, Terms
from game.logic.text import Text, say
from game.store.settings import Setup

PRESETS = skat.PRESETS | {
    name: Terms(name, game.default_deals)
    for name, game in GAMES.items()
    if all(terms.game != name for terms in skat.PRESETS.values())
}
"""A game that has no presets of its own is one."""


def preset_text(preset: str, part: str) -> Text:
    """Its `label` or its `help`."""
    return say(f"{'preset' if preset in skat.PRESETS else 'game'}.{preset}.{part}")


def offered(games: Collection[str]) -> list[str]:
    return [name for name, terms in PRESETS.items() if terms.game in games]


def chosen(setup: Setup, games: Collection[str]) -> tuple[str, Terms]:
    """The remembered preset and terms, as far as they can be played here."""
    presets = offered(games)
    preset = setup.preset if setup.preset in presets else presets[0]
    terms = setup.terms.get(preset, PRESETS[preset])
    return preset, tidied(replace(terms, game=PRESETS[preset].game))


def switches_for(terms: Terms) -> list[Switch]:
    """Those that apply, given the ones that are on."""
    switches = GAMES[terms.game].switches
    return [s for s in switches if not s.needs or set(s.needs) & set(terms.rules)]


def tidied(terms: Terms) -> Terms:
    """Without the rules that have lost their ground, and with the nearest length on offer."""
    game = GAMES[terms.game]
    while True:
        rules = tuple(s.name for s in switches_for(terms) if s.name in terms.rules)
        if rules == terms.rules:
            break
        terms = replace(terms, rules=rules)
    if game.rules_objection(terms):
        terms = replace(terms, scoring=game.scorings[0])
    if game.length_objection(terms):
        nearest = min(game.lengths(rules), key=lambda deals: abs(deals - terms.deals))
        terms = replace(terms, deals=nearest)
    return terms


def switched(terms: Terms, rule: str, on: bool) -> Terms:
    """With a rule on or off. If that changes the seats, the number of rounds stays."""
    game = GAMES[terms.game]
    rules = (*terms.rules, rule) if on else tuple(r for r in terms.rules if r != rule)
    deals = terms.deals * game.seats(rules) // game.seats(terms.rules)
    return tidied(replace(terms, rules=rules, deals=deals))
