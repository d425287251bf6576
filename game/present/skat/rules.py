"""The rules page of each Skat rule set."""

from game.logic.skat import rule_set
from game.logic.skat.cards import POINTS, order_of
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.present.rules import Block, Fan, Grid, Heading, Topic

SIMPLE, INTERNATIONAL, HISTORIC = "skat-simple", "skat", "skat-historic"

PLAIN_SUIT = Fan(tuple("S" + rank for rank in order_of("G").ranks if rank != "J"))
NULL_SUIT = Fan(tuple("S" + rank for rank in order_of("N").ranks))
TRUMPS = Fan(order_of("H").trumps)
_COUNTERS = ("HA", "HT", "HK", "HQ", "HJ", "H9", "H8", "H7")
CARD_POINTS = Fan(_COUNTERS, tuple(str(POINTS[card]) for card in _COUNTERS))


def _texts(*keys: str) -> tuple[Text, ...]:
    return tuple(say(f"learn.rules.skat.{key}") for key in keys)


def base_values(game: str) -> Grid:
    declarations = rule_set(game).declarations

    def row(key: str, suffix: str) -> tuple[Text | str, ...]:
        return *_texts(key), *(str(declarations[trump + suffix].base) for trump in "DHSCG")

    names: tuple[Text | str, ...] = ("", *(say(f"skat.trump.{trump}") for trump in "DHSCG"))
    if game == HISTORIC:
        return Grid((names, row("tournee_unit", "1"), row("solo_unit", "H")), 1.2)
    return Grid((names, row("base", "")), 1.2)


def topics(terms: Terms) -> list[Topic]:
    game = terms.game
    play: tuple[Block, ...] = (
        *_texts("sides", "follow", "plain"),
        PLAIN_SUIT,
        *_texts("trumps"),
        TRUMPS,
        *_texts("grand", "null"),
        NULL_SUIT,
        *(() if game == SIMPLE else _texts("ending")),
    )
    ladder = say("learn.rules.skat.ladder", ladder=", ".join(map(str, rule_set(game).ladder)))
    jumps = _texts("no_jumps" if game == SIMPLE else "jumps", _all_pass(terms))
    bidding = (*_texts("auction", "declarer"), *jumps, ladder)
    points: tuple[Block, ...] = (*_texts("points"), CARD_POINTS, *_texts("target"))
    schneider = _texts("schneider_historic" if game == HISTORIC else "schneider")
    return [
        Topic("play", play, ("play", "answer")),
        Topic("bidding", bidding, ("bid", "hold")),
        Topic("games", _games(game), ("choose", "turn", "lay-away", "declare")),
        Topic("points", points + schneider),
        Topic("score", _score(game), ("over",)),
    ]


def _all_pass(terms: Terms) -> str:
    if terms.game == SIMPLE:
        return "dealt_again"
    if terms.game == HISTORIC:
        return "passed_in" if "no-ramsch" in terms.rules else "ramsch_historic"
    return "ramsch" if {"ramsch", "schieberamsch"} & set(terms.rules) else "passed_in"


def _games(game: str) -> tuple[Block, ...]:
    if game != HISTORIC:
        return _texts("skat", "hand", "choice", *(["announce", "null_ouvert"] * (game != SIMPLE)))
    blocks: list[Block] = [*_texts("commit")]
    for name in ("tournee", "solo", "gucki"):
        title, words = _texts(f"{name}_title", name)
        blocks += [Heading(title), words]
    return tuple(blocks)


def _score(game: str) -> tuple[Block, ...]:
    own = {
        SIMPLE: ("levels", "null_simple", "loss"),
        INTERNATIONAL: ("levels", "levels_announced", "null_values", "loss"),
        HISTORIC: ("levels_historic", "other_units", "loss_historic"),
    }
    return *_texts("value"), base_values(game), *_texts("matadors", *own[game], "overbid")
