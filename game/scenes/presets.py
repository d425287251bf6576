"""The ready-made set-ups, and how the player's changes to them are kept in order."""

from collections.abc import Collection

from msgspec.structs import replace

from game.logic.games import GAMES, part
from game.logic.terms import Switch, Terms
from game.logic.text import Text, say
from game.store.settings import Setup


def all_presets() -> dict[str, Terms]:
    """Those of each family's `PRESETS`. A game that has none is one itself."""
    found: dict[str, Terms] = {}
    for name, game in GAMES.items():
        family = getattr(part("game.logic.{family}", name), "PRESETS", {})
        own = {preset: terms for preset, terms in family.items() if terms.game == name}
        found |= own or {name: Terms(name, game.default_deals)}
    return found


def preset_text(preset: str, which: str) -> Text:
    """Its `label` or its `help`."""
    return say(f"{'game' if preset in GAMES else 'preset'}.{preset}.{which}")


def offered(games: Collection[str]) -> list[str]:
    return [name for name, terms in all_presets().items() if terms.game in games]


def chosen(setup: Setup, games: Collection[str]) -> tuple[str, Terms]:
    """The remembered preset and terms, as far as they can be played here."""
    names = offered(games)
    preset = setup.preset if setup.preset in names else names[0]
    usual = all_presets()[preset]
    return preset, tidied(replace(setup.terms.get(preset, usual), game=usual.game))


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
