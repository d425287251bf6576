"""The `EX` tag: the terms and plan of a deal that the server's form has no room for."""

import re

from msgspec.structs import replace

from game.logic.records.format import RecordError, fault
from game.logic.records.tags import excerpt, squeezed
from game.logic.skat import GAMES, bierlachs, rule_set
from game.logic.skat.bock import Schedule
from game.logic.skat.international import ANY_BID
from game.logic.skat.rules import LAST_ROUND_FACT
from game.logic.terms import Plan, Terms

VERSION = 1

_SERVERS = Terms("skat", 1)
_COUNTS = ("deal", "of", LAST_ROUND_FACT, *bierlachs.FACTS, *Schedule.__struct_fields__)
_FIELDS = ("version", "game", "scoring", "rules", *_COUNTS)


def write_extension(terms: Terms, plan: Plan) -> str:
    """Empty for a deal that the server could have recorded."""
    rules = [rule for rule in terms.rules if rule != ANY_BID]
    if not rules and (terms.game, terms.scoring) == (_SERVERS.game, _SERVERS.scoring):
        return ""
    fields = {
        "version": VERSION,
        "game": terms.game,
        "scoring": terms.scoring,
        "rules": "+".join(rules),
        "deal": plan.number,
        "of": terms.deals,
        **plan.facts,
    }
    return ",".join(f"{name}:{value}" for name, value in fields.items() if value)


def read_extension(text: str | None) -> tuple[Terms, Plan]:
    if text is None:
        return _SERVERS, rule_set(_SERVERS.game).fresh_plan(_SERVERS, 1)
    pairs = [field.partition(":")[::2] for field in squeezed(text).lower().split(",") if field]
    fields = dict(pairs)
    if fields.get("version") != str(VERSION):
        raise fault("extension_version", version=excerpt(fields.get("version", "?")))
    _check_names([name for name, _ in pairs])
    counts = {name: _count(name, fields[name]) for name in _COUNTS if name in fields}
    number = max(1, counts.pop("deal", 1))
    terms = replace(_terms(fields), deals=max(1, counts.pop("of", 1)))
    game = rule_set(terms.game)
    if not game.is_open_ended(terms):
        terms = replace(terms, deals=max(number, terms.deals))
    return terms, game.plan_with(terms, number, {name: n for name, n in counts.items() if n})


def _check_names(names: list[str]) -> None:
    """A field that was passed over would silently change the rules."""
    for name in names:
        if name not in _FIELDS:
            raise fault("unknown_field", field=excerpt(name), fields=", ".join(_FIELDS))
        if names.count(name) > 1:
            raise fault("doubled_field", field=name)


def _terms(fields: dict[str, str]) -> Terms:
    name = fields.get("game", _SERVERS.game)
    if name not in (game.name for game in GAMES):
        raise fault("unknown_game", game=excerpt(name))
    rules = tuple(excerpt(rule) for rule in fields.get("rules", "").split("+") if rule)
    terms = Terms(name, 1, excerpt(fields.get("scoring", _SERVERS.scoring)), rules)
    if reason := rule_set(name).rules_objection(terms):
        raise RecordError(reason)
    return terms


def _count(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise fault("bad_field", field=excerpt(f"{name}:{text}"))
    return int(text)
