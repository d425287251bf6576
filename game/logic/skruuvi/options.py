"""The kinds of deal, and the options that a table can switch on."""

from game.logic.terms import Switch

KITTY_GAME = "kitty"
KOTKA_GAME = "kotka"
BOLSHEVIK_GAME = "bolshevik"

BOLSHEVIK_ROUND = "bolshevik"
KOTKA_RANKING = "kotka-ranking"
REDOUBLE_X4 = "redouble-x4"
NO_ACES_IF_FAILED = "no-aces-if-failed"
ORDERED_PACKETS = "ordered-packets"

SWITCHES = tuple(
    map(Switch, (BOLSHEVIK_ROUND, KOTKA_RANKING, REDOUBLE_X4, NO_ACES_IF_FAILED, ORDERED_PACKETS))
)
