"""Following suit and winning tricks, the same in every game."""

from typing import TypeAlias

from game.logic.actions import Prompt
from game.logic.cards import Card, Cards, Ranking
from game.logic.text import say

Trick: TypeAlias = tuple[tuple[int, Card], ...]
"""Each seat with its card, in the order played."""


def winning(trick: Trick, order: Ranking) -> tuple[int, Card]:
    """The seat and card that hold a full or partial trick."""
    best = trick[0]
    for play in trick[1:]:
        if order.beats(play[1], best[1]):
            best = play
    return best


def playable(hand: Cards, trick: Trick, order: Ranking) -> Cards:
    if not trick:
        return hand
    suit = order.suit
    led = suit[trick[0][1]]
    return tuple([card for card in hand if suit[card] == led]) or hand


def ask_for_card(hand: Cards, trick: Trick, order: Ranking) -> Prompt:
    """The prompt for the seat whose turn it is to play."""
    if not trick:
        return Prompt("play", say("rules.lead"), playable=hand)
    led = order.suit[trick[0][1]]
    cards = playable(hand, trick, order)
    if order.suit[cards[0]] != led:
        return Prompt("play", say(f"rules.void.{led}"), playable=cards)
    why_not = say(f"rules.must_follow.{led}")
    return Prompt("play", say(f"rules.follow.{led}"), playable=cards, why_not=why_not)
