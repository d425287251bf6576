"""The rules page of Skruuvi."""

from game.logic.cards import RANKS
from game.logic.skruuvi import phases
from game.logic.skruuvi.bids import GRAND, MISERE, Bid
from game.logic.skruuvi.options import (
    BOLSHEVIK_ROUND,
    KOTKA_RANKING,
    NO_ACES_IF_FAILED,
    ORDERED_PACKETS,
)
from game.logic.skruuvi.scoring import GRID, redoubled
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.present.rules import Block, Fan, Grid, Heading, Topic

LEVELS = (5, 6, 7)


def _text(key: str, **values: int) -> Text:
    return say(f"learn.rules.skruuvi.{key}", **values)


def _texts(*keys: str) -> tuple[Text, ...]:
    return tuple(map(_text, keys))


def _row(key: str, figures: list[int], form: str = "d") -> tuple[Text | str, ...]:
    return _text(key), *(format(figure, form).replace("-", "−") for figure in figures)


TARGETS = Grid(
    (
        _row("level", [*range(1, 8)]),
        _row("at_least", [Bid(level, GRAND).target for level in range(1, 8)]),
        _row("at_most", [Bid(level, MISERE).target for level in range(1, 8)]),
    ),
    6,
)


def stakes_grid(misere: bool) -> Grid:
    stakes = [GRID[level, misere] for level in LEVELS]
    return Grid(
        (
            _row("misere_level" if misere else "suit_level", [*LEVELS]),
            _row("made", [value.made for value in stakes], "+d"),
            _row("one_off", [-value.first_undertrick for value in stakes], "+d"),
        ),
        3,
    )


def topics(terms: Terms) -> list[Topic]:
    def option(rule: str, *blocks: Block) -> tuple[Block, ...]:
        return blocks if rule in terms.rules else ()

    def effect(rule: str) -> tuple[Block, ...]:
        return option(rule, say(f"switch.{rule}.help"))

    def titled(title: str, *keys: str) -> tuple[Block, ...]:
        return Heading(say(f"skruuvi.{title}")), *_texts(*keys)

    suit = Fan(tuple("S" + rank for rank in RANKS))
    play: tuple[Block, ...] = (_text("sides"), suit, *_texts("play", "lead", "session"))
    bidding: tuple[Block, ...] = (_text("bid"), TARGETS, _text("order"), *effect(KOTKA_RANKING))
    deals = (
        *titled("kind.kitty", "kitty", "packet", "swap"),
        *titled("kind.kotka", "kotka"),
        *titled("all_pass", "all_pass"),
        *option(BOLSHEVIK_ROUND, *titled("kind.bolshevik", "bolshevik", "bolshevik_score")),
    )
    score = (
        stakes_grid(misere=False),
        stakes_grid(misere=True),
        _text("margins"),
        _text("doubles", times=redoubled(terms.rules)),
        _text("aces"),
        *effect(NO_ACES_IF_FAILED),
    )
    parts = ("suit", "other", "stop", "high", "packet", "second")
    partner = _texts("convention", *(f"convention_{part}" for part in parts))
    passing = (phases.PACKET, phases.HAND_ON, phases.RETURN, phases.SWAP, phases.SWAP_BACK)
    return [
        Topic("play", play, (phases.PLAY,)),
        Topic("bids", bidding + _texts("auction", "second"), phases.AUCTIONS),
        Topic("deals", deals, (*passing, phases.EXCHANGE, phases.OFFER, phases.KEEP, phases.NAME)),
        Topic("score", score, (phases.DOUBLING, phases.REDOUBLING, phases.OVER)),
        Topic("partner", partner + option(ORDERED_PACKETS, _text("convention_order"))),
    ]
