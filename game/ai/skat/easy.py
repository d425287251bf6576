"""A keen beginner: bids on a count of trumps and aces, looks only at the trick, and forgets."""

from random import Random

from game.ai.skat import house
from game.ai.skat.characters import STEADY, Character
from game.ai.skat.heuristics.claims import nothing_to_play_for
from game.logic.actions import Action, Call, Give, Play, Prompt
from game.logic.cards import TRUMP, Card, Cards, without
from game.logic.shuffle import derive
from game.logic.skat import calls
from game.logic.skat.cards import GRAND, JACKS, NULL, NULL_RANKS, POINTS, matadors, order_of
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge, know
from game.logic.tricks import winning
from game.logic.view import View

PLAYABLE = 5.7
"""The `_strength` from which a hand is worth a game."""
GRAND_FROM, SOLO = 5.7, 8.0
"""The `_strength` from which it prefers grand, and from which it leaves the skat alone."""
MOOD = 0.5
"""How far it may over- or underrate a hand."""
_POINTS_A_TRUMP = 40
"""Turns a character's shifts into `_strength`."""
WHIM = 0.1
"""How often a card is played without a thought."""


@house.choosing
def choose(view: View, seed: int, character: Character = STEADY) -> Action:
    prompt = view.question
    if forced := prompt.forced:
        return forced
    known = know(view)
    if prompt.packet:
        return Give(_spare_cards(view.hand, known, prompt.packet.choices))
    if prompt.phase == "answer":
        return Call(calls.CONCEDE if nothing_to_play_for(view, known) else calls.PLAY_ON)
    if not prompt.playable:
        return Call(_call(view.hand + known.skat, known, prompt, character))
    if prompt.calls and known.declaration and _is_strong(view.hand, known.declaration.trump):
        return Call(calls.KONTRA)
    dice = Random(seed)
    if dice.random() < WHIM and not (known.declaration and known.declaration.is_null):
        return Play(dice.choice(sorted(prompt.playable)))
    return Play(_card(view, known, view.order.sort(prompt.playable)))


def _strength(cards: Cards, trump: str) -> float:
    if trump == NULL:
        risks = sum(_null_risk(card, cards) > 0 for card in cards)
        return 8.5 - risks
    aces = [card for card in cards if card[1] == "A" and card[0] != trump]
    tens = sum(ace[0] + "T" in cards for ace in aces)
    jacks = sum(jack in cards for jack in JACKS)
    if trump == GRAND:
        return 1.25 * jacks + len(aces) + 0.5 * tens + 0.5
    trumps = sum(card in cards for card in order_of(trump).trumps)
    return trumps + 0.3 * jacks + 0.8 * len(aces) + 0.4 * tens


def _is_strong(hand: Cards, trump: str) -> bool:
    return trump != NULL and _strength(hand, trump) >= PLAYABLE + 0.8


def _null_risk(card: Card, cards: Cards) -> int:
    """Above 0 if too few lower cards of its suit go with it."""
    height = NULL_RANKS[::-1].index
    lower = sum(other[0] == card[0] and height(other[1]) < height(card[1]) for other in cards)
    return height(card[1]) - 2 * lower


def _appeal(cards: Cards, game: Declaration) -> float:
    """A suit always counts more trumps than grand, and an open null has to be safe."""
    strength = _strength(cards, game.trump)
    if game.trump == GRAND:
        return strength + 4 * (strength >= GRAND_FROM + 0.3 * (len(cards) - 10))
    if game.is_null:
        return strength + 0.5 * (len(cards) - 10) + game.open * (0.1 if strength > 8 else -0.1)
    return strength


def _best(cards: Cards, games: list[Declaration], bid: int) -> Declaration:
    def merit(game: Declaration) -> tuple[bool, float]:
        return game.worth(matadors(cards, game.trump)) >= bid, _appeal(cards, game)

    return max((game for game in games if not game.promise), key=merit)


def _limit(hand: Cards, known: Knowledge, character: Character) -> int:
    """The highest bid, reckoned on the cheapest way to play the best trump."""
    trump = _best(hand, _from_hand(known), 0).trump
    mood = Random(derive(*sorted(hand))).uniform(-MOOD, MOOD)
    strength = _strength(hand, trump) + mood + character.daring / _POINTS_A_TRUMP
    worths = [
        game.worth(matadors(hand, trump))
        for game in known.rules.declarations.values()
        if game.trump == trump and not (game.turned and strength >= SOLO)
    ]
    return min(worths) if strength >= PLAYABLE else 0


def _from_hand(known: Knowledge) -> list[Declaration]:
    return [game for game in known.rules.declarations.values() if game.hand]


def _call(cards: Cards, known: Knowledge, prompt: Prompt, character: Character) -> str:
    codes, games = prompt.codes, known.rules.declarations
    match prompt.phase:
        case "bid":
            return codes[0] if int(codes[0]) <= _limit(cards, known, character) else calls.PASS
        case "hold":
            return calls.HOLD if known.bid <= _limit(cards, known, character) else calls.PASS
        case "choose" if calls.TOURNEE in codes:
            game = _best(cards, _from_hand(known), known.bid)
            solo = game.is_null or _strength(cards, game.trump) >= SOLO - 0.5 or known.bid > 15
            return calls.HAND if solo else calls.TOURNEE
        case "turn" | "declare":
            game = _best(cards, [games[code] for code in codes if code in games], known.bid)
            poor = calls.REFUSE in codes and _strength(cards, game.trump) < PLAYABLE + 0.3
            return calls.REFUSE if poor else game.code
        case "grand-hand":
            return codes[0] if _strength(cards, GRAND) >= SOLO else calls.PASS
        case "choose":
            game = _best(cards, _from_hand(known), known.bid)
            strength = _strength(cards, game.trump) + character.from_hand / _POINTS_A_TRUMP
            return calls.HAND if strength >= SOLO else calls.TAKE
        case "push":
            return calls.TAKE
    return calls.PLAY_ON


def _spare_cards(hand: Cards, known: Knowledge, choices: Cards) -> Cards:
    if known.ramsch:
        return tuple(sorted(choices, key=POINTS.__getitem__)[-2:])
    games = [game for game in known.rules.declarations.values() if not game.hand]
    game = known.declaration or _best(hand, games, known.bid)
    if game.is_null:
        first = max(hand, key=lambda card: _null_risk(card, hand))
        rest = without(hand, (first,))
        return first, max(rest, key=lambda card: _null_risk(card, rest))
    suit = game.order.suit

    def use(card: Card) -> tuple[bool, bool, int, int]:
        length = sum(suit[other] == suit[card] for other in hand)
        return suit[card] == TRUMP, card[1] == "A", length, game.order.height[card]

    return tuple(sorted(hand, key=use)[:2])


def _card(view: View, known: Knowledge, cards: Cards) -> Card:
    """`cards` run from high to low, trumps first."""
    order = view.order
    if known.declaration is None or known.declaration.is_null:
        return _duck(view, known, cards)
    cheapest = min(reversed(cards), key=lambda card: (order.suit[card] == TRUMP, POINTS[card]))
    if not view.trick:
        if view.seat == known.declarer and len([c for c in cards if c in order.trumps]) > 2:
            return cards[0]
        aces = [card for card in cards if card[1] == "A" and order.suit[card] != TRUMP]
        return aces[0] if aces else cheapest
    holder, best = winning(view.trick, order)
    if known.declarer not in (view.seat, holder):
        safe = len(view.trick) == 2 or view.trick[0][0] == known.declarer
        return max(cards, key=lambda card: (card not in JACKS, POINTS[card])) if safe else cheapest
    winners = [card for card in cards if order.beats(card, best)]
    if not winners:
        return cheapest
    return winners[-1] if order.suit[winners[-1]] == TRUMP else winners[0]


def _duck(view: View, known: Knowledge, cards: Cards) -> Card:
    """In null and Ramsch, stay under the trick with as high a card as will do."""
    ranks = view.order.ranks + "J" * known.ramsch
    rising = sorted(cards, key=lambda card: (known.ramsch and card in JACKS, -ranks.index(card[1])))
    if not view.trick:
        return rising[0]
    _, best = winning(view.trick, view.order)
    under = [card for card in rising if not view.order.beats(card, best)]
    return under[-1] if under else rising[0]
