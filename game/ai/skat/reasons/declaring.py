"""Reasons for a bid, a discard, the choice of a game and throwing in."""

from collections.abc import Iterator

from game.ai.skat.heuristics.claims import nothing_to_play_for
from game.ai.skat.heuristics.hands import Setting, Stage, chance
from game.ai.skat.reasons.situation import suit_name, why
from game.logic.cards import SUITS, Cards, without
from game.logic.skat import calls
from game.logic.skat.cards import GRAND, JACKS, NULL, NULL_RANKS, POINTS, matadors, order_of, points
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.skat.offers import matador_words
from game.logic.text import Text
from game.logic.view import View

_PLAYABLE = 0.55
"""The chance by rule of thumb from which a hand is said to have a game in it."""
_WORTH_A_TRY = 0.4
"""The same, where the search has chosen to play."""
_WEAK = 6
"""A hand with no more trumps and side aces than this is short of the usual seven."""


def for_call(view: View, known: Knowledge, code: str) -> Iterator[Text]:
    phase, hand = view.question.phase, view.hand
    if phase == "declare":
        yield from _naming(view, known, known.rules.named(code))
    if phase == "answer" and code == calls.CONCEDE and nothing_to_play_for(view, known):
        yield why("decided")
    if phase not in ("bid", "hold", "choose"):
        return
    bid = int(view.question.codes[0]) if phase == "bid" else known.bid
    games = _by_promise(view, known, hand)
    if code == calls.PASS:
        yield from _passing(known, hand, bid, games)
        return
    playable = [game for game, odds in games if odds >= _WORTH_A_TRY]
    covering = [game for game in playable if _worth(game, hand) >= bid]
    if covering and code == calls.TAKE:
        yield why("take_skat", game=covering[0].label, value=_worth(covering[0], hand))
    elif covering and phase != "choose":
        yield why("worth", holding=_holding(covering[0], hand), value=_worth(covering[0], hand))
    elif playable and code == calls.HAND and calls.TAKE in view.question.codes:
        game = playable[0]
        if _worth(game, hand) >= bid:
            yield why("hand_level", holding=_holding(game, hand))
        elif _worth(known.rules.named(game.code + "H"), hand) >= bid:
            yield why("hand_covers", game=game.label, value=_worth(game, hand), bid=bid)


def _passing(
    known: Knowledge, hand: Cards, bid: int, games: list[tuple[Declaration, float]]
) -> Iterator[Text]:
    playable = [game for game, odds in games if odds >= _PLAYABLE]
    trumps, aces = max((_count(hand, suit) for suit in SUITS), key=sum)
    if playable and all(_worth(game, hand) < bid for game in playable):
        yield why("too_high", game=playable[0].label, value=_worth(playable[0], hand), bid=bid)
    if not playable and trumps + aces <= _WEAK:
        yield why("too_weak", trumps=_trumps(trumps), aces=_aces(aces))
    if known.bid and not set(JACKS[:2]) & set(hand):
        yield why("jacks_against")


def for_packet(view: View, known: Knowledge, cards: Cards) -> Iterator[Text]:
    if view.question.phase not in ("lay-away", "pass-on"):
        return
    kept = without(view.hand, cards)
    if known.ramsch:
        if points(cards) >= POINTS["CT"]:
            yield why("pass_points", points=points(cards))
        return
    trump = (known.declaration or _by_promise(view, known, kept)[0][0]).trump
    if trump == NULL:
        if _gaps(kept) < _gaps(view.hand):
            yield why("null_discard")
        return
    suit = order_of(trump).suit
    plain = [card for card in cards if suit[card] == card[0]]
    for card in plain:
        if card[1] == "T" and [c for c in view.hand if suit[c] == card[0]] == [card]:
            yield why("bare_ten_away", card=card)
    voids = sorted({card[0] for card in plain} - {suit[card] for card in kept})
    if voids:
        yield why("void_two") if len(voids) == 2 else why("void", suit=suit_name(voids[0]))
    if points(cards) >= POINTS["CT"]:
        yield why("bank", points=points(cards))
    if len(plain) == len(cards) and all(card[1] not in "AT" for card in cards):
        yield why("losers_away")


def _naming(view: View, known: Knowledge, game: Declaration) -> Iterator[Text]:
    hand, value = view.hand, _worth(game, view.hand + known.skat)
    trumps, aces = _count(hand, game.trump)
    if game.is_null:
        fits = _gaps(hand) <= 1
    elif game.trump == GRAND:
        fits = trumps + aces >= 4
    else:
        fits = trumps == max(_count(hand, suit)[0] for suit in SUITS)
    if fits and value >= known.bid:
        yield why("worth", holding=_holding(game, hand, known.skat), value=value)


def _by_promise(view: View, known: Knowledge, hand: Cards) -> list[tuple[Declaration, float]]:
    """The plainest game of each kind with its chance by rule of thumb, the best first."""
    stage: Stage = "kept" if known.found else "before skat"
    place, named = known.active.index(view.seat), known.rules.declarations
    codes = [code if code in named else code + "H" for code in (*SUITS, GRAND, NULL, "NO")]
    games = [named[code] for code in codes if code in named]
    odds = [chance(stage, game.trump, hand, Setting(place, open=game.open)) for game in games]
    return sorted(zip(games, odds, strict=True), key=lambda pair: (pair[0].open, -pair[1]))


def _worth(game: Declaration, cards: Cards) -> int:
    return game.worth(matadors(cards, game.trump))


def _holding(game: Declaration, hand: Cards, skat: Cards = ()) -> Text:
    """What speaks for a game."""
    if game.is_null:
        gaps = _gaps(hand)
        return why("holding.null" if gaps else "holding.safe_null", game=game.label, count=gaps)
    trumps, aces = _count(hand, game.trump)
    level = matador_words(matadors(hand + skat, game.trump))
    return why(
        "holding.trumps", game=game.label, matadors=level, trumps=_trumps(trumps), aces=_aces(aces)
    )


def _count(hand: Cards, trump: str) -> tuple[int, int]:
    """The trumps, and the aces beside them."""
    trumps = order_of(trump).trumps
    return len(hand) - len(without(hand, trumps)), sum(c[1] == "A" for c in without(hand, trumps))


def _trumps(count: int) -> Text:
    return why("holding.trump_count", count=count)


def _aces(count: int) -> Text:
    return why("holding.aces", count=count) if count else why("holding.no_ace")


def _gaps(hand: Cards) -> int:
    """The suits in which a null can be made to take a trick."""
    heights = [sorted(NULL_RANKS[::-1].index(c[1]) for c in hand if c[0] == s) for s in SUITS]
    return sum(any(height > 2 * below for below, height in enumerate(suit)) for suit in heights)
